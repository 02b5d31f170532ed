"""Setting a table's options, with the odds in view."""

from umpire.game.effects import SUBJECT
from umpire.game.library import address_of
from umpire.game.setup import Setup
from umpire.game.status import merged
from umpire.heap import FEW
from umpire.rules.dice import signed
from umpire.rules.options import number_option
from umpire.ui.menu import Menu
from umpire.ui.outlook import can_work_out, odds_page, title_and_odds
from umpire.ui.result import MOST_MODIFIER
from umpire.ui.rolling import new_case, rehearse, roll_setup
from umpire.ui.rows import Door, Field, Row, bound, text_rows
from umpire.ui.subject import ALL, SubjectField, left_to_set
from umpire.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.rules.conditions import Values
    from umpire.rules.pack import Pack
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
        self._times.id = "count"
        # The title and the odds, by the values that they are for.
        self._outlooks: dict[tuple[Any, ...], tuple[str, str]] = {}
        self._read: Values = {}
        self._fixed_rows = not table.notes and not any(one.when for one in table.options)

    def refresh(self) -> None:
        """Whatever has changed the game, the options are back at their defaults."""
        desk, table = self.desk, self._table
        self._setup = setup = Setup(desk.game, table, self.preset)
        setup.parent = self.parent
        read = setup.read()
        if read != self._read:
            self._outlooks.clear()
        self._read = read
        # The rows that are the referee's own, and no option of the table.
        self._own = own = {"Modifier": 0, "count": min(self.count_given, _MOST_TIMES), SUBJECT: 0}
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
        super().refresh()

    def _subject_rows(self) -> list[Row]:
        table, numbers = self._table, self._setup.candidates()
        if not numbers:
            return []
        self._own[SUBJECT] = self._subject if self._subject in numbers else 0
        return [SubjectField(self._setup, [ALL] * table.on_all + numbers, self._own)]

    def _update_setup(self) -> "Values":
        """Returns the options that the entry at hand gives."""
        setup, own = self._setup, self._own
        setup.modifier, setup.count = own["Modifier"], own["count"]
        setup.subject, setup.on_all = max(0, own[SUBJECT]), own[SUBJECT] == ALL
        return setup.given_by(setup.subjects()[0]) if own[SUBJECT] else {}

    def _outlook(self, given: "Values") -> tuple[str, str]:
        table, setup = self._table, self._setup
        if setup.on_all:
            return table.name, spread("", f"ROLL:all {len(setup.subjects())}")
        chosen = merged(setup.values, given)
        key = tuple([chosen[option.id] for option in table.options] + [setup.modifier])
        if key not in self._outlooks:
            if len(self._outlooks) > _MOST_OUTLOOKS:
                self._outlooks.clear()
            values = setup.in_force(self._read, given)
            self._outlooks[key] = title_and_odds(table, values, setup.modifier)
        return self._outlooks[key]

    def build(self) -> None:
        table, given = self._table, self._update_setup()
        values = {} if self._fixed_rows else self._setup.in_force(self._read, given)
        times: list[Row] = [] if self._setup.on_all else [self._times_row]
        rows = self._first_rows + (times if table.several else [])
        rows += left_to_set(self._fields, values, given)
        rows += text_rows(table.notes_for(values)) + [self._modifier_row]
        self.rows = rows + ([] if table.several else times) + self._last_rows
        self.title, self.last_line = self._outlook(given)

    def changed(self) -> None:
        """Rows may come and go, and the cursor stays with its own."""
        row = self.rows[self.cursor]
        if self._fixed_rows and not self._first_rows:
            self.title, self.last_line = self._outlook(self._update_setup())
            return
        self.build()
        self.cursor = self.rows.index(row)
        self.redraw()

    def work_ahead(self) -> bool:
        """Works out what RIGHT and LEFT would show, and then what ROLL would."""
        row = self.rows[self.cursor]
        if isinstance(row, Field) and row.option.id != SUBJECT and not self.desk.rehearsed:
            given, known = self._update_setup(), len(self._outlooks)
            value = row.values[row.option.id]
            for by in 1, -1:
                row.change(by, 0)
                try:
                    self._update_setup()
                    self._outlook(given)
                finally:
                    row.values[row.option.id] = value
                    self._update_setup()
                if len(self._outlooks) > known:
                    return True
        setup = self._setup
        small = setup.count <= FEW and not setup.on_all
        return small and not row.on_roll and rehearse(self.desk, lambda: new_case(setup))

    def roll(self) -> None:
        action = self.rows[self.cursor].on_roll
        if action:
            action()
        else:
            roll_setup(self.desk, self._setup)

    def _show_odds(self) -> None:
        values = self._setup.in_force(self._read, self._update_setup())
        self.desk.tell(*odds_page(self._table, values, self._setup.modifier))

    def _recent_row(self, recent: "list[Any]") -> Row:
        _, chosen, modifier, count = recent
        words = [f"×{count}"] * (count > 1)
        for option in self._table.options:
            value = chosen.get(option.id)
            if option.accepts(value):
                words.append(option.phrase(value))
        if modifier:
            words.append(signed(modifier))
        recall = bound(self._recall, recent)
        return Row("← " + ", ".join(words), recall, on_roll=bound(self._recall, recent, True))

    def _recall(self, recent: "list[Any]", roll: bool = False) -> None:
        _, chosen, self._own["Modifier"], self._own["count"] = recent
        for option in self._table.options:
            if not option.kept:
                value = chosen.get(option.id)
                self._setup.values[option.id] = value if option.accepts(value) else option.default
        self.cursor = 0
        self.build()
        self.redraw()
        if roll:
            roll_setup(self.desk, self._setup)


def offer_row(
    desk: "Desk", pack: "Pack", number: int, preset: "Values", count: int, parent: int = 0
) -> Row:
    """Opens a table that an action, or the ruling numbered `parent`, has offered."""
    subject = preset.get(SUBJECT, 0)

    def options() -> OptionsScreen:
        screen = OptionsScreen(desk, pack.table(number), subject)
        screen.preset, screen.count_given, screen.parent = preset, count, parent
        return screen

    right = f"×{count}" if count > 1 else f"on {subject}" if subject else ""
    row = Door(desk, pack.id_and_name(number)[1], options, right)
    row.on_roll = row.on_ok
    return row
