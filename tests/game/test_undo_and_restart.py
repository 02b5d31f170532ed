"""Whatever a referee does, undo restores the status and a restart keeps it.

The actions are a seeded walk through the real screens, and the status is read back from them.
"""

import random

import pytest

from support.random_game import DECKS, LISTS, PACKS, play, set_the_table, top_of_journal
from support.referee import Referee


def status_of(referee):
    """Every row of every part, and the number that each list would give out next."""
    status = {"overview": referee.tab("STATUS").lines()}
    for name in LISTS + DECKS:
        status[name] = referee.status(name).lines()
        if name in LISTS:
            status[name] += referee.open("Add").lines()[:1]
    status["players"] = referee.status("Chips", "Lay out").lines()
    status["values"] = referee.status("Conditions").lines()
    return status


def check(handheld, seed, actions):
    chance = random.Random(seed)
    referee = Referee(handheld(*PACKS, seed=seed))
    empty = status_of(referee)
    set_the_table(referee)
    play(referee, chance, actions // 2, "Nothing to undo")
    floor = top_of_journal(referee.add("Ships"))  # No other event that stands has this name.
    before = status_of(referee)

    play(referee, chance, actions, floor)
    after, journal = status_of(referee), referee.journal()
    assert after != before
    assert status_of(referee.power_cycle()) == after
    assert referee.journal() == journal

    for name, status in (floor, before), ("Nothing to undo", empty):
        while top_of_journal(referee) != name:
            referee.press("ok").sees("Take back?").press("ok").sees("JOURNAL")
        assert status_of(referee) == status
        assert status_of(referee.power_cycle()) == status


@pytest.mark.parametrize("seed", range(2))
def test_any_actions_are_undone_and_outlast_a_restart(handheld, seed):
    check(handheld, seed, actions=24)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(100, 106))
def test_long_games_are_undone_and_outlast_a_restart(quick_handheld, seed):
    check(quick_handheld, seed, actions=80)
