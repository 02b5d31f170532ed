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


def fill_merged(lines: list[Line], columns: range) -> None:
    """Repeats a merged result in each place that it covers. A merged roll or title stays single."""
    if not lines or columns.start not in lines[0].cells or columns.start == lines[0].start:
        return
    cell = lines[0].cells[columns.start]
    for line in lines:
        if line.cells:
            cells = sorted((line.cells | dict.fromkeys(columns, cell)).items())
            line.cells.clear()
            line.cells.update(cells)
