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
    doubt = _copy(drive, runtime)
    try:
        return _await_port(port, others)
    except PortClosed as error:
        if doubt and bootloader_chip(drive):
            raise _cannot_copy(drive, doubt) from doubt
        raise UserError(
            f"{drive}: MicroPython was copied, but the Pico cannot be reached. {error} "
            "Plug it in again without holding BOOTSEL, and run `umpire flash`."
        ) from error


def _copy(drive: Path, runtime: Runtime) -> OSError | None:
    """Returns an error in writing, since the drive vanishing at the last block may be its cause."""
    try:
        file = (drive / "micropython.uf2").open("wb")
    except OSError as error:
        raise _cannot_copy(drive, error) from error
    try:
        with file:
            file.write(runtime.contents.encode())
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        return error
    return None


def _cannot_copy(drive: Path, error: OSError) -> UserError:
    return UserError(
        f"{drive}: cannot copy MicroPython there ({error.strerror}). Check that you may "
        "write to the drive, then plug the Pico in again while holding BOOTSEL."
    )


def _await_port(port: str | None, others: set[str]) -> str:
    deadline = time.monotonic() + RETURN_SECONDS
    problem = PortClosed("No new serial port appeared.")
    while time.monotonic() < deadline:
        for candidate in [port] if port else set(pico_ports()) - others:
            # A new port is listed a moment before its permissions are set.
            try:
                with closing(Link(candidate)):
                    return candidate
            except PortClosed as error:
                problem = error
        time.sleep(0.1)
    raise problem
