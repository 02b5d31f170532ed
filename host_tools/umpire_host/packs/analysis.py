"""What compiled conditions, terms and steps can come to, whatever the referee sets.

Commands that only read a compiled pack use this too, so it imports nothing of the compiler.
"""

from collections.abc import Sequence
from typing import Any

from umpire.rules.options import Option
from umpire.rules.steps import Rows, Step
from umpire_host.packs.notation import Span
from umpire_host.packs.values import Scope, all_values

# As `umpire.rules.conditions` and `umpire.rules.steps` describe them.
Test = list[Any]
Condition = list[list[Test]] | None
Term = list[Any]


def tests_in(*conditions: Condition) -> list[Test]:
    return [test for condition in conditions for tests in condition or () for test in tests]


def names_in(*conditions: Condition) -> set[str]:
    return {name for test in tests_in(*conditions) for name in test[:2] if isinstance(name, str)}


def sample_values(option: Option, *conditions: Condition) -> list[Any]:
    """In order, the first of every run of values that the conditions tell apart, and a few more."""
    if option.values:
        return option.values
    edges = {option.least, option.most}
    for test in tests_in(*conditions):
        if isinstance(test[1], str) and option.id in test:
            return all_values(option)
        if test[0] == option.id:
            edges.update(test[1:] if len(test) == 3 else test[1])
    return sorted({edge + by for edge in edges for by in (-1, 0, 1) if option.accepts(edge + by)})


def bounds(terms: list[Term], options: Scope) -> Span:
    """The sum is never outside these, though it may not reach them."""
    least = most = 0
    for times, name, when, _ in terms:
        amounts = [times]
        if name:
            option = options[name]
            amounts = [times * worth for worth in option.worth or (option.least, option.most)]
            when = when or option.when
        if when:
            amounts.append(0)
        least, most = least + min(amounts), most + max(amounts)
    return least, most


def outcomes_of(step: Step) -> Sequence[int]:
    """Those of rows come without the top totals that are stored between them."""
    return step.outcomes[1::2] if isinstance(step, Rows) else step.outcomes
