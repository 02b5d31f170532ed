"""A handheld's files for the firmware's readers, which cannot change them through this."""

import errno
import io
from abc import ABC, abstractmethod
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, BinaryIO

from umpire.board.files import Files
from umpire_host.errors import printable
from umpire_host.usb.device import CHUNK, Device
from umpire_host.usb.link import DeviceError


class Flash(Files, ABC):
    def __init__(self, place: str) -> None:
        self.place = printable(place)  # What to call it in a message.

    @abstractmethod
    def open(self, path: str, mode: str = "rb") -> BinaryIO:
        """For reading, whatever the mode."""

    @abstractmethod
    def names(self, folder: str) -> list[str]: ...

    @abstractmethod
    def digest(self, path: str) -> bytes | None:
        """The file's SHA-256, or None if it is missing."""

    def rename(self, old: str, new: str) -> None:
        """Reading damaged settings would set them aside. That is left to the handheld."""


class FolderFlash(Flash):
    """The simulator's."""

    def __init__(self, folder: Path) -> None:
        super().__init__(str(folder))
        self._folder = folder

    def open(self, path: str, mode: str = "rb") -> BinaryIO:
        return (self._folder / path).open("rb")

    def names(self, folder: str) -> list[str]:
        return [path.name for path in (self._folder / folder).iterdir()]

    def digest(self, path: str) -> bytes | None:
        file = self._folder / path
        return sha256(file.read_bytes()).digest() if file.exists() else None


class DeviceFlash(Flash):
    """Only the chunks that are read cross the cable, and each of them once."""

    def __init__(self, device: Device) -> None:
        super().__init__(device.port)
        self._device = device
        self._listing = cache(device.list_files)
        self._chunk = cache(self._fetch)

    def open(self, path: str, mode: str = "rb") -> BinaryIO:
        size = self._beside(path).get(path)
        if size is None:
            raise FileNotFoundError(errno.ENOENT, "No such file", path)
        return io.BufferedReader(_RemoteFile(self, path, size))

    def names(self, folder: str) -> list[str]:
        parts = (path.rpartition("/") for path in self._beside(folder))
        return [name for parent, _, name in parts if parent == folder]

    def digest(self, path: str) -> bytes | None:
        try:
            return self._device.digests([path])[path]
        except DeviceError:
            return None

    def chunk_from(self, path: str, start: int) -> bytes:
        number, offset = divmod(start, CHUNK)
        chunk = self._chunk(path, number)
        if chunk is None:
            raise OSError(errno.EIO, "The Pico cannot read it", path)
        return chunk[offset:]

    def _beside(self, path: str) -> dict[str, int | None]:
        return self._listing(path.partition("/")[0])

    def _fetch(self, path: str, number: int) -> bytes | None:
        try:
            return self._device.read_chunk(path, number * CHUNK)
        except DeviceError:
            return None


class _RemoteFile(io.RawIOBase):
    def __init__(self, flash: DeviceFlash, path: str, size: int) -> None:
        self._flash = flash
        self.name = path
        self._size = size
        self._at = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = offset + (0, self._at, self._size)[whence]
        return self._at

    def readinto(self, buffer: Any) -> int:
        if self._at >= self._size:
            return 0
        data = self._flash.chunk_from(self.name, self._at)[: len(buffer)]
        buffer[: len(data)] = data
        self._at += len(data)
        return len(data)
