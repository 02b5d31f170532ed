"""Ring oscillators, healthy and broken, as endless iterators of bits."""

import itertools
import random
from collections.abc import Iterable, Iterator


def fair(seed: int | None = None) -> Iterator[int]:
    return map(random.Random(seed).getrandbits, itertools.repeat(1))


def biased(p: float, seed: int | None = None) -> Iterator[int]:
    """Independent bits, each 1 with probability `p`."""
    draw = random.Random(seed).random
    while True:
        yield int(draw() < p)


def stuck(bit: int) -> Iterator[int]:
    return itertools.repeat(bit)


def periodic(pattern: Iterable[int | str]) -> Iterator[int]:
    """`pattern`, such as "0011" or [0, 1], over and over."""
    return itertools.cycle(map(int, pattern))


def noisy(bits: Iterator[int], p: float, seed: int | None = None) -> Iterator[int]:
    """`bits`, each flipped with probability `p`."""
    return (bit ^ flip for bit, flip in zip(bits, biased(p, seed), strict=False))
