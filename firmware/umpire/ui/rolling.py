"""What ROLL does.

A roll takes longer to work out than to show, so while idle it is rehearsed with the bytes that are
next in the pool. Nothing of a rehearsal is shown or recorded. ROLL draws its faces as ever, and
uses the rehearsal only if they are the same.
"""

from umpire.game.case import open_case
from umpire.game.game import Refusal
from umpire.rules.dice import fair_face, one_by_one
from umpire.ui.real_dice import with_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from umpire.game.case import Case
    from umpire.game.setup import Setup
    from umpire.ui.desk import Desk

    # Gives what ROLL would roll, afresh each time.
    NextCase = Callable[[], Case]


class Roll:
    """The step at hand of a case, thrown and put into words but not yet recorded."""

    def __init__(
        self, desk: "Desk", case: "Case", face: "Callable[[int], int]", by_hand: bool
    ) -> None:
        self.sides = [sides for _, sides in dice_needed(case)]
        self.faces = [face(sides) for sides in self.sides]
        case.roll(one_by_one(self.faces), by_hand)
        self.screen = desk.links.result(desk, case, by_hand)


def dice_needed(case: "Case") -> list[tuple[str, int]]:
    shots = case.ruling.shots
    return [
        (f"{at + 1} {throw.name}" if len(shots) > 1 else throw.name, throw.dice.thrown_sides)
        for at, shot in enumerate(shots)
        for throw in shot.waiting
        for _ in range(throw.dice.thrown)
    ]


def new_case(setup: "Setup") -> "Case":
    if not setup.can_roll():
        raise Refusal(f"{setup.table.name} has nothing left to be rolled on.")
    return open_case(setup)


def roll_setup(desk: "Desk", setup: "Setup", by_hand: bool = False) -> None:
    roll_next(desk, lambda: new_case(setup), by_hand)


def roll_next(desk: "Desk", next_case: "NextCase", by_hand: bool = False) -> None:
    rehearsal, desk.rehearsal = desk.rehearsal, None

    def roller(face: "Callable[[int], int]", real: bool) -> None:
        roll = None if real else rehearsal
        if roll:
            faces = [face(sides) for sides in roll.sides]
            if faces != roll.faces:
                roll, face = None, one_by_one(faces)
        (roll or Roll(desk, next_case(), face, real)).screen.record_and_show()

    desk.rest_of_press = lambda: with_dice(desk, by_hand, lambda: dice_needed(next_case()), roller)


def rehearse(desk: "Desk", next_case: "NextCase") -> bool:
    """Once after each press. True if this was the time."""
    if desk.rehearsed:
        return False
    desk.rehearsed = True
    coming = iter(desk.board.entropy.coming())
    try:
        desk.rehearsal = Roll(
            desk, next_case(), lambda sides: fair_face(sides, lambda: next(coming)), False
        )
    except (Refusal, StopIteration):
        pass
    return True
