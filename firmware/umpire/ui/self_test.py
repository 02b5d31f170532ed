"""The self-test: the buttons first, and then a page of findings that fills while idle."""

from umpire.selftest.checks import findings
from umpire.selftest.presses import ButtonCheck
from umpire.ui.markup import INVERT
from umpire.ui.screen import Page, Screen
from umpire.ui.text import spread, wrap_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.selftest.checks import Finding
    from umpire.ui.desk import Desk


def start_self_test(desk: "Desk") -> None:
    buttons = ButtonCheck(desk.board, desk.settings.values["flip"])
    desk.show(FindingsPage(desk, buttons))
    desk.show(ButtonScreen(desk, buttons))


class ButtonScreen(Screen):
    def __init__(self, desk: "Desk", buttons: ButtonCheck) -> None:
        super().__init__(desk)
        self._buttons = buttons

    def frame(self) -> list[str]:
        return self._buttons.frame()

    def move(self, by: int) -> None:
        self._take("down" if by > 0 else "up")

    def change(self, by: int) -> None:
        self._take("right" if by > 0 else "left")

    def open(self) -> None:
        self._take("ok")

    def roll(self) -> None:
        self._take("roll")

    def _take(self, key: str) -> None:
        if not self.desk.repeats:
            self._buttons.press(key)
            if not self._buttons.wanted():
                self.desk.close()


class FindingsPage(Page):
    def __init__(self, desk: "Desk", buttons: ButtonCheck) -> None:
        super().__init__(desk, "Testing…", [])
        self._buttons = buttons
        self._checks = findings(desk.board)
        self._found: list[Finding] = []

    def frame_ahead(self) -> bool:
        """Refreshing it early would be taken for BACK."""
        return False

    def refresh(self) -> None:
        """No screen hears BACK: it is known by having closed the one before."""
        if self._buttons.wanted() == "back":
            self._buttons.press("back")

    def work(self) -> bool:
        if self.lines:
            return False
        for finding in self._checks:
            if finding:
                self._found.append(finding)
            return True
        self._lay_out()
        return True

    def _lay_out(self) -> None:
        """Failures come first."""
        pressed = self._buttons.findings
        failed = [one for one in pressed + self._found if one[2]]
        working = [one[0] for one in pressed if not one[2]]
        passed = [one for one in self._found if not one[2]]
        if working:
            passed.append(("Buttons", " ".join(working), ""))
        if self._buttons.wanted():
            self.lines = wrap_all(["Not every button was tested."])
        for part, text, remedy in failed + passed:
            self.lines.append(INVERT + spread(part, "FAIL" if remedy else "ok"))
            self.lines += wrap_all([line for line in text.split("\n") + [remedy] if line])
        self.title = f"Self-test: {len(failed)} failed" if failed else "Self-test passed"
