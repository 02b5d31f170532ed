"""A button's interrupt that finds no stack left fails, and MicroPython then switches it off."""

import random
import sys
from contextlib import contextmanager

from support.random_game import PACKS, play, set_the_table
from support.referee import Referee
from umpire_host.resources import FIRMWARE

# From App.step. Of the 28 calls that fit, main.py and `run` take two and an interrupt three. The
# rest is for builds of MicroPython whose calls take more.
MOST_CALLS = 20


@contextmanager
def deepest_calls():
    folder, calls, deepest = str(FIRMWARE), [], []

    def follow(frame, event, _argument):
        if not frame.f_code.co_filename.startswith(folder):
            return
        if event == "call":
            calls.append(frame.f_code.co_qualname)
            if len(calls) > len(deepest):
                deepest[:] = calls
        elif event == "return":
            calls.pop()

    sys.setprofile(follow)
    try:
        yield deepest
    finally:
        sys.setprofile(None)


def test_play_leaves_stack_for_an_interrupt(handheld):
    referee = Referee(handheld(*PACKS))
    set_the_table(referee)
    with deepest_calls() as deepest:
        referee.status("Buildings", "1", "Shoot").set("Range", "long").roll(4)
        referee.press("ok").go("Re-roll").press("ok", 5).sees("[5]")
        referee.press("ok").go("Adjust +1").press("ok").reads("Adjusted")
        referee.press("ok").go("Real dice").press("ok").sees("Real dice")
        play(referee, random.Random(1), 12, "Nothing to undo")
    assert MOST_CALLS // 2 < len(deepest) <= MOST_CALLS, " > ".join(deepest)
