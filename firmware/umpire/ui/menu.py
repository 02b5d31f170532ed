"""A title, rows with a cursor, and a last line."""

from umpire.ui.rows import CURSOR, Field, Row, TextRow
from umpire.ui.screen import BODY_ROWS, Screen
from umpire.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from umpire.rules.conditions import Values
    from umpire.rules.options import Option
    from umpire.ui.desk import Desk


class Menu(Screen):
    """A short menu fills `rows` in `build`. A long one overrides `count` and `make_row`."""

    def __init__(self, desk: "Desk", title: str = "", rows: "list[Row] | None" = None) -> None:
        super().__init__(desk)
        self.title = title
        self.last_line = ""
        self.rows = rows or []
        self.cursor = 0
        self._top = 0
        self._shown: list[Row] = []  # The rows on the screen, once they are made.
        self._frame: list[str] = []

    def build(self) -> None:
        """Brings the title, the rows and the last line up to date."""

    def count(self) -> int:
        return len(self.rows)

    def make_row(self, at: int) -> "Row":
        return self.rows[at]

    def changed(self) -> None:
        """The value under the cursor has changed."""

    def refresh(self) -> None:
        self.build()
        self.redraw()

    def redraw(self) -> None:
        self._shown = []
        self.go_to(max(0, min(self.cursor, self.count() - 1)))

    def row(self) -> "Row | None":
        """The one under the cursor."""
        if not self._shown:
            self._show_rows()
        return self._shown[self.cursor - self._top] if self._shown else None

    def frame(self) -> list[str]:
        row = self.row()
        frame = self._frame[:]
        frame[0], frame[-1] = self.title, self.last_line
        if row:
            line = frame[1 + self.cursor - self._top] = row.line(CURSOR)
            if row.left not in line and row.finishes_name():
                frame[-1] = "…" + row.left[row.left.rfind(" ", 0, line.find("…")) + 1 :]
        return frame

    def _show_rows(self) -> None:
        top, count = self._top, self.count()
        self._shown = [self.make_row(at) for at in range(top, min(count, top + BODY_ROWS))]
        self._frame = [""] * (BODY_ROWS + 2)
        self._more = count > top + BODY_ROWS
        for place in range(len(self._shown)):
            self._draw_row(place)

    def _draw_row(self, place: int) -> None:
        """As it is without the cursor."""
        margin = "▼" if place == BODY_ROWS - 1 and self._more else " "
        self._frame[1 + place] = self._shown[place].line("▲" if self._top and not place else margin)

    def go_to(self, at: int) -> None:
        """Scrolls a page at a time, so that most moves redraw only the cursor."""
        top = self._top
        if self._shown:
            self._draw_row(self.cursor - top)
        self.cursor = at
        if self._shown and top <= at < top + BODY_ROWS:
            return
        if at < top:
            top = at - BODY_ROWS + 1
        elif at >= top + BODY_ROWS:
            top = at
        self._top = max(0, min(top, self.count() - BODY_ROWS))
        self._shown = []

    def move(self, by: int) -> None:
        count, repeats = self.count(), self.desk.repeats
        if not count:
            return
        if not repeats:
            at, top, shown = (self.cursor + by) % count, self._top, self._shown
            while 0 <= at - top < len(shown) and isinstance(shown[at - top], TextRow):
                at += by
            self.go_to(at % count)
            return
        # A held key speeds up in a long list, and stops at the end.
        if count > 4 * BODY_ROWS and repeats > BODY_ROWS:
            by *= BODY_ROWS if repeats < 16 else max(BODY_ROWS, count // 25)
        self.go_to(max(0, min(count - 1, self.cursor + by)))

    def change(self, by: int) -> None:
        row = self.row()
        if row and row.change(by, self.desk.repeats):
            self.changed()

    def open(self) -> None:
        row = self.row()
        if row and row.on_ok:
            row.on_ok()
        elif isinstance(row, Field) and row.option.values:
            self.desk.show(Choices(self, row))

    def roll(self) -> None:
        row = self.row()
        if row and row.on_roll:
            row.on_roll()

    def work_ahead(self) -> bool:
        row = self.row()
        return bool(row and row.work_ahead())


class Choices(Menu):
    """Every value of a field of `menu`, to pick one."""

    def __init__(self, menu: Menu, field: Field) -> None:
        super().__init__(menu.desk, field.left)
        self._menu = menu
        self._field = field
        self.cursor = field.option.values.index(field.values[field.option.id])

    def count(self) -> int:
        return len(self._field.option.values)

    def make_row(self, at: int) -> Row:
        return self._field.choice(self._field.option.values[at])

    def open(self) -> None:
        option = self._field.option
        self._field.values[option.id] = option.values[self.cursor]
        self.desk.close()
        self._menu.changed()


class Form(Menu):
    """Values that count only once OK is pressed."""

    def __init__(
        self,
        desk: "Desk",
        title: str,
        options: "list[Option]",
        values: "Values",
        confirm: "tuple[str, Callable[[Values], object]]",
    ) -> None:
        self.values = {one.id: values.get(one.id, one.default) for one in options}
        self.fields = [Field(one, self.values) for one in options]
        super().__init__(desk, title, list(self.fields))
        self.last_line = spread("BACK:no", "OK:" + confirm[0])
        self._confirm = confirm[1]

    def open(self) -> None:
        self.desk.close()
        self._confirm(self.values)
