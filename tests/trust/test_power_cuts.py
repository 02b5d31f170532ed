"""A cut at any flash operation of a real game loses at most the last half second."""

import random
from bisect import bisect_right
from functools import cache, partial
from typing import NamedTuple

import pytest

from support.emulator import PowerCut
from support.flash import BLOCK, Flash, tear
from support.littlefs_handheld import LittlefsHandheld
from support.onlooker import Onlooker
from umpire.game.store.log import Log
from umpire.game.store.shelf import game_numbers
from umpire_host.packs import load_packs
from umpire_host.sim.handheld import Handheld
from umpire_host.sim.keys import GAP_MS, parse_keys

PROMISED_MS = 500
FACES = random.Random(1).choices(range(1, 6), k=300)  # Every die and deck in the game has these.
ERASE_MS, PROGRAM_MS = 45, 0.4


def two_games(referee):
    """Every kind of write: events, folds, snapshots, settings, a new game and a deletion."""
    pause = partial(referee.press, "left:2000")  # On a result it does nothing, and play has paused.
    referee.table("Burning").set("Prone", "Ronson").press("roll*20")
    pause().press("ok").open("Re-roll").undo()
    referee.device_menu("Settings").set("Brightness", 5).set("Distances", "cm")
    referee.status("Buildings", "Add").press("ok")
    referee.status("Chips", "Lay out").press("ok")
    referee.status("Next turn").table("Armour save").press("roll*14")
    referee.status("Wrecks", "Salvage").press("ok")
    referee.tab("DICE").go("d6").press("roll*12")
    pause().device_menu("New game").press("ok ok")
    referee.table("Burning").press("roll*18")
    referee.device_menu("Earlier games", "Game 1").press("ok")
    referee.device_menu("Settings").set("Screen off", "5 min")
    referee.table("To hit").press("roll*18")
    pause()


class Operation(NamedTuple):
    ms: float
    start: int
    data: bytes


class Recording:
    """The game, played once with presses at fixed times and a flash that takes its time.

    What the flash holds at a cut is then the operations before it, and a torn one.
    """

    def __init__(self, folders):
        self._folders = folders
        self._packs = load_packs([])
        self._scripts = []
        device = self._plain_handheld()
        press = device.press
        device.press = lambda script: (self._scripts.extend(parse_keys(script)), press(script))
        two_games(Onlooker(device))
        self.survey_after = cache(self._survey_after)
        self._record()

    def _plain_handheld(self):
        device = Handheld(self._folders.mktemp("plain"), self._packs, 1)
        device.load_dice(*FACES)
        return device

    def _survey_after(self, presses):
        """From a handheld that has never been switched off, so that no stored byte is read."""
        device = self._plain_handheld()
        device.press(" ".join(f"{key}:{ms}" for key, ms in self._scripts[:presses]))
        return Onlooker(device).survey()

    def _record(self):
        self.operations, self.pressed_at, self.journals = [], [], {}
        self._staging = self._folders.mktemp("staged")
        device = LittlefsHandheld(self._staging, self._packs)
        device.load_dice(*FACES)
        self._first_image = device.flash.image
        pico = device.pico

        def note(start, data):
            pico.chip.erase_flash(ERASE_MS if len(data) == BLOCK else PROGRAM_MS)
            self.operations.append(Operation(pico.chip.us / 1000, start, data))

        device.flash.on_change = note
        now = 1
        for key, hold_ms in self._scripts:
            self.pressed_at.append(pico.chip.us / 1000 + now)
            pico.chip.after(now, partial(pico.down, key))
            pico.chip.after(now + hold_ms, partial(pico.up, key))
            now += hold_ms + 2 * GAP_MS
        for _ in range(now // 5000 + 2):
            device.wait(5000)
            self.journals |= journals(device.flash)

    def cuts(self, every, tears):
        image = bytearray(self._first_image)
        for number, (ms, start, data) in enumerate(self.operations):
            place = slice(start, start + len(data))
            old = bytes(image[place])
            for seed in range(tears if number % every == 0 else 0):
                image[place] = tear(old, data, random.Random(f"{number} {seed}"))
                yield ms, LittlefsHandheld(self._staging, self._packs, flash=Flash(bytes(image)))
            image[place] = data


def journals(flash):
    logs = {number: Log(flash.files, number) for number in game_numbers(flash.files)}
    return {number: [log.read(at) for at in range(log.count)] for number, log in logs.items()}


def check_cut(recording, ms, device):
    for number, events in journals(device.flash).items():
        assert events == recording.journals[number][: len(events)]
    referee = Onlooker(device)
    found = referee.survey()
    oldest, newest = (bisect_right(recording.pressed_at, at) for at in (ms - PROMISED_MS, ms))
    allowed = []
    for presses in range(newest, oldest - 1, -1):
        allowed.append(recording.survey_after(presses))
        if found == allowed[-1] or found == newly_begun(allowed[-1]):
            break
    else:
        assert found in allowed, f"After a cut at {ms} ms, by press {newest}"
    # It goes on saving, whatever the cut left half done.
    referee.press("right roll")
    journal = referee.tab("JOURNAL").device.text()
    assert journal != found["journal"]
    assert referee.power_cycle().tab("JOURNAL").device.text() == journal
    assert referee.faults() == []


def newly_begun(survey):
    """A new game's folder is made before its first event, which says that it begins."""
    journal = survey["journal"]
    begins = "begins" in journal[2] and not journal[3]
    return survey | {"journal": [*journal[:2], "", *journal[3:]]} if begins else None


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    return Recording(tmp_path_factory)


@pytest.mark.parametrize(
    ("every", "tears", "least"), [(67, 1, 7), pytest.param(1, 4, 2000, marks=pytest.mark.soak)]
)
def test_a_cut_at_any_write_or_erase(recording, every, tears, least):
    count = 0
    for ms, device in recording.cuts(every, tears):
        check_cut(recording, ms, device)
        count += 1
    erases = sum(len(operation.data) == BLOCK for operation in recording.operations)
    print(f"{count} cuts in {len(recording.operations)} operations, {erases} of them erases")
    assert count >= least


@pytest.mark.parametrize(
    ("keys", "last"), [("up down", "roll"), ("left*2", "ok"), ("left*2 up ok down*3 ok", "right")]
)
def test_half_a_second_after_a_press_its_change_is_safe(littlefs_handheld, keys, last):
    cut, uncut, untouched = (Onlooker(littlefs_handheld()) for _ in range(3))
    cut.press(keys).device.press_and_cut(last, after_ms=PROMISED_MS)
    assert cut.survey() == uncut.press(keys).press(last).survey() != untouched.survey()


@pytest.mark.soak
def test_cuts_on_the_emulated_pico(pico_handheld):
    """One game, cut again and again: in tail writes, in folds and in what follows a cut."""
    device = pico_handheld("battlefront")
    pico, referee = device.pico, Onlooker(device)
    saved = 0
    for operation, done in (2, 0.5), (7, 0.1), (13, 0.9), (16, 0.5), (5, 0), (21, 0.3):
        pico.flash.cut_power_at(operation, done)
        pressed_at = []
        with pytest.raises(PowerCut):
            while len(pressed_at) < 30:
                pressed_at.append(pico.now_ms)
                pico.press("roll", gap_ms=260)
        least = saved + sum(at <= pico.now_ms - PROMISED_MS for at in pressed_at)
        most = saved + len(pressed_at)
        pico.up("roll")
        pico.power_cycle()
        pico.settle()
        saved = int(referee.press("left left").device.text()[2].split()[1])
        assert least <= saved <= most
        referee.sees(f"Wrecks {saved}").press("back")
    referee.roll(8).sees(f"#{saved + 1}", f"Wreck {saved + 1}")
    assert referee.faults() == []
