"""A game's older events: one file of sealed lines in rising order, searched by seeking."""

from umpire.game.store.disk import open_if_present, size_of, write_in_steps
from umpire.game.store.seal import HEAD_BYTES, sealed_number
from umpire.pieces import PIECE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.board.files import Files
    from umpire.game.store.disk import Steps
    from umpire.pieces import Pieces

_PAGE = 1024  # A whole number of pieces.


class Archive:
    """The lines that start in the same `_PAGE` bytes are a page. One page is kept in RAM."""

    def __init__(self, files: "Files", path: str) -> None:
        self._files = files
        self._path = path
        self._page: dict[int, Pieces] = {}
        self._at = self._pages = self.count = 0
        self._find_end()

    def line(self, index: int) -> "Pieces | None":
        """None if the event is missing or damaged."""
        if index < self.count and index not in self._page:
            with self._files.open(self._path) as file:
                self._search(file, index)
        return self._page.get(index)

    def extend_in_steps(self, lines: "dict[int, Pieces]") -> "Steps":
        # An earlier attempt may have added some of them.
        self._find_end()
        new = [piece for index in sorted(lines) if index >= self.count for piece in lines[index]]
        yield
        yield from write_in_steps(self._files, self._path, "ab", new)
        yield
        self._find_end()

    def _find_end(self) -> None:
        file = open_if_present(self._files, self._path)
        if file:
            with file:
                self._pages = size_of(file) // _PAGE + 1
                for at in range(self._pages - 1, -1, -1):
                    self._load(file, at)
                    if self._page:
                        self.count = max(self._page) + 1
                        break

    def _search(self, file: "Any", index: int) -> None:
        """By interpolation, from the page in hand: events are of much the same size."""
        # The pages from `low` up to `high` hold the events from `first` up to `last`.
        low, high, first, last = 0, self._pages, 0, self.count
        guess = max(0, self._at)
        while True:
            while not self._page and self._at + 1 < high:
                self._load(file, self._at + 1)
            page = self._page
            if not page:
                high = guess
            elif index < min(page):
                high, last = guess, min(page)
            elif index > max(page):
                low, first = self._at + 1, max(page) + 1
            else:
                return
            if low >= high or not first <= index < last:
                return
            guess = low + (high - low) * (index - first) // (last - first)
            self._load(file, guess)

    def _load(self, file: "Any", at: int) -> None:
        self._at, self._page = -1, {}  # The heap may have no room for two, or even one.
        try:
            file.seek(at * _PAGE)
            lines = _lines_starting_here(file)
        except OSError:  # The damage is in littlefs's own links between blocks.
            lines = []
        page = {}
        for line in lines:
            index = sealed_number(line)
            if index is not None:
                page[index] = line
        self._at, self._page = at, page


def _lines_starting_here(file: "Any") -> "list[Pieces]":
    """Those that start within a page of the file's position, each to its end."""
    lines: list[Pieces] = []
    done = 0
    while done < _PAGE or lines:
        parts = file.read(PIECE).split(b"\n")
        if lines:
            line = lines[-1]
            line.append(line.pop() + parts[0] if len(line[0]) < HEAD_BYTES else parts[0])
        if done < _PAGE:
            lines += [[b"\n" + part] for part in parts[1:]]
        elif len(parts) > 1 or not parts[0]:
            break
        done += PIECE
    return lines
