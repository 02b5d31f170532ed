"""Where the power comes from, how much is left, and whether the processor may sleep."""

from time import ticks_diff, ticks_ms

from machine import ADC, Pin

from umpire.board.pins import RADIO_SELECT_PIN, VBUS_PIN, VSYS_PIN
from umpire.board.usb import host_attached

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# The least VSYS for levels 1 to 4: three cells at 1.12, 1.2, 1.3 and 1.4 V, less 0.25 V in a diode.
_LEVEL_MV = (3110, 3350, 3650, 3950)
_RISE_MV = 60  # A level goes back up only by this margin, so that noise does not flicker it.

# A W board senses VBUS only through its radio, which stays off. VSYS has to tell instead.
_USB_MV = 4600  # More than alkaline cells give through the diode.
_WEAK_USB_MV = 4100  # Enough when a computer is talking, too.
_VSYS_CHECK_MS = 500
_ENUMERATE_MS = 5000  # Awake after power-on, for a computer to find the device.

_LONGEST_SLEEP_MS = 3_600_000  # `lightsleep` refuses more than 71 minutes.


class Power:
    def __init__(self, radio: bool, on_change: "Callable[[Pin], None]") -> None:
        """`on_change` is a hard interrupt handler. Having one is what lets plugging in wake."""
        self.stay_awake = False
        self._level = len(_LEVEL_MV)
        self._vbus: Pin | None = None
        self._started_at: Any = None
        ADC(VSYS_PIN)  # Lifts the pin's pull-down now, so the divider settles before it is read.
        if radio:
            self._started_at = ticks_ms()
            Pin(RADIO_SELECT_PIN, Pin.OUT, value=1)  # Also connects VSYS to its divider.
        else:
            self._vbus = Pin(VBUS_PIN, Pin.IN)
            self._vbus.irq(on_change, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def millivolts(self) -> int:
        """VSYS, which reaches the converter divided by three."""
        adc = ADC(VSYS_PIN)  # Claims the pin afresh: on a W board, using the LED takes it.
        adc.read_u16()  # The first conversion reads low.
        return (adc.read_u16() + adc.read_u16() >> 1) * 9900 >> 16

    def on_usb(self) -> bool:
        if self._vbus is not None:
            return bool(self._vbus.value())
        return self.millivolts() >= (_WEAK_USB_MV if host_attached() else _USB_MV)

    def battery(self) -> "int | None":
        """0 (change the cells) to 4 (full), or None on USB."""
        if self.on_usb():
            return None
        supply = self.millivolts()
        level = 0
        for least in _LEVEL_MV:
            if supply >= least + (_RISE_MV if level >= self._level else 0):
                level += 1
        self._level = level
        return level

    def may_sleep(self) -> bool:
        """On batteries, whether a rest may be a light sleep, which stops the USB clock."""
        if self._started_at is not None:
            if ticks_diff(ticks_ms(), self._started_at) < _ENUMERATE_MS:
                return False
            self._started_at = None
        return not self.stay_awake

    def may_rest(self, ms: int) -> int:
        return min(ms, _VSYS_CHECK_MS if self._vbus is None else _LONGEST_SLEEP_MS)
