"""Results as the device shows them, and the characters in them."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.table_files import delimited


def table(text):
    return delimited([["d2", "Result"], ["1", text], ["2", "Other"]])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Twenty-one characters", ["Twenty-one characters"]),
        ("Bogged. Roll again next turn.", ["Bogged", "Roll again next turn."]),
        ("Ambush! The enemy fires first.", ["Ambush!", "The enemy fires first."]),
        ("Pinned – may not move or fire", ["Pinned", "may not move or fire"]),
        ("Wounded (miss the next battle)", ["Wounded", "(miss the next battle)"]),
        (
            "Sgt. Hale takes over the platoon",
            ["Sgt. Hale takes over…", "Sgt. Hale takes over the platoon"],
        ),
        ("Picked up by a passing boat", ["Picked up…", "Picked up by a passing boat"]),
        ("Loses 2 - 3 men to desertion", ["Loses 2 - 3 men…", "Loses 2 - 3 men to desertion"]),
        ("Oﬃcer\u2009⇒\u00a0rear\u200b", ["Officer → rear"]),
        ("1⅓ × 10⁴ ✔\ufe0f", ["1 1/3 × 10^4 ✓"]),
        ("De\u0301rou\u00adte\nat ½″", ["Déroute at ½″"]),
    ],
)
def test_headline_and_details(read, text, said):
    assert read("mine.csv", table(text)).says(1) == said


@given(st.lists(st.text("abcXYZ019é.,:!?()-", min_size=1, max_size=30), min_size=1, max_size=60))
def test_the_headline_fits_a_line_and_no_word_is_lost(read, words):
    got = read("mine.csv", table(" ".join(words)))
    headline, *details = got.says(1)
    assert len(headline) <= 21 and got.compiled.warnings == ()
    kept = details if headline.endswith("…") else [headline, *details]
    assert re.findall(r"\w+", " ".join(kept)) == re.findall(r"\w+", " ".join(words))


def test_a_bare_number_has_its_label(read):
    assert read("mine.csv", "d6,Hits\n1-4,0\n5-6,2").says(6) == ["Hits: 2"]


def test_the_headline_is_from_the_first_column_of_words(read):
    got = read("mine.csv", "d2,Number,Foe\n1,2d6,Wolves\n2,1,Bear")
    assert got.says(1) == ["Wolves", "Foe: Wolves", "Number: 2d6"]


def test_long_text_can_all_be_read_on_the_device(handheld, tmp_path):
    text = "The column halts at the bridge while the engineers look for mines, " * 3 + "until dusk."
    (tmp_path / "mine.csv").write_text(table(text), "utf-8")
    device = handheld(tmp_path / "mine.csv")
    device.load_dice(1)
    device.press("roll")
    assert "The column halts…" in "".join(device.text())
    assert "dusk" not in "".join(device.text())
    device.press("up")  # The page wraps to its end.
    assert "dusk." in "".join(device.text())


@pytest.mark.parametrize("text", ["Möwe", "Déjà “vu” – 5 €", "½ Œuf…", "Ä", "£"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "big-endian", "cp1252"])
@pytest.mark.parametrize("end", ["\r\n", "\n", "\r"])
def test_encodings_and_line_ends(read, text, encoding, end):
    letters = f"d2\tResult{end}1\t{text}{end}2\tOther{end}"
    content = (
        f"\ufeff{letters}".encode("utf-16-be")
        if encoding == "big-endian"
        else letters.encode(encoding)
    )
    for name in ("mine.csv", "mine.txt"):
        assert read(name, content).says(1) == [text]


def test_another_code_page_is_never_misread_silently(read, refusal):
    account = read("mine.csv", table("Łódź").encode("cp1250")).account
    assert "Read as windows-1252, which gives £ ó Ÿ. If that is wrong, save it as UTF-8." in account
    assert "Save it as UTF-8" in refusal("mine.csv", table("Fog").encode("utf-16-le"))


@pytest.mark.parametrize(
    ("declared", "encoding", "text"),
    [
        ("iso-8859-2", "iso-8859-2", "Łódź"),
        ("ISO-8859-1", "cp1252", "“Möwe”"),
        ("", "utf-8", "Łódź"),
    ],
)
def test_a_page_is_read_as_it_declares(read, declared, encoding, text):
    meta = f'<meta charset="{declared}">' if declared else ""
    page = f"{meta}<table><tr><td>1<td>{text}<tr><td>2<td>Other</table>"
    assert read("mine.html", page.encode(encoding)).says(1) == [text]
