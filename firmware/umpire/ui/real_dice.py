"""Getting faces: from the device, or from real dice entered with the buttons."""

from umpire.rules.dice import one_by_one
from umpire.rules.options import Option
from umpire.ui.desk import NoDice
from umpire.ui.menu import Menu
from umpire.ui.rows import Field, bound
from umpire.ui.screen import Page
from umpire.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from umpire.ui.desk import Desk

    # Takes a source of faces, and whether they are from real dice.
    Roller = Callable[[Callable[[int], int], bool], object]
    # Gives the name and sides of each die that the roller will ask for.
    Needed = Callable[[], list[tuple[str, int]]]


class _Die(Option):
    """Starts unset, so that no face is entered by accident. Both ends wrap."""

    def stepped(self, value: int, by: int) -> int:
        return (max(value, by < 0) - 1 + by) % self.most + 1

    def shown(self, value: int) -> str:
        return str(value or "?")


class RealDice(Menu):
    def __init__(self, desk: "Desk", dice: list[tuple[str, int]], roller: "Roller") -> None:
        self._faces = {str(at): 0 for at in range(len(dice))}
        super().__init__(desk, "Real dice")
        self._dice = dice
        self._roller = roller

    def count(self) -> int:
        return len(self._dice)

    def make_row(self, at: int) -> Field:
        name, sides = self._dice[at]
        record = {"id": str(at), "label": f"{name} d{sides}".strip(), "default": 0, "most": sides}
        return Field(_Die(record), self._faces)

    def build(self) -> None:
        self.changed()

    def changed(self) -> None:
        self.last_line = spread("←→:face", "OK:done" if all(self._faces.values()) else "OK:next")

    def open(self) -> None:
        faces = [self._faces[str(at)] for at in range(len(self._dice))]
        if 0 in faces:
            self.go_to(faces.index(0))
            return
        self.desk.close()
        self._roller(one_by_one(faces), True)

    def roll(self) -> None:
        self.open()


def with_dice(desk: "Desk", by_hand: bool, needed: "Needed", roller: "Roller") -> None:
    """If the device cannot roll, it says so and offers real dice."""
    dice = by_hand and needed()
    if dice:
        desk.show(RealDice(desk, dice, roller))
        return
    try:
        roller(desk.face, False)
    except NoDice as fault:
        offer = "real dice", bound(with_dice, desk, True, needed, roller)
        desk.show(Page(desk, "DICE FAULT", [str(fault), "Nothing was rolled."], offer))
