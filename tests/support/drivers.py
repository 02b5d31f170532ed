"""The drivers alone on the emulated Pico, as bytecode, under a test's own small program."""

import functools
import importlib.util
from pathlib import Path

from support.emulator import EmulatedPico
from umpire_host.build.bytecode import PICO_ARCH, compile_module
from umpire_host.resources import FIRMWARE

START = """
import time
from umpire.board.board import Board
from umpire.board.files import Files
board = Board({}, Files())
"""


@functools.cache
def _driver_files() -> dict[str, bytes]:
    libraries = Path(importlib.util.find_spec("adafruit_ssd1306").origin).parent
    sources = dict.fromkeys([*FIRMWARE.glob("board/*.py"), FIRMWARE / "heap.py"], FIRMWARE.parent)
    for pattern in "adafruit_ssd1306.py", "adafruit_bus_device/*.py":
        sources |= dict.fromkeys(libraries.glob(pattern), libraries)
    files = {}
    for source, root in sorted(sources.items()):
        name = source.relative_to(root).with_suffix(".mpy").as_posix()
        files[name] = compile_module(source.name, source.read_bytes(), PICO_ARCH)
    return files


def run_on_drivers(program: str, **options) -> EmulatedPico:
    """`program` has `board` and `time`."""
    pico = EmulatedPico(files=_driver_files() | {"main.py": START + program}, **options)
    pico.settle()
    return pico
