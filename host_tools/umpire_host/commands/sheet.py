"""Make a printable quick reference of some packs."""

import argparse
from pathlib import Path

from umpire_host.arguments import add_packs
from umpire_host.errors import printable
from umpire_host.output import check_output, write_whole
from umpire_host.packs import load_packs
from umpire_host.sheet.page import is_untouched_sheet, sheet_page


def configure(parser: argparse.ArgumentParser) -> None:
    add_packs(parser)
    add = parser.add_argument
    add("-o", "--output", type=Path, required=True, metavar="F.html", help="the file to write")
    add("--cm", action="store_true", help="give distances in centimetres, not inches")
    add("--force", action="store_true", help="replace the file even if it is not an earlier sheet")


def run(args: argparse.Namespace) -> None:
    check_output(args.output, (".html", ".htm"), args.force, is_untouched_sheet)
    packs = [pack.open(args.cm) for pack in load_packs(args.packs)]
    write_whole(args.output, sheet_page(packs))
    print(printable(f"Wrote {args.output}. Open it in a browser, and print it on A4 or Letter."))
