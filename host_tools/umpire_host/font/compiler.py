"""Turns the text art into the firmware's font module. Run it after changing the art."""

import unicodedata
from itertools import groupby
from pathlib import Path

ART = Path(__file__).with_name("art.txt")

Glyph = list[int]  # Eight rows from the top; the leftmost of five dots is the highest bit.

_ACCENTED = [*map(chr, range(0xC0, 0x180)), *"ȘșȚț"]
_DOTLESS = {"i": "ı", "j": "ȷ"}
_LOOKS_LIKE = {
    "\N{NO-BREAK SPACE}": " ",
    "\N{THIN SPACE}": " ",
    "\N{NARROW NO-BREAK SPACE}": " ",
    "\N{HYPHEN}": "-",
    "\N{NON-BREAKING HYPHEN}": "-",
    "\N{MINUS SIGN}": "-",
    "\N{FIGURE DASH}": "\N{EN DASH}",
    "\N{EM DASH}": "\N{EN DASH}",
    "\N{HORIZONTAL BAR}": "\N{EN DASH}",
    "\N{LATIN CAPITAL LETTER D WITH STROKE}": "\N{LATIN CAPITAL LETTER ETH}",
}
_ABOVE = 230  # Unicode's combining class for marks over a letter.

_MODULE = '''\
"""The font. Generated from art.txt by `python -m umpire_host.font.compiler`: do not edit."""

# Runs of consecutive characters: the first one's code point (two bytes, big-endian) and a count.
# A count of zero ends the table. The last glyph is the box for unknown characters.
GLYPH_RUNS = (
{runs}
)

# Five columns for each character of those runs, with the top dot in the lowest bit.
GLYPHS = (
{glyphs}
)
'''


def compile_font(art: str) -> str:
    """The source of the firmware's font module."""
    font = _complete(_read_art(art))
    codes = sorted(map(ord, font))
    runs = b""
    for _, members in groupby(enumerate(codes), lambda pair: pair[1] - pair[0]):
        run = [code for _, code in members]
        runs += run[0].to_bytes(2, "big") + bytes([len(run)])
    columns = b"".join(_columns(font[chr(code)]) for code in codes)
    return _MODULE.format(runs=_literal(runs + bytes(3), 21), glyphs=_literal(columns, 20))


def _read_art(art: str) -> dict[str, Glyph]:
    lines = [line.split() for line in art.splitlines() if line and not line.startswith("//")]
    drawn = {}
    for top in range(0, len(lines), 9):
        for name, *rows in zip(*lines[top : top + 9], strict=True):
            if len(rows) != 8 or any(len(row) != 5 for row in rows):
                raise ValueError(f"{ART.name}: {name} must be 5 dots wide and 8 high")
            character = chr(int(name[2:], 16)) if name.startswith("U+") else name
            drawn[character] = [int(row.replace(".", "0").replace("#", "1"), 2) for row in rows]
    return drawn


def _complete(drawn: dict[str, Glyph]) -> dict[str, Glyph]:
    """Every character of the font: the drawn ones, their look-alikes and the composed ones."""
    font = {
        name: glyph
        for name, glyph in drawn.items()
        if len(name) == 1 and not unicodedata.combining(name)
    }
    font |= {character: font[twin] for character, twin in _LOOKS_LIKE.items()}
    return font | {letter: _compose(letter, drawn) for letter in _ACCENTED if letter not in font}


def _compose(letter: str, drawn: dict[str, Glyph]) -> Glyph:
    base, mark = list(unicodedata.normalize("NFD", letter))
    if unicodedata.combining(mark) != _ABOVE:
        body = drawn[base]
    elif base.isupper():
        body = drawn.get("^" + base) or _make_room(drawn[base])
    else:
        body = drawn[_DOTLESS.get(base, base)]
    return [dots | accent for dots, accent in zip(body, drawn[mark], strict=True)]


def _make_room(capital: Glyph) -> Glyph:
    """Frees the top two rows by dropping a repeated row and using the descender's row.

    That leaves the capital a dot taller than its small letter, so that Ö is not ö.
    """
    repeated = max(row for row in range(6) if capital[row] == capital[row + 1])
    return [0, 0, *capital[:repeated], *capital[repeated + 1 : 7]]


def _columns(glyph: Glyph) -> bytes:
    return bytes(
        sum((dots >> shift & 1) << row for row, dots in enumerate(glyph))
        for shift in range(4, -1, -1)
    )


def _literal(data: bytes, per_line: int) -> str:
    chunks = (data[start : start + per_line] for start in range(0, len(data), per_line))
    return "\n".join('    b"' + "".join(f"\\x{byte:02x}" for byte in c) + '"' for c in chunks)


if __name__ == "__main__":
    from umpire.ui import font as target

    Path(target.__file__).write_text(compile_font(ART.read_text("utf-8")), "utf-8", newline="\n")
