"""Long JSON text as a list of short pieces.

A heap in use has tens of kilobytes free, but seldom three in one stretch. So the only place where
such text is whole is one buffer, which is claimed at start-up.
"""

import json
import sys
from io import BytesIO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Pieces = list[bytes]

PIECE = 256
_BUFFER_BYTES = 6000  # A ruling on thirty different entries. It grows for more, if it can.
_SEPARATORS = ",", ":"

# MicroPython's BytesIO takes a size to allocate, and its json takes a stream of bytes.
_ON_MICROPYTHON = sys.implementation.name == "micropython"
_buffer: "Any" = BytesIO(_BUFFER_BYTES if _ON_MICROPYTHON else b"")


def read_pieces(file: "Any", length: int) -> "Pieces":
    pieces = []
    while length > 0:
        pieces.append(file.read(min(length, PIECE)))
        length -= PIECE
    return pieces


def length_of(pieces: "Pieces") -> int:
    return sum(map(len, pieces))


def to_json(value: "Any") -> "Pieces":
    _buffer.seek(0)
    if _ON_MICROPYTHON:
        json.dump(value, _buffer, separators=_SEPARATORS)  # type: ignore[call-overload]
    else:
        _buffer.write(json.dumps(value, separators=_SEPARATORS).encode())
    length = _buffer.tell()
    _buffer.seek(0)
    return read_pieces(_buffer, length)


def from_json(pieces: "Pieces", start: int = 0) -> "Any":
    if not _ON_MICROPYTHON:
        return json.loads(b"".join(pieces)[start:])
    _buffer.seek(0)
    for piece in pieces:
        _buffer.write(piece)
    _buffer.write(b"\0")  # The buffer cannot be truncated, but the parser takes this for its end.
    _buffer.seek(start)
    return json.load(_buffer)
