"""An emulated Pico with Umpire's buttons and panel. All times are emulated milliseconds.

pico = EmulatedPico(files={"main.py": "print(6 * 7)"})    # or EmulatedPico(uf2)
pico.settle()
pico.press("roll")
"""

import heapq
import itertools
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from rp2040py.device.load_flash import UF2_BLOCK_SIZE, decode_block
from rp2040py.memory_map import FLASH_START_ADDRESS

from support.chip.filesystem import read_files, with_files
from support.chip.flash import Flash, FlashPort
from support.chip.i2c import PanelBus
from support.chip.oscillator import OscillatorPort
from support.chip.processor import MS, Processor
from support.chip.usb import UsbHost
from support.runtimes import pico_runtime
from support.serial_port import serial_port
from umpire_host.mock.oscillator import fair
from umpire_host.mock.panel import PanelModel

# The published wiring, kept apart from the firmware's table so that it checks that table.
BUTTON_PINS = {"up": 10, "down": 11, "left": 12, "right": 13, "ok": 14, "back": 15, "roll": 16}
VBUS_PIN = 24
LED_PIN = 25
VSYS_CHANNEL = 3
FLASH_SIZE = 2 * 1024 * 1024
BOUNCE_MS = 0.3


class PowerCut(Exception):
    """Raised when `flash.cut_power_at` strikes. Call `power_cycle` to go on."""


class Edge(NamedTuple):
    ms: float
    key: str | int
    pressed: bool


class EmulatedPico:
    """Boots `uf2` (by default bare MicroPython) with `files` added to its file system.

    Nothing happens until it is run. With `vbus` a computer has the serial port open; without, it
    is on batteries. `oscillator` is an iterator of bits, and may be replaced at any time.
    """

    def __init__(
        self,
        uf2: Path | bytes | None = None,
        files: dict[str, str | bytes] | None = None,
        *,
        vbus: bool = True,
        vsys: float = 4.2,
        oscillator: Iterator[int] | None = None,
        panel: Callable[[], PanelModel] = PanelModel,
        address: int = 0x3C,
    ):
        self.oscillator = oscillator or fair(1)
        self.bus = PanelBus(panel, address)
        self.flash = Flash()
        self.usb = UsbHost()
        self.edges: list[Edge] = []
        self.light_sleeps = 0
        self.resets = 0
        self.lock = threading.RLock()
        self._vbus = vbus
        self._vsys = vsys
        self._held: set[int] = set()
        self._agenda: list = []
        self._order = itertools.count()
        self._awake_before = 0.0
        self._light_slept = 0.0
        self._asleep_since: float | None = None
        image = _flash_image(uf2 or pico_runtime())
        self._boot(with_files(image, files) if files else image, 0)

    # Time

    @property
    def now_ms(self) -> float:
        return self._processor.now / MS

    @property
    def awake_ms(self) -> float:
        """Time spent executing or busy-waiting, in all boots so far."""
        return (self._awake_before + self._processor.awake) / MS

    @property
    def light_sleep_ms(self) -> float:
        return self._light_slept + (self.now_ms - self._asleep_since if self.asleep else 0)

    @property
    def asleep(self) -> bool:
        """In a light sleep, and not merely idle."""
        return self._asleep_since is not None

    @property
    def stack_used(self) -> int:
        """The most bytes of the 8 KB stack that this boot has reached. SRAM starts as zeros."""
        return len(bytes(self.chip.sram[-8192:]).lstrip(b"\0"))

    def after(self, ms: float, action: Callable[[], object]) -> None:
        """Do something at an exact moment of a later run."""
        heapq.heappush(self._agenda, (self._processor.now + ms * MS, next(self._order), action))

    def run(self, ms: float) -> None:
        with self.lock:
            end = self._processor.now + ms * MS
            while self._agenda and self._agenda[0][0] <= end:
                moment, _, action = heapq.heappop(self._agenda)
                self._run_to(moment)
                action()
            self._run_to(end)

    def run_until(self, done: Callable[[], object], limit_ms: float = 5000, step_ms: float = 1):
        deadline = self.now_ms + limit_ms
        while not done():
            assert self.now_ms < deadline, f"Not within {limit_ms} ms: {self.console_lines()[-8:]}"
            self.run(step_ms)

    def settle(self, quiet_ms: float = 30, limit_ms: float = 5000) -> None:
        """Run until the processor has all but rested for `quiet_ms`."""

        def rested():
            before = self.awake_ms
            self.run(quiet_ms)
            return self.awake_ms - before < quiet_ms / 10

        self.run_until(rested, limit_ms, step_ms=0)

    # Buttons: a key is a button's name or a GPIO number

    def down(self, key: str | int, bounces: int = 0) -> None:
        self._switch(key, True, bounces)

    def up(self, key: str | int, bounces: int = 0) -> None:
        self._switch(key, False, bounces)

    def press(self, key: str | int, hold_ms: float = 40, gap_ms: float = 40, bounces: int = 0):
        self.down(key, bounces)
        self.run(hold_ms)
        self.up(key, bounces)
        self.run(gap_ms)

    # Panel, LED and console

    @property
    def panel(self) -> PanelModel:
        return self.bus.panel

    def pixels(self) -> bytes:
        return self.panel.pixels()

    @property
    def last_pixel_ms(self) -> float | None:
        return self.bus.last_change_ms

    @property
    def led(self) -> bool:
        pin = self.chip.gpio[LED_PIN]
        return bool(pin.output_enable and pin.output_value)

    def console_lines(self) -> list[str]:
        """Every whole line that the computer has received."""
        return self.usb.received.decode(errors="replace").replace("\r", "").split("\n")[:-1]

    def serial_port(self):
        """`with pico.serial_port() as path:` gives mpremote a port; the Pico runs by itself."""
        return serial_port(self)

    # Power and flash

    @property
    def vbus(self) -> bool:
        return self._vbus

    @vbus.setter
    def vbus(self, plugged: bool) -> None:
        self._vbus = plugged
        self.chip.gpio[VBUS_PIN].set_input_value(plugged)
        self.usb.set_plugged(plugged)

    @property
    def vsys(self) -> float:
        return self._vsys

    @vsys.setter
    def vsys(self, volts: float) -> None:
        self._vsys = volts
        self.chip.adc.channel_values[VSYS_CHANNEL] = round(volts / 3 / 3.3 * 4095)

    def power_cycle(self, files: dict[str, str | bytes] | None = None) -> None:
        """Off and on again, keeping only the flash, to which `files` are added."""
        with self.lock:
            if self.bus.plugged:
                self.bus.unplug()
                self.bus.plug()
            self._restart(files)

    def files(self) -> dict[str, bytes]:
        return read_files(self._flash_contents())

    def _flash_contents(self) -> bytes:
        return bytes(self.chip.flash[:FLASH_SIZE])

    def _restart(self, files=None) -> None:
        self._on_light_sleep(False)
        self._awake_before += self._processor.awake
        image = self._flash_contents()
        self._boot(with_files(image, files) if files else image, self._processor.now)

    def _boot(self, image: bytes, now: float) -> None:
        self._processor = processor = Processor(image, now)
        self.chip = processor.rp2040
        self._flash_port = FlashPort(processor, self.flash)
        OscillatorPort(processor, lambda: next(self.oscillator), self._on_light_sleep)
        self.bus.attach(processor)
        self.usb.attach(processor, self._vbus)
        self.vbus, self.vsys = self._vbus, self._vsys
        for pin in self._held:
            self.chip.gpio[pin].set_input_value(False)

    def _run_to(self, moment: float) -> None:
        while not self._flash_port.power_failed:
            if self._processor.now >= moment - 1:
                return
            self._processor.run_until(moment)
            if self._processor.reset_asked:
                self.resets += 1
                self._restart()
        raise PowerCut

    def _on_light_sleep(self, falling_asleep: bool) -> None:
        self._light_slept = self.light_sleep_ms
        self._asleep_since = self.now_ms if falling_asleep else None
        if falling_asleep:
            self.light_sleeps += 1
            # rp2040py forgives this; a real computer could not connect.
            assert not self._vbus, "Light sleep on USB power"

    def _switch(self, key: str | int, pressed: bool, bounces: int) -> None:
        self._set_contact(key, pressed)
        for count in range(1, 2 * bounces + 1):
            level = pressed if count % 2 == 0 else not pressed
            self.after(count * BOUNCE_MS, lambda level=level: self._set_contact(key, level))

    def _set_contact(self, key: str | int, closed: bool) -> None:
        number = key if isinstance(key, int) else BUTTON_PINS[key]
        with self.lock:
            if closed == (number in self._held):
                return
            self._held ^= {number}
            self.edges.append(Edge(self.now_ms, key, closed))
            # An open contact floats, so it reads high only if the firmware pulls it up.
            if closed:
                self.chip.gpio[number].set_input_value(False)
            else:
                self.chip.gpio[number].release_input()


def _flash_image(uf2: Path | bytes) -> bytes:
    data = uf2 if isinstance(uf2, bytes) else Path(uf2).read_bytes()
    image = bytearray(b"\xff" * FLASH_SIZE)
    for offset in range(0, len(data), UF2_BLOCK_SIZE):
        block = decode_block(data[offset : offset + UF2_BLOCK_SIZE])
        start = block.flash_address - FLASH_START_ADDRESS
        image[start : start + len(block.payload)] = block.payload
    return bytes(image)
