"""The raw REPL over a serial port. The only importer of mpremote, whose API may change."""

import errno
import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from umpire_host.errors import UserError

# How long a device may be silent, in seconds.
PATIENCE = 10


class LinkLost(UserError):
    """The device went away, or stopped answering."""


class PortClosed(UserError):
    """The port cannot be opened."""


class DeviceError(UserError):
    """Code raised an exception on the device."""


class _ReadAhead:
    """mpremote reads a byte to a system call, which is most of the time that a long game takes."""

    def __init__(self, port: serial.Serial) -> None:
        self._port = port
        self._read = port.read
        self._ahead = io.BytesIO()
        self._left = 0

    def waiting(self) -> int:
        return self._left or self._port.in_waiting

    def read(self, size: int = 1) -> bytes:
        if size > self._left:
            data = self._ahead.read() + self._read(max(size - self._left, self._port.in_waiting))
            self._ahead, self._left = io.BytesIO(data), len(data)
        data = self._ahead.read(size)
        self._left -= len(data)
        return data


class Link:
    def __init__(self, port: str) -> None:
        self.port = port
        self._answering = False
        try:
            # Without timeouts, mpremote waits for ever on a device that falls silent.
            self._transport = SerialTransport(port, timeout=PATIENCE)
            self._transport.serial.write_timeout = PATIENCE
        except Exception as error:  # pyserial lets termios.error through, which is no OSError.
            raise PortClosed(f"{port}: {_why_closed(port)}") from error
        reader = _ReadAhead(self._transport.serial)
        self._transport.serial.read, self._transport.serial.inWaiting = reader.read, reader.waiting

    def interrupt(self) -> None:
        """Stops the device's program, and clears its memory."""
        # MicroPython stops looking for Ctrl-C once 511 bytes of input lie unread, until a reset.
        with self._talking(
            "does not answer as MicroPython. If its screen says FLASH FULL, it is guarding unsaved "
            "rulings: delete an earlier game on it, or switch it off and on to give them up. "
            "Otherwise close other programs that use the port, switch the handheld off, and plug "
            "the Pico in again. If it runs something else, plug it in while holding BOOTSEL and "
            "run `umpire flash`."
        ):
            self._transport.enter_raw_repl(timeout_overall=PATIENCE)

    def run(self, code: str, seconds: float = 0) -> str:
        """What the code prints. It may be silent for `seconds` longer than usual."""
        with self._talking("stopped answering. Check the cable, and plug the Pico in again."):
            output, traceback = self._transport.exec_raw(code, timeout=PATIENCE + seconds)
        if traceback:
            reason = traceback.decode(errors="replace").strip().rpartition("\n")[2]
            raise DeviceError(
                f"{self.port}: the Pico reported {reason!r}. Plug it in again and retry."
            )
        return output.decode(errors="replace").replace("\r\n", "\n")

    def restart(self) -> None:
        """Runs main.py afresh, even from the middle of a command. The port stays as it is."""
        if self._answering:
            with self._talking("did not restart. Switch it off and on."):
                # Abandon the command, leave the raw REPL, and soft-reset.
                self._transport.serial.write(b"\r\x03\r\x02\x04")
                done = b"soft reboot"
                if done not in self._transport.read_until(1, done, timeout_overall=PATIENCE):
                    raise TransportError

    def close(self) -> None:
        # mpremote lowers DTR first, which fails once the device has gone.
        with suppress(OSError):
            self._transport.close()
        self._transport.serial.close()

    @contextmanager
    def _talking(self, failure: str) -> Iterator[None]:
        self._answering = True
        try:
            # mpremote prints whatever it did not expect to receive.
            with redirect_stdout(io.StringIO()):
                yield
        except (TransportError, OSError, struct.error) as error:
            self._answering = False
            raise LinkLost(f"{self.port}: the device {failure}") from error


def _why_closed(port: str) -> str:
    """mpremote gives no reason, so this asks pyserial for one."""
    try:
        serial.Serial(port, exclusive=True).close()
    except Exception as error:
        number = getattr(error, "errno", None)
        # On Windows pyserial gives only text, and a port in use is a PermissionError.
        if number == errno.ENOENT or "FileNotFoundError" in str(error):
            return "there is no such port. Leave out --port to have the Pico found."
        if number in (errno.EACCES, errno.EPERM):
            return (
                "you have no permission to use this port. Join the group that owns it, usually "
                "with `sudo usermod -aG dialout $USER`, then log out and in again."
            )
        if number not in (errno.EBUSY, errno.EAGAIN) and "PermissionError" not in str(error):
            return "this is not a serial port that can be opened. Check --port, or leave it out."
    return "the port is busy. Close the program that has it, such as Thonny or a serial monitor."
