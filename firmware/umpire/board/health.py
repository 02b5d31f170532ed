"""Tests of the ring oscillator's raw bits. Hashed output looks fair even from a dead source.

The first two are those of NIST SP 800-90B section 4.4, for half a bit of entropy a sample and
false alarms at 2^-40. Neither sees a pattern such as 0101..., which the other two are for.
"""

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    ptr8: Any = ...  # A cast that is built into viper.

WINDOW = 1024
RUN_CUTOFF = 81
PROPORTION_CUTOFF = 824
LAGS = 64
LAG_CUTOFF = 772  # Of the WINDOW - LAGS pairs at one lag, this many alike or this many unlike.
ECHO_CUTOFF = 80  # The last samples, found earlier in the window: a period longer than LAGS.

_ONES_IN_NIBBLE = b"\0\1\1\2\1\2\2\3\1\2\2\3\2\3\3\4"


def diagnose(window: bytes) -> "str | None":
    """What is wrong with WINDOW samples, each a byte of 0 or 1. None if they pass."""
    if bytes(RUN_CUTOFF) in window or b"\1" * RUN_CUTOFF in window:
        return "stuck"
    ones = window.count(b"\1")
    if max(ones, WINDOW - ones) >= PROPORTION_CUTOFF:
        return "biased"
    if window.find(window[-ECHO_CUTOFF:]) < WINDOW - ECHO_CUTOFF:
        return "periodic"
    return "periodic" if _worst_lag(bytearray(window)) >= LAG_CUTOFF else None


@micropython.viper
def _worst_lag(scratch: object) -> int:
    """The most pairs alike, or unlike, at any lag. Overwrites the samples."""
    samples = ptr8(scratch)
    ones = ptr8(_ONES_IN_NIBBLE)
    size = int(WINDOW)
    # Each byte becomes the eight samples that end there, to compare eight pairs at a time.
    at = 1
    while at < size:
        samples[at] = (samples[at - 1] << 1 | samples[at]) & 0xFF
        at += 1
    worst = 0
    lags = int(LAGS)
    lag = lags
    while lag:
        unlike = 0
        at = lags + 7
        while at < size:
            differences = samples[at] ^ samples[at - lag]
            unlike += ones[differences & 15] + ones[differences >> 4]
            at += 8
        alike = size - lags - unlike
        most = alike if alike > unlike else unlike
        if most > worst:
            worst = most
        lag -= 1
    return worst
