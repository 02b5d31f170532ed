"""Setting a table's options, with the odds in view."""

from umpire.game.library import address_of
from umpire.game.setup import Setup
from umpire.game.status import merged
from umpire.rules.conditions import holds
from umpire.rules.dice import signed
from umpire.rules.options import number_option, settled
from umpire.rules.report import wanted
from umpire.rules.ruling import FEW_SHOTS
from umpire.ui.menu import Menu
from umpire.ui.odds_page import can_work_out, odds_line, odds_lines
from umpire.ui.result import MOST_MODIFIER
from umpire.ui.rolling import new_case, rehearse, roll_setup
from umpire.ui.rows import Field, Row, bound, text_rows
from umpire.ui.subject import ALL, SubjectField
from umpire.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.rules.conditions import Values
    from umpire.rules.table import Table
    from umpire.ui.desk import Desk

_MOST_RECENT = 3
_MOST_TIMES = 20  # The heap must hold a volley and its follow-up at once.
_MOST_OUTLOOKS = 16
_MODIFIER = number_option("Modifier", 0, -MOST_MODIFIER, MOST_MODIFIER)


class OptionsScreen(Menu):
    """`preset`, `count_given`, `subject` and `parent` come from whatever led here."""

    def __init__(self, desk: "Desk", table: "Table", subject: int = 0) -> None:
        super().__init__(desk)
        self._table = table
        self.preset: Values = {}
        self.count_given = 1
        self.parent = 0
        self._subject = subject
        self._times = number_option(table.several or "Times", 1, 1, _MOST_TIMES)
        # The title and the odds, by the values that they are for.
        self._outlooks: dict[tuple[Any, ...], tuple[str, str]] = {}
        self._read: Values = {}
        self._fixed_rows = not table.notes and not any(one.when for one in table.options)

    def resume(self) -> None:
        """Whatever has changed the game, the options are back at their defaults."""
        desk, table = self.desk, self._table
        self._setup = setup = Setup(desk.game, table, self.preset)
        setup.parent = self.parent
        read = setup.read()
        if read != self._read:
            self._outlooks.clear()
        self._read = read
        self._own = own = {"Modifier": 0, self._times.id: min(self.count_given, _MOST_TIMES), "": 0}
        self._first_rows = self._subject_rows()
        self._fields = [Field(option, setup.values) for option in table.options]
        self._times_row = Field(self._times, own)
        self._modifier_row = Field(_MODIFIER, own)
        self._last_rows = [Row("Real dice", bound(roll_setup, desk, setup, True))]
        if can_work_out(table):
            self._last_rows.append(Row("Odds", self._show_odds))
        name = address_of(table)[:2]
        recent = [x for x in desk.game.habits.recent if x[0][:2] == name and x[1:] != [{}, 0, 1]]
        self._last_rows += [self._recent_row(one) for one in reversed(recent[:_MOST_RECENT])]
        self.cursor = 0
        super().resume()

    def _subject_rows(self) -> list[Row]:
        table, numbers = self._table, self._setup.candidates()
        if not numbers:
            return []
        self._own[""] = self._subject if self._subject in numbers else 0
        return [SubjectField(self._setup, [ALL] * table.on_all + numbers, self._own)]

    def _work_out(self) -> "Values":
        """Brings the setup up to date, and returns what the entry at hand sets."""
        setup, own = self._setup, self._own
        setup.modifier, setup.count = own["Modifier"], own[self._times.id]
        setup.subject, setup.on_all = max(0, own[""]), own[""] == ALL
        return setup.given_by(setup.subjects()[0]) if own[""] else {}

    def _values(self, given: "Values") -> "Values":
        return settled(self._table.options, merged(merged(self._setup.values, self._read), given))

    def _outlook(self, given: "Values") -> tuple[str, str]:
        table, setup = self._table, self._setup
        if setup.on_all:
            return table.name, spread("", f"ROLL:all {len(setup.subjects())}")
        chosen = merged(setup.values, given)
        key = tuple([chosen[option.id] for option in table.options] + [setup.modifier])
        if key not in self._outlooks:
            if len(self._outlooks) > _MOST_OUTLOOKS:
                self._outlooks.clear()
            values = self._values(given)
            throws = table.steps[table.step_at(0, values)].throws([], values)
            if throws:
                throws[0].own = setup.modifier
            title = spread(table.name, wanted(throws[0]) if throws else "no dice")
            self._outlooks[key] = title, odds_line(table, values, setup.modifier)
        return self._outlooks[key]

    def build(self) -> None:
        table, given = self._table, self._work_out()
        values = {} if self._fixed_rows else self._values(given)
        times: list[Row] = [] if self._setup.on_all else [self._times_row]
        rows = self._first_rows + (times if table.several else [])
        rows += [
            x for x in self._fields if x.option.id not in given and holds(x.option.when, values)
        ]
        rows += text_rows(table.notes_for(values)) + [self._modifier_row]
        self.rows = rows + ([] if table.several else times) + self._last_rows
        self.title, self.last_line = self._outlook(given)

    def changed(self) -> None:
        """Rows may come and go, and the cursor stays with its own."""
        row = self.rows[self.cursor]
        if self._fixed_rows and not self._first_rows:
            self.title, self.last_line = self._outlook(self._work_out())
            return
        self.build()
        self.cursor = self.rows.index(row)
        self.redraw()

    def prepare(self) -> bool:
        """Works out what RIGHT and LEFT would show, and then what ROLL would."""
        row = self.rows[self.cursor]
        if isinstance(row, Field) and row.option.id and not self.desk.rehearsed:
            given, known = self._work_out(), len(self._outlooks)
            value = row.values[row.option.id]
            for by in 1, -1:
                row.change(by, 0)
                try:
                    self._work_out()
                    self._outlook(given)
                finally:
                    row.values[row.option.id] = value
                    self._work_out()
                if len(self._outlooks) > known:
                    return True
        setup = self._setup
        small = setup.count <= FEW_SHOTS and not setup.on_all
        return small and not row.on_roll and rehearse(self.desk, lambda: new_case(setup))

    def roll(self) -> None:
        action = self.rows[self.cursor].on_roll
        if action:
            action()
        else:
            roll_setup(self.desk, self._setup)

    def _show_odds(self) -> None:
        values = self._values(self._work_out())
        self.desk.tell("Odds", odds_lines(self._table, values, self._setup.modifier))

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
