"""First start: puts MicroPython on a Pico through its bootloader's drive."""

import os
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from umpire_host.build.boards import BOARDS, Board
from umpire_host.build.runtime import Runtime, named_runtime, official_runtime
from umpire_host.errors import UserError
from umpire_host.usb.find import bootloader_chip, bootloader_drives, pico_ports
from umpire_host.usb.link import Link, PortClosed

# How long a Pico may take to come back as a serial port.
RETURN_SECONDS = 30.0


def find_drive() -> Path | None:
    """The drive of a Pico in bootloader mode, provided that it is the only Pico."""
    drives = bootloader_drives()
    places = [*map(str, drives), *pico_ports()]
    if drives and len(places) > 1:
        raise UserError(
            f"There are Picos at {' and '.join(places)}. "
            "Unplug the others, or pick one with --drive or --port."
        )
    return drives[0] if drives else None


def choose_runtime(
    drive: Path, board: Board | None, file: Path | None, confirm: Callable[[str, str], bool]
) -> Runtime:
    chip = bootloader_chip(drive)
    if chip is None:
        raise UserError(
            f"{drive}: this is not the drive of a Pico in bootloader mode, which holds "
            "INFO_UF2.TXT. Hold BOOTSEL while plugging the Pico in, and check --drive."
        )
    plain, wireless = (one for one in BOARDS.values() if one.chip == chip)
    runtime = named_runtime(file, board)
    board = runtime.board if runtime else board
    if board is None:
        # Their file systems start at different places, so a wrong guess would destroy the games.
        has_radio = confirm(
            f"Is this a {wireless.title}, with a metal radio module at the end away from USB?",
            f"{drive}: the bootloader does not say whether this is a {plain.title} or a "
            f"{wireless.title}. Give --board {plain.name} or --board {wireless.name}.",
        )
        board = wireless if has_radio else plain
    if board.chip != chip:
        raise UserError(
            f"{drive}: this is a {plain.title} or a {wireless.title}, and cannot run MicroPython "
            f"for the {board.title}. Check --board, --runtime and MICROPYTHON_UF2."
        )
    return runtime or official_runtime(board)


def install_runtime(drive: Path, runtime: Runtime, port: str | None = None) -> str:
    """Leaves the file system as it is. Returns the port on which the Pico then appears."""
    others = set(pico_ports())
    try:
        with open(drive / "micropython.uf2", "wb") as file:
            file.write(runtime.contents.encode())
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        # The drive vanishes at the last block, which some systems report as a failure.
        if bootloader_chip(drive):
            raise UserError(
                f"{drive}: cannot copy MicroPython there ({error.strerror}). Check that you may "
                "write to the drive, then plug the Pico in again while holding BOOTSEL."
            ) from error
    deadline = time.monotonic() + RETURN_SECONDS
    problem = "No new serial port appeared."
    while time.monotonic() < deadline:
        for candidate in [port] if port else set(pico_ports()) - others:
            # A new port is listed a moment before its permissions are set.
            try:
                with closing(Link(candidate)):
                    return candidate
            except PortClosed as error:
                problem = str(error)
        time.sleep(0.1)
    raise UserError(
        f"{drive}: MicroPython was copied, but the Pico cannot be reached. {problem} "
        "Plug it in again without holding BOOTSEL, and run `umpire flash`."
    )
