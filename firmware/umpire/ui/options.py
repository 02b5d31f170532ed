"""Setting a table's options, with the odds in view."""

from umpire.game.library import address_of
from umpire.game.setup import Setup
from umpire.game.status import merged
from umpire.rules.conditions import holds
from umpire.rules.dice import signed
from umpire.rules.options import choice_option, number_option, settled
from umpire.rules.quick import MOST_DICE
from umpire.rules.report import wanted
from umpire.rules.ruling import Ruling
from umpire.ui.menu import Menu
from umpire.ui.odds_page import can_work_out, odds_line, odds_lines
from umpire.ui.result import MOST_MODIFIER, roll_setup
from umpire.ui.rows import Field, Row, bound, text_rows
from umpire.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.rules.conditions import Values
    from umpire.rules.table import Table
    from umpire.ui.desk import Desk

_ALL = -1
_MOST_RECENT = 3


class OptionsScreen(Menu):
    """`preset`, `count`, `subject` and `parent` come from whatever led here."""

    def __init__(self, desk: "Desk", table: "Table", subject: int = 0) -> None:
        super().__init__(desk)
        self._table = table
        self.preset: Values = {}
        self.count_given = 1
        self.parent = 0
        self._subject = subject
        self._rulings = -1
        self._modifier = number_option("Modifier", 0, -MOST_MODIFIER, MOST_MODIFIER)
        self._times = number_option(table.several or "Times", 1, 1, MOST_DICE)

    def resume(self) -> None:
        """After a ruling, the options are back at their defaults."""
        if self._rulings != self.desk.game.habits.rulings:
            self._rulings = self.desk.game.habits.rulings
            self._reset()
            self.to_top()
        super().resume()

    def _reset(self) -> None:
        table = self._table
        self._setup = setup = Setup(self.desk.game, table, self.preset)
        setup.parent = self.parent
        self._read = setup.read()
        self._own = {"Modifier": 0, self._times.id: min(self.count_given, MOST_DICE)}
        self._choose_subject = None
        numbers = setup.candidates()
        if numbers:
            entries = table.pack.list_called(table.on_list)
            values = [0] + [_ALL] * table.on_all + numbers
            labels = ["none"] + ["all"] * table.on_all
            for number in numbers:
                entry = self.desk.game.status.get(entries.kind, number) or {}
                labels.append(f"{number} {entry.get('label', '')}".strip())
            self._choose_subject = choice_option(entries.entry_name, values, labels)
            self._choose_subject.id = ""
            self._own[""] = self._subject if self._subject in numbers else 0
        self._recent = [
            recent
            for recent in self.desk.game.habits.recent
            if recent[0][:2] == address_of(table)[:2] and recent[1:] != [{}, 0, 1]
        ][:_MOST_RECENT]
        self._recent_rows = [self._recent_row(recent) for recent in reversed(self._recent)]

    def build(self) -> None:
        table, setup, own = self._table, self._setup, self._own
        setup.modifier, setup.count = own["Modifier"], own[self._times.id]
        setup.subject, setup.on_all = max(0, own.get("", 0)), own.get("") == _ALL
        subjects = setup.subjects()
        given = setup.given_by(subjects[0]) if subjects else {}
        self._values = values = settled(
            table.options, merged(merged(setup.values, self._read), given)
        )

        rows: list[Row] = [Field(self._choose_subject, own)] if self._choose_subject else []
        times = [] if setup.on_all else [Field(self._times, own)]
        if table.several:
            rows += times
        for option in table.options:
            if option.id not in given and holds(option.when, values):
                rows.append(Field(option, setup.values))
        rows += text_rows(table.notes_for(values))
        rows.append(Field(self._modifier, own))
        if not table.several:
            rows += times
        rows.append(Row("Real dice", bound(roll_setup, self.desk, setup, True)))
        if can_work_out(table) and not setup.on_all:
            rows.append(Row("Odds", self._show_odds))
        self.rows = rows + self._recent_rows

        ruling = Ruling(table, [values])
        ruling.set_modifier(setup.modifier)
        throws = ruling.waiting()
        self.title = spread(table.name, wanted(throws[0]) if throws else "no dice")
        if setup.on_all:
            self.last_line = f"ROLL:all {len(subjects)}"
        else:
            self.last_line = odds_line(table, values, setup.modifier)

    def changed(self) -> None:
        """Rows may come and go, and the cursor stays with its own."""
        option = getattr(self.rows[self.cursor], "option", None)
        self.build()
        self.cursor = [getattr(row, "option", None) for row in self.rows].index(option)
        self.redraw()

    def open(self) -> None:
        """OK on a value moves it on, as RIGHT does."""
        if isinstance(self.rows[self.cursor], Field):
            self.change(1)
        else:
            super().open()

    def roll(self) -> None:
        action = self.rows[self.cursor].on_roll
        if action:
            action()
        else:
            roll_setup(self.desk, self._setup)

    def _show_odds(self) -> None:
        self.desk.tell("Odds", odds_lines(self._table, self._values, self._setup.modifier))

    def _recent_row(self, recent: "list[Any]") -> Row:
        _, chosen, modifier, count = recent
        words = [f"×{count}"] * (count > 1)
        for option in self._table.options:
            value = chosen.get(option.id)
            if option.accepts(value):
                name = option.label if value is True else option.name_of(value)
                words.append(name if option.values else f"{option.label} {name}")
        if modifier:
            words.append(signed(modifier))
        recall = bound(self._recall, recent)
        return Row("← " + ", ".join(words), recall, on_roll=bound(self._recall, recent, True))

    def _recall(self, recent: "list[Any]", roll: bool = False) -> None:
        _, chosen, self._own["Modifier"], self._own[self._times.id] = recent
        for option in self._table.options:
            if not option.kept:
                value = chosen.get(option.id)
                self._setup.values[option.id] = value if option.accepts(value) else option.default
        self.cursor = 0
        self.build()
        self.redraw()
        if roll:
            roll_setup(self.desk, self._setup)
