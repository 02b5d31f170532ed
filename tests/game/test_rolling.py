"""Setting options, rolling, rolling again, plain dice, real dice and the console."""

import pytest

from support.referee import Referee


def ronson_hit_by_an_88(referee):
    return referee.table("Burning").set("88mm+", "yes").set("Prone", "Ronson")


def test_a_new_device_gives_a_ruling_on_the_first_press(handheld):
    Referee(handheld()).roll(7).sees("Burning vehicle", "SMOKES", "Wreck 1")


def test_the_odds_follow_the_options(battlefront):
    battlefront.table("Burning").sees("d10", "SMOKES 20% BURNS 30%")
    ronson_hit_by_an_88(battlefront).sees("d10+3", "SMOKES 20% BURNS 60%")
    battlefront.open("Odds").sees("NO FIRE 20%", "SMOKES 20%", "BURNS 60%")


def test_roll_again_keeps_the_options_and_records_another_wreck(battlefront):
    ronson_hit_by_an_88(battlefront).roll(5).sees("BURNS", "[5] +3 = 8", "Wreck 1 ROLL:another")
    battlefront.roll(4).sees("SMOKES", "[4] +3 = 7", "88mm+ AP +1", "Ronson +2", "Wreck 2")


def test_equal_results_in_a_row_are_seen_to_be_two(battlefront):
    first = battlefront.tab("DICE").roll(3).device.pixels()
    second = battlefront.roll(3).device.pixels()
    changed = sum((one ^ other).bit_count() for one, other in zip(first, second, strict=True))
    assert changed > 5 * 8  # More than one new digit could change.


@pytest.mark.parametrize("leave", ["back", "home", "home ok"])
def test_no_option_leaks_into_the_next_ruling(battlefront, leave):
    ronson_hit_by_an_88(battlefront).set("Modifier", "+1").roll(5).sees("[5] +4 = 9")
    assert battlefront.press(leave).roll(5).lacks("+").headline() == "NO FIRE"


def test_the_referees_modifier_goes_to_the_step_at_hand(yankee):
    yankee.table("Shoot").set("Range", "long").set("Modifier", "+1").sees("building 2+")
    yankee.roll(2).sees("To hit [2] vs 2+ ✓", "ROLL:Firepower 3+")
    yankee.press("left").sees("ROLL:Firepower 4+").roll(3).sees("HOLDS", "[3] vs 4+ ×")


def test_a_rating_is_kept_across_tables_and_a_restart_and_stands_out(yankee):
    def lit_dots_in_row():
        return sum(dots.bit_count() for dots in yankee.device.pixels()[128:256])

    yankee.table("Firepower")
    plain = lit_dots_in_row()
    yankee.set("Firepower", 5).roll(4).sees("FAIL").press("back").sees("Firepower <5>")
    assert lit_dots_in_row() > plain + 10
    yankee.power_cycle().table("Shoot").sees("Firepower 5").roll(4).sees("HOLDS")


def test_a_recent_setup_is_recalled_or_rolled(battlefront):
    ronson_hit_by_an_88(battlefront).roll(1).power_cycle()
    battlefront.table("Burning").press("up").sees(">← 88mm+ AP, Ronson").press("ok").sees("d10+3")
    battlefront.table("Burning").press("up").roll(5).sees("BURNS", "[5] +3 = 8")


def test_a_table_asks_only_what_matters(yankee):
    yankee.table("Shoot").lacks("Storeys").set("Range", "long").reads("Storeys")
    yankee.set("Storeys", "multi").sees("building 2+").set("Range", "template").lacks("Storeys")
    yankee.table("To hit").lacks("To ground").set("Concealed", "yes").reads("To ground")
    yankee.table("Ranging").reads("Skill").set("Aim", "building").lacks("Skill").sees("in 2+")
    yankee.table("Armour").lacks("Hard Steel", "Hard Core")


def test_an_option_that_is_hidden_again_does_not_count(yankee):
    yankee.table("To hit").set("Concealed", "yes").set("To ground", "yes").sees("hit 6+")
    yankee.set("Concealed", "no").roll(4).sees("HIT", "[4] vs 4+ ✓").lacks("To ground")


def test_a_volley_walks_each_shot_through_its_own_steps(yankee):
    # Armour 18 against anti-tank 22: a 5 is higher, a 4 equal and a 3 lower.
    yankee.table("Armour").set("Hits", 5).roll(5, 4, 4, 3, 3).sees("ROLL:Firepower 3+")
    yankee.roll(3, 2, 3, 2).reads("2 NO EFFECT", "2 BAILED", "1 DESTROYED", "1 [5] NO EFFECT")
    yankee.reads("2 [4][3] BAILED", "3 [4][2] NO EFFECT", "4 [3][3] DESTROYED", "5 [3][2] BAILED")


def test_the_saves_offered_are_one_a_hit_at_the_same_range(yankee):
    yankee.table("To hit").set("Shots", 3).set("Over 16", "yes").roll(5, 4, 6).sees("2 HIT, 1 MISS")
    yankee.press("ok").sees("Armour save ×2").press("ok").reads("Hits <2>", "Over 16 in <yes +1>")


@pytest.mark.parametrize("sides", [2, 3, 4, 6, 8, 10, 12, 20, 100])
def test_each_plain_die_rolls_its_top_face(battlefront, sides):
    battlefront.tab("DICE")
    while battlefront.row() != f"d{sides}":
        battlefront.press("down")
    assert battlefront.roll(sides).headline() == str(sides)


def test_a_d66_is_tens_and_units(battlefront):
    assert battlefront.tab("DICE").go("d66").roll(3, 5).headline() == "35"


def test_a_handful_shows_its_faces_its_sum_and_how_many_made_it(battlefront):
    battlefront.tab("DICE").open("d6").set("Dice", 5).set("Modifier", "+2").set("Count", "4+")
    battlefront.roll(1, 4, 6, 3, 5).sees("5d6+2", "3 made 4+", "[1 4 6 3 5] +2 = 21")
    battlefront.roll(1, 1, 1, 1, 4).sees("1 made 4+", "= 10")
    battlefront.press("back").sees("Dice d6", "Modifier 0").lacks("4+")
    battlefront.press("back up").sees(">← 5d6+2 4+").roll(6, 6, 6, 6, 6).sees("5 made 4+", "= 32")


def test_thirty_dice_is_the_most_and_every_face_is_shown(battlefront):
    faces = range(71, 101)
    battlefront.tab("DICE").open("d100").press("left").sees("Dice <1>")
    battlefront.press("right*35").sees("Dice <30>").roll(*faces)
    assert battlefront.reads(" ".join(map(str, faces))).headline() == str(sum(faces))


@pytest.mark.parametrize("key", ["up", "down"])
def test_a_result_one_line_too_long_scrolls_past_its_whole_headline_and_wraps(battlefront, key):
    top = battlefront.tab("DICE").open("d100").set("Dice", 30).roll(*[50] * 30).device.text()
    assert battlefront.press(key).sees("] = 1500").headline().startswith("[50 50")
    assert battlefront.press(key).device.text() == top


def test_numbers_change_faster_on_a_held_key(battlefront):
    def modifier_after(ms):
        battlefront.tab("DICE").open("d6").go("Modifier").press(f"right:{ms}")
        return int(battlefront.row().split("<")[1].rstrip(">"))

    first, second = modifier_after(800), modifier_after(1600)
    assert first > 1
    assert second - first > 3 * first


def test_a_table_takes_real_dice(battlefront):
    ronson_hit_by_an_88(battlefront).open("Real dice").press("ok roll").sees("d10 <?>")
    assert battlefront.console() == []
    battlefront.enter(5).reads("BURNS", "[5] +3 = 8", "REAL DICE", "Wreck 1 ROLL:enter")
    battlefront.roll().press("left ok").sees("[10] +3 = 13", "Wreck 2")
    battlefront.press("ok").open("Device rolls").roll(2).sees("NO FIRE").lacks("REAL DICE")
    assert battlefront.journal() == ["#3 NO FIRE", "#2 BURNS h", "#1 BURNS h"]


def test_real_dice_are_asked_for_step_by_step_and_in_order(yankee):
    yankee.table("Overwatch").open("Real dice").sees("Watcher d6", "Target d6").enter(5, 5)
    yankee.sees("ROLL:enter Roll off").roll().enter(1, 2).sees("TARGET FIRST")
    assert yankee.console()[0]["dice"] == [5, 5, 1, 2]


def test_one_step_of_a_ruling_can_take_a_real_die(yankee):
    yankee.table("Armour").roll(1).press("ok").open("Real dice").enter(3)
    yankee.reads("DESTROYED", "Save [1]", "Firepower [3]", "REAL DICE")


def test_plain_dice_take_real_dice(battlefront):
    battlefront.tab("DICE").open("d66", "Real dice").enter(6, 1).sees("[61]", "REAL DICE")


def test_the_console_has_a_line_for_each_finished_ruling(quick_handheld):
    referee = Referee(quick_handheld())
    referee.roll(8).table("Armour").roll(3)
    assert len(referee.console()) == 1
    referee.roll(2).status("Next turn").power_cycle().tab("DICE").roll(4)
    lines = referee.console()
    assert [(one["n"], one["table"], one["dice"], one["result"]) for one in lines] == [
        (1, "burning-vehicle", [8], "burns"),
        (2, "armour-save", [3, 2], "bailed"),
        (3, "d6", [4], "4"),
    ]
    assert lines[0]["text"] == "BURNS; Spotting -2, lit"
