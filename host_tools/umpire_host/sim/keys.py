"""Scripts of presses, such as "down*3 ok right:2000 roll home"."""

import re
from typing import NamedTuple

from umpire_host.errors import UserError

BUTTONS = ("up", "down", "left", "right", "ok", "back", "roll")
TAP_MS = 50  # Longer than contact bounce, shorter than the first auto-repeat.
HOME_MS = 1000
MOST_TIMES = 1000
LONGEST_MS = 60_000

_WORD = re.compile(r"([a-z]+)(?::([0-9]{1,9}))?(?:\*([0-9]{1,9}))?")


class Press(NamedTuple):
    button: str
    hold_ms: int


def parse_keys(script: str) -> list[Press]:
    presses = []
    for number, word in enumerate(script.replace(",", " ").split(), 1):
        place = f"Key {number}, {word!r}"
        match = _WORD.fullmatch(word.lower())
        if not match or match[1] not in (*BUTTONS, "home"):
            raise UserError(
                f"{place}: no such key. Use {', '.join(BUTTONS)} or home; "
                "down*3 presses three times and right:2000 holds for 2000 ms."
            )
        button, usual_ms = ("back", HOME_MS) if match[1] == "home" else (match[1], TAP_MS)
        hold_ms, times = int(match[2] or usual_ms), int(match[3] or 1)
        if not 1 <= hold_ms <= LONGEST_MS or times > MOST_TIMES:
            raise UserError(
                f"{place}: out of range. Hold a key for 1 to {LONGEST_MS} ms, "
                f"at most {MOST_TIMES} times."
            )
        presses += [Press(button, hold_ms)] * times
    return presses
