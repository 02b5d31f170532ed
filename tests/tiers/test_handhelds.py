"""One scenario gives the same pixels and console lines on every tier."""

import json

import pytest


def rulings(device):
    return [(ruling["n"], ruling["dice"]) for ruling in map(json.loads, device.console_lines())]


def test_a_scenario_plays_as_in_the_simulator(any_handheld, handheld):
    def play(device):
        home = device.pixels()
        device.load_dice(10)
        device.press("roll")
        assert "BURNS" in device.text()
        return home, device.pixels(), [*map(json.loads, device.console_lines())]

    assert play(any_handheld("battlefront")) == play(handheld("battlefront"))


@pytest.mark.parametrize(
    "tier", ["handheld", "unix_handheld", pytest.param("pico_handheld", marks=pytest.mark.soak)]
)
def test_loaded_dice_and_console_lines_outlive_a_power_cycle(tier, request):
    device = request.getfixturevalue(tier)("battlefront")
    device.load_dice(10, 1, 6)
    device.press("roll roll")
    device.power_cycle()
    assert "TABLES" in device.text()[0]
    device.press("roll")
    assert rulings(device) == [(1, [10]), (2, [1]), (3, [6])]


def test_the_unix_tier_plays_the_same_without_viper(unix_handheld, handheld, monkeypatch):
    monkeypatch.setattr("platform.machine", lambda: "arm64")
    devices = unix_handheld(), handheld()
    for device in devices:
        device.load_dice(7)
        device.press("roll")
    assert devices[0].pixels() == devices[1].pixels()
    assert rulings(devices[0]) == [(1, [7])]
