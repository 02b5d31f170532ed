"""What every reader gives: sheets, of lines, of cells that know where they came from."""

from collections.abc import Iterable
from typing import NamedTuple

from umpire_host.importers.typography import drawable


class Cell(NamedTuple):
    text: str
    line: int
    column: int = 0
    sheet: str | None = None  # Only a workbook's cells have addresses.
    is_date: bool = False
    is_time: bool = False

    def __str__(self) -> str:
        if self.sheet is None:
            return f"line {self.line}"
        letters, number = "", self.column + 1
        while number:
            number, letter = divmod(number - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"sheet {self.sheet!r}, cell {letters}{self.line}"

    def saying(self, text: str) -> "Cell":
        return self._replace(text=text)


class Line(NamedTuple):
    """The cells that have text, by column. A blank line has none."""

    cells: dict[int, Cell]
    is_heading: bool = False
    is_prose: bool = False  # Its cells were cut from running text, and were never a grid's.

    @property
    def start(self) -> int:
        return next(iter(self.cells))

    @property
    def first(self) -> Cell:
        return next(iter(self.cells.values()))

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells.values()]


BLANK = Line({})


class Sheet(NamedTuple):
    lines: list[Line]
    name: str = ""


def line_of(texts: Iterable[str], number: int, is_prose: bool = False) -> Line:
    tidied = enumerate(map(drawable, texts))
    return Line({at: Cell(text, number, at) for at, text in tidied if text}, is_prose=is_prose)


def heading(text: str, number: int) -> Line:
    return Line(line_of([text], number).cells, is_heading=True)
