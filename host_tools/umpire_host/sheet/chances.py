"""Odds for the sheet, all from the firmware's rules, and which of them are worth a grid."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from umpire.rules.dice import Dice
from umpire.rules.odds import odds
from umpire.rules.table import Table

Chances = dict[int, Fraction]  # By outcome, of those that are possible.

MOST_COLUMNS = 10
MOST_LINES = 12
_STRIDES = (1, 2, 5, 10, 20, 50, 100, 200)


class Grid(NamedTuple):
    """Odds as one number varies."""

    axis: str
    heads: list[str]
    usual: int  # The column that has the default.
    lines: list[tuple[str, list[str]]]
    caption: str = ""


def percent(share: Fraction) -> str:
    """Without the sign. Only what is certain is 100, and nothing possible is 0."""
    if not share:
        return "–"
    if share < Fraction(1, 1000):
        return "<0.1"
    if share < Fraction(95, 10000):
        return f"{float(share) * 100:.1f}"
    if Fraction(99, 100) < share < 1:
        return ">99"
    return str(int(share * 100 + Fraction(1, 2)))


def chances_of(table: Table, values: dict[str, Any], modifier: int = 0) -> Chances:
    reached, whole = odds(table, values, modifier)
    return {outcome: Fraction(ways, whole) for outcome, ways in reached.items() if ways}


def rows_alone(dice: Dice, tops: Sequence[int], results: Sequence[int]) -> Table:
    """A table of one step, for the odds of rows wherever they stand in theirs."""
    shape = [dice.count, dice.sides, dice.keep, dice.plus]
    outcomes = [one for row in zip(tops, results, strict=True) for one in row]
    step = {"kind": "rows", "dice": shape, "outcomes": outcomes}
    no_pack: Any = None
    return Table({"id": "", "name": "", "steps": [step]}, no_pack, 0)


def vary(
    usual: int, least: int, most: int, dice: Dice, chances_at: Callable[[int], Chances]
) -> dict[int, Chances]:
    """Evenly spaced numbers about the usual one, as far as they change the odds."""
    width = min(most - least, dice.most - dice.least)
    stride = next((one for one in _STRIDES if width <= one * (MOST_COLUMNS + 2)), _STRIDES[-1])
    found = {usual: chances_at(usual)}
    for way in (-stride, stride):
        numbers = [usual + way * steps for steps in range(1, MOST_COLUMNS)]
        side = [(one, chances_at(one)) for one in numbers if least <= one <= most]
        side.insert(0, (usual, found[usual]))
        while len(side) > 1 and side[-1][1] == side[-2][1]:
            side.pop()
        found.update(side)
    nearest = sorted(found, key=lambda one: abs(one - usual))[:MOST_COLUMNS]
    return {one: found[one] for one in sorted(nearest)}


def grid(
    axis: str,
    columns: dict[int, Chances],
    usual: int,
    head: Callable[[int], str],
    name: Callable[[int], str],
    caption: str = "",
) -> list[Grid]:
    """One grid, or none if it would say nothing or be too long to help."""
    outcomes = sorted({outcome for chances in columns.values() for outcome in chances})
    if len(columns) < 2 or len(outcomes) > MOST_LINES:
        return []
    lines = [
        (name(one), [percent(chances.get(one, Fraction())) for chances in columns.values()])
        for one in outcomes
    ]
    return [Grid(axis, list(map(head, columns)), list(columns).index(usual), lines, caption)]
