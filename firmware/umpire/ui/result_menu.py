"""What OK offers on a result."""

from umpire.game.cards import HELD, card_state, cards_at
from umpire.game.effects import SUBJECT
from umpire.game.revision import throws_tagged
from umpire.game.status import merged
from umpire.ui.correction import CorrectionForm
from umpire.ui.entry import EntryScreen
from umpire.ui.menu import Menu
from umpire.ui.options import offer_row
from umpire.ui.revise import choose_adjustment, choose_reroll
from umpire.ui.rows import Row, bound
from umpire.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from umpire.game.case import Case
    from umpire.ui.result import ResultScreen


def offer_rows(result: "ResultScreen") -> list[Row]:
    notes = result.event.ruling
    table = result.table() if "offers" in notes and not result.fate else None
    if not table:
        return []
    # An offer that was stored with no entry is on the ruling's own, if it had just one.
    own = notes["on"][0][0] if len(notes.get("on", ())) == 1 else 0
    rows = []
    for number, preset, count in notes["offers"]:
        if own and number in table.pack.list_called(table.on_list).tables:
            preset = merged(preset, {SUBJECT: own})
        rows.append(offer_row(result.desk, table.pack, number, preset, count, notes["n"]))
    return rows


class ResultMenu(Menu):
    """The follow-up is first and undo is last, so that each is at most a press away."""

    def __init__(self, result: "ResultScreen") -> None:
        desk, case = result.desk, result.case()
        super().__init__(desk, spread(result.event.name(), ""))
        self._result = result
        for row in offer_rows(result):
            row.on_ok = row.on_roll = bound(self._close_and, row.on_ok)
            self.rows.append(row)
        if case and not result.fate:
            self._add_entry(case)
            self._add_revisions(case)
        elif not result.fate:
            self.title = "Pack changed since"
        if result.unfinished or result.by_hand:
            self._add("Device rolls" if result.by_hand else "Real dice", self._swap_dice)
        top = desk.game.top
        # The heap may have no room for a second copy of a ruling on many entries.
        last = result.event if result.index == top else desk.game.event(top)
        if last:
            self._add("Undo " + last.undo_name(), desk.game.undo)

    def _add(self, text: str, action: "Callable[[], object]", right: str = "") -> None:
        self.rows.append(Row(text, bound(self._close_and, action), right))

    def _close_and(self, action: "Callable[[], object]") -> None:
        self.desk.close()
        action()

    def _add_entry(self, case: "Case") -> None:
        """The one entry that the ruling made or was rolled on."""
        entries, number = case.entries(), case.subjects[0]
        added = [change for change in case.caused() if change[2] is None]
        if len(added) == 1 and not entries and case.table.pack:
            number = added[0][1]
            entries = next((x for x in case.table.pack.lists() if x.kind == added[0][0]), None)
        entry = entries and "all" not in case.notes and case.game.status.get(entries.kind, number)
        if entries and entry:
            screen = EntryScreen(self.desk, entries, number)
            self._add(entries.title(number, entry), bound(self.desk.show, screen))

    def _add_revisions(self, case: "Case") -> None:
        desk, by_hand = self.desk, self._result.by_hand
        for pack in desk.packs():
            for deck in pack.decks():
                for number in cards_at(desk.game, deck, HELD):
                    card = deck.card(number)
                    if not (card.reroll or card.adjust) or not throws_tagged(case, card.tag):
                        continue
                    if card.reroll:
                        action = bound(choose_reroll, desk, case, by_hand, (deck, card))
                    else:
                        action = bound(choose_adjustment, desk, case, card.adjust, (deck, card))
                    self._add(
                        f"{number} {card.name}",
                        action,
                        card_state(desk.game, deck, number)["player"],
                    )
        if throws_tagged(case, ""):
            self._add("Re-roll a die", bound(choose_reroll, desk, case, by_hand, None))
            self._add("Adjust +1", bound(choose_adjustment, desk, case, 1, None))
            self._add("Adjust -1", bound(choose_adjustment, desk, case, -1, None))
        table = case.table
        if table.pack and (table.options or table.on_list) and "all" not in case.notes:
            self._add("Correct options", lambda: desk.show(CorrectionForm(desk, case)))

    def _swap_dice(self) -> None:
        result = self._result
        result.set_by_hand(not result.by_hand)
        if result.by_hand:
            result.roll()
