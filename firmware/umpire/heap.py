"""Collecting garbage while idle, so that it does not happen under a press."""

import gc

_STEPS_BETWEEN_COUNTS = 6  # Counting what is free takes 4 ms, and collecting it 40.
_LARGE_WORDS = 256


class Heap:
    def __init__(self) -> None:
        self._collect_below = 1 << 29
        self._steps = 0

    def tend(self, steps: int) -> bool:
        """Call before a rest, with the steps of work since the last. True if it took some time."""
        self._steps += steps
        if self._steps < _STEPS_BETWEEN_COUNTS:
            return False
        self._steps = 0
        if gc.mem_free() <= self._collect_below:
            gc.collect()
            # Objects never move. Stopping short keeps the top of the heap clear, for a large event.
            self._collect_below = gc.mem_free() // 3
            _plug_holes()
        return True


def _plug_holes() -> None:
    """Fills the small gaps among the bytecode with garbage.

    MicroPython searches for room from the first free block, so anything too large for the gaps
    would pass them all, every time. `id` is an address, and a pair is one block.
    """
    clear_from = id((None,) * _LARGE_WORDS)
    while id(max(enumerate(range(32)))) < clear_from:
        pass
