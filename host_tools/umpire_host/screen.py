"""What the glass shows, as text and as a picture.

`pixels` is always the panel's 1024 bytes: 8 pages of 128 columns, the top dot in the lowest bit.
"""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from umpire.ui.markup import ROWS
from umpire_host.errors import UserError, printable
from umpire_host.font import GLYPH_WIDTH, UNKNOWN, glyphs

if TYPE_CHECKING:
    from PIL.Image import Image

WIDTH = 128
HEIGHT = 64

_CELL = GLYPH_WIDTH + 1
# A centred headline's cells start at one of these columns, modulo their width, by its length.
_HEADLINE_GRIDS = ((2, 3), (2, 9), (1, 0), (1, 3))  # (scale, first column)
# The eight dots that a headline's column stands for, by its 15 rows below the top margin.
_HALVED = {
    sum(3 << 2 * bit for bit in range(8) if dots >> bit & 1) & 0x7FFF: dots for dots in range(256)
}

_GLASS = (6, 8, 14)
_LIT = (214, 240, 255)
_GLOW = (20, 60, 110)


def read_text(pixels: bytes) -> list[str]:
    """The eight lines, without styles or trailing spaces.

    A headline is on its upper line, without its margins, and the lower line is "". The font's
    box, and a cell that is not exactly a glyph, read as U+FFFD. Every space reads as " ", every
    hyphen as "-" and every longer dash as "–".
    """
    pages = [bytes(pixels[row * WIDTH : (row + 1) * WIDTH]) for row in range(ROWS)]
    lines = [_read_cells(page).rstrip() for page in pages]
    for row in range(ROWS - 1):
        if UNKNOWN in lines[row] + lines[row + 1]:
            headline = _read_headline(pages[row], pages[row + 1])
            if headline:
                lines[row : row + 2] = headline, ""
                pages[row + 1] = b"\x01" * WIDTH  # Spent: it cannot also be an upper half.
    return lines


def is_lit(pixels: bytes, x: int, y: int) -> bool:
    return bool(pixels[y // 8 * WIDTH + x] >> y % 8 & 1)


def oled_image(pixels: bytes, scale: int = 4) -> "Image":
    """An RGB picture of the panel: glowing dots of `scale` pixels in a margin of four dots."""
    from PIL import Image, ImageDraw, ImageFilter  # Slow to import, and most callers read text.

    mask = Image.new("L", ((WIDTH + 8) * scale, (HEIGHT + 8) * scale))
    draw = ImageDraw.Draw(mask)
    for y in range(HEIGHT):
        for x in range(WIDTH):
            if is_lit(pixels, x, y):
                left, top = (x + 4) * scale, (y + 4) * scale
                draw.rectangle((left, top, left + scale - 1, top + scale - 1), 170)
                core = scale - 2 if scale > 2 else scale - 1  # Leaves a dimmer seam between dots.
                draw.rectangle((left, top, left + core, top + core), 255)
    image = Image.new("RGB", mask.size, _GLASS)
    # Few levels of glow keep the picture within a GIF's palette, and the files small.
    glow = mask.filter(ImageFilter.GaussianBlur(scale * 0.7)).point(lambda level: level & 0xE0)
    image.paste(_GLOW, mask=glow)
    image.paste(_LIT, mask=mask)
    return image


def save_png(pixels: bytes, path: Path) -> None:
    try:
        oled_image(pixels).save(path, "PNG")
    except OSError as error:
        raise UserError(
            f"{printable(str(path))}: cannot save the picture ({error.strerror}). "
            "Name a file in a folder that exists and that you may write to."
        ) from error


@cache
def _characters() -> dict[bytes, str]:
    """The character for a cell's columns, plain or inverted."""
    plain = {columns: character for character, columns in reversed(glyphs().items())}
    plain[glyphs()["–"]] = "–"
    return {bytes(dots ^ 0xFF for dots in key): plain[key] for key in plain} | plain


def _cells(columns: bytes) -> list[str | None]:
    """A cell is a gap, wholly dark or wholly lit, and then a glyph."""
    return [
        _characters().get(columns[x + 1 : x + _CELL]) if columns[x] in (0, 0xFF) else None
        for x in range(0, len(columns) - _CELL + 1, _CELL)
    ]


def _read_cells(columns: bytes) -> str:
    return "".join(cell or UNKNOWN for cell in _cells(columns))


def _read_headline(upper: bytes, lower: bytes) -> str | None:
    tall = [(high << 8 | low) >> 1 for low, high in zip(upper, lower, strict=True)]
    if not _HALVED.keys() >= set(tall):
        return None
    columns = bytes(_HALVED[column] for column in tall)
    for scale, first in _HEADLINE_GRIDS:
        narrow = columns[first::scale]
        doubled = scale == 1 or narrow.startswith(columns[first + 1 :: 2])
        if doubled and set(columns[:first]) <= {0, 0xFF} and None not in _cells(narrow):
            return _read_cells(narrow).strip()
    return None
