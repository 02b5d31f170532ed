import pytest

from umpire_host.errors import UserError
from umpire_host.packs.notation import HIGHEST, LOWEST, parse_dice, parse_range, slug, span_text

RANGES = {
    ((3, 3),): ["3", "03", "+3", " 3 ", "３"],
    ((2, 5),): ["2-5", "2 – 5", "2—5", "2~5", "2〜5", "2 to 5", "2..5", "2…5", "02-05"],
    ((8, HIGHEST),): ["8+", "8 +", "≥8", ">= 8", ">7", "8 or more", "8 AND UP", "over 7"],
    ((LOWEST, 2),): ["≤2", "<=2", "< 3", "2 or less", "2 or lower", "2-", "up to 2"],
    ((-3, -1),): ["-3--1", "−3 to −1", "-3 – -1"],
    ((-2, 1),): ["-2-1"],
    ((LOWEST, -1),): ["-1 or less"],
    ((96, 100),): ["96-00", "96–100"],
    ((1, 1), (3, 3), (5, 6)): ["1,3,5-6", "1, 3 or 5-6", "1, 3, and 5–6", "1/3/5-6"],
}


@pytest.mark.parametrize(("spans", "texts"), RANGES.items(), ids=str)
def test_ranges_as_they_are_printed(spans, texts):
    for text in [*texts, ", ".join(span_text(*span) for span in spans)]:
        assert parse_range(text) == list(spans), text


@pytest.mark.parametrize("text", ["", "x", "5-2", "1-2-3", "1.5", "1,", "3 4", "10000", "9" * 5000])
def test_what_is_not_a_range_is_refused(text):
    with pytest.raises(UserError):
        parse_range(text)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("1D6", "d6"),
        ("2d6 − 1", "2d6-1"),
        ("D%", "d100"),
        ("d66+10", "d66+10"),
        ("4d6kh3", "4d6kh3"),
        ("4d6k3", "4d6kh3"),
        ("2d20kl", "2d20kl1"),
    ],
)
def test_dice(text, meant):
    assert str(parse_dice(text)) == meant


@pytest.mark.parametrize(
    "text",
    ["", "6", "d", "0d6", "31d6", "d1", "d1001", "2d6kh3", "2d6kh0", "2d66kh1", "30d100kh2", "d6+"],
)
def test_what_is_not_dice_is_refused(text):
    with pytest.raises(UserError):
        parse_dice(text)


def test_slugs():
    texts = ["PASS", "Déjà vu!", "{4in}", "-1", "+1", "?!"]
    assert [slug(text) for text in texts] == ["pass", "deja-vu", "4in", "minus-1", "1", ""]
