"""Choosing the die to re-roll or adjust. Where only one qualifies, nothing is asked."""

from umpire.game.revision import adjust, check_revisable, reroll, throws_tagged
from umpire.ui.menu import Menu
from umpire.ui.real_dice import with_dice
from umpire.ui.rows import Row, bound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from umpire.game.case import Case
    from umpire.game.revision import Played
    from umpire.rules.steps import Throw
    from umpire.ui.desk import Desk

_WHOLE = -1


def choose_reroll(desk: "Desk", case: "Case", by_hand: bool, played: "Played") -> None:
    def roll(shot: int, throw: "Throw", die: int) -> None:
        def roller(face: "Callable[[int], int]", real: bool) -> None:
            reroll(case, (shot, throw.key, die), face, real, played)
            desk.links.result(desk, case, real).record_and_show()

        with_dice(desk, by_hand, lambda: [(throw.name, throw.dice.thrown_sides)], roller)

    throws = throws_tagged(case, played[1].tag if played else "")
    dice = [(shot, throw, die) for shot, throw in throws for die in range(len(throw.faces))]
    _Choice(desk, case, "Re-roll which?", dice, roll).ask()


def choose_adjustment(desk: "Desk", case: "Case", by: int, played: "Played") -> None:
    def change(shot: int, throw: "Throw", _die: int) -> None:
        adjust(case, shot, throw, by, played)
        desk.links.result(desk, case, False).record_and_show()

    throws = throws_tagged(case, played[1].tag if played else "")
    _Choice(desk, case, "Adjust which?", [one + (_WHOLE,) for one in throws], change).ask()


class _Choice(Menu):
    """Among `dice`, each a shot's number, a throw, and one of its dice or the whole of it."""

    def __init__(
        self,
        desk: "Desk",
        case: "Case",
        title: str,
        dice: "list[tuple[int, Throw, int]]",
        action: "Callable[[int, Throw, int], None]",
    ) -> None:
        check_revisable(case)
        super().__init__(desk, title)
        self._numbered = len(case.ruling.shots) > 1
        self._dice = dice
        self._action = action

    def ask(self) -> None:
        self.desk.show(self)
        if len(self._dice) == 1:
            self.open()

    def count(self) -> int:
        return len(self._dice)

    def make_row(self, at: int) -> Row:
        shot, throw, die = self._dice[at]
        name = throw.name or throw.dice.name()
        faces = throw.faces if die == _WHOLE else [throw.faces[die]]
        return Row(f"{shot + 1} {name}" if self._numbered else name, None, str(faces))

    def open(self) -> None:
        self.desk.close()
        self.desk.rest_of_press = bound(self._action, *self._dice[self.cursor])
        self._dice = []  # The heap may have no room for these beside the new ones.

    def roll(self) -> None:
        self.open()
