"""Options and modifiers, as the lines that list them."""

from typing import NamedTuple

from umpire.rules.options import Option
from umpire_host.packs.analysis import Term
from umpire_host.packs.values import is_switch
from umpire_host.sheet.words import Words, number, signed, span


class Value(NamedTuple):
    text: str
    usual: bool


class OptionLine(NamedTuple):
    amount: str  # What it adds, if that does not depend on a value.
    label: str
    values: list[Value]
    applies: str = ""  # When the option can be set at all.
    when: str = ""  # When it is added.


def option_line(option: Option, options: list[Option], words: Words) -> OptionLine:
    """An option that adds nothing, or whose worth is told elsewhere."""
    if option.values:
        values = [Value(option.name_of(one), one == option.default) for one in option.values]
    else:
        values = _range(option)
    return OptionLine("", option.label, values, words.condition(option.when, options))


def term_line(term: Term, options: list[Option], words: Words) -> OptionLine:
    times, name, when, label = term
    condition = words.condition(when, options)
    if not name:
        return OptionLine(signed(times), label, [], "", condition)
    option = words.scope(options)[name]
    conditions = words.condition(option.when, options), condition
    if is_switch(option):
        values = [Value("yes", True)] if option.default else []
        return OptionLine(signed(times * option.worth_of(True)), option.label, values, *conditions)
    if not option.values:
        return OptionLine("+" if times > 0 else "−", option.label, _range(option), *conditions)
    values = [
        Value(
            f"{option.name_of(one)}\N{NO-BREAK SPACE}{signed(times * option.worth_of(one))}",
            one == option.default,
        )
        for one in option.values
    ]
    return OptionLine("±", option.label, values, *conditions)


def _range(option: Option) -> list[Value]:
    return [Value(span(option.least, option.most), False), Value(number(option.default), True)]
