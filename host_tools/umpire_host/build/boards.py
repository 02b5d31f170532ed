"""The four boards, as their official MicroPython builds lay them out."""

import re
from typing import NamedTuple

SECTOR = 4096
FLASH_START = 0x10000000

OLDEST_MICROPYTHON = (1, 25)


class Board(NamedTuple):
    name: str
    title: str
    chip: str
    build: str  # MicroPython's name for it.
    filesystem_start: int
    filesystem_sectors: int


BOARDS = {
    board.name: board
    for board in (
        Board("pico", "Pico", "RP2040", "RPI_PICO", 0x100A0000, 352),
        Board("pico-w", "Pico W", "RP2040", "RPI_PICO_W", 0x1012C000, 212),
        Board("pico2", "Pico 2", "RP2350", "RPI_PICO2", 0x10100000, 768),
        Board("pico2-w", "Pico 2 W", "RP2350", "RPI_PICO2_W", 0x10180000, 640),
    )
}


def board_named_in(text: bytes) -> Board | None:
    """Finds MicroPython's name for the machine. It writes both "Pico2" and "Pico 2 W"."""
    found = re.search(rb"Raspberry Pi Pico ?(2)?( W)? with RP2", text)
    if found is None:
        return None
    return BOARDS["pico" + ("2" if found[1] else "") + ("-w" if found[2] else "")]
