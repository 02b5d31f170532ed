"""Common jobs take few presses, wherever the cursor was left."""

import pytest

from support.referee import Referee

TABS = ["TABLES", "DICE", "STATUS", "JOURNAL"]
YANKEE_TABLES = [
    "To hit",
    "Armour save",
    "Shoot at building",
    "Escape building",
    "Ranging in",
    "Visibility",
    "Overwatch",
    "Firepower test",
    "Skill test",
]


def within(most, referee, keys, *dice):
    before = referee.presses
    referee.press(keys, *dice)
    assert referee.presses - before <= most, keys
    return referee


def moves(start, goal, count, on="down", back="up"):
    """The shorter way round a ring."""
    ahead = (goal - start) % count
    return f"{on} " * ahead if ahead <= count // 2 else f"{back} " * (count - ahead)


def entering(start, goal):
    """A tab's cursor is at the top when the tab is entered, so from itself that is out and in."""
    return moves(TABS.index(start), TABS.index(goal), len(TABS), "right", "left") or "left right "


def test_a_result_is_repeated_in_one(battlefront):
    within(1, battlefront.roll(1), "roll", 9).sees("BURNS", "#2")


@pytest.mark.parametrize("table", YANKEE_TABLES)
def test_a_result_is_undone_in_three_whatever_else_its_menu_offers(yankee, table):
    yankee.deal("Red", 6, 7, 8).table(table).roll()
    within(3, yankee, "ok up ok").sees("UNDONE")


@pytest.mark.parametrize("start", range(len(YANKEE_TABLES)))
def test_the_first_die_of_any_table_is_within_six_from_any_tab(yankee, start):
    yankee.status("Conditions").set("Conditions", "night").press(
        "ok"
    )  # By day nobody rolls to see.
    for goal, table in enumerate(YANKEE_TABLES):
        yankee.tab("TABLES").go(YANKEE_TABLES[start]).press("right*2")
        within(6, yankee, f"back {moves(start, goal, len(YANKEE_TABLES))} roll", 5)
        yankee.sees(table, "[5]")


@pytest.mark.parametrize("start", [0, 1])
def test_a_ronson_hit_by_an_88_is_a_wreck_in_nine_and_then_in_four(battlefront, start):
    leave, back = "down " * start, "up " * start
    within(9, battlefront.press(leave), back + "ok down right down*3 left roll", 5)
    battlefront.sees("BURNS", "[5] +3 = 8", "Wreck 1").press("home").roll(1).press("home " + leave)
    within(4, battlefront, back + "ok up roll", 4).sees("SMOKES", "[4] +3 = 7", "Wreck 3")


@pytest.mark.parametrize("start", range(len(YANKEE_TABLES)))
def test_a_volley_of_three_with_its_saves_is_within_twelve(yankee, start):
    yankee.table("Armour").set("Anti-tank", 24).roll(6).roll(1).tab("TABLES")
    yankee.go(YANKEE_TABLES[start])
    keys = moves(start, 0, len(YANKEE_TABLES)) + "ok right right roll ok ok roll roll"
    within(12, yankee, keys, *(4, 5, 6), *(6, 5, 5), *(2, 3, 2))
    yankee.reads("1 [6][2] NO EFFECT", "2 [5][3] DESTROYED", "3 [5][2] BAILED")


@pytest.mark.parametrize("start", TABS)
def test_the_next_turn_is_within_three(handheld, start):
    referee = Referee(handheld()).tab("STATUS").press("up").tab(start).press("down")
    within(3, referee, entering(start, "STATUS") + "ok").sees("Turn 2")


@pytest.mark.parametrize("start", TABS)
def test_undo_from_home_is_within_four_and_names_what_it_takes_back(battlefront, start):
    battlefront.roll(1).roll(9).tab("JOURNAL").press("up").tab(start).press("down")
    within(3, battlefront, entering(start, "JOURNAL") + "ok").sees("#2 BURNS", "Wreck 2")
    assert within(1, battlefront, "ok").entries("Wrecks") == ["1 no fire"]
