"""What KiCad's command line does with a project: netlist, rule checks and files for the maker."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from umpire_cad import netlist, sexpr
from umpire_cad.programs import REMEDY, run
from umpire_host.errors import UserError

SCHEMATIC = "umpire.kicad_sch"
BOARD = "umpire.kicad_pcb"

_LAYERS = "F.Cu,B.Cu,F.Mask,B.Mask,F.SilkS,B.SilkS,Edge.Cuts"

# The libraries' outlines of the three parts at the board's edge run off it, and the Pico's crosses
# the switches' pads. The export clips them.
_CLIPPED_OUTLINE = re.compile(r"silk_(edge_clearance|over_copper): .* of (A1|BT1|SW8) ")


def require_version() -> None:
    version = run("kicad-cli", "version").strip()
    if not version.startswith("9."):
        raise UserError(f"This is KiCad {version}, and the design needs KiCad 9. {REMEDY}")


def schematic_netlist(project: Path) -> netlist.Netlist:
    return netlist.of_export(sexpr.parse(_output("sch", "export", "netlist", project / SCHEMATIC)))


def problems(project: Path) -> list[str]:
    """What the electrical and design rule checks report, warnings included."""
    options = "--format", "json", "--severity-all"
    erc = json.loads(_output("sch", "erc", *options, project / SCHEMATIC))
    drc = json.loads(_output("pcb", "drc", *options, "--schematic-parity", project / BOARD))
    found = [violation for sheet in erc["sheets"] for violation in sheet["violations"]]
    found += drc["violations"] + drc["unconnected_items"] + drc["schematic_parity"]
    return [text for text in map(_describe, found) if not _CLIPPED_OUTLINE.match(text)]


def gerbers(project: Path) -> dict[str, bytes]:
    """With the drill files."""
    with TemporaryDirectory() as folder:
        export = "kicad-cli", "pcb", "export"
        into = "--output", f"{folder}/", project / BOARD
        run(*export, "gerbers", "--layers", _LAYERS, "--subtract-soldermask", *into)
        run(*export, "drill", "--excellon-separate-th", *into)
        return {path.name: path.read_bytes() for path in sorted(Path(folder).iterdir())}


def _output(*arguments: str | Path) -> str:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "output"
        run("kicad-cli", *arguments, "--output", path)
        return path.read_text(encoding="utf-8")


def _describe(violation: dict[str, Any]) -> str:
    items = "; ".join(item["description"] for item in violation["items"])
    return f"{violation['type']}: {violation['description']}: {items}"
