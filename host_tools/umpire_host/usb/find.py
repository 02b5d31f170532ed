"""Looks for Picos: by USB id on the serial ports, and among the drives for a bootloader."""

import os
from pathlib import Path
from string import ascii_uppercase

from serial.tools.list_ports import comports

from umpire_host.errors import UserError

_RASPBERRY_PI = 0x2E8A
_MICROPYTHON = (_RASPBERRY_PI, 0x0005)
# CircuitPython for the Pico and Pico W uses Adafruit's vendor id.
_ADAFRUIT = 0x239A

INSTALL_MICROPYTHON = (
    "Unplug the Pico and switch it off, hold BOOTSEL while plugging it in, and run `umpire flash`: "
    "that installs MicroPython."
)
CIRCUITPYTHON = (
    "this runs CircuitPython, and Umpire needs MicroPython. Copy what you want to keep from its "
    f"CIRCUITPY drive, which will be lost. {INSTALL_MICROPYTHON}"
)

# The bootloader's volume label, which is also the Board-ID in its INFO_UF2.TXT.
_CHIPS = {"RPI-RP2": "RP2040", "RP2350": "RP2350"}
# Where macOS and the Linux desktops mount drives, and where Linux lists unmounted ones.
_MOUNTS = ("Volumes", "media", "media/*", "run/media/*", "mnt")
_LABELS = "dev/disk/by-label"
ROOT = Path("/")


def pico_ports() -> list[str]:
    return sorted(port.device for port in comports() if (port.vid, port.pid) == _MICROPYTHON)


def find_port() -> str:
    """The port of the only Pico that runs MicroPython."""
    ports = pico_ports()
    if len(ports) > 1:
        raise UserError(
            f"There are Picos on {' and '.join(ports)}. Unplug the others, or pick one with --port."
        )
    if not ports:
        raise UserError(_why_none())
    return ports[0]


def bootloader_drives() -> list[Path]:
    if os.name == "nt":
        folders = [Path(f"{letter}:/") for letter in ascii_uppercase[2:]]
    else:
        patterns = [f"{mount}/{label}*" for mount in _MOUNTS for label in _CHIPS]
        folders = [folder for pattern in patterns for folder in ROOT.glob(pattern)]
    return sorted(folder for folder in folders if bootloader_chip(folder))


def bootloader_chip(drive: Path) -> str | None:
    """The chip whose bootloader this drive is, if it is one."""
    try:
        info = (drive / "INFO_UF2.TXT").read_text(encoding="ascii", errors="replace")
    except OSError:
        return None
    return next((chip for label, chip in _CHIPS.items() if f"Board-ID: {label}" in info), None)


def _why_none() -> str:
    if drives := bootloader_drives():
        return (
            f"{drives[0]}: the Pico is in bootloader mode. Plug it in again without holding "
            "BOOTSEL, or run `umpire flash` if it is new."
        )
    if any((ROOT / _LABELS / label).exists() for label in _CHIPS):
        return (
            "A Pico is in bootloader mode, but its drive is not mounted where Umpire looks. Open "
            "it in the file manager and run `umpire flash`, or name its folder with --drive."
        )
    for port in comports():
        if port.vid == _ADAFRUIT or "circuitpython" in (port.interface or "").lower():
            return f"{port.device}: {CIRCUITPYTHON}"
        if port.vid == _RASPBERRY_PI:
            return f"{port.device}: this board is not running MicroPython. {INSTALL_MICROPYTHON}"
    return (
        "No Pico found. Plug it in with a cable that carries data, as many only charge. "
        "If it is new, hold BOOTSEL while plugging it in."
    )
