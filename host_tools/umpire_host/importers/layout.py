"""Straightens a sheet, so that its tables run down it one after another, with their rolls first."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from umpire_host.importers.cells import BLANK, Line
from umpire_host.importers.words import (
    dice_in,
    follows,
    heads_modifiers,
    heads_rolls,
    is_roll,
    signed_number,
    spans_of,
)

_LOWER = {"min", "minimum", "from", "low", "start"}
_UPPER = {"max", "maximum", "to", "high", "end"}


def straightened(lines: list[Line]) -> list[Line]:
    straight: list[Line] = []
    for strip in _strips(lines):
        for is_grid, group in groupby(
            strip, lambda line: len(line.cells) > 1 and not line.is_prose
        ):
            block = list(group)
            straight += _straight_block(block) if is_grid else block
        straight.append(BLANK)
    return straight


def _cut(lines: list[Line], start: int, end: int | None) -> list[Line]:
    def within(line: Line) -> Line:
        if not line.cells:
            return line
        cells = line.cells.items()
        kept = {at - start: cell for at, cell in cells if start <= at and (end is None or at < end)}
        return Line(kept, line.is_heading, line.is_prose) if kept else BLANK

    return [within(line) for line in lines]


def _strips(lines: list[Line]) -> Iterator[list[Line]]:
    """Parts of the sheet that stand side by side, with an empty column between them."""
    rows: dict[int, list[int]] = {}  # For each column, the lines that have it.
    for number, line in enumerate(lines):
        for at in line.cells:
            rows.setdefault(at, []).append(number)
    starts = [
        at
        for at in sorted(rows)[1:]
        if at - 1 not in rows and _starts_a_table([lines[number] for number in rows[at]], at)
    ]
    if not starts:
        yield lines
        return
    for start, end in pairwise([0, *starts, max(rows) + 1]):
        last = max(rows[at][-1] for at in range(start, end) if at in rows)
        yield _cut(lines[: last + 1], start, end)


def _starts_a_table(lines: list[Line], at: int) -> bool:
    if any(heads_modifiers(line.cells[at].text) for line in lines):
        return True
    pairs = [(one.cells[at].text, one.cells[at + 1].text) for one in lines if at + 1 in one.cells]
    return sum(is_roll(one) or signed_number(other) is not None for one, other in pairs) > 1


def _straight_block(block: list[Line]) -> list[Line]:
    head = block[0]
    if _runs_across(block):
        return _turned(block)
    if len(block) < 2 or is_roll(head.first.text):
        return block
    if joined := _with_bounds_joined(block):
        return joined
    columns = [
        at
        for at, cell in head.cells.items()
        if heads_rolls(cell.text) and at in block[1].cells and is_roll(block[1].cells[at].text)
    ]
    if columns[:1] == [head.start]:
        # A long table is often printed in halves: d20, Result, d20, Result.
        starts = [at for at in columns if at + 1 in head.cells and at + 1 not in columns]
        starts = [at for at in starts if at == head.start or _is_like(head, at)]
        if starts[:1] != [head.start] or len(starts) == 1:
            return block
        parts = [_cut(block, *ends) for ends in zip(starts, [*starts[1:], None], strict=True)]
        return [line for part in parts for line in part]
    if columns and len(block) > 2:
        return [_with_first(line, columns[0], head.start) for line in block]
    return block


def _is_like(head: Line, at: int) -> bool:
    text = head.cells[at].text
    return text == head.first.text or bool(dice_in(text))


def _runs_across(block: list[Line]) -> bool:
    """Rolls along the top, and none down the side."""
    corner, *rolls = block[0].texts
    if len(block) < 2 or len(rolls) < 2 or not heads_rolls(corner):
        return False
    return all(map(is_roll, rolls)) and not any(
        line.start == block[0].start and is_roll(line.first.text) for line in block[1:]
    )


def _turned(block: list[Line]) -> list[Line]:
    return [
        Line({down: line.cells[at] for down, line in enumerate(block) if at in line.cells})
        for at in sorted({at for line in block for at in line.cells})
    ]


def _with_first(line: Line, column: int, start: int) -> Line:
    """With `column` moved to `start`."""
    moved = {start if at == column else at + (at < column): cell for at, cell in line.cells.items()}
    return Line(dict(sorted(moved.items())))


def _with_bounds_joined(block: list[Line]) -> list[Line] | None:
    """For a table whose ranges take two columns, such as From and To."""
    head = block[0]
    low, high = head.start, head.start + 1
    words = [set(text.lower().split()) for text in head.texts]
    named = bool(words[0] & _LOWER and words[1] & _UPPER)
    if not named and not (heads_rolls(head.first.text) and high not in head.cells):
        return None
    if len(head.cells) < 2 + named or not all(low in line.cells for line in block):
        return None
    rolls = [
        " to ".join(line.cells[at].text for at in (low, high) if at in line.cells)
        for line in block[1:]
    ]
    spans = [spans_of(roll) for roll in rolls]
    if not named and not all(follows(*pair) for pair in pairwise(spans)):
        return None
    texts = [next(iter(dice_in(head.first.text)), "Roll"), *rolls]
    return [
        Line(
            {at: cell for at, cell in line.cells.items() if at != high}
            | {low: line.first.saying(text)}
        )
        for line, text in zip(block, texts, strict=True)
    ]
