"""Rows by total: their ranges, their gaps and overlaps, and the columns that hold them."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any, NamedTuple

from umpire.rules.conditions import holds
from umpire.rules.dice import D66, Dice
from umpire.rules.odds import ways
from umpire.rules.options import Option
from umpire_host.packs import limits
from umpire_host.packs.analysis import Test, sample_values
from umpire_host.packs.conditions import both, tests_for
from umpire_host.packs.models import Outcome, ResultSpec
from umpire_host.packs.notation import HIGHEST, LOWEST, Span, parse_range, span_text
from umpire_host.packs.problems import Place
from umpire_host.packs.shape import read_as


class Row(NamedTuple):
    least: int
    most: int
    key: str
    outcome: int


def compile_rows(specs: Any, outcome: Callable[[Outcome, Place], int], place: Place) -> list[Row]:
    """In order of total. Empty if they cannot all be read."""
    if not isinstance(specs, dict) or not specs:
        place.error('has no rows. Write them like { "1-3" = "Miss", "4+" = "Hit" }.')
        return []
    if not place.within(specs, limits.ROWS, "rows"):
        return []
    rows = []
    whole = True
    for key, spec in specs.items():
        here = place / key
        spans: list[Span] = []
        with here.reporting():
            spans = parse_range(key)
        whole = whole and bool(spans)
        if isinstance(spec, dict):
            if not spans and not spec.keys() & ResultSpec.model_fields.keys():
                here.error("looks like a column. Name the option that picks it with `column`.")
                continue
            spec = read_as(ResultSpec, spec, here)
        elif not isinstance(spec, str):
            here.error("is the wrong kind of value. Write text in quotes, or a result in { }.")
            spec = None
        number = 0 if spec is None else outcome(spec, here)
        rows += [Row(least, most, key, number) for least, most in spans]
    return sorted(rows) if whole and place.within(rows, limits.ROWS, "ranges") else []


def check_rows(rows: list[Row], dice: Dice, added: Span, place: Place) -> None:
    """`added` is the least and the most that the modifiers come to."""
    natural = dice.least + dice.plus, dice.most + dice.plus
    reach = natural[0] + added[0], natural[1] + added[1]
    real = None
    if dice.sides == D66:
        real = [natural[0] + at for at, count in enumerate(ways(dice)) if count]

    def check_gap(least: int, most: int, beside: Row, remedy: str) -> None:
        totals = range(least, most + 1) if real is None else [n for n in real if least <= n <= most]
        if totals:
            gap = span_text(totals[0], totals[-1])
            place.near(beside.key).error(f"there is a gap: no row has {gap}. {remedy}")

    highest = rows[0]
    for row in rows[1:]:
        if row.least <= highest.most:
            shared = span_text(row.least, min(row.most, highest.most))
            both = f'"{highest.key.strip()}" and "{row.key.strip()}"'
            place.near(row.key).error(f"rows {both} overlap on {shared}. Narrow one.")
        check_gap(highest.most + 1, row.least - 1, row, "Add a row, or widen one next to it.")
        highest = max(highest, row, key=lambda one: one.most)
    # A modifier may take a total off the end, but the dice by themselves may not.
    remedy = f'{dice} can roll that. Add a row, or open the end one, as in "{{}}".'
    check_gap(
        max(natural[0], reach[0]),
        rows[0].least - 1,
        rows[0],
        remedy.format(span_text(LOWEST, rows[0].most)),
    )
    check_gap(
        highest.most + 1,
        min(natural[1], reach[1]),
        highest,
        remedy.format(span_text(highest.least, HIGHEST)),
    )

    edges = [LOWEST, *(row.most + 1 for row in rows[:-1]), HIGHEST]
    for row, (least, beyond) in zip(rows, pairwise(edges), strict=True):
        if beyond <= reach[0] or least > reach[1]:
            (place / row.key).warn(
                f"no roll reaches this row, as totals run from {reach[0]} to {reach[1]}. "
                "Check the dice, or leave it for the referee's own modifier."
            )
        elif real and added == (0, 0) and not any(least <= total < beyond for total in real):
            (place / row.key).warn(f"no roll reaches this row, as {dice} skips it. Remove it.")


def column_tests(
    option: Option, keys: list[str], complete: bool, place: Place
) -> dict[str, list[Test]]:
    """The tests that pick each column. If `complete`, every value must have one."""
    columns: dict[str, list[Test]] = {}
    for key in keys:
        with (place / key).reporting():
            columns[key] = tests_for(option, key, {})
    picks = {key: both(None, tests) for key, tests in columns.items()}
    for value in sample_values(option, *picks.values()):
        found = [key for key, pick in picks.items() if holds(pick, {option.id: value})]
        if len(found) > 1:
            place.error(f'columns "{found[0]}" and "{found[1]}" overlap on {value}. Narrow one.')
            break
        if not found and complete and len(columns) == len(keys):
            place.error(f"there is no column for {option.id} = {value}. Add one.")
            if not option.values:
                break
    return columns
