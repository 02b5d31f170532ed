"""Tests of the ring oscillator's raw bits. Hashed output looks fair even from a dead source.

The first two are those of NIST SP 800-90B section 4.4, for half a bit of entropy a sample and
false alarms at 2^-40. Neither sees a pattern such as 0101..., which the other two are for.
"""

from array import array

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    ptr8: Any = ...  # Casts that are built into viper.
    ptr32: Any = ...

WINDOW = 1024
RUN_CUTOFF = 81
PROPORTION_CUTOFF = 824
LAGS = 60
LAG_PAIRS = 960
LAG_CUTOFF = 772  # Of the pairs at one lag, this many alike or this many unlike.
ECHO_CUTOFF = 80  # The last samples, found earlier in the window: a period longer than LAGS.

_WORDS = array("I", range(34))  # Two words to look back into, and 32 to compare.


def diagnose(window: "bytes | bytearray") -> "str | None":
    """What is wrong with WINDOW samples, each a byte of 0 or 1. None if they pass."""
    if bytes(RUN_CUTOFF) in window or b"\1" * RUN_CUTOFF in window:
        return "stuck"
    ones = window.count(b"\1")
    if max(ones, WINDOW - ones) >= PROPORTION_CUTOFF:
        return "biased"
    if window.find(window[-ECHO_CUTOFF:]) < WINDOW - ECHO_CUTOFF:
        return "periodic"
    return "periodic" if _worst_lag(window, _WORDS) >= LAG_CUTOFF else None


@micropython.viper
def _worst_lag(window: object, scratch: object) -> int:
    """The most pairs alike, or unlike, at any lag. It compares a word of 30 at a time."""
    samples = ptr8(window)
    words = ptr32(scratch)
    at = 0
    index = 0
    while index < 34:
        word = 0
        end = at + 30
        while at < end:
            word = word << 1 | samples[at]
            at += 1
        words[index] = word
        index += 1
    worst = 0
    lag = int(LAGS)
    while lag:
        back = 1 if lag > 30 else 0
        shift = lag - 30 * back
        unlike = 0
        index = 2
        while index < 34:
            at = index - back
            word = (words[at] >> shift | words[at - 1] << 30 - shift) & 0x3FFFFFFF ^ words[index]
            # Count the ones: in pairs of bits, then in fours, then in bytes.
            word -= word >> 1 & 0x15555555
            word = (word & 0x33333333) + (word >> 2 & 0x33333333)
            word = word + (word >> 4) & 0x0F0F0F0F
            unlike += word * 0x01010101 >> 24 & 0x3F
            index += 1
        alike = int(LAG_PAIRS) - unlike
        most = alike if alike > unlike else unlike
        if most > worst:
            worst = most
        lag -= 1
    return worst
