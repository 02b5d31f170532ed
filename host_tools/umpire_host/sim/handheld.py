"""The firmware on the mock board, worked by its buttons, on a virtual clock."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from umpire_host.build.layout import Pack
from umpire_host.mock import MockPico
from umpire_host.screen import read_text
from umpire_host.sim.flash import read_manifest, write_packs
from umpire_host.sim.keys import GAP_MS, parse_keys
from umpire_host.sim.loaded_dice import LoadedDice

SAVED_WITHIN_MS = 500  # The firmware promises that a power cut loses nothing older.
_MOST_BUSY_STEPS = 100_000


class Handheld:
    """Just switched on, with `packs` added to `root`, the folder that is its flash.

    The firmware runs only within these methods. `make_app(board, manifest)` stands in for `App`.
    """

    def __init__(
        self,
        root: Path,
        packs: Sequence[Pack],
        seed: int | None = None,
        profile: dict[str, Any] | None = None,
        make_app: Callable[..., Any] | None = None,
    ) -> None:
        self.root = root
        self.dice = LoadedDice()
        self._seeds = random.Random(seed)
        self._profile = profile or {}
        self._make_app = make_app
        self._earlier_lines: list[str] = []
        write_packs(root, packs, self._profile)
        self._switch_on()

    def press(self, script: str) -> None:
        """Plays a script such as "down*3 right:2000 home"."""
        for button, hold_ms in parse_keys(script):
            self.pico.down(button)
            self.wait(hold_ms)
            self.pico.up(button)
            self.wait(GAP_MS)
            self.dice.check()

    def wait(self, ms: int) -> None:
        board = self.pico.board
        started = board.now()
        while True:
            rest = self._work()
            left = ms - board.since(started)
            if left <= 0:
                return
            board.wait(min(rest, left))

    def pixels(self) -> bytes:
        return self.pico.pixels()

    def text(self) -> list[str]:
        return read_text(self.pixels())

    def console_lines(self) -> list[str]:
        """All that the USB console has said, across power cycles."""
        return self._earlier_lines + self.pico.console_lines()

    def load_dice(self, *faces: int) -> None:
        """The next dice show these faces. `press` raises UserError if a die has no such face."""
        self.dice.faces += faces

    def save(self) -> None:
        """Gives the firmware the time that it may take to put everything on the flash."""
        self.wait(SAVED_WITHIN_MS)

    def power_cycle(self, after_ms: int = SAVED_WITHIN_MS) -> None:
        """Off and on again, keeping only the flash. With `after_ms=0` the cut is at once."""
        if after_ms:
            self.wait(after_ms)
        self._earlier_lines = self.console_lines()
        self._switch_on()

    def update(self, packs: Sequence[Pack]) -> None:
        """Replaces the packs and restarts, keeping games and settings."""
        self.save()
        write_packs(self.root, packs, self._profile)
        self.power_cycle(after_ms=0)

    def _switch_on(self) -> None:
        self.pico = MockPico(self.root, self._profile, self._seeds.getrandbits(64))
        board = self.pico.board
        vars(board.entropy)["byte"] = partial(self.dice.byte, board.entropy.byte)
        self.app = (self._make_app or _real_app)(board, read_manifest(self.root))
        self._work()

    def _work(self) -> int:
        """Steps the app until it has nothing to do, and returns how long it would rest."""
        for _ in range(_MOST_BUSY_STEPS):
            if rest := self.app.step():
                return int(rest)
        raise RuntimeError("The firmware never rests")


def _real_app(board: Any, manifest: dict[str, Any]) -> Any:
    from umpire.app import App  # It needs the mock `machine`, which MockPico installs.

    return App(board, manifest)
