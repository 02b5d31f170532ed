"""The panel's light: it follows the settings, dims when left alone, and then goes off."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.board.board import Board

_CONTRAST = (0, 8, 40, 100, 170, 255)  # Dimmed, then each brightness setting.
_WHILE_OFF_MS = 3_600_000


class Lamp:
    def __init__(self, board: "Board", settings: "dict[str, Any]") -> None:
        self._board = board
        self._settings = settings
        self._applied: dict[str, Any] = {}
        self._last_press = board.now()
        self._dimmed = False
        self._waking = False
        self.is_on = True
        self.follow_settings()

    def follow_settings(self) -> None:
        settings, board = self._settings, self._board
        if settings != self._applied:
            if settings["flip"] != self._applied.get("flip", False):
                board.panel.set_flip(settings["flip"])
                board.buttons.set_flip(settings["flip"])
            board.panel.set_brightness(_CONTRAST[settings["brightness"]])
            board.power.stay_awake = settings["stay-awake"]
            self._applied = dict(settings)

    def woken(self, held: bool) -> bool:
        """Notes a press. True if it only switches the panel on, however long it is `held`."""
        self._last_press = self._board.now()
        if self._dimmed:
            self._dimmed = False
            self._board.panel.set_brightness(_CONTRAST[self._settings["brightness"]])
        self._waking = not self.is_on or (held and self._waking)
        if not self.is_on:
            self.is_on = True
            self._board.panel.set_power(True)
        return self._waking

    def idle_ms(self) -> int:
        """Since the last press. It stops growing with the panel off, as the clock would wrap."""
        return self._board.since(self._last_press) if self.is_on else _WHILE_OFF_MS

    def tend(self) -> int:
        """Returns the milliseconds until it next has something to do."""
        if not self.is_on:
            return _WHILE_OFF_MS
        off_at: int = 1000 * self._settings["sleep"]
        idle = self.idle_ms()
        if idle < off_at // 2:
            return off_at // 2 - idle
        if not self._dimmed:
            self._dimmed = True
            self._board.panel.set_brightness(_CONTRAST[0])
        if idle < off_at:
            return off_at - idle
        self.is_on = False
        self._board.panel.set_power(False)
        return _WHILE_OFF_MS
