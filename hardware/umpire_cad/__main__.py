"""Checks the design, and writes Gerbers, STL files and pictures to build/hardware."""

import argparse
import shutil
import sys

from umpire_cad import (
    HARDWARE,
    archives,
    breadboard_picture,
    kicad,
    pictures,
    positions,
    project,
    sexpr,
)
from umpire_cad.case import Case
from umpire_host.errors import UserError

_OUTPUT = HARDWARE.parent / "build" / "hardware"


def main() -> None:
    parser = argparse.ArgumentParser(prog="make hardware ARGS=", description=__doc__)
    parser.add_argument(
        "--redraw",
        action="store_true",
        help="first draw the KiCad files again, and afterwards update hardware/images and ready",
    )
    redraw = parser.parse_args().redraw
    kicad.require_version()
    if _OUTPUT.exists():
        shutil.rmtree(_OUTPUT)  # So that a failed check leaves no old file to order or print.
    ready, images = _OUTPUT / "ready", _OUTPUT / "images"
    ready.mkdir(parents=True)
    if redraw:
        _draw_sources()
    _require("Board: nets, electrical rules and design rules", project.problems(project.FOLDER))
    archives.write(ready / "gerbers.zip", kicad.gerbers(project.FOLDER))
    case = Case({})
    _require("Case: watertight, printable and a fit", case.problems())
    archives.write(ready / "case.zip", case.files())
    pictures.render(project.FOLDER, images)
    if redraw:
        shutil.copytree(_OUTPUT, HARDWARE, dirs_exist_ok=True)
    print(f"Gerbers, STL files and pictures are in {_OUTPUT}")


def _draw_sources() -> None:
    project.draw(project.FOLDER)
    pcb = sexpr.read(project.FOLDER / kicad.BOARD)
    (HARDWARE / "case" / "positions.scad").write_text(positions.to_scad(pcb), encoding="utf-8")
    (HARDWARE / "images" / "breadboard.svg").write_text(breadboard_picture.draw(), encoding="utf-8")


def _require(title: str, problems: list[str]) -> None:
    if problems:
        raise UserError("\n  ".join([f"FAIL  {title}", *problems]))
    print(f"ok    {title}", flush=True)


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        sys.exit(str(error))
