"""The panel dims and switches off, and the press that wakes it does nothing else."""

import pytest

from support.onlooker import Onlooker

DARK = bytes(1024)


def test_it_dims_at_half_time_and_goes_off_at_full_time(handheld):
    device = handheld()
    Onlooker(device).device_menu("Settings").set("Screen off", "30 s")
    panel = device.pico.panel
    bright = panel.contrast
    device.wait(14_000)
    assert panel.contrast == bright
    device.wait(2000)
    assert panel.contrast < bright
    device.wait(13_000)
    assert device.pixels() != DARK
    device.wait(2000)
    assert device.pixels() == DARK


def test_a_press_on_a_dimmed_panel_counts_and_brightens_it(handheld):
    device = handheld()
    bright = device.pico.panel.contrast
    device.wait(90_000)
    assert device.pico.panel.contrast < bright
    Onlooker(device).roll(8).sees("BURNS")
    assert device.pico.panel.contrast == bright


@pytest.mark.parametrize("key", ["roll", "ok", "back", "home", "down:2000", "right"])
def test_the_waking_press_only_shows_the_last_screen(quick_handheld, key):
    referee = Onlooker(quick_handheld()).table("Burning").set("Cause", "close")
    device = referee.device
    before = device.pixels()
    device.wait(121_000)
    assert device.pixels() == DARK
    device.press(key)
    assert (device.pixels(), referee.rulings()) == (before, [])
    referee.roll(10).sees("BURNS", "#1")


def test_it_wakes_after_the_clock_has_wrapped(handheld):
    device = handheld()
    device.pico.chip.set_usb(False)
    device.wait(121_000)
    for _ in range(13):
        device.wait(24 * 3_600_000)
    Onlooker(device).press("ok").sees("TABLES").roll(8).sees("BURNS")


@pytest.mark.parametrize(
    ("volts", "last_line"),
    [(4.2, "Turn 1 \ue004"), (3.2, "Turn 1 \ue001"), (3.0, "Change batteries \ue000")],
)
def test_home_shows_the_battery_and_warns_while_the_pico_still_runs(handheld, volts, last_line):
    """A Pico runs down to 1.8 V. The level is read again without a press."""
    device = handheld()
    device.pico.chip.set_usb(False)
    device.pico.chip.cells_mv = int(1000 * volts)
    device.wait(31_000)
    assert " ".join(device.text()[7].split()) == last_line
