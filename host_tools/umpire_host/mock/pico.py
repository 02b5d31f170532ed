"""A handheld's hardware, modelled, with the real drivers on it."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from umpire.board.files import Files
from umpire.board.pins import LED_PIN, Wiring
from umpire_host.mock import machine
from umpire_host.mock.oscillator import fair
from umpire_host.mock.panel import PanelModel
from umpire_host.mock.runtime import install

if TYPE_CHECKING:
    from umpire.board.board import Board


class MockPico:
    """Just switched on, on USB power, with `root` as its flash and its parts as `profile` says.

    `chip` holds the rest of the model. There is one `machine` module, so with several Picos about
    it serves the one whose `board`, `chip` or controls were used last.
    """

    def __init__(
        self, root: Path, profile: dict[str, Any] | None = None, seed: int | None = None
    ) -> None:
        install()
        from umpire.board.board import Board

        profile = profile or {}
        self._wiring = wiring = Wiring(profile)
        self.panel = PanelModel(profile.get("panel", "ssd1306"))
        self._chip = machine.Chip(fair(seed), profile.get("board", "pico"))
        self.chip.i2c_pins = wiring.pins["sda"], wiring.pins["scl"]
        self.plug_panel()
        root.mkdir(parents=True, exist_ok=True)
        self._board = Board(profile, Files(str(root)))

    @property
    def chip(self) -> machine.Chip:
        self._select()
        return self._chip

    @property
    def board(self) -> "Board":
        self._select()
        return self._board

    @property
    def oscillator(self) -> Iterator[int]:
        return self._chip.oscillator

    @oscillator.setter
    def oscillator(self, bits: Iterator[int]) -> None:
        self._chip.oscillator = bits

    @property
    def led(self) -> bool:
        return bool(self._chip.outputs.get("LED" if self._wiring.radio else LED_PIN))

    def down(self, key: str) -> None:
        self.chip.drive(self._wiring.pins[key], 0)

    def up(self, key: str) -> None:
        self.chip.drive(self._wiring.pins[key], None)

    def advance(self, ms: float) -> None:
        """Moves the clock without running the firmware; `board.wait` does both."""
        self.chip.advance(ms)

    def unplug_panel(self) -> None:
        self._chip.devices.clear()
        self.panel.reset()

    def plug_panel(self, address: int | None = None) -> None:
        self._chip.devices[address or self._wiring.address] = self.panel

    def pixels(self) -> bytes:
        return self.panel.pixels()

    def console_lines(self) -> list[str]:
        """Every whole line that the computer has received."""
        serial = self._chip.serial
        serial.collect()
        return [line.decode() for line in serial.received.split(b"\r\n")[:-1]]

    def _select(self) -> None:
        from umpire.board import console

        machine.chip = self._chip
        vars(console)["stdout"] = self._chip.serial
