"""Report every mistake in some packs. Warnings alone do not fail."""

import argparse
import sys

from umpire_host.errors import UserError
from umpire_host.packs import load_packs
from umpire_host.packs.problems import printable
from umpire_host.packs.source import bundled


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "packs", nargs="*", metavar="PACK", help="a bundled pack or a file (default: all bundled)"
    )


def run(args: argparse.Namespace) -> int:
    status = 0
    for name in args.packs or bundled():
        try:
            [pack] = load_packs([name])
        except UserError as error:
            print(error, file=sys.stderr)
            status = 1
            continue
        for warning in pack.warnings:
            print(warning)
        counts = [_counted(pack.open().table_count, "table")]
        counts += [_counted(len(pack.warnings), "warning")] if pack.warnings else []
        print(f"{printable(name)}: ok, {', '.join(counts)}")
    return status


def _counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
