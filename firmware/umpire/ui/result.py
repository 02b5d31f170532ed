"""A ruling on the screen."""

from umpire.game.case import Case, reopen_case, same_again
from umpire.game.game import Refusal
from umpire.game.history import marks, present_form
from umpire.heap import FEW
from umpire.rules.dice import signed
from umpire.rules.report import headline, next_step
from umpire.ui.markup import COLUMNS, INVERT
from umpire.ui.rolling import new_case, rehearse, roll_next
from umpire.ui.screen import Page
from umpire.ui.text import large, spread, wrap_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.game.event import Event
    from umpire.game.setup import Setup
    from umpire.rules.table import Table
    from umpire.ui.desk import Desk

MOST_MODIFIER = 30


class ResultScreen(Page):
    def __init__(
        self,
        desk: "Desk",
        index: int,
        event: "Event",
        fate: int = 0,
        case: "Case | None" = None,
        by_hand: bool = False,
    ) -> None:
        super().__init__(desk, "", [])
        self.by_hand = by_hand  # Whether ROLL asks for real dice.
        self._take(index, event, fate, case)
        self._events_seen = max(index + 1, desk.game.log.count)

    def _take(self, index: int, event: "Event", fate: int, case: "Case | None") -> None:
        self.index, self.event, self.fate = index, event, fate
        self._modifier = 0
        self._case = case
        self.unfinished = not fate and "result" not in event.ruling and bool(case or self.case())
        self.top = 0
        self._lay_out()

    def record_and_show(self) -> None:
        """For a case that has just been rolled or revised. It replaces the result in front."""
        desk, case = self.desk, self._case
        assert case
        case.record()
        if not self._is_small():
            self._case = None
        if not self.unfinished:
            desk.unannounced.append((case.ruling, case.notes))
        if desk.is_showing(ResultScreen):
            desk.close()
        desk.show(self)

    def table(self) -> "Table | None":
        """None if its pack has changed since."""
        return self.desk.library.same_table(self.event.ruling["table"])

    def case(self) -> "Case | None":
        """None if its pack has changed since."""
        case = self._case or reopen_case(self.desk.game, self.desk.library, self.index, self.event)
        self._case = case if self._is_small() else None
        return case

    def _is_small(self) -> bool:
        return len(self.event.ruling["dice"]) <= FEW

    def _lay_out(self) -> None:
        event = self.event
        number = event.ruling["n"]
        # Numbers alternate between black and white, so that equal results are seen to be two.
        self.corner = f"{INVERT}#{number}{INVERT}" if number % 2 else f"#{number}"
        if "changed" in event.ruling:
            self.corner += "*"
        self.title = event.title
        self._marks = words = marks(event, self.fate)
        if self.fate:  # The last line tells of that.
            words = words[1:]
        texts = event.lines + [", ".join(words).upper()] if words else event.lines
        case = self.unfinished and (self._case or self.case())
        if case:
            ruling = case.ruling
            ruling.set_modifier(self._modifier)
            self.lines = large(headline(ruling)) + wrap_all(texts)
            self.lines.append(f"←→ modifier {signed(self._modifier) or 0}")
            verb = "ROLL:enter " if self.by_hand else "ROLL:"
            self.last_line = spread("", verb + next_step(ruling))
        else:
            self.lines = large(event.headline) + wrap_all(texts)
            self._hint(True)
        self.head()

    def _hint(self, repeats: bool) -> None:
        notes = self.event.ruling
        verb = "ROLL:enter" if self.by_hand else "ROLL:another"
        left = notes.get("entry") or ("OK:next" if "offers" in notes else "OK:more")
        if self.fate:
            left = self._marks[0].upper()
        if not repeats:
            offers = self.desk.links.offers(self)
            self.last_line = (
                spread("", "ROLL:" + offers[0].left) if offers else spread(left, "OK:more")
            )
        else:
            self.last_line = spread(left, verb if len(left) + len(verb) < COLUMNS else "ROLL:again")

    def set_by_hand(self, by_hand: bool) -> None:
        self.by_hand = by_hand
        self._lay_out()
        self.refresh()

    def _again(self) -> "Setup | None":
        """The same setup, if the table and its subject are still there."""
        notes = self.event.ruling
        table = self._case.table if self._case else self.desk.library.table(notes["table"])
        setup = same_again(self.desk.game, table, notes) if table else None
        return setup if setup and setup.can_roll() else None

    def _next_case(self) -> Case:
        case = self.unfinished and (self._case.copy() if self._case else self.case())
        if case:
            case.ruling.set_modifier(self._modifier)
            return case
        setup = self._again()
        if not setup:
            raise Refusal("There is nothing left to roll this on.")
        return new_case(setup)

    def refresh(self) -> None:
        game = self.desk.game
        if game.log.count != self._events_seen:
            self._events_seen = game.log.count
            form = present_form(game, self.index, self.event.ruling["n"])
            if form and form != (self.index, self.fate):
                event = self.event if form[0] == self.index else game.event(form[0])
                self._take(form[0], event or self.event, form[1], None)
        self._spent = False
        if "on" in self.event.ruling and not self.unfinished:
            self._spent = not self._again()
            self._hint(not self._spent)

    def work_ahead(self) -> bool:
        return not self.by_hand and self._is_small() and rehearse(self.desk, self._next_case)

    def change(self, by: int) -> None:
        if self.unfinished:
            self._modifier = max(-MOST_MODIFIER, min(MOST_MODIFIER, self._modifier + by))
            self._lay_out()

    def open(self) -> None:
        self.desk.links.result_menu(self)

    def roll(self) -> None:
        offers = self._spent and self.desk.links.offers(self)
        if offers and offers[0].on_ok:
            offers[0].on_ok()
        else:
            roll_next(self.desk, self._next_case, self.by_hand)
