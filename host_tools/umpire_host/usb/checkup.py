"""Checks that a Pico holds a whole Umpire, and runs that firmware's self-test."""

from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

from pydantic import ValidationError

from umpire_host import profile
from umpire_host.build import device_files
from umpire_host.build.layout import MAIN, MANIFEST, Manifest, pack_path
from umpire_host.usb.device import Device

_FLASH = "Run `umpire flash`, naming your packs. It keeps saved games."
_SLOW = 20  # Seconds that a check may take.

_START = """\
import sys
sys.path[:] = [{folder!r}, '.frozen']
from umpire_app import Board, Display, Files
from umpire_selftest_checks import findings
from umpire_selftest_presses import ButtonCheck
board = Board({profile!r}, Files())
display = Display(board.panel)
display.draw(['Self-test'])
checks = filter(None, findings(board))
buttons = ButtonCheck(board)
"""


class Finding(NamedTuple):
    part: str
    text: str
    remedy: str = ""  # Given if, and only if, the part has failed.


def check_files(device: Device) -> tuple[Finding, Manifest | None]:
    """Also gives the manifest, if the firmware that it names is fit to run the self-test."""
    if device.list_files(MANIFEST).get(MANIFEST) is None:
        return Finding("Files", "Umpire is not on this Pico.", _FLASH), None
    try:
        manifest = Manifest.model_validate_json(device.read_file(MANIFEST))
    except ValidationError:
        return Finding("Files", f"{MANIFEST} is not one that this version can read.", _FLASH), None
    ours = device_files([], {})
    firmware = Manifest.model_validate_json(ours.pop(MANIFEST)).firmware
    if manifest.firmware != firmware:
        text = f"The firmware is {manifest.firmware}, and this computer has {firmware}."
        return Finding("Files", text, f"{_FLASH} Then run `umpire doctor` again."), None
    digests = device.digests([*ours, *(pack.file for pack in manifest.packs)])
    damaged = [path for path, data in ours.items() if digests[path] != sha256(data).digest()]
    runs = set(damaged) <= {MAIN}
    for pack in manifest.packs:
        if pack_path(digests[pack.file] or b"") != pack.file:
            damaged.append(f"pack {pack.id}")
    if damaged:
        finding = Finding("Files", f"Missing or changed: {', '.join(damaged)}", _FLASH)
    else:
        packs = ", ".join(pack.id for pack in manifest.packs) or "none"
        parts = profile.describe(profile.complete(manifest.profile))
        finding = Finding("Files", f"Whole. Packs: {packs}\nSet up for {parts}")
    return finding, manifest if runs else None


class SelfTest:
    def __init__(self, device: Device, manifest: Manifest) -> None:
        self._device = device
        device.run(_START.format(folder=manifest.firmware_folder, profile=manifest.profile), _SLOW)

    def findings(self) -> Iterator[Finding]:
        while found := self._device.evaluate("next(checks, None)", _SLOW):
            yield Finding(*found)

    def ask_for_button(self) -> str | None:
        """Puts the next button's name on the panel. Presses made before that do not count."""
        self._device.run("while board.buttons.next(): pass\ndisplay.draw(buttons.frame())")
        return self._device.evaluate("buttons.wanted()")

    def wait_for_button(self, seconds: int) -> Finding:
        return Finding(*self._device.evaluate(f"buttons.wait({seconds * 1000})", seconds + _SLOW))
