"""Games, settings and the checks on the device itself."""

from umpire.game.games import next_game
from umpire.game.settings import SETTINGS
from umpire.game.status import GAME, Draft
from umpire.game.store.shelf import delete_game, game_numbers, game_size
from umpire.rules.options import choice_option
from umpire.ui.menu import Form, Menu
from umpire.ui.rows import Field, Row, bound
from umpire.ui.screen import Page
from umpire.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from umpire.rules.conditions import Values
    from umpire.ui.desk import Desk


class DeviceMenu(Menu):
    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk, spread("Games and settings", ""))
        self.last_line = spread("", f"This is game {desk.game.number}")
        self.rows = [
            Row("New game", self._ask_new_game),
            Row("Packs in this game", bound(self._pick_packs, "Packs", "save", self._change_packs)),
            Row("Earlier games", lambda: desk.show(EarlierGames(desk))),
            Row("Settings", lambda: desk.show(SettingsScreen(desk))),
            Row("Fairness", lambda: desk.tell("Faces this game", fairness(desk.game.habits.faces))),
            Row("Self-test", self._self_test),
        ]

    def _self_test(self) -> None:
        from umpire.ui.self_test import start_self_test  # It costs no heap until it is used.

        start_self_test(self.desk)

    def _ask_new_game(self) -> None:
        text = f"Game {self.desk.game.number} ends. It is kept for export, but cannot be played on."
        go_on = "go on", bound(self._pick_packs, "New game: packs", "start", self._start)
        self.desk.show(Page(self.desk, "New game?", [text], go_on))

    def _pick_packs(self, title: str, verb: str, then: "Callable[[list[str]], object]") -> None:
        desk = self.desk
        options = []
        for pack in desk.library.packs:
            options.append(choice_option(pack.name, [False, True], ["no", "yes"]))
            options[-1].id = pack.id

        def picked(values: "Values") -> None:
            then(sorted([pack for pack in values if not values[pack]]))

        desk.show(
            Form(desk, title, options, {one.id: True for one in desk.packs()}, (verb, picked))
        )

    def _change_packs(self, left_out: list[str]) -> None:
        game = self.desk.game
        if left_out != game.packs_left_out():
            draft = Draft(game.status)
            draft.update(GAME, 1, {"without": left_out})
            game.act("Packs changed", [], draft)

    def _start(self, left_out: list[str]) -> None:
        self.desk.game = next_game(self.desk.board.files, self.desk.game, left_out)
        self.desk.go_home()


class EarlierGames(Menu):
    def build(self) -> None:
        files = self.desk.board.files
        self.title = "Earlier games"
        self._numbers = [one for one in game_numbers(files) if one != self.desk.game.number]
        self.last_line = spread("", f"{files.free() // 1024} KB free")

    def count(self) -> int:
        return len(self._numbers) or 1

    def make_row(self, at: int) -> Row:
        if not self._numbers:
            return Row("None")
        desk, number = self.desk, self._numbers[at]
        text = "This cannot be undone. To keep a copy, run umpire log on a computer first."
        ask = Page(desk, f"Delete game {number}?", [text], ("delete", bound(self._delete, number)))
        size = (game_size(desk.board.files, number) + 1023) // 1024
        return Row(f"Game {number}", bound(desk.show, ask), f"{size} KB")

    def _delete(self, number: int) -> None:
        delete_game(self.desk.board.files, number)
        self.desk.games_deleted += 1


class SettingsScreen(Menu):
    """Each change takes effect at once."""

    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk, "Settings", [Field(one, desk.settings.values) for one in SETTINGS])

    def changed(self) -> None:
        if SETTINGS[self.cursor].id == "centimetres":
            self.desk.reread_packs()


def fairness(faces: dict[str, list[int]]) -> list[str]:
    """How often the device has rolled each face. Real dice are not counted; undone rolls are."""
    lines = []
    for sides in sorted([int(sides) for sides in faces]):
        counts = faces[str(sides)]
        tenths = (10 * sum(counts) + sides // 2) // sides
        lines.append(f"d{sides}: {sum(counts)}, {tenths // 10}.{tenths % 10} each")
        for first in range(0, sides, 3):
            cells = [f"{at + 1}:{counts[at]}" for at in range(first, min(sides, first + 3))]
            lines.append("".join([cell + " " * (7 - len(cell)) for cell in cells]).rstrip())
    return lines or ["No dice rolled yet."]
