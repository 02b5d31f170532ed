"""Write the tables of a spreadsheet or a text as a TOML pack, to build on."""

import argparse
import sys
from pathlib import Path

from umpire_host.errors import error_at, printable
from umpire_host.importers.formats import READERS
from umpire_host.importers.importing import import_pack
from umpire_host.importers.toml_text import toml_text
from umpire_host.output import check_output, write_whole
from umpire_host.packs.source import read_bytes


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help=f"one of {', '.join(READERS)}")
    add(
        "-o",
        "--output",
        type=Path,
        metavar="PACK.toml",
        help="the file to write (default: FILE's name with .toml, in the current folder)",
    )
    add("--force", action="store_true", help="replace that file if it exists")


def run(args: argparse.Namespace) -> None:
    source: Path = args.file
    content = read_bytes(source)
    if source.suffix.lower() not in READERS:
        remedy = f"Give a file ending in {', '.join(READERS)}."
        raise error_at(source, f"cannot be imported. {remedy}")
    output: Path = args.output or Path(f"{source.stem}.toml")
    check_output(output, [".toml"], args.force)
    document, pack = import_pack(content, source)
    write_whole(output, toml_text(document).encode())
    print("\n".join([*pack.account(), *pack.warnings]), file=sys.stderr)
    word = f'"{output}"' if " " in str(output) else output  # Quotes that Windows takes too.
    print(printable(f"Wrote {output}. Try it with: umpire sim {word}"))
