"""What every screen is: keys in, a frame out."""

from umpire.ui.markup import LOWER, ROWS
from umpire.ui.text import spread, wrap_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from umpire.ui.desk import Desk

BODY_ROWS = ROWS - 2  # Between the title and the last line.
_CLOSE = spread("", "OK:close")


class Screen:
    def __init__(self, desk: "Desk") -> None:
        self.desk = desk
        self.seen: object = None  # The desk's state at the last refresh.

    def refresh_if_stale(self) -> bool:
        """True if the game had changed since the last refresh."""
        state = self.desk.state()
        if state == self.seen:
            return False
        self.refresh()
        self.seen = state
        return True

    def frame_ahead(self) -> bool:
        """Does now what showing it would. True if there was anything to do."""
        return self.refresh_if_stale() and bool(self.frame())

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

    def refresh(self) -> None:
        """It is about to be seen, for the first time or after a change to the game."""

    def work(self) -> bool:
        """Idle time, for a job of the screen's own. True if it did something."""
        return False

    def work_ahead(self) -> bool:
        """As `work`, to get ready for the next press. It is skipped when the heap is short."""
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
        self.corner = ""
        self.last_line = spread("BACK:no", "OK:" + confirm[0]) if confirm else _CLOSE
        self._confirm = confirm
        self.top = 0
        self._heading = "", "", ""

    def head(self) -> str:
        """The title, with an arrow if there is more than fits."""
        more = "" if len(self.lines) <= BODY_ROWS else "▲"
        if more and self.top + BODY_ROWS < len(self.lines):
            more = "▼"
        if self._heading[:2] != (self.title, more):
            self._heading = self.title, more, spread(self.title, more + self.corner)
        return self._heading[2]

    def frame(self) -> list[str]:
        body = self.lines[self.top : self.top + BODY_ROWS]
        return [self.head()] + body + [""] * (BODY_ROWS - len(body)) + [self.last_line]

    def move(self, by: int) -> None:
        last = max(0, len(self.lines) - BODY_ROWS)
        if last and self.lines[last].startswith(LOWER):  # Half a headline is never shown.
            last += 1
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
