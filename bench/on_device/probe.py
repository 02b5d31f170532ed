"""Runs before the firmware: makes its dice repeatable, and reports the heap when asked."""

import builtins
import gc

from machine import Pin, mem32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def fix_dice(stream: bytes) -> None:
    """The pool is filled and used up at its usual cost, but `stream` stands for its bytes."""
    hooks: Any = builtins
    build_class = hooks.__build_class__
    used = 0

    def watch(body: "Any", name: str, *bases: type) -> "Any":
        built = build_class(body, name, *bases)
        if name != "Entropy":
            return built
        hooks.__build_class__ = build_class
        pool_byte, pool_coming = built.byte, built.coming

        def byte(entropy: object) -> int:
            nonlocal used
            pool_byte(entropy)
            used += 1
            return stream[used - 1]

        built.byte = byte
        built.coming = lambda entropy: stream[used : used + len(pool_coming(entropy))]
        return built

    hooks.__build_class__ = watch


def report_heap(pin: int, register: int) -> None:
    def report(_pin: Pin) -> None:
        gc.collect()
        mem32[register] = gc.mem_free()

    Pin(pin, Pin.IN, Pin.PULL_UP).irq(report, Pin.IRQ_FALLING)
