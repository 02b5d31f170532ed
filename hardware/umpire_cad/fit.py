"""Checks that the case holds the electronics, and that what should move can, and no further."""

from collections.abc import Iterator, Mapping
from itertools import combinations, product

from manifold3d import Manifold

from umpire.board.pins import KEYS
from umpire_cad.printing import PIECES
from umpire_cad.solids import overlap, where

# From case/stand_ins.scad.
STAND_INS = ("board", "electronics", "plungers", "screws", "plug", "poker", "cell_path", "sight")

_NUDGE = 0.1
_DOOR_PLAY = 0.7  # The most that the closed door may move in or out.
_CATCH_REACH = 1.5  # Only this much of the door's free edge may rub as it opens.
_SWING_DEGREES = range(1, 8)  # By then the catch is out, and the door slides off its tongue.

Solids = Mapping[str, Manifold]


def problems(solids: Solids, sizes: Mapping[str, float]) -> list[str]:
    return [*_collisions(solids), *_caps(solids, sizes), *_door(solids)]


def _collisions(solids: Solids) -> Iterator[str]:
    pairs = [*combinations(PIECES, 2), *product(PIECES, STAND_INS), ("electronics", "screws")]
    pairs.remove(("door", "cell_path"))
    for first, second in pairs:
        if found := overlap(solids[first], solids[second]):
            yield f"{first} collides with {second}: {found}"


def _caps(solids: Solids, sizes: Mapping[str, float]) -> Iterator[str]:
    caps = solids["caps"].decompose()
    if len(caps) != len(KEYS):
        yield f"There are {len(caps)} separate caps for {len(KEYS)} buttons"
    for cap in caps:
        name = f"The cap at {where(cap)}"
        pressed = cap.translate((0, 0, -sizes["switch_travel"]))
        for part in "front", "electronics":
            if found := overlap(pressed, solids[part]):
                yield f"{name} meets {part} before its switch closes: {found}"
        if not overlap(cap.translate((0, 0, -_NUDGE)), solids["plungers"]):
            yield f"{name} does not rest on a switch"
        if overlap(cap.translate((0, 0, _NUDGE)), solids["front"]):
            yield f"{name} has no play, and may hold its switch down"
        if not overlap(cap.translate((0, 0, sizes["cap_play"] + _NUDGE)), solids["front"]):
            yield f"{name} can fall out"
        if pressed.bounding_box()[5] < solids["front"].bounding_box()[5] + _NUDGE:
            yield f"{name} sinks into the front"


def _door(solids: Solids) -> Iterator[str]:
    door, back = solids["door"], solids["back"]
    if not overlap(door.translate((0, 0, _DOOR_PLAY)), back):
        yield "The door can fall in"
    left, _, outside, right, _, inside = door.bounding_box()
    middle = (outside + inside) / 2
    hinged = door.translate((-left, 0, -middle))
    swings = [hinged.rotate((0, angle, 0)).translate((left, 0, middle)) for angle in _SWING_DEGREES]
    if not any(overlap(swung, back) for swung in swings):
        yield "The door's catch does not hold it shut"
    clear_of_catch = back.trim_by_plane((-1, 0, 0), _CATCH_REACH - right)
    if not overlap(door.translate((0, 0, -_DOOR_PLAY)), clear_of_catch):
        yield "The door's tongue does not hold it in"
    if any(overlap(swung, clear_of_catch) for swung in swings):
        yield "The door jams as it swings open"
