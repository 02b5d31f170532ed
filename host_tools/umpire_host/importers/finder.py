"""Walks down each sheet, and tells tables from modifiers, titles, notes and other text."""

from itertools import takewhile

from umpire_host.importers.cells import Cell, Line, Sheet
from umpire_host.importers.findings import Findings, FoundTable, excerpt
from umpire_host.importers.layout import straightened
from umpire_host.importers.modifiers import (
    ModifierList,
    give_to_tables,
    is_modifier_list,
    read_modifiers,
)
from umpire_host.importers.range_columns import read_range_columns
from umpire_host.importers.tables import read_table
from umpire_host.importers.words import (
    dice_in,
    heads_modifiers,
    heads_rolls,
    is_footnote,
    is_title,
)


def find_tables(sheets: list[Sheet], findings: Findings) -> None:
    lists = [one for sheet in sheets for one in _Finder(sheet, findings).run()]
    give_to_tables(lists, findings)


class _Finder:
    def __init__(self, sheet: Sheet, findings: Findings) -> None:
        self._findings = findings
        self._sheet = sheet.name
        self._lines = straightened(sheet.lines)
        self._at = 0
        self._text: list[Line] = []  # Titles and prose since the last table.
        self._titles = 0  # Among the text.
        self._lists: list[ModifierList] = []
        self._waiting: list[ModifierList] = []  # Those between a title and its table.
        self._last: FoundTable | None = None  # Unless a title has come since.

    def run(self) -> list[ModifierList]:
        """Adds the tables to the findings. Modifiers may be for another sheet's."""
        lines = self._lines
        while (at := lines.next_filled(self._at)) < len(lines):
            self._at = at
            headed = heads_modifiers(self._heading())
            if found := read_range_columns(lines, at):
                self._take_table(*found)
            elif lines.starts_table(at) and not is_modifier_list(lines, at, headed):
                self._take_table(*read_table(lines, at, self._findings))
            elif not self._take_modifiers(headed):
                self._take_other(lines[at])
        self._place_text(None)
        return self._lists

    def _heading(self) -> str:
        return self._text[-1].first.text if self._text else self._sheet

    def _is_under_table(self) -> bool:
        return self._last is not None and not self._text

    def _take_table(self, table: FoundTable, end: int) -> None:
        table.sheet = self._sheet
        if self._lines.is_row(self._at):
            table.is_list = self._lines[self._at].is_prose or self._is_under_table()
        sub_headings, table.notes = table.notes, []
        self._place_text(table)
        self._findings.add_notes(table, sub_headings)
        if table.rows:
            self._findings.add(table)
        self._at = end

    def _take_modifiers(self, headed: bool) -> bool:
        found, end = read_modifiers(
            self._lines, self._at, headed, self._is_under_table(), self._findings
        )
        if not found:
            return False
        heading = self._heading()
        if headed and self._text:
            self._titles -= _is_title(self._text.pop())
        if self._titles:
            self._waiting.append(ModifierList(found, heading, None))
        else:
            self._lists.append(ModifierList(found, heading if headed else "", self._last))
        self._at = end
        return True

    def _take_other(self, line: Line) -> None:
        """Text, or a table that is not rolled on."""
        lines = self._lines
        self._at += 1
        if line.is_prose or len(line.cells) == 1 or _is_caption(line):
            if line.is_heading and not heads_modifiers(line.first.text):
                self._place_text(None)
            self._text.append(line._replace(cells={0: _as_one_cell(line)}))
            self._titles += _is_title(self._text[-1])
            return
        start = self._at
        while len(lines[self._at].cells) > 1:
            if heads_rolls(lines[self._at].first.text) and lines.is_header(self._at):
                break
            self._at += 1
        if self._at == start:
            self._findings.skipped_text.append(_as_one_cell(line))
            return
        reason = "is not a roll table, as it has no column of ranges under a die."
        self._findings.skip(line.first, f"{excerpt(', '.join(line.texts))} {reason}")
        self._place_text(None)

    def _place_text(self, table: FoundTable | None) -> None:
        """The text above `table` is its title and notes, or footnotes of the table before."""
        text, self._text, self._titles = self._text, [], 0
        if self._last:
            footnotes = list(takewhile(lambda line: is_footnote(line.first.text), text))
            self._findings.add_notes(self._last, _cells(footnotes))
            text = text[len(footnotes) :]
        title = _title_among(text)
        if table:
            own = max(0, len(text) - 1) if title is None else title
            self._skip(text[:own])
            if title is not None:
                table.title = text.pop(title).first.text
            self._findings.add_notes(table, _cells(text[own:]))
        else:
            self._skip(text)
        if table or title is not None:
            self._last = table
        self._lists += [one._replace(table=table) for one in self._waiting]
        self._waiting = []

    def _skip(self, text: list[Line]) -> None:
        self._findings.skipped_text += [line.first for line in text if not line.is_heading]


def _as_one_cell(line: Line) -> Cell:
    return line.first.saying(" ".join(line.texts))


def _cells(text: list[Line]) -> list[Cell]:
    return [line.first for line in text]


def _title_among(text: list[Line]) -> int | None:
    headings = [at for at, line in enumerate(text) if line.is_heading]
    titles = headings or [at for at, line in enumerate(text) if _is_title(line)]
    # "Roll 2d6" under a title is no name.
    named = [at for at in titles if not heads_rolls(text[at].first.text)]
    return max(headings or named or titles, default=None)


def _is_title(line: Line) -> bool:
    return line.is_heading or is_title(line.first.text)


def _is_caption(line: Line) -> bool:
    """A title with its dice in the next cell."""
    return len(line.cells) == 2 and heads_rolls(line.texts[1]) and bool(dice_in(line.texts[1]))
