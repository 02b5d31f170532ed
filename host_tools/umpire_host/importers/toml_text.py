"""An imported document as TOML to build on, with one line to a row."""

from functools import cache
from typing import Any

import tomlkit


def toml_text(document: dict[str, Any]) -> str:
    sections = []
    for identifier, table in document["tables"].items():
        path = f"tables.{_key(identifier)}"
        own = {key: value for key, value in table.items() if not isinstance(value, dict)}
        sections.append(_section(path, own))
        if "options" in table:
            sections.append(_section(f"{path}.options", table["options"]))
        if "column" in table:
            sections += [
                _section(f"{path}.rows.{_key(key)}", rows) for key, rows in table["rows"].items()
            ]
        else:
            sections.append(_section(f"{path}.rows", table["rows"]))
    return "\n".join(sections)


def _section(path: str, values: dict[str, Any]) -> str:
    return f"[{path}]\n" + "".join(f"{_pair(*pair)}\n" for pair in values.items())


def _pair(key: str, value: Any) -> str:
    return f"{_key(key)} = {_value(value)}"


@cache  # Most keys are the same few ranges.
def _key(key: str) -> str:
    return tomlkit.key(key).as_string() if key[0].isalpha() else _value(key)


def _value(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(_pair(*pair) for pair in value.items())} }}"
    if isinstance(value, list):
        return _value(value[0]) if len(value) == 1 else f"[{', '.join(map(_value, value))}]"
    return tomlkit.string(value).as_string() if isinstance(value, str) else str(value)
