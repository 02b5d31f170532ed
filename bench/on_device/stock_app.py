"""Takes the place of `umpire.app`: the same screens, with whole frames and a polling loop."""

from time import ticks_diff, ticks_ms

from adafruit_ssd1306 import SSD1306_I2C
from machine import I2C, Pin, mem32

from umpire.board.entropy import Entropy
from umpire.board.files import Files
from umpire.board.oled import BusAdapter
from umpire.board.pins import KEYS, Wiring
from umpire.board.power import Power
from umpire.ui.desk import Desk
from umpire.ui.display import Display
from umpire.ui.links import Links

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SETTLE_MS = 10
_IDLE_REGISTER = 0x40070004  # Tells the emulator that the loop will only spin until a pin changes.


class WholeFrames:
    def __init__(self, wiring: Wiring) -> None:
        sda, scl = Pin(wiring.pins["sda"]), Pin(wiring.pins["scl"])
        bus = I2C(wiring.i2c_block, sda=sda, scl=scl, freq=400_000)
        self._oled = SSD1306_I2C(128, 64, BusAdapter(bus))
        self.buffer = memoryview(self._oled.buffer)[1:]

    def show(self, _pages: int) -> None:
        self._oled.show()


class PolledButtons:
    def __init__(self, wiring: Wiring) -> None:
        self.timing = 0
        self._pins = [(key, Pin(wiring.pins[key], Pin.IN, Pin.PULL_UP)) for key in KEYS]
        self._down = ""

    def next(self) -> str:
        changed_at = ticks_ms()
        while True:
            down = ""
            for key, pin in self._pins:
                if not pin.value():
                    down = key
            if down != self._down:
                self._down, changed_at = down, ticks_ms()
                if down:
                    return down
                while ticks_diff(ticks_ms(), changed_at) < _SETTLE_MS:
                    mem32[_IDLE_REGISTER] = 1
            else:
                mem32[_IDLE_REGISTER] = 1000


class StockBoard:
    def __init__(self, wiring: Wiring) -> None:
        self.files = Files()
        self.panel = WholeFrames(wiring)
        buttons: Any = PolledButtons(wiring)
        self.buttons = buttons
        self.power = Power(False, lambda _pin: None)
        self.entropy = Entropy(wiring.random_bit, buttons, self.files)


def run(manifest: "dict[str, Any]") -> None:
    board: Any = StockBoard(Wiring(manifest["profile"]))
    display = Display(board.panel)
    desk = Desk(board, manifest["packs"], board.entropy.byte, Links())
    while True:
        display.draw(desk.front().frame())
        desk.unannounced.clear()
        desk.game.log.save(None)
        desk.press(board.buttons.next())
