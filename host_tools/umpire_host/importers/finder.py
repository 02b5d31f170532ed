"""The one step from cells to rows: picks out a sheet's tables, with their titles and modifiers."""

import re
from typing import NamedTuple

from umpire_host.importers.cells import BLANK, Cell, Line, Sheet
from umpire_host.importers.found import Findings, FoundRow, FoundTable, Modifier, excerpt
from umpire_host.importers.layout import straightened
from umpire_host.importers.words import (
    dice_in,
    follows,
    heads_modifiers,
    heads_rolls,
    is_note,
    is_roll,
    is_title,
    modifiers_in,
    overlaps,
    signed_number,
    spans_of,
    without_dice,
)
from umpire_host.packs import limits
from umpire_host.packs.notation import Span, slug

MOST_NOTES = 4
_LOOK_AHEAD = 12  # Lines.


class _ModifierList(NamedTuple):
    modifiers: list[Modifier]
    heading: str
    table: FoundTable | None  # The one above it, unless a title came between.


def find_tables(sheets: list[Sheet], findings: Findings) -> None:
    lists: list[_ModifierList] = []
    for sheet in sheets:
        lists += _Finder(sheet, findings).run()
    for modifiers, heading, above in lists:
        if table := _owner(heading, above, findings.tables):
            table.modifiers += modifiers
        else:
            findings.skip(modifiers[0].label, "modifiers of no one table. Put them under theirs.")


def _owner(heading: str, above: FoundTable | None, tables: list[FoundTable]) -> FoundTable | None:
    """ "Morale modifiers" belong to the table called Morale, wherever they stand."""

    def subject(text: str) -> set[str]:
        return set(slug(without_dice(text)).split("-")) - {"", "table", "roll", "to", "for", "the"}

    if len(wanted := subject(heading)) > 1:
        named = [one for one in tables if set() < subject(one.title or one.sheet) <= wanted]
        if len(named) == 1:
            return named[0]
    return above or (tables[0] if len(tables) == 1 else None)


class _Finder:
    """Reads a sheet from top to bottom."""

    def __init__(self, sheet: Sheet, findings: Findings) -> None:
        self._findings = findings
        self._sheet = sheet.name
        self._lines = straightened(sheet.lines)
        self._at = 0
        self._text: list[Line] = []  # Titles and prose since the last table.
        self._lists: list[_ModifierList] = []
        self._waiting: list[_ModifierList] = []  # Those between a title and its table.
        self._last: FoundTable | None = None

    def run(self) -> list[_ModifierList]:
        while self._at < len(self._lines):
            line = self._lines[self._at]
            if not line.cells:
                self._at += 1
            elif self._starts_table() and not self._is_list_of_modifiers():
                self._table()
            elif not self._modifiers():
                self._other(line)
        self._take_text(None)
        return self._lists

    def _line(self, at: int) -> Line:
        return self._lines[at] if 0 <= at < len(self._lines) else BLANK

    def _next_filled(self, at: int) -> int:
        """The first line from `at` on that is not blank."""
        while at < len(self._lines) and not self._lines[at].cells:
            at += 1
        return at

    def _is_row(self, at: int) -> bool:
        line = self._line(at)
        return len(line.cells) > 1 and is_roll(line.first.text)

    def _is_header(self, at: int) -> bool:
        line = self._line(at)
        if not line.cells or line.is_heading or is_roll(line.first.text):
            return False
        below = self._next_filled(at + 1)
        if not heads_rolls(line.first.text):
            inside = len(self._line(at - 1).cells) > 1 and not self._is_row(at - 1)
            return len(line.cells) > 1 and not inside and below == at + 1 and self._is_row(below)
        # The first row may be the one that is mistyped, or a second header may come between.
        rows = (self._is_row(one) for one in range(below, below + 2))
        return any(rows) if len(line.cells) > 1 else self._is_row(below)

    def _starts_table(self) -> bool:
        below = self._next_filled(self._at + 1)
        return self._is_header(self._at) or (self._is_row(self._at) and self._is_row(below))

    def _is_list_of_modifiers(self) -> bool:
        """Of what looks like a table: "-1, Rout" may be a row, and "-1, Night" a modifier."""
        at, line = self._at, self._lines[self._at]
        if heads_rolls(line.first.text) or dice_in(line.first.text):
            return False
        if not self._is_row(at):
            return any(map(heads_modifiers, line.texts)) and len(line.cells) == 2
        if self._under_modifiers_heading():
            return True
        while self._is_row(at) and signed_number(self._line(at).first.text) is not None:
            at += 1
        if at == self._at or not self._is_row(at):
            return at > self._at
        return not follows(self._spans(at - 1), self._spans(at))

    def _spans(self, at: int) -> list[Span]:
        return spans_of(self._lines[at].first.text) or []

    def _under_modifiers_heading(self) -> bool:
        return heads_modifiers(self._text[-1].first.text if self._text else self._sheet)

    def _modifiers(self) -> bool:
        """Reads a list of modifiers, if one starts here."""
        line, at = self._lines[self._at], self._at
        heading = self._text[-1].first.text if self._text else self._sheet
        headed = self._under_modifiers_heading()
        has_header = len(line.cells) == 2 and not _modifiers_of(line, True)
        has_header = has_header and any(map(heads_modifiers, line.texts))
        at += has_header
        found: list[Modifier] = []
        under_table = self._last is not None and not self._text
        while more := _modifiers_of(
            self._line(at), headed or has_header or (under_table and bool(found))
        ):
            found += more
            below = self._next_filled(at + 1)
            at = below if _modifiers_of(self._line(below), False) else at + 1
        if not found:
            return False
        self._at = at
        if headed and self._text:
            self._text.pop()
        if any(map(_is_title, self._text)):
            self._waiting.append(_ModifierList(found, heading, None))
        else:
            self._lists.append(_ModifierList(found, heading if headed else "", self._last))
        return True

    def _other(self, line: Line) -> None:
        """Text, or a table that is not rolled on."""
        self._at += 1
        if line.is_prose or len(line.cells) == 1 or _is_caption(line):
            if line.is_heading and not heads_modifiers(line.first.text):
                self._take_text(None)
            self._text.append(line._replace(cells={0: line.first.saying(" ".join(line.texts))}))
            return
        start = self._at
        while len(self._line(self._at).cells) > 1:
            if heads_rolls(self._lines[self._at].first.text) and self._is_header(self._at):
                break
            self._at += 1
        if self._at == start:
            self._findings.skipped_text.append(line.first)
            return
        reason = "is not a roll table, as it has no column of ranges under a die."
        self._findings.skip(line.first, f"{excerpt(', '.join(line.texts))} {reason}")
        self._take_text(None)

    def _take_text(self, table: FoundTable | None) -> None:
        """The text above `table` is its title and notes, or footnotes of the table before."""
        text, self._text = self._text, []
        while self._last and text and re.match(r"\*|\([ab]\)|[¹²³]|Notes?:", text[0].first.text):
            self._note(self._last, text.pop(0).first)
        titles = [at for at, line in enumerate(text) if line.is_heading]
        titles = titles or [at for at, line in enumerate(text) if _is_title(line)]
        if titles or table:
            self._last = table
        kept = len(text) if table is None else titles[-1] if titles else max(0, len(text) - 1)
        self._findings.skipped_text += [line.first for line in text[:kept] if not line.is_heading]
        if table:
            if titles:
                table.title = text.pop(kept).first.text
            for line in text[kept:]:
                self._note(table, line.first)
        self._lists += [one._replace(table=table) for one in self._waiting]
        self._waiting = []

    def _note(self, table: FoundTable, cell: Cell) -> None:
        if len(table.notes) >= MOST_NOTES or not is_note(cell.text):
            self._findings.skipped_text.append(cell)
        else:
            table.notes.append(cell)

    def _table(self) -> None:
        line = self._lines[self._at]
        table = FoundTable(line.first, sheet=self._sheet)
        if self._is_row(self._at):
            column, header = line.start, None
            untitled = self._last is not None and not self._text
            table.is_list = line.is_prose or untitled
        else:
            self._at = self._next_filled(self._at + 1)
            column, header = line.start, line
            if self._is_row(self._at):
                column = min(column, self._lines[self._at].start)
            table.head = line.first.text if column == line.start else ""
            table.labels = {at: cell.text for at, cell in line.cells.items() if at != column}
            self._second_header(table, column)
        self._take_text(table)
        self._rows(table, column, header)
        if table.rows:
            self._findings.add(table)

    def _second_header(self, table: FoundTable, column: int) -> None:
        """As when "Range" stands over "Short" and "Long"."""
        line = self._line(self._at)
        if not line.cells or self._is_row(self._at) or not self._is_row(self._at + 1):
            return
        units = {at: cell.text for at, cell in line.cells.items() if cell.text[0] in "(["}
        if line.start > column and len(units) == len(line.cells):
            table.labels |= {at: f"{table.labels.get(at, '')} {units[at]}".strip() for at in units}
            self._at += 1
        elif len(line.cells) > 1 and (line.start > column or line.first.text == table.head):
            table.labels |= {at: cell.text for at, cell in line.cells.items() if at > column}
            self._at += 1

    def _rows(self, table: FoundTable, column: int, header: Line | None) -> None:
        taken: list[Span] = []
        while len(table.rows) <= limits.ROWS:
            line = self._line(self._at)
            if not line.cells or line.is_heading or self._breaks_off(column):
                resumed = self._resumption(column, header, taken)
                if resumed is None:
                    return
                for between in self._lines[self._at : resumed]:
                    if len(between.cells) == 1:
                        self._note(table, between.first)
                self._at = resumed
                line = self._lines[resumed]
            elif taken and self._is_modifier_under(taken[-1:]):
                return
            results = {at: cell for at, cell in line.cells.items() if at != column}
            if column in line.cells:
                table.rows.append(FoundRow(line.cells[column], results))
                taken += spans_of(line.cells[column].text) or []
            elif table.rows:
                _continue(table.rows[-1].results, results)
            else:
                self._findings.error(line.first, "has no roll beside it. Give the row a range.")
            self._at += 1
        raise self._findings.refusal(
            f"{table.place}: the table has over {limits.ROWS} rows, which is the limit. Split it."
        )

    def _breaks_off(self, column: int) -> bool:
        """Whether the line at hand, straight after a row or a header, is not the table's."""
        line = self._lines[self._at]
        if line.start > column:
            return any(map(heads_modifiers, line.texts)) or bool(_modifiers_of(line, False)[1:])
        if line.start < column or is_roll(line.first.text):
            return line.start < column
        if len(line.cells) == 1 or heads_rolls(line.first.text) or dice_in(line.first.text):
            return True
        if any(map(heads_modifiers, line.texts)) or _modifiers_of(line, False):
            return True
        # A roll such as "Natural 20" or "l-3" is an error, where "Source, page 12" is no row.
        return not (re.search("[0-9]", line.first.text) or self._is_row(self._at + 1))

    def _is_modifier_under(self, last: list[Span]) -> bool:
        line = self._lines[self._at]
        if (
            signed_number(line.first.text) is None
            or len(line.cells) != 2
            or not self._is_row(self._at)
        ):
            return False
        return not follows(last, self._spans(self._at))

    def _resumption(self, column: int, header: Line | None, taken: list[Span]) -> int | None:
        """Where the table goes on, after blank lines, a sub-heading or its header over again."""
        has_text = False
        start = self._next_filled(self._at)
        for at in range(start, min(start + _LOOK_AHEAD, len(self._lines))):
            line = self._lines[at]
            if self._is_row(at) and line.start == column:
                spans = self._spans(at)
                if not taken or not spans:
                    return None if has_text and taken else at
                if overlaps(taken, spans):
                    # By itself, after a mere blank line, it is a mistake in this table.
                    alone = not has_text and not self._is_row(self._next_filled(at + 1))
                    return at if alone and signed_number(line.first.text) is None else None
                careful = has_text or signed_number(line.first.text) is not None
                return at if not careful or follows(taken[-1:], spans) else None
            if line.cells:
                has_text = True
                repeated = header and line.texts == header.texts
                if heads_modifiers(line.first.text) or (len(line.cells) > 1 and not repeated):
                    return None
        return None


def _is_title(line: Line) -> bool:
    return line.is_heading or is_title(line.first.text)


def _is_caption(line: Line) -> bool:
    """A title with its dice in the next cell."""
    return len(line.cells) == 2 and heads_rolls(line.texts[1]) and bool(dice_in(line.texts[1]))


def _modifiers_of(line: Line, headed: bool) -> list[Modifier]:
    """`headed` is whether the line is known to be in a list of modifiers."""
    cells = list(line.cells.values())
    if line.is_heading or not cells:
        return []
    if line.is_prose or len(cells) == 1:
        pairs = modifiers_in(" ".join(line.texts))
        return [Modifier(worth, line.first.saying(label)) for worth, label in pairs]
    numbers = [cell for cell in cells if signed_number(cell.text, True) is not None]
    if len(numbers) != 1 or (len(cells) > 2 and not headed):
        return []
    worth = signed_number(numbers[0].text, headed)
    words = [cell for cell in cells if cell is not numbers[0]]
    label = words[0].saying(" ".join(cell.text for cell in words))
    return [] if worth is None else [Modifier(worth, label)]


def _continue(results: dict[int, Cell], more: dict[int, Cell]) -> None:
    """A line with no roll goes on with the row above."""
    for at, cell in more.items():
        if at not in results:
            results[at] = cell
        elif cell.text != results[at].text and len(results[at].text) <= limits.RECORD_BYTES:
            results[at] = results[at].saying(f"{results[at].text} {cell.text}")
