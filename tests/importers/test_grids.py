"""The ways that tables are laid out in cells."""

import datetime
from decimal import Decimal

import pytest

from support.table_files import ods, xlsx

WEATHER = "d6: 1-2 Rain, 3-5 Clear, 6 Fog"
MORALE = "2d6: 2-6 Routs, 7-12 Holds"


@pytest.mark.parametrize(
    "text",
    [
        "Weather\nd6,Result\n1-2,Rain\n3-5,Clear\n6,Fog",
        "d6,Weather\n1–2,Rain\n3 to 5,Clear\n6.,Fog",
        "Weather (1D6),\n,\nRoll,Effect\n\n1~2,Rain\n\n3—5,Clear\n\n06,Fog\n,\n,",
        "Weather\n1-2,Rain\n3-5,Clear\n6,Fog",
        "Weather,d6\n\n1-2,Rain\n3-5,Clear\n6,Fog",
        "Weather,d6\nRoll,Result\n1-2,Rain\n3-5,Clear\n6,Fog",
        "sep=;\nW6;Weather\n1-2;Rain\n3-5;Clear\n6;Fog",
        ",,\n,Weather,\n,Die roll,Result\n,1-2,Rain\n,3-5,Clear\n,6,Fog",
        "Weather,d6\nRain,1-2\nClear,3-5\nFog,6",
        "Weather\nD6,1-2,3-5,6\nResult,Rain,Clear,Fog",
        "Min,Max,Weather\n1,2,Rain\n3,5,Clear\n6,6,Fog",
        "Min,Max,Weather\n1,2.0,Rain\n3,5.0,Clear\n6,,Fog",
        "d6,,Weather\n1,2,Rain\n3,5,Clear\n6,,Fog",
        "Min,Max,Weather\n1,2,Rain\n\n3,5,Clear\n6,6,Fog",
        "Weather,d6\nFrom,To,Result\nWet\n1,2,Rain\nDry\n3,5,Clear\n6,6,Fog",
        "Roll,,Weather\n1,2,Rain\n\n3,5,Clear\n6,,Fog",
        "Weather,d6\nRain,1-2\n\nClear,3-5\nFog,6",
        "Weather\nRoll 1d6\nScore,Result\n1-2,Rain\n3-5,Clear\n6,Fog",
        "Weather\nd6,Result,d6,Result\n1-2,Rain,6,Fog\n3-5,Clear,,",
        "Weather\nd6,Result\n1-2,Rain\n\nd6,Result\n3-5,Clear\n6,Fog",
        "Weather\nd6,Result\nWet\n1-2,Rain\nDry\n3-5,Clear\n6,Fog",
        "Weather\nd6,Result\n1-2,Rain\n3-5,Clear\n6,Fog\nSource,My notes",
        "Weather\n# Source: page 12\nd6,Result\n,(by day)\n1-2,Rain\n3-5,Clear\n6,Fog",
        "Wert,Weather\n1-2,Rain\n3-5,Clear\n6,Fog",
        "Weather\nd6 Result\n1-2 Rain\n3-5 Clear\n6 Fog",
        "Weather\nRoll a d6 at dawn.\nScore,Result\n1-2,Rain\n3-5,Clear\n6,Fog",
    ],
)
def test_layouts_of_one_table(read, text):
    assert read("mine.csv", text).outline() == {"Weather": WEATHER}


@pytest.mark.parametrize(
    "text",
    [
        "Weather\nd6,Result\n1-2,Rain\n3-5,Clear\n6,Fog\nMorale\n2d6,Result\n2-6,Routs\n7-12,Holds",
        "d6,Weather\n1-2,Rain\n3-5,Clear\n6,Fog\n2d6,Morale\n2-6,Routs\n7-12,Holds",
        "Weather\n1-2,Rain\n3-5,Clear\n6,Fog\n\nMorale\n2-6,Routs\n7-12,Holds",
        "Weather,,,Morale\nd6,Result,,2d6,Result\n1-2,Rain,,2-6,Routs\n3-5,Clear,,7-12,Holds\n6,Fog",
        "Min,Max,Weather\n1,2,Rain\n3,5,Clear\n6,6,Fog\nMin,Max,Morale\n2,6,Routs\n7,12,Holds",
        "Weather,,,Morale\nd6,Result,,2d6,Result\n1-2,Rain,,2-6,Routs\n3-5,Clear,,7-12,Holds\n6,Fog"
        "\n\nWeapon,Range,Damage\nRifle,Long,Light",
        "d6,Weather,2d6,Morale\n1-2,Rain,2-6,Routs\n3-5,Clear,7-12,Holds\n6,Fog",
    ],
)
def test_layouts_of_two_tables(read, text):
    assert read("mine.csv", text).outline() == {"Weather": WEATHER, "Morale": MORALE}


def test_other_tables_are_skipped_and_named(read):
    got = read(
        "mine.csv",
        """
        Turn,Arrivals
        1,Scouts
        2,Tanks
        3,Guns

        Weapon,Range,Damage
        Rifle,24,d6
        Pistol,6,1

        d6,Weather
        1-2,Rain
        3-5,Clear
        6,Fog
        """,
    )
    assert got.outline() == {"Weather": WEATHER}
    assert "Skipped line 1: 'Turn' names no die" in got.account
    assert "Skipped line 6: 'Weapon, Range, Damage' is not a roll table" in got.account


@pytest.mark.parametrize(
    ("head", "rolls", "dice", "ranges"),
    [
        ("D%", ["01-50", "51-00"], "d100", ["1-50", "51-100"]),
        ("d100", ["1-50%", "51-100%"], "d100", ["1-50", "51-100"]),
        ("d00", ["1-99", "0"], "d100", ["1-99", "100"]),
        ("Roll", ["01-95", "96-00"], "d100", ["1-95", "96-100"]),
        ("d100", ["00-09", "10-99"], "d100", ["1-9, 100", "10-99"]),
        ("d10", ["1-8", "9-0"], "d10", ["1-8", "9-10"]),
        ("d10", ["0", "1-9"], "d10", ["10", "1-9"]),
        ("d10", ["0", "1-10"], "d10", ["0", "1-10"]),
        ("d6-3", ["−2", "−1", "0", "+1", "+2", "+3"], "d6-3", ["-2", "-1", "0", "1", "2", "3"]),
        ("2D6 + morale", ["≤2", "3 or 4", "5 or more"], "2d6", ["2 or less", "3, 4", "5+"]),
        ("Roll (2d6+1)", ["10+", "3-9"], "2d6+1", ["10+", "3-9"]),
        ("Modified die roll", ["3-10", "11-18"], "3d6", ["3-10", "11-18"]),
        ("2D", ["2-7", "8-12"], "2d6", ["2-7", "8-12"]),
        ("Dice", ["11-36", "41-66"], "d66", ["11-36", "41-66"]),
    ],
)
def test_dice_and_ranges(read, head, rolls, dice, ranges):
    text = f"{head};Result\n" + "".join(f"{roll};Row {at}\n" for at, roll in enumerate(rolls))
    table = read("mine.csv", text).table
    assert (table["dice"], list(table["rows"])) == (dice, ranges)


@pytest.mark.parametrize(
    "above",
    ["Fire\n2 x D6", "Fire (2×D6)\nRoll", "Fire\nRoll two d6.\nScore", "Fire\nRoll 2 D6\nScore"],
)
def test_a_number_of_dice_apart_from_the_die(read, above):
    got = read("mine.csv", f"{above},Result\n4 or less,Miss\n5+,Hit")
    assert got.outline() == {"Fire": "2d6: 4 or less Miss, 5+ Hit"}


@pytest.mark.parametrize("dice", ["[2d6]", "[[2d6]]", "**2d6**", "“2d6”", "'2d6'"])
def test_dice_in_a_note_may_be_marked_off(read, dice):
    got = read("mine.csv", f"Fire\nRoll {dice} for each gun.\nScore,Result\n2-7,Miss\n8+,Hit")
    assert got.outline() == {"Fire": "2d6: 2-7 Miss, 8+ Hit"}


@pytest.mark.parametrize("dice", ["two D6", "2 x D6", "3 D6"])
def test_dice_counted_apart_are_read_singly_if_the_rows_fit_one(read, dice):
    got = read("mine.csv", f"Fire\nRoll {dice} for each gun.\nScore,Result\n1-3,Miss\n4-6,Hit")
    assert got.outline() == {"Fire": "d6: 1-3 Miss, 4-6 Hit"}


@pytest.mark.parametrize("dice", ["d6", "2d6"])
def test_dice_counted_apart_give_way_to_others_in_the_notes(read, dice):
    note = f"Roll {dice}. Veterans roll three d6 and drop the worst."
    got = read("mine.csv", f"Fire\n{note}\nScore,Result\n4 or less,Miss\n5+,Hit")
    assert got.outline() == {"Fire": f"{dice}: 4 or less Miss, 5+ Hit"}


def test_a_number_that_ends_a_name_counts_no_dice(read):
    got = read("mine.csv", "Phase Three d6\nRoll,Result\n4 or less,Miss\n5+,Hit")
    assert got.outline() == {"Phase Three": "d6: 4 or less Miss, 5+ Hit"}


ROWS = "d6,Result\n1-3,Miss\n4-6,Hit\n"


@pytest.mark.parametrize(
    "text",
    [
        f"Fire\n{ROWS}-1 soft vehicles\n+2 if veteran",
        f"Fire\n{ROWS}-1,Soft vehicles\n+2,Veteran",
        f"Fire\n{ROWS}\n-1,Soft vehicles\n\n+2,Veteran",
        f"Fire\n{ROWS}\nModifiers\n-1,Soft vehicles\n2,Veteran",
        f"Fire\n{ROWS}\nCondition,DRM\nSoft vehicles,−1\nVeteran,2",
        f"Fire\n{ROWS}\nModifier,Reason\n-1,Soft vehicles\n2,Veteran",
        f"Fire\n{ROWS}\n-1,Soft vehicles\n2,Veteran",
        f"Fire\n{ROWS}Modifiers\nSoft,-1,vehicles\nVeteran,+2",
        f"Fire\n{ROWS}Soft vehicles: –1\nVeteran (+2)",
        f'Fire\n{ROWS}"Modifiers: -1 soft vehicles, +2 veteran."',
        "Fire (d6)\nFrom,To,Result\n1,3,Miss\n4,6,Hit\n-1,Soft vehicles\n+2,Veteran",
        f"Fire\n-1 soft vehicles\n+2 veteran\n{ROWS}",
        f"Fire\nModifiers:\n-1,soft vehicles\n+2,veteran\n\n{ROWS}",
        "Fire\nd6,Result,,Modifiers\n1-3,Miss,,Soft vehicles,-1\n4-6,Hit,,Veteran,2",
    ],
)
def test_modifiers_become_options(read, text):
    got = read("mine.csv", text)
    assert got.outline() == {"Fire": "d6: 1-3 Miss, 4-6 Hit"}
    assert got.table["options"] == {"soft-vehicles": -1, "veteran": 2}
    assert [got.says(4, soft_vehicles=True), got.says(2, veteran=True)] == [["Miss"], ["Hit"]]
    assert "options: soft-vehicles -1, veteran +2" in got.account


def test_modifiers_go_to_their_own_table(read):
    got = read(
        "mine.csv",
        f"Fire\n{ROWS}-1 cover\n\nMelee\n+1 charging\n{ROWS}\nRally\n{ROWS}\n"
        "Fire modifiers\n+1 aimed",
    )
    options = [table.get("options") for table in got.tables.values()]
    assert options == [{"cover": -1, "aimed": 1}, {"charging": 1}, None]


@pytest.mark.parametrize("odd", ["x2", "+1/+2"])
def test_a_list_of_modifiers_goes_on_past_a_line_that_is_none(read, odd):
    got = read("mine.csv", f"{ROWS}Modifiers\n+1,Leader\n{odd},Flank\n-1,Green\n-2,Night")
    assert got.table["options"] == {"leader": 1, "green": -1, "night": -2}
    assert f"Skipped line 6: '{odd}, Flank' is not a modifier" in got.account


def test_modifiers_are_not_lost_in_silence_with_a_skipped_table(read):
    got = read("mine.csv", f"{ROWS}\nTurn,Arrivals\n1,Scouts\n2,Tanks\n\n+1 elite")
    assert "Skipped line 9: modifiers of 'Turn'" in got.account


def test_a_modifier_for_each_of_something_can_count(read):
    got = read("mine.csv", f"{ROWS}-1 per casualty")
    assert [got.says(6, per_casualty=count) for count in "023"] == [["Hit"], ["Hit"], ["Miss"]]


@pytest.mark.parametrize(
    "text",
    [
        "d6,Result\n1-3,Bogged\n,until towed\n4-6,Clear",
        "From,To,Result\n1,3,Bogged\n,,until towed\n4,6,Clear",
    ],
)
def test_a_line_with_no_roll_goes_on_with_the_row_above(read, text):
    got = read("mine.csv", text)
    assert [got.says(1), got.says(6)] == [["Bogged until towed"], ["Clear"]]


def test_ditto_marks_and_footnotes(read):
    got = read("mine.tsv", "d6\tResult\n1-3\tMiss\n4\t”\n5-6†\tHit\n† Re-roll at night.")
    assert [got.says(4), got.says(5)] == [["Miss"], ["Hit(a)"]]
    assert got.table["notes"] == ["(a) Re-roll at night."]


@pytest.mark.parametrize(("suffix", "write"), [(".xlsx", xlsx), (".ods", ods)])
class TestWorkbooks:
    def test_each_sheet_is_a_table_named_after_it(self, read, suffix, write):
        sheets = {
            "Read me": [["These are my tables."]],
            "Weather": [["d6", "Result"], ["1-2", "Rain"], ["3-5", "Clear"], [6, "Fog"]],
            "Empty": [],
            "Morale 2d6": [[], ["", "2-6", "Routs"], ["", "7-12", "Holds"]],
        }
        got = read(f"mine{suffix}", write(sheets))
        assert got.outline() == {"Weather": WEATHER, "Morale": MORALE}
        assert "Skipped sheet 'Read me', cell A1: the text 'These are my tables.'" in got.account

    def test_text_pasted_into_one_column(self, read, refusal, suffix, write):
        rows = [["d6 Weather"], ["1-2 Rain"], ["3-5 Clear"], ["6 Fog"]]
        assert read(f"mine{suffix}", write({"Sheet1": rows})).outline() == {"Weather": WEATHER}
        del rows[2]
        assert "cell A3: there is a gap" in refusal(f"mine{suffix}", write({"Sheet1": rows}))

    def test_merged_titles_and_rolls_of_tables_side_by_side(self, read, suffix, write):
        rows = [
            ["Wind", "", "", "Tide"],
            ["d2", "Result", "", "d2", "Result"],
            [1, "Calm", "", 1, "Low"],
            ["", "all day", "", "", "and slack"],
            [2, "Gale", "", 2, "High"],
        ]
        book = write({"Sheet1": rows}, ["A1:B1", "D1:E1", "A3:A4", "D3:D4"])
        assert read(f"mine{suffix}", book).outline() == {
            "Wind": "d2: 1 Calm all day, 2 Gale",
            "Tide": "d2: 1 Low and slack, 2 High",
        }

    def test_columns_that_are_each_merged_from_two(self, read, suffix, write):
        rows = [
            ["d2", "", "Result", "", "Note"],
            [1, "", "Routs", "", "Run"],
            [2, "", "Holds", "", "Stay"],
        ]
        book = write({"Morale": rows}, ["A1:B1", "A2:B2", "A3:B3", "C1:D1", "C2:D2", "C3:D3"])
        assert read(f"mine{suffix}", book).says(1) == ["Routs", "Note: Run"]

    def test_every_problem_is_named_by_its_cell(self, refusal, suffix, write):
        sheets = {
            "Dated": [["2d6", "Result"], [datetime.date(2027, 2, 4), "Rain"], ["5-12", "Dry"]],
            "Holed": [[], ["", "d6", "Result"], ["", "1-2", "Rain"], ["", "4-6", "Snow ☃"]],
            "Halved": [["d2", "Speed"], [1, datetime.date(2027, 1, 2)], [2, "Full"]],
        }
        text = refusal(f"mine{suffix}", write(sheets))
        assert "sheet 'Dated', cell A2: '2027-02-04' is a date" in text and '"2 to 4"' in text
        assert "sheet 'Holed', cell B4: there is a gap: no row has 3." in text
        assert "sheet 'Holed', cell C4: the device's font lacks '☃'" in text
        assert "sheet 'Halved', cell B2: '2027-01-02' is a date" in text


@pytest.mark.parametrize(("suffix", "write"), [(".xlsx", xlsx), (".ods", ods)])
def test_merged_cells(read, suffix, write):
    rows = [
        ["Shelling"],
        ["d4", "Foot", "Tank"],
        [1, "No effect"],
        [2, "Pinned", "Rattled"],
        ["3-4", "Lost"],
        ["", "for good"],
    ]
    got = read(f"mine{suffix}", write({"Sheet1": rows}, ["A1:C1", "B3:C3", "C4:C6", "A5:A6"]))
    assert got.table["name"] == "Shelling"
    assert got.says(1) == ["No effect", "Foot: No effect", "Tank: No effect"]
    assert got.says(3) == ["Lost for good", "Foot: Lost for good", "Tank: Rattled"]


@pytest.mark.parametrize(("suffix", "write"), [(".xlsx", xlsx), (".ods", ods)])
def test_a_percentage_reads_as_it_is_shown(read, suffix, write):
    losses = [Decimal("0.07"), Decimal("0.125"), Decimal(1), 1]
    rows = [["d4", "Losses"], *map(list, enumerate(losses, 1))]
    got = read(f"mine{suffix}", write({"Sheet1": rows}))
    for face, shown in enumerate(["7%", "12.5%", "100%", "1"], 1):
        assert got.says(face) == [f"Losses: {shown}"]


def test_odds_that_became_a_date_or_a_time_are_warned_of(read):
    rows = [
        ["d2", datetime.date(2027, 1, 2), datetime.time(2, 1)],
        [1, "Repulsed", datetime.time(3, 1)],
        [2, "Held", "Taken"],
    ]
    date, time, result = read("mine.xlsx", xlsx({"Assault": rows})).compiled.warnings
    assert "cell B1: warning: '2027-01-02' is a date" in date
    assert "cell C1: warning: '02:01:00' is a time" in time
    assert "cell C2: warning: '03:01:00' is a time" in result


@pytest.mark.parametrize(
    "text",
    [
        "d6,_Hits,Effect\n1-3,_0,Miss\n4-5,_1,Hit\n6,_2,Kill",
        "Fire\n1-3,_0,Miss\n4-5,_1,Hit\n6,_2,Kill",
        "d6,_Score,Effect\n1-3,_0,Miss\n4-6,_1,Hit",
        "d6,_Modifier\n1-3,_-1\n4-6,_+1",
        "d6,_Effect,Morale\n1-3,_Miss,+1\n4-6,_Hit,-1",
        "d6,_Hits,Effect,,2d6,_Lost,Effect\n1-3,_0,Miss,,2-7,_1,Holds\n4-6,_1,Hit,,8-12,_2,Routs",
        "d6,_Score,Effect\n1-3,_0,Miss\n4-6,_1,Hit\n\nd2,Wind\n1,Calm\n2,Gale",
    ],
)
def test_an_empty_column_after_the_rolls_changes_nothing(read, text):
    spaced, close = (read("mine.csv", text.replace("_", gap)) for gap in (",", ""))
    assert spaced.tables == close.tables


@pytest.mark.parametrize(("suffix", "write"), [(".xlsx", xlsx), (".ods", ods)])
def test_rolls_merged_over_two_columns_before_numbers(read, suffix, write):
    rows = [["d2", "", "Hits", "Effect"], [1, "", 3, "Holds"], [2, "", "", "Routs"]]
    book = write({"Fire": [*rows, ["3+", "", 4, "Lost"]]}, ["A1:B1", "A2:B2", "A3:B3", "C2:C3"])
    assert read(f"mine{suffix}", book).says(2) == ["Routs", "Hits: 3"]


@pytest.mark.parametrize(
    "text",
    [
        "Turn,,2d6,Morale\n1,,2-6,Routs\n2,,7-12,Holds",
        "Wind,,d2,,2d6,Morale\nCalm,,1,,2-6,Routs\nGale,,2,,7-12,Holds",
        "d2,Hits,,2d6,Morale\n1,0,,2-6,Routs\n2,1,,7-12,Holds",
    ],
)
def test_a_table_beside_other_numbers_stands_apart(read, text):
    assert MORALE in read("mine.csv", text).outline().values()
