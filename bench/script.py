"""Plays the game in the simulator, to learn each press, its kind and the screen that it gives."""

import json
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from bench import game, library
from umpire_host.packs import CompiledPack, load_packs
from umpire_host.sim.handheld import Handheld
from umpire_host.sim.keys import parse_keys

CURSOR, VALUE, AGAIN, SCREEN = "cursor move", "value change", "ROLL again", "new screen"
DICE = random.Random(1).randbytes(160)
_PAUSE_MS = 3000  # Long enough for a snapshot that is due.


class Press(NamedTuple):
    key: str
    kind: str
    pixels: bytes
    title: str


@dataclass
class Script:
    packs: list[CompiledPack]
    saved: dict[str, bytes]  # The game so far, as Umpire's files.
    events: bytes  # The same, as the stock build's one file.
    home: bytes
    presses: list[Press]
    rulings: int  # Made by the presses.


class _Recorder(Handheld):
    presses: list[Press] | None = None

    def record(self) -> list[Press]:
        """From a fresh start. The list grows with each press."""
        self.power_cycle()
        self.presses = []
        return self.presses

    def press(self, script: str) -> None:
        if self.presses is None:
            super().press(script)
            return
        for key, _ in parse_keys(script):
            before, pixels = self.app.desk.front(), self.pixels()
            super().press(key)
            if self.pixels() == pixels:
                raise AssertionError(f"{key} changes nothing on {self.text()}, so cannot be timed")
            self.presses.append(Press(key, self._kind(key, before), self.pixels(), self.text()[0]))

    def _kind(self, key: str, before: Any) -> str:
        if key == "roll" and getattr(before, "unfinished", None) is False:
            return AGAIN
        if self.app.desk.front() is not before or key in ("ok", "back", "roll"):
            return SCREEN
        return CURSOR if key in ("up", "down") else VALUE

    def _switch_on(self) -> None:
        """On batteries, as the emulated Pico will be."""
        super()._switch_on()
        self.pico.chip.set_usb(False)
        self.wait(1)


def make_script(folder: Path, large: bool) -> Script:
    folder.mkdir()
    packs = load_packs([]) + (load_packs([library.write_pack(folder)]) if large else [])
    device = _Recorder(folder / "flash", packs, seed=1)
    player = game.Player(device)
    game.play_so_far(player, *((5000, 200) if large else (300, 20)))
    _stop_short_of_a_snapshot(device)
    presses = device.record()
    home, log = device.pixels(), device.app.desk.game.log
    saved = {
        path.relative_to(device.root).as_posix(): path.read_bytes()
        for path in sorted((device.root / "games").rglob("*"))
        if path.is_file()
    }
    events = "".join(json.dumps(log.read(index)) + "\n" for index in range(log.count))
    vars(device.pico.board.entropy)["byte"] = iter(DICE).__next__
    rulings = device.app.desk.game.habits.rulings
    game.play_two_turns(player)
    if large:
        game.use_the_large_library(player)
    rulings = device.app.desk.game.habits.rulings - rulings
    return Script(packs, saved, events.encode(), home, presses, rulings)


def _stop_short_of_a_snapshot(device: Handheld) -> None:
    """Start-up is slowest with the most events to replay."""

    def rulings_until_a_snapshot() -> int:
        (snapshot,) = device.root.glob("games/*/snapshot")
        before, count = snapshot.read_bytes(), 0
        while snapshot.read_bytes() == before:
            device.press("roll")
            device.wait(_PAUSE_MS)
            count += 1
        return count

    device.wait(_PAUSE_MS)
    rulings_until_a_snapshot()
    device.press(f"roll*{rulings_until_a_snapshot() - 1}")
