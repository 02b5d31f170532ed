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


def choose_reroll(desk: "Desk", case: "Case", by_hand: bool, played: "Played") -> None:
    def roll(shot: int, throw: "Throw", die: int) -> None:
        def roller(face: "Callable[[int], int]", real: bool) -> None:
            reroll(case, (shot, throw.key, die), face, real, played)
            desk.links.result(desk, case, real).record_and_show()

        with_dice(desk, by_hand, lambda: [(throw.name, throw.dice.thrown_sides)], roller)

    choices = [
        (_name(case, shot, throw), f"[{face}]", bound(roll, shot, throw, die))
        for shot, throw in throws_tagged(case, played[1].tag if played else "")
        for die, face in enumerate(throw.faces)
    ]
    _choose(desk, case, "Re-roll which?", choices)


def choose_adjustment(desk: "Desk", case: "Case", by: int, played: "Played") -> None:
    def change(shot: int, throw: "Throw") -> None:
        adjust(case, shot, throw, by, played)
        desk.links.result(desk, case, False).record_and_show()

    choices = [
        (_name(case, shot, throw), str(throw.faces), bound(change, shot, throw))
        for shot, throw in throws_tagged(case, played[1].tag if played else "")
    ]
    _choose(desk, case, "Adjust which?", choices)


def _name(case: "Case", shot: int, throw: "Throw") -> str:
    name = throw.name or throw.dice.name()
    return f"{shot + 1} {name}" if len(case.ruling.shots) > 1 else name


def _choose(
    desk: "Desk", case: "Case", title: str, choices: "list[tuple[str, str, Callable[[], object]]]"
) -> None:
    def take(action: "Callable[[], object]") -> None:
        desk.close()
        desk.rest_of_press = action

    check_revisable(case)
    if len(choices) == 1:
        desk.rest_of_press = choices[0][2]
        return
    rows = [Row(name, bound(take, act), faces, bound(take, act)) for name, faces, act in choices]
    desk.show(Menu(desk, title, rows))
