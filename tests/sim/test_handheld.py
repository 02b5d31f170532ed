import json

import pytest

from support.tiny_app import TinyApp, tiny_pack
from umpire_host.errors import UserError
from umpire_host.sim.handheld import Handheld


@pytest.fixture
def start(tmp_path):
    def start(folder="flash", seed=1):
        packs = [tiny_pack(b"one", "a"), tiny_pack(b"two", "b")]
        return Handheld(tmp_path / folder, packs, seed, make_app=TinyApp)

    return start


def test_it_starts_on_its_packs(start):
    device = start()
    manifest = json.loads((device.root / "manifest.json").read_text())
    assert device.text()[:2] == ["one two", "0 presses"]
    assert (manifest["format"], [pack["id"] for pack in manifest["packs"]]) == (1, ["a", "b"])


def test_each_word_is_one_press_of_a_real_button(start):
    device = start()
    device.press("up down*3 left, right OK back roll")
    assert " ".join(device.app.keys) == "up down down down left right ok back roll"
    assert device.text()[1:3] == ["9 presses", "ok back roll"]


def test_home_is_back_held(start):
    device = start()
    device.press("home")
    assert device.app.keys == ["back", "home"]


def test_a_held_arrow_repeats_until_it_is_released(start):
    device = start()
    device.press("right:2000")
    repeats = device.app.keys.count("right")
    device.wait(2000)
    assert 10 < repeats == len(device.app.keys)


def test_wait_moves_the_clock_by_exactly_that_long(start):
    device = start()
    before = device.pico.board.now()
    device.wait(70_123)
    assert device.pico.board.since(before) == 70_123


def test_a_power_cycle_keeps_only_what_was_saved(start):
    device = start()
    device.press("up up")
    device.power_cycle()
    assert device.text()[1:3] == ["2 presses", ""]
    device.press("up")
    device.power_cycle(after_ms=0)
    assert device.text()[1] == "2 presses"


def test_an_update_replaces_the_packs_and_keeps_the_last_press(start):
    device = start()
    device.press("up")
    device.update([tiny_pack(b"three")])
    assert device.text()[:2] == ["three", "1 presses"]
    assert len(list((device.root / "packs").iterdir())) == 1


@pytest.mark.parametrize(("sides", "faces"), [(6, [6, 1, 3]), (100, [100, 1]), (1000, [1000, 7])])
def test_loaded_dice_come_in_order_across_a_power_cycle(start, monkeypatch, sides, faces):
    monkeypatch.setattr(TinyApp, "sides", sides)
    device = start()
    device.load_dice(*faces)
    for face in faces:
        device.press("roll")
        assert device.text()[3] == str(face)
        device.power_cycle()
    assert device.console_lines() == [str(face) for face in faces]


def test_a_face_that_the_die_lacks_is_refused(start):
    device = start()
    device.load_dice(7)
    with pytest.raises(UserError, match="a d6 has no face 7"):
        device.press("roll")


def test_a_seed_repeats_the_dice_and_nothing_else_does(start):
    def rolls(folder, seed):
        device = start(folder, seed)
        device.press("roll*20")
        device.power_cycle()
        device.press("roll*20")
        return device.console_lines()

    first = rolls("a", 5)
    assert first == rolls("b", 5) != rolls("c", 6)
    assert first[:20] != first[20:]
    assert rolls("d", None) != rolls("e", None)


def test_two_handhelds_do_not_mix(start):
    one, other = start("one"), start("other")
    one.load_dice(1)
    other.load_dice(2)
    one.press("roll")
    other.press("up roll")
    assert (one.console_lines(), other.console_lines()) == (["1"], ["2"])
    assert (one.text()[1], other.text()[1]) == ("1 presses", "2 presses")


def test_firmware_that_never_rests_is_an_error_and_not_a_hang(start):
    device = start()
    device.app.step = lambda: 0
    with pytest.raises(RuntimeError, match="never rests"):
        device.wait(1)
