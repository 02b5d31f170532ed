"""The flash chip: erases and programs that take time, are counted, and can be cut short."""

from dataclasses import dataclass

from rp2040py.peripherals import ssi

from support.chip.processor import MS, Processor

# Typical times of the Pico's W25Q16JV.
DURATION_MS = {ssi.CMD_PAGE_PROGRAM: 0.4, ssi.CMD_SECTOR_ERASE: 45, ssi.CMD_BLOCK_ERASE: 150}
SIZE = {
    ssi.CMD_PAGE_PROGRAM: ssi.FLASH_PAGE_SIZE,
    ssi.CMD_SECTOR_ERASE: ssi.FLASH_SECTOR_SIZE,
    ssi.CMD_BLOCK_ERASE: ssi.FLASH_BLOCK_SIZE,
}
BUSY = 0x01


@dataclass
class Flash:
    """What outlives a reset."""

    erases: int = 0
    programs: int = 0
    busy_until: float = 0
    _cut_at: int | None = None
    _done: float = 0

    @property
    def operations(self) -> int:
        return self.erases + self.programs

    def cut_power_at(self, operation: int, done: float = 0.5) -> None:
        """The power fails in the Nth erase or program from now (1 is the next).

        The first `done` of its bytes take effect, and the rest keep their old values.
        """
        self._cut_at = self.operations + operation
        self._done = done

    def count(self, command: int) -> float | None:
        """Returns how much of this operation is done if the power fails in it, else None."""
        if command == ssi.CMD_PAGE_PROGRAM:
            self.programs += 1
        else:
            self.erases += 1
        return self._done if self.operations == self._cut_at else None


class FlashPort(ssi.RPSSI):
    def __init__(self, processor: Processor, flash: Flash):
        super().__init__(processor.rp2040, "SSI")
        processor.rp2040.peripherals[0x18000] = self
        self._processor = processor
        self._flash = flash
        flash.busy_until = 0
        self.power_failed = False

    def _shift_byte(self, byte_out: int) -> int:
        answer = super()._shift_byte(byte_out)
        if self._tx_buffer[0] == ssi.CMD_READ_STATUS_1 and len(self._tx_buffer) > 1:
            processor = self._processor
            if processor.now < self._flash.busy_until:
                # No further than the next alarm, so that a test can act in mid-erase.
                alarm = processor.now + max(1, processor.clock.nanos_to_next_alarm)
                processor.stall_until(min(self._flash.busy_until, alarm))
                return answer | BUSY
        return answer

    def _apply_command(self) -> None:
        command = self._tx_buffer[0] if len(self._tx_buffer) >= 4 else None
        if command not in SIZE or not self._write_enabled:
            return super()._apply_command()
        size = SIZE[command]
        start = self._address_from_buffer() & -size
        memory = self.rp2040.flash
        before = bytes(memory[start : start + size])
        super()._apply_command()
        self._flash.busy_until = self._processor.now + DURATION_MS[command] * MS
        done = self._flash.count(command)
        if done is not None:
            reached = int(size * done)
            memory[start + reached : start + size] = before[reached:]
            self.power_failed = True
            self._processor.stop()
