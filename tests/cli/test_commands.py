"""`umpire roll`, `odds`, `list` and `check`, as a user types them."""

import json
import os
import re
import subprocess
import sys
from fractions import Fraction

import icepool
import pytest

from support.packs import EXAMPLES, icepool_chances

SAIL = str(EXAMPLES / "age-of-sail.toml")


@pytest.fixture
def answer(umpire):
    def run(line, *more):
        status, out, err = umpire(line, *more, "--json")
        assert (status, err) == (0, "")
        return json.loads(out)

    return run


WORKED_ODDS = {
    "burning-vehicle": "no-fire 1/2, smokes 1/5, burns 3/10",
    "burning-vehicle large-ap prone=ronson": "no-fire 1/5, smokes 1/5, burns 3/5",
    "burning-vehicle cause=close-combat soft small suppression=modern": "no-fire 1",
    "building-shot range=long firepower=4": "missed 1/3, holds 1/3, one-point 1/3",
    "ranging-in aim=building": "attempt-1 5/6, attempt-2 5/36, attempt-3 5/216, failed 1/216",
    "visibility conditions=fog sight=thermal": (
        "4in 11/36, 8in 1/4, 12in 7/36, 16in 5/36, 20in 1/12, 24in 1/36"
    ),
    "to-hit conditions=night concealed long-range": "hit 1/18, miss 17/18",
    "overwatch watcher=3 target=5": (
        "watcher-first 1/18, target-first 1/6, watcher-only 4/9, target-only 1/9, neither 2/9"
    ),
}


@pytest.mark.parametrize(("words", "expected"), WORKED_ODDS.items(), ids=list(WORKED_ODDS))
def test_worked_odds(answer, words, expected):
    assert answer(f"odds {words}") == dict(pair.split() for pair in expected.split(", "))


@pytest.mark.parametrize(
    ("words", "die"),
    [
        ("2d6-1", 2 @ icepool.d6 - 1),
        ("2D6 -3", 2 @ icepool.d6 - 3),
        ("4d6kh3 modifier=2", icepool.d6.highest(4, 3) + 2),
        ("d66", 10 * icepool.d6 + icepool.d6),
        ("5d10 target=8", 5 @ (icepool.d10 >= 8)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_odds_of_plain_dice(answer, words, die):
    odds = {int(total): Fraction(share) for total, share in answer(f"odds {words}").items()}
    assert odds == icepool_chances(die)


def test_odds_are_drawn_as_bars(umpire):
    _, out, _ = umpire("odds burning-vehicle")
    assert [line.split() for line in out.splitlines()[1:]] == [
        ["NO", "FIRE", "50.0%", "█" * 30, "1/2"],
        ["SMOKES", "20.0%", "█" * 12, "1/5"],
        ["BURNS", "30.0%", "█" * 18, "3/10"],
    ]


def test_odds_tell_apart_results_with_one_headline(umpire, tmp_path):
    pack = tmp_path / "mine.toml"
    pack.write_text(
        '[tables.t]\ndice = "d4"\nrows = { "1-2" = "MISS", 3 = "arm", 4 = "leg" }\n'
        'results = { arm = "HIT", leg = "HIT" }'
    )
    names = re.findall(r"^(.*?) +[0-9.]+%", umpire("odds t --pack", pack)[1], re.MULTILINE)
    assert names == ["HIT (arm)", "HIT (leg)", "MISS"]


@pytest.mark.parametrize(
    ("words", "dice", "result"),
    [
        ("burning-vehicle", [7], "smokes"),
        ("Burning-Vehicle LARGE-AP Prone=Ronson", [5], "burns"),
        ("burning-vehicle ronson", [6], "burns"),
        ("burning-vehicle prone", [7], "burns"),
        ("burning-vehicle prone=yes", [7], "burns"),
        ("burning-vehicle prone=no soft=no small=FALSE large-ap=true", [7], "burns"),
        ("burning-vehicle modifier=-2", [7], "no-fire"),
        ("burning-vehicle conditions=fog", [7], "smokes"),
        ("salvage burns", [2], "lost"),
        ("skill-test night turn=3", [4], "pass"),
        ("to-hit night", [4], "miss"),
        ("to-hit night thermal=yes", [4], "hit"),
        ("to-hit night thermal=no", [4], "miss"),
        ("to-hit hit-on=6 smoke", [6, 5], "hit"),
        ("armour-save armour=18 anti-tank=22 hard-steel", [4], "no-effect"),
        ("building-shot long modifier=1", [2, 2], "holds"),
        ("building-shot modifier=1", [2], "one-point"),
        ("overwatch", [5, 5, 2, 2, 1, 6], "target-first"),
        ("overwatch modifier=1", [5, 5], "watcher-first"),
        ("2d6-1", [6, 3], "8"),
        ("d66", [6, 3], "63"),
        ("d100", [100], "100"),
    ],
)
def test_roll_with_given_dice(answer, words, dice, result):
    ruling = answer(f"roll {words} --dice", ",".join(map(str, dice)))
    assert (ruling["table"], ruling["dice"]) == (words.split()[0].lower(), dice)
    assert ruling["result"] == result


def test_roll_in_words(umpire):
    _, out, _ = umpire("roll burning-vehicle --dice 6 large-ap ronson")
    assert out.splitlines()[:3] == ["Burning vehicle", "[6] +3 = 9", "BURNS"]
    assert "Spotting -2" in out and "Ronson +2" in out


def test_several_shots_roll_each_step_together(answer):
    ruling = answer("roll armour-save armour=18 anti-tank=22 count=3 --dice 1,6,4,3,2")
    assert ruling["results"] == ["destroyed", "no-effect", "no-effect"]
    assert ruling["dice"] == [1, 6, 4, 3, 2]


def test_a_target_counts_dice(answer):
    assert answer("roll 4d6 target=4 --dice 1,4,6,3")["text"] == "2 made 4+"


def test_a_ruling_with_no_dice(answer):
    ruling = answer("roll visibility")
    assert (ruling["dice"], ruling["result"]) == ([], "unlimited")


def test_a_chain_in_a_pack_from_a_file(answer):
    assert answer("roll broadside gale --dice 6,5,6 --pack", SAIL)["then"] == ["magazine"]


def test_random_dice_come_from_the_system(answer, monkeypatch):
    draws = [b"\xff", b"\x02", b"\x0b"]  # The first would favour low faces.
    monkeypatch.setattr(os, "urandom", lambda _: draws.pop(0))
    assert answer("roll 2d6")["dice"] == [3, 6]


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("roll ranging-in --dice 6,1,2", "did not need 1,2"),
        ("roll to-hit --dice 6,6", "did not need 6"),
        ("roll visibility --dice 3", "did not need 3"),
        ("odds to-hit gone-to-ground", "gone-to-ground does not apply"),
    ],
)
def test_what_made_no_difference_is_noted(umpire, line, note):
    status, out, err = umpire(line, "--json")
    assert status == 0 and json.loads(out) and note in err


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("roll burning-vehical", "Did you mean 'burning-vehicle'?"),
        ("roll to-hit --pack battlefront", "no table 'to-hit' in battlefront"),
        ("roll salvage --pack nowhere.toml", "nowhere.toml: there is no such file"),
        ("roll burning-vehicle sofft", "Did you mean 'soft'?"),
        ("roll burning-vehicle prone=ronsen", "Did you mean 'ronson'?"),
        ("roll burning-vehicle soft=2", "true or false"),
        ("roll burning-vehicle cause", "needs a value"),
        ("roll burning-vehicle prone ronson", "two different values"),
        ("roll burning-vehicle conditions=mist", "day, night, fog"),
        ("roll to-hit hit-on=7", "2 to 6"),
        ("roll to-hit eyes=no", "Give sight=VALUE"),
        ("roll to-hit count=31", "1 to 30"),
        ("roll to-hit +1 +1", "Add them up"),
        ("roll to-hit modifier=x", "whole number"),
        ("roll 2d6 target=7", "1 to 6"),
        ("roll 2d6 soft", "no option 'soft'"),
        ("roll 99d6", "1 to 30"),
        ("roll 2d6 --dice 3", "needs another d6"),
        ("roll 2d6 --dice 3,7", "no face 7"),
        ("roll 2d6 --dice 3,0", "numbers from 1"),
        ("roll 2d6 --dice 1,2,3", "never rolls more than 2"),
        ("roll armour-save --dice 1,2,3", "never rolls more than 2"),
        ("roll to-hit --dice 6,6,6", "never rolls more than 2"),
        ("odds to-hit count=2", "Leave out count"),
    ],
)
def test_bad_input(umpire, line, words):
    status, out, err = umpire(line)
    assert (status, out) == (1, "") and words in err


def test_a_word_or_a_table_that_could_mean_two_things(umpire, tmp_path):
    pack = tmp_path / "mine.toml"
    pack.write_text(
        '[tables.salvage]\nresult = "X"\noptions = { a.values = ["p", "q"], b.values = ["q"] }'
    )
    assert "Write a=q or b=q" in umpire("roll salvage q --pack", pack)[2]
    assert "battlefront and mine" in umpire("roll salvage --pack battlefront --pack", pack)[2]


def test_list(answer, umpire):
    tables = answer("list --pack battlefront")
    assert [(one["id"], one["name"], one["dice"]) for one in tables] == [
        ("burning-vehicle", "Burning vehicle", "d10"),
        ("salvage", "Salvage", "d10"),
    ]
    assert len(answer("list")) == 11
    assert "prone = no | prone (+1) | ronson (+2)" in umpire("list")[1]


def test_check_goes_through_every_pack_and_fails_only_for_errors(umpire, tmp_path):
    warned, broken = tmp_path / "warned.toml", tmp_path / "broken.toml"
    warned.write_text('[tables.t]\ndice = "d6"\nrows = { "1-6" = "a", 7 = "b" }')
    broken.write_text('[tables.t]\ndice = "d6"\nrows = { "1-2" = "a", "4+" = "b" }')
    assert umpire("check", warned)[0] == 0
    status, out, err = umpire("check", broken, warned, "battlefront")
    assert status == 1 and f"{broken}: tables.t.rows: there is a gap" in err
    assert "no roll reaches" in out and "battlefront: ok, 2 tables" in out


def python(code, **options):
    return subprocess.run([sys.executable, "-c", code], text=True, check=False, **options)


def test_a_cached_roll_loads_no_compiler_and_suits_an_ascii_console(tmp_path):
    code = (
        "import sys; from umpire_host.cli import main; main(['roll', 'to-hit', '--dice', '6']);"
        "print('pydantic' in sys.modules)"
    )
    folders = dict.fromkeys(("HOME", "XDG_CACHE_HOME"), str(tmp_path))
    env = os.environ | folders | {"PYTHONIOENCODING": "ascii"}
    runs = [python(code, env=env, capture_output=True).stdout.split() for _ in range(2)]
    assert [("HIT" in words, words[-1]) for words in runs] == [(True, "True"), (True, "False")]


def test_a_reader_that_has_gone_causes_no_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    code = "from umpire_host.cli import main; main(['odds', '2d6'])"
    done = python(code, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == ""


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="this system has no /dev/full")
def test_output_to_a_full_disk_causes_no_traceback():
    code = "import sys; from umpire_host.cli import main; sys.exit(main(['odds', '2d6']))"
    with open("/dev/full", "w") as full:
        done = python(code, stdout=full, stderr=subprocess.PIPE)
    [message] = done.stderr.splitlines()
    assert done.returncode == 1 and "No space left" in message


def test_the_manual_shows_what_the_commands_print(umpire):
    manual = (EXAMPLES.parent / "commands.md").read_text(encoding="utf-8")
    examples = re.findall(
        r"^\$ umpire ((?:roll|odds|list|check).*)\n([^$`]*)", manual, re.MULTILINE
    )
    assert examples
    for line, shown in examples:
        assert umpire(line) == (0, shown, "")
