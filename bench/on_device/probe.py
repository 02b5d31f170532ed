"""Runs before the firmware: makes its dice repeatable, and reports the heap when asked."""

import gc

from machine import Pin, mem32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def fix_dice(entropy_class: "Any", stream: bytes) -> None:
    """The pool is filled and used up at its usual cost, but `stream` stands for its bytes."""
    pool_byte, pool_coming = entropy_class.byte, entropy_class.coming
    used = 0

    def byte(entropy: object) -> int:
        nonlocal used
        pool_byte(entropy)
        used += 1
        return stream[used - 1]

    entropy_class.byte = byte
    entropy_class.coming = lambda entropy: stream[used : used + len(pool_coming(entropy))]


def report_heap(pin: int, register: int) -> None:
    def report(_pin: Pin) -> None:
        gc.collect()
        mem32[register] = gc.mem_free()

    Pin(pin, Pin.IN, Pin.PULL_UP).irq(report, Pin.IRQ_FALLING)
