"""Check a handheld over USB, with the self-test that its firmware holds."""

import argparse
import textwrap
from collections.abc import Iterator

from umpire_host.errors import UserError, printable
from umpire_host.usb import Device, open_device
from umpire_host.usb.checkup import Finding, SelfTest, check_files

_LONGEST_WAIT = 600
_INDENT = " " * 16
_WIDTH = 80 - len(_INDENT)
_LOOK = (
    "The panel should now ask for a button, between two lit bars. If it answers but is dark, "
    "shifted or speckled, run `umpire flash --panel sh1106` (or `ssd1306`, if that was set)."
)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", metavar="P", help="the Pico's serial port (default: found by its USB id)")
    add(
        "--wait",
        type=int,
        default=15,
        metavar="SECONDS",
        help="how long to wait for each button (default: 15); 0 leaves the buttons out",
    )
    add("--clear-faults", action="store_true", help="forget the logged faults, once shown")


def run(args: argparse.Namespace) -> int:
    if not 0 <= args.wait <= _LONGEST_WAIT:
        raise UserError(f"--wait {args.wait}: give 0 to {_LONGEST_WAIT} seconds.")
    failed = []
    with open_device(args.port) as device:
        print(device.describe())
        for finding in _findings(device, args.wait):
            _show(finding)
            if finding.remedy:
                failed.append(finding.part)
        if args.clear_faults and device.list_files("faults"):
            device.remove("faults")
            print("The logged faults are cleared.")
    print(f"Failed: {', '.join(failed)}." if failed else "Every check that ran has passed.")
    print("Restarted.")
    return 1 if failed else 0


def _findings(device: Device, seconds: int) -> Iterator[Finding]:
    files, manifest = check_files(device)
    yield files
    if not manifest:
        return
    test = SelfTest(device, manifest)
    yield from test.findings()
    if not seconds:
        print("The buttons were left out.")
        return
    print(textwrap.fill(_LOOK, 80))
    while button := test.ask_for_button():
        print(f"Press {button.upper()} on the handheld.", flush=True)
        yield test.wait_for_button(seconds)


def _show(finding: Finding) -> None:
    lines = finding.text.split("\n") + [f"Remedy: {finding.remedy}"] * bool(finding.remedy)
    # A logged fault may quote anything, and must not steer the terminal.
    wrapped = [piece for line in lines for piece in textwrap.wrap(printable(line), _WIDTH)]
    label = f"{'FAIL' if finding.remedy else 'ok':6}{finding.part}".ljust(len(_INDENT))
    print(label + f"\n{_INDENT}".join(wrapped), flush=True)
