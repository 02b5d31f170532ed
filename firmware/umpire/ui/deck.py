"""A deck: where its cards are, laying them out and drawing them."""

from umpire.game.cards import BAG, ON_TABLE, card_state, cards_at, lay_out, pick, players
from umpire.rules.options import number_option
from umpire.ui.card import CardScreen, give_card, place_of, play_card
from umpire.ui.menu import Form, Menu
from umpire.ui.rows import Row, bound
from umpire.ui.screen import Page
from umpire.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.rules.conditions import Values
    from umpire.rules.trackers import Deck
    from umpire.ui.desk import Desk


class DeckScreen(Menu):
    def __init__(self, desk: "Desk", deck: "Deck") -> None:
        super().__init__(desk, deck.name)
        self._deck = deck

    def build(self) -> None:
        game, deck = self.desk.game, self._deck
        self._in_bag = cards_at(game, deck, BAG)
        untouched = len(self._in_bag) == len(deck.card_ids)
        if not deck.players:
            shuffle = "shuffle", bound(lay_out, game, deck, 0, 0, self.desk.face)
            ask = Page(self.desk, deck.name, ["Put every card back?"], shuffle)
            self.rows = [Row("Draw", self._draw, "", self._draw)]
            self.rows.append(Row("Shuffle", bound(self.desk.show, ask)))
            self.last_line = spread("", f"{len(self._in_bag)} left to draw")
            return
        self.rows = [Row("Lay out" if untouched else "Lay out afresh", self._lay_out)]
        if not untouched:
            self.rows.insert(0, Row("Capture at random", self._capture, "", self._capture))
        self.last_line = spread("", f"{len(cards_at(game, deck, ON_TABLE))} on the table")

    def count(self) -> int:
        return len(self.rows) + len(self._deck.card_ids)

    def make_row(self, at: int) -> Row:
        if at < len(self.rows):
            return self.rows[at]
        desk, deck = self.desk, self._deck
        card = deck.card(at - len(self.rows) + 1)
        place = place_of(card_state(desk.game, deck, card.number))
        return Row(
            f"{card.number} {card.name}", lambda: desk.show(CardScreen(desk, deck, card)), place
        )

    def _draw(self) -> None:
        play_card(self.desk, self._deck, self._deck.card(pick(self._in_bag, self.desk.face)))

    def _capture(self) -> None:
        give_card(self.desk, self._deck, None)

    def _lay_out(self) -> None:
        desk, deck = self.desk, self._deck

        def draw(values: "Values") -> None:
            lay_out(desk.game, deck, values["How many"], values["Players"], desk.face)

        seats = len(deck.players)
        options = [
            number_option("How many", deck.lay_out, 0, len(deck.card_ids)),
            number_option("Players", len(players(desk.game, deck)), min(2, seats), seats),
        ]
        desk.show(Form(desk, "Lay out " + deck.name, options, {}, ("draw", draw)))
