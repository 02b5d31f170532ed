"""Reads part of a document as a model, and says in a referee's words where it does not fit."""

from copy import deepcopy
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from umpire_host.packs.models import Spec
from umpire_host.packs.problems import Keys, Place, closest

S = TypeVar("S", bound=Spec)
T = TypeVar("T")

_KINDS = {
    "string_type": "text in quotes",
    "int_type": "a whole number",
    "bool_type": "true or false",
    "list_type": "a list in [ ]",
    "dict_type": "keys and values in { }",
    "model_type": "keys and values in { }",
}
_BOUNDS = {
    "greater_than_equal": "is too low. Use {ge} or more.",
    "less_than_equal": "is too high. Use {le} or less.",
    "too_short": "has too few items. Give at least {min_length}.",
    "too_long": "has too many items. Give at most {max_length}.",
    "literal_error": "cannot be that. Use {expected}.",
}


def read_as(model: type[S], data: Any, place: Place) -> S | None:
    """None if it does not fit. A misspelt key is reported and read as meant, to check the rest."""
    try:
        return model.model_validate(data)
    except ValidationError:
        pass
    try:
        return _read_mending(model, deepcopy(data), place)
    except RecursionError:
        place.error("has keys nested too deeply. Flatten them.")
        return None


def placed(items: list[T], place: Place) -> list[tuple[T, Place]]:
    return [(item, place / at) for at, item in enumerate(items)]


def each(value: T | list[T], place: Place) -> list[tuple[T, Place]]:
    """The items of a key that takes one item or a list of them."""
    return placed(value, place) if isinstance(value, list) else [(value, place)]


def _read_mending(model: type[S], data: Any, place: Place) -> S | None:
    while True:
        models: dict[int, type[Spec]] = {}
        try:
            return model.model_validate(data, context=models)
        except ValidationError as failure:
            errors = failure.errors()
        unknown = [error for error in errors if error["type"] == "extra_forbidden"]
        if not unknown:
            _report(errors, data, place)
            return None
        for error in unknown:
            keys, table = _locate(error["loc"][:-1], data)
            _mend_key(table, str(error["loc"][-1]), models[id(table)], _at(place, keys))


def _mend_key(table: dict[str, Any], key: str, model: type[Spec], place: Place) -> None:
    known = [str(field.alias) for field in model.model_fields.values()]
    place.unknown("key", key, known)
    value = table.pop(key)
    if meant := closest(key, known):
        table.setdefault(meant, value)


def _report(errors: list[ErrorDetails], data: Any, place: Place) -> None:
    """A value that may take several forms fails once for each. Only the nearest miss is told."""
    wanted: dict[Keys, dict[str, None]] = {}
    explained: set[Keys] = set()
    for error in errors:
        kind, path = error["type"], error["loc"]
        keys, _ = _locate(path[:-1] if kind == "missing" else path, data)
        explained.update(keys[:length] for length in range(len(keys)))
        if kind in _KINDS:
            wanted.setdefault(keys, {})[_KINDS[kind]] = None
            continue
        explained.add(keys)
        if kind == "missing":
            _at(place, keys).error(f"has no `{path[-1]}`. Add one.")
        elif kind in _BOUNDS:
            _at(place, keys).error(_BOUNDS[kind].format(**error["ctx"]))
        else:
            _at(place, keys).error(f"{error['msg']}.")
    for keys, kinds in wanted.items():
        if keys not in explained:
            _at(place, keys).error(f"is the wrong kind of value. Write {', or '.join(kinds)}.")


def _locate(path: Keys, data: Any) -> tuple[Keys, Any]:
    """The keys of an error's path without the names of union members, and the value there."""
    keys = []
    for key in path:
        if key in data if isinstance(data, dict) else isinstance(data, list) and type(key) is int:
            keys.append(key)
            data = data[key]
    return tuple(keys), data


def _at(place: Place, keys: Keys) -> Place:
    return Place(place.problems, place.keys + keys)
