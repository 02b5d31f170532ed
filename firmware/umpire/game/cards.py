"""Where each card of a deck is. Its entry has "at", and perhaps the "player" who holds it, the
one it was played "by", and the turn "until" which it is in effect."""

from umpire.game.effects import Outcome
from umpire.game.game import Refusal
from umpire.game.status import Draft

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from umpire.game.game import Game
    from umpire.rules.pack import Pack
    from umpire.rules.trackers import Card, Deck

BAG = "bag"
ON_TABLE = "table"
HELD = "held"
USED = "used"


def card_state(game: "Game", deck: "Deck", number: int) -> "dict[str, Any]":
    return game.status.get(deck.kinds[number - 1]) or {"at": BAG}


def cards_at(game: "Game", deck: "Deck", place: str) -> list[int]:
    numbers = range(1, len(deck.card_ids) + 1)
    return [number for number in numbers if card_state(game, deck, number)["at"] == place]


def in_effect(game: "Game", deck: "Deck") -> list[int]:
    turn = game.clock("turn")
    states = enumerate(map(game.status.get, deck.kinds), 1)
    return [number for number, state in states if state and state.get("until", 0) >= turn]


def cards_in_effect(game: "Game", pack: "Pack") -> dict[str, bool]:
    return {deck.card_ids[n - 1]: True for deck in pack.decks() for n in in_effect(game, deck)}


def players(game: "Game", deck: "Deck") -> list[str]:
    """Those in this game. How many is one of the pack's values, under the deck's id."""
    return deck.players and deck.players[: game.pack_values(deck.pack).get(deck.id)]


def pick(numbers: list[int], face: "Callable[[int], int]") -> int:
    if not numbers:
        raise Refusal("There is none left to draw.")
    return numbers[face(len(numbers)) - 1]


def lay_out(
    game: "Game", deck: "Deck", count: int, seats: int, face: "Callable[[int], int]"
) -> None:
    """Puts every card back in the bag, then draws `count` of them onto the table."""
    draft = Draft(game.status)
    bag = list(range(1, len(deck.card_ids) + 1))
    drawn = []
    for _ in range(count):
        drawn.append(pick(bag, face))
        bag.remove(drawn[-1])
    for number in bag:
        draft.put(deck.kinds[number - 1], 1, None)
    for number in drawn:
        draft.put(deck.kinds[number - 1], 1, {"at": ON_TABLE})
    if seats:
        draft.update(deck.pack.id + "/", 1, {deck.id: seats})
    listed = " ".join([str(number) for number in sorted(drawn)])
    game.act(f"{deck.name} {'laid out' if drawn else 'shuffled'}", [listed] if drawn else [], draft)


def capture(game: "Game", deck: "Deck", card: "Card", player: str) -> None:
    draft = Draft(game.status)
    draft.update(deck.kinds[card.number - 1], 1, {"at": HELD, "player": player})
    game.act(f"{player} takes {card.name}", [], draft)


def correct_card(game: "Game", deck: "Deck", card: "Card", fields: "dict[str, Any]") -> None:
    draft = Draft(game.status)
    draft.update(deck.kinds[card.number - 1], 1, fields)
    game.act(
        f"{card.name} corrected", [", ".join([f"{k} {fields[k]}" for k in sorted(fields)])], draft
    )


def extend(game: "Game", deck: "Deck", card: "Card") -> None:
    """By a turn. One that has just run out comes back for this turn."""
    until = max(card_state(game, deck, card.number).get("until", 0) + 1, game.clock("turn"))
    draft = Draft(game.status)
    draft.update(deck.kinds[card.number - 1], 1, {"until": until})
    game.act(f"{card.name} extended", [f"To the end of turn {until}"], draft)


def spend(game: "Game", draft: Draft, deck: "Deck", card: "Card") -> str:
    """Marks the card as used, and returns who held it."""
    fields: dict[str, Any] = {"at": USED}
    player: str = card_state(game, deck, card.number).get("player", "")
    if card.lasts:
        fields["by"] = player
        fields["until"] = game.clock("turn") + card.lasts - 1
    draft.update(deck.kinds[card.number - 1], 1, fields)
    return player


def play(game: "Game", deck: "Deck", card: "Card", answer: "Any" = None) -> list[str]:
    """`answer` is for a card that asks. Returns what the referee should be told."""
    outcome = Outcome(game.status)
    player = spend(game, outcome, deck, card)
    outcome.apply(card.effects, deck.pack)
    if card.asks:
        outcome.apply({"game": [[card.asks[0], "=", answer]]}, deck.pack)
    lines = [card.text] + outcome.said
    game.act(f"{player} plays {card.name}" if player else card.name, lines, outcome)
    return lines


def return_used(game: "Game", draft: Draft, deck: "Deck") -> None:
    for number in cards_at(game, deck, USED):
        draft.update(deck.kinds[number - 1], 1, {"at": ON_TABLE if deck.players else BAG})
