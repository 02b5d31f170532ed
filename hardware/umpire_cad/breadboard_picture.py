"""Draws the breadboard build as SVG. One unit is the 2.54 mm between two holes."""

from collections.abc import Iterator
from itertools import cycle

from umpire.board.pins import PINS
from umpire_cad import header
from umpire_cad.breadboard import BUTTONS, COLUMNS, PANEL, PANEL_ROW, Hole, Wire, pico_hole, wires

_SCALE = 20
_ROWS = dict(zip("+-jihgfedcba", (1, 2, 5, 6, 7, 8, 9, 12, 13, 14, 15, 16), strict=True))
_SUPPLY_COLOURS = {"GND": "#222", "3V3": "#d22"}
_COLOURS = ("#16c", "#db0", "#e70", "#1a5", "#93c", "#0ab", "#852", "#e5a", "#791")
_FIRST_LANE, _LANE_PITCH = 19, 0.9


def draw() -> str:
    width, height = (COLUMNS + 5) * _SCALE, 28 * _SCALE
    shapes = [_box(-2, -1, COLUMNS + 5, 28, "#fff"), *_board(), *_pico(), *_parts(), *_wires()]
    start = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-2 * _SCALE} {-_SCALE} {width} '
        f'{height}" font-family="DejaVu Sans, Verdana, sans-serif" text-anchor="middle">'
    )
    return "\n".join([start, *shapes, "</svg>\n"])


def _board() -> Iterator[str]:
    yield _box(-1, 0, COLUMNS + 3, 18.2, "#eeeae0")
    yield _box(-1, 10.1, COLUMNS + 3, 0.8, "#d8d2c4")
    yield _line([(2, 0.4), (62, 0.4)], "#d22", 0.08)
    yield _line([(2, 2.6), (62, 2.6)], "#16c", 0.08)
    for row, y in _ROWS.items():
        # Rails have their holes in fives.
        runs = [(x, x + 4) for x in range(3, 60, 6)] if row in "+-" else [(1, COLUMNS)]
        for first, last in runs:
            dashes = f'stroke-dasharray="{_u(0.3)} {_u(0.7)}"'
            yield _line([(first - 0.15, y), (last + 0.15, y)], "#aaa", 0.3, dashes)
        yield _text(-0.5, y, row, 0.7)
    for column in 1, *range(5, COLUMNS, 5):
        yield _text(column, 3.3, str(column), 0.55, "#777")


def _pico() -> Iterator[str]:
    yield _box(0.5, 6.4, 20, 8.2, "#18734a")
    yield _box(0.1, 9, 2.2, 3, "#bbb")
    yield _text(1.1, 10.5, "USB", 0.65)
    yield _text(11, 10.5, "Raspberry Pi Pico", 0.8, "#fff")
    names = {header.GPIO[gpio]: f"GP{gpio}" for gpio in PINS.values()}
    names |= {header.GROUND[-1]: "GND", header.OUT_3V3: "3V3"}
    for pin in range(1, 41):
        x, y = _point(pico_hole(pin))
        yield _dot(x, y, 0.3, "#e6c252")
        if pin in names:
            yield _text(x, y + (1.4 if pin > 20 else -1.4), names[pin], 0.62, "#fff", -90)


def _parts() -> Iterator[str]:
    for key, column in BUTTONS.items():
        for x in column, column + 2:
            yield _line([(x, _ROWS["f"]), (x, _ROWS["e"])], "#888", 0.35, 'stroke-linecap="round"')
        yield _box(column - 0.2, 9.3, 2.4, 2.4, "#444")
        yield _dot(column + 1, 10.5, 0.7, "#111")
        yield _box(column - 0.7, 5.7, 3.4, 2.6, "#fff")
        yield _text(column + 1, 6.5, key.upper(), 0.8)
        yield _text(column + 1, 7.6, f"{column}, {column + 2}", 0.65)
    middle, y = sum(PANEL.values()) / len(PANEL), _ROWS[PANEL_ROW]
    yield _box(middle - 5.4, y - 0.6, 10.8, 11, "#1d4f9c")
    yield _box(middle - 5.2, y + 2.4, 10.4, 6, "#111")
    yield _text(middle, y + 4.6, "Your panel may have VCC", 0.7, "#fff")
    yield _text(middle, y + 5.8, "first. Follow its labels.", 0.7, "#fff")
    for name, x in PANEL.items():
        yield _dot(x, y, 0.3, "#e6c252")
        yield _text(x, y + 1.3, name, 0.62, "#fff", -90)


def _wires() -> Iterator[str]:
    colours = cycle(_COLOURS)
    # The wires that start furthest right take the lanes nearest the board.
    lower = sorted((wire for wire in wires() if wire.start.row == "a"), key=lambda w: -w.start[1])
    for wire in wires():
        colour = _SUPPLY_COLOURS.get(wire.net) or next(colours)
        lane = _FIRST_LANE + _LANE_PITCH * lower.index(wire) if wire in lower else 4.1
        points = _path(wire, lane)
        yield _line(points, "#fff", 0.44, 'stroke-linejoin="round"')
        yield _line(points, colour, 0.28, 'stroke-linejoin="round"')
        for x, y in points[0], points[-1]:
            yield _dot(x, y, 0.32, colour)


def _path(wire: Wire, lane: float) -> list[tuple[float, float]]:
    start, end = _point(wire.start), _point(wire.end)
    if wire.net in _SUPPLY_COLOURS:
        return [start, end]
    turns = [(start[0], lane), (end[0], lane)]
    if wire.net in PANEL:  # Round the panel, and in from above.
        outward = max(PANEL.values()) - end[0]
        x, y = 52.5 - outward, 10.9 - outward * 0.8
        turns = [(start[0], lane), (x, lane), (x, y), (end[0], y)]
    return [start, *turns, end]


def _point(hole: Hole) -> tuple[float, float]:
    return hole.column, _ROWS[hole.row]


def _box(x: float, y: float, width: float, height: float, fill: str) -> str:
    size = f'width="{_u(width)}" height="{_u(height)}"'
    return f'<rect x="{_u(x)}" y="{_u(y)}" {size} rx="4" fill="{fill}"/>'


def _dot(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{_u(x)}" cy="{_u(y)}" r="{_u(radius)}" fill="{fill}"/>'


def _line(points: list[tuple[float, float]], colour: str, width: float, extra: str = "") -> str:
    stops = " ".join(f"{_u(x)},{_u(y)}" for x, y in points)
    style = f'fill="none" stroke="{colour}" stroke-width="{_u(width)}" {extra}'
    return f'<polyline points="{stops}" {style}/>'


def _text(x: float, y: float, words: str, size: float, fill: str = "#222", turn: int = 0) -> str:
    place = f'transform="translate({_u(x)} {_u(y)}) rotate({turn})" y="{_u(size * 0.35)}"'
    return f'<text {place} font-size="{_u(size)}" fill="{fill}">{words}</text>'


def _u(units: float) -> str:
    return f"{units * _SCALE:g}"
