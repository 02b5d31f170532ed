"""The emulated Pico on batteries, with what the bench adds to it."""

import os
from typing import Any

from rp2040py.peripherals.peripheral import BasePeripheral

from bench.builds import ON_DEVICE
from bench.script import DICE
from support.chip.processor import MS, SPARE_ADDRESS
from support.emulator import EmulatedPico
from support.unix_port import ON_DEVICE as SUPPORT
from umpire_host.build.bytecode import PICO_ARCH, compile_module

_HEAP_REGISTER = SPARE_ADDRESS  # The stock build writes to the next word.
_HEAP_PIN = 22
_BOOT = f"""import loaded_dice, probe
loaded_dice.patch_entropy(lambda built: probe.fix_dice(built, {DICE!r}))
probe.report_heap({_HEAP_PIN}, {_HEAP_REGISTER})
"""


def with_probe(files: dict[str, bytes]) -> dict[str, bytes]:
    modules = {
        f"{path.stem}.mpy": compile_module(path.name, path.read_bytes(), PICO_ARCH)
        for path in (ON_DEVICE / "probe.py", SUPPORT / "loaded_dice.py")
    }
    return files | modules | {"boot.py": _BOOT.encode()}


class Rig(EmulatedPico):  # type: ignore[misc]
    def __init__(self, files: dict[str, bytes]) -> None:
        super().__init__(files=files, vbus=False)
        self._port = _Port(self._processor)

    @property
    def awake_ms(self) -> float:
        """All the time that it was not in a light sleep."""
        return float(self.now_ms - self.light_sleep_ms)

    def wait_for(self, pixels: bytes, limit_ms: float) -> bool:
        deadline = self.now_ms + limit_ms
        while self.pixels() != pixels and self.now_ms < deadline:
            self.run(1)
        return bool(self.pixels() == pixels)

    def free_heap(self) -> int:
        """After a collection, made in a copy of this process so that it disturbs nothing."""
        reader, writer = os.pipe()
        child = os.fork()
        if not child:
            try:
                self.down(_HEAP_PIN)
                self.run_until(lambda: self._port.free_heap)
                os.write(writer, b"%d" % self._port.free_heap)
            finally:
                os._exit(0)
        os.close(writer)
        with open(reader, "rb") as pipe:
            answer = pipe.read()
        os.waitpid(child, 0)
        return int(answer)


class _Port(BasePeripheral):
    def __init__(self, processor: Any) -> None:
        super().__init__(processor.rp2040, "BENCH")
        processor.rp2040.peripherals[_HEAP_REGISTER >> 12] = self
        self._processor = processor
        self.free_heap = 0

    def write_uint32(self, offset: int, value: int) -> None:
        if not offset:
            self.free_heap = value
            return
        # A polling loop counts as awake for `value` ms, or until the bench next acts, unemulated.
        processor = self._processor
        processor.stall_until(processor.now + min(value * MS, processor.clock.nanos_to_next_alarm))
