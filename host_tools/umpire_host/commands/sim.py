"""Run the handheld in the terminal, or play presses on it and show the screen."""

import argparse
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from umpire_host.arguments import add_packs
from umpire_host.output import check_output
from umpire_host.packs import load_packs
from umpire_host.screen import save_png
from umpire_host.sim import state_folder
from umpire_host.sim.flash import claim, unusable
from umpire_host.sim.glass import printable_text
from umpire_host.sim.handheld import Handheld
from umpire_host.sim.keys import parse_keys
from umpire_host.sim.loaded_dice import parse_faces
from umpire_host.sim.terminal import Terminal
from umpire_host.sim.watch import Watch


def configure(parser: argparse.ArgumentParser) -> None:
    add_packs(parser)
    add = parser.add_argument
    add("--keys", help='play presses, such as "down*2 ok roll", and print the screen')
    add("--screenshot", type=Path, metavar="F.png", help="save the screen as a picture instead")
    add("--dice", metavar="6,3", help="the first faces to be rolled, in place of random ones")
    add("--seed", type=int, metavar="N", help="make the same --keys roll the same dice")
    add("--state", type=Path, metavar="DIR", help="the folder that keeps games and settings")


def run(args: argparse.Namespace) -> None:
    scripted = args.keys is not None or args.screenshot is not None
    interactive = not scripted and sys.stdin.isatty() and sys.stdout.isatty()
    # Bad input is refused before a saved game is touched.
    parse_keys(args.keys or "")
    faces = parse_faces(args.dice) if args.dice is not None else []
    if args.screenshot:
        check_output(args.screenshot, [".png"], force=True, flag="--screenshot")
    packs = load_packs(args.packs)
    watch = Watch(pack.source for pack in packs)

    with ExitStack() as stack:
        folder = args.state or (
            state_folder() if interactive else Path(stack.enter_context(TemporaryDirectory()))
        )
        stack.enter_context(claim(folder))
        try:
            handheld = Handheld(folder, packs, args.seed)
        except OSError as error:
            raise unusable(folder, error) from error
        stack.callback(handheld.save)
        handheld.load_dice(*faces)
        if interactive:
            Terminal(handheld, watch, lambda: load_packs(args.packs, quiet=True)).run()
            return
        handheld.press(args.keys or "")
        pixels = handheld.pixels()

    if args.screenshot:
        save_png(pixels, args.screenshot)
    else:
        print("\n".join(printable_text(pixels)))
    if not scripted:
        print(
            "This is the first screen only, as there is no terminal to play in. "
            'Give presses with --keys, such as --keys "down roll".',
            file=sys.stderr,
        )
