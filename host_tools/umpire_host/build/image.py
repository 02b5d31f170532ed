"""MicroPython and a littlefs file system in one UF2."""

from collections.abc import Mapping
from posixpath import dirname

from littlefs import LittleFS, LittleFSError, UserContext

from umpire_host.build.boards import SECTOR, Board
from umpire_host.build.runtime import Runtime
from umpire_host.build.uf2 import PAGE
from umpire_host.errors import UserError

# An image or an update leaves this much of the flash free, so that a game can be saved.
SPARE_SECTORS = 8


def image(runtime: Runtime, files: Mapping[str, bytes]) -> bytes:
    # Empty sectors are written too. A directory's spare block, left from an earlier file system,
    # could otherwise pass for the newer of its pair.
    volume = _filesystem(runtime.board, files)
    start = runtime.board.filesystem_start
    pages = {start + at: volume[at : at + PAGE] for at in range(0, len(volume), PAGE)}
    return runtime.contents._replace(pages=runtime.contents.pages | pages).encode()


def _filesystem(board: Board, files: Mapping[str, bytes]) -> bytes:
    # MicroPython reformats a file system that it cannot mount, so this is its own geometry.
    context = UserContext(board.filesystem_sectors * SECTOR)
    volume = LittleFS(
        context,
        block_size=SECTOR,
        block_count=board.filesystem_sectors,
        read_size=32,
        prog_size=PAGE,
        cache_size=4 * PAGE,
        lookahead_size=32,
        disk_version=0x00020001,
    )
    too_big = UserError(
        f"The firmware and packs take {sum(map(len, files.values())) // 1024} KB, which leaves no "
        f"room for games in a {board.title}'s {board.filesystem_sectors * SECTOR // 1024} KB. "
        "Name fewer or smaller packs."
    )
    try:
        for path, data in files.items():
            volume.makedirs(dirname(path), exist_ok=True)
            with volume.open(path, "wb", buffering=0) as file:
                file.write(data)
    except LittleFSError as error:
        raise too_big from error
    if volume.used_block_count + SPARE_SECTORS > board.filesystem_sectors:
        raise too_big
    volume.unmount()
    return bytes(context.buffer)
