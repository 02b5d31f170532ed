"""The self-test on the device's own screen."""

import random
import re
from math import log2
from types import SimpleNamespace

import pytest

from support.onlooker import Onlooker
from umpire.selftest.noise import check_dice, check_noise
from umpire_host.mock.oscillator import biased, fair, noisy, periodic, stuck
from umpire_host.screen import read_text

IN_ORDER = "up down left right ok roll back"


def self_test(device, keys=IN_ORDER):
    return Onlooker(device).device_menu("Self-test").sees("Press UP").press(keys)


def turned_round(pixels):
    return bytes(int(f"{column:08b}"[::-1], 2) for column in reversed(pixels))


def last(check, **entropy):
    return list(check(SimpleNamespace(**entropy)))[-1]


def test_a_sound_handheld_passes_and_its_game_is_untouched(quick_handheld):
    referee = Onlooker(quick_handheld()).roll(8)
    before = referee.survey()
    self_test(referee.device).sees("Self-test passed").reads(
        "Panel ok Answers at 0x3C",
        "Battery ok On USB, 4.75 V",
        "Faults ok None logged",
        "bits a sample",
        "Dice ok Chi-square",
        "UP DOWN LEFT RIGHT OK ROLL BACK",
    )
    assert referee.survey() == before
    assert referee.faults() == []


def test_it_takes_no_heap_until_it_is_opened(unix_handheld):
    referee = Onlooker(unix_handheld()).device_menu()
    before = referee.device.free_heap()
    referee.open("Self-test").press("back back")
    assert before - referee.device.free_heap() > 3000


def test_crossed_wires_are_named_with_their_pins(handheld):
    referee = self_test(handheld(), "down up left right ok roll back").sees("2 failed")
    referee.reads("UP FAIL Got DOWN instead", "GP10", "DOWN FAIL Got UP instead", "GP11")


def test_on_a_flipped_screen_an_arrow_is_the_opposite_pin(handheld):
    device = handheld()
    Onlooker(device).device_menu("Settings").go("Flip").press("right back")
    device.press("up up ok")  # The button that is wired as UP now moves down, to Self-test.
    device.press("ok up right left ok roll back")
    shown = " ".join(read_text(turned_round(device.pixels())))
    assert "1 failed" in shown and "GP11" in shown


def test_a_stuck_button_is_told_from_a_dead_one(handheld):
    device = handheld()
    referee = Onlooker(device).device_menu().go("Self-test")
    device.pico.down("roll")
    referee.press("ok up down left right ok ok back").reads("ROLL FAIL Stuck down", "GP16")


def test_a_held_button_answers_only_once(handheld):
    self_test(handheld(), "up:1500").sees("Press DOWN")


def test_leaving_early_does_not_pass_the_buttons(handheld):
    self_test(handheld(), "up back").sees("Not every button").lacks("DOWN")


def test_flat_cells_a_full_flash_and_a_dead_source_each_get_a_remedy(littlefs_handheld):
    device = littlefs_handheld()
    device.flash.fill(leave=10)
    device.pico.chip.set_usb(False)
    device.pico.chip.cells_mv = 3000
    device.pico.oscillator = stuck(1)
    self_test(device).sees("4 failed").reads(
        "Battery FAIL 3.00 V, level 0 of 4 Change the batteries",
        "Flash FAIL 40 KB free Delete a game",
        "Noise FAIL 0.00 bits a sample, 100% ones",
        "Dice FAIL The noise source is stuck Use real dice",
    )


@pytest.mark.parametrize(
    ("source", "best_guess"),
    [
        (fair(1), 0.5),
        (biased(0.6, 1), 0.6),
        (biased(0.1, 1), 0.9),
        (stuck(0), 1),
        (periodic("0011"), 1),
        (noisy(periodic("01"), 0.02, 1), 0.98),
    ],
)
def test_the_estimate_is_just_under_the_true_min_entropy(source, best_guess):
    _, text, remedy = last(check_noise, raw=lambda count: bytes(next(source) for _ in range(count)))
    true_bits = -log2(best_guess)
    assert true_bits - 0.15 < float(text.split()[0]) <= true_bits + 0.005
    assert bool(remedy) == (true_bits < 0.25)


@pytest.mark.parametrize(("sixes", "fails"), [(1, False), (2, True)])
def test_chi_square_is_that_of_the_counts_and_finds_a_loaded_die(sixes, fails):
    draw = random.Random(1)
    faces = draw.choices(range(6), [1] * 5 + [sixes], k=600)
    counts = [faces.count(face) for face in range(6)]
    _, text, remedy = last(check_dice, byte=faces.pop)
    assert text.endswith(" ".join(map(str, counts)))
    shown = float(re.search(r"Chi-square (\S+)", text)[1])
    assert shown == pytest.approx(sum(count**2 for count in counts) / 100 - 600, abs=0.051)
    assert bool(remedy) == fails


def test_it_finishes_on_a_board_that_never_works_ahead(handheld):
    self_test(handheld(profile={"board": "pico-w"})).sees("Self-test passed")
