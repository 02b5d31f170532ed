"""What the screens share: the game, the packs, the board, and the stack of screens itself."""

from umpire.game.game import Refusal
from umpire.game.games import current_game
from umpire.game.library import Library
from umpire.game.settings import Settings
from umpire.rules.dice import fair_face
from umpire.rules.pack import forget_tables
from umpire.ui.screen import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from umpire.board.board import Board
    from umpire.rules.pack import Pack
    from umpire.rules.ruling import Ruling
    from umpire.ui.links import Links
    from umpire.ui.rolling import Roll
    from umpire.ui.screen import Screen

_DEEPEST = 10


class NoDice(Exception):
    """The device cannot vouch for a roll."""


class Desk:
    def __init__(
        self,
        board: "Board",
        packs: list[dict[str, str]],
        random_byte: "Callable[[], int]",
        links: "Links",
    ) -> None:
        self.board = board
        self.links = links
        self.settings = Settings(board.files)
        self._listed = packs
        self.library = Library(board.files, packs, self.settings.values["centimetres"])
        self.game = current_game(board.files)
        self._random_byte = random_byte
        self.repeats = 0  # Of the key being handled, if it is held.
        # For work that would nest too deep: `press` calls it once the screen has returned.
        self.rest_of_press: Callable[[], object] | None = None
        self.games_deleted = 0
        self.warning = ""  # Shown at home in place of the turn.
        self.unannounced: list[tuple[Ruling, dict[str, Any]]] = []  # For the console, with notes.
        self._stack: list[Screen] = []
        self._freed_at: object = None
        self.drop_work_ahead()
        self.tabs = links.tabs(self)
        self.go_home()

    def face(self, sides: int) -> int:
        return fair_face(sides, self._random_byte)

    def packs(self) -> "list[Pack]":
        """Those in this game."""
        left_out = self.game.packs_left_out()
        return [one for one in self.library.packs if one.id not in left_out] or self.library.packs

    def reread_packs(self) -> None:
        self.library.close()
        self.library = Library(self.board.files, self._listed, self.settings.values["centimetres"])

    def state(self) -> object:
        """It differs whenever a screen might."""
        return self.game.log.count, self.game, self.library, self.games_deleted

    def free_stale_tabs(self) -> None:
        state = self.state()
        if state != self._freed_at:
            self._freed_at = state
            for tab in self.tabs:
                if tab.seen != state:
                    tab.free()

    def drop_work_ahead(self) -> None:
        """It is done while idle, and is good for the next key only."""
        self.ready: tuple[object, Screen] | None = None  # A row, and the screen that OK opens.
        self.rehearsal: Roll | None = None
        self.rehearsed = False

    def free_caches(self) -> None:
        self.ready = None
        forget_tables()
        for tab in self.tabs:
            if tab is not self._stack[0]:
                tab.free()

    def front(self) -> "Screen":
        screen = self._stack[-1]
        screen.refresh_if_stale()
        return screen

    def beneath(self) -> "Screen":
        """Where BACK leads from here. At home, that is home."""
        return self._stack[-2:][0]

    def is_showing(self, kind: type) -> bool:
        return isinstance(self._stack[-1], kind)

    def show(self, screen: "Screen") -> None:
        if len(self._stack) == _DEEPEST:
            self._stack.pop(1)
        self._stack.append(screen)
        self.rehearsal, self.rehearsed = None, False

    def close(self) -> None:
        if len(self._stack) > 1:
            self._stack.pop()

    def start_at(self, home: "Screen") -> None:
        self._stack = [home]

    def go_home(self) -> None:
        self.start_at(self.tabs[0])

    def tell(self, title: str, texts: list[str]) -> None:
        self.show(Page(self, title, texts))

    def press(self, key: str) -> None:
        screen = self.front()
        if key != "roll":
            self.rehearsal = None
        try:
            if key == "roll":
                screen.roll()
            elif key in ("up", "down"):
                screen.move(1 if key == "down" else -1)
            elif key in ("left", "right"):
                screen.change(1 if key == "right" else -1)
            elif key == "ok":
                screen.open()
            elif key == "back" and len(self._stack) > 1:
                self.close()
            else:
                self.go_home()
            rest, self.rest_of_press = self.rest_of_press, None
            if rest:
                rest()
        except Refusal as refusal:
            self.tell("Nothing changed", [str(refusal)])
        except NoDice as fault:
            self.tell("DICE FAULT", [str(fault), "Nothing was drawn."])
        self.drop_work_ahead()
