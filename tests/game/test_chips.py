"""The ten edge chips. Those that change a ruling are also in test_revising.py."""

import pytest


def places(referee):
    return [line.split()[-1] for line in referee.status("Chips").lines()[3:-1]]


def test_six_chips_are_laid_out_without_replacement(yankee):
    yankee.status("Chips", "Lay out").sees("How many <6>").press("ok", 1, 1, 1, 1, 1, 5)
    assert places(yankee) == ["table"] * 5 + ["bag"] * 4 + ["table"]


def test_a_chip_is_captured_at_random_from_those_on_the_table(yankee):
    yankee.status("Chips", "Lay out").set("How many", 2).set("Players", 2).press("ok", 9, 3)
    assert yankee.open("Capture at random").lines()[1:] == ["Red", "Blue"]
    yankee.go("Blue").press("ok", 2).sees("Blue takes 9", "Make it Rain")
    yankee.press("ok ok ok").sees("Red takes 3").press("ok ok").sees("none on the table")
    assert places(yankee) == ["bag", "bag", "Red", *["bag"] * 5, "Blue", "bag"]


def test_there_are_two_to_eight_players(yankee):
    yankee.status("Chips", "Lay out").go("Players")
    yankee.press("right*9").sees("<8>").press("left*9").sees("<2>")


@pytest.mark.parametrize(
    ("chip", "name", "text"),
    [
        (1, "Rock n Roll", "+1 rate of fire"),
        (2, "Hard Steel", "+1 front and side armour"),
        (3, "Hard Core", "+1 front armour"),
        (4, "Burn that Gas", "+4 in of movement"),
    ],
)
def test_a_chip_for_a_turn_is_active_until_the_turn_ends(yankee, chip, name, text):
    yankee.deal("Red", chip).status("Next turn").lacks(name)
    yankee.status("Chips", f"{chip} ", "Play").sees(text).tab("STATUS").sees("✓" + name)
    yankee.open("Next turn").lacks(name).undo().tab("STATUS").sees("✓" + name)
    yankee.open("✓", "Extend").status("Next turn").sees("✓" + name).open("Next turn").lacks(name)


@pytest.mark.parametrize(("chip", "switch"), [(2, "Hard Steel"), (3, "Hard Core")])
def test_an_armour_chip_is_a_switch_on_the_save_while_it_is_active(yankee, chip, switch):
    yankee.deal("Red", chip).table("Armour").lacks(switch).status("Chips", f"{chip} ", "Play")
    yankee.table("Armour").sees("save 5+").set(switch, "yes").roll(4).reads("NO EFFECT", switch)
    yankee.status("Next turn").table("Armour").sees("save 5+")
    yankee.go("←").roll(4).sees("Save [4] vs 5+ tie")  # The recent setup had the switch on.
    yankee.tab("JOURNAL").open("#1").roll(4).sees("Save [4] vs 5+ tie")


def test_sneaky_pete_shows_its_text_and_is_played_once(yankee):
    yankee.deal("Red", 5).open("Play").sees("over 16 in from every enemy", "start that far")
    yankee.status("Chips", "5 ").sees("used").lacks("Play", "Capture")
    yankee.tab("STATUS").lacks("✓")


@pytest.mark.parametrize("chip", [6, 7, 8])
def test_a_dice_chip_is_spent_with_no_ruling_on_the_device(yankee, chip):
    assert yankee.deal("Blue", chip).open("Spend on real dice").place_of(chip) == "used"
    assert yankee.console() == []
    assert yankee.undo().place_of(chip) == "Blue"


def test_make_it_rain_opens_ranging_in_which_offers_a_shot_for_each_building(yankee):
    yankee.add("Buildings").add("Buildings").deal("Red", 9).open("Play").sees("Ranging in")
    yankee.reads("must see the aiming point").roll(3).roll(4).reads("IN ON 2ND", "1 harder")
    yankee.press("ok").open("Shoot").sees("template").set("Building", "1").roll(3)
    yankee.press("back").sees("template").set("Building", "2").roll(3)
    assert yankee.entries("Buildings") == ["2 single 2/3", "1 single 2/3"]
    assert yankee.place_of(9) == "used"


def test_failed_ranging_in_offers_no_shot(yankee):
    yankee.table("Ranging").roll(3).roll(3).roll(3).sees("FAILED").press("ok").lacks("Shoot")


@pytest.mark.parametrize("conditions", ["fog", "night"])
def test_chip_ten_asks_which_and_sets_the_conditions(yankee, conditions):
    assert yankee.deal("Red", 10).open("Play").press("back").place_of(10) == "Red"
    yankee.open("10", "Play", conditions).press("home").sees(conditions.upper())
    assert yankee.undo().lacks(conditions.upper()).place_of(10) == "Red"


def test_a_new_phase_puts_used_chips_back_and_leaves_held_ones(yankee):
    yankee.deal("Red", 1, 5).open("Play").status("Next turn")
    assert yankee.place_of(5) == "used"
    yankee.status("Next phase").press("ok")
    assert places(yankee) == ["Red", *["bag"] * 3, "table", *["bag"] * 5]


def test_a_chips_place_is_corrected_by_hand(yankee):
    yankee.deal("Red", 2).open("Correct").set("Place", "Green").press("ok")
    assert yankee.place_of(2) == "Green"
    yankee.open("2 ", "Play").status("✓", "Correct").set("In effect", "no").press("ok")
    yankee.table("Armour").lacks("Hard Steel")
