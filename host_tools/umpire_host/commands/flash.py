"""Put the firmware and packs on a Pico, over USB."""

import argparse
import sys
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress

from umpire_host import profile
from umpire_host.arguments import add_packs
from umpire_host.build import device_files
from umpire_host.build.boards import BOARDS
from umpire_host.build.layout import MANIFEST
from umpire_host.errors import UserError
from umpire_host.packs import load_packs
from umpire_host.usb import Device, open_device
from umpire_host.usb.bootloader import choose_runtime, find_drive, install_runtime
from umpire_host.usb.plan import Plan, plan_update
from umpire_host.usb.update import apply, report

_WHOLE = (
    "The handheld is wholly old or wholly new, and its games are safe. "
    "Run `umpire flash` again to finish."
)


def configure(parser: argparse.ArgumentParser) -> None:
    add_packs(parser)
    add = parser.add_argument
    add("--port", metavar="P", help="the Pico's serial port (default: found by its USB id)")
    add("--remove", action="append", default=[], metavar="ID", help="take a pack off the device")
    add("--yes", action="store_true", help="replace another program's main.py without asking")
    profile.add_options(parser)
    add = parser.add_argument_group("a Pico in bootloader mode").add_argument
    add("--drive", type=Path, metavar="DIR", help="its drive (default: found by its label)")
    add("--runtime", type=Path, metavar="UF2", help="MicroPython (default: the official download)")


def run(args: argparse.Namespace) -> None:
    # Whatever can be refused without the device is refused before it is touched.
    options = profile.chosen(args)
    packs = load_packs(args.packs) if args.packs or not args.remove else []
    for pack in packs:
        for warning in pack.warnings:
            print(warning, file=sys.stderr)
        if pack.id in args.remove:
            raise UserError(
                f"--remove {pack.id}: that pack is also being sent. Do one or the other."
            )
    files = device_files(packs, {})

    port = args.port
    if drive := args.drive or (None if port else find_drive()):
        runtime = choose_runtime(drive, BOARDS.get(args.board), args.runtime, _confirm)
        print(f"Installing MicroPython {runtime.version} for the {runtime.board.title} on {drive}")
        port = install_runtime(drive, runtime, port)
    elif args.runtime:
        raise UserError(
            "--runtime is for a Pico in bootloader mode. Hold BOOTSEL while plugging it in, "
            "and name its drive with --drive if you give --port. Or leave --runtime out."
        )

    with open_device(port) as device:
        print(device.describe())
        plan = plan_update(device, files, options, args.remove)
        if plan.copies and not args.yes:
            _ask_to_replace(device, plan)
        _send(device, plan)
        print("\n".join(report(plan)))
        if device.list_files("boot.py"):
            print("The device has a boot.py, which is not Umpire's. It runs first at every start.")
    print("Restarted.")


def _ask_to_replace(device: Device, plan: Plan) -> None:
    names = " and ".join(plan.copies)
    found = f"{device.port}: the device has a {names} that Umpire does not recognise."
    if MANIFEST in plan.copies:
        found += " Only the packs that are sent now will be on it."
    offer = f"replace {names}, and keep a copy on the device"
    if not _confirm(f"{found} Shall it {offer}?", f"{found} Give --yes to {offer}."):
        raise UserError("Nothing was changed.")


def _confirm(question: str, unattended: str) -> bool:
    """Asks the user. With nobody there to answer, refuses with `unattended`."""
    try:
        while sys.stdin.isatty():
            answer = input(f"{question} [y/n] ").strip().lower()
            if answer in ("y", "yes", "n", "no"):
                return answer.startswith("y")
    except EOFError:
        pass
    raise UserError(unattended)


def _send(device: Device, plan: Plan) -> None:
    console = Console(stderr=True)
    columns = ("Sending", BarColumn(), DownloadColumn())
    total = sum(map(len, plan.writes.values()))
    try:
        with Progress(
            *columns, console=console, transient=True, disable=not console.is_terminal
        ) as bar:
            task = bar.add_task("", total=total)
            apply(device, plan, lambda size: bar.advance(task, size))
    except KeyboardInterrupt:
        print(f"Stopped. {_WHOLE}", file=sys.stderr)
        raise
    except UserError as error:
        raise UserError(f"{error}\n{_WHOLE}") from error
    print(f"Sent and verified {total:,} bytes." if plan.writes else "Nothing to send.")
