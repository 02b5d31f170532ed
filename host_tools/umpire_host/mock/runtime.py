"""Gives CPython the modules and built-ins that the firmware and Adafruit's driver expect."""

import builtins
import gc
import sys
import time
from types import ModuleType

from umpire_host.mock import machine


class _FrameBuffer:
    """The driver's base class. It draws nothing through it but the blank that it starts with."""

    def __init__(self, buffer: memoryview, *_shape: int) -> None:
        self._pixels = buffer

    def fill(self, colour: int) -> None:
        self._pixels[:] = bytes([0xFF if colour else 0]) * len(self._pixels)


class _NoInput:
    """Polls the serial port, to which the mock's computer never writes."""

    def register(self, _stream: object, _events: int) -> None:
        pass

    def poll(self, _timeout: int) -> list[object]:
        return []


def _unchanged(value: object) -> object:
    return value


_MODULES: dict[str, dict[str, object]] = {
    "micropython": {
        "const": _unchanged,
        "native": _unchanged,
        "viper": _unchanged,
        "kbd_intr": lambda character: setattr(machine.chip.serial, "stops_on", character),
    },
    "uselect": {"poll": _NoInput, "POLLIN": 1},
    "framebuf": {"FrameBuffer": _FrameBuffer, "MONO_VLSB": 0},
    # The driver names these in annotations. Adafruit Blinka's would probe the computer's hardware.
    "busio": {"I2C": object, "SPI": object},
    "digitalio": {"DigitalInOut": object},
}


def install() -> None:
    """Call before importing `umpire.board` or `umpire.ui.display`. Calling again does nothing."""
    if sys.modules.get("machine") is machine:
        return
    sys.modules["machine"] = machine
    for name, contents in _MODULES.items():
        sys.modules[name] = module = ModuleType(name)
        vars(module).update(contents)
    for name in "sleep_us", "ticks_add", "ticks_diff", "ticks_ms", "ticks_us":
        setattr(time, name, getattr(machine, name))
    vars(gc).update(threshold=_unchanged)  # The mock has no heap to collect.
    vars(builtins).update(ptr8=_unchanged, ptr32=_unchanged)
