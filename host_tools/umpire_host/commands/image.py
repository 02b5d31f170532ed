"""Make one drag-and-drop file for a blank Pico: MicroPython, the firmware and packs."""

import argparse
import sys
from pathlib import Path

from umpire_host import profile
from umpire_host.arguments import add_packs
from umpire_host.build import device_files
from umpire_host.build.boards import BOARDS
from umpire_host.build.image import image
from umpire_host.build.runtime import named_runtime, official_runtime
from umpire_host.errors import UserError
from umpire_host.output import check_output, write_whole
from umpire_host.packs import load_packs

_WARNING = (
    "An image is for a blank board: it replaces every file on the Pico, saved games included. "
    "To update a handheld and keep its games, use `umpire flash`."
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _WARNING
    add_packs(parser)
    add = parser.add_argument
    add("-o", "--output", type=Path, required=True, metavar="F.uf2", help="the file to write")
    add(
        "--runtime",
        type=Path,
        metavar="UF2",
        help="MicroPython (default: $MICROPYTHON_UF2, else the official download)",
    )
    profile.add_options(parser)


def run(args: argparse.Namespace) -> None:
    output: Path = args.output
    check_output(output, [".uf2"], force=True)
    options = profile.chosen(args)
    packs = load_packs(args.packs)
    for pack in packs:
        for warning in pack.warnings:
            print(warning, file=sys.stderr)
    runtime = named_runtime(args.runtime, BOARDS.get(args.board))
    runtime = runtime or official_runtime(BOARDS[profile.complete(options)["board"]])
    parts = profile.complete(options | {"board": runtime.board.name})
    data = image(runtime, device_files(packs, parts))
    if output.exists() and output.samefile(runtime.path):
        raise UserError(f"{output}: that is MicroPython's own file. Give -o another name.")
    write_whole(output, data)
    print(f"Wrote {output} for the {runtime.board.title}, with MicroPython {runtime.version}.")
    print(f"Packs: {', '.join(pack.id for pack in packs)}")
    print(f"Profile: {profile.describe(parts)}")
    print("Hold BOOTSEL while plugging the Pico in, and copy the file to the drive that appears.")
    print(_WARNING)
