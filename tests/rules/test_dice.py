from collections import Counter
from itertools import product

import icepool
import pytest

from umpire.rules.dice import D66, Dice, fair_face
from umpire.rules.odds import ways


def icepool_die(count, sides, keep):
    if sides == D66:
        return count @ (10 * icepool.d6 + icepool.d6)
    die = icepool.d(sides)
    if keep:
        return die.highest(count, keep) if keep > 0 else die.lowest(count, -keep)
    return count @ die


SHAPES = [(count, sides, 0) for count in (1, 2, 3, 7) for sides in (2, 3, 6, 10, 20, 66, 100)]
SHAPES += [
    (count, sides, sign * keep)
    for count in range(1, 6)
    for sides in (2, 6, 10)
    for keep in range(1, count + 1)
    for sign in (1, -1)
]
SHAPES += [(30, 6, 0), (30, 6, 3), (20, 20, -2)]


def test_ways_match_icepool():
    for shape in SHAPES:
        dice = Dice(*shape)
        counted = {total: n for total, n in enumerate(ways(dice), dice.least) if n}
        assert counted == dict(icepool_die(*shape).items()), shape
        assert (dice.least, dice.most) == (min(counted), max(counted))


@pytest.mark.parametrize("shape", [(3, 6, 0), (3, 6, 2), (3, 6, -1), (1, 66, 0), (2, 66, 0)])
def test_scores_of_all_throws_match_icepool(shape):
    dice = Dice(*shape)
    throws = product(range(1, dice.thrown_sides + 1), repeat=dice.thrown)
    assert Counter(dice.score(list(faces)) for faces in throws) == dict(icepool_die(*shape).items())


def faces_from_every_input(sides, length):
    """Counts the face that each string of bytes gives. One that is thrown away gives none."""
    faces = Counter()
    for draw in product(range(256), repeat=length):
        try:
            faces[fair_face(sides, iter(draw).__next__)] += 1
        except StopIteration:
            continue
    return faces


def test_every_byte_gives_each_face_equally_often():
    for sides in range(1, 257):
        assert faces_from_every_input(sides, 1) == dict.fromkeys(range(1, sides + 1), 256 // sides)


@pytest.mark.parametrize("sides", [257, 1000])
def test_every_pair_of_bytes_gives_each_face_of_a_large_die_equally_often(sides):
    assert faces_from_every_input(sides, 2) == dict.fromkeys(range(1, sides + 1), 65536 // sides)


@pytest.mark.parametrize("sides", [6, 100])
def test_faces_are_still_equal_after_a_draw_is_thrown_away(sides):
    faces = faces_from_every_input(sides, 2)
    each = (256 // sides) * (256 + 256 % sides)
    assert faces == dict.fromkeys(range(1, sides + 1), each)
