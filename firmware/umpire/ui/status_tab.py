"""The battlefield at a glance, and the way in to each part of it."""

from umpire.game.actions import advance, correct_values
from umpire.game.cards import HELD, ON_TABLE, card_state, cards_at, in_effect
from umpire.game.status import GAME
from umpire.rules.options import number_option
from umpire.ui.card import CardScreen
from umpire.ui.deck import DeckScreen
from umpire.ui.entry import report_outcome
from umpire.ui.entry_list import ListScreen, OrphanScreen, tally_of
from umpire.ui.menu import Form
from umpire.ui.rows import ROW_WIDTH, Door, Field, Row, bound
from umpire.ui.screen import Page
from umpire.ui.tab import Tab

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.rules.conditions import Values
    from umpire.rules.trackers import Deck, EntryList
    from umpire.ui.desk import Desk


class StatusTab(Tab):
    def __init__(self, desk: "Desk", tabs: list[Tab]) -> None:
        super().__init__(desk, tabs, "STATUS")

    def enter(self) -> None:
        self.go_to(0)

    def build(self) -> None:
        desk, game = self.desk, self.desk.game
        rows = [Row("Next turn", bound(self._advance, "turn"), f"→ {game.clock('turn') + 1}")]
        for pack in desk.packs():
            for entries in pack.lists():
                rows += self._list_rows(entries)
            for deck in pack.decks():
                rows += self._deck_rows(deck)
        for kind in self._orphans():
            rows.append(Row(kind.split("/")[-1], bound(desk.show, OrphanScreen(desk, kind)), "old"))
        phase = game.clock("phase") + 1
        start = "start", bound(self._advance, "phase")
        ask = Page(desk, "Next phase", [f"Start phase {phase}?"], start)
        rows.append(Row("Next phase", bound(desk.show, ask), f"→ {phase}"))
        names = [option.label for pack in desk.packs() for option in pack.values]
        rows.append(Row(", ".join(names + ["Turn"]), self._correct_values))
        rows.append(Row("Games and settings", self._open_device))
        self.rows = rows

    def _list_rows(self, entries: "EntryList") -> list[Row]:
        desk = self.desk
        make = bound(ListScreen, desk, entries)
        name = f"{entries.name} {desk.game.status.count(entries.kind)}"
        tally = tally_of(desk.game, entries)
        if len(name) + len(tally) < ROW_WIDTH:
            return [Door(desk, name, make, tally)]
        return [Door(desk, name, make), Door(desk, "", make, tally)]

    def _deck_rows(self, deck: "Deck") -> list[Row]:
        desk, game = self.desk, self.desk.game
        held, out = cards_at(game, deck, HELD), len(cards_at(game, deck, ON_TABLE))
        places = f"{out} out {len(held)} held" if out or held else ""
        rows: list[Row] = [Door(desk, deck.name, bound(DeckScreen, desk, deck), places)]
        for number in in_effect(game, deck):
            card = deck.card(number)
            player = card_state(game, deck, number).get("by", "")
            rows.append(
                Row("✓" + card.name, bound(desk.show, CardScreen(desk, deck, card)), player)
            )
        hands: dict[str, list[str]] = {}
        for number in held:
            hands.setdefault(card_state(game, deck, number)["player"], []).append(str(number))
        rows += [Row(" " + one, rows[0].on_ok, " ".join(hands[one])) for one in sorted(hands)]
        return rows

    def _orphans(self) -> list[str]:
        """Kinds of entry that no pack on the device describes any more."""
        kinds = [
            kind for kind in self.desk.game.status.kinds() if 0 <= kind.find("/") < len(kind) - 1
        ]
        for pack in self.desk.library.packs:
            prefix = pack.id + "/"
            if any(kind.startswith(prefix) for kind in kinds):
                known = [one.kind for one in pack.lists()]
                for deck in pack.decks():
                    known += deck.kinds
                kinds = [kind for kind in kinds if kind not in known]
        return kinds

    def _advance(self, clock: str) -> None:
        outcome = advance(self.desk.game, self.desk.packs(), clock)
        report_outcome(self.desk, "Next " + clock, outcome)

    def _correct_values(self) -> None:
        desk, game = self.desk, self.desk.game
        clocks = [number_option("Turn", 1, 1, 999), number_option("Phase", 1, 1, 999)]
        for option in clocks:
            option.id = option.label.lower()
        groups = [(pack.id + "/", pack.values, game.pack_values(pack)) for pack in desk.packs()]
        groups.append((GAME, clocks, {one.id: game.clock(one.id) for one in clocks}))
        before = [dict(values) for _, _, values in groups]

        def save(_: "Values") -> None:
            changed, lines = {}, []
            for (kind, options, values), was in zip(groups, before):
                for option in options:
                    if values[option.id] != was[option.id]:
                        changed[kind] = values
                        lines.append(f"{option.label} {option.name_of(values[option.id])}")
            correct_values(game, changed, lines)

        form = Form(desk, "Game status", [], {}, ("save", save))
        form.rows = [Field(option, values) for _, options, values in groups for option in options]
        desk.show(form)

    def _open_device(self) -> None:
        from umpire.ui.device import DeviceMenu  # Seldom needed, so loaded only then.

        self.desk.show(DeviceMenu(self.desk))
