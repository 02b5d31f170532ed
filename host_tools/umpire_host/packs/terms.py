"""Compiles the sums in `modifiers` and `need`, to the form that `umpire.rules.steps` describes."""

from umpire.rules.options import Option
from umpire_host.packs.analysis import Term
from umpire_host.packs.conditions import compile_condition
from umpire_host.packs.models import Terms, TermSpec
from umpire_host.packs.problems import Place
from umpire_host.packs.shape import each
from umpire_host.packs.text import label
from umpire_host.packs.values import Scope


def option_term(name: str) -> Term:
    return [1, name, None, ""]


def has_worth(option: Option) -> bool:
    return bool(option.worth) or not option.values


def compile_terms(specs: Terms, options: Scope, status: Scope, place: Place) -> list[Term]:
    terms = []
    for given, here in each(specs, place):
        spec = given if isinstance(given, TermSpec) else TermSpec.model_validate({"add": given})
        when = compile_condition(spec.when, status | options, here / "when")
        if isinstance(spec.add, int):
            terms.append([spec.add, None, when, spec.label and label(spec.label, here / "label")])
            continue
        name = spec.add.removeprefix("-")
        if name in status:
            here.error(f"only options can be added. Write {{ add = 1, when = {{ {name} = … }} }}.")
        elif name not in options:
            here.unknown("option", name, options, "Add it to `options`. Numbers take no quotes.")
        elif not has_worth(options[name]):
            here.error(f"option {name!r} adds nothing. Give it a modifier.")
        elif spec.label:
            (here / "label").error("an option is shown under its own label. Remove this one.")
        else:
            terms.append([1 if name == spec.add else -1, name, when, ""])
    return terms
