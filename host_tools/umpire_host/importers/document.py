"""Makes of the tables found what a pack's TOML would parse to."""

import re
from collections import Counter
from collections.abc import Container
from typing import Any

from umpire_host.errors import UserError
from umpire_host.font import missing
from umpire_host.importers.account import summary
from umpire_host.importers.cells import Cell
from umpire_host.importers.dice import dice_of, stated_dice, with_top_face
from umpire_host.importers.findings import Findings, FoundRow, FoundTable, excerpt
from umpire_host.importers.headlines import headline_and_details
from umpire_host.importers.typography import drawable
from umpire_host.importers.words import (
    FOOTNOTE_MARK,
    bare_roll,
    heads_rolls,
    is_date,
    is_plain_label,
    spans_of,
    without_dice,
)
from umpire_host.packs import limits
from umpire_host.packs.notation import Span, name_from, parse_range, slug, span_text, unique
from umpire_host.packs.options import RESERVED
from umpire_host.packs.problems import Keys, Origins, Place

_MOST_TIMES = 9  # That a modifier "per" something can count.
_ROOM_FOR_ID = limits.ID - len(f"-{limits.TABLES}")
_UNNAMED_SHEET = re.compile(r"(?i)(?:sheet|tabelle|feuil+e?|hoja|foglio|blad|arkusz|table) ?[0-9]*")
_WEIGHTS = re.compile(r"(?i)weight|chance|odds|probab|freq|count|qty|quantity")
_DITTO = {'"', "”", "″", "〃", "''", "ditto"}
_TYPE = "type"  # The option that picks a column of ranges.
_AS_TEXT = "Format the column as Text and type it again"


class Document:
    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self.tables: dict[str, Any] = {}
        self.origins: Origins = {("name",): "the file's name", ("tables",): "the tables"}
        self.summaries: list[str] = []
        sure = [table for table in findings.tables if not _is_doubtful(table)]
        for table in findings.tables:
            if _is_doubtful(table) and (sure or _WEIGHTS.search(table.head)):
                self._skip(table)
            else:
                self._add(table)

    def _skip(self, table: FoundTable) -> None:
        what = excerpt(table.title or table.head or table.place.text)
        self._findings.skip(table.place, f"{what} names no die. To roll on it, head it with one.")
        if table.modifiers:
            self._findings.skip(table.modifiers[0].label, f"modifiers of {what}, which is skipped.")

    def _add(self, table: FoundTable) -> None:
        spans = self._spans_by_roll(table)
        if not all(spans.values()):
            return
        try:
            dice = dice_of(table, [span for some in spans.values() for span in some])
        except UserError as error:
            self._findings.error(table.place, str(error))
            return
        name = self._name(table)
        identifier = _identifier(name, "table", self.tables)
        keys = ("tables", identifier)
        self.origins[keys] = table.place
        notes = [note for note in table.notes if not heads_rolls(note.text.rstrip("."))]
        self.origins.update({(*keys, "notes", at): note for at, note in enumerate(notes)})
        for label in table.labels.values():
            self._warn_of_odds(label)
        columns = _column_ids(table)
        spec = {
            "name": name,
            "dice": dice.text,
            "notes": [note.text for note in notes],
            "column": _TYPE if columns else "",
            "options": self._options(table, columns, keys),
            "rows": self._rows(table, spans, columns, keys),
        }
        self.tables[identifier] = {key: value for key, value in spec.items() if value}
        self.summaries.append(summary(identifier, spec, dice.inferred))

    def _name(self, table: FoundTable) -> str:
        sheet = "" if _UNNAMED_SHEET.fullmatch(table.sheet) else table.sheet
        label = next(iter(table.labels.values())).text if len(table.labels) == 1 else ""
        label = "" if is_plain_label(label) else label
        file = name_from(drawable(self._findings.problems.source.stem))
        head = "" if heads_rolls(table.head) or not stated_dice(table) else table.head
        # A sheet with several untitled tables cannot name them all.
        taken = slug(without_dice(sheet)) in self.tables
        title = re.sub(
            r"(?i)^(?:table|chart|sheet) [0-9][-–.0-9]*(?::| [-–—])? (?=\S)", "", table.title
        )
        names = [title, label if taken else sheet, label, head, sheet, file]
        return next(filter(None, map(without_dice, names)), "Table")

    def _spans_by_roll(self, table: FoundTable) -> dict[Cell, list[Span]]:
        columns: dict[Cell | None, list[Cell]] = {}
        for row in table.rows:
            columns.setdefault(row.column, []).append(row.roll)
        dice = next(iter(stated_dice(table)), "")
        spans: dict[Cell, list[Span]] = {}
        for cells in columns.values():
            rolls = with_top_face(
                [bare_roll(one.text) for one in cells], dice, bool(table.modifiers)
            )
            for roll, cell in zip(rolls, cells, strict=True):
                spans[cell] = []
                with Place(self._findings.problems, origin=cell).reporting():
                    spans[cell] = spans_of(roll) or _spans_or_cause(roll, cell)
        return spans

    def _rows(
        self, table: FoundTable, spans: dict[Cell, list[Span]], columns: dict[Cell, str], keys: Keys
    ) -> dict[str, Any]:
        rows: dict[str, Any] = {identifier: {} for identifier in columns.values()}
        self.origins.update({(*keys, "rows", one): head for head, one in columns.items()})
        labels = {at: cell.text for at, cell in table.labels.items()}
        repeats: Counter[tuple[Cell | None, str]] = Counter()
        results: dict[int, Cell] = {}
        for row in table.rows:
            text = ", ".join([span_text(*span) for span in spans[row.roll]])
            # Equal ranges all reach the compiler, which reports the overlap.
            key = text + " " * repeats[row.column, text]
            repeats[row.column, text] += 1
            column = [columns[row.column]] if row.column else []
            here = (*keys, "rows", *column, key)
            self.origins[here] = row.roll
            results = self._results(row, above=results)
            within = rows[column[0]] if column else rows
            within[key] = self._result(*headline_and_details(results, labels), here)
        return rows

    def _result(self, headline: Cell, details: list[Cell], keys: Keys) -> str | dict[str, Any]:
        # The long form lets a problem name the result's own cell.
        if not details and not missing(headline.text):
            return headline.text
        self.origins[(*keys, "headline")] = headline
        self.origins.update({(*keys, "details", at): one for at, one in enumerate(details)})
        return {"headline": headline.text, "details": [one.text for one in details]}

    def _results(self, row: FoundRow, above: dict[int, Cell]) -> dict[int, Cell]:
        if not row.results:
            self._findings.error(row.roll, 'the row has no result. Write one, such as "No effect".')
            return {0: row.roll}
        results = {}
        for at, cell in sorted(row.results.items()):
            if cell.is_date:
                cause = f"{cell.text!r} is a date, which a spreadsheet makes of text such as 1/2."
                self._findings.error(cell, f"{cause} {_AS_TEXT}.")
            elif cell.sheet and re.fullmatch("#[A-Z/0]+[?!]|#N/A", cell.text):
                self._findings.error(cell, f"{cell.text!r} is a formula's error. {_AS_TEXT}.")
            else:
                self._warn_of_odds(cell)
            results[at] = above.get(at, cell) if cell.text.lower() in _DITTO else cell
        if mark := FOOTNOTE_MARK.search(row.roll.text):
            at, cell = next(iter(results.items()))
            results[at] = cell.saying(cell.text + mark[0])
        return results

    def _warn_of_odds(self, cell: Cell) -> None:
        """A time, or a date at the head of a column, may also be what was typed."""
        if cell.is_date or cell.is_time:
            kind, odds = ("date", "1-2") if cell.is_date else ("time", "2:1")
            cause = f"{cell.text!r} is a {kind}, which a spreadsheet makes of odds such as {odds}."
            self._findings.warn(cell, f"{cause} {_AS_TEXT}.")

    def _options(self, table: FoundTable, columns: dict[Cell, str], keys: Keys) -> dict[str, Any]:
        options: dict[str, Any] = {}
        if columns:
            options[_TYPE] = {"values": {one: _type_name(head) for head, one in columns.items()}}
            for head, one in columns.items():
                self.origins[(*keys, "options", _TYPE, "values", one)] = head
        place = Place(self._findings.problems, origin=table.place)
        place.within(table.modifiers, limits.OPTIONS, "modifiers")
        for worth, cell in table.modifiers[: limits.OPTIONS]:
            label = re.sub(r"(?i)^(?:if|for|when) (?!each|every)(?:the )?", "", cell.text)
            label = label.rstrip(".,;:") or cell.text
            label = label[0].upper() + label[1:]
            identifier = _identifier(label, "option", {*options, *RESERVED})
            self.origins[(*keys, "options", identifier)] = cell
            option: dict[str, Any] = {"label": label, "modifier": worth}
            if re.match(r"(?i)per |(?:for )?(?:each|every) ", label):
                times = {str(count): count * worth for count in range(_MOST_TIMES + 1)}
                option = {"label": label, "values": times}
            plain = "modifier" in option and label == name_from(identifier)
            options[identifier] = worth if plain else option
        return options


def _spans_or_cause(roll: str, cell: Cell) -> list[Span]:
    """For a roll that is not plainly a range. The UserError does not name the place."""
    if cell.is_date or is_date(roll) or re.fullmatch("[34][0-9]{4}", roll):
        raise UserError(
            f"{roll!r} is a date, which a spreadsheet makes of a range such as 2-4. "
            f'{_AS_TEXT}, or write "2 to 4".'
        )
    if roll.startswith(("#", "Err:")):
        raise UserError(
            f"{roll!r} is a spreadsheet's error, from a range taken for a formula. {_AS_TEXT}."
        )
    if len(roll) > limits.TEXT:
        raise UserError(f"{excerpt(roll)} is too long for a range. Part it among several rows.")
    return parse_range(roll)


def _column_ids(table: FoundTable) -> dict[Cell, str]:
    """By head, from left to right. Empty for a table with one column of rolls."""
    heads = {row.column for row in table.rows if row.column}
    ids: dict[Cell, str] = {}
    for head in sorted(heads, key=lambda head: head.column):
        ids[head] = _identifier(_type_name(head), _TYPE, ids.values())
    return ids


def _type_name(head: Cell) -> str:
    return without_dice(head.text) or head.text


def _is_doubtful(table: FoundTable) -> bool:
    """Such as a table by turn or by distance, or a numbered list of instructions."""
    if stated_dice(table):
        return False
    if table.rows[0].column:
        return not heads_rolls(table.head)
    if table.is_list:
        return all(row.roll.text.rstrip(".)").isdigit() for row in table.rows)
    return bool(table.head) and not heads_rolls(table.head) and table.head not in ("#", "Result")


def _identifier(name: str, otherwise: str, taken: Container[str]) -> str:
    return unique(slug(name)[:_ROOM_FOR_ID].rstrip("-") or otherwise, taken)
