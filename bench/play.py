"""Plays a script on the emulated Pico, and times it."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, repeat
from typing import NamedTuple

from bench.rig import Rig, with_probe
from bench.script import Press, Script
from umpire_host.screen import read_text

STEADY, HURRIED = "steady", "hurried"
STEADY_MS = 5000
_HURRIED_MS = 100, 300
_HOLD_MS = 60
_LOST_AFTER_MS = 1500
_TRIES = 2
_LONGEST_START_MS = 10_000
BYTE_MS = 9 / 400


class Timing(NamedTuple):
    press: Press
    ms: float  # From the edge on the pin to the last pixel that changed.
    wire_ms: float  # The part of that in which the bus was sending.
    awake_ms: float  # Until the next press.
    erases: int


@dataclass
class Run:
    timings: list[Timing] = field(default_factory=list)
    lost: int = 0
    ms: float = 0
    free_heap: list[int] = field(default_factory=list)


def start_up_ms(files: dict[str, bytes], script: Script) -> float:
    return float(_switched_on(files, script).last_pixel_ms)


def play(files: dict[str, bytes], script: Script, pace: str) -> Run:
    """A press comes at its time, but never before the last one's screen is complete."""
    rig = _switched_on(with_probe(files), script)
    rig.run(STEADY_MS)
    run, started = Run(), rig.now_ms
    for press, gap in zip(script.presses, _gaps(pace), strict=False):
        awake, erases = rig.awake_ms, rig.flash.erases
        before = rig.pixels()
        for _ in range(_TRIES):
            edge, sent = rig.now_ms, rig.bus.bytes_sent
            rig.down(press.key)
            rig.after(_HOLD_MS, lambda key=press.key: rig.up(key))
            if rig.wait_for(press.pixels, _LOST_AFTER_MS) or rig.pixels() != before:
                break
            run.lost += 1
        if rig.pixels() != press.pixels:
            got, wanted = read_text(rig.pixels()), read_text(press.pixels)
            faults = rig.files().get("faults", b"").decode()
            raise AssertionError(f"Press {len(run.timings) + 1}: {got}, not {wanted}. {faults}")
        ms, wire_ms = rig.last_pixel_ms - edge, (rig.bus.bytes_sent - sent) * BYTE_MS
        rig.run(max(0, edge + gap - rig.now_ms))
        run.timings.append(
            Timing(press, ms, wire_ms, rig.awake_ms - awake, rig.flash.erases - erases)
        )
        if pace == STEADY:
            run.free_heap.append(rig.free_heap())
    run.ms = rig.now_ms - started
    return run


def _switched_on(files: dict[str, bytes], script: Script) -> Rig:
    rig = Rig(files)
    if not rig.wait_for(script.home, _LONGEST_START_MS):
        raise AssertionError("The home screen did not appear")
    return rig


def _gaps(pace: str) -> Iterator[float]:
    chance = random.Random(1)
    return repeat(STEADY_MS) if pace == STEADY else (chance.uniform(*_HURRIED_MS) for _ in count())
