"""A Pico with its program stopped: what it is, running code on it, and its files."""

import ast
import hashlib
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from umpire_host.build.boards import OLDEST_MICROPYTHON, board_named_in
from umpire_host.build.strip import strip
from umpire_host.errors import UserError
from umpire_host.usb.find import CIRCUITPYTHON, INSTALL_MICROPYTHON, find_port
from umpire_host.usb.link import Link, LinkLost

# Bytes to a round trip. The Pico holds a few copies of them at once.
CHUNK = 8192
_WINDOW_BITS = 12
# Seconds allowed for work that may read the whole flash.
_SLOW = 20
# A file is written here, and gets its name once it is whole and checked.
DRAFT = "umpire-draft.tmp"

_IDENTIFY = """\
import os, sys
i = sys.implementation
print(repr((i.name, tuple(i.version)[:3], getattr(i, '_mpy', 0), os.uname().machine)))
"""
# sys.implementation._mpy is the .mpy version, the subversion << 8, and the architecture << 10.
_MPY_6_3 = 6 | 3 << 8
_RUNS_ARMV6M = range(4, 9)


@contextmanager
def open_device(port: str | None = None) -> Iterator["Device"]:
    """The Pico on `port`, or the only one there is. It is restarted when the block ends."""
    with closing(Link(port or find_port())) as link:
        try:
            link.interrupt()
            yield Device(link)
        except BaseException:
            with suppress(LinkLost):
                link.restart()
            raise
        link.restart()


class Device:
    """Paths are relative to the root of the flash. Every failure is a UserError."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self.port = link.port
        name, version, mpy, machine = self._parse(self.run(_IDENTIFY))
        self.version = ".".join(map(str, version))
        self.chip = machine.rpartition(" with ")[2]
        self.board = board_named_in(machine.encode())  # None for another maker's board.
        if name == "circuitpython":
            raise UserError(f"{self.port}: {CIRCUITPYTHON}")
        if self.chip.removesuffix("-RISCV") not in ("RP2040", "RP2350"):
            raise UserError(f"{self.port}: this is {machine!r}, not a Pico. Check --port.")
        if version < OLDEST_MICROPYTHON:
            oldest = ".".join(map(str, OLDEST_MICROPYTHON))
            raise UserError(
                f"{self.port}: MicroPython {self.version} is too old; Umpire needs {oldest} or "
                f"later. {INSTALL_MICROPYTHON}"
            )
        if mpy & 0x3FF != _MPY_6_3 or mpy >> 10 & 0xF not in _RUNS_ARMV6M:
            raise UserError(
                f"{self.port}: this build of MicroPython {self.version} cannot load Umpire, which "
                f"is .mpy 6.3 for Arm. {INSTALL_MICROPYTHON}"
            )
        agent = Path(__file__).with_name("agent.py").read_text(encoding="utf-8")
        self.run(ast.unparse(strip(agent)))

    def describe(self) -> str:
        title = self.board.title if self.board else self.chip
        return f"{title} on {self.port}, MicroPython {self.version}"

    def run(self, code: str, seconds: float = 0) -> str:
        """What the code prints. Give `seconds` if it takes long. Globals last between calls."""
        return self._link.run(code, seconds)

    def evaluate(self, expression: str, seconds: float = 0) -> Any:
        """The value, which must be made of Python's literals."""
        return self._parse(self.run(f"print(repr({expression}))", seconds))

    def list_files(self, top: str) -> dict[str, int | None]:
        """`top` and all that is under it, if it exists: each file's size, and None for a folder."""
        return self.evaluate(f"walk({top!r})", seconds=_SLOW)

    def read_file(self, path: str, size: int | None = None) -> bytes:
        """The whole file, or its first `size` bytes."""
        data = b""
        while True:
            wanted = CHUNK if size is None else min(CHUNK, size - len(data))
            chunk = self.read_chunk(path, len(data), wanted)
            data += chunk
            if len(chunk) < CHUNK:
                return data

    def read_chunk(self, path: str, start: int, size: int = CHUNK) -> bytes:
        """In one round trip. It is shorter at the end of the file."""
        return b64decode(self.evaluate(f"send({path!r},{start},{size})"))

    def digests(self, paths: Sequence[str]) -> dict[str, bytes | None]:
        """Each file's SHA-256, or None if it is missing."""
        found = self.evaluate(f"[digest(p) for p in {list(paths)!r}]", seconds=_SLOW)
        return dict(zip(paths, found, strict=True))

    def write_file(
        self, path: str, data: bytes, sent: Callable[[int], object] = lambda size: None
    ) -> None:
        """All or nothing, and checked by reading it back. `sent` hears of each chunk."""
        self.run(f"begin({DRAFT!r})")
        for start in range(0, len(data), CHUNK):
            chunk = data[start : start + CHUNK]
            self.run(f"receive({b64encode(zlib.compress(chunk, 9, _WINDOW_BITS))!r})")
            sent(len(chunk))
        digest = hashlib.sha256(data).digest()
        if not self.evaluate(f"finish({DRAFT!r},{path!r},{digest!r})", seconds=_SLOW):
            raise UserError(
                f"{self.port}: {path} did not read back as it was sent. Try again with another "
                "cable. If that fails too, the Pico's flash is faulty."
            )

    def remove(self, path: str) -> None:
        """A file or an empty folder."""
        self.run(f"os.remove({path!r})")

    def free_bytes(self) -> int:
        return self.evaluate("free()", seconds=_SLOW)

    def _parse(self, output: str) -> Any:
        try:
            return ast.literal_eval(output.strip())
        except (SyntaxError, ValueError) as error:
            raise UserError(
                f"{self.port}: cannot make sense of the answer {output[:60]!r}. Close other "
                "programs that use the port, and remove any boot.py that prints in the background."
            ) from error
