"""A Pico's files, booted on MicroPython's unix port with the mock `machine` and a virtual clock."""

import json
import os
import select
import shutil
import subprocess
from pathlib import Path

from support.chip.filesystem import START, read_files, with_files
from support.emulator import BUTTON_PINS
from support.runtimes import unix_port
from umpire_host.mock import machine, usb
from umpire_host.mock.panel import PanelModel

ON_DEVICE = Path(__file__).with_name("on_device")
# What a Pico has free at boot. The unix port doubles it where words are 64 bits.
HEAP_KB = 236
FLASH_KB = 1408  # A Pico's file system.
HUNG_SECONDS = 30


class Crash(AssertionError):
    """The firmware ended, or never came to rest."""


class UnixPico:
    """Has the controls of `EmulatedPico`, but work takes no time. `folder` is for its own use."""

    def __init__(
        self, folder: Path, files: dict, *, seed=1, vbus=True, heap_kb=HEAP_KB, flash_kb=FLASH_KB
    ):
        self._folder = folder
        self._seed = seed
        self._vbus = vbus
        self._heap_kb = heap_kb
        self._image = folder / "flash.bin"
        self._console = folder / "console.txt"
        _copy_mock(folder)
        self._image.write_bytes(with_files(b"\xff" * (START + flash_kb * 1024), files)[START:])
        self._console.write_bytes(b"")
        self._boot()

    def run(self, ms: float) -> None:
        self._order("run", ms)

    def settle(self) -> None:
        """Nothing to wait for: an order is answered only when the firmware rests."""

    def down(self, key: str) -> None:
        self._order("drive", BUTTON_PINS[key], 0)

    def up(self, key: str) -> None:
        self._order("drive", BUTTON_PINS[key], None)

    def load_dice(self, *faces: int) -> None:
        self._order("load", *faces)

    def free_heap(self) -> int:
        """Bytes free after a collection. Objects here are up to twice their size on a Pico."""
        return self._order("free_heap")

    def pixels(self) -> bytes:
        return self.panel.pixels()

    def console_lines(self) -> list[str]:
        return self._console.read_text("utf-8", "replace").split("\n")[:-1]

    def files(self) -> dict[str, bytes]:
        return read_files(bytes(START) + self._image.read_bytes())

    def power_cycle(self) -> None:
        faces = self._order("load")
        self.close()
        self._seed += 1
        self._boot()
        self.load_dice(*faces)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._orders.close()
        self._reports.close()

    def _boot(self) -> None:
        self.panel = PanelModel()
        self._unread = bytearray()
        their_orders, orders = os.pipe()
        reports, their_reports = os.pipe()
        self._orders = os.fdopen(orders, "wb", buffering=0)
        self._reports = os.fdopen(reports, "rb", buffering=0)
        program = [unix_port(), "-X", f"heapsize={self._heap_kb}wK", ON_DEVICE / "unix_pico.py"]
        power = "usb" if self._vbus else "cells"
        with self._console.open("ab") as console:
            self._process = subprocess.Popen(
                map(str, [*program, self._image, their_orders, their_reports, self._seed, power]),
                env={"MICROPYPATH": f"{ON_DEVICE}:{self._folder}"},
                stdin=subprocess.DEVNULL,
                stdout=console,
                stderr=console,
                pass_fds=(their_orders, their_reports),
            )
        os.close(their_orders)
        os.close(their_reports)
        self._answer()

    def _order(self, *words):
        self._orders.write(json.dumps(words).encode() + b"\n")
        return self._answer()

    def _answer(self):
        while True:
            header = self._read(3)
            data = self._read(int.from_bytes(header[1:]))
            if header.startswith(b"A"):
                return json.loads(data)
            self.panel.write(data)

    def _read(self, count: int) -> bytes:
        while len(self._unread) < count:
            ready = select.select([self._reports], [], [], HUNG_SECONDS)[0]
            data = ready and self._reports.read(1 << 16)
            if not data:
                self.close()
                what = "The firmware ended:" if ready else "The firmware never came to rest:"
                raise Crash("\n".join([what, *self.console_lines()[-20:]]))
            self._unread += data
        data = bytes(self._unread[:count])
        del self._unread[:count]
        return data


def _copy_mock(folder: Path) -> None:
    """Without its package's `__init__`, which needs CPython."""
    package = folder / "umpire_host" / "mock"
    package.mkdir(parents=True, exist_ok=True)
    shutil.copy(usb.__file__, package)
    shutil.copy(machine.__file__, folder / "mock_machine.py")
