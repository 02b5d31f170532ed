"""Straightens a sheet, so that its tables run down it one after another, with their rolls first."""

from bisect import bisect
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise

from umpire_host.importers.cells import BLANK, Cell, Line
from umpire_host.importers.lines import Lines
from umpire_host.importers.modifiers import modifiers_of
from umpire_host.importers.words import (
    dice_in,
    follows,
    heads_modifiers,
    heads_rolls,
    is_roll,
    names_rolls,
    signed_number,
    spans_of,
)
from umpire_host.packs.notation import Span

_LOWER = {"min", "minimum", "from", "low", "start"}
_UPPER = {"max", "maximum", "to", "high", "end"}


def straightened(sheet: list[Line]) -> Lines:
    lines = Lines(list(_stacked(_closed_up(sheet))))
    straight: list[Line] = []
    start = 0
    while start < len(lines):
        if _is_grid(lines[start]):
            columns = _roll_columns(lines[start], lines[lines.next_filled(start + 1)])
            end = _block_end(lines, start, columns)
            straight += _straight_block([lines[at] for at in range(start, end)], columns)
            start = end
        else:
            straight.append(lines[start])
            start += 1
    return Lines(straight)


def spacers(lines: list[Line]) -> set[int]:
    """The empty columns between rolls and their results. Rolls alone are not a table."""
    having = _by_column(lines)
    found: set[int] = set()
    width = 1  # Of the part so far, in filled columns.
    for left, right in pairwise(sorted(having)):
        gap = range(left + 1, right)
        if gap and width == 1:
            rolls = [line.cells[left].text for line in having[right] if left in line.cells]
            others = [line.cells[right].text for line in having[right]]
            # Numbers that are not rolls, such as turns, may stand beside a table.
            is_apart = any(heads_rolls(text) or heads_modifiers(text) for text in others)
            if sum(map(is_roll, rolls)) > 1 and (any(map(names_rolls, rolls)) or not is_apart):
                found.update(gap)
        width = 1 if gap and width > 1 else width + 1
    return found


def _closed_up(sheet: list[Line]) -> list[Line]:
    empty = sorted(spacers(sheet))
    return [
        line._replace(cells={at - bisect(empty, at): cell for at, cell in line.cells.items()})
        for line in sheet
    ]


def _by_column(lines: list[Line]) -> dict[int, list[Line]]:
    having: dict[int, list[Line]] = {}
    for line in lines:
        for at in line.cells:
            having.setdefault(at, []).append(line)
    return having


def _stacked(sheet: list[Line]) -> Iterator[Line]:
    """Parts that stand side by side, with an empty column between them, go under each other."""
    for strip in _strips(sheet, _starts_a_part):
        # A wider table above or below may fill the column that parts two others.
        for _, paragraph in groupby(strip, lambda line: bool(line.cells)):
            first, *others = _strips(list(paragraph), _starts_a_table)
            yield from first
            for part in others:
                yield from [BLANK, *part]
        yield BLANK


def _strips(lines: list[Line], is_start: Callable[[list[Line], int], bool]) -> list[list[Line]]:
    having = _by_column(lines)
    inside = having.keys() | spacers(lines)
    starts = [at for at in sorted(having)[1:] if at - 1 not in inside and is_start(having[at], at)]
    return _cut(lines, [0, *starts]) if starts else [lines]


def _starts_a_part(lines: list[Line], at: int) -> bool:
    return any(heads_modifiers(line.cells[at].text) for line in lines) or _has_rows(lines, at)


def _starts_a_table(lines: list[Line], at: int) -> bool:
    return any(heads_rolls(line.cells[at].text) for line in lines) and _has_rows(lines, at)


def _has_rows(lines: list[Line], at: int) -> bool:
    pairs = [(one.cells[at].text, one.cells[at + 1].text) for one in lines if at + 1 in one.cells]
    return sum(is_roll(one) or signed_number(other) is not None for one, other in pairs) > 1


def _cut(lines: list[Line], starts: list[int]) -> list[list[Line]]:
    """A part from each column of `starts`. One blank line stands for a run of them."""
    parts: list[list[Line]] = [[] for _ in starts]
    ends = [0] * len(starts)
    for number, line in enumerate(lines):
        for part, columns in groupby(line.cells, lambda at: max(0, bisect(starts, at) - 1)):
            if ends[part] < number:
                parts[part].append(BLANK)
            cells = {at - starts[part]: line.cells[at] for at in columns}
            parts[part].append(line._replace(cells=cells))
            ends[part] = number + 1
    return parts


def _is_grid(line: Line) -> bool:
    return len(line.cells) > 1 and not line.is_prose


def _names_bounds(line: Line) -> bool:
    words = [set(text.lower().split()) for text in line.texts[:2]]
    return len(line.cells) > 2 and bool(words[0] & _LOWER and words[1] & _UPPER)


def _roll_columns(head: Line, row: Line) -> list[int]:
    """Where the rolls are, if that is not just the first column: in two, or in a later one."""
    if is_roll(head.first.text):
        return []
    is_spread = heads_rolls(head.first.text) and head.start + 1 not in head.cells
    if _names_bounds(head) or is_spread:
        return [head.start, head.start + 1]
    return [at for at in _headed_rolls(head, row)[:1] if at != head.start]


def _headed_rolls(head: Line, row: Line) -> list[int]:
    return [
        at
        for at, cell in head.cells.items()
        if heads_rolls(cell.text) and at in row.cells and is_roll(row.cells[at].text)
    ]


def _roll_in(line: Line, columns: list[int]) -> str:
    """A script that writes a column with blanks in it gives 3 as 3.0."""
    return " to ".join(line.cells[at].text.removesuffix(".0") for at in columns if at in line.cells)


def _block_end(lines: Lines, start: int, columns: list[int]) -> int:
    """Rows with rolls in `columns` may go on after a blank line or a sub-heading."""
    at = end = start + 1
    last: list[Span] = []
    while at < len(lines):
        line = lines[at]
        if line.is_prose or line.is_heading or _names_bounds(line):
            break
        if _is_grid(line):
            spans = spans_of(_roll_in(line, columns))
            if at > end and not (follows(last, spans) if last else spans):
                break
            last, end = spans or last, at + 1
        elif not columns:
            break
        at += 1
    return end


def _straight_block(block: list[Line], columns: list[int]) -> list[Line]:
    head = block[0]
    if len(block) < 2 or is_roll(head.first.text):
        return block
    if _runs_across(block):
        return _turned(block)
    if len(columns) == 2 and (_names_bounds(head) or _are_bounds(block[1:], columns)):
        return _with_bounds_joined(block, columns)
    if len(columns) == 1 and len(block) > 2:
        return [_with_first(line, columns[0], head.start) for line in block]
    return _with_halves_stacked(block)


def _runs_across(block: list[Line]) -> bool:
    """Rolls along the top, and none down the side."""
    corner, *rolls = block[0].texts
    if len(rolls) < 2 or not heads_rolls(corner) or not all(map(is_roll, rolls)):
        return False
    return not any(
        line.cells and line.start == block[0].start and is_roll(line.first.text)
        for line in block[1:]
    )


def _turned(block: list[Line]) -> list[Line]:
    columns: dict[int, dict[int, Cell]] = {}
    for down, line in enumerate(block):
        for at, cell in line.cells.items():
            columns.setdefault(at, {})[down] = cell
    return [Line(columns[at]) for at in sorted(columns)]


def _are_bounds(rows: list[Line], columns: list[int]) -> bool:
    rolls = [_roll_in(line, columns) for line in rows if _is_grid(line) and not modifiers_of(line)]
    return all(follows(*pair) for pair in pairwise(map(spans_of, filter(None, rolls))))


def _with_bounds_joined(block: list[Line], columns: list[int]) -> list[Line]:
    """For a table whose ranges take two columns, such as From and To."""
    low, high = columns

    def joined(line: Line, text: str) -> Line:
        others = {at: cell for at, cell in line.cells.items() if at not in columns}
        roll = line.cells.get(low, line.first).saying(text)
        return Line(dict(sorted((others | {low: roll}).items())))

    def has_upper_bound(line: Line) -> bool:
        return high in line.cells and (len(line.cells) > 2 or is_roll(line.cells[high].text))

    head, *rows = block
    return [
        joined(head, next(iter(dice_in(head.first.text)), "Roll")),
        *(joined(one, _roll_in(one, columns)) if has_upper_bound(one) else one for one in rows),
    ]


def _with_first(line: Line, column: int, start: int) -> Line:
    """With `column` moved to `start`. A sub-heading stays as it is."""
    if len(line.cells) < 2 and column not in line.cells:
        return line
    moved = {start if at == column else at + (at < column): cell for at, cell in line.cells.items()}
    return Line(dict(sorted(moved.items())))


def _with_halves_stacked(block: list[Line]) -> list[Line]:
    """A long table is often printed in halves: d20, Result, d20, Result."""
    head = block[0]
    rolls = set(_headed_rolls(head, block[1]))
    starts = [
        at
        for at, cell in head.cells.items()
        if at in rolls and at + 1 in head.cells and at + 1 not in rolls
        if cell.text == head.first.text or dice_in(cell.text)
    ]
    if len(starts) < 2 or starts[0] != head.start:
        return block
    return [line for part in _cut(block, starts) for line in part]
