"""One game's events and snapshot.

Each event is first saved in one of a ring of tail files, small enough for littlefs to store
without an erase. When the ring is full it is folded into the archive, and only then reused.
"""

from umpire.game.store.archive import Archive
from umpire.game.store.disk import contents_of, replace_in_steps, set_aside, write_at_once
from umpire.game.store.seal import seal, sealed_number, unseal
from umpire.game.store.shelf import game_folder, shelve_in_steps
from umpire.pieces import length_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from umpire.board.files import Files
    from umpire.game.store.disk import Steps
    from umpire.pieces import Pieces

_TAIL = 8
_MOST_RECENT_BYTES = 5000  # The tail is in the heap too, so large events are folded early.


class Log:
    """Only `save` writes. Opening raises NewerFormat for a game that later firmware saved."""

    # The latest job of any Log. A job holds a file open between steps, and a forgotten one would
    # commit that stale file whenever it was collected: so each job closes the one before.
    _latest_job: "Steps | None" = None

    def __init__(self, files: "Files", number: int) -> None:
        self.problems: list[str] = []
        self._files = files
        self._number = number
        self._folder = game_folder(number) + "/"
        self._damaged: list[str] = []
        self._job: Steps | None = None
        self._prepared = False

        covered, line = self._load("snapshot", "Damaged status set aside and rebuilt")
        self.snapshot = unseal(line) if line else None
        self.count = self._replay_from = covered or 0
        self._plan_snapshot(self.count, line)

        self._archive = Archive(files, self._folder + "archive")
        self._folded = self._archive.count
        self._fresh: list[Any] = []  # Appended, and not yet sealed.
        self._recent: dict[int, Pieces] = {}  # Sealed, and not yet in the archive.
        for expected in range(self._folded, self._folded + _TAIL):
            index, line = self._load(_tail_name(expected), "Damaged journal entry set aside")
            if index is not None:
                if index < expected:
                    break
                self._recent[index] = line
                self.count = max(self.count, index + 1)
        self.count = self._saved = max(self.count, self._folded)

    @property
    def unsaved(self) -> int:
        """How many events a power cut would lose."""
        return self.count - self._saved

    def append(self, event: "Any") -> int:
        """Even the encoding waits for `save`, so the event must not change afterwards."""
        self._fresh.append(event)
        self.count += 1
        return self.count - 1

    def read(self, index: int) -> "Any":
        """None if the event is damaged."""
        if not 0 <= index < self.count:
            raise IndexError(index)
        if index >= self.count - len(self._fresh):
            return self._fresh[index - self.count]
        line = self._recent.get(index) or self._archive.line(index)
        if line:
            return unseal(line)
        self._report("Part of the journal is lost")
        return None

    def replay(self) -> "Iterator[tuple[int, Any]]":
        """The sound events that `snapshot` does not include."""
        for index in range(self._replay_from, self.count):
            event = self.read(index)
            if event is not None:
                yield index, event

    def save(self, snapshot_fn: "Callable[[], Any] | None") -> bool:
        """One step of flash work. Call until it returns False; after an OSError, call later.

        Encoding a large snapshot is the longest step: passing None puts snapshots off.
        """
        while self._fresh:
            index = self.count - len(self._fresh)
            self._recent[index] = seal(index, self._fresh[0])
            self._fresh.pop(0)
        if self._prepared and self.unsaved and self._saved < self._folded + _TAIL:
            # What this overwrites is in the archive, so an interruption loses nothing.
            path = self._folder + _tail_name(self._saved)
            write_at_once(self._files, path, self._recent[self._saved])
            self._saved += 1
            return True
        job = self._job or self._next_job(snapshot_fn)
        if job:
            self._advance(job)
        return job is not None

    def _advance(self, job: "Steps") -> None:
        """A job that ends, fails or is closed is dropped; what it left undone is planned anew."""
        self._job = None
        if job is not Log._latest_job:
            forgotten, Log._latest_job = Log._latest_job, job
            if forgotten:
                forgotten.close()
        for _ in job:
            self._job = job
            return
        Log._latest_job = None  # On MicroPython even a finished generator holds its data.

    def _next_job(self, snapshot_fn: "Callable[[], Any] | None") -> "Steps | None":
        if not self._prepared:
            return self._prepare() if self.count or self._damaged else None
        crowded = sum(map(length_of, self._recent.values())) > _MOST_RECENT_BYTES
        if self._saved >= self._folded + (1 if crowded else _TAIL):
            return self._fold()
        if snapshot_fn and self.count >= self._snapshot_due:
            # Every event is saved by now, so the snapshot is never ahead of the journal.
            try:
                return self._write_snapshot(self.count, seal(self.count, snapshot_fn()))
            except MemoryError:  # It only shortens the replay, so it can wait.
                self._plan_snapshot(self.count, [])
        return None

    def _prepare(self) -> "Steps":
        yield from shelve_in_steps(self._files, self._number)
        while self._damaged:
            yield
            set_aside(self._files, self._damaged[-1])
            self._damaged.pop()
        self._prepared = True

    def _fold(self) -> "Steps":
        saved = self._saved
        lines = {index: line for index, line in self._recent.items() if index < saved}
        yield from self._archive.extend_in_steps(lines)
        self._folded = saved
        for index in lines:
            del self._recent[index]

    def _write_snapshot(self, covered: int, line: "Pieces") -> "Steps":
        yield
        yield from replace_in_steps(self._files, self._folder + "snapshot", line)
        self._plan_snapshot(covered, line)

    def _plan_snapshot(self, covered: int, line: "Pieces") -> None:
        """A snapshot that costs more erases is shared among more events."""
        self._snapshot_due = covered + 16 + length_of(line) // 600

    def _load(self, name: str, problem: str) -> "tuple[int | None, Pieces]":
        line = contents_of(self._files, self._folder + name)
        number = sealed_number(line)
        if line and number is None:
            self._damaged.append(self._folder + name)
            self._report(problem)
            return None, []
        return number, line

    def _report(self, problem: str) -> None:
        if problem not in self.problems:
            self.problems.append(problem)


def _tail_name(index: int) -> str:
    return f"t{index % _TAIL}"
