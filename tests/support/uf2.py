"""UF2 files written and read from the format's specification, apart from the product's code."""

import struct
from typing import NamedTuple

RP2040, ABSOLUTE, RP2350_ARM, RP2350_RISCV = 0xE48BFF56, 0xE48BFF57, 0xE48BFF59, 0xE48BFF5A
MACHINES = {
    "pico": ("Raspberry Pi Pico with RP2040", RP2040),
    "pico-w": ("Raspberry Pi Pico W with RP2040", RP2040),
    "pico2": ("Raspberry Pi Pico2 with RP2350", RP2350_ARM),
    "pico2-w": ("Raspberry Pi Pico 2 W with RP2350", RP2350_ARM),
}


class Block(NamedTuple):
    flags: int
    address: int
    size: int
    number: int
    count: int
    family: int
    data: bytes

    def encode(self) -> bytes:
        header = b"UF2\nWQ]\x9e" + struct.pack("<6I", *self[:6])
        return header + self.data.ljust(476, b"\0") + b"0o\xb1\n"


def read_blocks(file: bytes) -> list[Block]:
    raw = [file[at : at + 512] for at in range(0, len(file), 512)]
    blocks = [Block(*struct.unpack("<6I", one[8:32]), one[32:508].rstrip(b"\0")) for one in raw]
    assert [block.encode() for block in blocks] == raw
    return [block._replace(data=block.data.ljust(256, b"\0")) for block in blocks]


def mock_runtime(board="pico", version="1.29.0", *, family=None, machine=None) -> bytes:
    """Has MicroPython's banner and the shape of its UF2, ending in the middle of a sector."""
    name, usual_family = MACHINES[board]
    # The banner lies across two blocks.
    program = (
        bytes(range(250)) + f"MicroPython v{version} on 2026-08-24; {machine or name}".encode()
    )
    program = program.ljust(21 * 256, b"\x5a")
    blocks = [
        Block(0x2000, 0x10000000 + at, 256, at // 256, 21, family or usual_family, page)
        for at in range(0, len(program), 256)
        for page in [program[at : at + 256]]
    ]
    if usual_family == RP2350_ARM:
        tagged = b"\xef" * 256 + b"\x04\xe3\x57\x99"
        blocks.insert(0, Block(0xA000, 0x10FFFF00, 256, 0, 2, ABSOLUTE, tagged))
    return b"".join(block.encode() for block in blocks)
