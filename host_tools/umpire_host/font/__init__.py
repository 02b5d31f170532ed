"""The device's font, as the firmware holds it."""

from functools import cache

from umpire.ui.font import GLYPH_RUNS, GLYPHS

GLYPH_WIDTH = 5
UNKNOWN = "\ufffd"  # Its glyph, a box, stands for every character that the font lacks.


@cache
def glyphs() -> dict[str, bytes]:
    """Each character's columns, top dot in the lowest bit, in order of code point."""
    characters = [
        chr((high << 8 | low) + step)
        for high, low, count in zip(*(GLYPH_RUNS[field::3] for field in range(3)), strict=True)
        for step in range(count)
    ]
    return {
        character: GLYPHS[index * GLYPH_WIDTH : (index + 1) * GLYPH_WIDTH]
        for index, character in enumerate(characters)
    }


def missing(text: str) -> set[str]:
    """The characters of `text` that would be drawn as a box. Accents must be composed (NFC)."""
    font = glyphs()
    return {character for character in text if character not in font or character == UNKNOWN}
