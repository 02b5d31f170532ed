"""Chosen faces in place of random ones, fed in as entropy: the firmware has no hook for them."""

import re
import sys
import traceback
from collections import deque
from collections.abc import Callable

from umpire.rules.dice import fair_face
from umpire_host.errors import UserError


def parse_faces(text: str) -> list[int]:
    words = text.replace(",", " ").split()
    if not words or not all(re.fullmatch("0*[1-9][0-9]{0,3}", word) for word in words):
        raise UserError(f"--dice {text!r}: not faces of dice. Give numbers from 1, such as 6,3.")
    return [int(word) for word in words]


class LoadedDice:
    def __init__(self) -> None:
        self.faces: deque[int] = deque()
        self._bytes: deque[int] = deque()
        self._refusal = ""

    def byte(self, fair_byte: Callable[[], int]) -> int:
        if self.faces and not self._bytes:
            face, sides = self.faces.popleft(), _sides_being_rolled()
            if face <= sides:
                self._bytes += (face - 1).to_bytes(1 if sides <= 256 else 2, "little")
            else:
                self.faces.clear()
                self._refusal = (
                    f"--dice: a d{sides} has no face {face}, so random dice were rolled. "
                    "Give the faces in rolling order: two for d66, one for d100."
                )
        return self._bytes.popleft() if self._bytes else fair_byte()

    def check(self) -> None:
        """Raises for a face that did not fit. Raising in `byte` would be a fault on the device."""
        refusal, self._refusal = self._refusal, ""
        if refusal:
            raise UserError(refusal)


def _sides_being_rolled() -> int:
    """A byte does not say what it is for, and `fair_face` would make a 7 the 1 of a d6."""
    for frame, _ in traceback.walk_stack(sys._getframe()):
        if frame.f_code is fair_face.__code__:
            return int(frame.f_locals["sides"])
    return 256
