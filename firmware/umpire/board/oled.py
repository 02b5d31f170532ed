"""Adafruit's SSD1306 driver, fitted to MicroPython's I2C and to a panel that we draw ourselves."""

from adafruit_ssd1306 import SSD1306_I2C

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import I2C


class BusAdapter:
    """As much of CircuitPython's `busio.I2C` as the driver uses."""

    def __init__(self, bus: "I2C") -> None:
        self._bus = bus

    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        pass

    def writeto(self, address: int, data: bytes, start: int = 0, end: int = 0) -> None:
        # The driver probes with an empty write, which the rp2 port has to bit-bang. Its first
        # command finds a missing panel just as well.
        if end > start:
            self._bus.writeto(address, data[start:end])


class Oled(SSD1306_I2C):  # type: ignore[misc]
    """Starts the controller and leaves it dark. Any method may raise OSError."""

    def __init__(self, bus: "I2C", address: int, sh1106: bool) -> None:
        super().__init__(128, 64, BusAdapter(bus), addr=address)
        # SH1106: converter on, which the driver's 0xAD 0x30 is not. It has only page addressing.
        # SSD1306: charge pump on, and page addressing, for which the driver has the wrong code.
        self._own_commands = b"\xad\x8b" if sh1106 else b"\x8d\x14\x20\x02"

    def show(self) -> None:
        """The driver ends start-up by sending a blank frame. Staying dark is 23 ms quicker."""
        self.poweroff()

    def configure(self, brightness: int, flipped: bool) -> None:
        """Sets all that a picture needs and a reset undoes. Harmless to a panel that is lit."""
        for command in self._own_commands:
            self.write_cmd(command)
        self.contrast(brightness)
        self.rotate(not flipped)
