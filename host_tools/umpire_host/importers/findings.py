"""Tables as they were found in a file, and what else the referee should hear about it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from umpire_host.errors import UserError, printable
from umpire_host.font import missing
from umpire_host.importers.cells import Cell
from umpire_host.packs import limits
from umpire_host.packs.problems import Place, Problems

_MOST_NOTES = 4
_LONGEST_NOTE = 200


class FoundRow(NamedTuple):
    roll: Cell
    results: dict[int, Cell]  # By column.
    column: Cell | None = None  # The head of its roll, in a table with several columns of rolls.


class Modifier(NamedTuple):
    worth: int
    label: Cell


@dataclass
class FoundTable:
    place: Cell
    title: str = ""
    sheet: str = ""
    head: str = ""  # Of the column of rolls.
    labels: dict[int, Cell] = field(default_factory=dict)  # The heads of the other columns.
    rows: list[FoundRow] = field(default_factory=list)
    modifiers: list[Modifier] = field(default_factory=list)
    notes: list[Cell] = field(default_factory=list)
    is_list: bool = False  # It has no header, and is numbered text or has no title either.


class Findings:
    def __init__(self, source: Path) -> None:
        self.problems = Problems(source)
        self.tables: list[FoundTable] = []
        self.remarks: list[str] = []
        self.skipped_text: list[Cell] = []

    def error(self, place: Cell, text: str) -> None:
        Place(self.problems, origin=place).error(text)

    def warn(self, place: Cell, text: str) -> None:
        Place(self.problems, origin=place).warn(text)

    def refusal(self, text: str, remarks: Sequence[str] = ()) -> UserError:
        lines = [f"{self.problems.source}: {text}", *(f"  {remark}" for remark in remarks)]
        return UserError("\n".join(map(printable, lines)))

    def check_size(self, count: int, limit: int, kind: str) -> None:
        if count > limit:
            raise self.refusal(
                f"has over {limit} {kind}, which is the limit. Copy the tables to a smaller file."
            )

    def add(self, table: FoundTable) -> None:
        self.tables.append(table)
        self.check_size(len(self.tables), limits.TABLES, "tables")

    def add_notes(self, table: FoundTable, cells: list[Cell]) -> None:
        """Skips those that cannot go to the device, as a table is of use without them."""
        for cell in cells:
            fits = len(cell.text) <= _LONGEST_NOTE and not missing(cell.text)
            kept = fits and len(table.notes) < _MOST_NOTES
            (table.notes if kept else self.skipped_text).append(cell)

    def skip(self, place: object, what: str) -> None:
        self.remarks.append(f"Skipped {place}: {what}")


def excerpt(text: str) -> str:
    return repr(text if len(text) <= 40 else f"{text[:39]}…")
