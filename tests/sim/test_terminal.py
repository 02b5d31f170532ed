"""The interactive simulator, through a pseudo-terminal."""

import os
import signal
import sys
import unicodedata
from pathlib import Path

import pytest

from support.terminal import TerminalSession
from umpire_host.screen import read_text

# `umpire sim` with the tiny app, which says which buttons it got, in place of the real one.
TINY = """
import sys, types
from support.tiny_app import TinyApp
sys.modules["umpire.app"] = types.SimpleNamespace(App=TinyApp)
"""
MAIN = "\nfrom umpire_host.cli import main\nraise SystemExit(main())"
PACK = '[tables.weather]\ndice = "d6"\nrows = {{ "1-6" = "{}" }}\n'
UP, DOWN, RIGHT, LEFT, SHIFT_RIGHT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[1;2C"


@pytest.fixture
def pack(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(PACK.format("Rain"))
    return path


@pytest.fixture
def sim(tmp_path, pack):
    sessions = []
    env = os.environ | {
        "HOME": str(tmp_path),
        "XDG_DATA_HOME": str(tmp_path / "data"),
        "PYTHONPATH": str(Path(__file__).parents[1]),
    }

    def start(*options, set_up=TINY):
        sessions.append(
            TerminalSession([sys.executable, "-c", set_up + MAIN, "sim", pack, *options], env)
        )
        return sessions[-1]

    yield start
    for session in sessions:
        session.close()


def shown(session, dots):
    """The panel's text, read from the terminal. `dots` gives a character's lit (x, y)."""
    pixels = bytearray(1024)
    rows = [line[1 : line.rindex("│")] for line in session.screen.display if line.count("│") == 2]
    for row, line in enumerate(rows[:32]):
        for column, character in enumerate(line):
            for x, y in dots(character, column, row):
                if x < 128 and y < 64:
                    pixels[y // 8 * 128 + x] |= 1 << y % 8
    return read_text(bytes(pixels))


def braille(character, column, row):
    numbers = unicodedata.name(character).partition("BRAILLE PATTERN DOTS-")[2]
    cell = ("14", "25", "36", "78")
    return [
        (2 * column + x, 4 * row + y) for y in range(4) for x in (0, 1) if cell[y][x] in numbers
    ]


def half_blocks(character, column, row):
    return [(column, 2 * row + y) for y, lit in enumerate(("▀█", "▄█")) if character in lit]


def test_the_panel_and_legend_fit_80_by_24_and_grow_with_the_terminal(sim):
    session = sim("--dice", "4")
    session.expect("Enter OK", "Esc BACK", "Space ROLL", "Q quit")
    session.type(" ")
    session.until(lambda: shown(session, braille)[1:4] == ["1 presses", "roll", "4"])
    session.resize(140, 40)
    session.until(lambda: shown(session, half_blocks)[1:4] == ["1 presses", "roll", "4"])
    session.resize(50, 14)
    session.expect("│1 presses", "Q quit")


def test_keys_are_buttons_and_the_game_is_there_next_time(sim):
    session = sim("--dice", "9")
    session.expect("Q quit")
    session.type("t" + UP + DOWN + LEFT)
    session.expect("up down left")
    session.type(RIGHT + "\r\x1b")
    session.expect("right ok back")
    session.type("x\x7fh")
    session.expect("back back home", "9 presses")
    session.type("r")
    session.expect("10 presses", "a d6 has no face 9")
    session.type(SHIFT_RIGHT)
    session.expect("right right right")
    session.type("p")
    session.expect("Switched off and on")
    presses = int(session.text().splitlines()[2].strip("│").split()[0])

    second = sim()
    assert second.exit_code() == 1
    assert "another simulator is using this folder" in second.output.decode()

    session.type(UP + "q")
    assert session.exit_code() == 0
    assert session.is_restored()
    later = sim()
    later.until(lambda: shown(later, braille)[1] == f"{presses + 1} presses")


@pytest.mark.parametrize("ending", ["ctrl-c", signal.SIGINT, signal.SIGTERM, "hang up"])
def test_however_it_is_ended_the_last_press_is_saved(sim, tmp_path, ending):
    # Its clock runs only for presses and for the save at the end.
    frozen = "import umpire_host.sim.terminal as t; t._LONGEST_TICK_MS = 0"
    session = sim("--state", tmp_path / "state", set_up=TINY + frozen)
    session.expect("Q quit")
    session.type("t" + UP)
    session.expect("1 presses")
    if ending == "hang up":
        session.hang_up()
        session.process.wait(30)
    else:
        session.type("\x03") if ending == "ctrl-c" else session.process.send_signal(ending)
        assert session.exit_code() == 0
        assert session.is_restored()
    assert (tmp_path / "state/count").read_text() == "1"


def test_a_crash_restores_the_terminal_and_is_reported(sim):
    session = sim(set_up=TINY + "TinyApp.sides = 0")
    session.expect("Q quit")
    session.type(" ")
    assert session.exit_code() == 1
    assert session.is_restored()
    assert "ZeroDivisionError" in session.text()


def test_a_saved_pack_is_reloaded_and_a_broken_one_is_not(sim, pack):
    session = sim(set_up="")
    session.expect("Q quit")
    session.type("t ")
    session.expect("Rain")

    pack.write_text(PACK.format("Snow") + "[oops")
    session.expect("Not reloaded", "mine.toml")
    session.type("h")
    session.until(lambda: "Rain" not in session.text())
    session.type(" ")
    session.expect("Rain", "Not reloaded")

    pack.write_text(PACK.format("Snow"))
    session.expect("Reloaded")
    session.type(" ")
    session.expect("Snow")
    assert "Not reloaded" not in session.text()


def test_a_screen_that_has_switched_off_is_explained(sim):
    session = sim(set_up=TINY + "TinyApp.step = lambda app: app.board.panel.set_power(False) or 99")
    session.expect("The screen is off")
