"""Kinds of table that the bundled packs lack, and what a ruling does with its dice."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from support.packs import EXAMPLES, chances, compiled, icepool_chances, ruled
from umpire.rules.report import summary
from umpire.rules.ruling import Ruling
from umpire_host.packs import load_packs

MODIFIERS = (-40, -3, 0, 2, 40)
DICE = {
    "2d6": 2 @ icepool.d6,
    "3d4kl2+1": icepool.d4.lowest(3, 2) + 1,
    "d66-10": 10 * icepool.d6 + icepool.d6 - 10,
}


def table_of(dice, body):
    return compiled(f'[tables.t]\ndice = "{dice}"\n{body}').open().table(0)


@pytest.mark.parametrize(("dice", "own"), list(product(DICE, MODIFIERS)))
def test_odds_of_rows_tests_and_contests(dice, own):
    total = DICE[dice] + own
    rows = table_of(dice, 'rows = { "4 or less" = "a", "5, 8+" = "b", "6-7" = "c" }')
    expected = total.map(lambda n: "a" if n <= 4 else "c" if n in (6, 7) else "b")
    assert chances(rows, {}, own) == icepool_chances(expected)

    test = table_of(dice, 'need = 6\npass = "a"\nequal = "b"\nfail = "c"')
    expected = total.map(lambda n: "a" if n > 6 else "b" if n == 6 else "c")
    assert chances(test, {}, own) == icepool_chances(expected)

    def contest(first, second):
        if first < 5 or second < 7:
            return "c" if first >= 5 else "d" if second >= 7 else "e"
        return icepool.Die(["a", "b"]) if first == second else "a" if first > second else "b"

    table = table_of(
        dice,
        """contest = ["x", "y"]
        options = { x = { range = [5, 5] }, y = { range = [7, 7] } }
        first = "a"
        second = "b"
        first-only = "c"
        second-only = "d"
        neither = "e"
        """,
    )
    assert chances(table, {}, own) == icepool_chances(icepool.map(contest, total, DICE[dice]))


@pytest.mark.parametrize("need", [4, 5, 6, 7, 8, 9])
def test_a_second_throw_takes_no_part_of_the_first_ones_modifier(need):
    table = table_of("2d2+1", f'need = {need}\nbeyond = {{ 5 = 3, 6 = 4 }}\npass = "a"\nfail = "b"')
    passes = {4: Fraction(3, 4), 5: Fraction(1, 4), 6: Fraction(3, 16), 7: Fraction(1, 16)}
    assert chances(table, {}).get("a") == passes.get(need)
    counted = Counter()
    for faces in product((1, 2), repeat=4):
        ruling, left = Ruling(table, [{}]), list(faces)
        while ruling.waiting():
            ruling.roll(lambda _, left=left: left.pop())
        counted[ruling.shots[0].results[0].id] += 1
    assert Fraction(counted["a"], 16) == passes.get(need, 0)


def test_a_chain_is_one_ruling():
    broadside = load_packs([EXAMPLES / "age-of-sail.toml"])[0].open().find("broadside")
    record = summary(ruled(broadside, {"range": "long", "raking": True}, [5, 5, 4]))
    assert record == {
        "table": "broadside",
        "dice": [5, 5, 4],
        "result": "critical",
        "then": ["mast-down"],
        "text": "MAST DOWN; CRITICAL; Speed: halved",
    }


def test_a_firepower_die_outlives_a_reroll_of_the_save():
    table = load_packs(["team-yankee"])[0].open().find("armour-save")
    values = {"armour": 18, "anti-tank": 22, "firepower": 3}
    [known] = ruled(table, values, [1, 5]).record()
    assert Ruling(table, [values], [known]).shots[0].results[0].id == "destroyed"
    known[0][1] = [4]
    again = Ruling(table, [values], [known])
    assert (summary(again)["dice"], summary(again)["result"]) == ([4, 5], "bailed")


def test_a_failed_draw_leaves_the_ruling_as_it_was():
    ruling = Ruling(table_of("2d6", 'rows = { "2-12" = "a" }'), [{}, {}])
    faces = [1, 2, 3]
    with pytest.raises(IndexError):
        ruling.roll(lambda _: faces.pop())
    assert [throw.faces for throw in ruling.waiting()] == [[], []]
