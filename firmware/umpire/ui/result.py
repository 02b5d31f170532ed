"""A ruling on the screen, and rolling one."""

from umpire.game.case import open_case, reopen_case, same_again
from umpire.game.game import Refusal
from umpire.game.history import marks, present_form
from umpire.rules.dice import signed
from umpire.rules.report import headline, next_step
from umpire.ui.markup import COLUMNS, INVERT
from umpire.ui.real_dice import with_dice
from umpire.ui.screen import Page
from umpire.ui.text import large, spread, wrap_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from umpire.game.case import Case
    from umpire.game.event import Event
    from umpire.game.setup import Setup
    from umpire.ui.desk import Desk

MOST_MODIFIER = 30


def roll_setup(desk: "Desk", setup: "Setup", by_hand: bool = False) -> None:
    if not setup.can_roll():
        raise Refusal(f"{setup.table.name} has nothing left to be rolled on.")
    roll_case(desk, open_case(setup), by_hand)


def roll_case(desk: "Desk", case: "Case", by_hand: bool) -> None:
    def needed() -> list[tuple[str, int]]:
        shots = case.ruling.shots
        return [
            (f"{at + 1} {throw.name}" if len(shots) > 1 else throw.name, throw.dice.thrown_sides)
            for at, shot in enumerate(shots)
            for throw in shot.waiting
            for _ in range(throw.dice.thrown)
        ]

    def roller(face: "Callable[[int], int]", real: bool) -> None:
        case.roll(face, real)
        show_case(desk, case, real)

    with_dice(desk, by_hand, needed, roller)


def show_case(desk: "Desk", case: "Case", by_hand: bool) -> None:
    """Shows what was just recorded, in place of the result that it came from, if any."""
    if "result" in case.notes:
        desk.finished.append((case.ruling, case.notes))
    if desk.is_showing(ResultScreen):
        desk.close()
    event: Event = case.event  # type: ignore[assignment]
    desk.show(ResultScreen(desk, case.index, event, case=case, by_hand=by_hand))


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

    def _take(self, index: int, event: "Event", fate: int, case: "Case | None") -> None:
        desk = self.desk
        self.index, self.event, self.fate = index, event, fate
        self._seen = desk.game.log.count
        self._modifier = 0
        self.case = case or reopen_case(desk.game, desk.library, index, event)
        self.unfinished = bool(self.case and not fate and "result" not in event.ruling)
        self._again: Setup | None = None
        self.top = 0
        self._lay_out()

    def _lay_out(self) -> None:
        event, case = self.event, self.case
        notes = event.ruling
        # Numbers alternate between black and white, so that equal results are seen to be two.
        self._number = f"{INVERT}#{notes['n']}{INVERT}" if notes["n"] % 2 else f"#{notes['n']}"
        self.title = spread(event.title, self._number)
        verb = "enter" if self.by_hand else "another"
        words = marks(event, self.fate)
        texts = event.lines + [", ".join(words).upper()] if words else event.lines
        if case and self.unfinished:
            step = next_step(case.ruling)
            self.lines = large(headline(case.ruling)) + wrap_all(texts)
            self.lines.append(f"←→ modifier {signed(self._modifier) or 0}")
            self.last_line = ("ROLL:enter " if self.by_hand else "ROLL:") + step
            return
        offers = self.offers()
        self.lines = large(event.headline) + wrap_all(texts)
        if self.fate:
            self.last_line = spread(words[0].upper(), "ROLL:" + verb)
        elif "on" in notes and not self.again():
            self.last_line = "ROLL:" + offers[0][0] if offers else spread(notes["entry"], "OK:more")
        else:
            left = notes.get("entry") or ("OK:next" if offers else "OK:more")
            verb = verb if len(left) + len(verb) + 6 <= COLUMNS else "again"
            self.last_line = spread(left, "ROLL:" + verb)

    def set_by_hand(self, by_hand: bool) -> None:
        self.by_hand = by_hand
        self._lay_out()

    def title_with(self, arrow: str) -> str:
        return spread(self.event.title, arrow + self._number)

    def offers(self) -> list[tuple[str, int, dict[str, object], int]]:
        """Each follow-up table's name and number, its preset options, and how many."""
        case = self.case
        if not case or self.fate:
            return []
        return [
            (case.table.pack.id_and_name(number)[1], number, preset, count)
            for number, preset, count in self.event.ruling.get("offers", ())
        ]

    def again(self) -> "Setup | None":
        """The same setup, if the table and its subject are still there."""
        if not self._again:
            notes = self.event.ruling
            table = self.case.table if self.case else self.desk.library.table(notes["table"])
            self._again = same_again(self.desk.game, table, notes) if table else None
        return self._again if self._again and self._again.can_roll() else None

    def resume(self) -> None:
        game = self.desk.game
        if game.log.count != self._seen:
            index, event, fate = present_form(game, self.index, self.event.ruling["n"]) or (
                self.index,
                self.event,
                self.fate,
            )
            self._take(index, event, fate, None)

    def change(self, by: int) -> None:
        if self.case and self.unfinished:
            self._modifier = max(-MOST_MODIFIER, min(MOST_MODIFIER, self._modifier + by))
            self.case.ruling.set_modifier(self._modifier)
            self._lay_out()

    def open(self) -> None:
        self.desk.links.result_menu(self)

    def roll(self) -> None:
        if self.case and self.unfinished:
            roll_case(self.desk, self.case, self.by_hand)
            return
        setup = self.again()
        if setup:
            roll_case(self.desk, open_case(setup), self.by_hand)
        elif self.offers():
            self.desk.links.follow_up(self, 0)
        else:
            raise Refusal("There is nothing left to roll this on.")
