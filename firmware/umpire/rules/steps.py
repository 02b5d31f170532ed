"""The kinds of step that a table is made of.

A step leads to an outcome: a result's number, or ~n to go on at step n, which is a later one.
A term is [times, option id or None, condition, label]: `times` times the option's worth, or
`times` itself, if the condition holds. An option that does not apply is worth nothing.
"""

from umpire.rules.conditions import holds
from umpire.rules.dice import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from umpire.rules.conditions import Values
    from umpire.rules.options import Option


class Throw:
    """One handful of dice within a step."""

    # Defaults are the class's, as a volley has dozens of throws.
    beyond: dict[int, int] = {}  # noqa: RUF012
    own = 0  # The referee's modifier, and adjustments made afterwards.
    takes_modifier = True

    def __init__(self, step: "Step", name: str, modifier: int, need: "int | None" = None) -> None:
        self.step = step
        self.name = name
        self.dice = step.dice
        self.modifier = modifier  # From the pack.
        self.need = need  # The total that passes, in a test.
        self.key = 0
        self.faces: list[int] = []

    def added(self) -> int:
        return self.dice.plus + self.modifier + self.own

    def total(self) -> int:
        return self.dice.score(self.faces) + self.added()

    def face_needed(self) -> int:
        return (self.need or 0) - self.added()

    def second_need(self) -> int:
        """If the face needed is past the dice, what a second throw needs after a top score."""
        return self.beyond.get(self.face_needed(), 0)

    def passes(self, score: int) -> bool:
        needed = self.face_needed()
        return score >= (self.dice.most if self.beyond.get(needed) else needed)

    def passed(self) -> bool:
        return self.passes(self.dice.score(self.faces))


class Step:
    """By itself, a step that settles its outcome with no dice."""

    def __init__(self, record: "dict[str, Any]", options: "dict[str, Option]") -> None:
        get = record.get
        self.when = get("when")
        self.name: str = get("name", "")
        self.tag: str = get("tag", "")
        # Steps with the same name and dice share a slot, so that a die outlives a re-roll that
        # leads from one of them to the other.
        self.slot: int = get("slot", 0)
        self.dice = Dice(*get("dice", (0, 1)))
        self.modifiers: list[list[Any]] = get("modifiers", [])
        self.needs: list[list[list[Any]]] = get("needs", [])
        self.outcomes: Sequence[int] = get("outcomes", ())
        self._options = options

    def throws(self, made: list[Throw], values: "Values") -> list[Throw]:
        """What must be thrown next, after the throws `made`. Nothing, once the step is decided."""
        return []

    def outcome(self, made: list[Throw]) -> int:
        return self.outcomes[0]

    def _sum(self, terms: "list[list[Any]]", values: "Values") -> int:
        total = 0
        for times, name, when, _ in terms:
            if name:
                option = self._options[name]
                if option.when and not holds(option.when, values):
                    continue
                times *= option.worth_of(values[name])
            if times and holds(when, values):
                total += times
        return total


class Rows(Step):
    """Rows by total. `outcomes` holds two numbers a row, in order: its top total, its outcome."""

    def throws(self, made: list[Throw], values: "Values") -> list[Throw]:
        return [] if made else [Throw(self, self.name, self._sum(self.modifiers, values))]

    def outcome(self, made: list[Throw]) -> int:
        total, rows = made[0].total(), self.outcomes
        low, high = 0, len(rows) // 2 - 1
        while low < high:
            middle = (low + high) // 2
            if total > rows[2 * middle]:
                low = middle + 1
            else:
                high = middle
        return rows[2 * low + 1]


class Test(Step):
    """A total against a number. `outcomes` is pass, fail and, if a tie does not pass, equal."""

    def __init__(self, record: "dict[str, Any]", options: "dict[str, Option]") -> None:
        super().__init__(record, options)
        self.beyond = dict(record.get("beyond", ()))  # [face needed, second throw's need] pairs
        self.has_ties = len(self.outcomes) == 3

    def throws(self, made: list[Throw], values: "Values") -> list[Throw]:
        if not made:
            need = self._sum(self.needs[0], values) + self.has_ties
            throw = Throw(self, self.name, self._sum(self.modifiers, values), need)
            throw.beyond = self.beyond
            return [throw]
        if len(made) == 1 and made[0].second_need() and made[0].passed():
            return [Throw(self, "Then", -self.dice.plus, made[0].second_need())]
        return []

    def outcome(self, made: list[Throw]) -> int:
        return self.outcomes[0 if made[-1].passed() else 2 if self.tied(made[-1]) else 1]

    def tied(self, throw: Throw) -> bool:
        return self.has_ties and throw.total() + 1 == throw.need


class Contest(Step):
    """Two tests at once, named by `sides`. Modifiers go to the first.

    `outcomes` is: first is higher, second is higher, only first passes, only second, neither.
    """

    def __init__(self, record: "dict[str, Any]", options: "dict[str, Option]") -> None:
        super().__init__(record, options)
        self._sides: list[str] = record["sides"]

    def throws(self, made: list[Throw], values: "Values") -> list[Throw]:
        if made and not (self._both_passed(made) and made[-2].total() == made[-1].total()):
            return []
        first, second = (Throw(self, side, 0) for side in self._sides)
        first.takes_modifier = not made
        second.takes_modifier = False
        if not made:
            first.modifier = self._sum(self.modifiers, values)
            first.need = self._sum(self.needs[0], values)
            second.need = self._sum(self.needs[1], values)
        return [first, second]

    def outcome(self, made: list[Throw]) -> int:
        if self._both_passed(made):
            return self.outcomes[0 if made[-2].total() > made[-1].total() else 1]
        return self.outcomes[2 if made[0].passed() else 3 if made[1].passed() else 4]

    def _both_passed(self, made: list[Throw]) -> bool:
        return made[0].passed() and made[1].passed()


STEP_KINDS = {"fixed": Step, "rows": Rows, "test": Test, "contest": Contest}
