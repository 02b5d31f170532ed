"""The handheld: each key is answered first, and everything else is done while idle."""

import gc
import json

from umpire.board.board import Board
from umpire.board.entropy import EntropyFault
from umpire.board.files import Files
from umpire.faults import describe, log_fault
from umpire.heap import heap
from umpire.keeper import Keeper
from umpire.lamp import Lamp
from umpire.rules.report import summary
from umpire.ui.desk import Desk, NoDice
from umpire.ui.display import Display
from umpire.ui.links import Links
from umpire.ui.result import ResultScreen
from umpire.ui.screen import Page
from umpire.ui.tab import Tab
from umpire.ui.text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FAULT_SHOWN_MS = 5000
_POWER_CHECK_MS = 30_000
_PAUSE_MS = 1500


class App:
    def __init__(self, board: Board, manifest: "dict[str, Any]") -> None:
        self._board = board
        self._display = Display(board.panel)
        self.desk = desk = Desk(board, manifest["packs"], self._random_byte, Links())
        self._lamp = Lamp(board, desk.settings.values)
        self._keeper = Keeper(desk)
        heap.serve(desk.free_caches, board.wiring.small_heap)
        self._fault: tuple[Page, int] | None = None  # On the screen, and since when.
        self._started = self._has_failed = False
        self._may_work_ahead = heap.has_room
        self._problems_told: list[str] = []

    def step(self) -> int:
        """Handles one key or one piece of idle work. Returns how long there is nothing to do."""
        key = None
        try:
            heap.keep_room_for_files()
            key = self._board.buttons.next()
            if key:
                self._press(key)
                return 0
            return 0 if self._work() else self._rest()
        except Exception as error:  # Not KeyboardInterrupt, which is how USB gets in.
            if not key:
                if isinstance(error, MemoryError) and heap.spend_reserve():
                    return 0  # Idle work takes up what it left undone.
                del self.desk.unannounced[:1]  # It comes first, so it is what failed.
            # Saving goes on at once, but a fault that repeats must not spin.
            wait = _FAULT_SHOWN_MS if self._fault else 0
            self._recover(error)
            return wait

    def _press(self, key: str) -> None:
        self.desk.repeats = self._board.buttons.repeats
        if self._lamp.woken(self.desk.repeats > 0 or key == "home"):
            return
        self._may_work_ahead = heap.has_room
        self.desk.press(key)
        self._draw()
        self._lamp.follow_settings()

    def _draw(self) -> None:
        self._display.draw(self.desk.front().frame())

    def _work(self) -> bool:
        desk = self.desk
        if not self._started:
            self._started = True
            self._return_to_unfinished_ruling()
            self._draw()
            return True
        if desk.unannounced:
            ruling, notes = desk.unannounced[0]
            record = summary(ruling)
            record["n"] = notes["n"]
            if "changed" in notes:
                record["revised"] = True
            self._board.console.send(json.dumps(record))
            desk.unannounced.pop(0)
            return True
        desk.free_stale_tabs()
        # In this order: the board lets the contacts settle, which an erase would not.
        if self._board.tend() or self._keeper.save(self._lamp.idle_ms() >= _PAUSE_MS):
            return True
        if self._tell_problems() or desk.front().work():
            return True
        return self._may_work_ahead and self._work_ahead()

    def _work_ahead(self) -> bool:
        desk = self.desk
        screen = desk.front()
        # This may be what failed, and at home it would fail again before any key could act.
        if self._has_failed and isinstance(screen, Tab):
            return False
        try:
            return screen.work_ahead() or (not self._has_failed and desk.beneath().frame_ahead())
        except MemoryError:  # It only saves time, so it can be done without.
            desk.drop_work_ahead()
            if isinstance(screen, Tab):
                screen.free()  # It may be left half read.
            self._may_work_ahead = False
            return False

    def _rest(self) -> int:
        desk = self.desk
        wait = self._lamp.tend()
        until_pause = _PAUSE_MS - self._lamp.idle_ms()
        if until_pause > 0:
            wait = min(wait, until_pause)
        if self._fault:
            page, since = self._fault
            left = _FAULT_SHOWN_MS - self._board.since(since)
            if left > 0:
                return min(wait, left)
            self._fault = None
            if desk.front() is page:
                desk.close()
        screen = desk.front()
        if isinstance(screen, Tab):
            screen.show_power()
        self._draw()
        return min(wait, _POWER_CHECK_MS) if self._lamp.is_on else wait

    def _return_to_unfinished_ruling(self) -> None:
        game = self.desk.game
        last = game.event(game.top)
        if last and last.ruling and "result" not in last.ruling:
            self.desk.show(ResultScreen(self.desk, game.top, last, by_hand="hand" in last.ruling))

    def _tell_problems(self) -> bool:
        desk = self.desk
        problems = desk.game.log.problems + desk.library.problems + self._keeper.problems
        problems += [desk.settings.problem] if desk.settings.problem else []
        new = [problem for problem in problems if problem not in self._problems_told]
        self._problems_told = problems
        if new:
            for problem in new:
                self._announce_fault(problem)
            desk.tell("WARNING", new)
            self._draw()
        return bool(new)

    def _random_byte(self) -> int:
        try:
            return self._board.entropy.byte()
        except EntropyFault as fault:
            self._announce_fault(str(fault))
            raise NoDice(str(fault)) from None

    def _announce_fault(self, text: str) -> None:
        self._board.console.send(json.dumps({"fault": text}))

    def _recover(self, error: Exception) -> None:
        """Events are recorded whole or not at all, so the game needs no repair."""
        desk = self.desk
        desk.tabs = desk.links.tabs(desk)
        desk.go_home()
        desk.free_caches()
        gc.collect()
        page = Page(desk, "FAULT", ["The game is safe.", describe(error)])
        desk.show(page)
        self._fault = page, self._board.now()
        self._has_failed = True
        self._draw()
        self._announce_fault(describe(error))
        log_fault(self._board.files, error)


def run(manifest: "dict[str, Any]") -> None:
    """Returns only if the app cannot start, which leaves the board at its USB prompt."""
    board = Board(manifest["profile"], Files())
    try:
        app = App(board, manifest)
    except Exception as error:
        log_fault(board.files, error)
        texts = wrap(
            "Cannot start. Saved games are untouched. Run umpire doctor. " + describe(error)
        )
        Display(board.panel).draw(texts)
        raise
    while True:
        steps = 0
        while not (wait := app.step()):
            steps += 1
        if not heap.tend(steps):
            board.wait(wait)
