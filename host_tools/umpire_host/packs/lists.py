"""Compiles a list of things that the device keeps track of."""

import re
from typing import Any

from umpire_host.packs import limits
from umpire_host.packs.analysis import names_in
from umpire_host.packs.catalogue import Catalogue
from umpire_host.packs.conditions import compile_condition
from umpire_host.packs.effects import Effects
from umpire_host.packs.models import ListSpec, ShowSpec
from umpire_host.packs.notation import name_from
from umpire_host.packs.problems import Place
from umpire_host.packs.shape import placed
from umpire_host.packs.text import detail_lines, label, shown
from umpire_host.packs.values import Record, Scope, is_switch, without_blanks

_FIELD = re.compile(r"\{(?![0-9.]+ ?in\})([^{}]*)\}")


def compile_list(identifier: str, spec: ListSpec, pack: Catalogue, place: Place) -> Record:
    """The record lacks `tables`."""
    fields = pack.fields[identifier]
    effects = Effects(pack, fields)
    _check_fields(fields, place / "fields")
    (place / "labels").within(spec.labels, limits.VALUES, "labels")
    name = label(spec.name or name_from(identifier), place / "name")
    labels = [label(text, here) for text, here in placed(spec.labels, place / "labels")]
    record = {
        "id": identifier,
        "name": name,
        "entry": label(spec.entry, place / "entry") if spec.entry else name,
        "labels": list(dict.fromkeys(labels)),  # The device cannot step past a repeated one.
        "fields": pack.field_records[identifier],
        "each-turn": spec.each_turn and effects.compile(spec.each_turn, place / "each-turn"),
        "show": [_show(show, fields, here) for show, here in placed(spec.show, place / "show")],
        "flags": [
            [compile_condition(flag.when, fields, here / "when"), label(flag.text, here / "text")]
            for flag, here in placed(spec.flags, place / "flags")
        ],
        "actions": [
            [
                label(action.name, here / "name"),
                compile_condition(action.when, fields, here / "when"),
                effects.compile(action, here),
            ]
            for action, here in placed(spec.actions, place / "actions")
        ],
        "triggers": [
            [
                compile_condition(trigger.when, fields, here / "when"),
                compile_condition(trigger.was, fields, here / "was"),
                shown(trigger.say, here / "say"),
                effects.offers(trigger.offer, here / "offer"),
            ]
            for trigger, here in placed(spec.triggers, place / "triggers")
        ],
    }
    _complete_show(record, fields)
    return without_blanks(record)


def _check_fields(fields: Scope, place: Place) -> None:
    numbers = [name for name, field in fields.items() if not field.values]
    for name, field in fields.items():
        for other in sorted(names_in(field.when) - fields.keys()):
            (place / name / "when").error(f"{other!r} is not a field. Name an earlier field.")
        if not field.up_to:
            continue
        here = place / name / "up-to"
        if field.values:
            here.error("only a number can have this. Give the field a `range`.")
        elif field.up_to not in numbers:
            here.unknown("number field", field.up_to, [one for one in numbers if one != name])
        elif fields[field.up_to].least < field.least:
            here.error(f"{field.up_to} can be less than {field.least}. Raise its `range`.")


def _show(spec: ShowSpec, fields: Scope, place: Place) -> list[Any]:
    pieces = _FIELD.split(shown(spec.text, place / "text"))
    for name in pieces[1::2]:
        if name not in fields:
            (place / "text").unknown("field", name, fields)
    return [
        compile_condition(spec.when, fields, place / "when"),
        pieces,
        spec.tally and label(spec.tally, place / "tally"),
        detail_lines(spec.details, place / "details"),
    ]


def _complete_show(record: Record, fields: Scope) -> None:
    """Unless the last way of showing an entry always holds, adds one made from the fields."""
    if record["show"] and record["show"][-1][0] is None:
        return
    pieces = [""]
    for name, field in fields.items():
        if not is_switch(field):
            pieces[-1] += " " if len(pieces) > 1 else ""
            pieces[-1] += "" if field.values else f"{field.label} "
            pieces += [name, ""]
        elif not record["show"] and name not in names_in(*(when for when, _ in record["flags"])):
            record["flags"].append([[[[name, [True]]]], field.label])
    record["show"].append([None, pieces, "", []])
