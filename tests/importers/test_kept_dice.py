"""Dice of which only the highest or lowest count, said in words."""

import pytest

ROWS = "\n4 or less\tMiss\n5+\tHit"


@pytest.mark.parametrize(
    "above",
    [
        "Fire\n{}\tResult",
        "Fire ({})\nRoll\tResult",
        "Fire\n{}\nRoll\tResult",
        "Fire\n{}.\nd6\tResult",
    ],
)
@pytest.mark.parametrize(
    ("words", "dice"),
    [
        ("Roll two d6 and keep the higher", "2d6kh1"),
        ("2d6, take the lowest", "2d6kl1"),
        ("best of 2d6", "2d6kh1"),
        ("Worst two of 3D6", "3d6kl2"),
        ("3d6 drop the lowest", "3d6kh2"),
        ("4d6 (discard the 2 highest dice)", "4d6kl2"),
        ("Roll 3d6. Keep the highest two", "3d6kh2"),
    ],
)
def test_clear_words_keep_dice(read, above, words, dice):
    got = read("mine.tsv", above.format(words) + ROWS)
    assert got.outline() == {"Fire": f"{dice}: 4 or less Miss, 5+ Hit"}


@pytest.mark.parametrize(
    ("above", "dice"),
    [
        ("Roll two d6 and keep the higher for each gun.\nRoll Result", "2d6kh1"),
        ("Roll 2d6 and keep the higher.\n2d6 Result", "2d6kh1"),
        ("2d6, take the lowest Result", "2d6kl1"),
        ("2d6+1 keep highest Result", "2d6kh1+1"),
    ],
)
def test_kept_dice_over_the_rows_of_one_die(read, above, dice):
    assert read("mine.txt", f"Fire\n{above}\n1-3 Miss\n4-7 Hit").table["dice"] == dice


@pytest.mark.parametrize(
    "above",
    [
        "2d6 (highest)",
        "d6 with advantage",
        "3d6 drop the highest and lowest",
        "3d6 keep the middle",
        "2d6 keep the highest three",
        "2d6 keep the highest or lowest",
        "Roll twice and keep the higher.\nd6",
        "Keep the higher.\n2d6",
        "Roll 2d6 and keep the higher against infantry.\n2d6",
        "Roll 2d6 and keep the higher if veteran.\nRoll",
        "Veterans roll two d6 and keep the higher.\nRoll",
        "Each side rolls 2d6 and keeps the higher.\n2d6",
    ],
)
def test_unclear_words_are_refused(refusal, above):
    message = refusal("mine.tsv", f"Fire\n{above}\tResult\n1-3\tMiss\n4-6\tHit")
    assert "which dice count is unclear" in message and "2d6kh1" in message


def test_kept_dice_that_are_not_the_headers_are_refused(refusal):
    assert "names 2d6 and 2d8kh1" in refusal("a.tsv", f"Fire (best of 2d8)\n2d6\tResult{ROWS}")


@pytest.mark.parametrize(
    "above",
    [
        "Lower Deck (2d6)\nRoll",
        "2d6 Best Loot\nRoll",
        "Roll 2d6 and add the highest Leadership.\nRoll",
        "Roll 2d6, use the lowest Morale in the unit.\nRoll",
        "Roll 2d6, higher is better.\nRoll",
        "Roll 2d6. Veterans roll 2d6 and keep the higher.\nRoll",
        "Roll 3d6 and drop the lowest if veteran.\n2d6",
        "Roll 3d6 and drop the lowest for veterans.\n2d6",
        "Modifiers do not stack; use the highest.\n2d6",
    ],
)
def test_other_uses_of_the_words_leave_a_sum(read, above):
    assert read("mine.tsv", f"{above}\tResult{ROWS}").table["dice"] == "2d6"
