"""Everything that has happened, newest first, read only as far as the referee looks."""

from umpire.game.event import ACTION, Event
from umpire.game.history import CONTINUED, REVISED, UNDONE, history
from umpire.ui.result import ResultScreen
from umpire.ui.rows import Row, bound
from umpire.ui.screen import BODY_ROWS, Page
from umpire.ui.tab import Tab
from umpire.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.ui.desk import Desk

_WRAPS_WITHIN = 60  # UP from the top goes to the oldest event, or this far back.
_MOST_READ = 1000


class JournalTab(Tab):
    def __init__(self, desk: "Desk", tabs: list[Tab]) -> None:
        super().__init__(desk, tabs, "JOURNAL")

    def enter(self) -> None:
        self.go_to(0)

    def build(self) -> None:
        game = self.desk.game
        self._older = history(game)
        self._read: list[int] = []  # Each event's index and, in the low bits, its fate.
        # By index: its name, signs, subject and turn. Whole events would fill the heap.
        self._at_hand: dict[int, tuple[str, str, str, int]] = {}
        self.cursor = 0
        self._read_to(BODY_ROWS)
        last = game.event(game.top)
        self.rows = [
            Row("Undo " + last.undo_name(), self._ask_undo) if last else Row("Nothing to undo")
        ]

    def free(self) -> None:
        super().free()
        self._older, self._at_hand = iter(()), {}

    def count(self) -> int:
        return 1 + len(self._read)

    def make_row(self, at: int) -> Row:
        if not at:
            return self.rows[0]
        index, fate = divmod(self._read[at - 1], 4)
        name, signs, _, _ = self._about(index)
        signs = ("×" if fate & UNDONE else "~" if fate & REVISED else "") + signs
        return Row(name, bound(self._open, index, fate), signs)

    def move(self, by: int) -> None:
        wraps = by < 0 and not self.cursor and not self.desk.repeats
        self._read_to(_WRAPS_WITHIN if wraps else self.cursor + 2 * BODY_ROWS * (by > 0))
        super().move(by)

    def work_ahead(self) -> bool:
        """Reads, an event at a time, what DOWN would."""
        count = len(self._read)
        self._read_to(min(count + 1, self.cursor + 2 * BODY_ROWS))
        return len(self._read) > count or super().work_ahead()

    def frame(self) -> list[str]:
        """The last line says more of the event under the cursor."""
        lines = super().frame()
        if self.cursor and lines[-1] == self.last_line:
            _, _, about, turn = self._about(self._read[self.cursor - 1] // 4)
            lines[-1] = spread(about, f"Turn {turn}")
        return lines

    def _read_to(self, count: int) -> None:
        if len(self._read) >= min(count, _MOST_READ):
            return
        for index, event, fate in self._older:
            if not fate & CONTINUED:
                self._read.append(4 * index + fate)
                self._keep(index, event)
                if len(self._read) >= count:
                    break
            del event  # Before the next is read.

    def _about(self, index: int) -> tuple[str, str, str, int]:
        if index not in self._at_hand:
            self._keep(index, self._event(index))
        return self._at_hand[index]

    def _keep(self, index: int, event: Event) -> None:
        if len(self._at_hand) > 4 * BODY_ROWS:
            self._at_hand.clear()
        notes = event.ruling
        signs = "*" * ("changed" in notes) + "h" * ("hand" in notes)
        about = notes.get("entry", event.title) if notes else ""
        self._at_hand[index] = event.name(), signs, about, event.turn

    def _event(self, index: int) -> Event:
        return self.desk.game.event(index) or Event(ACTION, "(damaged)", "", [], [])

    def _open(self, index: int, fate: int) -> None:
        event = self._event(index)
        if event.ruling:
            self.desk.show(ResultScreen(self.desk, index, event, fate))
        else:
            undone = ["UNDONE"] * (fate & UNDONE)
            self.desk.tell(f"Turn {event.turn}", [event.title] + event.lines + undone)

    def _ask_undo(self) -> None:
        last = self._event(self.desk.game.top)
        texts = [last.undo_name()]
        if last.ruling:
            texts += [last.title, last.ruling.get("entry", "")]
            texts += last.ruling.get("changed", [])[-1:]
        self.desk.show(Page(self.desk, "Take back?", texts, ("undo", self.desk.game.undo)))
