"""Draws the KiCad board, from the layout and the netlist that KiCad finds in the schematic."""

from collections.abc import Iterator
from itertools import combinations
from math import copysign, dist, sqrt

from umpire_cad import footprints, layout, library
from umpire_cad.circuit import PARTS
from umpire_cad.layout import BACK, FRONT, VIA, Legend, Track
from umpire_cad.netlist import Netlist
from umpire_cad.sexpr import Node, Point, child, identity, parse, properties, quoted

ORIGIN = (100, 60)  # Of the board on its drawing sheet.

_START = f"""(kicad_pcb (version 20241229) (generator "umpire")
    (general (thickness {layout.THICKNESS})) (paper "A4")
    (title_block (title "Umpire carrier") (rev "A"))
    (layers (0 "F.Cu" signal) (2 "B.Cu" signal) (13 "F.Paste" user) (15 "B.Paste" user)
        (5 "F.SilkS" user) (7 "B.SilkS" user) (1 "F.Mask" user) (3 "B.Mask" user)
        (17 "Dwgs.User" user) (19 "Cmts.User" user) (25 "Edge.Cuts" user) (27 "Margin" user)
        (31 "F.CrtYd" user) (29 "B.CrtYd" user) (35 "F.Fab" user) (33 "B.Fab" user))
    (setup (pad_to_mask_clearance 0) (tenting front back)) (net 0 ""))"""


def draw(netlist: Netlist) -> Node:
    codes = {net: code for code, net in enumerate(sorted(set(netlist.values())), 1)}
    board = parse(_START) + [parse(f"(net {code} {quoted(net)})") for net, code in codes.items()]
    pads: dict[str, list[Point]] = {}
    for reference in PARTS:
        footprint = _footprint(reference)
        board.append(footprint)
        for pad in footprints.pads(footprint):
            name = f"{reference}.{pad.number}"
            if name in netlist:
                pad.node.append(parse(f"(net {codes[netlist[name]]} {quoted(netlist[name])})"))
                pads.setdefault(name, []).append(pad.at)
    items = [*_outline(), *map(_legend, layout.LEGENDS)]
    for name, twins in pads.items():
        for start, end in combinations(twins, 2):
            items.append(_segment(start, end, FRONT, layout.POWER, codes[netlist[name]]))
    for track in layout.TRACKS:
        items += _route(track, pads, codes[netlist[str(track.stops[0])]])
    return board + [parse(item) for item in items]


def _footprint(reference: str) -> Node:
    part, where = PARTS[reference], layout.PLACES[reference]
    where = where._replace(middle=_on_sheet(where.middle))
    footprint = footprints.place(library.footprint(part.footprint), where)
    fields = properties(footprint)
    fields["Reference"][2], fields["Value"][2] = reference, part.value
    child(fields["Reference"], "layer")[1] = f"{where.side}.Fab"  # The legends name the parts.
    footprint.append(parse(f'(path "/{identity(reference)[1:-1]}")'))
    return footprint


def _route(track: Track, pads: dict[str, list[Point]], net: int) -> Iterator[str]:
    def choices(stop: Point | str) -> list[Point]:
        return pads[stop] if isinstance(stop, str) else [_on_sheet(stop)]

    side = track.side
    here = min(choices(track.stops[0]), key=lambda pad: dist(pad, choices(track.stops[1])[0]))
    for stop in track.stops[1:]:
        if stop == VIA:
            side = BACK if side == FRONT else FRONT
            yield f'(via (at {_xy(here)}) (size 1) (drill 0.5) (layers "F.Cu" "B.Cu") (net {net}))'
            continue
        end = min(choices(stop), key=lambda pad: dist(pad, here))
        across, down = end[0] - here[0], end[1] - here[1]
        slant = min(abs(across), abs(down))
        bend = end[0] - copysign(slant, across), end[1] - copysign(slant, down)
        for a, b in (here, bend), (bend, end):
            if dist(a, b) > 0.001:
                yield _segment(a, b, side, track.width, net)
        here = end


def _segment(start: Point, end: Point, side: str, width: float, net: int) -> str:
    return f"""(segment (start {_xy(start)}) (end {_xy(end)}) (width {width})
        (layer "{side}.Cu") (net {net}))"""


def _outline() -> Iterator[str]:
    (w, h), r = layout.SIZE, layout.CORNER_RADIUS
    m = r - r / sqrt(2)
    corners: list[list[Point]] = [
        [(0, r), (m, m), (r, 0)],
        [(w - r, 0), (w - m, m), (w, r)],
        [(w, h - r), (w - m, h - m), (w - r, h)],
        [(r, h), (m, h - m), (0, h - r)],
    ]
    texts = [[_xy(_on_sheet(point)) for point in corner] for corner in corners]
    style = '(stroke (width 0.1) (type solid)) (layer "Edge.Cuts")'
    for index, (start, mid, end) in enumerate(texts):
        yield f"(gr_line (start {texts[index - 1][2]}) (end {start}) {style})"
        yield f"(gr_arc (start {start}) (mid {mid}) (end {end}) {style})"


def _legend(legend: Legend) -> str:
    text, middle, size, side = legend
    return f"""(gr_text {quoted(text)} (at {_xy(_on_sheet(middle))} 0) (layer "{side}.SilkS")
        (effects (font (size {size} {size}) (thickness {size * 0.15:.3f}))
        {"(justify mirror)" if side == BACK else ""}))"""


def _on_sheet(point: Point) -> Point:
    return point[0] + ORIGIN[0], point[1] + ORIGIN[1]


def _xy(point: Point) -> str:
    return f"{point[0]:.4f} {point[1]:.4f}"
