"""Tables with one column of results, and a column of ranges for each type of troops."""

import datetime
import json
from pathlib import Path

import pytest

from support.table_files import markdown, ods, webpage, xlsx

GRID = [
    ["Result", "Militia", "Old guard"],
    ["Routs", "1-2", "–"],
    ["Shaken", "3-5", "1"],
    ["Holds", "6", "2-6"],
]
BY_FACE = {
    "militia": ["Routs", "Routs", "Shaken", "Shaken", "Shaken", "Holds"],
    "old-guard": ["Shaken", "Holds", "Holds", "Holds", "Holds", "Holds"],
}
ROWS = "Routs,1-2,-\nShaken,3-5,1\nHolds,6,2-6\n"
TABLE = f"Morale\nd6,Militia,Old guard\n{ROWS}"
FILES = {
    "corner.csv": TABLE,
    "title.csv": f"Morale (d6)\n,Militia,Old guard\n{ROWS}",
    "heads.csv": f"Morale,Militia (d6),Old guard (d6)\n{ROWS}",
    "no-die.csv": f"Morale\nResult,Militia,Old guard\n{ROWS}",
    "last.csv": "Morale\nMilitia,Old guard,Result\n1-2,,Routs\n3-5,1,Shaken\n6,2-6,Holds",
    "open.csv": "Morale\nd6,Militia,Old guard\n\nHolds,6+,2+\n\nShaken,3-5,≤1\nRouts,≤2,n/a",
    "spaced.txt": "Morale\n" + "\n".join("".join(f"{one:12}" for one in row) for row in GRID),
    "notes.md": markdown("Morale", GRID),
    "page.html": webpage("Morale", GRID),
    "book.xlsx": xlsx({"Morale": GRID}),
    "book.ods": ods({"Morale": GRID}),
}


@pytest.mark.parametrize("name", FILES)
def test_each_type_rolls_on_its_own_ranges(read, name):
    got = read(name, FILES[name])
    assert (got.table["name"], got.table["dice"]) == ("Morale", "d6")
    for troops, results in BY_FACE.items():
        assert [got.says(face, type=troops) for face in range(1, 7)] == [[one] for one in results]
    assert "2 columns; options: type militia/old-guard" in got.account
    assert "Skipped" not in got.account and not got.compiled.warnings


def test_the_toml_has_the_columns_and_the_modifiers(umpire):
    Path("mine.csv").write_text(f"{TABLE}Leader,+1\n\nd2,Wind\n1,Calm\n2,Gale")
    assert umpire("import", "mine.csv")[0] == 0
    assert '[tables.morale.rows.old-guard]\n"1" = "Shaken"\n' in Path("mine.toml").read_text()
    out = umpire("odds", "morale", "militia", "leader", "--pack", "mine.toml", "--json")[1]
    assert json.loads(out) == {"routs": "1/6", "shaken": "1/2", "holds": "1/3"}


def test_other_columns_are_details(read):
    got = read("mine.csv", "d10,Foot,Horse,Losses\nRouts,1-4,1-2,2\nHolds,5-0,3-0,0")
    assert got.says(2, type="horse") == ["Routs", "Losses: 2"]
    assert got.says(10, type="horse") == ["Holds", "Losses: 0"]


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([["Routs", "1-2", 1], ["Holds", "3-6", "3-6"]], "cell C3: there is a gap: no row has 2"),
        ([["Routs", "1-2", "1-3"], ["Holds", "3-6", "3-6"]], "overlap on 3"),
        (
            [["Routs", *[datetime.date(2027, 1, 2)] * 2], ["Holds", "3+", "3+"]],
            "cell B2: '2027-01-02' is a date",
        ),
    ],
)
def test_a_mistake_is_named_by_its_cell(refusal, rows, words):
    assert words in refusal("mine.xlsx", xlsx({"Morale": [["d6", "Foot", "Horse"], *rows]}))


def test_one_that_names_no_die_is_skipped_beside_a_roll_table(read):
    got = read(
        "mine.csv", "Band,Rifle,MG\nShort,1-6,1-9\nLong,7-20,10-20\n\nd2,Wind\n1,Calm\n2,Gale"
    )
    assert list(got.tables) == ["wind"]
    assert "Skipped line 1: 'Band' names no die" in got.account


@pytest.mark.parametrize("head", ["d6", "Loot (d6)"])
def test_amounts_beside_a_column_of_rolls_are_no_rolls(read, head):
    got = read("mine.csv", f"{head},Item,Number\n1-2,Maps,1-3\n3-6,Shells,4-6")
    assert got.says(3) == ["Shells", "Item: Shells", "Number: 4-6"]


@pytest.mark.parametrize("head", ["#", "No.", "Number", "Range", "Result"])
def test_amounts_beside_rolls_with_a_plain_head_are_no_type(read, head):
    got = read("mine.csv", f"Hits (d6)\n{head},Losses,Effect\n1-3,1,Pinned\n4-6,2-6,Broken")
    assert got.outline() == {"Hits": "d6: 1-3 Pinned, 4-6 Broken"}
