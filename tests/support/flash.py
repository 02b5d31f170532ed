"""The firmware's `Files` on real littlefs, over a flash chip that counts its work and can fail.

flash = Flash()
flash.cut_power_at(40)
with pytest.raises(PowerCut):
    play(flash.files)
flash.power_cycle()    # flash.files is now a fresh mount of what was left
"""

import io
import random
from posixpath import dirname, join

from littlefs import LittleFS, lfs
from littlefs.errors import LittleFSError

from support.chip.filesystem import GEOMETRY
from umpire.board.files import Files

BLOCK = GEOMETRY["block_size"]
PAGE = GEOMETRY["prog_size"]
# As in MicroPython's extmod/vfs_lfsx.c.
TUNING = {"block_cycles": 100, "lookahead_size": 32}
FLAG = lfs.LFSFileFlag
MODES = {
    "rb": FLAG.rdonly,
    "wb": FLAG.wronly | FLAG.creat | FLAG.trunc,
    "ab": FLAG.wronly | FLAG.creat | FLAG.append,
}


class PowerCut(BaseException):
    """Not an Exception, since no handler in the firmware would run."""


class Flash:
    """`erases`, `programs` (256-byte pages) and `bytes_read` run on across power cycles."""

    def __init__(self, image: bytes | None = None, blocks: int = GEOMETRY["block_count"]):
        self.erases = self.programs = self.bytes_read = 0
        self._cut_at = None
        self.on_change = lambda start, new: None  # Hears of each program and erase.
        self._mount(image or b"\xff" * BLOCK * blocks, blank=not image)
        self.erases = self.programs = self.bytes_read = 0

    @property
    def operations(self) -> int:
        return self.erases + self.programs

    @property
    def image(self) -> bytes:
        """What a power cut would leave. `Flash(image)` starts from it."""
        return self._chip.remains or bytes(self._chip.memory)

    def cut_power_at(self, operation: int, seed: int = 0) -> None:
        """The power fails in the Nth program or erase from now (1 is the next), and tears it."""
        self._cut_at = self.operations + operation
        self._random = random.Random(f"{operation} {seed}")

    def power_cycle(self) -> None:
        """Open files are lost, and the old `files` raises PowerCut."""
        self._chip.remains = self.image
        self._cut_at = None
        self._mount(self.image)

    def soft_reset(self) -> None:
        """As after Ctrl-C: MicroPython closes every open file, which commits it."""
        for file in list(self.files.open_files):
            file.close()
        self.power_cycle()

    def contents(self) -> dict[str, bytes]:
        found = {}
        for folder, _, names in self.files.littlefs.walk("/"):
            for name in names:
                path = join(folder, name).lstrip("/")
                with self.files.open(path) as file:
                    found[path] = file.read()
        return found

    def put(self, path: str, data: bytes) -> None:
        if dirname(path):
            self.files.littlefs.makedirs(dirname(path), exist_ok=True)
        with self.files.open(path, "wb") as file:
            file.write(data)

    def fill(self, path: str = "ballast", leave: int = 0) -> None:
        """Take all but `leave` free blocks. Remove `path` to get them back."""
        self.put(path, bytes((self.files.free() // BLOCK - leave) * (BLOCK - 8)))

    def _mount(self, image: bytes, blank: bool = False) -> None:
        self._chip = _Chip(self, image)
        geometry = GEOMETRY | {"block_count": len(image) // BLOCK}
        littlefs = LittleFS(self._chip, mount=False, **geometry, **TUNING)
        if blank:
            littlefs.format()
        littlefs.mount()  # Raises where a Pico would reformat.
        self.files = LittleFiles(littlefs, self._chip)

    def _torn(self, old: bytes, new: bytes) -> bytes | None:
        """None unless the power fails in this operation."""
        if self.operations != self._cut_at:
            return None
        return tear(old, new, self._random)


def tear(old: bytes, new: bytes, pick: random.Random) -> bytes:
    """What an interrupted operation leaves: new bytes, then half-changed ones, then old."""
    points = [pick.choice([0, len(old), *pick.sample(range(len(old)), 3)]) for _ in "ab"]
    start, end = sorted(points)
    mixed = bytes(old[i] ^ (old[i] ^ new[i]) & pick.getrandbits(8) for i in range(start, end))
    return new[:start] + mixed + old[end:]


class _Chip:
    """littlefs's block device. After a cut the call in hand runs on, but only `remains` counts."""

    def __init__(self, flash: Flash, image: bytes):
        self._flash = flash
        self.memory = bytearray(image)
        self.remains: bytes | None = None

    def read(self, _, block, offset, size):
        self._flash.bytes_read += size
        start = block * BLOCK + offset
        return self.memory[start : start + size]

    def prog(self, _, block, offset, data):
        for done in range(0, len(data), PAGE):
            start = block * BLOCK + offset + done
            # Programming can only clear bits.
            bits = int.from_bytes(self.memory[start : start + PAGE])
            bits &= int.from_bytes(data[done : done + PAGE])
            self._flash.programs += not self.remains
            self._change(start, bits.to_bytes(PAGE))
        return 0

    def erase(self, _, block):
        self._flash.erases += not self.remains
        self._change(block * BLOCK, b"\xff" * BLOCK)
        return 0

    def sync(self, _):
        return 0

    def _change(self, start: int, new: bytes) -> None:
        place = slice(start, start + len(new))
        if not self.remains and (torn := self._flash._torn(bytes(self.memory[place]), new)):
            self.memory[place] = torn
            self.remains = bytes(self.memory)
        self.memory[place] = new
        self._flash.on_change(start, new)


class LittleFiles(Files):
    def __init__(self, littlefs: LittleFS, chip: _Chip):
        self.littlefs = littlefs
        self.chip = chip
        self.open_files: list[_File] = []

    def call(self, function, *arguments):
        if self.chip.remains:
            raise PowerCut
        try:
            return function(*arguments)
        except LittleFSError as error:
            raise OSError(-error.code, error.name) from None
        finally:
            if self.chip.remains:
                raise PowerCut

    def open(self, path, mode="rb"):
        return self.call(_File, self, path, mode)

    def names(self, folder):
        return self.call(self.littlefs.listdir, "/" + folder)

    def make_folder(self, path):
        self.call(lfs.mkdir, self.littlefs.fs, "/" + path)

    def rename(self, old, new):
        self.call(lfs.rename, self.littlefs.fs, "/" + old, "/" + new)

    def remove(self, path):
        self.call(lfs.remove, self.littlefs.fs, "/" + path)

    def free(self):
        return (self.littlefs.block_count - self.call(lfs.fs_size, self.littlefs.fs)) * BLOCK


class _File:
    """Unbuffered, like MicroPython's. Binary only."""

    def __init__(self, files: LittleFiles, path: str, mode: str):
        self._files = files
        self._handle = lfs.file_open(files.littlefs.fs, "/" + path, MODES[mode])
        # littlefs points at the handle until it is closed, so it must not be collected.
        files.open_files.append(self)

    def _call(self, function, *arguments):
        if self not in self._files.open_files:
            raise ValueError("The file is closed")
        return self._files.call(function, self._files.littlefs.fs, self._handle, *arguments)

    def read(self, size=-1):
        return self._call(lfs.file_read, self._call(lfs.file_size) if size < 0 else size)

    def readline(self, limit=-1):
        line = b""
        while len(line) != limit and not line.endswith(b"\n") and (byte := self.read(1)):
            line += byte
        return line

    def write(self, data):
        return self._call(lfs.file_write, bytes(data))

    def seek(self, offset, whence=io.SEEK_SET):
        return self._call(lfs.file_seek, offset, whence)

    def close(self):
        if self in self._files.open_files and not self._files.chip.remains:
            try:
                self._call(lfs.file_close)
            finally:
                self._files.open_files.remove(self)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
