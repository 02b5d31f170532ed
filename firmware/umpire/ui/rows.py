"""What menus are made of.

Making a string is dear on MicroPython, so a row keeps the lines that it has made.
"""

from umpire.ui.markup import COLUMNS, INVERT
from umpire.ui.text import spread, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from umpire.rules.conditions import Values
    from umpire.rules.options import Option
    from umpire.ui.desk import Desk
    from umpire.ui.screen import Screen

    Action = Callable[[], object] | None

ROW_WIDTH = COLUMNS - 1  # After the margin.
CURSOR = ">"


class Row:
    """A line of text, with what OK and ROLL do on it."""

    def __init__(
        self, left: str, on_ok: "Action" = None, right: str = "", on_roll: "Action" = None
    ) -> None:
        self.left = left
        self.right = right
        self.on_ok = on_ok
        self.on_roll = on_roll
        self._lines: dict[str, str] = {}

    def line(self, margin: str) -> str:
        """`margin` is one character, such as the cursor."""
        line = self._lines.get(margin)
        if not line:
            line = self._lines[margin] = spread(self.left, self.right, ROW_WIDTH, margin)
        return line

    def finishes_name(self) -> bool:
        """Whether the last line gives way to the rest of a name that is cut short."""
        return bool(self.on_ok)

    def change(self, by: int, repeats: int) -> bool:
        """True if a value changed."""
        return False

    def work_ahead(self) -> bool:
        """Idle time, with the cursor on it. True if it did something."""
        return False


class Door(Row):
    """OK opens the screen that `make` gives, which is got ready while the cursor rests here."""

    def __init__(
        self,
        desk: "Desk",
        left: str,
        make: "Callable[[], Screen]",
        right: str = "",
        on_roll: "Action" = None,
    ) -> None:
        super().__init__(left, self._open, right, on_roll)
        self.desk = desk
        self._make = make

    def work_ahead(self) -> bool:
        """Only one screen is kept ready, as each takes a few kilobytes."""
        desk = self.desk
        if not desk.ready or desk.ready[0] is not self:
            desk.ready = None
            desk.ready = self, self._make()
            return True
        return desk.ready[1].frame_ahead()

    def _open(self) -> None:
        desk = self.desk
        ready, desk.ready = desk.ready, None
        desk.show(ready[1] if ready and ready[0] is self else self._make())


class Field(Row):
    """One of `values`, changed in place. A kept one off its default is black on white."""

    def __init__(self, option: "Option", values: "Values") -> None:
        super().__init__(option.label)
        self.option = option
        self.values = values
        self._value: object = None

    def line(self, margin: str) -> str:
        option = self.option
        value = self.values[option.id]
        if value != self._value:
            self._value, self._lines = value, {}
        line = self._lines.get(margin)
        if not line:
            shown = option.shown(value)
            if option.kept and value != option.default:
                shown = f"{INVERT}{shown}{INVERT}"
            shown = f"<{shown}>" if margin == CURSOR else shown + " "
            line = self._lines[margin] = spread(self.left, shown, ROW_WIDTH, margin)
        return line

    def finishes_name(self) -> bool:
        """Once it is changed, the odds matter more."""
        return bool(self._value == self.option.default)

    def change(self, by: int, repeats: int) -> bool:
        option = self.option
        span = option.most - option.least
        if repeats > 5 and span > 20:
            by *= 5 if repeats < 16 or span < 200 else 50
        value = self.values[option.id]
        self.values[option.id] = option.stepped(value, by)
        return bool(self.values[option.id] != value)

    def choice(self, value: "Any") -> Row:
        """How a value is listed among the others."""
        return Row(self.option.shown(value))


class TextRow(Row):
    """The cursor stops on it only to bring it onto the screen."""


def text_rows(texts: list[str]) -> list[Row]:
    return [TextRow(line) for text in texts for line in wrap(text, ROW_WIDTH)]


def bound(action: "Callable[..., Any]", *arguments: object) -> "Callable[[], Any]":
    """MicroPython has no functools.partial."""
    return lambda: action(*arguments)
