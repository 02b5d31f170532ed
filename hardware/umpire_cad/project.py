"""Draws the KiCad project, and checks one against the circuit, the layout and KiCad's rules."""

from pathlib import Path

from umpire_cad import HARDWARE, board, footprints, kicad, netlist, schematic, sexpr
from umpire_cad.sexpr import Node, children, properties

FOLDER = HARDWARE / "board"


def draw(folder: Path) -> None:
    sexpr.write(folder / kicad.SCHEMATIC, schematic.draw())
    sexpr.write(folder / kicad.BOARD, board.draw(kicad.schematic_netlist(folder)))


def problems(folder: Path) -> list[str]:
    in_schematic = kicad.schematic_netlist(folder)
    pcb = sexpr.read(folder / kicad.BOARD)
    found = [f"Schematic: {text}" for text in netlist.differences(in_schematic)]
    found += [f"Board: {text}" for text in netlist.differences(netlist.of_board(pcb))]
    if _essence(pcb) != _essence(board.draw(in_schematic)):
        found.append("The board is not what layout.py draws. Run `make hardware ARGS=--redraw`.")
    return found + kicad.problems(folder)


def _essence(pcb: Node) -> object:
    """What the layout decides, leaving out the details that change with KiCad's libraries."""
    parts = {
        properties(part)["Reference"][2]: (part[1], footprints.middle(part))
        for part in children(pcb, "footprint")
    }
    return parts, [children(pcb, kind) for kind in ("segment", "via", "gr_arc", "gr_text")]
