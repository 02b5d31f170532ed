"""One game: a journal of events, and the status that they add up to."""

from umpire.game.event import ACTION, NO_EVENT, START, UNDO, Event, event_from
from umpire.game.habits import Habits
from umpire.game.status import GAME, Draft, Status
from umpire.rules.options import filled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.game.store.log import Log
    from umpire.rules.conditions import Values
    from umpire.rules.pack import Pack

MOST_UNSAVED = 64


class Refusal(Exception):
    """Nothing was changed, for the reason given in words for the referee."""


class Game:
    def __init__(self, log: "Log", number: int) -> None:
        self.number = number
        self.log = log
        status, habits, top = log.snapshot or (None, None, NO_EVENT)
        log.snapshot = None  # Its memory is needed.
        self.status = Status(status)
        self.habits = Habits(habits)
        self.top: int = top  # The event that undo takes back.
        for index, record in log.replay():
            self._absorb(index, event_from(record))

    def snapshot(self) -> "list[Any]":
        return [self.status.snapshot(), self.habits.snapshot(), self.top]

    def event(self, index: int) -> "Event | None":
        """None if there is no such event, or it is damaged."""
        record = None if index == NO_EVENT else self.log.read(index)
        return event_from(record) if record else None

    def check_room(self) -> None:
        """With the flash full, events wait in the heap, which must not run out."""
        if self.log.unsaved >= MOST_UNSAVED:
            raise Refusal("The flash and the memory are full. Delete an earlier game to go on.")

    def record(self, event: Event) -> int:
        self.check_room()
        if event.kind != UNDO:
            event.previous = self.top
        event.turn = self.clock("turn")
        index = self.log.append(event.record())
        self._absorb(index, event)
        return index

    def act(self, title: str, lines: list[str], draft: "Draft") -> None:
        """Records a change of status, if the draft holds one."""
        changes = draft.changes()
        if changes:
            self.record(Event(ACTION, title, "", lines, changes))

    def undo(self) -> None:
        last = first = self.event(self.top)
        draft = Draft(self.status)
        while first:
            for kind, number, before, _ in first.changes:
                draft.put(kind, number, before)
            if not first.continues_previous():
                break
            first = self.event(first.previous)
        if not last or not first:
            raise Refusal("There is nothing that can be undone.")
        event = Event(UNDO, "Undid " + last.undo_name(), "", [], draft.changes())
        event.previous, event.replaces = first.previous, self.top
        self.record(event)

    def clock(self, name: str) -> int:
        """The "turn" or the "phase"."""
        return (self.status.get(GAME) or {}).get(name, 1)

    def packs_left_out(self) -> list[str]:
        """Named this way round so that a pack flashed in mid-game is in play at once."""
        return (self.status.get(GAME) or {}).get("without", [])

    def pack_values(self, pack: "Pack") -> "Values":
        return filled(pack.values, self.status.get(pack.id + "/") or {})

    def _absorb(self, index: int, event: Event) -> None:
        self.status.apply(event.changes, event.kind == UNDO)
        if event.ruling:
            self.habits.learn(event)
        self.top = event.previous if event.kind in (UNDO, START) else index
