"""Which net each pad is on, such as {"A1.6": "/SDA"}, by the schematic and by the board."""

from umpire_cad import footprints
from umpire_cad.circuit import PARTS
from umpire_cad.sexpr import Node, child, children, properties

Netlist = dict[str, str]


def of_export(export: Node) -> Netlist:
    return {
        f"{child(node, 'ref')[1]}.{child(node, 'pin')[1]}": child(net, "name")[1]
        for net in children(child(export, "nets"), "net")
        for node in children(net, "node")
    }


def of_board(board: Node) -> Netlist:
    return {
        f"{properties(footprint)['Reference'][2]}.{pad.number}": net[2]
        for footprint in children(board, "footprint")
        for pad in footprints.pads(footprint)
        for net in children(pad.node, "net")
    }


def differences(found: Netlist) -> list[str]:
    """How it departs from the circuit, and so from the firmware's pin table."""
    wanted = {f"{ref}.{pin}": net for ref, part in PARTS.items() for pin, net in part.nets.items()}
    joined = {pad: net.lstrip("/") for pad, net in found.items() if "unconnected-" not in net}
    return [
        f"{pad} is on {joined.get(pad, 'no net')}, and should be on {wanted.get(pad, 'no net')}"
        for pad in sorted(wanted | joined)
        if wanted.get(pad) != joined.get(pad)
    ]
