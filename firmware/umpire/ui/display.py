"""Draws frames of text into the panel's buffer, without allocating."""

import sys

import micropython

from umpire.ui.font import GLYPH_RUNS, GLYPHS
from umpire.ui.markup import COLUMNS, INVERT, LOWER, ROWS, UPPER, WIDE_COLUMNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.board.panel import Panel

    ptr8: Any = ...  # A cast that is built into viper.

# Viper can point at the UTF-8 inside a MicroPython str. CPython has to encode it first.
_STR_IS_UTF8 = sys.implementation.name == "micropython"
_INVERT_CODE = ord(INVERT)
# Four dots, each made two dots high.
_DOUBLED_DOTS = b"\x00\x03\x0c\x0f\x30\x33\x3c\x3f\xc0\xc3\xcc\xcf\xf0\xf3\xfc\xff"


class Display:
    def __init__(self, panel: "Panel") -> None:
        self._panel = panel
        self._drawn: list[str | None] = [None] * ROWS
        self._strip = bytearray(128)  # A headline, before it is stretched.

    def draw(self, lines: list[str]) -> None:
        """Shows a frame, as `markup` describes it. A line that is too long ends in an ellipsis."""
        buffer = self._panel.buffer
        changed = 0
        for row in range(ROWS):
            line = lines[row] if row < len(lines) else ""
            if line == self._drawn[row]:
                continue
            self._drawn[row] = line
            changed |= 1 << row
            text = line if _STR_IS_UTF8 else line.encode()
            lower = line.startswith(LOWER)
            if lower or line.startswith(UPPER):
                cells = _paint_text(self._strip, 0, text, len(line), 1)
                _paint_headline(buffer, row * 128, self._strip, cells, 8 if lower else 0)
            else:
                _paint_text(buffer, row * 128, text, len(line), 0)
        self._panel.show(changed)


@micropython.viper
def _paint_text(target: object, start: int, utf8: object, length: int, skip: int) -> int:
    """Fills 128 columns of `target` with `length` characters, less the first `skip` (ASCII) ones.

    A cell is a gap and five columns. Returns how many cells the text took.
    """
    out = ptr8(target)
    glyphs = ptr8(GLYPHS)
    x = start
    runs = ptr8(GLYPH_RUNS)
    text = ptr8(utf8)
    invert = int(_INVERT_CODE)
    columns = int(COLUMNS)
    at = skip
    length -= skip
    cells = 0
    paper = 0
    edge = 0  # The last cell's paper: an inverted span also lights the gap after it.
    while length:
        length -= 1
        code = text[at]
        at += 1
        if code == invert:
            paper ^= 0xFF
            continue
        if code >= 0x80:
            more = 1 if code < 0xE0 else 2 if code < 0xF0 else 3
            code &= 0x3F >> more
            while more:
                code = code << 6 | text[at] & 0x3F
                at += 1
                more -= 1
        if cells == columns:  # Viper checks no bounds: this keeps the text within its page.
            cells -= 1
            x -= 6
            code = 0x2026
            length = 0

        glyph = 0
        run = 0
        while True:
            count = runs[run + 2]
            if not count:
                glyph -= 1
                break
            step = code - (runs[run] << 8 | runs[run + 1])
            if step >= 0 and step < count:
                glyph += step
                break
            glyph += count
            run += 3

        glyph *= 5
        out[x] = paper | edge
        out[x + 1] = glyphs[glyph] ^ paper
        out[x + 2] = glyphs[glyph + 1] ^ paper
        out[x + 3] = glyphs[glyph + 2] ^ paper
        out[x + 4] = glyphs[glyph + 3] ^ paper
        out[x + 5] = glyphs[glyph + 4] ^ paper
        edge = paper
        x += 6
        cells += 1

    out[x] = paper | edge
    end = start + 127
    while x < end:
        x += 1
        out[x] = paper
    return cells


@micropython.viper
def _paint_headline(target: object, start: int, strip: object, cells: int, shift: int) -> object:
    """Centres `strip` and stretches it to 16 rows. Those from `shift` fill a page of `target`.

    It is set one row down, so that inverted capitals have paper above them as well as below.
    """
    out = ptr8(target)
    source = ptr8(strip)
    doubled = ptr8(_DOUBLED_DOTS)
    wide = 1 if cells <= int(WIDE_COLUMNS) else 0
    left = 63 - (3 * cells << wide)
    margin = source[0] & source[127]  # A headline that is inverted to its end fills the width.
    x = 0
    while x < 128:
        dots = margin if x < left else source[(x - left) >> wide]
        tall = (doubled[dots >> 4] << 8 | doubled[dots & 15]) << 1 | margin & 1
        out[start + x] = tall >> shift & 0xFF
        x += 1
    return None  # Viper refuses the annotation `-> None`.
