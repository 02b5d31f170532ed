"""Finding a table. A few are just listed; many are under packs and groups, after recent ones."""

from umpire.game.setup import Setup
from umpire.ui.menu import Menu
from umpire.ui.options import OptionsScreen
from umpire.ui.rolling import new_case, rehearse, roll_next
from umpire.ui.rows import Door, Row, bound
from umpire.ui.tab import Tab
from umpire.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.game.case import Case
    from umpire.rules.pack import Pack
    from umpire.ui.desk import Desk

_MOST_OUTRIGHT = 24
_MOST_RECENT = 4


class TableRow(Door):
    def __init__(self, desk: "Desk", pack: "Pack", number: int) -> None:
        super().__init__(desk, pack.id_and_name(number)[1], self._options, "", self._roll)
        self._pack = pack
        self._number = number

    def work_ahead(self) -> bool:
        return super().work_ahead() or rehearse(self.desk, self._case)

    def _options(self) -> OptionsScreen:
        return OptionsScreen(self.desk, self._pack.table(self._number))

    def _case(self) -> "Case":
        return new_case(Setup(self.desk.game, self._pack.table(self._number)))

    def _roll(self) -> None:
        roll_next(self.desk, self._case)


class TableList(Menu):
    """`count` tables of a pack, from number `first`."""

    def __init__(self, desk: "Desk", pack: "Pack", name: str, first: int, count: int) -> None:
        super().__init__(desk, spread(name, str(count)))
        self._pack = pack
        self._first = first
        self._count = count

    def count(self) -> int:
        return self._count

    def make_row(self, at: int) -> Row:
        return TableRow(self.desk, self._pack, self._first + at)


def _group_rows(desk: "Desk", pack: "Pack") -> list[Row]:
    def show(name: str, first: int, count: int) -> None:
        desk.show(TableList(desk, pack, name, first, count))

    groups = pack.groups or [[pack.name, 0, pack.table_count]]
    return [Row(one[0] or pack.name, bound(show, *one), f"{one[2]} →") for one in groups]


def _pack_row(desk: "Desk", pack: "Pack") -> Row:
    if len(pack.groups) < 2:
        return _group_rows(desk, pack)[0]
    return Row(
        pack.name,
        lambda: desk.show(Menu(desk, pack.name, _group_rows(desk, pack))),
        f"{pack.table_count} →",
    )


class TablesTab(Tab):
    def __init__(self, desk: "Desk", tabs: list[Tab]) -> None:
        super().__init__(desk, tabs, "TABLES")
        self._outright: list[tuple[Pack, int]] = []

    def build(self) -> None:
        desk, packs = self.desk, self.desk.packs()
        self.rows = []
        self._packs: list[Pack] = []  # Those that have a row each.
        if sum([pack.table_count for pack in packs]) <= _MOST_OUTRIGHT:
            self._outright = [(pack, at) for pack in packs for at in range(pack.table_count)]
            if not packs:
                self.rows = [Row("No packs: flash one")]
            return
        recent = self._recent(packs)
        if recent != self._outright:
            self._outright, self.cursor = recent, 0
        if len(packs) == 1:
            self.rows = _group_rows(desk, packs[0])
        else:
            self._packs = packs

    def _recent(self, packs: "list[Pack]") -> "list[tuple[Pack, int]]":
        """Before any ruling, the first table stands in, so that ROLL always gives one."""
        found: list[tuple[Pack, int]] = []
        for (pack_id, table_id, number), _, _, _ in self.desk.game.habits.recent:
            for pack in packs:
                here = pack.id == pack_id and number < pack.table_count
                if here and (pack, number) not in found and pack.id_and_name(number)[0] == table_id:
                    found.append((pack, number))
            if len(found) == _MOST_RECENT:
                break
        return found or [(pack, 0) for pack in packs if pack.table_count][:1]

    def count(self) -> int:
        return len(self._outright) + len(self._packs or self.rows)

    def make_row(self, at: int) -> Row:
        if at < len(self._outright):
            return TableRow(self.desk, *self._outright[at])
        at -= len(self._outright)
        return _pack_row(self.desk, self._packs[at]) if self._packs else self.rows[at]
