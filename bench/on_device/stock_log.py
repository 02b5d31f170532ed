"""Takes the place of `umpire.game.store.log`: a line of JSON is appended for each event."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from umpire.board.files import Files

_PATH = "events"


class Log:
    def __init__(self, files: "Files", _number: int) -> None:
        self.problems: list[str] = []
        self.snapshot = None
        self.count = self.unsaved = 0
        self._files = files
        self._starts = [0]
        self._fresh: list[Any] = []

    def replay(self) -> "Iterator[tuple[int, Any]]":
        with self._files.open(_PATH) as file:
            for line in file:
                self._starts.append(self._starts[-1] + len(line))
                self.count += 1
                yield self.count - 1, json.loads(line)

    def append(self, event: "Any") -> int:
        self._fresh.append(event)
        self.count += 1
        return self.count - 1

    def read(self, index: int) -> "Any":
        if index >= self.count - len(self._fresh):
            return self._fresh[index - self.count]
        with self._files.open(_PATH) as file:
            file.seek(self._starts[index])
            return json.loads(file.readline())

    def save(self, _snapshot_fn: None) -> None:
        while self._fresh:
            line = json.dumps(self._fresh.pop(0)).encode() + b"\n"
            with self._files.open(_PATH, "ab") as file:
                file.write(line)
            self._starts.append(self._starts[-1] + len(line))
