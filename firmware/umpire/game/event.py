"""What the journal is made of. An event holds its own text and changes, and needs no pack."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.game.status import Change

START = "g"  # The game begins. It cannot be undone.
ACTION = "a"  # The referee changes the status.
RULING = "r"
STEP = "s"  # More dice for the ruling that it replaces.
REVISION = "v"  # A re-roll, adjustment or correction of the ruling that it replaces.
UNDO = "u"  # Takes back the event that it replaces.

NO_EVENT = -1


class Event:
    def __init__(
        self, kind: str, title: str, headline: str, lines: list[str], changes: "list[Change]"
    ) -> None:
        self.kind = kind
        self.title = title
        self.headline = headline
        self.lines = lines
        self.changes = changes
        self.turn = 0
        self.previous = NO_EVENT  # What undo takes back once this one is gone.
        self.replaces = NO_EVENT
        # Of a ruling: see `Case.notes`.
        self.ruling: dict[str, Any] = {}

    def record(self) -> "list[Any]":
        text = [self.kind, self.title, self.headline, self.lines, grouped(self.changes)]
        return text + [self.turn, self.previous, self.replaces, self.ruling]

    def name(self) -> str:
        return f"#{self.ruling['n']} {self.headline}" if self.ruling else self.title

    def undo_name(self) -> str:
        """What undoing it takes back."""
        return f"change to #{self.ruling['n']}" if "changed" in self.ruling else self.name()

    def continues_previous(self) -> bool:
        """The steps of a ruling rolled one after another are undone as one."""
        return self.kind == STEP and self.previous == self.replaces


def grouped(changes: "list[Change]") -> "list[Change]":
    """The same change to many entries is stored once, with a list of their numbers."""
    if len(changes) < 2:
        return changes
    shapes: list[Any] = []
    groups: list[Change] = []
    for kind, number, before, after in changes:
        shape = kind, before, after
        if shape not in shapes:
            shapes.append(shape)
            groups.append([kind, [], before, after])
        groups[shapes.index(shape)][1].append(number)
    return groups


def ungrouped(groups: "list[Change]") -> "list[Change]":
    changes = []
    for kind, numbers, before, after in groups:
        for number in numbers if isinstance(numbers, list) else (numbers,):
            changes.append([kind, number, before, after])
    return changes


def event_from(record: "list[Any]") -> Event:
    kind, title, headline, lines, groups = record[:5]
    event = Event(kind, title, headline, lines, ungrouped(groups))
    event.turn, event.previous, event.replaces, event.ruling = record[5:]
    return event
