"""A random table, written in each format, reads back the same."""

import html
import json
import textwrap
import tomllib
from itertools import pairwise, product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.table_files import delimited, markdown, ods, webpage, xlsx
from umpire_host.importers.toml_text import toml_text
from umpire_host.packs import compile_document

D6 = range(1, 7)
# Each total, and faces that give it.
THROWS = {
    **{f"d{n}": {face: [face] for face in range(1, n + 1)} for n in (4, 6, 10, 20, 100)},
    "2d6": {sum(faces): faces for faces in product(D6, D6)},
    "d66": {10 * faces[0] + faces[1]: faces for faces in product(D6, D6)},
}
FIRST_WORDS = ["Ambush", "Möwe", "Déroute", "Łódź", "It’s", '"Halt"', "R&R", "Roll", "Mines,"]
WORDS = ["the", "crew", "and", "falls", "back", "2d6", "12″", "½", "<b>", "*", "a_b", "x\\y", "50%"]
TEXTS = st.builds(
    lambda first, rest: " ".join([first, *rest, "now."]),
    st.sampled_from(FIRST_WORDS),
    st.lists(st.sampled_from(WORDS), max_size=14),
)


@st.composite
def tables(draw):
    """The dice, and (least, most, the range as printed, text) for each row."""
    dice = draw(st.sampled_from(list(THROWS)))
    totals = sorted(THROWS[dice])
    cuts = draw(st.sets(st.integers(1, len(totals) - 1), min_size=1, max_size=8))
    dash = draw(st.sampled_from(["-", "–", " — ", "~", " to ", "‑"]))
    rows = []
    for start, end in pairwise([0, *sorted(cuts), len(totals)]):
        least, most = totals[start], totals[end - 1]
        ends = [f"{n % 100:02}" if dice == "d100" else str(n) for n in (least, most)]
        forms = [ends[0] if least == most else dash.join(ends)]
        forms += [f"≤{most}", f"{most} or less"] * (start == 0)
        forms += [f"{least}+", f"{least} or more"] * (end == len(totals))
        forms += [", ".join(ends)] * (end - start == 2)
        rows.append((least, most, draw(st.sampled_from(forms)), draw(TEXTS)))
    return dice, rows


def grid(dice, rows):
    return [[dice.upper(), "Result"], *([printed, text] for _, _, printed, text in rows)]


def pasted(*table):
    lines = [textwrap.fill(" ".join(row), 48, break_on_hyphens=False) for row in grid(*table)]
    return "\n".join(["Events", *lines])


def foundry(dice, rows):
    results = [{"range": [least, most], "text": html.escape(text)} for least, most, _, text in rows]
    return json.dumps({"name": "Events", "formula": dice, "results": results})


WRITERS = {
    "commas.csv": lambda *table: delimited([["Events"], *grid(*table)]),
    "semicolons.csv": lambda *table: delimited([["Events", ""], [], *grid(*table)], ";"),
    "tabs.tsv": lambda *table: delimited([["Events"], *grid(*table)], "\t"),
    "book.xlsx": lambda *table: xlsx({"Events": grid(*table)}),
    "book.ods": lambda *table: ods({"Events": grid(*table)}),
    "notes.md": lambda *table: markdown("Events", grid(*table)),
    "page.html": lambda *table: webpage("Events", grid(*table)),
    "pasted.txt": pasted,
    "foundry.json": foundry,
}


@pytest.mark.parametrize("name", WRITERS)
@settings(max_examples=30)
@given(table=tables())
def test_a_table_reads_back_the_same(read, name, table):
    dice, rows = table
    got = read(name, WRITERS[name](dice, rows))
    assert (got.table["name"], got.table["dice"]) == ("Events", dice)
    for least, most, _, text in rows:
        for total in (least, most):
            assert got.says(*THROWS[dice][total])[-1] == text
    again = tomllib.loads(toml_text({"tables": got.tables}))
    assert compile_document(again, Path(name)).data == got.compiled.data
