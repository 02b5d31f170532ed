"""Foundry VTT's roll tables, as versions 9 to 13 export them: one, or a list."""

import json
import re
from bisect import bisect_left
from itertools import pairwise
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from umpire_host.importers.cells import Cell, Sheet
from umpire_host.importers.findings import Findings, FoundRow, FoundTable, excerpt
from umpire_host.importers.readers.decoding import decoded
from umpire_host.importers.readers.webpage import html_text
from umpire_host.importers.typography import drawable
from umpire_host.packs import limits
from umpire_host.packs.notation import parse_dice, span_text
from umpire_host.packs.problems import Place

_REMEDY = 'In Foundry, right-click a roll table and choose "Export Data".'
_LINK = re.compile(r"(?:@\w+\[[^][]*\]|\[\[[^][]*\]\])\{([^{}]*)\}")
_INLINE_ROLL = re.compile(r"\[\[(?:/\w+ )?([^][]*)\]\]")


class _Result(BaseModel):
    range: tuple[int, int]
    text: str | None = None  # Until version 12. After it, a name and a description.
    name: str | None = None
    description: str | None = None


class _Table(BaseModel):
    name: str
    results: Annotated[list[_Result], Field(min_length=1, max_length=limits.ROWS)]
    formula: str | None = None
    description: str | None = None
    replacement: bool = True


class _Entry(NamedTuple):
    least: int
    most: int
    place: Cell
    cells: list[Cell]


class _Origin(Cell):
    """JSON has no lines to speak of: `sheet` is the table's name, and `line` a result's number."""

    def __str__(self) -> str:
        return f"table {self.sheet!r}" + (f", result {self.line}" if self.line else "")


def read(content: bytes, findings: Findings) -> list[Sheet]:
    """The tables need no finding, so they go straight to `findings` and there are no sheets."""
    try:
        data = json.loads(decoded(content, findings))
    except (ValueError, RecursionError) as error:
        raise findings.refusal(f"is not valid JSON: {error}. {_REMEDY}") from None
    for number, item in enumerate(data if isinstance(data, list) else [data], 1):
        _add(_validated(item, number, findings), findings)
    return []


def _validated(item: Any, number: int, findings: Findings) -> _Table:
    try:
        return _Table.model_validate(item)
    except ValidationError as failure:
        error = failure.errors()[0]
        keys = " ".join(str(key + 1 if isinstance(key, int) else key) for key in error["loc"])
        cause = f"{keys}: {error['msg'].lower()}" if keys else "it has no name and results"
        raise findings.refusal(
            f"table {number} is not a Foundry roll table ({cause}). {_REMEDY}"
        ) from None


def _text(html: str | None, findings: Findings) -> str:
    return drawable(_INLINE_ROLL.sub(r"\1", _LINK.sub(r"\1", html_text(html or "", findings))))


def _add(table: _Table, findings: Findings) -> None:
    name = drawable(table.name)
    place = _Origin("", 0, sheet=name)
    formula = table.formula or f"d{max(result.range[1] for result in table.results)}"
    found = FoundTable(place, title=name)
    errors = len(findings.problems.errors)
    here = Place(findings.problems, origin=place)
    with here.reporting():
        found.head = str(parse_dice(formula))
    if note := _text(table.description, findings):
        findings.add_notes(found, [place.saying(note)])
    if not table.replacement:
        findings.remarks.append(f"{excerpt(name)} is rolled with replacement, so results repeat.")

    entries = [
        _entry(result, _Origin("", number, sheet=name), findings)
        for number, result in enumerate(table.results, 1)
    ]
    found.rows = _rows(entries, here)
    if len(findings.problems.errors) == errors:
        findings.add(found)


def _entry(result: _Result, place: Cell, findings: Findings) -> _Entry:
    if result.range[0] > result.range[1]:
        findings.error(place, "its range runs backwards. Put the lower number first.")
    parts = result.name, result.text, result.description
    texts = dict.fromkeys(_text(part, findings) for part in parts)
    return _Entry(*result.range, place, [place.saying(text) for text in texts if text])


def _rows(entries: list[_Entry], place: Place) -> list[FoundRow]:
    """Every result whose range has the total applies, so rows part at each end of each range."""
    edges = sorted({edge for entry in entries for edge in (entry.least, entry.most + 1)})
    applying: list[list[_Entry]] = [[] for _ in edges]  # From each edge to the next.
    for entry in entries:
        for at in range(bisect_left(edges, entry.least), bisect_left(edges, entry.most + 1)):
            applying[at].append(entry)
            if not place.within(applying[at], limits.DETAILS, f"results for {edges[at]}"):
                return []
    rows = []
    for (least, beyond), here in zip(pairwise(edges), applying, strict=False):
        if here:
            cells = [cell for entry in here for cell in entry.cells]
            roll = here[0].place.saying(span_text(least, beyond - 1))
            rows.append(FoundRow(roll, dict(enumerate(cells))))
    return rows
