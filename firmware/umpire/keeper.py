"""Saving while idle, and warning in good time when the flash is filling up."""

TYPE_CHECKING = False
if TYPE_CHECKING:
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
        state = game.number, game.log.count, desk.games_deleted
        if state == self._failed_at:
            return False
        try:
            if game.log.save(game.snapshot if paused else None) or desk.settings.save():
                return True
        except MemoryError:
            if game.log.unsaved:
                raise  # Recovering from a fault frees the screens' memory.
            self._failed_at = state  # Only tidying failed, which can wait for a smaller ruling.
            return False
        except OSError:
            self._failed_at, self._checked_at = state, None
            self._warn("FLASH FULL", "The flash is full. Play on, but do not switch off.")
            # Every USB command restarts the handheld, which would lose what is unsaved.
            desk.board.console.let_in(not game.log.unsaved)
            return False
        if self._failed_at:
            self._failed_at = None
            desk.board.console.let_in(True)
        state = game.number, game.log.count // _EVENTS_BETWEEN_CHECKS, desk.games_deleted
        if paused and state != self._checked_at:
            self._checked_at = state
            if desk.board.files.free() < LOW_BYTES:
                self._warn("Flash nearly full", "The flash is nearly full.")
            else:
                desk.warning, self.problems = "", []
        return False

    def _warn(self, short: str, text: str) -> None:
        self._desk.warning = short
        self.problems = [f"{text} {WHAT_TO_CLEAR}"]
