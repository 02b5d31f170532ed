"""The one stored form of a value: a line break, then `checksum format number JSON`."""

import json
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

STORE_FORMAT = 1


class NewerFormat(OSError):
    """Later firmware wrote this, so it must be neither read nor changed."""


def seal(number: int, value: "Any") -> list[bytes]:
    """The line in two parts, since the heap may have no room for a copy of a large value."""
    label = b"%d %d " % (STORE_FORMAT, number)
    text = json.dumps(value, separators=(",", ":")).encode()
    # The line break leads, so that it also ends whatever an interrupted append left behind.
    return [b"\n%08x " % crc32(text, crc32(label)) + label, text]


def sealed_number(line: bytes) -> int | None:
    """The line's number, or None if it is damaged."""
    if len(line) < 15 or line[:10] != b"\n%08x " % crc32(memoryview(line)[10:]):
        return None
    fields = line[10:30].split(b" ")
    if int(fields[0]) > STORE_FORMAT:
        raise NewerFormat("Saved by newer firmware")
    return int(fields[1])


def unseal(line: bytes) -> "Any":
    """The value of a line that `sealed_number` has passed."""
    return json.loads(line[line.find(b" ", 12) + 1 :])
