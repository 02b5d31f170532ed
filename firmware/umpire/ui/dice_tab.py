"""Plain dice."""

from umpire.game.setup import Setup
from umpire.rules.dice import Dice
from umpire.rules.options import Option, number_option
from umpire.rules.quick import MOST_DICE, QUICK_SIDES, TARGET, QuickTable
from umpire.ui.menu import Menu
from umpire.ui.rolling import new_case, rehearse, roll_next
from umpire.ui.rows import Field, Row, bound
from umpire.ui.tab import Tab
from umpire.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.game.case import Case
    from umpire.ui.desk import Desk

_MOST_RECENT = 2


class _Target(Option):
    def shown(self, value: int) -> str:
        return f"{value}+" if value else "no"


class DiceScreen(Menu):
    def __init__(self, desk: "Desk", dice: Dice, target: int = 0) -> None:
        super().__init__(desk)
        self._sides = dice.sides
        self._start = {"Dice": dice.count, "Modifier": dice.plus, TARGET: target}
        self._values = dict(self._start)
        options = [
            number_option("Dice", 1, 1, MOST_DICE),
            number_option("Modifier", 0, -99, 99),
            _Target({"id": TARGET, "label": "Count those of", "default": 0, "most": dice.sides}),
        ]
        self.rows = [Field(option, self._values) for option in options]
        self.rows.append(Row("Real dice", bound(self.roll, True)))
        self.last_line = spread("", "ROLL:roll")

    def build(self) -> None:
        self._values.update(self._start)
        self.changed()

    def changed(self) -> None:
        self.title = spread("Dice", str(self._dice()))

    def roll(self, by_hand: bool = False) -> None:
        roll_next(self.desk, self._case, by_hand)

    def work_ahead(self) -> bool:
        return rehearse(self.desk, self._case)

    def _case(self) -> "Case":
        return _plain_case(self.desk, self._dice(), self._values[TARGET])

    def _dice(self) -> Dice:
        return Dice(self._values["Dice"], self._sides, 0, self._values["Modifier"])


def _plain_case(desk: "Desk", dice: Dice, target: int) -> "Case":
    return new_case(Setup(desk.game, QuickTable(dice), {TARGET: target}))


class DiceTab(Tab):
    """The kinds of die keep their places. Recent handfuls are last, which is one press of UP."""

    def __init__(self, desk: "Desk", tabs: list[Tab]) -> None:
        super().__init__(desk, tabs, "DICE")

    def build(self) -> None:
        recent = [
            (table[2], chosen.get(TARGET, 0))
            for table, chosen, _, _ in self.desk.game.habits.recent
            if not table[0] and (chosen or table[2][0] > 1 or table[2][3])
        ][:_MOST_RECENT]
        if recent and self.cursor >= len(QUICK_SIDES):
            self.cursor = len(QUICK_SIDES) + len(recent) - 1
        self._handfuls = [([1, sides], 0) for sides in QUICK_SIDES] + list(reversed(recent))

    def count(self) -> int:
        return len(self._handfuls)

    def make_row(self, at: int) -> Row:
        desk = self.desk
        shape, target = self._handfuls[at]
        dice = Dice(*shape)
        name = str(dice) if at < len(QUICK_SIDES) else f"← {dice}"
        row = Row(name, lambda: desk.show(DiceScreen(desk, dice, target)))
        row.right, row.on_roll = f"{target}+" if target else "", bound(roll_next, desk, self._case)
        return row

    def work_ahead(self) -> bool:
        return rehearse(self.desk, self._case) or super().work_ahead()

    def _case(self) -> "Case":
        shape, target = self._handfuls[self.cursor]
        return _plain_case(self.desk, Dice(*shape), target)
