"""The panel's pixels as lines of characters for a terminal."""

from typing import NamedTuple

from umpire_host.font import UNKNOWN
from umpire_host.screen import HEIGHT, WIDTH, is_lit, read_text

# Terminals have no glyphs for the font's private battery and USB signs.
_SIGNS = str.maketrans("\ue000\ue001\ue002\ue003\ue004\ue005", "▁▂▄▆█↯")


class Mosaic(NamedTuple):
    """Characters that each show a block of dots."""

    dots: tuple[tuple[int, int], ...]  # Where in the block each bit of an index is, as (x, y).
    characters: str

    @property
    def columns(self) -> int:
        return WIDTH // (self.dots[-1][0] + 1)

    @property
    def rows(self) -> int:
        return HEIGHT // (self.dots[-1][1] + 1)

    def draw(self, pixels: bytes) -> list[str]:
        return [
            "".join(self._block(pixels, x, y) for x in range(0, WIDTH, WIDTH // self.columns))
            for y in range(0, HEIGHT, HEIGHT // self.rows)
        ]

    def _block(self, pixels: bytes, left: int, top: int) -> str:
        lit = (is_lit(pixels, left + x, top + y) << bit for bit, (x, y) in enumerate(self.dots))
        return self.characters[sum(lit)]


HALF_BLOCKS = Mosaic(((0, 0), (0, 1)), " ▀▄█")
BRAILLE = Mosaic(
    ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)),
    " " + "".join(map(chr, range(0x2801, 0x2900))),
)


def printable_text(pixels: bytes) -> list[str]:
    """Read whichever way up makes more sense, as a setting can turn the picture round."""
    readings = read_text(pixels), read_text(_turned_round(pixels))
    lines = min(readings, key=lambda lines: "".join(lines).count(UNKNOWN))
    return [line.translate(_SIGNS) for line in lines]


def _turned_round(pixels: bytes) -> bytes:
    return bytes(int(f"{dots:08b}"[::-1], 2) for dots in reversed(pixels))
