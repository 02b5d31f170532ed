"""What every screen is: keys in, a frame out."""

from umpire.ui.markup import COLUMNS, LOWER, ROWS
from umpire.ui.text import spread, wrap_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from umpire.ui.desk import Desk

BODY_ROWS = ROWS - 2  # Between the title and the last line.


class Screen:
    def __init__(self, desk: "Desk") -> None:
        self.desk = desk

    def frame(self) -> list[str]:
        raise NotImplementedError

    def move(self, by: int) -> None:
        """UP is -1 and DOWN is 1."""

    def change(self, by: int) -> None:
        """LEFT is -1 and RIGHT is 1."""

    def open(self) -> None:
        """OK."""

    def roll(self) -> None:
        """ROLL."""

    def resume(self) -> None:
        """It has come to the front, and the game may have changed."""

    def prepare(self) -> bool:
        """Idle time, to get ready for the next press. True if it did something."""
        return False


class Page(Screen):
    """Text that scrolls. With `confirm`, OK does that and BACK does not."""

    def __init__(
        self,
        desk: "Desk",
        title: str,
        texts: list[str],
        confirm: "tuple[str, Callable[[], object]] | None" = None,
    ) -> None:
        super().__init__(desk)
        self.title = title
        self.lines = wrap_all(texts)
        self.last_line = spread("BACK:no", "OK:" + confirm[0]) if confirm else "OK:close"
        self._confirm = confirm
        self.top = 0

    def frame(self) -> list[str]:
        lines, top = self.lines, self.top
        body = lines[top : top + BODY_ROWS]
        title = self.title
        if len(lines) > BODY_ROWS:
            more = "▼" if top + BODY_ROWS < len(lines) else "▲"
            title = self.title_with(more)
        return [title] + body + [""] * (BODY_ROWS - len(body)) + [self.last_line]

    def title_with(self, arrow: str) -> str:
        return spread(self.title, arrow, COLUMNS)

    def move(self, by: int) -> None:
        last = max(0, len(self.lines) - BODY_ROWS)
        if self.top == (last if by > 0 else 0) and not self.desk.repeats:
            self.top = last - self.top
            return
        self.top = max(0, min(last, self.top + by * (BODY_ROWS - 2)))
        if self.top and self.lines[self.top].startswith(LOWER):
            self.top += by

    def open(self) -> None:
        self.desk.close()
        if self._confirm:
            self._confirm[1]()
