"""The parts of `machine` and `time` that the firmware uses, on a virtual clock.

This file runs on MicroPython too. Set `chip` to a new `Chip` for each power-on.
"""

from umpire_host.mock.usb import Serial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

_TICKS = 1 << 30
_EIO = 5
_ETIMEDOUT = 110
_RANDOM_BIT = {"rp2040": 0x4006001C, "rp2350": 0x400E8020}
_VBUS_PIN = 24


class Chip:
    """A Pico, and the world outside it. `devices` maps an I2C address to an object with `write`."""

    def __init__(self, oscillator: "Iterator[int]", board: str = "pico") -> None:
        self.oscillator = oscillator
        self.random_bit = _RANDOM_BIT["rp2350" if "2" in board else "rp2040"]
        self.radio = board.endswith("-w")
        self.us = 0
        self.light_sleeps = 0
        self.light_sleep_us = 0
        self.devices: dict[int, Any] = {}
        self.i2c_pins = (4, 5)
        # Set to 0 for a device left acknowledging a byte. It does so again at every ninth clock.
        self.stray_clocks: int | None = None
        self.cells_mv = 4200  # As they reach VSYS.
        self.usb_mv = 4750
        self.vsys_pulled_down = True  # As every pin is after a reset.
        self.usb = False
        self.serial = Serial(self)
        self.driven: dict[int | str, int] = {}  # Levels that the outside world imposes.
        self.outputs: dict[int | str, int] = {}
        self.pulled_up: set[int | str] = set()
        self.handlers: dict[int | str, tuple[Callable[[Pin], object], Pin]] = {}
        self.masked = False
        self.latched: set[int | str] = set()
        self._agenda: list[tuple[int, Callable[[], object]]] = []
        self.set_usb(True)

    def level(self, pin: "int | str") -> int:
        if pin == self.i2c_pins[0] and self.stray_clocks == 0:
            return 0
        return self.outputs.get(pin, self.driven.get(pin, int(pin in self.pulled_up)))

    def drive(self, pin: int, level: "int | None") -> None:
        """None lets go of the pin, as an open button does."""
        before = self.level(pin)
        if level is None:
            self.driven.pop(pin, None)
        else:
            self.driven[pin] = level
        if self.level(pin) != before and pin in self.handlers:
            self.latched.add(pin)
            self.set_masked(self.masked)

    def set_usb(self, plugged: bool) -> None:
        self.usb = plugged
        self.serial.fifo = b""
        if not self.radio:
            self.drive(_VBUS_PIN, int(plugged))

    def set_masked(self, masked: bool) -> None:
        """The edges of a pin merge into one interrupt while they are masked."""
        self.masked = masked
        while self.latched and not masked:
            handler, pin = self.handlers[self.latched.pop()]
            handler(pin)

    def after(self, ms: float, action: "Callable[[], object]") -> None:
        self._agenda.append((self.us + round(ms * 1000), action))
        self._agenda.sort(key=lambda item: item[0])

    def advance(self, ms: float, until_interrupt: bool = False) -> None:
        end = self.us + round(ms * 1000)
        while not (until_interrupt and self.latched):
            if not self._agenda or self._agenda[0][0] > end:
                self.us = end
                return
            self.us, action = self._agenda.pop(0)
            action()

    def erase_flash(self, ms: float = 45) -> None:
        self.set_masked(True)
        self.advance(ms)
        self.set_masked(False)


chip = Chip(iter(()))


class Pin:
    IN = 0
    OUT = 1
    OPEN_DRAIN = 2
    PULL_UP = 1
    IRQ_FALLING = 4
    IRQ_RISING = 8

    def __init__(self, id: "int | str", mode: int = -1, pull: int = 0, value: int = 0) -> None:
        self._chip = chip
        self.id = 25 if id == "LED" and not chip.radio else id
        if mode >= 0:
            self.init(mode, pull, value)

    def init(self, mode: int, pull: int = 0, value: int = 0) -> None:
        self._chip.outputs.pop(self.id, None)
        if mode != Pin.IN:
            self._chip.outputs[self.id] = 1 if mode == Pin.OPEN_DRAIN else value
        if pull == Pin.PULL_UP:
            self._chip.pulled_up.add(self.id)

    def value(self, level: "int | None" = None) -> int:
        chip = self._chip
        if level is not None and self.id in chip.outputs:
            falls = self.id == chip.i2c_pins[1] and level < chip.outputs[self.id]
            if falls and chip.stray_clocks is not None:
                chip.stray_clocks = (chip.stray_clocks + 1) % 9
            chip.outputs[self.id] = int(level)
        return chip.level(self.id)

    def irq(self, handler: "Callable[[Pin], object]", trigger: int, hard: bool) -> None:
        assert hard and trigger == Pin.IRQ_FALLING | Pin.IRQ_RISING, "Only this kind is modelled"
        self._chip.handlers[self.id] = handler, self


class I2C:
    def __init__(self, block: int, sda: Pin, scl: Pin, freq: int, timeout: int) -> None:
        self._chip = chip
        self._pins = sda.id, scl.id
        if int(sda.id) % 4 != 2 * block or int(scl.id) % 4 != 2 * block + 1:
            raise ValueError("bad SDA or SCL pin")

    def writeto(self, address: int, data: bytes) -> None:
        if self._chip.stray_clocks == 0:
            raise OSError(_ETIMEDOUT)
        self._chip.stray_clocks = None  # The start condition ends the broken transfer.
        if self._pins != self._chip.i2c_pins or address not in self._chip.devices:
            raise OSError(_EIO)
        self._chip.devices[address].write(bytes(data))


class ADC:
    def __init__(self, pin: int) -> None:
        assert pin == 29, "Only VSYS is modelled"
        self._chip = chip
        # The claim that lifts the pull-down finds the divider still loaded by it.
        self._scale = 65535 // 2 if chip.vsys_pulled_down else 65535
        chip.vsys_pulled_down = False

    def read_u16(self) -> int:
        chip = self._chip
        if chip.radio and not chip.outputs.get(25):
            return 0
        return max(chip.cells_mv, chip.usb_mv if chip.usb else 0) * self._scale // 9900


class _Memory:
    def __getitem__(self, address: int) -> int:
        if address == chip.random_bit:
            return next(chip.oscillator)
        return chip.serial.register(address)


mem32 = _Memory()


def disable_irq() -> bool:
    before = chip.masked
    chip.set_masked(True)
    return before


def enable_irq(state: bool) -> None:
    chip.set_masked(state)


def idle() -> None:
    chip.advance(1)


def lightsleep(ms: int) -> None:
    """Ends at an interrupt that is pending or comes, but not for one that is already handled."""
    if ms >= (1 << 32) // 1000:
        raise ValueError("sleep too long")
    state = disable_irq()
    started = chip.us
    chip.advance(ms, until_interrupt=True)
    chip.light_sleeps += 1
    chip.light_sleep_us += chip.us - started
    enable_irq(state)


# What MicroPython adds to `time`. Work takes no time here, so neither do pauses within it.


def sleep_us(us: int) -> None:
    pass


def ticks_us() -> int:
    return chip.us % _TICKS


def ticks_ms() -> int:
    return chip.us // 1000 % _TICKS


def ticks_add(ticks: int, delta: int) -> int:
    return (ticks + delta) % _TICKS


def ticks_diff(later: int, earlier: int) -> int:
    return (later - earlier + _TICKS // 2) % _TICKS - _TICKS // 2
