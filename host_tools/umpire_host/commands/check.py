"""Report every mistake in some packs. Warnings alone do not fail."""

import argparse
import sys

from umpire_host.arguments import add_packs
from umpire_host.errors import UserError, printable
from umpire_host.packs import load_packs
from umpire_host.packs.source import bundled


def configure(parser: argparse.ArgumentParser) -> None:
    add_packs(parser)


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
        count = pack.open().table_count
        verdict = "ok with warnings" if pack.warnings else "ok"
        print(f"{printable(name)}: {verdict}, {count} table{'' if count == 1 else 's'}")
    return status
