"""The journal read backwards. What became of an event is told only by later ones."""

from umpire.game.event import REVISION, STEP, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from umpire.game.event import Event
    from umpire.game.game import Game

# The bits of an event's fate. One with none of them stands.
UNDONE = 1
REVISED = 2
CONTINUED = 4  # A later event holds its dice and more.


def history(game: "Game") -> "Iterator[tuple[int, Event, int]]":
    """Each event's index, the event and its fate, newest first."""
    fates: dict[int, int] = {}
    for index in range(game.log.count - 1, -1, -1):
        fate = fates.pop(index, 0)
        event = game.event(index)
        if not event:
            continue
        if event.kind == UNDO:
            fates[event.replaces] = UNDONE
        elif event.continues_previous():
            fates[event.replaces] = CONTINUED | fate & UNDONE
        elif event.kind in (STEP, REVISION) and not fate & UNDONE:
            fates[event.replaces] = CONTINUED if event.kind == STEP else REVISED
        yield index, event, fate
        del event  # The heap may have no room for two large ones.


def present_form(game: "Game", index: int, number: int) -> "tuple[int, int] | None":
    """The index and fate of the form of ruling `number` that stands, or if none does of its last.

    It was once at `index`.
    """
    found = None
    for at, event, fate in history(game):
        if event.ruling.get("n") == number:
            if not fate:
                return at, fate
            found = found or (at, fate)
            if at <= index and event.kind not in (STEP, REVISION):
                break
        del event
    return found


def marks(event: "Event", fate: int) -> list[str]:
    """What players should know of an event before they trust it."""
    words = ["undone"] if fate & UNDONE else ["replaced"] if fate & REVISED else []
    if "changed" in event.ruling:
        words.append("changed")
    if "hand" in event.ruling:
        words.append("real dice")
    return words
