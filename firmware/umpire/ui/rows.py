"""What menus are made of."""

from umpire.ui.markup import COLUMNS, INVERT
from umpire.ui.text import spread, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from umpire.rules.conditions import Values
    from umpire.rules.options import Option

    Action = Callable[[], object] | None

ROW_WIDTH = COLUMNS - 1  # After the cursor.


class Row:
    """A line of text, with what OK and ROLL do on it."""

    def __init__(
        self, left: str, on_ok: "Action" = None, right: str = "", on_roll: "Action" = None
    ) -> None:
        self.left = left
        self.right = right
        self.on_ok = on_ok
        self.on_roll = on_roll

    def text(self, selected: bool) -> str:
        return spread(self.left, self.right, ROW_WIDTH)

    def change(self, by: int, repeats: int) -> bool:
        """True if a value changed."""
        return False


class Field(Row):
    """One of `values`, changed in place. A kept one off its default is black on white."""

    def __init__(self, option: "Option", values: "Values") -> None:
        super().__init__(option.label)
        self.option = option
        self.values = values

    def text(self, selected: bool) -> str:
        option = self.option
        shown = option.shown(self.values[option.id])
        if option.kept and self.values[option.id] != option.default:
            shown = INVERT + shown + INVERT
        return spread(self.left, f"<{shown}>" if selected else shown + " ", ROW_WIDTH)

    def change(self, by: int, repeats: int) -> bool:
        option = self.option
        span = option.most - option.least
        if repeats > 5 and span > 20:
            by *= 5 if repeats < 16 or span < 200 else 50
        value = self.values[option.id]
        self.values[option.id] = option.stepped(value, by)
        return bool(self.values[option.id] != value)


def text_rows(texts: list[str]) -> list[Row]:
    return [Row(line) for text in texts for line in wrap(text, ROW_WIDTH)]


def bound(action: "Callable[..., object]", *arguments: object) -> "Callable[[], object]":
    """MicroPython has no functools.partial."""
    return lambda: action(*arguments)
