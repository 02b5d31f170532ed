"""With any oscillator the device rolls fairly, or says that it cannot and offers real dice."""

import random
from collections import Counter

import pytest

from support.onlooker import Onlooker
from umpire_host.mock.oscillator import biased, fair, noisy, periodic, stuck

LONG_PATTERN = random.Random(1).choices("01", k=300)
BROKEN = [
    pytest.param(lambda _=0: stuck(0), "stuck", id="stuck-low"),
    pytest.param(lambda _=0: stuck(1), "stuck", id="stuck-high"),
    pytest.param(lambda _=0: biased(0.86, 1), "biased", id="86:14"),
    pytest.param(lambda _=0: periodic("01"), "periodic", id="0101"),
    pytest.param(lambda _=0: noisy(periodic("0010111"), 0.03, 1), "periodic", id="noisy-period-7"),
    pytest.param(lambda _=0: periodic(LONG_PATTERN), "periodic", id="period-300"),
]


def faces_of(referee):
    return [face for ruling in referee.rulings() for face in ruling["dice"]]


def refuses_and_takes_real_dice(referee, trouble):
    rulings = len(referee.rulings())
    referee.press("roll").sees("DICE FAULT", f"noise source is {trouble}", "OK:real dice")
    assert referee.faults() == [f"The noise source is {trouble}"]
    assert len(referee.rulings()) == rulings
    referee.press("ok").enter(8).sees("BURNS", f"#{rulings + 1}").reads("REAL DICE")
    assert referee.rulings()[-1]["dice"] == [8]


@pytest.mark.parametrize(("source", "trouble"), BROKEN)
def test_broken_from_the_start(littlefs_handheld, source, trouble):
    refuses_and_takes_real_dice(Onlooker(littlefs_handheld(oscillator=source)), trouble)


@pytest.mark.parametrize(("source", "trouble"), BROKEN)
def test_broken_in_mid_game(handheld, source, trouble):
    referee = Onlooker(handheld()).press("roll*3")
    referee.device.pico.oscillator = source()
    referee.press("roll").sees("#4")  # From samples that were taken, and passed, before.
    refuses_and_takes_real_dice(referee, trouble)


def test_the_dice_come_back_with_the_source(littlefs_handheld):
    referee = Onlooker(littlefs_handheld(oscillator=lambda _: stuck(1))).press("roll")
    referee.sees("DICE FAULT").device.pico.oscillator = fair(1)
    referee.press("back roll").sees("#1").lacks("REAL DICE")


def test_a_dead_source_draws_no_cards(littlefs_handheld):
    referee = Onlooker(littlefs_handheld(oscillator=lambda _: stuck(0)))
    referee.status("Chips", "Lay out").press("ok").sees("DICE FAULT", "Nothing was drawn")
    referee.tab("JOURNAL").sees("Nothing to undo")


def test_a_source_biased_60_to_40_gives_even_dice_and_no_alarm(littlefs_handheld):
    referee = Onlooker(littlefs_handheld(oscillator=lambda seed: biased(0.6, seed)))
    referee.tab("DICE").open("d6").set("Dice", 30).press("roll*100")
    counts = Counter(faces_of(referee))
    assert referee.faults() == [] and counts.total() == 3000
    # Five degrees of freedom, at one chance in a thousand.
    assert sum((counts[face] - 500) ** 2 / 500 for face in range(1, 7)) < 20.52


def test_starts_never_replay_even_with_the_same_noise_and_timing(littlefs_handheld):
    def first_rolls(device):
        return tuple(faces_of(Onlooker(device).press("roll*12"))[-12:])

    device, twin = (littlefs_handheld(oscillator=lambda _: fair(7)) for _ in range(2))
    starts = [first_rolls(device)]
    assert first_rolls(twin) == starts[0]  # So only what is on the flash can tell starts apart.
    for _ in range(4):
        device.power_cycle(after_ms=0)
        starts.append(first_rolls(device))
    assert len(set(starts)) == 5


def test_the_fairness_screen_counts_what_the_device_rolled_in_this_game(quick_handheld):
    referee = Onlooker(quick_handheld()).tab("DICE").go("d6").press("roll*6", 6, 6, 6, 2, 2, 5)
    referee.undo()  # An undone roll still counts, and a real die does not.
    referee.tab("DICE").open("d6", "Real dice").enter(1)
    referee.tab("DICE").go("d3").roll(2).power_cycle()
    referee.device_menu("Fairness")
    referee.sees("d3: 1, 0.3 each 1:0 2:1 3:0 d6: 6, 1.0 each 1:0 2:2 3:0 4:0 5:1 6:3")
    referee.device_menu("New game").press("ok ok").device_menu("Fairness").sees("No dice rolled")
