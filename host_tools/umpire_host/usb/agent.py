"""File operations that run on the Pico. They are sent on connecting, and live only in its RAM."""

import binascii
import hashlib
import io
import os

import deflate  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

incoming: "Any" = None


def stat(path: str) -> "Any":
    try:
        return os.stat(path)
    except OSError:
        return None


def walk(top: str) -> "dict[str, int | None]":
    found: dict[str, int | None] = {}
    paths = [top]
    for path in paths:
        status = stat(path)
        if status and status[0] & 0x4000:
            found[path] = None
            paths.extend(path + "/" + name for name in os.listdir(path))
        elif status:
            found[path] = status[6]
    return found


def pieces(path: str) -> "Iterator[bytes]":
    with open(path, "rb") as file:
        while piece := file.read(3072):
            yield piece


def digest(path: str) -> "bytes | None":
    if not stat(path):
        return None
    sha = hashlib.sha256()
    for piece in pieces(path):
        sha.update(piece)
    return sha.digest()


def send(path: str, start: int, size: int) -> bytes:
    with open(path, "rb") as file:
        file.seek(start)
        return binascii.b2a_base64(file.read(size))


def begin(draft: str) -> None:
    global incoming
    incoming = open(draft, "wb")  # noqa: SIM115


def receive(text: bytes) -> None:
    incoming.write(deflate.DeflateIO(io.BytesIO(binascii.a2b_base64(text))).read())


def finish(draft: str, path: str, expected: bytes) -> bool:
    incoming.close()
    if digest(draft) != expected:
        os.remove(draft)
        return False
    names = path.split("/")
    for depth in range(1, len(names)):
        folder = "/".join(names[:depth])
        if not stat(folder):
            os.mkdir(folder)
    os.rename(draft, path)
    return True


def free() -> int:
    status = os.statvfs("/")
    return status[1] * status[4]
