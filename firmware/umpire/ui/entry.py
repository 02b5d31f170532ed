"""One entry of a list: what it is, and what can be done to it."""

from umpire.game.actions import correct_entry, remove_entry, take_action
from umpire.game.setup import Setup
from umpire.game.status import unlabelled
from umpire.rules.conditions import holds
from umpire.rules.options import choice_option, settled
from umpire.ui.markup import COLUMNS
from umpire.ui.menu import Form, Menu
from umpire.ui.options import OptionsScreen, offer_row
from umpire.ui.rolling import roll_setup
from umpire.ui.rows import Door, Row, bound, text_rows
from umpire.ui.subject import left_to_set
from umpire.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from umpire.game.effects import Outcome
    from umpire.game.status import Entry
    from umpire.rules.pack import Pack
    from umpire.rules.trackers import EntryList
    from umpire.ui.desk import Desk


def edit_entry(
    desk: "Desk",
    entries: "EntryList",
    title: str,
    entry: "Entry",
    confirm: "tuple[str, Callable[[Entry], object]]",
) -> None:
    def save(values: "Entry") -> None:
        confirm[1](values if values.get("label") else unlabelled(values))

    options = list(entries.fields)
    # A label that an update took out of the pack stays on offer for the entry that has it.
    labels = entries.labels + [x for x in [entry.get("label")] if x and x not in entries.labels]
    if labels:
        options.insert(0, choice_option("Label", [""] + labels, ["none"] + labels))
        options[0].id = "label"
    desk.show(EntryForm(desk, title, options, entries.whole(entry), (confirm[0], save)))


class EntryForm(Form):
    def changed(self) -> None:
        """A counter stays within the field that bounds it, and follows that field while full."""
        options = [field.option for field in self.fields]
        for option in options:
            if option.up_to:
                top = self.values[option.up_to]
                was_full = self._before[option.id] == self._before[option.up_to]
                if self.values[option.id] > top or (was_full and top != self._before[option.up_to]):
                    self.values[option.id] = min(top, option.most)
        self.values.update(settled(options, self.values))
        self.refresh()

    def build(self) -> None:
        self._before = dict(self.values)
        self.rows = left_to_set(self.fields, self.values, {})


def report_outcome(desk: "Desk", title: str, outcome: "Outcome") -> None:
    rows = [offer_row(desk, *offer) for offer in outcome.offers]
    if rows:
        menu = Menu(desk, title, text_rows(outcome.said) + rows)
        menu.cursor = len(menu.rows) - len(rows)
        desk.show(menu)
    elif outcome.said:
        desk.tell(title, outcome.said)


def roll_on(desk: "Desk", pack: "Pack", table: int, number: int) -> None:
    """At the table's defaults, on one entry, or with no number on all that it can be."""
    setup = Setup(desk.game, pack.table(table))
    setup.subject, setup.on_all = number, not number
    roll_setup(desk, setup)


class EntryScreen(Menu):
    def __init__(self, desk: "Desk", entries: "EntryList", number: int) -> None:
        super().__init__(desk)
        self._entries = entries
        self._number = number

    def build(self) -> None:
        desk, entries, number = self.desk, self._entries, self._number
        entry = desk.game.status.get(entries.kind, number)
        if entry is None:
            self.rows, self.last_line = [Row("It is gone", desk.close)], ""
            return
        self._name = entries.title(number, entry)
        state, _, details = entries.describe(entry)
        entry = entries.whole(entry)
        self.title = spread(self._name, "")
        self.last_line = spread("", state)
        rows: list[Row] = []
        self.rows = rows
        for at in entries.tables:
            table = entries.pack.table(at)
            if holds(table.on_when, entry):
                roll = bound(roll_on, desk, entries.pack, at, number)
                rows.append(Door(desk, table.name, bound(self._options, at), "", roll))
        for name, when, effects in entries.actions:
            if holds(when, entry):
                rows.append(Row(name, bound(self._act, name, effects)))
        save = "save", lambda values: correct_entry(desk.game, entries, number, values)
        rows.append(
            Row("Label or correct", bound(edit_entry, desk, entries, self._name, entry, save))
        )
        rows.append(Row("Remove", self._remove))
        rows += text_rows([state] * (len(state) > COLUMNS) + details)

    def _options(self, at: int) -> OptionsScreen:
        return OptionsScreen(self.desk, self._entries.pack.table(at), self._number)

    def _act(self, name: str, effects: "dict[str, Any]") -> None:
        outcome = take_action(self.desk.game, self._entries, self._number, name, effects)
        self.desk.close()
        report_outcome(self.desk, self._name, outcome)

    def _remove(self) -> None:
        remove_entry(self.desk.game, self._entries.kind, self._number, self._name)
        self.desk.close()
