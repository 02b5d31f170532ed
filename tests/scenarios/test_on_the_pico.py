"""Short scenarios on the emulated Pico, whose stack and heap are the real limits.

The keys are written out, as looking for a row would cost presses, which are slow here.
"""

import subprocess
import sys

import pytest

from support.handhelds import PicoHandheld
from support.referee import Referee
from support.runtimes import pico_runtime
from umpire_host.packs import limits


def test_the_image_boots_and_rules_on_a_ronson_as_the_simulator_does(handheld, tmp_path):
    uf2 = tmp_path / "umpire.uf2"
    umpire = [sys.executable, "-c", "from umpire_host.cli import main; raise SystemExit(main())"]
    command = ["image", "battlefront", "-o", uf2, "--runtime", pico_runtime()]
    subprocess.run([*umpire, *command], check=True, capture_output=True)
    pico, simulator = Referee(PicoHandheld(uf2=uf2.read_bytes())), Referee(handheld("battlefront"))

    for referee in pico, simulator:
        referee.press("ok down right down*3 left").sees("d10+3", "NO 20% SM 20% BU 60%")
    assert pico.device.pixels() == simulator.device.pixels()

    # The die is the Pico's own, from its oscillator.
    (face,) = pico.roll().console()[0]["dice"]
    result = "NO FIRE" if face + 3 <= 5 else "SMOKES" if face + 3 <= 7 else "BURNS"
    pico.sees(result, f"[{face}] +3 = {face + 3}", "88mm+ AP +1", "Ronson +2", "Wreck 1")
    assert pico.device.pixels() == simulator.roll(face).device.pixels()
    assert pico.console() == simulator.console()


def test_a_short_game(any_handheld):
    referee = Referee(any_handheld("team-yankee"))
    referee.press("left left down ok ok ok").sees("1 single 3/3")
    referee.press("back down down ok up*5 ok ok ok").sees("6 The Boss Called", "Red")
    referee.press("back back up up ok down ok ok down right").sees("<long>")
    referee.roll(4).power_cycle().sees("To hit [4]").roll(2).sees("HOLDS")
    referee.press("ok down ok down ok", 5).sees("1 POINT", "Firepower [5]", "Building 1")
    referee.press("home left").sees("#1 1 POINT *", "#1 HOLDS ~").press("ok ok")
    referee.press("left down ok").sees("1 single 3/3").press("back").sees("1 held")


@pytest.fixture
def deepest_pack(tmp_path):
    """The longest chain allowed, on an entry, ending in a contest that sets off a trigger."""
    text = """
        game.alarm = { label = "Alarm" }
        decks.cards = { name = "Cards", players = ["Red", "Blue"], cards.luck.name = "Luck", \
            cards.luck.reroll = true }
        [lists.forts]
        name = "Forts"
        entry = "Fort"
        fields.walls = { label = "Walls", range = [0, 9], default = 8 }
        show = [{ when = { walls = 0 }, text = "breached" }, { text = "walls {walls}" }]
        triggers = [{ when = { walls = 0 }, was = { walls = "1+" }, say = "It falls" }]
    """
    for number in range(1, limits.CHAIN + 1):
        text += f"""
            [tables.t{number}]
            on = {{ list = "forts", when = {{ walls = "1+" }} }}
            dice = "d6"
            modifiers = [{{ add = -1, label = "Alarm", when = {{ alarm = true }} }}]
            results.stop = "STOPPED"
        """
        if number < limits.CHAIN:
            text += f"""
                rows = {{ 1 = "stop", "2+" = "on" }}
                results.on = {{ change = {{ walls = -1 }}, then = "t{number + 1}" }}
            """
    text += """
        contest = ["ours", "theirs"]
        options.ours = { label = "Ours", range = [2, 6], default = 4 }
        options.theirs = { label = "Theirs", range = [2, 6], default = 4 }
        first = "won"
        first-only = "won"
        second = "stop"
        second-only = "stop"
        neither = "stop"
        results.won = { headline = "TAKEN", set = { walls = 0, alarm = true } }
    """
    path = tmp_path / "deepest.toml"
    path.write_text(text)
    return path


def test_the_deepest_chain_of_tables_with_a_card_played_on_it(any_handheld, deepest_pack):
    referee = Referee(any_handheld(deepest_pack))
    referee.press("left left down ok ok ok back down ok down ok ok ok").sees("Luck", "Red")
    referee.press("back back up ok down ok ok").sees("Fort <1>")
    referee.press(f"roll*{limits.CHAIN}", *[2] * (limits.CHAIN - 1), 6, 1).sees("TAKEN")
    referee.press("ok down ok").sees("Re-roll which?").press("ok", 3).sees("TAKEN", "[3]")
    assert referee.console()[-1]["dice"] == [3, *[2] * (limits.CHAIN - 2), 6, 1]
    referee.press("home left left").sees("ALARM", "Forts 1").press("down ok").sees("breached")
    referee.press("home left ok ok ok ok left down ok").sees("1 walls 8")
