"""Writes case/positions.scad, by which the case takes its positions from the KiCad board."""

from umpire_cad import footprints
from umpire_cad.circuit import BUTTONS, HOLES
from umpire_cad.sexpr import Node, Point, child, children, properties

_NAMES = {
    "pico": "A1",
    "holder": "BT1",
    "panel_header": "DS1",
    "links": "JP1",
    "power": "SW8",
    "diode": "D1",
    **BUTTONS,
}


def to_scad(board: Node) -> str:
    arcs = [arc for arc in children(board, "gr_arc") if child(arc, "layer")[1] == "Edge.Cuts"]
    ends = [child(arc, end)[1:] for arc in arcs for end in ("start", "end")]
    xs, ys = zip(*ends, strict=True)
    parts = {properties(part)["Reference"][2]: part for part in children(board, "footprint")}

    def vector(point: Point) -> str:
        return f"[{point[0] - min(xs):g}, {max(ys) - point[1]:g}]"

    def at(reference: str) -> str:
        return vector(footprints.middle(parts[reference]))

    leads = [vector(pad.at) for p in parts.values() for pad in footprints.pads(p) if pad.plated]
    rows = [", ".join(leads[start : start + 5]) for start in range(0, len(leads), 5)]
    values = {
        "board_size": vector((max(xs), min(ys))),
        "board_radius": f"{abs(ends[0][0] - ends[1][0]):g}",
        "board_thickness": child(child(board, "general"), "thickness")[1],
        **{f"{name}_at": at(reference) for name, reference in _NAMES.items()},
        "holes_at": f"[{', '.join(map(at, HOLES))}]",
        "leads_at": "[\n    " + ",\n    ".join(rows) + "\n]",
    }
    heading = "// Written from board/umpire.kicad_pcb by `make hardware ARGS=--redraw`.\n\n"
    return heading + "".join(f"{name} = {value};\n" for name, value in values.items())
