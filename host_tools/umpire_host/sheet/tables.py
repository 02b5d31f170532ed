"""One table as the sheet gives it: instructions, options, results and odds."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from umpire.rules.conditions import holds
from umpire.rules.options import Option
from umpire.rules.steps import Contest, Step, Test
from umpire.rules.table import Table
from umpire_host.packs.analysis import bounds, outcomes_of
from umpire_host.sheet.chances import Grid, chances_of, grid, percent, vary
from umpire_host.sheet.charts import Outcome
from umpire_host.sheet.options import OptionLine, option_line
from umpire_host.sheet.steps import Instruction, Procedure
from umpire_host.sheet.words import Words, number, signed

_MOST_GRIDS = 2
_LINES_KEPT_TOGETHER = 36


class Reference(NamedTuple):
    name: str
    dice: str
    scope: list[str]  # What it is rolled for.
    options: list[OptionLine]  # Those that no instruction lists.
    instructions: list[Instruction]
    results: list[tuple[Outcome, str]]
    grids: list[Grid]
    notes: list[tuple[str, str]]  # Each after its condition.
    is_long: bool


def reference(table: Table, words: Words) -> Reference:
    procedure = Procedure(table, words)
    instructions = procedure.instructions()
    listed = {name for one in instructions for name in one.listed}
    options = [
        option_line(option, table.options, words)
        for option in table.options
        if option.id not in listed
    ]
    grids = [] if procedure.charts_only else list(_grids(procedure))[:_MOST_GRIDS]
    results = _results(procedure, bool(grids))
    notes = [(words.condition(when, table.options), text) for when, text in table.notes]
    dice = dict.fromkeys(str(step.dice) for step in table.steps if step.dice.count)
    lines = len(options) + len(results) + sum(map(_lines, instructions))
    return Reference(
        table.name,
        next(iter(dice)) if len(dice) == 1 else "",
        _scope(procedure),
        options,
        instructions,
        results,
        grids,
        notes,
        lines > _LINES_KEPT_TOGETHER,
    )


def _lines(one: Instruction) -> int:
    chart = one.chart or one.columns
    lines = 2 + sum(len(lines) for _, lines in one.terms) + sum(len(g.lines) for g in one.grids)
    return lines + (len(chart.lines) if chart else 0)


def _scope(procedure: Procedure) -> list[str]:
    table, on = procedure.table, procedure.on
    said = []
    if on:
        when = procedure.words.condition(table.on_when, on.fields)
        many = "each" if table.on_all else "one"
        said.append(f"For {many} {on.entry_name}{when and f', if {when}'}.")
    if table.several:
        said.append(f"{table.several}: roll for each.")
    return said


def _results(procedure: Procedure, has_grids: bool) -> list[tuple[Outcome, str]]:
    """Each with its odds, but for what the charts or the grids already say."""
    rolls = [run for run in procedure.runs if run[0].dice.count]
    chained = any(outcome < 0 for run in rolls for step in run for outcome in outcomes_of(step))
    if procedure.charts_only and not chained:
        return []
    results = [procedure.result(at) for at in range(procedure.table.result_count)]
    if procedure.charts_only:
        results = [Outcome(result.headline, [], []) for result in results]
    elif has_grids:
        return [(result, "") for result in results if result.details or result.effects]
    chances = chances_of(procedure.table, procedure.defaults)
    return [(one, percent(chances.get(at, Fraction()))) for at, one in enumerate(results)]


def _grids(procedure: Procedure) -> Iterator[Grid]:
    """A lone test goes by what its dice need. Anything longer goes by the options that set that."""
    table = procedure.table
    first = table.steps[0]
    if len(table.steps) == 1 and isinstance(first, Test):
        yield from _by_need(procedure, first)
        return
    named = {
        name: step
        for step in table.steps
        for terms in step.needs
        for _, name, _, _ in terms
        if name
    }
    numbers = [name for name in named if not procedure.scope[name].values]
    # The second side of a contest would only mirror the first.
    for name in numbers[:1] if isinstance(first, Contest) else numbers:
        yield from _by_option(procedure, procedure.scope[name], named[name])
    first = table.steps[table.step_at(0, procedure.defaults)]
    if not numbers and first.modifiers:
        yield from _by_first_modifier(procedure, first)


def _by_need(procedure: Procedure, step: Test) -> list[Grid]:
    values, dice = procedure.defaults, step.dice
    throw = step.throws([], values)[0]
    usual = throw.face_needed()
    least_need, most_need = bounds(step.needs[0], procedure.scope)
    least_added, most_added = bounds(step.modifiers, procedure.scope)
    offset = step.has_ties - dice.plus
    least, most = least_need - most_added + offset, most_need - least_added + offset
    found = vary(
        usual, least, most, dice, lambda need: chances_of(procedure.table, values, usual - need)
    )
    return grid("number needed", found, usual, lambda need: f"{number(need)}+", procedure.headline)


def _by_option(procedure: Procedure, option: Option, step: Step) -> list[Grid]:
    values = procedure.defaults
    if not holds(option.when, values):
        return []
    found = vary(
        option.default,
        option.least,
        option.most,
        step.dice,
        lambda value: chances_of(procedure.table, values | {option.id: value}),
    )
    return grid(option.label, found, option.default, number, procedure.headline)


def _by_first_modifier(procedure: Procedure, step: Step) -> list[Grid]:
    values = procedure.defaults
    usual = step.throws([], values)[0].modifier
    least, most = bounds(step.modifiers, procedure.scope)
    found = vary(
        usual, least, most, step.dice, lambda one: chances_of(procedure.table, values, one - usual)
    )
    return grid("first modifier", found, usual, signed, procedure.headline)
