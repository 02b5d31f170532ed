"""What the referee does to the status by hand: turns, phases, game values and entries."""

from umpire.game.cards import return_used
from umpire.game.effects import Outcome
from umpire.game.status import GAME, Draft
from umpire.heap import heap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.game.game import Game
    from umpire.game.status import Entry
    from umpire.rules.pack import Pack
    from umpire.rules.trackers import EntryList


def advance(game: "Game", packs: "list[Pack]", clock: str) -> Outcome:
    """Starts the next "turn" or "phase"."""
    outcome = Outcome(game.status)
    number = game.clock(clock) + 1
    outcome.update(GAME, 1, {clock: number})
    for pack in packs:
        for deck in pack.decks():
            if deck.returns == clock:
                return_used(game, outcome, deck)
        for entries in pack.lists():
            if clock == "turn" and entries.each_turn:
                heap.make_room(game.status.count(entries.kind))
                for entry in game.status.numbers(entries.kind):
                    outcome.apply(entries.each_turn, pack, (entries, entry))
    game.act(f"{'Turn' if clock == 'turn' else 'Phase'} {number}", outcome.said, outcome)
    return outcome


def correct_values(game: "Game", changed: "dict[str, Entry]", lines: list[str]) -> None:
    """`changed` has the new values of the game or of packs, by kind."""
    draft = Draft(game.status)
    for kind, values in changed.items():
        draft.update(kind, 1, values)
    game.act(", ".join(lines), [], draft)


def add_entry(game: "Game", entries: "EntryList", entry: "Entry") -> int:
    draft = Draft(game.status)
    entry = entries.whole(entry)
    number = draft.add(entries.kind, entry)
    game.act(entries.title(number, entry) + " added", [entries.describe(entry)[0]], draft)
    return number


def correct_entry(game: "Game", entries: "EntryList", number: int, entry: "Entry") -> None:
    draft = Draft(game.status)
    entry = entries.whole(entry)
    draft.put(entries.kind, number, entry)
    game.act(entries.title(number, entry) + " corrected", [entries.describe(entry)[0]], draft)


def remove_entry(game: "Game", kind: str, number: int, title: str) -> None:
    draft = Draft(game.status)
    draft.put(kind, number, None)
    game.act(title + " removed", [], draft)


def take_action(
    game: "Game", entries: "EntryList", number: int, name: str, effects: "dict[str, Any]"
) -> Outcome:
    """One of the actions that the pack gives a list's entries."""
    outcome = Outcome(game.status)
    title = entries.title(number, game.status.get(entries.kind, number) or {})
    outcome.apply(effects, entries.pack, (entries, number))
    game.act(f"{title}: {name}", outcome.said, outcome)
    return outcome
