"""What the random soak of tests/tiers cannot show: a small leak, and the status that is in RAM."""

import random

import pytest

from support.onlooker import Onlooker
from umpire_host.sim.keys import BUTTONS

# A ruling that adds a wreck, its undo, a form, the journal and the settings: back where it began.
TOUR = "ok right roll ok up ok home left down ok back left down ok ok back back up*2 ok back home"


@pytest.mark.soak
def test_repeating_a_tour_of_the_screens_takes_no_heap(unix_handheld):
    referee = Onlooker(unix_handheld())
    free = []
    for _ in range(5):
        referee.press(f"{TOUR} " * 16).device.wait(2000)  # Whole folds and snapshots.
        free.append(referee.device.free_heap())
    assert referee.faults() == [] and len(referee.rulings()) == 80
    # The smallest object takes 32 bytes, so one lost in each of the last 48 tours would show.
    assert free[1] - free[-1] < 48 * 32, free


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(1, 20))]
)
def test_after_random_presses_a_restart_shows_the_same_game(littlefs_handheld, seed):
    referee, draw = Onlooker(littlefs_handheld(seed=seed)), random.Random(seed)
    for _ in range(3):
        for key in draw.choices([*BUTTONS, "ok", "down"], k=300):
            # The settings are left alone, since a flipped screen cannot be read.
            if referee.press(key).device.text()[0] == "Settings":
                referee.press("back")
        assert referee.survey() == referee.power_cycle().survey()
    assert referee.faults() == [] and referee.rulings()
