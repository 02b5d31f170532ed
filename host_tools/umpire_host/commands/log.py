"""Export a game from a handheld or from the simulator."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from umpire_host.errors import UserError, error_at, printable
from umpire_host.log.flash import DeviceFlash, Flash, FolderFlash
from umpire_host.log.formats import FORMATS
from umpire_host.log.games import Summary, list_games
from umpire_host.log.markdown import as_markdown
from umpire_host.log.reading import read_report
from umpire_host.output import check_output, write_whole
from umpire_host.sim import state_folder
from umpire_host.usb import open_device


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", metavar="P", help="the Pico's serial port (default: found by its USB id)")
    add("--sim", action="store_true", help="read the simulator's games instead")
    add("--state", type=Path, metavar="DIR", help="read those of `umpire sim --state DIR`")
    add("--list", action="store_true", help="list the games")
    add("--game", type=int, metavar="N", help="which game (default: the last one played)")
    add(
        "-o",
        "--output",
        type=Path,
        metavar="F.md|F.csv|F.json",
        help="the file to write (default: print Markdown)",
    )
    add("--force", action="store_true", help="replace the file if it exists")


def run(args: argparse.Namespace) -> None:
    if args.port is not None and (args.sim or args.state):
        raise UserError("--port reads a Pico, and --sim and --state the simulator. Give only one.")
    if args.list:
        if args.output or args.game is not None:
            raise UserError("--list prints every game. Leave out -o and --game.")
        with _flash(args) as flash:
            summaries = list_games(flash)
        _print_list(summaries)
        return

    output: Path | None = args.output
    if output:
        # Not even an earlier report is replaced unasked: it may be all that is left of a game.
        check_output(output, FORMATS, args.force)
    with _flash(args) as flash:
        report = read_report(flash, args.game)
    if output:
        write_whole(output, FORMATS[output.suffix.lower()](report))
        print(printable(f"Wrote game {report.game} to {output}."))
    else:
        print(as_markdown(report), end="")
    for problem in report.problems:
        print(printable(f"{flash.place}: game {report.game}: {problem}"), file=sys.stderr)


@contextmanager
def _flash(args: argparse.Namespace) -> Iterator[Flash]:
    if args.state and not os.path.isdir(args.state):
        cause = "there is no such folder. Give --state the one that `umpire sim` was given."
        raise error_at(args.state, cause)
    if args.sim or args.state:
        yield FolderFlash(args.state or state_folder())
    else:
        with open_device(args.port) as device:
            yield DeviceFlash(device)


def _print_list(summaries: list[Summary]) -> None:
    print("Game  Turn  Rulings      Size")
    for game, turn, rulings, size, note in summaries:
        counts = f"{'?':>4}  {'?':>7}" if turn is None else f"{turn:4}  {rulings:7}"
        print(f"{game:4}  {counts}  {-(-size // 1024):5} KB  {note}".rstrip())
