"""The values that an option can take, as a pack or a command line writes them."""

import re
from typing import Any

from umpire.rules.options import Option
from umpire_host.errors import UserError
from umpire_host.packs import limits
from umpire_host.packs.notation import slug
from umpire_host.packs.problems import suggest

Scope = dict[str, Option]  # What may be named somewhere, by id.
Record = dict[str, Any]

_SWITCH_WORDS = {"yes": True, "true": True, "no": False, "false": False}
# A slug drops these signs. "2+" may name the value 2 but is no test for it, and ">2" is never 2.
_OPEN_ENDED = re.compile("^[<>≤≥]|[+-]$")
_EXCLUSIVE = re.compile("^[<>](?!=)")


def without_blanks(record: Record) -> Record:
    """The device takes a missing key as empty, zero or false, and has less to parse."""
    return {key: value for key, value in record.items() if value}


def switch_record(identifier: str, label: str) -> Record:
    values = {"values": [False, True], "labels": ["no", "yes"]}
    return {"id": identifier, "label": label, "default": False, **values}


def switch(identifier: str) -> Option:
    return Option(switch_record(identifier, identifier))


def built_in_values() -> Scope:
    """The game values that every pack has."""
    ends = {"default": 1, "least": 1, "most": limits.NUMBER}
    return {name: Option({"id": name, "label": name, **ends}) for name in ("turn", "phase")}


def is_switch(option: Option) -> bool:
    return bool(option.values) and option.values[0] is False


def all_values(option: Option) -> list[Any]:
    return option.values or list(range(option.least, option.most + 1))


def value_of(option: Option, given: bool | int | str, is_test: bool = False) -> Any:
    """The option's own form of a value. The UserError does not name the place."""
    word = str(given).strip().lower()
    if is_switch(option):
        if word in _SWITCH_WORDS:
            return _SWITCH_WORDS[word]
        remedy = "It is a switch: use true or false."
    elif option.values:
        labels = [label.lower() for label in option.labels]
        if word in option.values:
            return word
        if word in labels:
            return option.values[labels.index(word)]
        if (_OPEN_ENDED if is_test else _EXCLUSIVE).search(word):
            remedy = f"It is a choice, and takes no range. Choose from: {', '.join(option.labels)}."
        elif slug(word) in option.values:
            return slug(word)
        else:
            remedy = suggest(word, option.values)
    else:
        if re.fullmatch(r"[+-]?[0-9]{1,9}", word) and option.accepts(int(word)):
            return int(word)
        remedy = f"Use a whole number from {option.least} to {option.most}."
    raise UserError(f"{option.id} cannot be {given!r}. {remedy}")
