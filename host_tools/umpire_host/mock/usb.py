"""The USB serial port, and the controller's registers that the firmware reads.

This file imports nothing and runs on MicroPython too.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire_host.mock.machine import Chip

_FIFO_BYTES = 256
_SIE_STATUS, _SUSPENDED = 0x50110050, 1 << 4
_ENDPOINT_CONTROL, _ENABLED = 0x50100010, 1 << 31
_BUFFER_CONTROL, _PACKET_WAITING = 0x50100090, 1 << 10


class Serial:
    """Stands in for `sys.stdout`: MicroPython's USB serial port, and a computer that may read."""

    def __init__(self, chip: "Chip") -> None:
        self._chip = chip
        self.buffer = self
        self.attached = True  # A computer, and not a charger.
        self.configured = True  # It has given the device an address, and then set it up.
        self.open = True
        self.reading = True
        self.stops_on = 3  # The character that interrupts the firmware, or -1.
        self.received = bytearray()
        self.fifo = b""

    def write(self, data: bytes) -> None:
        self.fifo += data
        self.collect()
        if len(self.fifo) > _FIFO_BYTES:
            if self.open and self.is_ready():
                self._chip.advance(500)
                self.fifo = self.fifo[:_FIFO_BYTES]
            else:
                self.fifo = self.fifo[-_FIFO_BYTES:]

    def is_ready(self) -> bool:
        """Until it is, output stays in the FIFO and no packet is offered."""
        return self._chip.usb and self.attached and self.configured

    def collect(self) -> None:
        if self.is_ready() and self.open and self.reading:
            self.received.extend(self.fifo)
            self.fifo = b""

    def register(self, address: int) -> int:
        if address == _ENDPOINT_CONTROL:  # It stays enabled when the cable is pulled.
            return _ENABLED if self.attached and self.configured else 0
        if address == _SIE_STATUS:
            return 0 if self._chip.usb else _SUSPENDED
        if address == _BUFFER_CONTROL:
            self.collect()
            return _PACKET_WAITING if self.is_ready() and self.fifo else 0
        raise ValueError("No register is modelled at " + hex(address))
