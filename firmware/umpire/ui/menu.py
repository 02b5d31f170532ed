"""A title, rows with a cursor, and a last line."""

from umpire.ui.rows import Field
from umpire.ui.screen import BODY_ROWS, Screen
from umpire.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from umpire.rules.conditions import Values
    from umpire.rules.options import Option
    from umpire.ui.desk import Desk
    from umpire.ui.rows import Row


class Menu(Screen):
    """A short menu fills `rows` in `build`. A long one overrides `count` and `make_row`."""

    def __init__(self, desk: "Desk", title: str = "", rows: "list[Row] | None" = None) -> None:
        super().__init__(desk)
        self.title = title
        self.last_line = ""
        self.rows = rows or []
        self.cursor = 0
        self._top = 0
        self._shown: dict[int, tuple[Row, str]] = {}  # Rows on the screen, and their plain text.

    def build(self) -> None:
        """Brings the title, the rows and the last line up to date."""

    def count(self) -> int:
        return len(self.rows)

    def make_row(self, at: int) -> "Row":
        return self.rows[at]

    def changed(self) -> None:
        """The value under the cursor has changed."""

    def resume(self) -> None:
        self.build()
        self.redraw()

    def redraw(self) -> None:
        self._shown = {}
        self.go_to(max(0, min(self.cursor, self.count() - 1)))

    def row(self, at: int) -> "tuple[Row, str]":
        if at not in self._shown:
            row = self.make_row(at)
            self._shown[at] = row, row.text(False)
        return self._shown[at]

    def frame(self) -> list[str]:
        lines = [self.title]
        top, count = self._top, self.count()
        for at in range(top, top + BODY_ROWS):
            if at >= count:
                lines.append("")
                continue
            row, text = self._shown.get(at) or self.row(at)
            if at == self.cursor:
                lines.append(">" + (row.text(True) if isinstance(row, Field) else text))
            elif at == top and at:
                lines.append("▲" + text)
            else:
                lines.append(("▼" if at == top + BODY_ROWS - 1 < count - 1 else " ") + text)
        lines.append(self.last_line)
        return lines

    def to_top(self) -> None:
        if self._top:
            self._shown = {}
        self.cursor = self._top = 0

    def go_to(self, at: int) -> None:
        """Scrolls a page at a time, so that most moves redraw only the cursor."""
        self.cursor = at
        top = self._top
        if at < top:
            top = at - BODY_ROWS + 1
        elif at >= top + BODY_ROWS:
            top = at
        top = max(0, min(top, self.count() - BODY_ROWS))
        if top != self._top:
            self._top = top
            self._shown = {}

    def move(self, by: int) -> None:
        count, repeats = self.count(), self.desk.repeats
        if not count:
            return
        if not repeats:
            self.go_to((self.cursor + by) % count)
            return
        # A held key speeds up in a long list, and stops at the end.
        if count > 4 * BODY_ROWS and repeats > BODY_ROWS:
            by *= BODY_ROWS if repeats < 16 else max(BODY_ROWS, count // 25)
        self.go_to(max(0, min(count - 1, self.cursor + by)))

    def change(self, by: int) -> None:
        if self.count() and self.row(self.cursor)[0].change(by, self.desk.repeats):
            del self._shown[self.cursor]
            self.changed()

    def open(self) -> None:
        action = self.count() and self.row(self.cursor)[0].on_ok
        if action:
            action()

    def roll(self) -> None:
        action = self.count() and self.row(self.cursor)[0].on_roll
        if action:
            action()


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
        super().__init__(desk, title, [Field(one, self.values) for one in options])
        self.last_line = spread("BACK:no", "OK:" + confirm[0])
        self._confirm = confirm[1]

    def open(self) -> None:
        self.desk.close()
        self._confirm(self.values)
