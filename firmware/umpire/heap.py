"""Collecting garbage while idle, so that it does not happen under a press."""

import gc

_STEPS_BETWEEN_COUNTS = 6  # Counting what is free takes 4 ms, and collecting it 25.
_CAREFUL_BYTES = 20_000


def expect_much_garbage() -> None:
    """Until the next rest, collect often, even under a press.

    Otherwise what a large ruling keeps is strewn over the whole heap, and leaves no stretch long
    enough to save it from.
    """
    if hasattr(gc, "threshold"):
        gc.threshold(_CAREFUL_BYTES)


class Heap:
    def __init__(self) -> None:
        self._collect_below = 1 << 29
        self._steps = 0

    def tend(self, steps: int) -> bool:
        """Call before a rest, with the steps of work since the last. True if it took some time."""
        gc.threshold(-1)
        self._steps += steps
        if self._steps < _STEPS_BETWEEN_COUNTS:
            return False
        self._steps = 0
        if gc.mem_free() <= self._collect_below:
            gc.collect()
            self._collect_below = gc.mem_free() // 2
            # Objects never move. This keeps the top of the heap clear of them, for a large event.
            gc.threshold(self._collect_below * 3 // 2)
        return True
