"""Lines for the USB serial port, which never wait for a reader.

`print` waits up to half a second a packet when the port is open but unread, even after `poll` has
called it writable. With the port closed it overwrites older output, tearing a line. So lines queue
here, and a packet is written only when the last one has been collected.
"""

from sys import stdin, stdout

from micropython import kbd_intr
from uselect import POLLIN, poll  # As `select`, it is first searched for on the flash.

from umpire.board.usb import serial_drained

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.board.power import Power

BACKLOG_BYTES = 4096
_PACKET_BYTES = 63  # A full packet of 64 would need an empty one after it.
_COLLECT_MS = 2


class Console:
    def __init__(self, power: "Power") -> None:
        self._power = power
        self._lines: list[bytes] = []
        self._backlog = 0
        self._unsent = b""  # The rest of a line that has been started.
        self._input = poll()
        self._input.register(stdin, POLLIN)

    def send(self, line: str) -> None:
        """Queues a line. Past BACKLOG_BYTES, the oldest lines that are not started make way."""
        data = line.encode() + b"\r\n"
        self._backlog += len(data)
        while self._lines and self._backlog > BACKLOG_BYTES:
            self._backlog -= len(self._lines.pop(0))
        self._lines.append(data)

    def let_in(self, allowed: bool) -> None:
        """Whether Ctrl-C from the computer stops the firmware, as it does at power-on."""
        kbd_intr(3 if allowed else -1)

    def tend(self) -> bool:
        if not (self._unsent or self._lines):
            return False
        if not self._power.on_usb():
            self._unsent = b""  # The next computer must not get the tail of a line.
            return False
        if not serial_drained():
            return False
        if not self._unsent:
            self._unsent = self._lines.pop(0)
            self._backlog -= len(self._unsent)
        self._discard_input()
        stdout.buffer.write(self._unsent[:_PACKET_BYTES])
        self._unsent = self._unsent[_PACKET_BYTES:]
        return True

    def _discard_input(self) -> None:
        """A port may echo each packet, and MicroPython sees no Ctrl-C behind 511 unread bytes."""
        for _ in range(2 * _PACKET_BYTES):
            if not self._input.poll(0) or not stdin.buffer.read(1):
                return

    def may_rest(self, ms: int) -> int:
        waiting = (self._unsent or self._lines) and self._power.on_usb()
        return min(ms, _COLLECT_MS) if waiting else ms
