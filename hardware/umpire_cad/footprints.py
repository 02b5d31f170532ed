"""Puts a library's footprint on a board, and finds the pads of one that is there."""

from math import cos, radians, sin
from statistics import fmean
from typing import Any, NamedTuple

from umpire_cad.layout import BACK, Place
from umpire_cad.sexpr import Node, Point, child, children, kind, parse

_POINTS = ("at", "start", "mid", "end", "center", "xy")
# KiCad gives new ids to what has none, and groups are lists of ids.
_LEFT_OUT = ("uuid", "group", "version", "generator", "generator_version")


class Pad(NamedTuple):
    number: str
    at: Point
    plated: bool
    node: Node


def place(footprint: Node, where: Place) -> Node:
    """A copy, with its middle at the place given."""
    node = _without_ids(footprint)
    if where.side == BACK:
        _flip(node)
    origin = parse(f"(at 0 0 {where.angle})")
    node.insert(2, origin)
    x, y = middle(node)
    origin[1:3] = where.middle[0] - x, where.middle[1] - y
    # A board stores the angles of pads and texts, and the corners of zones, in its own frame.
    for item in (*children(node, "pad"), *children(node, "property"), *children(node, "fp_text")):
        for at in children(item, "at"):
            at[3:] = [(sum(at[3:]) + where.angle) % 360]
    for zone in children(node, "zone"):
        for corner in child(child(zone, "polygon"), "pts")[1:]:
            corner[1:] = to_board(node, corner[1:])
    return node


def pads(footprint: Node) -> list[Pad]:
    return [
        Pad(pad[1], to_board(footprint, child(pad, "at")[1:3]), str(pad[2]) == "thru_hole", pad)
        for pad in children(footprint, "pad")
    ]


def middle(footprint: Node) -> Point:
    """The centre of its screw holes, or of its pads if it has none."""
    found = pads(footprint)
    points = [pad.at for pad in found if not pad.plated] or [pad.at for pad in found]
    return round(fmean(x for x, _ in points), 4), round(fmean(y for _, y in points), 4)


def to_board(footprint: Node, point: Any) -> Point:
    _, left, top, *angle = child(footprint, "at")
    c, s = cos(radians(sum(angle))), sin(radians(sum(angle)))
    x, y = point
    return round(left + x * c + y * s, 6), round(top - x * s + y * c, 6)


def _without_ids(node: Node) -> Node:
    kept = [item for item in node if kind(item) not in _LEFT_OUT]
    return [_without_ids(item) if kind(item) else item for item in kept]


def _flip(node: Node) -> None:
    """As KiCad does it: top for bottom, with front and back layers exchanged."""
    name = kind(node)
    if name in _POINTS:
        node[2] = -node[2]
        node[3:] = [-angle % 360 for angle in node[3:]]
    elif name in ("layer", "layers"):
        swap = {"F.": "B.", "B.": "F."}
        node[1:] = [swap.get(layer[:2], layer[:2]) + layer[2:] for layer in node[1:]]
    elif name in ("property", "fp_text") and child(node, "layer")[1].startswith("F."):
        effects = child(node, "effects")
        if not children(effects, "justify"):
            effects.append(parse("(justify)"))
        child(effects, "justify").extend(parse("(mirror)"))
    for item in node:
        if kind(item):
            _flip(item)
