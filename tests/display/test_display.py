import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.frames import BarePanel, Display, headline, render
from umpire.ui.markup import INVERT
from umpire_host.font import glyphs
from umpire_host.screen import is_lit, read_text

# The characters that read back as themselves.
DISTINCT = sorted(set(glyphs()) - set("\xa0\u2009\u202f\u2010\u2011\u2212‒—―Đ\ufffd"))
texts = st.text(DISTINCT, max_size=21)


def art(pixels, columns, rows):
    return ["".join(".#"[is_lit(pixels, x, y)] for x in columns) for y in rows]


def test_letters_are_upright_in_cells_of_six_by_eight():
    assert art(render("", " Fg"), range(6, 19), range(8, 16)) == [
        ".#####.......",
        ".#...........",
        ".#......####.",
        ".####..#...#.",
        ".#.....#...#.",
        ".#......####.",
        ".#.........#.",
        ".......####..",
    ]


def test_a_short_headline_is_centred_at_twice_the_size():
    picture = art(render(*headline("T")), range(128), range(16))
    stroke, stem = ("#" * 10).center(128, "."), "##".center(128, ".")
    assert picture == ["." * 128, stroke, stroke, *[stem] * 12, "." * 128]


@pytest.mark.parametrize(("length", "width"), [(10, 118), (11, 65), (21, 125)])
def test_a_headline_is_wide_only_if_it_fits(length, width):
    stroke = art(render(*headline("T" * length)), range(128), [1])[0]
    assert len(stroke.strip(".")) == width


def test_an_inverted_headline_is_a_band_with_paper_all_round():
    plain, inverted = render(*headline("BURNS")), render(*headline(INVERT + "BURNS"))
    assert inverted[:256] == bytes(dots ^ 0xFF for dots in plain[:256])
    assert art(inverted, range(128), [0, 15]) == ["#" * 128] * 2


def test_an_inverted_span_has_paper_on_both_sides_and_takes_no_column():
    pixels = render(f"a{INVERT}b{INVERT}c")
    assert art(pixels, range(19), [7]) == ["......#######......"]
    assert read_text(pixels)[0] == "abc"


def test_a_character_that_the_font_lacks_is_one_box():
    assert read_text(render("aЖb戦c🎲d\x1f"))[0] == "a\ufffdb\ufffdc\ufffdd\ufffd"


def test_a_line_that_is_too_long_ends_in_an_ellipsis_and_stays_on_its_row():
    assert read_text(render("é" * 22, "", *headline("x" * 99))) == [
        *("é" * 20 + "…", "", "x" * 20 + "…"),
        *[""] * 5,
    ]


def test_only_changed_rows_are_sent():
    panel = BarePanel()
    display = Display(panel)
    for frame in ["a", "b", "c"], ["a", "x", "c"], ["a", "x", "c"], ["a"]:
        display.draw(frame)
    assert panel.masks == [0xFF, 0b010, 0, 0b110]
    assert panel.buffer == render("a")


def test_every_character_reads_back_in_every_style():
    for start in range(0, len(DISTINCT), 8):
        text = "<" + "".join(DISTINCT[start : start + 8]) + ">"
        tall = text + "." * 10
        pixels = render(text, INVERT + text, *headline(text), *headline(INVERT + tall))
        assert read_text(pixels) == [text, text, text, "", tall, "", "", ""]


@given(st.lists(st.tuples(texts, st.booleans(), st.booleans()), max_size=4))
def test_any_frame_reads_back(items):
    frame, expected = [], []
    for text, inverted, tall in items:
        styled = INVERT * inverted + text
        frame += headline(styled) if tall else [styled]
        expected += [text.strip(), ""] if tall else [text.rstrip()]
    assert read_text(render(*frame)) == expected + [""] * (8 - len(expected))
