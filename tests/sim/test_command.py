"""`umpire sim` without a terminal, on the real app."""

import pytest
from PIL import Image

from umpire_host.cli import main
from umpire_host.sim import state_folder

PACK = """
[tables.weather]
dice = "2d6"
rows = { "2-4" = "Rain", "5-10" = "Clear", "11+" = "Fog" }
"""


@pytest.fixture
def sim(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    (tmp_path / "mine.toml").write_text(PACK)

    def run(*options, code=0):
        assert main(["sim", "mine.toml", *options]) == code
        return capsys.readouterr()

    return run


@pytest.mark.parametrize(("dice", "result"), [("1,3", "Rain"), ("2 3", "Clear"), ("6,5", "Fog")])
def test_keys_and_dice_print_the_ruling(sim, dice, result):
    lines = sim("--keys", "roll", "--dice", dice).out.splitlines()
    assert len(lines) == 8
    assert result in lines


def test_a_seed_repeats_the_rolls(sim):
    screens = [sim("--keys", "roll", "--seed", seed).out for seed in "11234"]
    assert screens[0] == screens[1]
    assert len(set(screens)) > 1


def test_each_script_starts_on_a_new_device_unless_state_is_given(sim):
    journal = ("--keys", "left")
    empty = sim(*journal).out
    sim("--keys", "roll", "--dice", "6,6")
    assert sim(*journal).out == empty
    assert not state_folder().exists()
    sim("--keys", "roll", "--dice", "6,6", "--state", "kept")
    assert "Fog" in sim(*journal, "--state", "kept").out


def test_a_screenshot_is_a_png_of_the_last_screen(sim):
    for name, dice in ("a", "1,1"), ("b", "1,1"), ("c", "6,6"):
        assert sim("--keys", "roll", "--dice", dice, "--screenshot", f"{name}.png").out == ""
    with Image.open("a.png") as a, Image.open("b.png") as b, Image.open("c.png") as c:
        assert a.tobytes() == b.tobytes() != c.tobytes()


@pytest.mark.parametrize("name", ["mine.toml", "nowhere/a.png", "folder.png"])
def test_a_bad_name_for_a_screenshot_costs_no_file_and_no_roll(sim, tmp_path, name):
    (tmp_path / "folder.png").mkdir()
    assert name in sim("--keys", "roll", "--state", "kept", "--screenshot", name, code=1).err
    assert (tmp_path / "mine.toml").read_text() == PACK
    assert not (tmp_path / "kept").exists()


def test_a_flipped_screen_is_still_printed_as_text(sim):
    settings = "right*2 up ok down*3 ok"
    upright = sim("--keys", f"{settings} down*3").out
    flipped = sim("--keys", f"{settings} down*3 right").out
    assert ">Flip screen" in upright
    assert flipped.split() == upright.replace("<no>", "<yes>").split()


def test_without_a_terminal_it_prints_the_first_screen_and_says_why(sim):
    printed = sim()
    assert "Weather" in printed.out
    assert "no terminal" in printed.err
    assert not state_folder().exists()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--keys", "down rol"], "Key 2, 'rol': no such key. Use up, down"),
        (["--keys", "down*"], "no such key"),
        (["--keys", "\x1b[2J"], "'\\x1b[2J': no such key"),
        (["--keys", "up*999999999"], "over 60 minutes"),
        (["--keys", "up:3000000 up:3000000"], "Key 2"),
        (["--dice", "six"], "such as 6,3"),
        (["--dice", "0"], "such as 6,3"),
        (["--dice", ""], "such as 6,3"),
        (["--keys", "roll", "--dice", "3,7"], "a d6 has no face 7"),
        (["--screenshot", "nowhere/a.png"], "no such folder"),
        (["--screenshot", "\x1b[2J/a.png"], "\\x1b[2J/a.png: there is no"),
        (["--state", "mine.toml/\x1b[2J"], "mine.toml/\\x1b[2J: cannot keep"),
        (["--state", "mine.toml"], "cannot keep the simulator's state here"),
        (["absent.toml"], "absent.toml"),
    ],
)
def test_bad_input_is_explained(sim, options, message):
    printed = sim(*options, code=1)
    assert message in printed.err
    assert printed.out == ""


def test_a_folder_of_other_files_is_not_taken_over(sim, tmp_path):
    folder = tmp_path / "project"
    folder.mkdir()
    (folder / "manifest.json").write_text("precious")
    assert "did not write" in sim("--state", "project", code=1).err
    assert {path.name: path.read_text() for path in folder.iterdir()} == {
        "manifest.json": "precious"
    }


def test_a_state_folder_that_cannot_be_read_is_explained(sim, tmp_path):
    sim("--state", "kept")
    (tmp_path / "kept/settings").mkdir()
    assert "cannot keep the simulator's state here" in sim("--state", "kept", code=1).err


def test_another_pack_is_offered_in_a_kept_game(sim):
    assert main(["sim", "battlefront", "--keys", "roll", "--state", "kept"]) == 0
    assert "Fog" in sim("--keys", "roll", "--dice", "6,6", "--state", "kept").out
