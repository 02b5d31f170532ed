"""Rows by total. Steps that differ only in their column, or only in their dice, share a chart."""

from bisect import bisect, bisect_left
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

from umpire.rules.conditions import holds
from umpire.rules.odds import ways
from umpire.rules.steps import Step
from umpire_host.packs.analysis import Test, bounds, outcomes_of, sample_values
from umpire_host.packs.values import Scope
from umpire_host.sheet.chances import (
    MOST_LINES,
    Grid,
    chances_of,
    grid,
    percent,
    rows_alone,
    vary,
)
from umpire_host.sheet.words import number, signed, span, wanted_words

LETTERS = "ABCD"  # For the steps that share a chart, which has room for no more.


class Outcome(NamedTuple):
    """A result, or where to go on."""

    headline: str
    details: list[str]
    effects: list[str]
    is_result: bool = True


class Chart(NamedTuple):
    """One set of rows, with odds for each of the dice that may be rolled on it."""

    heads: list[str]
    lines: list[tuple[str, Outcome, list[str]]]


class Columns(NamedTuple):
    """For each outcome, its totals and odds in each column."""

    axis: str
    heads: list[str]
    lines: list[tuple[Outcome, list[tuple[str, str]]]]


def share_rows(first: Step, other: Step) -> bool:
    return first.outcomes == other.outcomes and first.dice.name() != other.dice.name()


def tests_of(step: Step) -> list[Test]:
    """Those of a condition with no alternatives. A column's own is the last."""
    return step.when[0] if step.when and len(step.when) == 1 else []


def are_columns(steps: list[Step], scope: Scope) -> bool:
    """Whether one option picks among them, and they have enough results in common to line up."""
    tests = list(map(tests_of, steps))
    if not all(tests) or len({str(step.dice) for step in steps}) > 1:
        return False
    picks = all(
        one[:-1] == tests[0][:-1]
        and one[-1][0] == tests[0][-1][0]
        and one[-1][0] in scope
        and not isinstance(one[-1][1], str)
        for one in tests
    )
    outcomes = [set(outcomes_of(step)) for step in steps]
    return picks and len(set().union(*outcomes)) <= 1.5 * max(map(len, outcomes)) + 0.5


def are_all_columns(steps: list[Step], scope: Scope) -> bool:
    """Whether every value of the option that picks among them has its column here."""
    picks = [[tests_of(step)[-1]] for step in steps]
    option = scope[picks[0][0][0]]
    return all(holds(picks, {option.id: value}) for value in sample_values(option, picks))


def chart(
    steps: list[Step], scope: Scope, values: dict[str, Any], say: Callable[[int], Outcome]
) -> Chart:
    totals = _totals(steps)
    shares = [_row_shares(step, scope, values) for step in steps]
    lines = [
        (totals[row], say(outcome), [percent(one[row]) for one in shares])
        for row, outcome in enumerate(outcomes_of(steps[0]))
    ]
    return Chart([f"{letter} %" for letter in LETTERS[: len(steps)]] if steps[1:] else ["%"], lines)


def columns(
    steps: list[Step], scope: Scope, values: dict[str, Any], say: Callable[[int], Outcome]
) -> Columns:
    outcomes = dict.fromkeys(outcome for step in steps for outcome in outcomes_of(step))
    cells = []
    for step in steps:
        totals, shares = _totals([step]), _row_shares(step, scope, values)
        rows: dict[int, list[int]] = {outcome: [] for outcome in outcomes}
        for row, outcome in enumerate(outcomes_of(step)):
            rows[outcome].append(row)
        cells.append(
            {
                outcome: (
                    ", ".join(totals[row] for row in found),
                    percent(sum((shares[row] for row in found), Fraction())),
                )
                for outcome, found in rows.items()
            }
        )
    lines = [(say(outcome), [column[outcome] for column in cells]) for outcome in outcomes]
    return Columns(scope[tests_of(steps[0])[-1][0]].label, _column_heads(steps, scope), lines)


def _column_heads(steps: list[Step], scope: Scope) -> list[str]:
    tests = [tests_of(step)[-1] for step in steps]
    return [wanted_words(test, scope[test[0]]) for test in tests]


def by_modifier(
    step: Step,
    caption: str,
    scope: Scope,
    values: dict[str, Any],
    say: Callable[[int], Outcome],
) -> list[Grid]:
    outcomes = list(dict.fromkeys(outcomes_of(step)))
    if len(outcomes) > MOST_LINES:
        return []
    alone = rows_alone(step.dice, step.outcomes[::2], list(map(outcomes.index, outcomes_of(step))))
    usual = _modifier(step, scope, values)
    least, most = bounds(step.modifiers, scope)
    found = vary(usual, least, most, step.dice, lambda one: chances_of(alone, {}, one))
    return grid("modifier", found, usual, signed, lambda at: say(outcomes[at]).headline, caption)


def _modifier(step: Step, scope: Scope, values: dict[str, Any]) -> int:
    """At the defaults, but for what it takes to reach this step or column."""
    if not holds(step.when, values):
        values = dict(values)
        for test in step.when[0] if step.when else ():
            name, wanted = test[:2]
            if holds([[test]], values):
                continue
            if len(test) == 3:
                values[name] = max(wanted, min(test[2], scope[name].default))
            else:
                values[name] = values[wanted] if isinstance(wanted, str) else wanted[0]
    return step.throws([], values)[0].modifier


def _row_shares(step: Step, scope: Scope, values: dict[str, Any]) -> list[Fraction]:
    tops = step.outcomes[::2]
    alone = rows_alone(step.dice, tops, range(len(tops)))
    chances = chances_of(alone, {}, _modifier(step, scope, values))
    return [chances.get(row, Fraction()) for row in range(len(tops))]


def _totals(steps: list[Step]) -> list[str]:
    """Of each row. The end rows are open where modifiers can pass the dice."""
    tops = list(steps[0].outcomes[::2])
    modified = any(step.modifiers for step in steps)
    possible = sorted(
        {
            total
            for step in steps
            for total, count in enumerate(ways(step.dice), step.dice.least + step.dice.plus)
            if count
        }
    )
    texts = []
    for row, top in enumerate(tops):
        first, last = row == 0, row == len(tops) - 1
        low = possible[0] if first else tops[row - 1] + 1
        high = possible[-1] if last else top
        rolled = [] if modified else possible[bisect_left(possible, low) : bisect(possible, high)]
        if rolled:
            texts.append(span(rolled[0], rolled[-1]))
        elif first:
            texts.append("any" if last else f"≤{number(top)}")
        else:
            texts.append(f"{number(low)}+" if last else span(low, high))
    return texts
