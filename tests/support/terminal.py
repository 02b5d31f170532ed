"""A program in a pseudo-terminal, with pyte as the terminal that shows it."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time

import pyte

PATIENCE_S = 20
ENTER_FULL_SCREEN = b"\x1b[?1049h"
LEAVE_FULL_SCREEN = b"\x1b[?1049l"


class TerminalSession:
    def __init__(self, command, env, columns=80, rows=24):
        self.output = b""
        self.screen = pyte.Screen(columns, rows)
        self._stream = pyte.ByteStream(self.screen)
        self._keyboard, self._tty = pty.openpty()
        self.resize(columns, rows)
        self._modes = termios.tcgetattr(self._tty)
        self.process = subprocess.Popen(
            command,
            env=env | {"TERM": "xterm-256color", "PYTHONUTF8": "1"},
            stdin=self._tty,
            stdout=self._tty,
            stderr=self._tty,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def type(self, keys: str) -> None:
        os.write(self._keyboard, keys.encode())

    def resize(self, columns: int, rows: int) -> None:
        self.screen.resize(rows, columns)
        fcntl.ioctl(self._tty, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def text(self) -> str:
        return "\n".join(line.rstrip() for line in self.screen.display)

    def expect(self, *texts: str) -> None:
        self.until(lambda: all(text in self.text() for text in texts))

    def until(self, done) -> None:
        deadline = time.monotonic() + PATIENCE_S
        while not done():
            assert time.monotonic() < deadline, self.text()
            self._read()

    def exit_code(self) -> int:
        self.until(lambda: self.process.poll() is not None and not self._read())
        return self.process.returncode

    def is_restored(self) -> bool:
        return (
            termios.tcgetattr(self._tty) == self._modes
            and self.output.rfind(LEAVE_FULL_SCREEN) > self.output.rfind(ENTER_FULL_SCREEN) >= 0
            and not self.screen.cursor.hidden
        )

    def hang_up(self) -> None:
        """As when the terminal's window is closed."""
        os.close(self._keyboard)
        self._keyboard = os.open(os.devnull, os.O_RDWR)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self._keyboard)
        os.close(self._tty)

    def _read(self) -> bytes:
        ready = select.select([self._keyboard], [], [], 0.05)[0]
        data = os.read(self._keyboard, 65536) if ready else b""
        self.output += data
        self._stream.feed(data)
        return data
