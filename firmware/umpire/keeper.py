"""Saving while idle, and warning in good time when the flash is filling up."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from umpire.ui.desk import Desk

LOW_BYTES = 64 * 1024
_EVENTS_BETWEEN_CHECKS = 100  # Counting the free blocks reads all of the file system.
WHAT_TO_CLEAR = "Delete a game: Status, Games and settings, Earlier games."


class Keeper:
    def __init__(self, desk: "Desk") -> None:
        self.problems: list[str] = []
        self._desk = desk
        self._failed_at: object = None
        self._checked_at: object = None

    def save(self, paused: bool) -> bool:
        """One step of flash work, the longer ones only if play has `paused`. True if it did one."""
        desk = self._desk
        game = desk.game
        # After a failure it is tried again only once something has changed.
        if self._failed_at and self._failed_at == self._state():
            return False
        self._failed_at = None
        snapshot = game.snapshot if paused else None
        if self._attempt(game.log.save, snapshot):
            return True
        # Every USB command restarts the handheld, which would lose what is unsaved.
        desk.board.console.let_in(not game.log.unsaved)
        if self._attempt(desk.settings.save):
            return True
        if paused and not self._failed_at:
            self._check_room()
        return False

    def _state(self) -> object:
        desk = self._desk
        return desk.game.number, desk.game.log.count, desk.games_deleted, dict(desk.settings.values)

    def _attempt(self, save: "Callable[..., bool]", *arguments: "Any") -> bool:
        try:
            return save(*arguments)
        except MemoryError:
            # Tidying can wait for a smaller ruling. Events cannot: a fault frees the screens.
            if self._desk.game.log.unsaved:
                raise
        except OSError:
            self._checked_at = None
            self._warn("FLASH FULL", "The flash is full. Play on, but do not switch off.")
        self._failed_at = self._state()
        return False

    def _check_room(self) -> None:
        desk = self._desk
        at = desk.game.number, desk.game.log.count // _EVENTS_BETWEEN_CHECKS, desk.games_deleted
        if at != self._checked_at:
            self._checked_at = at
            if desk.board.files.free() < LOW_BYTES:
                self._warn("Flash nearly full", "The flash is nearly full.")
            else:
                desk.warning, self.problems = "", []

    def _warn(self, short: str, text: str) -> None:
        self._desk.warning = short
        self.problems = [f"{text} {WHAT_TO_CLEAR}"]
