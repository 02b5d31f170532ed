"""Reads a table whose results take one column, with a column of ranges for each type of troops.

Such a header need name no die, so the table is told from other tables of numbers by its ranges.
"""

from itertools import pairwise

from umpire_host.importers.cells import Line
from umpire_host.importers.dice import with_top_face
from umpire_host.importers.findings import FoundRow, FoundTable
from umpire_host.importers.lines import Lines
from umpire_host.importers.modifiers import modifiers_of
from umpire_host.importers.words import (
    bare_roll,
    dice_in,
    follows,
    heads_rolls,
    is_date,
    is_roll,
    may_head_rolls,
    names_rolls,
    spans_of,
)
from umpire_host.packs import limits
from umpire_host.packs.notation import HIGHEST, LOWEST, Span

_NEVER = {"-", "--", "–", "—", "−", "n/a", "na", "x", "×"}


def read_range_columns(lines: Lines, start: int) -> tuple[FoundTable, int] | None:
    """The table and the line after it, if one starts here."""
    header, first = lines[start], lines[lines.next_filled(start + 1)]
    if len(header.cells) < 2 or any(map(is_roll, header.texts)):
        return None
    worded = {at for at in first.cells if not _is_range_or_dash(first, at)}
    numeric = (header.cells.keys() | first.cells.keys()) - worded
    if not worded or any(at not in header.cells for at in numeric):
        return None
    if any(heads_rolls(header.cells[at].text) for at in numeric):
        return None
    if header.start in numeric and may_head_rolls(header.first.text):
        return None
    body, end = _body(lines, start, numeric)
    columns = _range_columns(body, numeric)
    heads = {at: header.cells[at] for at in sorted(columns)}
    dice = {tuple(dice_in(head.text)) for head in heads.values()}
    # A pack's columns share their dice.
    if not 2 <= len(columns) <= limits.VALUES or len(dice) > 1:
        return None

    others = {at: cell for at, cell in header.cells.items() if at not in columns}
    corner = next((cell.text for cell in others.values() if names_rolls(cell.text)), "")
    table = FoundTable(header.first, head=" ".join(dice.pop()) or corner)
    table.labels = {at: cell for at, cell in others.items() if not heads_rolls(cell.text)}
    for line in body:
        results = {at: cell for at, cell in line.cells.items() if at not in columns}
        table.rows += [
            FoundRow(cell, results, heads[at])
            for at, cell in line.cells.items()
            if at in columns and cell.text.lower() not in _NEVER
        ]
    return table, end


def _is_range_or_dash(line: Line, at: int) -> bool:
    return is_roll(line.cells[at].text) or line.cells[at].text.lower() in _NEVER


def _body(lines: Lines, start: int, numeric: set[int]) -> tuple[list[Line], int]:
    body: list[Line] = []
    last: dict[int, list[Span]] = {}  # By column.
    end = start + 1
    while len((line := lines[at := lines.next_filled(end)]).cells) > 1 and not modifiers_of(line):
        spans = {
            column: spans_of(cell.text)
            for column, cell in line.cells.items()
            if column in numeric and _is_range_or_dash(line, column)
        }
        goes_on = any(follows(last.get(column, []), spans[column]) for column in spans)
        if not spans or (body and at > end and not goes_on):
            break
        body.append(line)
        last |= {column: some for column, some in spans.items() if some}
        end = at + 1
    return body, end


def _range_columns(body: list[Line], numeric: set[int]) -> set[int]:
    """Those that share out the same totals, and any that seem meant to, for their mistakes."""
    rolls: dict[int, list[str]] = {}
    for line in body:
        for at, cell in line.cells.items():
            if at in numeric and is_roll(cell.text):
                rolls.setdefault(at, []).append(bare_roll(cell.text))
    dated = {at for at in rolls if any(map(is_date, rolls[at]))}
    spans = {
        at: sorted(span for roll in with_top_face(rolls[at]) for span in spans_of(roll))
        for at in rolls
    }
    models = (one for one in spans.values() if len(one) > 1 and _is_unbroken(one) and _is_wide(one))
    model = next(models, None)
    if not model:
        return dated
    shared_ends = {at: _shared_ends(one, model) for at, one in spans.items() if _is_share_out(one)}
    sure = dated | {at for at, count in shared_ends.items() if count == 2}
    if len(sure) < 2:
        return set()
    return sure | {at for at, count in shared_ends.items() if count and _is_wide(spans[at])}


def _is_unbroken(spans: list[Span]) -> bool:
    return all(follows([one], [other]) for one, other in pairwise(spans))


def _is_wide(spans: list[Span]) -> bool:
    return any(least < most for least, most in spans)


def _is_share_out(spans: list[Span]) -> bool:
    """As a column of amounts, such as 1, 1, 3, is not."""
    starts = {least for least, _ in spans}
    return 0 < len(starts) == len(spans) and (_is_unbroken(spans) or _is_wide(spans))


def _shared_ends(spans: list[Span], model: list[Span]) -> int:
    lows, highs = {spans[0][0], model[0][0]}, {spans[-1][1], model[-1][1]}
    return (len(lows) == 1 or LOWEST in lows) + (len(highs) == 1 or HIGHEST in highs)
