"""Statistics of the raw oscillator, and of the dice that are made from it."""

from math import log, sqrt

from umpire.rules.dice import fair_face

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from umpire.board.entropy import Entropy
    from umpire.selftest.checks import Finding

_SAMPLES = 4096
_PIECE = 512
_LEAST_BITS = 0.25  # What the pool credits a sample with.
_ROLLS = 600
_MOST_CHI_SQUARE = 25.74  # With 5 degrees of freedom, fair dice pass it once in 10,000 tests.
_REPLACE = "Use real dice. If it fails after switching off and on, replace the Pico."


def check_noise(entropy: "Entropy") -> "Iterator[Finding | None]":
    """Min-entropy, from the best guess at a sample given the three before it.

    The chance of a right guess is taken at its 99 % upper bound, as in NIST SP 800-90B 6.3.1.
    """
    counts = [0] * 16
    recent = 0
    for _ in range(_SAMPLES // _PIECE):
        samples = entropy.raw(_PIECE)
        for sample in samples:
            recent = (recent << 1 | sample) & 15
            counts[recent] += 1
        yield None
    ones = sum([counts[at + 1] for at in range(0, 16, 2)]) / _SAMPLES
    right = sum([max(counts[at], counts[at + 1]) for at in range(0, 16, 2)]) / _SAMPLES
    right = min(1, right + 2.576 * sqrt(right * (1 - right) / (_SAMPLES - 1)))
    bits = log(1 / right) / log(2)
    shown = "".join([str(sample) for sample in samples[:42]])
    text = f"{bits:.2f} bits a sample, {100 * ones:.0f}% ones in {_SAMPLES}\n{shown}"
    yield "Noise", text, _REPLACE if bits < _LEAST_BITS else ""


def check_dice(entropy: "Entropy") -> "Iterator[Finding | None]":
    """These rolls come as a game's do, through the health tests, but are recorded nowhere."""
    counts = [0] * 6
    for roll in range(_ROLLS):
        try:
            counts[fair_face(6, entropy.byte) - 1] += 1
        except Exception:  # Screens load this module, so it cannot import the board's EntropyFault.
            if not entropy.fault:
                raise
            yield "Dice", entropy.fault, _REPLACE
            return
        if roll % 30 == 29:
            yield None
    each = _ROLLS // 6
    chi_square = sum([(count - each) ** 2 for count in counts]) / each
    text = f"Chi-square {chi_square:.1f} for {_ROLLS} d6, limit {_MOST_CHI_SQUARE:.1f}\n"
    text += " ".join([str(count) for count in counts])
    remedy = "Test again: fair dice fail 1 in 10,000. If they fail twice, use real dice."
    yield "Dice", text, remedy if chi_square > _MOST_CHI_SQUARE else ""
