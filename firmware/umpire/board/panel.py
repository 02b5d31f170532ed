"""The 128x64 panel: sends only what changed, and puts the picture back after a bad contact."""

from time import sleep_us, ticks_add, ticks_diff, ticks_ms

import micropython
from machine import I2C, Pin

from umpire.board.oled import Oled
from umpire.board.pins import ADDRESSES, LED_PIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.board.pins import Wiring

    ptr8: Any = ...  # A cast that is built into viper.

RETRY_MS = 250
# A panel that lost power for a moment answers as usual but stays dark, and its status cannot be
# read reliably. So it is told everything again this often.
REFRESH_MS = 8000

_ALL_PAGES = 0xFF
# Three commands (page, low and high half of the column), each after 0x80; then 0x40 and the data.
_SPAN_HEADER = b"\x80\xb0\x80\x00\x80\x10\x40"


class Panel:
    """Starts at the first `show`. No method raises when the panel is missing: the LED blinks."""

    def __init__(self, wiring: "Wiring") -> None:
        self.buffer = bytearray(1024)
        self.address: int | None = None  # Where the panel answers, if it does.
        self._wiring = wiring
        self._sent = bytearray(1024)
        self._packet = memoryview(bytearray(_SPAN_HEADER + bytes(128)))
        self._oled: Oled | None = None
        self._led: Pin | None = None
        self._brightness = 255
        self._flipped = False
        self._on = True
        self._due_at: Any = None  # The next refresh or retry; None before the first `show`.
        self._stale = 0  # The pages that a refresh has still to send.

    def show(self, pages: int = _ALL_PAGES) -> None:
        """Sends what changed in `buffer`, looking at the pages whose bits are set."""
        if self._due_at is None:
            self._connect()
        elif self._oled:
            try:
                self._send(pages, False)
            except OSError:
                self._lose()

    def set_brightness(self, brightness: int) -> None:
        if brightness != self._brightness:
            self._brightness = brightness
            self._update(0)

    def set_flip(self, flipped: bool) -> None:
        if flipped != self._flipped:
            self._flipped = flipped
            self._update(_ALL_PAGES)  # The controller mirrors columns only as they are written.

    def set_power(self, on: bool) -> None:
        if on != self._on:
            self._on = on
            self._update(0)
            if self._due_at is not None:
                self._due_at = ticks_ms()  # Nothing is refreshed or retried while it is off.
                self._signal(False)

    def tend(self) -> bool:
        if self.may_rest(1) > 0:
            return False
        if not self._oled:
            self._connect()
            return False
        stale = self._stale or _ALL_PAGES
        self._stale = stale & stale - 1
        if self._stale:
            try:
                self._send(stale ^ self._stale, True)
            except OSError:
                self._lose()
        else:
            self._due_at = ticks_add(ticks_ms(), REFRESH_MS)
            self._update(stale)
        return True

    def may_rest(self, ms: int) -> int:
        if self._due_at is None or not self._on:
            return ms
        return min(ms, ticks_diff(self._due_at, ticks_ms()))

    def _connect(self) -> None:
        wiring = self._wiring
        sda, scl = Pin(wiring.pins["sda"], Pin.IN, Pin.PULL_UP), Pin(wiring.pins["scl"])
        # A panel that is out of step holds SDA low to acknowledge a byte. One clock ends that.
        # The usual nine would bring it to the next acknowledgement.
        if not sda.value():
            scl.init(Pin.OPEN_DRAIN, Pin.PULL_UP)
            for level in 0, 1:
                scl.value(level)
                sleep_us(5)
        self._bus = I2C(wiring.i2c_block, sda=sda, scl=scl, freq=400_000, timeout=10_000)
        for address in wiring.address, sum(ADDRESSES) - wiring.address:
            try:
                self._oled = Oled(self._bus, address, wiring.first_column > 0)
            except OSError:
                continue
            self.address = address
            self._due_at = ticks_add(ticks_ms(), REFRESH_MS)
            self._signal(False)
            self._update(_ALL_PAGES)
            return
        self._lose()

    def _lose(self) -> None:
        self._oled = self.address = None
        self._stale = 0
        self._due_at = ticks_add(ticks_ms(), RETRY_MS)
        self._signal(self._on and not (self._led and self._led.value()))

    def _signal(self, lit: bool) -> None:
        # Not claimed until it is needed: on a W board the LED starts the radio chip.
        if lit and not self._led:
            self._led = Pin("LED" if self._wiring.radio else LED_PIN, Pin.OUT)
        if self._led:
            self._led.value(lit)

    def _update(self, pages: int) -> None:
        """Sends the settings, and `pages` whole."""
        oled = self._oled
        if not oled:
            return
        try:
            oled.configure(self._brightness, self._flipped)
            self._send(pages, True)
            if self._on:
                oled.poweron()
            else:
                oled.poweroff()
        except OSError:
            self._lose()

    def _send(self, pages: int, whole: bool) -> None:
        packet = self._packet
        write = self._bus.writeto
        address = self._oled.addr  # type: ignore[union-attr]
        first_column = self._wiring.first_column
        while pages:
            found = _pack_span(packet, self.buffer, self._sent, pages, first_column, whole)
            pages = found & _ALL_PAGES
            if found > _ALL_PAGES:
                write(address, packet[: found >> 8])


@micropython.viper
def _pack_span(
    packet: object, buffer: object, sent: object, pages: int, first_column: int, whole: bool
) -> int:
    """Moves the first changed span in `pages` to `packet` and `sent`.

    Returns the packet's length (0 if nothing changed) times 256, plus the pages left to look at.
    """
    new = ptr8(buffer)
    old = ptr8(sent)
    at = 0
    out = ptr8(packet)
    page = 0
    while pages:
        if pages >> page & 1:
            at = page << 7
            end = at + 128
            stop = end
            if not whole:
                while at < end and new[at] == old[at]:
                    at += 1
                # A new span costs about as long as 12 bytes, so a shorter gap is sent as it is.
                stop = at
                ahead = at
                while ahead < end and ahead - stop <= 12:
                    if new[ahead] != old[ahead]:
                        stop = ahead + 1
                    ahead += 1
                if ahead == end:
                    pages ^= 1 << page
            else:
                pages ^= 1 << page
            if at < stop:
                column = (at & 127) + first_column
                out[1] = 0xB0 | page
                out[3] = column & 15
                out[5] = 0x10 | column >> 4
                length = 7
                while at < stop:
                    out[length] = old[at] = new[at]
                    length += 1
                    at += 1
                return length << 8 | pages
        page += 1
    return 0
