"""What the USB controller's registers say of the computer. The RP2040 and RP2350 agree on them."""

from machine import mem32

_SIE_STATUS = 0x50110050
_SUSPENDED = 1 << 4
# The two control words of endpoint 2 IN, which carries MicroPython's serial output.
_SERIAL_IN_ENDPOINT = 0x50100010  # Zero from a bus reset until the computer configures the device.
_SERIAL_IN_CONTROL = 0x50100090
_AVAILABLE = 1 << 10 | 1 << 26  # Either half of the double buffer awaits the computer.


def host_attached() -> bool:
    """Whether a computer has configured the device and is keeping the bus active."""
    return bool(mem32[_SERIAL_IN_ENDPOINT]) and not mem32[_SIE_STATUS] & _SUSPENDED


def serial_drained() -> bool:
    """Whether the computer has collected everything written to the serial port."""
    return host_attached() and not mem32[_SERIAL_IN_CONTROL] & _AVAILABLE
