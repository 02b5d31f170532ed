"""Making do with a small heap, in which objects never move.

Garbage is collected while idle, so that it does not happen under a press. Small objects that last
in time split every stretch of the heap, yet a file cannot be opened without 1,200 bytes in one
piece. So two such stretches are kept for files, and one more as a reserve for other idle work.
"""

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# A ruling of more shots or entries is large: it is neither rehearsed nor kept between presses.
FEW = 6

_STEPS_BETWEEN_COUNTS = 6  # Counting what is free takes 4 ms, and collecting it 25.
_FILE_BYTES = (1200,)
_FILES_AT_ONCE = 2
_RESERVE_BYTES = 1800, 1200
_FENCE_BYTES = 10_000, 5000, 2500
_CROWDED_BYTES = 30_000
_GARBAGE_WHEN_CROWDED = 8000
_LONGEST_INTERNED = 60  # Characters. MicroPython's limit is 255 bytes.


class _Heap:
    def __init__(self) -> None:
        self._free_caches: Callable[[], None] = lambda: None
        self.has_room = True  # For work that only saves time.
        self._collect_below = 1 << 29
        self._steps = 0
        self._reserve = bytearray()
        self._for_files: list[bytearray] = []
        self._crowded = self._small = False

    def serve(self, free_caches: "Callable[[], None]", small: bool) -> None:
        """Call once the game is open. A `small` heap is always treated as crowded."""
        self._free_caches = free_caches
        self._reserve = _stretch(_RESERVE_BYTES)
        self.keep_room_for_files()
        self._small, self.has_room = small, not small
        self._set_crowded(small)

    def tend(self, steps: int) -> bool:
        """Call before a rest, with the steps of work since the last. True if it took some time."""
        self._steps += steps
        if self._steps < _STEPS_BETWEEN_COUNTS:
            return False
        self._steps = 0
        if self._crowded or not self._reserve or gc.mem_free() <= self._collect_below:
            gc.collect()
            self._reserve = self._reserve or _stretch(_RESERVE_BYTES)
            free = gc.mem_free()
            # Left as garbage, this keeps small objects out of a stretch until there is no other.
            self._collect_below = (free - len(_stretch(_FENCE_BYTES))) // 2
            self.has_room = free > _CROWDED_BYTES and not self._small
            self._set_crowded(not self.has_room)
        return True

    def make_room(self, entries: int) -> None:
        """Call before making an event on so many entries or shots."""
        if entries > FEW:
            self._set_crowded(True)

    def keep_room_for_files(self) -> None:
        """Call often: the room of a file that has just been closed is soon split."""
        while len(self._for_files) < _FILES_AT_ONCE and (room := _stretch(_FILE_BYTES)):
            self._for_files.append(room)

    def give_room_for_a_file(self) -> bool:
        """After a MemoryError. True if it is worth trying again."""
        had_one = bool(self._for_files)
        del self._for_files[-1:]
        return had_one

    def spend_reserve(self) -> bool:
        """The same, for idle work. It is claimed again only before a rest, so retries end."""
        reserve, self._reserve = bool(self._reserve), bytearray()
        return reserve

    def _set_crowded(self, crowded: bool) -> None:
        """Frequent collections pack what lasts low in the heap, and leave the top in one piece."""
        self._crowded = crowded
        gc.threshold(_GARBAGE_WHEN_CROWDED if crowded else -1)
        if crowded:
            self._free_caches()


def intern(words: "list[Any]") -> None:
    """Makes every later string of the same text one object, which halves an event read back."""
    for word in words:
        if isinstance(word, str) and len(word) <= _LONGEST_INTERNED:
            type(word, (), {})  # The rp2 port has no sys.intern, but a class's name is interned.


def _stretch(sizes: tuple[int, ...]) -> bytearray:
    """The longest that there is room for."""
    for size in sizes:
        try:
            return bytearray(size)
        except MemoryError:
            pass
    return bytearray()


heap = _Heap()
