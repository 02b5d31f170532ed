"""Making do with a small heap, in which objects never move.

Garbage is collected while idle, so that it does not happen under a press, and one long stretch is
kept in one piece for a file's buffer or a large event.
"""

import gc

# A ruling of more shots or entries is large: it is neither rehearsed nor kept between presses.
FEW = 6

_STEPS_BETWEEN_COUNTS = 6  # Counting what is free takes 4 ms, and collecting it 25.
_FENCED_BYTES = 10_000, 5000, 2500
_ROOMY_BYTES = 32_000
_held: "list[bytearray | None]" = [None]


def hold_room(entries: int) -> None:
    """Keeps a stretch through the many collections that a large event causes, to save it from."""
    if entries > FEW and not _held[0]:
        _held[0] = _fence_off(_FENCED_BYTES[1:])


def release_room() -> None:
    _held[0] = None


class Heap:
    def __init__(self) -> None:
        self._collect_below = 1 << 29
        self._steps = 0
        self.has_room = True  # For work that only saves time. A Pico W's heap seldom has.

    def tend(self, steps: int) -> bool:
        """Call before a rest, with the steps of work since the last. True if it took some time."""
        self._steps += steps
        if self._steps < _STEPS_BETWEEN_COUNTS:
            return False
        self._steps = 0
        if gc.mem_free() <= self._collect_below:
            gc.collect()
            _fence_off(_FENCED_BYTES)
            self._collect_below = gc.mem_free() // 2
            self.has_room = self._collect_below > _ROOMY_BYTES // 2
        return True


def _fence_off(sizes: tuple[int, ...]) -> "bytearray | None":
    """Claims the longest stretch that it can.

    Small objects that last would in time split every stretch. Left as garbage, this keeps them out
    of one, and is collected once anything finds no other room.
    """
    for size in sizes:
        try:
            return bytearray(size)
        except MemoryError:
            pass
    return None
