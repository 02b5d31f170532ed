"""Reads and writes KiCad's s-expressions, as nested lists."""

import json
import uuid
from pathlib import Path
from typing import Any

import sexpdata
from sexpdata import Symbol

Node = list[Any]
Point = tuple[float, float]


def parse(text: str) -> Node:
    return sexpdata.loads(text, nil=None, true=None)


def read(path: Path) -> Node:
    return parse(path.read_text(encoding="utf-8"))


def write(path: Path, tree: Node) -> None:
    path.write_text(_format(tree, 0) + "\n", encoding="utf-8")


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def identity(name: object) -> str:
    """A UUID that depends only on the name, so that redrawing changes only what has changed."""
    return quoted(str(uuid.uuid5(uuid.NAMESPACE_OID, f"umpire/{name}")))


def kind(item: Any) -> str:
    """The first word of a node, or nothing for an atom."""
    return str(item[0]) if isinstance(item, list) else ""


def children(node: Node, name: str) -> list[Node]:
    return [item for item in node if kind(item) == name]


def child(node: Node, name: str) -> Node:
    return children(node, name)[0]


def properties(node: Node) -> dict[str, Node]:
    return {item[1]: item for item in children(node, "property")}


def _format(item: Any, depth: int) -> str:
    if isinstance(item, float):
        return f"{round(item, 6) + 0:f}".rstrip("0").rstrip(".")
    if isinstance(item, Symbol | int):
        return str(item)
    if isinstance(item, str):
        return quoted(item)
    parts = [_format(part, depth + 1) for part in item]
    if kind(item) not in ("kicad_pcb", "kicad_sch", "lib_symbols", "footprint", "symbol"):
        return f"({' '.join(parts)})"
    indent = "\n" + "\t" * (depth + 1)
    spaced = [(indent if part.startswith("(") else " ") + part for part in parts[1:]]
    return f"({parts[0]}{''.join(spaced)})"
