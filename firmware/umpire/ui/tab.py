"""What the four tabs of the home screen have in common."""

from umpire.ui.markup import COLUMNS
from umpire.ui.menu import Menu
from umpire.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.ui.desk import Desk

_BATTERY = "\ue000\ue001\ue002\ue003\ue004"
_USB = "\ue005"


class Tab(Menu):
    """`tabs` is the ring that LEFT and RIGHT go round."""

    def __init__(self, desk: "Desk", tabs: "list[Tab]", name: str) -> None:
        margin = " " * ((COLUMNS - len(name)) // 2 - 1)
        super().__init__(desk, spread("<" + margin + name, ">"))
        self._tabs = tabs

    def refresh(self) -> None:
        super().refresh()
        self._turn = self._turn_text()
        self._power: object = None
        self.show_power()

    def free(self) -> None:
        """Gives up what a refresh makes again."""
        self.rows, self._shown, self._frame, self.seen = [], [], [], None

    def show_power(self) -> None:
        level = self.desk.board.power.battery()
        text = self.desk.warning or ("Change batteries" if level == 0 else self._turn)
        if (text, level) != self._power:
            self._power = text, level
            self.last_line = spread(text, _USB if level is None else _BATTERY[level])

    def work_ahead(self) -> bool:
        return (
            super().work_ahead() or self._beside(1).frame_ahead() or self._beside(-1).frame_ahead()
        )

    def _beside(self, by: int) -> "Tab":
        return self._tabs[(self._tabs.index(self) + by) % len(self._tabs)]

    def change(self, by: int) -> None:
        if not self.desk.repeats:
            tab = self._beside(by)
            tab.refresh_if_stale()
            tab.enter()
            self.desk.start_at(tab)

    def enter(self) -> None:
        """The referee has come from the tab beside it."""

    def _turn_text(self) -> str:
        """The turn, and any game value that is off its default."""
        game = self.desk.game
        words = [f"Turn {game.clock('turn')}"]
        for pack in self.desk.packs():
            values = game.pack_values(pack)
            for option in pack.values:
                value = values[option.id]
                if value != option.default:
                    words.append(option.phrase(value).upper())
        return "  ".join(words)
