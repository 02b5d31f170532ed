"""The simulator's `Handheld`, as it is on the other two tiers: a scenario plays on any of them."""

import platform
import shutil
from collections import deque
from pathlib import Path

from rp2040py.peripherals.peripheral import BasePeripheral

from support.chip.processor import SPARE_ADDRESS
from support.emulator import EmulatedPico
from support.runtimes import pico_runtime
from support.unix_port import ON_DEVICE, UnixPico
from umpire_host.build import device_files
from umpire_host.build.image import image
from umpire_host.build.runtime import named_runtime
from umpire_host.mock.oscillator import fair
from umpire_host.resources import FIRMWARE
from umpire_host.screen import read_text
from umpire_host.sim.handheld import SAVED_WITHIN_MS
from umpire_host.sim.keys import GAP_MS, parse_keys


class _Handheld:
    """`pico` is the machine underneath, for what a scenario does not need."""

    def press(self, script: str) -> None:
        for button, hold_ms in parse_keys(script):
            self.pico.down(button)
            self.pico.run(hold_ms)
            self.pico.up(button)
            self.wait(GAP_MS)

    def wait(self, ms: int) -> None:
        self.pico.run(ms)
        self.pico.settle()

    def pixels(self) -> bytes:
        return self.pico.pixels()

    def text(self) -> list[str]:
        return read_text(self.pixels())

    def console_lines(self) -> list[str]:
        return self.pico.console_lines()

    def load_dice(self, *faces: int) -> None:
        self.pico.load_dice(*faces)

    def save(self) -> None:
        self.wait(SAVED_WITHIN_MS)

    def power_cycle(self, after_ms: int = SAVED_WITHIN_MS) -> None:
        self.pico.run(after_ms)
        self.pico.power_cycle()
        self.pico.settle()


class UnixHandheld(_Handheld):
    """The merged build, compiled for this computer. `options` are those of `UnixPico`."""

    def __init__(self, folder: Path, packs, seed=1, package=FIRMWARE, **options):
        if platform.machine() != "x86_64":
            package = _without_viper(package, folder / "source" / package.name)
        files = device_files(packs, {}, package, arch="x64")
        self.pico = UnixPico(folder, files, seed=seed, **options)

    def free_heap(self) -> int:
        return self.pico.free_heap()


def _without_viper(package: Path, copy: Path) -> Path:
    """MicroPython has no viper for 64-bit Arm, so there those functions run as bytecode."""
    for path in shutil.copytree(package, copy).rglob("*.py"):
        path.write_text(path.read_text("utf-8").replace("@micropython.viper\n", ""), "utf-8")
    return copy


class PicoHandheld(_Handheld):
    """Boots `uf2`, or else an image of `packs`. `options` are those of `EmulatedPico`."""

    def __init__(self, packs=(), seed=1, package=FIRMWARE, uf2=None, **options):
        uf2 = uf2 or image(named_runtime(pico_runtime()), device_files(packs, {}, package))
        self.pico = _PicoWithLoadedDice(uf2, **{"oscillator": fair(seed)} | options)
        self.pico.settle()


class _PicoWithLoadedDice(EmulatedPico):
    """Adds a boot.py, which takes loaded faces from a register that only this Pico has."""

    def __init__(self, uf2, **options):
        self._faces = deque()
        boot = (ON_DEVICE / "loaded_dice.py").read_text()
        boot += f"import machine\nload_dice(lambda: machine.mem32[{SPARE_ADDRESS}])\n"
        super().__init__(uf2, {"boot.py": boot}, **options)

    def load_dice(self, *faces: int) -> None:
        self._faces += faces

    def _boot(self, image: bytes, now: float) -> None:
        super()._boot(image, now)
        self.chip.peripherals[SPARE_ADDRESS >> 12] = _DiceRegister(self.chip, self._faces)


class _DiceRegister(BasePeripheral):
    def __init__(self, chip, faces: deque):
        super().__init__(chip, "DICE")
        self._faces = faces

    def read_uint32(self, _offset: int) -> int:
        return self._faces.popleft() if self._faces else 0
