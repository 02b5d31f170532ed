"""Symbols and footprints: KiCad's own, as installed, and the project's in board/."""

import os
import re
from pathlib import Path

from umpire_cad import HARDWARE
from umpire_cad.sexpr import Node, parse, read
from umpire_host.errors import UserError

OURS = "umpire"
_FOLDERS = {
    "KICAD9_SYMBOL_DIR": "/usr/share/kicad/symbols",
    "KICAD9_FOOTPRINT_DIR": "/usr/share/kicad/footprints",
}


def symbol(name: str) -> Node:
    """Takes "Library:Name", and gives the symbol under that name, as a schematic holds it."""
    library, entry = name.split(":")
    path = _find("KICAD9_SYMBOL_DIR", library, f"{library}.kicad_sym")
    # A library runs to megabytes, so only the one entry is parsed.
    pattern = rf'^\t\(symbol "{re.escape(entry)}"$.*?^\t\)$'
    found = re.search(pattern, path.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    if not found:
        raise UserError(f"{path} has no symbol {entry}. Install KiCad 9's libraries.")
    node = parse(found[0])
    node[1] = name
    return node


def footprint(name: str) -> Node:
    library, entry = name.split(":")
    node = read(_find("KICAD9_FOOTPRINT_DIR", library, f"{library}.pretty/{entry}.kicad_mod"))
    node[1] = name
    return node


def _find(variable: str, library: str, file: str) -> Path:
    if library == OURS:
        return HARDWARE / "board" / file
    path = Path(os.environ.get(variable, _FOLDERS[variable])) / file
    if not path.is_file():
        raise UserError(
            f"{path} is missing. Install KiCad 9's libraries, or set {variable} to their folder."
        )
    return path
