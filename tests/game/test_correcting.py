"""A wrong option or entry is put right with the dice that were thrown."""

from support.referee import Referee


def correct(referee, *fields):
    referee.press("ok").open("Correct options")
    for row, value in fields:
        referee.set(row, value)
    return referee.press("ok")


def test_a_forgotten_modifier_changes_the_result_and_the_wreck_but_not_the_die(battlefront):
    battlefront.table("Burning").set("88mm+", "yes").roll(6).sees("SMOKES")
    correct(battlefront, ("Prone", "Ronson")).reads("#1*", "BURNS", "[6] +3 = 9", "Corrected")
    battlefront.roll(2).sees("[2] +3 = 5", "Wreck 2").power_cycle()
    assert battlefront.journal() == ["#2 NO FIRE", "#1 BURNS *", "#1 SMOKES ~"]
    assert battlefront.entries("Wrecks") == ["2 no fire", "1 burns -2 lit"]
    assert battlefront.undo().undo().entries("Wrecks") == ["1 smokes -1"]


def test_the_referees_own_modifier_stays_with_its_die(battlefront):
    battlefront.table("Burning").set("Modifier", "+2").roll(6)
    correct(battlefront, ("Soft", "yes")).sees("SMOKES", "[6] +1 = 7")


def test_a_form_left_as_it_was_or_abandoned_records_nothing(battlefront):
    correct(battlefront.roll(6)).press("ok").open("Correct").set("Soft", "yes").press("back")
    assert battlefront.sees("SMOKES").journal() == ["#1 SMOKES"]


def test_a_shot_moves_from_the_wrong_building_even_one_that_it_brought_down(quick_handheld):
    yankee = Referee(quick_handheld("team-yankee"))
    yankee.add("Buildings", ("Points", 1)).add("Buildings")
    yankee.status("Buildings").go("1").roll(5).sees("It falls")
    correct(yankee, ("Building", "2")).sees("[5]", "Building 2 single 2/3").lacks("It falls")
    assert yankee.entries("Buildings") == ["2 single 2/3", "1 single 1/3"]
    assert yankee.undo().entries("Buildings") == ["2 single 3/3", "1 ruin"]


def test_a_shot_that_made_a_ruin_stays_on_it_when_an_option_is_corrected(yankee):
    yankee.add("Buildings").status("Buildings", "1", "Shoot").set("Weapon", "breakthru").roll(5)
    correct(yankee, ("Weapon", "normal")).sees("1 POINT", "Building 1 single 2/3")


def test_a_shot_at_no_building_is_given_one_afterwards(yankee):
    yankee.add("Buildings").table("Shoot").roll(5)
    assert correct(yankee, ("Building", "1")).entries("Buildings") == ["1 single 2/3"]


def test_a_shot_is_not_moved_to_a_building_that_was_hit_since(yankee):
    yankee.add("Buildings").add("Buildings").status("Buildings").go("1").roll(5)
    yankee.status("Buildings").go("2").roll(5).tab("JOURNAL").open("#1")
    correct(yankee, ("Building", "2")).sees("Nothing changed", "#2 1 POINT depends")
    assert yankee.entries("Buildings") == ["2 single 2/3", "1 single 2/3"]


def test_a_step_that_now_applies_waits_for_roll(yankee):
    yankee.table("Armour").roll(5).sees("NO EFFECT")
    correct(yankee, ("Anti-tank", 24)).sees("Save [5] vs 7+ ×", "ROLL:Firepower 3+")
    yankee.roll(3).sees("DESTROYED")


def test_a_corrected_rating_is_kept_only_from_the_latest_ruling(yankee):
    correct(yankee.table("Skill").roll(3), ("Skill", 3)).sees("PASS").table("Skill").sees("<3>")
    yankee.roll(3).tab("JOURNAL").open("#1")
    correct(yankee, ("Skill", 5)).sees("FAIL").table("Skill").sees("<3>")


def test_the_form_asks_only_what_matters_in_the_conditions_of_the_roll(yankee):
    yankee.table("To hit").roll(5).status("Conditions").set("Conditions", "fog").press("ok")
    yankee.tab("JOURNAL").open("#1").press("ok").open("Correct").lacks("To ground")
    yankee.set("Concealed", "yes").sees("To ground").press("ok").sees("[5] vs 5+ ✓").lacks("Fog")


def test_plain_dice_and_a_roll_on_every_entry_have_no_options_to_correct(battlefront):
    battlefront.roll(1).status("Wrecks").go("Salvage").roll(1).press("ok").lacks("Correct")
    battlefront.tab("DICE").roll(1).press("ok").sees("Re-roll").lacks("Correct")
