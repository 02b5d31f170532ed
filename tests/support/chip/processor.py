"""One run of an RP2040, from reset to reset, driven without asyncio so that it is repeatable."""

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.execute_batch import execute_batch
from rp2040py.memory_map import FLASH_START_ADDRESS
from rp2040py.rp2040 import RP2040
from rp2040py.utils.logging import ConsoleLogger, LogLevel

CYCLE_NS = 8
MS = 1_000_000
SPARE_ADDRESS = 0x40070000  # No block of the RP2040 is here, so a harness may put one of its own.


class Processor:
    """Stands in for rp2040py's Simulator. Times are nanoseconds since the emulator was made."""

    __slots__ = ("_deadline", "_stalled", "_started", "clock", "reset_asked", "rp2040", "stopped")

    def __init__(self, flash: bytes, started: float):
        self.rp2040 = chip = RP2040()
        chip.logger = ConsoleLogger(LogLevel.ERROR, True)
        chip.load_bootrom(BOOTROM_B1)
        chip.flash[: len(flash)] = flash
        chip.core.pc = FLASH_START_ADDRESS
        # Umpire uses no PIO, and asking both blocks after every instruction is costly.
        chip.pio = []
        chip.on_break = self._on_break
        chip.watchdog.on_watchdog_trigger = self._on_watchdog
        self.clock = chip.clock
        self.stopped = True
        self.reset_asked = False
        self._deadline = self.clock.create_alarm(self.stop)
        self._started = started
        self._stalled = 0.0

    @property
    def now(self) -> float:
        return self._started + self.clock.nanos

    @property
    def awake(self) -> float:
        return self.rp2040.core.cycles * CYCLE_NS + self._stalled

    def run_until(self, moment: float) -> None:
        """Returns early if the firmware asks for a reset, or a peripheral calls `stop`."""
        self.stopped = False
        self._deadline.schedule(max(0, moment - self.now))
        while not self.stopped:
            execute_batch(self, 1)

    def stop(self) -> None:
        self.stopped = True

    def stall_until(self, moment: float) -> None:
        """Count a busy wait as time awake, without the cost of emulating its loop."""
        span = moment - self.now
        if span > 0:
            self._stalled += span
            self.clock.tick(span)

    def _on_watchdog(self) -> None:
        self.reset_asked = True
        self.stop()

    def _on_break(self, _code: int) -> None:
        raise AssertionError(f"The runtime crashed at {self.rp2040.core.pc:#x}")
