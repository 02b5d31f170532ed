"""Odds, names and notes can be read without guessing, and a button does the same everywhere."""

import pytest

from support.referee import Referee


@pytest.mark.parametrize(
    ("table", "line"),
    [
        ("To hit", "HIT 50% MISS 50%"),
        ("Armour", "DESTROYED 33%"),  # A save of 3 or less, and then 3+.
        ("Escape", "KILLED 33%"),
        ("Ranging", "FAILED 13%"),  # Three misses at 4+.
        ("Overwatch", "NEITHER 25%"),
        ("Visibility", "UNLIMITED 100%"),
    ],
)
def test_the_odds_line_names_its_results_in_full(yankee, table, line):
    assert yankee.table(table).device.text()[7] == line.rjust(21)


def test_a_long_headline_gives_way_to_its_odds(handheld, tmp_path):
    pack = tmp_path / "long.toml"
    pack.write_text('tables.t = { dice = "d2", rows = { 1 = "No", 2 = "Reinforcements arrive" } }')
    assert Referee(handheld(pack)).press("ok").device.text()[7] == "Reinforcements a… 50%"


def test_the_last_line_ends_at_the_right_edge(yankee):
    yankee.add("Buildings").deal("Red", 5)
    for rows in ["Chips"], ["Chips", "5"], ["Chips", "5", "Play"], ["Buildings", "1"], ["Games"]:
        assert len(yankee.status(*rows).device.text()[7]) == 21, yankee
    assert len(yankee.tab("DICE").press("ok").device.text()[7]) == 21


def test_the_last_line_finishes_a_name_that_is_cut_short(yankee):
    assert yankee.status("Chips").go("7").device.text()[7] == "…Lucky 7"
    yankee.go("8").sees("0 on the table").deal("Green", 9)
    assert yankee.tab("JOURNAL").go("Green").device.text()[7] == "…Rain"


def test_the_cursor_passes_over_text_that_is_on_the_screen(yankee):
    yankee.table("Ranging").go("Terrain").sees("The spotter must see")
    assert yankee.press("down").row().startswith("Modifier")
    assert yankee.press("up").row().startswith("Terrain")


def test_the_cursor_stops_once_to_bring_text_onto_the_screen(yankee):
    yankee.status("Conditions").set("Conditions", "fog").press("ok").table("To hit").go("Smoke")
    yankee.press("down").sees("Fog: the distance", "conceals nobody.")
    assert yankee.press("down").row().startswith("Modifier")


def test_ok_on_a_choice_lists_its_values_and_changes_nothing_until_one_is_picked(battlefront):
    battlefront.table("Burning").open("Prone").sees("Prone >no prone +1 Ronson +2")
    battlefront.press("down back").sees("Prone <no>").press("ok up ok").sees("d10+2", "<Ronson +2>")
    battlefront.press("ok").sees(">Ronson +2").press("back").roll(6).sees("[6] +2 = 8")


def test_ok_on_a_setting_lists_its_values_too(yankee):
    yankee.status("Games", "Settings", "Distances").press("down ok").table("To hit").sees("40 cm")


def test_ok_once_too_often_leaves_the_number_of_saves_alone(yankee):
    yankee.table("To hit").roll(6).press("ok ok ok").sees("Armour save", "Hits <1>")


def test_an_entry_is_picked_from_a_list_that_has_its_state(quick_handheld):
    yankee = Referee(quick_handheld("team-yankee"))
    for points in 3, 0, 2:
        yankee.add("Buildings", ("Points", points))
    assert yankee.table("Shoot").press("ok").lines() == [
        "Building",
        "none",
        "1 single 3/3",
        "3 single 2/3",
    ]
    yankee.open("3").roll(6).sees("Building 3 single 1/3").lacks("unchanged")


def test_a_shot_at_no_building_says_that_it_recorded_nothing(yankee):
    yankee.add("Buildings").table("Shoot").roll(6).sees("1 POINT", "Buildings unchanged")


def test_a_changed_result_is_marked_without_scrolling(yankee):
    yankee.table("Armour").roll(2).roll(5).lacks("*").press("ok").open("Re-roll")
    yankee.press("ok", 6).sees("#1*")


def test_an_undone_result_says_so_once(battlefront):
    assert str(battlefront.roll(1).press("ok up ok")).count("UNDONE") == 1


def test_no_value_crowds_out_the_name_of_its_option(yankee):
    yankee.table("Shoot").go("Weapon")
    assert [yankee.press("right").row().split()[0] for _ in range(4)] == ["Weapon"] * 4


def test_the_odds_page_is_the_chart_with_the_modifiers_taken_off(battlefront):
    battlefront.table("Burning").set("88mm", "yes").set("Prone", "Ronson").open("Odds")
    chart = ["Odds on d10", "1-2: NO FIRE 20%", "3-4: SMOKES 20%", "5-10: BURNS 60%", "OK:close"]
    assert battlefront.lines() == chart
    battlefront.press("back").set("Modifier", "+3").open("Odds")
    assert battlefront.lines()[1:-1] == ["1: SMOKES 10%", "2-10: BURNS 90%"]
    battlefront.table("Salvage").set("State", "smokes").open("Odds")
    assert battlefront.lines()[1:-1] == ["1-4: SALVAGED 40%", "5-10: LOST 60%"]


def test_the_odds_page_gives_every_row_of_a_result_and_cuts_no_name(handheld, tmp_path):
    pack = tmp_path / "long.toml"
    rows = '{ "1-2" = "Calm", 3 = "Reinforcements arrive from the north", "4-6" = "Calm" }'
    pack.write_text(f'tables.t = {{ dice = "d6", rows = {rows} }}')
    referee = Referee(handheld(pack)).press("ok").open("Odds")
    referee.sees("1-2, 4-6: Calm 83%", "3: Reinforcements arrive from the north 17%")


def test_the_odds_page_has_no_faces_where_one_throw_does_not_decide(yankee):
    lines = yankee.table("Ranging").open("Odds").lines()
    assert lines[:2] == ["Odds", "IN ON 1ST 50%"]


def test_the_last_line_finishes_an_options_name_until_it_is_changed(handheld, tmp_path):
    pack = tmp_path / "long.toml"
    pack.write_text("""
        [tables.t]
        dice = "d2"
        rows = { 1 = "No", 2 = "Yes" }
        options.flank = { label = "Charged in flank or rear", modifier = 1 }
    """)
    referee = Referee(handheld(pack)).press("ok").sees(">Charged in fla… <no>", "…flank or rear")
    referee.press("right").sees("Yes 100%")


def test_the_odds_page_names_only_faces_that_a_d66_has(handheld, tmp_path):
    pack = tmp_path / "d66.toml"
    pack.write_text('tables.t = { dice = "d66", rows = { 11-16 = "A", 21-26 = "B", 31-66 = "C" } }')
    lines = Referee(handheld(pack)).press("ok").open("Odds").lines()
    assert lines[1:-1] == ["11-16: A 17%", "21-26: B 17%", "31-66: C 67%"]
