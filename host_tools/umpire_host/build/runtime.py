"""MicroPython itself: a UF2 that the user names, or else the official one, downloaded once."""

import os
import re
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

from umpire_host.build import uf2
from umpire_host.build.boards import FLASH_START, OLDEST_MICROPYTHON, Board, board_named_in
from umpire_host.cache import cache_path, keep
from umpire_host.errors import UserError

DOWNLOADS = "https://micropython.org/resources/firmware"
RELEASE = "20260824-v1.29.0"
VARIABLE = "MICROPYTHON_UF2"
# The largest flash is 4 MiB, and a UF2 is twice the size of what it holds.
MAX_BYTES = 8 * 1024 * 1024


class Runtime(NamedTuple):
    path: Path
    board: Board
    version: str
    contents: uf2.Uf2


def named_runtime(path: Path | None, board: Board | None = None) -> Runtime | None:
    """The file `path`, else the one in MICROPYTHON_UF2, else None. It must suit `board`, if any."""
    if path is None and os.environ.get(VARIABLE):
        path = Path(os.environ[VARIABLE])
        place = f"{path} (from {VARIABLE})"
    elif path is None:
        return None
    else:
        place = str(path)
    try:
        return _read(path, board)
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise UserError(
            f"{place}: cannot use this as MicroPython: {reason}. Give --runtime the UF2 from "
            f"https://micropython.org/download/{board.build if board else ''}"
        ) from error


def official_runtime(board: Board) -> Runtime:
    name = f"{board.build}-{RELEASE}.uf2"
    cached = cache_path(name)
    with suppress(OSError, ValueError):
        return _read(cached, board)
    url = f"{DOWNLOADS}/{name}"
    print(f"Downloading {url}")
    try:
        with urlopen(url, timeout=30) as response:
            data = response.read(MAX_BYTES + 1)
        runtime = _check(cached, data, board)
        keep(cached, data)
    except (OSError, HTTPException, ValueError) as error:
        raise UserError(
            f"{url}: cannot get MicroPython: {error}. Check the connection and try again, or "
            "download that file in a browser and name it with --runtime."
        ) from error
    return runtime


def _read(path: Path, board: Board | None) -> Runtime:
    with path.open("rb") as file:
        return _check(path, file.read(MAX_BYTES + 1), board)


def _check(path: Path, data: bytes, wanted: Board | None) -> Runtime:
    if len(data) > MAX_BYTES:
        raise ValueError("it is larger than a Pico's flash")
    contents = uf2.decode(data)
    program = b"".join(contents.pages[address] for address in sorted(contents.pages))
    version = re.search(rb"MicroPython v((\d+)\.(\d+)(\.\d+)?)", program)
    board = board_named_in(program)
    if version is None or board is None or FLASH_START not in contents.pages:
        raise ValueError("it is not MicroPython for a Raspberry Pi Pico")
    if wanted not in (None, board):
        raise ValueError(f"it is for the {board.title}, not the {wanted and wanted.title}")
    if contents.family != uf2.FAMILIES[board.chip]:
        raise ValueError(f"it is not built for the {board.chip}'s Arm cores")
    if (int(version[2]), int(version[3])) < OLDEST_MICROPYTHON:
        oldest = ".".join(map(str, OLDEST_MICROPYTHON))
        raise ValueError(f"it is version {version[1].decode()}, and Umpire needs {oldest} or later")
    if max(contents.pages) >= board.filesystem_start:
        raise ValueError("it holds files as well as MicroPython")
    # The preamble's own address wraps round to the file system's last sector, and would destroy it.
    contents = contents.with_preamble_at(board.filesystem_start - uf2.PAGE)
    return Runtime(path, board, version[1].decode(), contents)
