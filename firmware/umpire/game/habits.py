"""What past rulings leave behind besides status. Undo does not touch it."""

from umpire.game.event import STEP
from umpire.rules.quick import QUICK_SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.game.event import Event

_MOST_RECENT = 10


class Habits:
    def __init__(self, snapshot: "list[Any] | None" = None) -> None:
        self.rulings: int  # The last ruling's number.
        self.kept: dict[str, dict[str, Any]]  # By pack, the last value of each kept option.
        self.recent: list[list[Any]]  # Newest first: [table, options, modifier, count]
        self.faces: dict[str, list[int]]  # By sides, how often the device has rolled each face.
        self.rulings, self.kept, self.recent, self.faces = snapshot or (0, {}, [], {})

    def snapshot(self) -> "list[Any]":
        return [self.rulings, self.kept, self.recent, self.faces]

    def learn(self, event: "Event") -> None:
        get = event.ruling.get
        for sides, faces in get("rolled", ()):
            if sides in QUICK_SIDES:
                counts = self.faces.get(str(sides)) or [0] * sides
                self.faces[str(sides)] = counts
                for face in faces:
                    counts[face - 1] += 1
        # The latest ruling counts as corrected, if it is.
        if event.kind == STEP or event.ruling["n"] < self.rulings:
            return
        table = event.ruling["table"]
        self.rulings = event.ruling["n"]
        if get("kept"):
            self.kept.setdefault(table[0], {}).update(event.ruling["kept"])
        setup = [table[:3], get("set", {}), get("modifier", 0), get("count", 1)]
        if setup in self.recent:
            self.recent.remove(setup)
        self.recent = [setup] + self.recent[: _MOST_RECENT - 1]
