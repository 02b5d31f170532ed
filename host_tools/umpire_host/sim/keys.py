"""Scripts of presses, such as "down*3 ok right:2000 roll home"."""

import re
from typing import NamedTuple

from umpire_host.errors import UserError

BUTTONS = ("up", "down", "left", "right", "ok", "back", "roll")
TAP_MS = 50  # Longer than contact bounce, shorter than the first auto-repeat.
GAP_MS = 50  # From a release to the next press.
HOME_MS = 1000
LONGEST_SCRIPT_MS = 3_600_000

_WORD = re.compile(r"([a-z]+)(?::([0-9]{1,9}))?(?:\*([0-9]{1,9}))?")


class Press(NamedTuple):
    button: str
    hold_ms: int


def parse_keys(script: str) -> list[Press]:
    presses = []
    total_ms = 0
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
        total_ms += (hold_ms + GAP_MS) * times
        if total_ms > LONGEST_SCRIPT_MS:
            raise UserError(
                f"{place}: the presses would take over {LONGEST_SCRIPT_MS // 60_000} minutes "
                "on the device. Use fewer or shorter ones."
            )
        presses += [Press(button, hold_ms)] * times
    return presses
