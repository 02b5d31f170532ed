"""Where the carrier's parts, tracks and legends go.

Millimetres from the top left corner, seen from the front, whichever side a thing is on.
"""

from typing import NamedTuple

from umpire_cad.sexpr import Point

SIZE = (100, 62)  # Board makers' cheapest size ends at 100 mm.
CORNER_RADIUS = 3
THICKNESS = 1.6

FRONT, BACK = "F", "B"
SIGNAL, POWER = 0.3, 0.8  # Widths. A signal fits between two of the Pico's pins.


class Place(NamedTuple):
    middle: Point
    angle: int = 0
    side: str = FRONT


# No part covers another's solder joints, but for the Pico, which comes out of its sockets.
PLACES = {
    "A1": Place((84.5, 26.67), 180, BACK),
    "BT1": Place((50, 34.75), 90, BACK),
    "J1": Place((23, 56), 180, BACK),
    "DS1": Place((50, 5.5)),
    "JP1": Place((26.27, 14.27)),
    "SW8": Place((20, 2.3), 180),
    "D1": Place((14, 9.2), 180),
    "SW1": Place((16, 25), 180),
    "SW2": Place((16, 44)),
    "SW3": Place((6.5, 34.5), 270),
    "SW4": Place((25.5, 34.5), 270),
    "SW5": Place((84.5, 19), 180),
    "SW6": Place((84.5, 8.5), 180),
    "SW7": Place((84.5, 34.5), 90),
    "H1": Place((4.5, 4.5)),
    "H2": Place((68.5, 4)),
    "H3": Place((4.5, 57.5)),
    "H4": Place((95.5, 57.5)),
}

VIA = "via"


class Track(NamedTuple):
    """Starts on a pad and takes its net.

    A stop is a point, VIA to change sides, or a pad such as "A1.6". Of a button's two pads with one
    number, which are joined for it, that is the nearer. Each leg runs straight and then at 45°.
    """

    side: str
    width: float
    stops: list[Point | str]


TRACKS = [
    # The panel
    Track(BACK, SIGNAL, ["DS1.4", (57, 13.97), "A1.6"]),
    Track(BACK, SIGNAL, ["DS1.3", (56, 19.05), "A1.7"]),
    Track(BACK, POWER, ["DS1.1", (41.19, 13), "JP1.2"]),
    Track(BACK, POWER, ["DS1.2", (39.73, 18), (25, 17), "JP1.3"]),
    Track(FRONT, POWER, ["JP1.4", "A1.36"]),
    # The direction pad
    Track(BACK, SIGNAL, ["SW1.1", (33.4, 30.2), (72, 31.75), "A1.14"]),
    Track(BACK, SIGNAL, ["SW2.1", (21.25, 29), (33, 31.4), (72, 34.29), "A1.15"]),
    Track(BACK, SIGNAL, ["SW3.1", (11, 44), (30.5, 39.5), (72, 36.83), "A1.16"]),
    Track(FRONT, SIGNAL, ["SW4.1", (32, 42), VIA, (72, 39.37), (79, 38.2), "A1.17"]),
    # OK, BACK and ROLL
    Track(FRONT, SIGNAL, ["SW5.1", (89, 21.59), (95.5, 22.59), "A1.19"]),
    Track(FRONT, SIGNAL, ["SW6.1", (89.5, 11.43), (96.5, 13), "A1.20"]),
    Track(BACK, SIGNAL, ["SW7.1", (78, 41.91), (73.5, 43), "A1.21"]),
    # Cells, switch, diode, VSYS
    Track(BACK, POWER, ["BT1.1", (54.53, 51), (1.9, 45), (4.9, 15), (14, 12), (16, 6), (20, 5)]),
    Track(BACK, POWER, ["J1.1", (25.3, 51)]),
    Track(BACK, POWER, ["SW8.2", (20, 5)]),
    Track(FRONT, POWER, ["SW8.1", (21, 6), (8.92, 8), "D1.2"]),
    Track(FRONT, POWER, ["D1.1", "A1.39"]),
    # Ground
    Track(FRONT, POWER, ["JP1.1", (27.2, 10.8), "A1.38", (76.98, 6.25), "SW6.2", "A1.3"]),
    Track(BACK, POWER, ["A1.3", (96, 10.23), (96, 17.71), "A1.8"]),
    Track(BACK, POWER, ["A1.13", (96, 30.41), (96, 17.71)]),
    Track(BACK, POWER, ["A1.18", (96, 43.11), (96, 30.41)]),
    Track(FRONT, POWER, ["A1.38", (78.2, 10.21), (78.2, 16.75), "A1.28"]),
    Track(FRONT, POWER, ["SW5.2", (78.2, 16.75)]),
    Track(FRONT, POWER, ["SW7.2", "A1.13"]),
    Track(FRONT, POWER, ["A1.28", (73, 35.63), "A1.23", (49.3, 45.72), (23.25, 45.72), "SW2.2"]),
    Track(FRONT, POWER, ["BT1.2", (49.3, 45.72)]),
    Track(FRONT, POWER, ["J1.2", (20.7, 47.7), "SW2.2"]),
    Track(FRONT, POWER, ["SW4.2", (23.25, 45.72)]),
    Track(FRONT, POWER, ["SW2.2", (12.75, 46.25), "SW3.2", (4.25, 31.25), "SW1.2"]),
]


class Legend(NamedTuple):
    text: str
    middle: Point
    size: float = 1.2
    side: str = FRONT


LEGENDS = [
    Legend("UMPIRE", (50, 43), 3),
    Legend("carrier rev A", (50, 48)),
    Legend("UP", (16, 30.2)),
    Legend("DOWN", (16, 49)),
    Legend("LEFT", (6.5, 28.5)),
    Legend("RIGHT", (25.5, 28.5)),
    Legend("BACK", (84.5, 3.7)),
    Legend("OK", (84.5, 14)),
    Legend("ROLL", (84.5, 45)),
    Legend("ON >", (29, 2.5)),
    Legend("D1 1N5817", (14, 12.3), 1),
    Legend("JP1", (26.3, 10.4), 1),
    Legend("GND VCC: link =", (28.4, 18.6), 1),
    Legend("VCC GND: link ||", (28.4, 20.6), 1),
    Legend("+", (65.5, 58.5), 2),
    Legend("-", (45.8, 58.5), 2),
    Legend("+", (62, 54.5), 2, BACK),
    Legend("+", (28.2, 56), 2, BACK),
    Legend("-", (17.8, 56), 2, BACK),
    Legend("J1 holder wires", (23, 59.3), 1, BACK),
    Legend("3 x AAA", (50, 28), 2.5, BACK),
    Legend("PICO\nUSB ^", (84.5, 47), 1.5, BACK),
]
