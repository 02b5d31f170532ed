"""Wrecks, buildings, teams on overwatch, and the turn, phase and conditions."""

import pytest

from support.referee import Referee


def test_a_wreck_shows_its_effects_whenever_it_is_looked_at(battlefront):
    battlefront.roll(5).roll(6).roll(8).status("Next turn").sees("Wrecks 3", "1 burn 1 smoke")
    assert battlefront.entries("Wrecks") == ["3 burns -2 lit", "2 smokes -1", "1 no fire"]
    battlefront.status("Wrecks", "3").sees("spotting -2", "Lights as a fire")
    battlefront.status("Wrecks", "2").sees("spot -1", "No light")
    battlefront.status("Wrecks", "1").sees("Spotting as normal", "No light")


def test_salvage_from_a_wreck_takes_its_state_and_settles_it(battlefront):
    battlefront.roll(6).status("Wrecks", "1", "Salvage").lacks("<no fire>").roll(5).sees("LOST")
    assert battlefront.entries("Wrecks") == ["1 smokes -1 ×"]
    battlefront.go("1").roll().sees("Nothing changed")


def test_one_action_salvages_every_wreck_not_yet_settled(battlefront):
    battlefront.roll(1).roll(6).roll(8).roll(8).status("Wrecks").go("3").roll(1).sees("SALVAGED")
    battlefront.status("Wrecks", "Salvage: all").press("ok", 8, 4, 2).sees("2 SALVAGED, 1 LOST")
    settled = ["4 burns -2 lit ×", "3 burns -2 lit ✓", "2 smokes -1 ✓", "1 no fire ✓"]
    assert battlefront.entries("Wrecks") == settled
    after_undo = ["4 burns -2 lit", "3 burns -2 lit ✓", "2 smokes -1", "1 no fire"]
    assert battlefront.undo().entries("Wrecks") == after_undo


def test_an_entry_is_added_labelled_corrected_and_removed_by_hand(battlefront):
    battlefront.add("Wrecks", ("State", "smokes")).add("Wrecks", ("Label", "TD"))
    assert battlefront.entries("Wrecks") == ["2 TD no fire", "1 smokes -1"]
    battlefront.open("1", "Label").set("Label", "Tank").set("State", "burns").press("ok")
    battlefront.status("Wrecks", "2", "Remove").table("Burning").roll(1).sees("Wreck 3")
    assert battlefront.entries("Wrecks") == ["3 no fire", "1 Tank burns -2 lit"]


def test_back_leaves_a_form_without_saving(battlefront):
    battlefront.roll(1).status("Wrecks", "1", "Label").set("State", "burns").press("back")
    assert battlefront.entries("Wrecks") == ["1 no fire"]
    assert battlefront.journal() == ["#1 NO FIRE"]


def test_a_shot_from_a_building_takes_its_storeys(yankee):
    yankee.add("Buildings", ("Storeys", "multi")).open("1", "Shoot").set("Range", "long")
    yankee.lacks("Storeys").roll(2).sees("To hit [2] vs 2+ ✓").roll(3).sees("1 POINT")
    assert yankee.entries("Buildings") == ["1 multi 2/3"]


def test_a_building_worn_down_offers_the_escape_and_takes_no_more_shots(yankee):
    yankee.add("Buildings").go("1").roll(3).roll(4).lacks("falls").roll(5).reads("save on 3+")
    yankee.sees("ROLL:Escape building").roll().set("Teams", 3).roll(3, 2, 6)
    yankee.reads("2 ESCAPES, 1 KILLED", "touching the ruin")
    assert yankee.entries("Buildings") == ["1 ruin"]
    yankee.go("1").roll().sees("Nothing changed").press("ok ok").lacks("Shoot")
    yankee.table("Shoot").lacks("Building <")


@pytest.mark.parametrize(
    ("full", "points", "weapon", "dice", "left", "told"),
    [
        (3, 3, "breakthru", [3], "ruin", "no save"),
        (3, 2, "breakthru", [3], "ruin", "save on 3+"),
        (5, 5, "breakthru", [3], "single 2/5", "3 POINTS"),
        (5, 5, "bunker bust", [], "ruin", "no save"),
        (5, 4, "bunker bust", [], "ruin", "save on 3+"),
        (1, 1, "normal", [3], "ruin", "no save"),
        (3, 3, "no HE", [], "single 3/3", "CANNOT DAMAGE"),
    ],
)
def test_damage_and_who_may_escape(yankee, full, points, weapon, dice, left, told):
    yankee.add("Buildings", ("Full", full), ("Points", points)).open("1", "Shoot")
    yankee.set("Weapon", weapon).roll(*dice).reads(told)
    assert ("Escape building" in yankee.press("ok").lines()) == (told == "save on 3+")
    assert yankee.console()[0]["dice"] == dice
    assert yankee.entries("Buildings") == [f"1 {left}"]


def test_a_volley_that_fells_a_building_is_more_than_one_hit(yankee):
    yankee.add("Buildings").open("1", "Shoot").set("Times", 4).roll(6, 6, 6, 6)
    yankee.reads("save on 3+").lacks("no save")
    assert yankee.undo().entries("Buildings") == ["1 single 3/3"]


def test_a_team_may_go_to_ground_after_two_quiet_turns(yankee):
    yankee.add("Overwatch").status("Next turn", "Overwatch", "1").lacks("Go to ground")
    yankee.status("Next turn", "Overwatch", "1").sees("may hide 2t").open("Go to ground")
    assert yankee.entries("Overwatch") == ["1 to ground 2t"]
    assert yankee.open("1", "Fired").entries("Overwatch") == ["1 watching 0t"]
    assert yankee.open("1", "Moved").entries("Overwatch") == []


@pytest.mark.parametrize(
    ("dice", "result", "turns"),
    [
        ([5, 4], "WATCHER FIRST", 0),
        ([4, 3], "WATCHER ONLY", 0),
        ([4, 5], "TARGET FIRST", 1),
        ([3, 4], "TARGET ONLY", 1),
        ([3, 3], "NEITHER", 1),
    ],
)
def test_a_watcher_that_fires_restarts_its_count(yankee, dice, result, turns):
    yankee.add("Overwatch").status("Next turn", "Overwatch").go("1").roll(*dice).sees(result)
    assert yankee.entries("Overwatch") == [f"1 watching {turns}t"]


def test_tables_read_the_conditions_by_themselves(yankee):
    yankee.table("Visibility").sees("no dice").roll().sees("UNLIMITED")
    yankee.status("Conditions").set("Conditions", "night").press("ok").sees("Turn 1 NIGHT")
    yankee.table("Visibility").roll(5).sees("20 in")
    yankee.table("To hit").roll(4).reads("MISS", "[4] vs 5+", "Night +1")


def test_roll_again_from_the_journal_reads_the_conditions_as_they_now_are(yankee):
    yankee.roll(4).sees("HIT").status("Conditions").set("Conditions", "fog").press("ok")
    yankee.tab("JOURNAL").open("#1").sees("[4] vs 4+").roll(4).sees("MISS", "[4] vs 5+")


def test_the_turn_and_the_phase_are_advanced_and_corrected(yankee):
    yankee.status("Next turn", "Next turn").sees("Turn 3").open("Next phase").press("back")
    yankee.reads("Next phase → 2").open("Next phase").press("ok").reads("Next phase → 3")
    yankee.open("Conditions").set("Turn", 2).set("Phase", 1).press("ok")
    yankee.reads("Next turn → 3", "Next phase → 2")


def test_the_overview_shows_the_whole_battlefield(handheld):
    referee = Referee(handheld()).roll(9).roll(9).add("Buildings", ("Points", 0))
    referee.add("Overwatch", ("To ground", "yes")).deal("Red", 4, 6).status("Chips", "4 ", "Play")
    referee.tab("STATUS").sees("Wrecks 2 2 burn", "Buildings 1 1 ruin", "Overwatch 1 1 down")
    referee.sees("1 held", "✓Burn that Gas Red", "Turn 1")
    referee.reads("Red 6")


def test_a_roll_on_all_names_each_entry_by_its_label(battlefront):
    battlefront.add("Wrecks", ("Label", "Tank")).add("Wrecks").status("Wrecks").go("Salvage: all")
    battlefront.roll(8, 9).reads("Tank 1 [8] SALVAGED", "Wreck 2 [9] LOST").lacks("The first")


def test_a_roll_on_all_says_when_it_left_some_out(battlefront):
    battlefront.press("roll*33").status("Wrecks").go("Salvage: all")
    battlefront.roll(*[1] * 30).sees("30 SALVAGED", "The first 30 of 33")
    battlefront.roll(10, 10, 10).sees("3 LOST").lacks("The first")


def test_a_roll_on_all_gives_the_notes_of_every_entry(handheld, tmp_path):
    pack = tmp_path / "fleet.toml"
    pack.write_text("""
        lists.ships = { fields.burning = {} }
        options.burning = { label = "Burning" }
        [tables.storm]
        on = { list = "ships", all = true }
        options = { burning = {} }
        dice = "d6"
        rows = { "1-3" = "Holds", "4-6" = "Drifts" }
        notes = ["Once a turn.", { when = { burning = true }, text = "Rain puts out fires." }]
    """)
    referee = Referee(handheld(pack)).add("Ships").add("Ships", ("Burning", "yes"))
    referee.status("Ships").go("Storm: all").roll(1, 6).reads("Once a turn. Rain puts out fires.")
    assert referee.lines().count("Once a turn.") == 1
