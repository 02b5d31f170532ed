import unicodedata
from collections import defaultdict
from pathlib import Path

import pytest

from umpire.ui import font
from umpire_host.font import glyphs, missing
from umpire_host.font.compiler import ART, compile_font


def test_the_firmware_font_is_the_compiled_art():
    assert Path(font.__file__).read_text("utf-8") == compile_font(ART.read_text("utf-8"))


def test_it_has_latin_letters_and_the_signs_of_printed_tables():
    latin = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x180)])).replace("\xad", "")
    signs = "‐–—−‘’“”„½°″′±≤≥…←→▲▼✓·\ue000\ue001\ue002\ue003\ue004\ue005"
    assert missing(latin + signs) == set()


def test_missing_names_what_would_be_a_box():
    assert missing("Т-34 🎲\n\ufffd") == {"Т", "🎲", "\n", "\ufffd"}


def test_only_characters_that_look_alike_in_print_share_a_glyph():
    sharing = defaultdict(str)
    for character, columns in glyphs().items():
        sharing[columns] += character
    shared = {group for group in sharing.values() if len(group) > 1}
    assert shared == {" \xa0\u2009\u202f", "-\u2010\u2011\u2212", "‒–—―", "ÐĐ"}


def test_no_glyph_is_the_negative_of_another():
    negatives = {bytes(dots ^ 0xFF for dots in columns) for columns in glyphs().values()}
    assert not negatives & set(glyphs().values())


def test_a_small_letter_under_an_accent_keeps_its_shape():
    for letter in "àéôüñšžćýě":
        base = glyphs()[unicodedata.normalize("NFD", letter)[0]]
        assert bytes(dots & 0xFC for dots in glyphs()[letter]) == base


def test_art_of_the_wrong_size_is_refused():
    with pytest.raises(ValueError, match="A must be 5 dots wide"):
        compile_font("A\n" + "....\n" * 8)
