"""What the device works out while idle never changes what a press gives.

Loaded dice differ from those that it looked ahead to, so other tests never see that work used.
"""

import random
from collections import deque

import pytest

from support.random_game import PACKS, play, set_the_table
from support.referee import Referee


class Twins:
    """One handheld rolls its own dice. The other is given the same, and cannot foresee them."""

    def __init__(self, leader, follower):
        self._leader, self._follower = leader, follower
        own, drawn = leader.pico.board.entropy.byte, deque()

        def draw():
            drawn.append(own())
            return drawn[-1]

        leader.pico.board.entropy.byte = draw
        follower.pico.board.entropy.byte = drawn.popleft

    def __getattr__(self, name):
        return getattr(self._leader, name)

    def press(self, keys):
        self._leader.press(keys)
        self._follower.press(keys)
        assert self._leader.text() == self._follower.text()


@pytest.mark.parametrize("seed", [1, *[pytest.param(n, marks=pytest.mark.soak) for n in (2, 3, 4)]])
def test_a_game_is_the_same_whether_or_not_its_dice_were_foreseen(handheld, seed):
    leader, follower = handheld(*PACKS, seed=seed), handheld(*PACKS, seed=100 + seed)
    referee = Referee(Twins(leader, follower))
    set_the_table(referee)
    play(referee, random.Random(seed), 60, "Nothing to undo")
    referee.journal()
    assert len(leader.console_lines()) > 10  # Or the comparison would show little.
    assert leader.console_lines() == follower.console_lines()
