import json

import pytest

from support.uf2 import MACHINES


def profile(pico):
    return json.loads(pico.flash.contents()["manifest.json"])["profile"]


def test_profile_is_remembered_until_it_is_changed(desk, flash, pico):
    flash(desk.pack("a"), "--panel", "SH1106", "--pins", "sda=2,scl=3", "--pins", "roll=GP20")
    assert "SH1106 at 0x3D, sda on GP2" in flash("a.toml", "--address", "0x3d").out
    pins = {"sda": 2, "scl": 3, "roll": 20}
    assert profile(pico) == {"board": "pico", "panel": "sh1106", "address": 0x3D, "pins": pins}
    flash("a.toml", "--pins", "default")
    assert profile(pico) == {"board": "pico", "panel": "sh1106", "address": 0x3D, "pins": {}}


@pytest.mark.parametrize("board", MACHINES)
def test_a_pico_says_which_board_it_is(desk, flash, pico, board):
    pico.machine = MACHINES[board][0]
    flash(desk.pack("a"))
    assert profile(pico)["board"] == board


def test_board_must_match_its_micropython(desk, flash):
    assert "MicroPython for the Pico. Leave out" in flash(desk.pack("a"), "--board", "pico-w").err


def test_another_makers_board_is_named_once(desk, flash, pico):
    pico.machine = "Waveshare RP2040-Plus with RP2040"
    assert "--board pico or --board pico-w" in flash(desk.pack("a")).err
    assert flash("a.toml", "--board", "pico2").code == 1
    assert flash("a.toml", "--board", "pico").code == 0
    assert flash("a.toml").code == 0


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [
        ("--address", "0x27", "0x3C or 0x3D"),
        ("--pins", "up", "like up=2"),
        ("--pins", "up=-1", "like up=2"),
        ("--pins", "fire=2", "no pin called 'fire'"),
        ("--pins", "up=2,up=3", "given twice"),
        ("--pins", "up=25", "not on the header"),
        ("--pins", "up=11", "up and down are both on GP11"),
        ("--pins", "sda=5,scl=4", "not one I2C bus"),
        ("--pins", "sda=2", "not one I2C bus"),
    ],
)
def test_impossible_wiring_is_refused_before_the_device_is_touched(
    desk, flash, pico, option, value, message
):
    assert message in flash(desk.pack("a"), option, value).err
    assert pico.commands == []
