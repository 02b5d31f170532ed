"""Undo, re-rolls and adjustments, with and without chips, and what the journal shows of them."""

import json

import pytest

from support.referee import Referee


def long_shot(referee, *dice):
    """At building 1: 3+ to hit, and then firepower 3+."""
    referee.status("Buildings", "1", "Shoot").set("Range", "long")
    for face in dice:
        referee.roll(face)
    return referee


def revise(referee, row, *dice):
    return referee.press("ok").go(row).press("ok", *dice)


def chips_offered(referee):
    rows = referee.press("ok").lines()[1:]
    return [int(row[0]) for row in rows if row.endswith("Red")]


def test_undo_goes_several_deep_and_takes_back_all_that_was_caused(yankee):
    long_shot(yankee.add("Buildings"), 3, 3).status("Next turn")
    yankee.tab("JOURNAL").press("ok").sees("Take back?", "Turn 2").press("ok").sees("Turn 1")
    yankee.press("ok").sees("#1 1 POINT", "Shoot at building", "Building 1").press("ok")
    assert yankee.entries("Buildings") == ["1 single 3/3"]
    assert yankee.undo().sees("Nothing to undo").entries("Buildings") == []
    assert yankee.journal() == [
        "Undid Building 1 ad…",
        "Undid #1 1 POINT",
        "Undid Turn 2",
        "Turn 2 ×",
        "#1 1 POINT ×",
        "Building 1 added ×",
    ]


def test_an_undone_ruling_stays_readable_and_frees_its_wreck_but_not_its_number(battlefront):
    battlefront.roll(9).press("ok up ok").reads("BURNS", "[9]", "UNDONE")
    battlefront.press("ok").lacks("Re-roll", "Adjust").press("back")
    battlefront.roll(1).sees("#2", "Wreck 1")
    battlefront.tab("JOURNAL").open("#1").reads("BURNS", "[9]", "UNDONE")


def test_the_journal_keeps_a_rulings_dice_and_modifiers(battlefront):
    battlefront.press("ok").set("Soft", "yes").roll(7).roll(1).status("Next turn").power_cycle()
    battlefront.tab("JOURNAL").go("#1").sees("Wreck 1", "Turn 1")
    battlefront.press("ok").sees("SMOKES", "[7] -1 = 6", "Soft -1", "Wreck 1")


def test_a_reroll_changes_the_same_wreck_and_keeps_its_label(battlefront):
    battlefront.roll(9).roll(1).status("Wrecks", "1", "Label").set("Label", "TD").press("ok")
    revise(battlefront.tab("JOURNAL").open("#1"), "Re-roll", 6).reads("SMOKES", "[9] to [6]")
    assert battlefront.entries("Wrecks") == ["2 no fire", "1 TD smokes -1"]
    rulings = [row for row in battlefront.journal() if row.startswith("#")]
    assert rulings == ["#1 SMOKES *", "#2 NO FIRE", "#1 BURNS ~"]
    assert battlefront.undo().entries("Wrecks") == ["2 no fire", "1 TD burns -2 lit"]
    rulings = [row for row in battlefront.journal() if row.startswith("#")]
    assert rulings == ["#1 SMOKES ×*", "#2 NO FIRE", "#1 BURNS"]


def test_a_replaced_result_cannot_be_changed_again(battlefront):
    revise(battlefront.roll(9), "Re-roll", 1).tab("JOURNAL").open("#1 BURNS").reads("REPLACED")
    battlefront.press("ok").lacks("Re-roll", "Adjust")


def test_adjustments_add_up_and_keep_the_face(battlefront):
    revise(battlefront.roll(7), "Adjust +1").sees("BURNS", "[7] +1 = 8")
    revise(revise(revise(battlefront, "Adjust -1"), "Adjust -1"), "Adjust -1")
    assert battlefront.sees("NO FIRE", "[7] -2 = 5").entries("Wrecks") == ["1 no fire"]


def test_roll_again_carries_no_adjustment(battlefront):
    revise(battlefront.roll(7), "Adjust +1").roll(7).sees("SMOKES").lacks("+1", "CHANGED")


def test_the_console_repeats_a_changed_ruling_under_its_number(battlefront):
    revise(battlefront.roll(9), "Re-roll", 2)
    told = [(line["n"], line["dice"], line["result"]) for line in battlefront.console()]
    assert told == [(1, [9], "burns"), (1, [2], "no-fire")]


@pytest.mark.parametrize(
    ("table", "dice", "chips"),
    [
        ("To hit", [4], [6]),
        ("Armour", [6], [6, 7]),
        ("Armour", [1, 1], [6, 7, 8]),
        ("Shoot", [1], [6, 8]),
        ("Firepower", [1], [6, 8]),
        ("Skill", [1], [6]),
        ("Visibility", [], []),
    ],
)
def test_a_ruling_lists_only_the_held_chips_that_apply(yankee, table, dice, chips):
    yankee.deal("Red", 2, 6, 7, 8).table(table)
    for face in dice or [None]:
        yankee.roll(*[face] * bool(face))
    assert chips_offered(yankee) == chips


def test_a_chip_is_played_once_and_undo_gives_it_back_even_after_a_restart(yankee):
    revise(yankee.deal("Red", 6).table("Skill").roll(1), "6 ", 4)
    assert chips_offered(yankee.reads("PASS", "[1] to [4]", "The Boss Called (Red)")) == []
    assert yankee.power_cycle().place_of(6) == "used"
    assert yankee.undo().place_of(6) == "Red"
    assert chips_offered(yankee.tab("JOURNAL").open("#1 FAIL").lacks("REPLACED")) == [6]


def test_a_hit_rerolled_to_a_miss_takes_back_the_damage_and_the_later_die(yankee):
    long_shot(yankee.deal("Red", 6).add("Buildings"), 4, 5)
    revise(yankee, "6 ").go("To hit [4]").press("ok", 2).sees("MISSED").lacks("Firepower [")
    assert yankee.entries("Buildings") == ["1 single 3/3"]
    assert yankee.undo().entries("Buildings") == ["1 single 2/3"]


def test_a_hit_rerolled_to_a_hit_keeps_the_later_die_and_does_its_damage_once(yankee):
    long_shot(yankee.deal("Red", 6).add("Buildings"), 4, 5)
    revise(yankee, "6 ").go("To hit").press("ok", 6).sees("1 POINT", "hit [6]", "Firepower [5]")
    assert yankee.entries("Buildings") == ["1 single 2/3"]


def test_a_miss_rerolled_to_a_hit_rolls_the_new_step_fresh_and_is_undone_whole(yankee):
    long_shot(yankee.deal("Red", 6).add("Buildings"), 1)
    revise(yankee, "6 ", 3).sees("ROLL:Firepower 3+").power_cycle().roll(6).sees("1 POINT")
    assert yankee.entries("Buildings") == ["1 single 2/3"]
    assert yankee.journal()[:2] == ["#1 1 POINT *", "#1 MISSED ~"]
    assert yankee.undo().entries("Buildings") == ["1 single 3/3"]
    assert yankee.place_of(6) == "Red"
    assert yankee.journal()[1:3] == ["#1 1 POINT ×*", "#1 MISSED"]


def test_a_reroll_raises_a_fallen_building_and_withdraws_the_escape(yankee):
    yankee.add("Buildings", ("Points", 1)).go("1").roll(6).reads("save on 3+")
    revise(yankee, "Re-roll", 1).sees("HOLDS").lacks("save on").press("ok").lacks("Escape")
    assert yankee.entries("Buildings") == ["1 single 1/3"]


@pytest.mark.parametrize(
    ("save", "result", "dice"),
    [(5, "NO EFFECT", [5]), (4, "BAILED", [4, 3]), (2, "DESTROYED", [2, 3])],
)
def test_lucky_seven_rerolls_the_save_and_the_firepower_die_keeps_its_face(
    yankee, save, result, dice
):
    yankee.deal("Red", 7).table("Armour").roll(1).roll(3).sees("DESTROYED")
    assert revise(yankee, "7 ", save).headline() == result
    assert yankee.console()[-1]["dice"] == dice


def test_lucky_seven_is_played_before_the_firepower_die(yankee):
    revise(yankee.deal("Red", 7).table("Armour").roll(1), "7 ", 6).sees("NO EFFECT")


def test_a_chip_changes_only_the_chosen_shot_of_a_volley(yankee):
    yankee.deal("Red", 7, 8).table("Armour").set("Hits", 3).roll(6, 1, 2).roll(2, 2)
    assert revise(yankee, "8 ").lines()[1:] == ["2 Firepower [2]", "3 Firepower [2]"]
    yankee.open("3").reads("2 [1][2] BAILED", "3 [2][2] DESTROYED")
    assert revise(yankee, "7 ").lines()[1:] == ["1 Save [6]", "2 Save [1]", "3 Save [2]"]
    yankee.go("1").press("ok", 3).sees("ROLL:Firepower 3+").roll(6)
    yankee.reads("1 [3][6] DESTROYED", "2 [1][2] BAILED", "3 [2][2] DESTROYED")


def test_spicey_turns_a_near_miss_into_damage(yankee):
    long_shot(yankee.deal("Red", 8).add("Buildings"), 3, 2).sees("HOLDS")
    revise(yankee, "8 ").reads("1 POINT", "To hit [3] vs 3+", "Firepower [2] vs 2+", "Spicey")
    assert yankee.entries("Buildings") == ["1 single 2/3"]


def test_the_boss_rerolls_one_die_of_two(yankee):
    yankee.deal("Red", 6, 10).open("Play", "fog").table("Visibility").set("Sight", "thermal")
    revise(yankee.roll(5, 1).sees("4 in"), "6 ").press("down ok", 6).sees("20 in", "[5][6]")


def test_a_reroll_is_judged_under_the_conditions_and_chips_of_its_time(yankee):
    yankee.deal("Red", 2).open("Play").table("Armour").set("Hard Steel", "yes").roll(6)
    yankee.table("To hit").roll(1).status("Next turn").deal("Red", 10).open("Play", "night")
    revise(yankee.tab("JOURNAL").open("#1"), "Re-roll", 4).sees("NO EFFECT", "[4] vs 4+ ✓")
    assert revise(yankee.tab("JOURNAL").open("#2"), "Re-roll", 4).headline() == "HIT"


def test_a_reroll_that_breaks_a_tie_drops_the_roll_off(yankee):
    yankee.table("Overwatch").roll(4, 4).roll(6, 1).sees("WATCHER FIRST")
    revise(yankee, "Re-roll").go("Target [4]").press("ok", 5).sees("TARGET FIRST")
    assert yankee.console()[-1]["dice"] == [4, 5]


def test_real_dice_are_rerolled_with_real_dice_and_backing_out_spends_no_chip(yankee):
    yankee.deal("Red", 6).table("Skill").open("Real dice").enter(1)
    revise(yankee, "6 ").sees("Real dice").press("back").sees("FAIL")
    revise(yankee, "6 ").enter(6).sees("PASS")
    assert yankee.journal()[:2] == ["#1 PASS *h", "#1 FAIL ~h"]


def _saves_for_a_hit(referee):
    referee.table("To hit").roll(6).press("ok").open("Armour").roll(6)


def _second_shot_at_a_building(referee):
    referee.add("Buildings").go("1").roll(1).roll(1)


def _escape_from_a_collapse(referee):
    referee.add("Buildings", ("Points", 1)).go("1").roll(6).roll().roll(3)


def _shot_under_a_template(referee):
    referee.table("Ranging").roll(6).press("ok").open("Shoot").roll(6)


def _salvage_of_a_wreck(referee):
    referee.table("Burning").roll(9).status("Wrecks").go("1").roll(1)


@pytest.mark.parametrize(
    "play",
    [
        _saves_for_a_hit,
        _second_shot_at_a_building,
        _escape_from_a_collapse,
        _shot_under_a_template,
        _salvage_of_a_wreck,
    ],
)
def test_nothing_changes_while_a_later_ruling_depends_on_this_one(handheld, play):
    referee = Referee(handheld()).deal("Red", 6)
    play(referee)
    journal = referee.power_cycle().journal()
    for row in "6 ", "Re-roll", "Adjust +1":
        revise(referee.tab("JOURNAL").open("#1"), row).sees("Nothing changed", "#2", "depends")
    assert referee.journal() == journal
    assert referee.place_of(6) == "Red"
    revise(referee.undo().open("#1"), "6 ", 2).reads("to [2] by The Boss Called")


def test_a_ruling_on_another_building_is_no_obstacle(yankee):
    yankee.add("Buildings").add("Buildings").go("1").roll(6).status("Buildings").go("2").roll(6)
    revise(yankee.tab("JOURNAL").open("#1"), "Re-roll", 1)
    assert yankee.entries("Buildings") == ["2 single 2/3", "1 single 3/3"]


def test_a_correction_by_hand_is_not_overwritten_by_a_reroll(battlefront):
    battlefront.roll(9).status("Wrecks", "1", "Remove").tab("JOURNAL").open("#1")
    assert revise(battlefront, "Re-roll").sees("Wreck 1 removed depends").entries("Wrecks") == []


def test_a_re_roll_is_named_as_such_by_undo_and_the_console(handheld):
    device = handheld("battlefront")
    referee = Referee(device).roll(9).press("ok").go("Re-roll").press("ok", 2).sees("NO FIRE")
    referee.press("ok").sees("Undo change to #1")
    lines = [json.loads(line) for line in device.console_lines()]
    assert [(line["n"], line.get("revised")) for line in lines] == [(1, None), (1, True)]
