"""One card: capturing it, playing it and correcting it."""

from umpire.game.cards import (
    BAG,
    HELD,
    ON_TABLE,
    USED,
    capture,
    card_state,
    cards_at,
    correct_card,
    extend,
    in_effect,
    pick,
    play,
    players,
)
from umpire.game.game import Refusal
from umpire.rules.options import choice_option
from umpire.ui.menu import Form, Menu
from umpire.ui.options import OptionsScreen
from umpire.ui.rows import Row, bound, text_rows
from umpire.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.rules.conditions import Values
    from umpire.rules.trackers import Card, Deck
    from umpire.ui.desk import Desk


def place_of(state: "dict[str, Any]") -> str:
    return state["player"] if state["at"] == HELD else state["at"]


def give_card(desk: "Desk", deck: "Deck", card: "Card | None") -> None:
    """Asks who captures the card, or one at random. That is drawn only once they are named."""
    on_table = cards_at(desk.game, deck, ON_TABLE)
    if not card and not on_table:
        raise Refusal("There is none on the table.")

    def give(player: str) -> None:
        desk.close()
        taken = card or deck.card(pick(on_table, desk.face))
        capture(desk.game, deck, taken, player)
        if not card:
            desk.tell(f"{player} takes {taken.number}", [taken.name, taken.text])

    rows = [Row(one, bound(give, one), "", bound(give, one)) for one in players(desk.game, deck)]
    desk.show(Menu(desk, "Captured by", rows))


def play_card(desk: "Desk", deck: "Deck", card: "Card") -> None:
    def played(answer: "Any") -> None:
        if card.asks:
            desk.close()
        lines = play(desk.game, deck, card, answer)
        if card.opens is None:
            desk.tell(card.name, lines)
        else:
            desk.show(OptionsScreen(desk, deck.pack.table(card.opens)))

    if not card.asks:
        played(None)
        return
    name, answers = card.asks
    option = next(one for one in deck.pack.values if one.id == name)
    rows = [Row(option.name_of(answer), bound(played, answer)) for answer in answers]
    desk.show(Menu(desk, option.label + "?", rows))


class CardScreen(Menu):
    def __init__(self, desk: "Desk", deck: "Deck", card: "Card") -> None:
        super().__init__(desk, spread(f"{card.number} {card.name}", ""))
        self._deck = deck
        self._card = card

    def build(self) -> None:
        desk, deck, card = self.desk, self._deck, self._card
        self._state = state = card_state(desk.game, deck, card.number)
        rows = []
        if state["at"] == HELD or (state["at"] == BAG and not deck.players):
            name = "Spend on real dice" if card.reroll or card.adjust else "Play"
            rows.append(Row(name, self._play))
        elif state["at"] != USED:
            rows.append(Row("Capture", bound(give_card, desk, deck, card)))
        until, turn = state.get("until", 0), desk.game.clock("turn")
        if until and until >= turn - 1:
            rows.append(Row("Extend a turn", self._extend))
        self.rows = rows + [Row("Correct", self._correct)] + text_rows([card.text])
        self.last_line = spread(f"To turn {until}" if until >= turn else "", place_of(state))

    def _play(self) -> None:
        self.desk.close()
        play_card(self.desk, self._deck, self._card)

    def _extend(self) -> None:
        extend(self.desk.game, self._deck, self._card)

    def _correct(self) -> None:
        game, deck = self.desk.game, self._deck
        places = [BAG] + [ON_TABLE] * bool(deck.players) + [USED]
        seats = players(game, deck)
        now: Values = {
            "Place": place_of(self._state),
            "In effect": self._card.number in in_effect(game, deck),
        }
        choices = places + seats + [x for x in [now["Place"]] if x not in places + seats]
        options = [choice_option("Place", choices, choices)]
        if self._card.lasts:
            options.append(choice_option("In effect", [False, True], ["no", "yes"]))

        def save(values: "Values") -> None:
            place = values["Place"]
            fields: Values = {"at": place} if place in places else {"at": HELD, "player": place}
            if values.get("In effect", now["In effect"]) != now["In effect"]:
                fields["until"] = game.clock("turn") * values["In effect"]
            correct_card(game, deck, self._card, fields)

        self.desk.show(Form(self.desk, self.title, options, now, ("save", save)))
