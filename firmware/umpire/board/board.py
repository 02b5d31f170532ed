"""All the devices in one object, and waiting without missing anything."""

from time import ticks_diff, ticks_ms

from machine import disable_irq, enable_irq, idle, lightsleep

from umpire.board.buttons import SETTLE_MS, Buttons
from umpire.board.console import Console
from umpire.board.entropy import Entropy
from umpire.board.panel import Panel
from umpire.board.pins import Wiring
from umpire.board.power import Power

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.board.files import Files

_SHORTEST_SLEEP_MS = 3  # Stopping and starting the clocks is not worth less.


class Board:
    def __init__(self, profile: "dict[str, Any]", files: "Files") -> None:
        self.files = files
        self.wiring = wiring = Wiring(profile)
        self.buttons = Buttons(wiring.pins)
        self.power = Power(wiring.radio, self._on_interrupt)
        self.panel = Panel(wiring)
        self.entropy = Entropy(wiring.random_bit, self.buttons, files)
        self.console = Console(self.power)

    def now(self) -> "Any":
        """Milliseconds on a clock that wraps: good only for `since`, and for six days."""
        return ticks_ms()

    def since(self, moment: "Any") -> int:
        return ticks_diff(ticks_ms(), moment)

    def tend(self) -> bool:
        """Does a few milliseconds of idle work. True if there may be more.

        Write to the flash only straight after this has returned False. It first lets the contacts
        settle, since the edges that an erase hides can be made out only from a settled start.
        """
        if self._work():
            return True
        started = ticks_ms()
        while not self.buttons.pending():
            # A contact that never settles must not stop the game from being saved.
            if not self.buttons.unsettled or self.since(started) >= 3 * SETTLE_MS:
                return False
            self._rest(SETTLE_MS, self.power.on_usb())
        return True

    def wait(self, ms: int) -> None:
        """Returns when a key is pending, USB power comes or goes, or `ms` have passed."""
        started = ticks_ms()
        on_usb = self.power.on_usb()
        while not self.buttons.pending() and self.power.on_usb() == on_usb:
            left = ms - self.since(started)
            if left <= 0:
                return
            if not self._work():
                for device in self.panel, self.console, self.power:
                    left = device.may_rest(left)
                self._rest(left, on_usb)

    def _work(self) -> bool:
        return self.console.tend() or self.entropy.tend() or self.panel.tend()

    def _rest(self, ms: int, on_usb: bool) -> None:
        # With interrupts masked, an edge that comes after these checks stays pending, and a pending
        # interrupt ends a light sleep. Unmasked, it would be handled and then slept through.
        mask = disable_irq()
        try:
            ms = self.buttons.may_rest(ms)
            if self.power.on_usb() != on_usb:
                return
            if ms >= _SHORTEST_SLEEP_MS and not on_usb and self.power.may_sleep():
                lightsleep(ms)
                return
        finally:
            enable_irq(mask)
        buttons = self.buttons
        started = ticks_ms()
        while buttons.resting and ticks_diff(ticks_ms(), started) < ms:
            idle()

    def _on_interrupt(self, _pin: object) -> None:
        self.buttons.resting = False
