"""Shows that a table ends in a result whatever its values, which the device takes on trust."""

from itertools import product
from math import prod

from umpire.rules.conditions import holds
from umpire.rules.options import settled
from umpire_host.packs import limits
from umpire_host.packs.analysis import names_in, sample_values
from umpire_host.packs.problems import Place
from umpire_host.packs.steps import Step
from umpire_host.packs.values import Scope


def check_paths(steps: list[Step], scope: Scope, place: Place) -> None:
    """The steps' outcomes are linked: ~n is the nth of `steps`."""
    conditions = [step.when for step in steps]
    names = names_in(*conditions)
    for name in reversed(scope):  # An option depends only on earlier ones.
        if name in names:
            conditions.append(scope[name].when)
            names |= names_in(scope[name].when)
    options = [option for name, option in scope.items() if name in names]
    samples = [sample_values(option, *conditions) for option in options]
    if prod(map(len, samples)) * len(steps) > limits.CASES:
        if not _ends_anyway(steps, scope):
            place.error("has too many conditions to check. End it with a step that has no `when`.")
        return

    onward = [{~outcome for outcome in step.outcomes if outcome < 0} for step in steps]
    reached = set()
    for case in product(*samples):
        values = settled(options, {one.id: value for one, value in zip(options, case, strict=True)})
        waiting = {0}
        for at, step in enumerate(steps):
            if at in waiting and holds(step.when, values):
                reached.add(step.written)
                waiting |= onward[at]
            elif at in waiting:
                waiting.add(at + 1)
        if len(steps) in waiting:
            example = ", ".join(f"{name} = {str(value).lower()}" for name, value in values.items())
            place.error(f"has no result when {example}. End it with a step that has no `when`.")
            return
    for step in steps:
        if step.written not in reached:
            (place / "steps" / step.written).warn("is never reached. Move it up, or remove it.")


def _ends_anyway(steps: list[Step], scope: Scope) -> bool:
    """Whether the last step as written always applies: it has no condition but its columns'."""
    last = [step.when for step in steps if step.written == steps[-1].written]
    names = names_in(*last)
    return len(names) <= 1 and all(
        any(holds(when, {name: value}) for when in last)
        for name in names
        for value in sample_values(scope[name], *last)
    )
