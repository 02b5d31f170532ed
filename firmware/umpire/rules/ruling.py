"""A ruling: a table, its options and the dice thrown so far, followed to wherever they lead."""

from umpire.rules.options import settled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from umpire.rules.conditions import Values
    from umpire.rules.steps import Throw
    from umpire.rules.table import Result, Table

LATER = "+"  # Among values: fields of the entry, for later tables that are on its list.
MOST_SHOTS = 30
MOST_TABLES = 2048
MOST_STEPS = 64
_SLOTS = MOST_TABLES * MOST_STEPS


class Shot:
    """One walk through a table and those that it leads to.

    `values` are settled. `known` is a list of [key, faces, the referee's modifier] for dice already
    thrown. A key names a place in the rules, so dice that still apply after a re-roll keep their
    faces.
    """

    def __init__(self, table: "Table", values: "Values", known: "list[list[Any]]") -> None:
        self.throws: list[Throw] = []
        self.waves: list[int] = []  # For each throw, a number shared by those rolled with it.
        self.waiting: list[Throw] = []
        self.results: list[Result] = []
        self.values = self._values = values
        self._table = table
        self._at = table.step_at(0, self._values)
        self._made: list[Throw] = []
        self._known = known
        self.advance()

    def record(self) -> "list[list[Any]]":
        return [[throw.key, throw.faces, throw.own] for throw in self.throws]

    def advance(self) -> None:
        """Goes on until dice are needed or the last result is reached."""
        while True:
            for throw in self.waiting:
                if not throw.faces:
                    return
            if self.waiting:
                self.waves += [self.waves[-1] + 1 if self.waves else 0] * len(self.waiting)
            self._made += self.waiting
            self.throws += self.waiting
            table = self._table
            step = table.steps[self._at]
            self.waiting = step.throws(self._made, self._values)
            if self.waiting:
                if self.results:  # A table that another led to says which it is.
                    self.waiting[0].name = self.waiting[0].name or table.name
                self._recall(table.number * MOST_STEPS + step.slot)
                continue
            outcome = step.outcome(self._made)
            if outcome >= 0:
                result = table.result(outcome, self._made, self._values)
                self.results.append(result)
                if "then" not in result.effects:
                    return
                self._table = table = table.pack.table(result.effects["then"])
                values = dict(self._values)
                if table.on_list:
                    values.update(values.get(LATER, ()))
                self._values = settled(table.options, values)
                outcome = ~0
            self._at = table.step_at(~outcome, self._values)
            self._made = []

    def _recall(self, slot: int) -> None:
        """Keys the waiting throws by their slot and by how often it has been thrown before."""
        key = slot
        for throw in self.throws:
            if throw.key % _SLOTS == slot:
                key += _SLOTS
        for throw in self.waiting:
            throw.key = key
            for one in self._known:
                if one[0] == key:
                    _, throw.faces, throw.own = one
            key += _SLOTS


class Ruling:
    """One shot for each dictionary of values. All that wait for dice are rolled together."""

    def __init__(
        self, table: "Table", values: "list[Values]", known: "list[list[list[Any]]] | None" = None
    ) -> None:
        self.table = table
        self.shots: list[Shot] = []
        none: list[list[Any]] = []
        for at, one in enumerate(values):
            first = values.index(one)  # Equal shots share their values, to spare the heap.
            one = self.shots[first].values if first < at else settled(table.options, one)
            self.shots.append(Shot(table, one, known[at] if known else none))

    def waiting(self) -> "list[Throw]":
        """The dice to throw next, in order. None once the ruling is finished."""
        return [throw for shot in self.shots for throw in shot.waiting]

    def set_modifier(self, modifier: int) -> None:
        """The referee's own modifier for the step at hand."""
        for throw in self.waiting():
            if throw.takes_modifier:
                throw.own = modifier

    def roll(self, face: "Callable[[int], int]") -> "list[Throw]":
        """Throws the dice that are waiting, and returns them. `face(sides)` gives one face."""
        throws = self.waiting()
        # Nothing changes until every face is drawn, as drawing one may fail.
        drawn = [[face(one.dice.thrown_sides) for _ in range(one.dice.thrown)] for one in throws]
        for throw, faces in zip(throws, drawn):
            throw.faces = faces
        for shot in self.shots:
            if shot.waiting:
                shot.advance()
        return throws

    def record(self) -> "list[list[list[Any]]]":
        return [shot.record() for shot in self.shots]
