"""Games played on the simulator's buttons, and what `umpire log` makes of them."""

import csv
import json
import shutil

import pytest
from markdown_it import MarkdownIt

from support.referee import Referee
from support.tiny_app import tiny_pack
from umpire.game.store.seal import seal
from umpire_host.packs import load_packs
from umpire_host.sim.flash import write_packs


def state(referee):
    referee.device.save()
    return "--state", referee.device.root


def contents(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


def in_order(text, *parts):
    for part in parts:
        assert part in text, text
        text = text.partition(part)[2]


def test_the_report_goes_by_turn_and_ends_with_the_status(battle, log):
    result = log(*state(battle))
    assert (result.code, result.err) == (0, "")
    in_order(
        result.out,
        "# Game 1\n\nRulings that stand: 5. Re-rolled: 1. Real dice: 1. Undone: 1.",
        "## Turn 1\n\n- **#1 Burning vehicle: BURNS** — [6] +2 = 8 · Spotting -2, lit",
        "- **#2 Burning vehicle: SMOKES** *(real dice)* — [7]",
        "- **Building 1 Church added** — single 3/3\n\n## Turn 2\n\n",
        "- ~~#3 Burning vehicle: NO FIRE~~ *(undone)*",
        "- **Undid #3 NO FIRE**",
        "- ~~#4 Skill test: FAIL~~ *(replaced)*",
        "- **#4 Skill test: PASS** *(re-rolled)*",
        "Re-rolled [1] to [5]",
        "- **#5 Shoot at building: 1 POINT** — To hit [3] vs 3+ ✓ · Firepower [4] vs 3+ ✓",
        "- **#6 Shoot at building: Firepower 3+?** *(unfinished)*",
        "## Final status\n\nTurn 2, phase 1.",
        "| Wreck 1 | burns -2 lit |",
        "| Wreck 2 | smokes -1 |",
        "| Conditions | day |",
        "| Building 1 Church | single 2/3 | Storeys: single · Full points: 3 · Points: 2 |",
        "| 2 Hard Steel | played by Red | In effect to the end of turn 2 |",
        "| 6 The Boss Called | held by Red |",
    )
    assert "Wreck 3 |" not in result.out and result.out.count("#5") == 1


def test_json_and_csv_hold_the_same_journal(battle, log, exported, tmp_path):
    game = exported(*state(battle))
    rulings = [line for line in game["journal"] if line["kind"] == "ruling"]
    assert [(one["ruling"], one["dice"], one["result"], one["stands"]) for one in rulings] == [
        (1, [[6]], "burns", True),
        (2, [[7]], "smokes", True),
        (3, [[2]], "no-fire", False),
        (4, [[1]], "fail", False),
        (4, [[5]], "pass", True),
        (5, [[3, 4]], "one-point", True),
        (6, [[5]], "", True),
    ]
    assert (game["format"], game["game"], game["turn"], game["problems"]) == (1, 1, 2, [])
    assert game["status"][0]["items"][0]["stored"] == {"wreck": "burns", "salvage": "open"}

    assert log(*state(battle), "-o", "GAME.CSV").out == "Wrote game 1 to GAME.CSV.\n"
    with (tmp_path / "GAME.CSV").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    journal = [(row["event"], row["title"]) for row in rows if row["kind"] != "status"]
    assert journal == [(str(line["event"]), line["title"]) for line in game["journal"]]
    assert [row["dice"] for row in rows if row["ruling"] == "5"] == ["3 4"]
    assert ("Wreck 2", "smokes -1") in [(row["entry"], row["headline"]) for row in rows[-20:]]


def test_a_turn_that_is_taken_back_stays_in_its_place(handheld, log):
    referee = Referee(handheld("battlefront")).roll(1).status("Next turn").undo()
    referee.table("Burning").roll(8)
    parts = "## Turn 1", "#1", "## Turn 2", "~~Turn 2~~", "Undid Turn 2", "## Turn 1, again", "#2"
    in_order(log(*state(referee)).out, *parts, "Turn 1, phase 1.")


def test_the_report_is_whole_when_its_packs_are_gone(battle, log):
    before = log(*state(battle)).out
    battle.device.update([])
    result = log(*state(battle))
    journal, _, status = result.out.partition("## Final status")
    assert before.startswith(journal) and result.err == ""
    in_order(
        status,
        "### battlefront/wrecks, as stored",
        "| 1 | salvage open, wreck burns |",
        "| 1 Church | points 2, start 3, storeys single |",
        "| chip-6 | at held, player Red |",
    )


def test_a_pack_for_other_firmware_is_named_and_passed_over(handheld, log):
    referee = Referee(handheld("battlefront")).roll(9)
    words = state(referee)
    (pack,) = load_packs(["battlefront"])
    next_version = pack.data[:4] + (2).to_bytes(4, "little") + pack.data[8:]
    write_packs(referee.device.root, [tiny_pack(next_version, pack.id)], {})
    result = log(*words)
    assert "Pack battlefront is for other firmware" in result.err
    assert "| 1 | salvage open, wreck burns |" in result.out


def test_a_value_that_the_pack_no_longer_has_is_not_taken_for_its_default(handheld, log, tmp_path):
    pack = tmp_path / "sky.toml"
    toml = """game.sky.values = ["clear", "WORD"]
    tables.t = { dice = "d2", rows."1-2" = { headline = "A", set.sky = "WORD" } }"""
    pack.write_text(toml.replace("WORD", "rain"))
    referee = Referee(handheld(pack)).roll(1)
    pack.write_text(toml.replace("WORD", "snow"))
    referee.device.update(load_packs([pack]))
    assert log(*state(referee)).out.endswith("| --- | --- |\n| sky | rain |\n")


def test_a_card_that_has_changed_hands_is_in_effect_for_whoever_played_it(battle, log):
    battle.status("Chips", "2 ", "Correct").set("Place", "Blue").press("ok")
    row = "| 2 Hard Steel | held by Blue | In effect for Red to the end of turn 2 |"
    assert row in log(*state(battle)).out


def test_games_are_listed_and_picked(battle, log, tmp_path):
    battle.status("Games", "New game").press("ok ok")
    assert log(*state(battle)).out.startswith("# Game 1\n"), "the new game is still empty"
    battle.table("Burning").roll(1).device.save()
    shutil.copytree(battle.device.root, tmp_path / "simulator")
    assert log("--sim").out.startswith("# Game 2\n\nRulings that stand: 1.\n")
    assert log("--sim", "--game", 1).out.startswith("# Game 1\n")
    listed = [line.split()[:3] for line in log("--sim", "--list").out.splitlines()]
    assert listed == [["Game", "Turn", "Rulings"], ["1", "2", "6"], ["2", "1", "1"]]
    assert "there is no game 3. Give --game one of 1, 2." in log("--sim", "--game", 3).err


def test_damage_is_reported_and_left_as_it_is(handheld, log):
    referee = Referee(handheld("battlefront"))
    for _ in range(20):
        referee.roll(9)
    words, root = state(referee), referee.device.root
    lines = (root / "games/1/archive").read_bytes().split(b"\n")
    for at in (3, 4):
        lines[at] = lines[at].replace(b"BURNS", b"BURNT")
    (root / "games/1/archive").write_bytes(b"\n".join(lines))
    for name in ("settings", "games/1/t5.damaged1", *root.glob("packs/*")):
        (root / name).write_bytes(b"noise")
    before = contents(root)
    result = log(*words)
    problems = (
        "Events 2–3 are lost",
        "set aside during the game: t5.damaged1",
        "Pack battlefront is",
    )
    in_order(result.err, *problems)
    in_order(result.out, "## Damage", *problems, "#2 ", "**Events 2–3 are lost**", "#5 ", "| 20 |")
    assert result.code == 0 and "BURNT" not in result.out
    assert log(*words, "--list").out.endswith("damaged\n")
    assert contents(root) == before


def test_a_game_in_an_unknown_form_hides_no_other(battle, log, monkeypatch):
    games = battle.device.root / "games"
    for number in "23":
        (games / number).mkdir()
    (games / "2/t0").write_bytes(b"".join(seal(0, {"not": "an event"})))
    with monkeypatch.context() as patch:
        patch.setitem(seal.__globals__, "STORE_FORMAT", 2)
        (games / "3/snapshot").write_bytes(b"".join(seal(0, [])))
    words = "--state", games.parent
    in_order(log(*words, "--list").out, "6", "not in a form", "saved by newer firmware")
    assert "game 3 is saved by newer firmware. Update Umpire" in log(*words).err
    assert "game 2 is not in a form" in log(*words, "--game", 2).err
    assert log(*words, "--game", 1).code == 0


def test_a_status_in_an_unknown_form_is_refused(log, tmp_path):
    folder = tmp_path / "simulator/games/1"
    folder.mkdir(parents=True)
    event = ["a", "Added", "", [], [["no-slash", 1, None, {}]], 1, -1, -1, {}]
    (folder / "t0").write_bytes(b"".join(seal(0, event)))
    assert "game 1 is not in a form" in log("--sim").err


TEXTS = [
    "=1+1",
    "+1 a;=2",
    'a; =2;"=3',
    "@SUM(A1)",
    "-2+3",
    "<script>x</script> &amp; <http://a.example>",
    "[a](b) ![c](d) [e]: f",
    "*a* _b_ `c` ~~d~~ \\",
    "| a | b #",
]


@pytest.mark.parametrize("text", TEXTS)
def test_a_packs_text_stays_text(handheld, log, tmp_path, text):
    quoted = json.dumps(text)
    (tmp_path / "odd.toml").write_text(
        f"""lists.l = {{ name = {quoted}, entry = {quoted}, fields.f = {{}} }}
        [tables.t]
        name = {quoted}
        dice = "d2"
        rows."1-2" = {{ headline = {quoted}, details = {quoted}, add.l = {{}} }}"""
    )
    words = state(Referee(handheld(tmp_path / "odd.toml")).roll(1))
    blocks = MarkdownIt().enable(["table", "strikethrough"]).parse(log(*words).out)
    inline = [token for block in blocks for token in block.children or ()]
    assert {token.type for token in inline} == {"text", "strong_open", "strong_close"}
    # The table, the headline, the details, the entry twice, and its list.
    assert "\n".join(token.content for token in inline).count(text) == 6

    log(*words, "-o", "game.csv")
    lines = (tmp_path / "game.csv").read_text("utf-8-sig").splitlines()
    assert next(csv.DictReader(lines))["title"].replace("'", "") == text
    for separator in ",;":
        cells = [cell for row in csv.reader(lines, delimiter=separator) for cell in row]
        assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))] == []


@pytest.mark.parametrize("name", ["game.md", "game.csv"])
def test_the_fonts_narrow_spaces_are_exported_as_spaces(handheld, log, tmp_path, name):
    rows = json.dumps("10\N{THIN SPACE}000\N{NARROW NO-BREAK SPACE}!")
    (tmp_path / "fr.toml").write_text(f'tables.t = {{ dice = "d2", rows."1-2" = {rows} }}')
    log(*state(Referee(handheld(tmp_path / "fr.toml")).roll(1)), "-o", name)
    assert "10 000 !" in (tmp_path / name).read_text("utf-8")


def test_a_saved_game_cannot_steer_the_terminal(log, tmp_path):
    folder = tmp_path / "simulator/games/1"
    folder.mkdir(parents=True)
    text = "\x1b[2J\x9b\r\n# \u202e"
    event = ["a", text, "", [text], [[f"{text}/x", 1, None, {text: text}]], 1, -1, -1, {}]
    (folder / "t0").write_bytes(b"".join(seal(0, event)))
    out = log("--sim").out
    assert out.count("x1b[2J") == 5 and out.replace("\n", "").isprintable()


def test_a_folders_name_cannot_steer_the_terminal(log, tmp_path):
    (tmp_path / "\x1b[2J").mkdir()
    assert log("--state", "\x1b[2J").err.startswith("\\x1b[2J: there is no saved game")
    (tmp_path / "\x1b[2J/games").touch()
    assert log("--state", "\x1b[2J").err.startswith("\\x1b[2J/games: cannot be read")


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("", "No Pico found"),
        ("--sim", "there is no saved game"),
        ("--state nowhere", "nowhere: there is no such folder"),
        pytest.param("--state " + "n" * 300, "there is no such folder", id="long name"),
        ("--sim --port fake", "Give only one"),
        ("--sim --list -o a.md", "Leave out -o"),
        ("--sim -o a.txt", "must end in .md or .csv or .json"),
    ],
)
def test_refusals(log, tmp_path, words, said):
    result = log(*words.split())
    assert result.code == 1 and said in result.err
    assert list(tmp_path.iterdir()) == []


def test_a_file_is_replaced_only_by_force(battle, log, tmp_path):
    file = tmp_path / "report.md"
    file.write_text("Last week")
    assert "--force" in log(*state(battle), "-o", file).err and file.read_text() == "Last week"
    assert log(*state(battle), "-o", file, "--force").code == 0
    assert file.read_text("utf-8") == log(*state(battle)).out
