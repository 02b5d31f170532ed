"""The zip files for a board maker and a printer. Each says which design it was made from."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from umpire_cad import HARDWARE

# Each archive, and the files that it is made from.
SOURCES = {"gerbers.zip": "board/*.kicad_pcb", "case.zip": "case/*.scad"}


def write(path: Path, files: Mapping[str, bytes]) -> None:
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        archive.comment = _stamp(path.name)
        for name, data in files.items():
            archive.writestr(name, data)


def is_current(path: Path) -> bool:
    with ZipFile(path) as archive:
        return archive.comment == _stamp(path.name)


def _stamp(name: str) -> bytes:
    text = "".join(path.read_text("utf-8") for path in sorted(HARDWARE.glob(SOURCES[name])))
    return f"Made from {SOURCES[name]}, SHA-256 {sha256(text.encode()).hexdigest()}".encode()
