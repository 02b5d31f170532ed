"""Asks for the buttons one by one, which finds crossed wires as well as broken ones."""

from umpire.ui.markup import COLUMNS, INVERT
from umpire.ui.text import large

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.board.board import Board
    from umpire.selftest.checks import Finding

_ORDER = "up", "down", "left", "right", "ok", "roll", "back"  # On the device, BACK leaves.


class ButtonCheck:
    """With `flipped`, each arrow is the button that is wired as its opposite."""

    def __init__(self, board: "Board", flipped: bool = False) -> None:
        self._board = board
        self._flipped = flipped
        self.findings: list[Finding] = []

    def wanted(self) -> "str | None":
        done = len(self.findings)
        return _ORDER[done] if done < len(_ORDER) else None

    def frame(self) -> list[str]:
        """The bars show a panel that is shifted, or has lost rows at an edge."""
        ask = large((self.wanted() or "done").upper())
        hint = ["If nothing happens,", "press another button.", ""]
        return [_bar("Self-test"), "Press", ask[0], ask[1]] + hint + [_bar("Bars reach both edges")]

    def press(self, key: "str | None") -> "Finding":
        """`key` is what came when the wanted button was asked for, or None if nothing did."""
        at = len(self.findings)
        wanted = _ORDER[at]
        wired = _ORDER[at ^ 1] if self._flipped and at < 4 else wanted
        pin = self._board.wiring.pins[wired]
        text, remedy = "Works", ""
        if key != wanted:
            text = f"Got {key.upper()} instead" if key else "No press came"
            remedy = f"Check its wires: pressing it must join GP{pin} to GND."
            if wired in self._board.buttons.held():
                text = "Stuck down"
                remedy = f"Free the button, or find what joins GP{pin} to GND."
        self.findings.append((wanted.upper(), text, remedy))
        return self.findings[-1]

    def wait(self, ms: int) -> "Finding":
        """For when the app is not running. Repeats of a button that is still held do not count."""
        board = self._board
        started = board.now()
        while board.since(started) < ms:
            board.wait(ms - board.since(started))
            key = board.buttons.next()
            if key and key != "home" and not board.buttons.repeats:
                return self.press(key)
        return self.press(None)


def _bar(text: str) -> str:
    return INVERT + text + " " * (COLUMNS - len(text))
