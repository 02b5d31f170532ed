"""The I2C bus: nine clocks a byte, at the rate that the firmware set, into a panel model."""

from bisect import bisect_left
from copy import deepcopy

from rp2040py.peripherals.i2c import R_TX_EMPTY

from support.chip.processor import CYCLE_NS, MS, Processor


class PanelBus:
    def __init__(self, make_panel, address: int):
        self.address = address
        self.bytes_sent = 0
        self._make_panel = make_panel
        self.panel = make_panel()
        self.plugged = True
        self._last_change = None

    def unplug(self) -> None:
        """The panel stops answering and, being without power, forgets its set-up and picture."""
        self.plugged = False
        self.panel = self._make_panel()

    def plug(self) -> None:
        self.plugged = True

    @property
    def last_change_ms(self) -> float | None:
        """When the byte arrived that last changed a pixel, which may be in mid-transfer."""
        if self._last_change is None:
            return None
        before, data, arrivals = self._last_change

        def glass_after(count):
            panel = deepcopy(before)
            panel.write(data[:count])
            return panel.pixels()

        final = glass_after(len(data))
        counts = range(1, len(data) + 1)
        return arrivals[bisect_left(counts, True, key=lambda n: glass_after(n) == final)] / MS

    def attach(self, processor: Processor) -> None:
        self._processor = processor
        self._data = bytearray()
        self._arrivals = []
        self._free_at = 0.0
        self._block = block = processor.rp2040.i2c[0]
        block.on_connect = self._on_connect
        block.on_write_byte = self._on_write_byte
        block.on_stop = self._on_stop

    def _clock_out(self, clocks: int) -> None:
        """The processor prepares each byte while the one before is on the wire."""
        self._processor.stall_until(self._free_at)
        self._free_at = self._processor.now + clocks * self._period

    def _on_connect(self, address: int, _mode: int) -> None:
        self._period = (self._block.scl_high_period + self._block.scl_low_period) * CYCLE_NS
        self._clock_out(1 + 9)
        self._block.complete_connect(self.plugged and address == self.address)

    def _on_write_byte(self, value: int) -> None:
        self._clock_out(9)
        self._data.append(value)
        self._arrivals.append(self._free_at)
        self._block.complete_write(self.plugged)

    def _on_stop(self) -> None:
        self._clock_out(1)
        data, arrivals = bytes(self._data), self._arrivals
        self._data, self._arrivals = bytearray(), []
        if data and self.plugged:
            self.bytes_sent += len(data)
            before = deepcopy(self.panel)
            self.panel.write(data)
            if self.panel.pixels() != before.pixels():
                self._last_change = before, data, arrivals
        # A refused address empties the FIFO, which rp2040py does not flag.
        self._block.int_raw |= R_TX_EMPTY
        self._block.complete_stop()
