"""Draws the circuit as a KiCad schematic. Positions are in steps of 2.54 mm, from the top left."""

from collections.abc import Iterator
from functools import cache
from math import cos, radians, sin
from typing import NamedTuple

from umpire_cad import library
from umpire_cad.circuit import BUTTONS, GND, HOLES, PARTS, V33
from umpire_cad.sexpr import Node, Point, child, children, identity, parse, quoted

_GRID = 2.54
_POWER = {GND: "power:GND", V33: "power:+3V3"}
_FLAG = "power:PWR_FLAG"


class Spot(NamedTuple):
    at: Point
    caption: Point  # Where the reference and value go, from `at`.
    angle: int = 0


_SPOTS = {
    "A1": Spot((57, 38), (6, -17)),
    "BT1": Spot((11, 22), (-3, 0)),
    "J1": Spot((29, 27), (4.5, 0)),
    "SW8": Spot((19, 16), (0, -3.5)),
    "D1": Spot((28.5, 15), (0, -2.5), 180),
    "DS1": Spot((98, 17), (0, -5)),
    "JP1": Spot((94, 31), (0.5, -2.5)),
    **{ref: Spot((16, 36 + 5 * row), (0, -2.6)) for row, ref in enumerate(BUTTONS.values())},
    **{ref: Spot((85 + 5 * column, 55), (0, -2.5)) for column, ref in enumerate(HOLES)},
}

# Pins joined by a drawn wire. The rest are joined by their labels.
_WIRED = {"CELLS": (("BT1", 1), ("SW8", 2)), "SWITCHED": (("SW8", 1), ("D1", 2))}

_HEADINGS = {"Power": (7, 9), "Buttons": (7, 31), "Panel": (82, 9), "Case screws": (82, 49)}
_NOTES = {
    "D1 keeps USB from charging the cells.\nOn USB the handheld runs with SW8 off.": (16, 21),
    "The Pico's own pull-ups hold the buttons high.": (7, 71),
    "The module has its own I2C pull-ups.": (82, 21.5),
    "Fit two wire links to suit the panel's pins:\n"
    "GND VCC SCL SDA: link 1-2 and 3-4\n"
    "VCC GND SCL SDA: link 1-3 and 2-4": (82, 35),
}

_symbol = cache(library.symbol)


def draw() -> Node:
    sheet = parse(f"""(kicad_sch (version 20250114) (generator "umpire") (uuid {identity("sheet")})
        (paper "A4") (title_block (title "Umpire carrier") (rev "A")
        (comment 1 "Checked by tools, not yet built. Drawn by make hardware.")))""")
    names = {part.symbol for part in PARTS.values()} | {*_POWER.values(), _FLAG}
    sheet.append(parse("(lib_symbols)") + [_symbol(name) for name in sorted(names)])
    for number, text in enumerate(_items()):
        item = parse(text)
        if not children(item, "uuid"):
            item.append(parse(f"(uuid {identity(number)})"))
        sheet.append(item)
    return sheet


def _items() -> Iterator[str]:
    for reference, part in PARTS.items():
        yield _instance(reference, part.value, part.symbol, part.footprint, _SPOTS[reference])
        # The Pico's ground pins lie on one point, which is drawn once.
        ends = {end: number for number, end in _pins(reference).items()}
        for (point, outward), number in ends.items():
            net = part.nets.get(number)
            if net is None:
                yield f"(no_connect (at {_mm(point)}))"
            elif (reference, number) not in _WIRED.get(net, ()):
                yield from _stub(f"{reference}{number}", net, point, outward)
    for net, pins in _WIRED.items():
        start, end = (_pins(reference)[number][0] for reference, number in pins)
        corner = (start[0], end[1])
        yield from (_wire(a, b) for a, b in ((start, corner), (corner, end)) if a != b)
        yield _label(net, corner, 0)
    for text, point in _HEADINGS.items():
        yield _text(text, point, 2.5)
    for text, point in _NOTES.items():
        yield _text(text, point, 1.5)


def _pins(reference: str) -> dict[int, tuple[Point, int]]:
    """Where each pin ends, and the angle in which it points away from its symbol."""
    spot = _SPOTS[reference]
    pins = {}
    for unit in children(_symbol(PARTS[reference].symbol), "symbol"):
        for pin in children(unit, "pin"):
            _, x, y, inward = child(pin, "at")
            point = _step(_step(spot.at, spot.angle, x / _GRID), spot.angle + 90, y / _GRID)
            pins[int(child(pin, "number")[1])] = point, (inward + spot.angle + 180) % 360
    return pins


def _stub(name: str, net: str, start: Point, outward: int) -> Iterator[str]:
    # A supply symbol that lies on its side goes out past its neighbours' labels.
    end = _step(start, outward, 6.5 if net in _POWER and outward % 180 == 0 else 2)
    yield _wire(start, end)
    if net in _POWER:
        turn = (outward - (270 if net == GND else 90)) % 360
        caption = _step((0, 0), outward, 1.6 if outward % 180 else 2.3)
        yield _instance(f"#PWR_{name}", net, _POWER[net], "", Spot(end, caption, turn))
        return
    yield _label(net, end, outward)
    if name == "D11":  # Tells the rules check that power arrives through the diode's cathode.
        flag = _step(end, 270, 2)
        yield _wire(end, flag)
        yield _instance("#FLG1", "PWR_FLAG", _FLAG, "", Spot(flag, (0, 1.7), 180))


def _instance(reference: str, value: str, symbol: str, footprint: str, spot: Spot) -> str:
    x, y = spot.at[0] + spot.caption[0], spot.at[1] + spot.caption[1]

    def field(name: str, text: str, point: Point, shown: bool) -> str:
        return f"""(property "{name}" {quoted(text)} (at {_mm(point)} {spot.angle % 180})
            (effects (font (size 1.27 1.27)) {"" if shown else "(hide yes)"}))"""

    is_part = bool(footprint)
    bought = "no" if reference in (*HOLES, "J1") else "yes"
    return f"""(symbol (lib_id "{symbol}") (at {_mm(spot.at)} {spot.angle}) (unit 1)
        (in_bom {bought}) (on_board yes) (uuid {identity(reference)})
        {field("Reference", reference, (x, y), is_part)}
        {field("Value", value, (x, y + 0.9 * is_part), True)}
        {field("Footprint", footprint, (x, y), False)}
        (instances (project "umpire"
            (path "/{identity("sheet")[1:-1]}" (reference "{reference}") (unit 1)))))"""


def _wire(start: Point, end: Point) -> str:
    return f"(wire (pts (xy {_mm(start)}) (xy {_mm(end)})))"


def _label(net: str, point: Point, angle: int) -> str:
    side = "left" if angle < 180 else "right"
    return f"""(label "{net}" (at {_mm(point)} {angle})
        (effects (font (size 1.27 1.27)) (justify {side} bottom)))"""


def _text(text: str, point: Point, size: float) -> str:
    return f"""(text {quoted(text)} (at {_mm(point)} 0)
        (effects (font (size {size} {size})) (justify left top)))"""


def _step(point: Point, angle: float, length: float) -> Point:
    x = point[0] + length * cos(radians(angle))
    y = point[1] - length * sin(radians(angle))
    return round(x, 3), round(y, 3)


def _mm(point: Point) -> str:
    return f"{point[0] * _GRID:.3f} {point[1] * _GRID:.3f}"
