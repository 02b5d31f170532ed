"""The ring oscillator's registers. MicroPython stops it for a light sleep, which shows those."""

from rp2040py.peripherals.peripheral import BasePeripheral

from support.chip.processor import Processor

CTRL = 0x00
RANDOMBIT = 0x1C
DISABLE = 0xD1E
# Longer than MicroPython takes from stopping the oscillator to its WFI instruction.
FALLING_ASLEEP_NS = 20_000


class OscillatorPort(BasePeripheral):
    def __init__(self, processor: Processor, next_bit, on_light_sleep):
        super().__init__(processor.rp2040, "ROSC")
        processor.rp2040.peripherals[0x40060] = self
        self._next_bit = next_bit
        self._on_light_sleep = on_light_sleep
        self._asleep = processor.clock.create_alarm(self._wake_if_pending)

    def read_uint32(self, offset: int) -> int:
        return self._next_bit() if offset == RANDOMBIT else super().read_uint32(offset)

    def write_uint32(self, offset: int, value: int) -> None:
        if offset == CTRL:
            stopping = value >> 12 & 0xFFF == DISABLE
            self._on_light_sleep(stopping)
            if stopping:
                self._asleep.schedule(FALLING_ASLEEP_NS)

    def _wake_if_pending(self) -> None:
        """A real WFI returns at once if an interrupt is pending; rp2040py's sleeps through it."""
        core = self.rp2040.core
        if core.waiting and core.pending_interrupts & core.enabled_interrupts:
            core.waiting = False
