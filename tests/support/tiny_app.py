"""A small app on the real board and display, for testing the simulator apart from the screens.

It shows its packs' bytes, its last keys and its last die, and saves a count of its presses late.
"""

from pathlib import Path
from types import SimpleNamespace

from support.frames import Display, headline
from umpire.rules.dice import fair_face

SAVE_AFTER_MS = 400


def tiny_pack(data: bytes, id: str = "tiny"):
    return SimpleNamespace(id=id, name=id, data=data, source=Path(id))


class TinyApp:
    sides = 6

    def __init__(self, board, manifest):
        self.board = board
        self.display = Display(board.panel)
        self.packs = " ".join(self._read(pack["file"]) for pack in manifest["packs"])
        self.count = int(self._read("count")) if "count" in board.files.names("") else 0
        self.keys = []
        self.face = ""
        self.unsaved_since = None

    def step(self):
        key = self.board.buttons.next()
        if key:
            self.keys.append(key)
            self.count += 1
            self.unsaved_since = self.board.now()
        if key == "roll":
            self.face = str(fair_face(self.sides, self.board.entropy.byte))
            self.board.console.send(self.face)
        last = " ".join(self.keys[-3:])
        self.display.draw([self.packs, f"{self.count} presses", last, *headline(self.face)])
        if key or self.board.tend():
            return 0
        if self.unsaved_since is not None:
            left = SAVE_AFTER_MS - self.board.since(self.unsaved_since)
            if left > 0:
                return left
            with self.board.files.open("count", "w") as file:
                file.write(str(self.count))
            self.unsaved_since = None
        return 60_000

    def _read(self, path):
        with self.board.files.open(path) as file:
            return "".join(filter(str.isalnum, file.read().decode("latin-1")))
