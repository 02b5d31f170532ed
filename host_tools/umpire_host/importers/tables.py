"""Reads one table's header and rows, and tells where it ends."""

import re

from umpire_host.importers.cells import Cell, Line
from umpire_host.importers.findings import Findings, FoundRow, FoundTable
from umpire_host.importers.lines import Lines
from umpire_host.importers.modifiers import modifiers_of
from umpire_host.importers.words import (
    follows,
    heads_modifiers,
    is_roll,
    names_rolls,
    overlaps,
    signed_number,
    spans_of,
)
from umpire_host.packs import limits
from umpire_host.packs.notation import Span

_LOOK_AHEAD = 12  # Lines.


def read_table(lines: Lines, start: int, findings: Findings) -> tuple[FoundTable, int]:
    """The table, with its sub-headings as notes, and the line after it."""
    reader = _TableReader(lines, start, findings)
    if not lines.is_row(start):
        reader.read_header()
    reader.read_rows()
    return reader.table, reader.at


class _TableReader:
    def __init__(self, lines: Lines, start: int, findings: Findings) -> None:
        self.table = FoundTable(lines[start].first)
        self.at = start
        self._lines = lines
        self._findings = findings
        self._header: Line | None = None
        self._column = lines[start].start  # Of the rolls.
        self._taken: list[Span] = []  # By the rows so far.

    def read_header(self) -> None:
        lines = self._lines
        header = self._header = lines[self.at]
        self.at = lines.next_filled(self.at + 1)
        if lines.is_row(self.at):
            self._column = min(self._column, lines[self.at].start)
        self.table.head = header.first.text if self._column == header.start else ""
        self.table.labels = {at: one for at, one in header.cells.items() if at != self._column}
        if lines[self.at].cells and not lines.is_row(self.at) and lines.is_row(self.at + 1):
            self._read_second_header(lines[self.at])

    def _read_second_header(self, line: Line) -> None:
        """As when "Range" stands over "Short" and "Long", or over "(inches)"."""
        labels, column = self.table.labels, self._column
        if line.start > column and all(text[0] in "([" for text in line.texts):
            for at, unit in line.cells.items():
                labels[at] = unit.saying(f"{labels[at].text} {unit.text}") if at in labels else unit
            self.at += 1
        elif len(line.cells) > 1 and (line.start > column or line.first.text == self.table.head):
            labels |= {at: cell for at, cell in line.cells.items() if at > column}
            self.at += 1

    def read_rows(self) -> None:
        while max(len(self.table.rows), len(self._taken)) <= limits.ROWS:
            if self._breaks_off():
                resumed = self._resumption()
                if resumed is None:
                    return
                between = (self._lines[at] for at in range(self.at, resumed))
                self.table.notes += [line.first for line in between if len(line.cells) == 1]
                self.at = resumed
            elif self._is_modifier():
                return
            self._add_row(self._lines[self.at])
            self.at += 1
        raise self._findings.refusal(
            f"{self.table.place}: the table has over {limits.ROWS} rows or ranges, which is the "
            "limit. Split it."
        )

    def _add_row(self, line: Line) -> None:
        results = dict(line.cells)
        if roll := results.pop(self._column, None):
            self.table.rows.append(FoundRow(roll, results))
            self._taken += spans_of(roll.text)
        elif self.table.rows:
            _continue(self.table.rows[-1].results, results)
        else:
            self._findings.error(line.first, "has no roll beside it. Give the row a range.")

    def _breaks_off(self) -> bool:
        """Whether the line at hand, straight after a row or a header, is not the table's."""
        line = self._lines[self.at]
        if not line.cells or line.is_heading or line.start < self._column:
            return True
        if line.start > self._column:
            return any(map(heads_modifiers, line.texts)) or len(modifiers_of(line)) > 1
        if is_roll(line.first.text):
            return False
        if len(line.cells) == 1 or names_rolls(line.first.text):
            return True
        if any(map(heads_modifiers, line.texts)) or modifiers_of(line):
            return True
        # A roll such as "Natural 20" or "l-3" is an error, where "Source, page 12" is no row.
        return not (re.search("[0-9]", line.first.text) or self._lines.is_row(self.at + 1))

    def _is_modifier(self) -> bool:
        """Whether the line at hand is "-1, Night" under the last row, and not the next row."""
        line = self._lines[self.at]
        if not self._taken or len(line.cells) != 2 or signed_number(line.first.text) is None:
            return False
        return not follows(self._taken[-1:], self._lines.spans(self.at))

    def _resumption(self) -> int | None:
        """Where the table goes on, after blank lines, a sub-heading or its header over again."""
        after_text = False
        start = self._lines.next_filled(self.at)
        for at in range(start, start + _LOOK_AHEAD):
            line = self._lines[at]
            if self._lines.is_row(at) and line.start == self._column:
                return at if self._is_own_row(at, after_text) else None
            if line.cells:
                after_text = True
                repeated = self._header and line.texts == self._header.texts
                if heads_modifiers(line.first.text) or (len(line.cells) > 1 and not repeated):
                    return None
        return None

    def _is_own_row(self, at: int, after_text: bool) -> bool:
        lines, spans = self._lines, self._lines.spans(at)
        if not self._taken or not spans:
            return not (after_text and self._taken)
        doubtful = after_text or signed_number(lines[at].first.text) is not None
        if overlaps(self._taken, spans):
            # By itself, after a mere blank line, it is a mistake in this table.
            return not doubtful and not lines.is_row(lines.next_filled(at + 1))
        return not doubtful or follows(self._taken[-1:], spans)


def _continue(results: dict[int, Cell], more: dict[int, Cell]) -> None:
    """A line with no roll goes on with the row above."""
    for at, cell in more.items():
        if at not in results:
            results[at] = cell
        elif cell.text != results[at].text and len(results[at].text) <= limits.RECORD_BYTES:
            results[at] = results[at].saying(f"{results[at].text} {cell.text}")
