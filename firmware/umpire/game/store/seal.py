"""The one stored form of a value: a line break, then `checksum format number JSON`."""

from binascii import crc32

from umpire.pieces import from_json, to_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.pieces import Pieces

STORE_FORMAT = 1
HEAD_BYTES = 30  # A line's first piece has this many, or is all of it.
_CHECKED_FROM = 10


class NewerFormat(OSError):
    """Later firmware wrote this, so it must be neither read nor changed."""


def seal(number: int, value: "Any") -> "Pieces":
    line = to_json(value)
    line[0] = b"%d %d " % (STORE_FORMAT, number) + line[0]
    line[0] = _checksum(line, 0) + line[0]
    return line


def sealed_number(line: "Pieces") -> int | None:
    """The line's number, or None if it is damaged."""
    head = line[0][:HEAD_BYTES] if line else b""
    if len(head) < 15 or head[:_CHECKED_FROM] != _checksum(line, _CHECKED_FROM):
        return None
    fields = head[_CHECKED_FROM:].split(b" ")
    if int(fields[0]) > STORE_FORMAT:
        raise NewerFormat("Saved by newer firmware")
    return int(fields[1])


def unseal(line: "Pieces") -> "Any":
    """The value of a line that `sealed_number` has passed."""
    return from_json(line, line[0].find(b" ", _CHECKED_FROM + 2) + 1)


def _checksum(line: "Pieces", start: int) -> bytes:
    crc = 0
    for piece in line:
        crc, start = crc32(memoryview(piece)[start:], crc), 0
    # The line break leads, so that it also ends whatever an interrupted append left behind.
    return b"\n%08x " % crc
