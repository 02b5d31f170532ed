"""The checks that need nobody's help."""

import json
import sys

from umpire.game.store.record import read_record
from umpire.keeper import LOW_BYTES, WHAT_TO_CLEAR
from umpire.selftest.noise import check_dice, check_noise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from umpire.board.board import Board

    Finding = tuple[str, str, str]  # A part, what was found, and a remedy if it has failed.

_LEAST_USB_MV = 4000  # USB may sag to 4.4 V, and the Pico's diode takes about 0.3 V.


def findings(board: "Board") -> "Iterator[Finding | None]":
    """None comes between short pieces of work. The panel must have been drawn on."""
    for check in _versions, _panel, _battery, _flash, _faults:
        yield check(board)
    yield from check_noise(board.entropy)
    yield from check_dice(board.entropy)


def _versions(board: "Board") -> "Finding":
    with board.files.open("manifest.json") as file:
        firmware = json.loads(file.read())["firmware"]
    version = ".".join([str(part) for part in sys.implementation.version[:3]])
    return "Versions", f"{sys.implementation.name} {version}, firmware {firmware}", ""


def _panel(board: "Board") -> "Finding":
    address, pins = board.panel.address, board.wiring.pins
    if address:
        return "Panel", f"Answers at 0x{address:X}", ""
    remedy = f"Wire SDA to GP{pins['sda']} and SCL to GP{pins['scl']}. "
    return "Panel", "No answer", remedy + "Check VCC and GND: their order differs between panels."


def _battery(board: "Board") -> "Finding":
    level, supply = board.power.battery(), board.power.millivolts()
    volts = f"{supply / 1000:.2f} V"
    if level is None:
        remedy = "Try another cable or port." if supply < _LEAST_USB_MV else ""
        return "Battery", f"On USB, {volts}. Unplug and run the self-test to read it.", remedy
    return "Battery", f"{volts}, level {level} of 4", "" if level else "Change the batteries."


def _flash(board: "Board") -> "Finding":
    free = board.files.free()
    return "Flash", f"{free // 1024} KB free", WHAT_TO_CLEAR if free < LOW_BYTES else ""


def _faults(board: "Board") -> "Finding":
    faults, problem = read_record(board.files, "faults")
    if problem:
        return "Faults", problem, "Run the test again. If this stays, update with umpire flash."
    if not faults:
        return "Faults", "None logged", ""
    remedy = "Report them with the output of umpire doctor, then give it --clear-faults."
    return "Faults", "\n".join([fault.strip() for fault in faults]), remedy
