"""Random bytes for the dice: tested ring oscillator samples, hashed into a pool while idle."""

from hashlib import sha256
from time import sleep_us, ticks_us

import micropython
from machine import mem32

from umpire.board.health import WINDOW, diagnose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.board.buttons import Buttons
    from umpire.board.files import Files

    ptr8: Any = ...  # A cast that is built into viper.

POOL_BYTES = 96  # Thirty d66 take 60, and a few more for rejections.
SEED_FILE = "seed"
_SEED_FORMAT = b"\1"
_PIECE = 256  # Samples in one piece of idle work.
_TRIES = 3  # Windows that must fail in a row before a roll is refused.


class EntropyFault(Exception):
    """The oscillator fails its tests. The text is for the referee."""


class Entropy:
    def __init__(self, register: int, buttons: "Buttons", files: "Files") -> None:
        self.fault: str | None = None  # Why the latest window failed.
        self._register = register
        self._buttons = buttons
        self._files = files
        self._window = bytearray(WINDOW)  # Made once: a heap in use may have no room for it.
        self._sampled = 0
        self._state = b""
        self._pool = b""
        self._used = 0

    def byte(self) -> int:
        """Raises EntropyFault while the oscillator is unfit; every call gives it another chance."""
        tries = _TRIES
        while self._used == len(self._pool):
            if not tries:
                raise EntropyFault(self.fault)
            tries -= 1
            self._sample(WINDOW - self._sampled)
            self._absorb()
        self._used += 1
        return self._pool[self._used - 1]

    def coming(self) -> bytes:
        """The bytes that `byte` will give next, as far as they are in the pool. None is used up."""
        return self._pool[self._used :]

    def raw(self, count: int) -> bytes:
        """Fresh, untested samples, each a byte of 0 or 1. The dice never use these ones."""
        samples = bytearray(count)
        _sample_oscillator(samples, count, self._register)
        return bytes(samples)

    def tend(self) -> bool:
        """Any roll leads to a new window, so a source that breaks is found by the next roll."""
        if self.fault or len(self._pool) - self._used == POOL_BYTES:
            return False
        if self._sampled < WINDOW:
            self._sample(_PIECE)
        else:
            self._absorb()
        return True

    def _sample(self, count: int) -> None:
        _sample_oscillator(memoryview(self._window)[self._sampled :], count, self._register)
        self._sampled += count

    def _absorb(self) -> None:
        window, self._sampled = self._window, 0
        trouble = diagnose(window)
        if trouble:
            self.fault = "The noise source is " + trouble
            self._pool, self._used = b"", 0
            return
        self.fault = None
        first = not self._state
        mix = sha256(self._read_seed() if first else self._state)
        mix.update(window)
        mix.update(str((self._buttons.timing, ticks_us())).encode())
        self._state = mix.digest()
        if first:
            self._write_seed()
        self._pool = (self._pool[self._used :] + self._derive(b"dice"))[-POOL_BYTES:]
        self._used = 0

    def _derive(self, purpose: bytes) -> bytes:
        return sha256(purpose + self._state).digest()

    # The seed makes starts differ even if the oscillator gives the same bits after every power-on.
    # It is only an addition: the dice do without one that is missing or cannot be written.

    def _read_seed(self) -> bytes:
        try:
            with self._files.open(SEED_FILE) as file:
                return bytes(file.read(64))
        except OSError:
            return b""

    def _write_seed(self) -> None:
        try:
            with self._files.open(SEED_FILE, "wb") as file:
                file.write(_SEED_FORMAT + self._derive(b"seed"))
        except OSError:
            pass


@micropython.viper
def _sample_oscillator(target: object, count: int, register: object) -> object:
    """Samples read back to back are periodic. With the calls, these are about 10 us apart."""
    samples = ptr8(target)
    memory = mem32
    pause = sleep_us
    at = 0
    while at < count:
        samples[at] = int(memory[register]) & 1
        pause(7)
        at += 1
    return target
