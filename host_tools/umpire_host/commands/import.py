"""Write the tables of a spreadsheet or a text as a TOML pack, to build on."""

import argparse
import sys
from pathlib import Path

from umpire_host.errors import UserError
from umpire_host.importers.formats import READERS
from umpire_host.importers.importing import import_pack
from umpire_host.importers.toml_text import toml_text
from umpire_host.packs.problems import printable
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
        raise _refusal(source, f"cannot be imported. Give a file ending in {', '.join(READERS)}.")
    output: Path = args.output or Path(f"{source.stem}.toml")
    if output.suffix.lower() != ".toml":
        raise _refusal(output, "a pack's name ends in .toml. Give -o such as my-game.toml.")
    document, pack = import_pack(content, source)
    text = toml_text(document)
    try:
        with output.open("w" if args.force else "x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise _refusal(output, "exists. Give -o another name, or --force to replace it.") from None
    except OSError as error:
        cause = f"cannot be written ({error.strerror}). Give -o a file in a folder of your own."
        raise _refusal(output, cause) from None
    print("\n".join([*pack.account(), *pack.warnings]), file=sys.stderr)
    print(printable(f"Wrote {output}. Try it with: umpire sim {output}"))


def _refusal(path: Path, text: str) -> UserError:
    return UserError(printable(f"{path}: {text}"))
