"""Compiles `when`, to the form that `umpire.rules.conditions` describes."""

from itertools import product
from math import prod

from umpire.rules.options import Option
from umpire_host.errors import UserError
from umpire_host.packs import limits
from umpire_host.packs.analysis import Condition, Test
from umpire_host.packs.models import Value, When
from umpire_host.packs.notation import parse_range
from umpire_host.packs.problems import Place, suggest
from umpire_host.packs.shape import each
from umpire_host.packs.values import Scope, value_of


def compile_condition(when: When, scope: Scope, place: Place) -> Condition:
    if when is None or when == {}:
        return None
    if not when:
        place.error("is an empty list, which never holds. Give a condition, or remove it.")
    alternatives: list[list[Test]] = []
    for tests, here in each(when, place):
        choices = []
        for name, wanted in tests.items():
            if name not in scope:
                hint = (
                    "An option can depend only on earlier ones. " if "options" in place.keys else ""
                )
                here.error(f"{name!r} is not known here. {hint}{suggest(name, scope)}")
                continue
            with (here / name).reporting():
                choices.append(tests_for(scope[name], wanted, scope))
        if len(alternatives) + prod(map(len, choices)) > limits.ALTERNATIVES:
            place.error(f"has over {limits.ALTERNATIVES} alternatives. Use fewer.")
            break
        alternatives += [list(tests) for tests in product(*choices)]
    return alternatives


def tests_for(option: Option, wanted: Value | list[Value], scope: Scope) -> list[Test]:
    """Tests of which one holds when the option is as wanted."""
    if wanted == []:
        raise UserError("is an empty list, which never holds. Name a value.")
    tests: list[Test] = []
    values = []
    for one in wanted if isinstance(wanted, list) else [wanted]:
        if option.values or not isinstance(one, str):
            values.append(value_of(option, one, is_test=True))
        elif one in scope and not scope[one].values:
            tests.append([option.id, one])
        else:
            for least, most in parse_range(one):
                if most < option.least or least > option.most:
                    raise UserError(
                        f"{option.id} is never {one!r}. Use {option.least} to {option.most}."
                    )
                tests.append([option.id, least, most])
    return [*tests, [option.id, values]] if values else tests


def both(condition: Condition, tests: list[Test]) -> Condition:
    """Holds when `condition` and one of `tests` do."""
    return [[*others, test] for others in condition or [[]] for test in tests]
