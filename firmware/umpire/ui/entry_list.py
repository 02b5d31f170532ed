"""The entries of one list, newest first."""

from umpire.game.actions import add_entry, remove_entry
from umpire.ui.entry import EntryScreen, edit_entry, roll_on
from umpire.ui.menu import Menu
from umpire.ui.rows import ROW_WIDTH, Row, bound
from umpire.ui.screen import Page
from umpire.ui.text import shortened, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.game.game import Game
    from umpire.rules.trackers import EntryList
    from umpire.ui.desk import Desk


def tally_of(game: "Game", entries: "EntryList") -> str:
    """As in "2 burn 1 smoke"."""
    counts: dict[str, int] = {}
    for entry, count in game.status.census(entries.kind):
        word = entries.describe(entry)[1]
        if word:
            counts[word] = counts.get(word, 0) + count
    return " ".join([f"{counts[word]} {word}" for word in sorted(counts)])


class ListScreen(Menu):
    def __init__(self, desk: "Desk", entries: "EntryList") -> None:
        super().__init__(desk)
        self._entries = entries

    def build(self) -> None:
        desk, entries = self.desk, self._entries
        self._numbers = desk.game.status.numbers(entries.kind)
        self.title = spread(entries.name, str(len(self._numbers)))
        self.last_line = spread("", tally_of(desk.game, entries))
        self.rows = [Row("Add", self._add)]
        for at in entries.tables:
            table = entries.pack.table(at)
            if table.on_all and self._numbers:
                roll = bound(roll_on, desk, entries.pack, at, 0)
                confirm = Page(desk, table.name, ["Roll for all that are left?"], ("roll", roll))
                self.rows.append(Row(table.name + ": all", bound(desk.show, confirm), "", roll))

    def count(self) -> int:
        return len(self.rows) + len(self._numbers)

    def make_row(self, at: int) -> Row:
        if at < len(self.rows):
            return self.rows[at]
        desk, entries = self.desk, self._entries
        number = self._numbers[len(self.rows) - 1 - at]
        entry = desk.game.status.get(entries.kind, number) or {}
        state = shortened(entries.describe(entry)[0], ROW_WIDTH - len(f"{number} … "))
        row = Row(f"{number} {entry.get('label', '')}", right=state)
        row.on_ok = lambda: desk.show(EntryScreen(desk, entries, number))
        if entries.tables:
            row.on_roll = bound(roll_on, desk, entries.pack, entries.tables[0], number)
        return row

    def _add(self) -> None:
        game, entries = self.desk.game, self._entries
        title = entries.title(game.status.highest(entries.kind) + 1, {})
        edit_entry(
            self.desk, entries, title, {}, ("add", lambda new: add_entry(game, entries, new))
        )


class OrphanScreen(Menu):
    """Entries of a list that an update has taken out of its pack, as they were stored."""

    def __init__(self, desk: "Desk", kind: str) -> None:
        super().__init__(desk, kind)
        self.last_line = "Not in any pack now"
        self._kind = kind

    def build(self) -> None:
        self._numbers = self.desk.game.status.numbers(self._kind)

    def count(self) -> int:
        return len(self._numbers)

    def make_row(self, at: int) -> Row:
        desk, number = self.desk, self._numbers[at]
        entry = desk.game.status.get(self._kind, number) or {}
        lines = [f"{name}: {entry[name]}" for name in sorted(entry)]
        title = f"{self._kind.split('/')[-1]} {number}"
        remove = "remove", bound(remove_entry, desk.game, self._kind, number, title)
        text = " ".join([str(entry[name]) for name in sorted(entry)])
        return Row(f"{number} {text}", bound(desk.show, Page(desk, title, lines, remove)))
