"""Merged cells, of a workbook or a web page."""

from umpire_host.importers.cells import Cell, Line
from umpire_host.importers.layout import spacers
from umpire_host.importers.words import heads_rolls, is_roll

Merge = tuple[tuple[int, int], tuple[int, int]]  # The first and last (row, column), from 0.


def with_merges_filled(lines: list[Line], merges: list[Merge]) -> list[Line]:
    """Repeats a merged result in each place that it covers. A merged roll or title stays single."""
    used = {at for line in lines for at in line.cells}
    inside = used | spacers(lines)
    width = max(used, default=0) + 1
    filled: list[dict[int, Cell]] = [{} for _ in lines]
    ends = {start: right for start, (_, right) in merges}
    for (top, left), (bottom, right) in sorted(merges):
        if top >= len(lines) or left not in lines[top].cells:
            continue
        line = lines[top]
        if left == line.start:
            continue
        cell = line.cells[left]
        is_own_roll = is_roll(cell.text) and left + 1 in used
        is_next_head = heads_rolls(line.first.text) and ends.get((top, line.start)) == left - 1
        is_result = is_next_head or is_roll(line.first.text)
        if left - 1 not in inside and (is_own_roll or not is_result):
            continue  # It starts a table that stands beside another.
        for cells in filled[top : bottom + 1]:
            cells.update(dict.fromkeys(range(left, min(right + 1, width)), cell))
    return [
        Line(dict(sorted((line.cells | more).items()))) if line.cells and more else line
        for line, more in zip(lines, filled, strict=True)
    ]
