"""The flash file system, behind the few calls that the firmware makes of it."""

import os

from umpire.heap import heap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Files:
    """Paths are relative to `root`, with forward slashes. Failures raise OSError."""

    def __init__(self, root: str = "") -> None:
        self._root = root + "/"

    def open(self, path: str, mode: str = "rb") -> "Any":
        while True:
            try:
                return open(self._root + path, mode)
            except MemoryError:
                if not heap.give_room_for_a_file():
                    raise

    def names(self, folder: str) -> list[str]:
        return os.listdir(self._root + folder)

    def make_folder(self, path: str) -> None:
        os.mkdir(self._root + path)

    def rename(self, old: str, new: str) -> None:
        """Atomic, and replaces `new` if that exists."""
        os.rename(self._root + old, self._root + new)

    def remove(self, path: str) -> None:
        os.remove(self._root + path)

    def free(self) -> int:
        """Bytes left on the flash."""
        stats = os.statvfs(self._root)
        return stats[1] * stats[4]
