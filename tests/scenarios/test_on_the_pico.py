"""Short scenarios on the emulated Pico, whose stack and heap are the real limits.

Each press takes the emulator about a second, so there are few.
"""

import subprocess
import sys

import pytest

from support.handhelds import PicoHandheld
from support.referee import Referee
from support.runtimes import pico_runtime
from umpire.rules.ruling import MOST_SHOTS
from umpire_host.build import device_files
from umpire_host.build.image import image
from umpire_host.build.layout import MOST_PACKS
from umpire_host.build.runtime import named_runtime
from umpire_host.packs import limits, load_packs


def test_the_image_boots_and_rules_on_a_ronson_as_the_simulator_does(handheld, tmp_path):
    uf2 = tmp_path / "umpire.uf2"
    umpire = [sys.executable, "-c", "from umpire_host.cli import main; raise SystemExit(main())"]
    command = ["image", "battlefront", "-o", uf2, "--runtime", pico_runtime()]
    subprocess.run([*umpire, *command], check=True, capture_output=True)
    pico, simulator = Referee(PicoHandheld(uf2=uf2.read_bytes())), Referee(handheld("battlefront"))

    for referee in pico, simulator:
        referee.press("ok down right down*3 left").sees("d10+3", "SMOKES 20% BURNS 60%")
    assert pico.device.pixels() == simulator.device.pixels()

    # The die is the Pico's own, from its oscillator.
    (face,) = pico.roll().console()[0]["dice"]
    result = "NO FIRE" if face + 3 <= 5 else "SMOKES" if face + 3 <= 7 else "BURNS"
    pico.sees(result, f"[{face}] +3 = {face + 3}", "88mm+ AP +1", "Ronson +2", "Wreck 1")
    assert pico.device.pixels() == simulator.roll(face).device.pixels()
    assert pico.console() == simulator.console()


@pytest.fixture
def woken_pico(handheld):
    """A Pico just switched on in a game. To save presses, the simulator begins that game."""

    def switch_on(packs, begin, withheld=0):
        simulator = begin(Referee(handheld(*packs))).device
        simulator.save()
        files = device_files(load_packs([str(pack) for pack in packs]), {})
        files["main.py"] = b"withheld = bytearray(%d)\n" % withheld + files["main.py"]
        for path in (simulator.root / "games").rglob("*"):
            if path.is_file():
                files[path.relative_to(simulator.root).as_posix()] = path.read_bytes()
        return Referee(PicoHandheld(uf2=image(named_runtime(pico_runtime()), files)))

    return switch_on


def test_a_short_game(woken_pico):
    def begin(referee):
        referee.add("Buildings", ("Points", 1)).deal("Red", 8).status("Buildings", "1", "Shoot")
        return referee.set("Range", "long").roll(4)

    referee = woken_pico(["team-yankee"], begin).sees("To hit [4]").roll(2).sees("HOLDS")
    referee.press("ok down ok").sees("1 POINT", "Firepower [2] vs 2+", "ROLL:Escape building")
    referee.roll().roll(3).sees("ESCAPES")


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


@pytest.mark.parametrize("begun", [limits.CHAIN - 1, pytest.param(0, marks=pytest.mark.soak)])
def test_the_deepest_chain_of_tables_with_a_card_played_on_it(woken_pico, deepest_pack, begun):
    """Waking in the chain and re-rolling its first die each walk through all of it."""
    steps = [[2]] * (limits.CHAIN - 1) + [[6, 1]]

    def roll(referee, part):
        for faces in part:
            referee.roll(*faces)
        return referee

    def aim(referee):
        return referee.press("ok right").sees("Fort <1>")

    def begin(referee):
        referee.add("Forts").status("Cards", "1 ", "Capture", "Red").press("home")
        return roll(aim(referee), steps[:begun]) if begun else referee

    referee = woken_pico([deepest_pack], begin)
    roll(referee if begun else aim(referee), steps[begun:]).sees("TAKEN", "Fort 1")
    referee.press("ok down").sees(">1 Luck").press("ok ok", 3).sees("TAKEN", "[3]")
    assert referee.console()[-1]["dice"] == [3, *[2] * (limits.CHAIN - 2), 6, 1]
    # MicroPython refuses a call in the last 256 bytes. A button's interrupt takes about 900.
    assert referee.device.pico.stack_used <= 8192 - 1280


@pytest.mark.soak
def test_the_largest_rulings_fit_in_the_heap_with_room_to_spare(woken_pico):
    """With none to spare, whether they fit would be a matter of luck."""
    referee = woken_pico(["battlefront", "team-yankee"], thirty_labelled_wrecks, withheld=10_000)
    referee.press("right*2 down ok down roll")
    assert len(referee.console()[-1]["results"]) == MOST_SHOTS
    referee.press("ok").open("Re-roll").press("ok").sees("Salvage")
    referee.press("ok up ok ok up ok").sees("UNDONE").press("home left down*3 ok").sees("Salvage")
    referee.press("home down*2 ok right:2600").sees("Shots <20>").roll(*[6] * 20).sees("20 HIT")
    referee.press("ok ok").roll(*[1] * 20).roll(*[3] * 20).sees("20 DESTROYED")
    referee.press("ok").open("Re-roll").press("ok", 6).sees("NO EFFECT").press("home left")
    assert [line for line in referee.console() if "fault" in line] == []


def thirty_labelled_wrecks(referee):
    referee.press(f"roll*{MOST_SHOTS}")
    for at in range(MOST_SHOTS):
        referee.status("Wrecks").press(f"down*{at + 2} ok").open("Label")
        referee.press(f"right*{at % 8 + 1} ok")
    return referee.press("home")


def test_the_salvage_of_thirty_labelled_wrecks_is_saved_and_read_back(woken_pico):
    """No two of its changes are alike, which makes it the longest event of the bundled packs."""
    referee = woken_pico(["battlefront", "team-yankee"], thirty_labelled_wrecks)
    referee.press("right*2 down ok down").roll(*[1] * MOST_SHOTS).sees("30 SALVAGED")
    referee.power_cycle().press("left down ok").sees("30 SALVAGED")


@pytest.mark.soak
def test_as_many_packs_as_allowed_fit_in_the_heap(pico_handheld, tmp_path):
    packs = [tmp_path / f"pack-{number}.toml" for number in range(MOST_PACKS - 2)]
    for number, pack in enumerate(packs):
        pack.write_text(f'tables.t = {{ dice = "d2", rows = {{ 1 = "No", 2 = "Yes {number}" }} }}')
    referee = Referee(pico_handheld("battlefront", "team-yankee", *packs))
    for back in 1, 2, 3:
        referee.press(f"home up*{back} ok").roll(2).sees(f"Yes {len(packs) - back}")
    referee.press("home right*2").sees("Wrecks 0")
