"""Plain dice, as a table whose result is their total."""

from umpire.rules.options import number_option
from umpire.rules.table import Result, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.rules.conditions import Values
    from umpire.rules.dice import Dice
    from umpire.rules.steps import Throw

QUICK_SIDES = (6, 10, 20, 100, 2, 3, 4, 8, 12, 66)
MOST_DICE = 30
TARGET = "Target"


class QuickTable(Table):
    """With a TARGET above zero, it also counts the dice that show that or more."""

    def __init__(self, dice: "Dice") -> None:
        self.dice = dice
        shape = [dice.count, dice.sides, dice.keep, dice.plus]
        step = {"kind": "rows", "dice": shape, "outcomes": [0, 0]}
        no_pack: Any = None
        super().__init__({"id": str(dice), "name": str(dice), "steps": [step]}, no_pack, 0)
        self.options = [number_option(TARGET, 0, 0, dice.sides)]

    def result(self, number: int, made: "list[Throw]", values: "Values") -> Result:
        total, target = str(made[0].total()), values[TARGET]
        if not target:
            return Result([total, total])
        made_it = sum(1 for score in self.dice.scores(made[0].faces) if score >= target)
        return Result([total, f"{made_it} made {target}+"])
