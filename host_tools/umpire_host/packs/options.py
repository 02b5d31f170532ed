"""Compiles a table's options, a list's fields and a pack's game values, which share one form."""

from umpire.rules.options import Option
from umpire_host.packs import limits
from umpire_host.packs.conditions import compile_condition
from umpire_host.packs.models import Options, OptionSpec, ValueSpec
from umpire_host.packs.notation import name_from, slug, unique
from umpire_host.packs.problems import Place, closest
from umpire_host.packs.text import ROW, check_id, label, shown, width
from umpire_host.packs.values import Record, Scope, switch_record, value_of

RESERVED = ("modifier", "count", "label", "turn", "phase")


def check_name(identifier: str, taken: Scope, place: Place) -> None:
    """Checks the id of something that a condition can name."""
    check_id(identifier, place)
    if identifier in RESERVED:
        place.error(f"{identifier!r} is reserved by the device. Choose another id.")
    elif identifier in taken:
        place.error(f"{identifier!r} is already a game value or a card. Choose another id.")


def compile_options(specs: Options, shared: Options, outer: Scope, place: Place) -> list[Record]:
    """Each is merged over its namesake in `shared`, and may depend on `outer` and earlier ones."""
    if not place.within(specs, limits.OPTIONS, "entries"):
        raise place.problems.refusal()
    scope = dict(outer)
    records = []
    for identifier, given in specs.items():
        here = place / identifier
        check_name(identifier, outer, here)
        spec = _in_full(given)
        if identifier in shared:
            changes = {key: getattr(spec, key) for key in spec.model_fields_set}
            spec = _in_full(shared[identifier]).model_copy(update=changes)
        elif not spec.model_fields_set and (meant := closest(identifier, shared, 0.8)):
            here.warn(f"is not in [options], so it is a plain switch. Did you mean {meant!r}?")
        record = _option(identifier, spec, here)
        if when := compile_condition(spec.when, scope, here / "when"):
            record["when"] = when
        scope[identifier] = Option(record)
        records.append(record)
    return records


def compile_game_values(specs: Options, place: Place) -> list[Record]:
    records = compile_options(specs, {}, {}, place)
    for key in ("when", "kept", "up-to"):
        refuse_key(key, records, "a game value", place)
    for name in (record["id"] for record in records if "worth" in record):
        (place / name).warn(
            "a game value's modifier is never added. "
            f"Give each table modifiers = {{ add = …, when = {{ {name} = … }} }} instead."
        )
    return records


def refuse_key(key: str, records: list[Record], owner: str, place: Place) -> None:
    for record in records:
        if key in record:
            (place / record["id"] / key).error(f"means nothing on {owner}. Remove it.")


def _in_full(spec: int | OptionSpec) -> OptionSpec:
    return OptionSpec(modifier=spec) if isinstance(spec, int) else spec


def _option(identifier: str, spec: OptionSpec, place: Place) -> Record:
    text = label(spec.label or name_from(identifier), place / "label", limits.TEXT)
    record: Record = {"id": identifier, "label": text}
    kinds = [key for key in ("modifier", "values", "range") if getattr(spec, key) is not None]
    if len(kinds) > 1:
        place.error(f"has both `{kinds[0]}` and `{kinds[1]}`. Keep one.")
    if spec.values:
        record |= _choice(spec, place / "values")
    elif spec.range:
        least, most = sorted(spec.range)
        if spec.range[0] > spec.range[1]:
            (place / "range").error(f"runs backwards. Write [{least}, {most}].")
        record |= {"least": least, "most": most, "default": 0 if least <= 0 <= most else least}
    else:
        if spec.values is not None:
            (place / "values").error("is empty. List the values, or remove it to make a switch.")
        record = switch_record(identifier, text)
        if spec.modifier:
            record["worth"] = [0, spec.modifier]
    option = Option(record)
    if spec.default is not None:
        with (place / "default").reporting():
            record["default"] = value_of(option, spec.default)
    if spec.kept:
        record["kept"] = True
    if spec.up_to:
        record["up-to"] = spec.up_to
    widest = max(map(option.name_of, option.values or [option.least, option.most]), key=width)
    if width(f"{text} {widest}") > ROW:
        place.warn(f"{text!r} and {widest!r} do not fit on one row of {ROW}. Shorten one.")
    return record


def _choice(spec: OptionSpec, place: Place) -> Record:
    values: dict[str, ValueSpec] = {}
    if isinstance(spec.values, dict):
        for identifier, value in spec.values.items():
            check_id(identifier, place / identifier)
            if not isinstance(value, ValueSpec):
                value = (
                    ValueSpec(label=value) if isinstance(value, str) else ValueSpec(modifier=value)
                )
            values[identifier] = value
    elif spec.values and place.within(spec.values, limits.VALUES, "values"):
        words = [str(value).lower() for value in spec.values]
        for at, word in enumerate(words):
            if word in words[:at]:
                (place / at).error(f"{word!r} is listed twice. Remove one.")
            # In ["A+", "A"], the id "a" must go to the second.
            taken = {*values, *words} - {word}
            values[unique(slug(word) or "value", taken)] = ValueSpec(label=str(spec.values[at]))
    place.within(values, limits.VALUES, "values")
    record = {
        "values": list(values),
        "labels": [shown(value.label or name, place / name) for name, value in values.items()],
        "default": next(iter(values), 0),
    }
    worth = [value.modifier for value in values.values()]
    return {**record, "worth": worth} if any(worth) else record
