"""The breadboard build: which hole each pin and wire goes in.

Rows a to e are below the channel and f to j above it. Rows + and - are the rails along the top.
"""

from typing import NamedTuple

from umpire.board.pins import PINS
from umpire_cad import header

COLUMNS = 63

# A switch straddles the channel, with legs in this column and in the next but one.
BUTTONS = {"left": 23, "up": 27, "down": 31, "right": 35, "back": 39, "ok": 43, "roll": 47}
PANEL = {"GND": 57, "VCC": 58, "SCL": 59, "SDA": 60}
PANEL_ROW = "c"


class Hole(NamedTuple):
    row: str
    column: int

    def __str__(self) -> str:
        return f"{self.row} rail" if self.row in "+-" else f"{self.row}{self.column}"


class Wire(NamedTuple):
    net: str
    start: Hole
    end: Hole


def pico_hole(pin: int) -> Hole:
    """The Pico's USB socket is at column 1."""
    return Hole("c", pin) if pin <= 20 else Hole("h", 41 - pin)


def wires() -> list[Wire]:
    found = [
        _to_rail("GND", _beside(header.GROUND[-1])),
        _to_rail("3V3", _beside(header.OUT_3V3)),
        _to_rail("GND", Hole("e", PANEL["GND"])),
        _to_rail("3V3", Hole("e", PANEL["VCC"])),
    ]
    for name, gpio in PINS.items():
        start = _beside(header.GPIO[gpio])
        if name in BUTTONS:
            found.append(Wire(name.upper(), start, Hole(start.row, BUTTONS[name])))
        else:
            found.append(Wire(name.upper(), start, Hole("e", PANEL[name.upper()])))
    return found + [_to_rail("GND", Hole("j", column + 2)) for column in BUTTONS.values()]


def _beside(pin: int) -> Hole:
    row, column = pico_hole(pin)
    return Hole("a" if row == "c" else "j", column)


def _to_rail(net: str, hole: Hole) -> Wire:
    return Wire(net, hole, Hole("-" if net == "GND" else "+", hole.column))
