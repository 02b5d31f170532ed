import itertools
import random

import pytest

from umpire_host.mock import MockPico

PICTURE = random.Random(1).randbytes(1024)
DARK = bytes(1024)
HEADER = 7


@pytest.fixture(params=["ssd1306", "sh1106"])
def pico(request, tmp_path):
    pico = MockPico(tmp_path, {"panel": request.param}, seed=1)
    pico.board.panel.buffer[:] = PICTURE
    return pico


@pytest.fixture
def panel(board):
    board.panel.show(0xFF)
    return board.panel


def cost(pico, *places, pages=0xFF):
    panel, before = pico.board.panel, pico.panel.bytes_written
    for place in places:
        panel.buffer[place] ^= 0xFF
    panel.show(pages)
    return pico.panel.bytes_written - before


def blinks(pico, ms):
    states = [pico.led]
    for _ in range(ms // 50):
        pico.board.wait(50)
        states.append(pico.led)
    return sum(now > before for before, now in itertools.pairwise(states))


def test_start_up_sends_one_frame_and_never_shows_the_memorys_noise(pico, board):
    seen, write = set(), pico.panel.write
    pico.panel.write = lambda data: (write(data), len(data) > 2 and seen.add(pico.pixels()))
    board.panel.show(1)
    assert seen == {DARK}
    assert pico.pixels() == PICTURE
    assert pico.panel.bytes_written < 1200
    assert not pico.led


def test_only_changed_spans_are_sent(pico, panel):
    assert cost(pico) == 0
    assert cost(pico, 300) == HEADER + 1
    assert cost(pico, 300, 305) == HEADER + 6
    assert cost(pico, 256, 383) == 2 * (HEADER + 1)
    assert cost(pico, 127, 128) == 2 * (HEADER + 1)
    assert cost(pico, 0, pages=0xFE) == 0
    assert cost(pico, pages=1) == HEADER + 1
    assert pico.pixels() == panel.buffer


def test_any_changes_reach_the_glass(pico, panel):
    dice = random.Random(2)
    for _ in range(200):
        assert cost(pico, *dice.sample(range(1024), dice.choice([1, 5, 60, 900]))) <= 8 * 135
        assert pico.pixels() == panel.buffer


def test_brightness_power_and_flip(pico, panel):
    panel.set_brightness(17)
    assert pico.panel.contrast == 17
    panel.set_power(False)
    panel.set_brightness(18)
    assert pico.pixels() == DARK
    panel.set_power(True)
    assert pico.pixels() == PICTURE
    panel.set_flip(True)
    assert pico.pixels() == bytes(int(f"{byte:08b}"[::-1], 2) for byte in reversed(PICTURE))


@pytest.mark.parametrize("asked", [0x3C, 0x3D])
@pytest.mark.parametrize("fitted", [0x3C, 0x3D])
def test_either_address_is_found(tmp_path, asked, fitted):
    pico = MockPico(tmp_path, {"address": asked, "pins": {"sda": 2, "scl": 3}})
    pico.unplug_panel()
    pico.plug_panel(fitted)
    pico.board.panel.show(0xFF)
    assert pico.panel.on and pico.board.panel.address == fitted


@pytest.mark.parametrize("name", ["pico", "pico-w"])
def test_a_missing_panel_blinks_the_led_until_it_is_fitted(tmp_path, name):
    pico = MockPico(tmp_path, {"board": name})
    panel = pico.board.panel
    pico.unplug_panel()
    panel.buffer[:] = PICTURE
    panel.show(0xFF)
    panel.set_brightness(40)
    assert blinks(pico, 2100) == 4
    assert panel.address is None
    pico.plug_panel()
    pico.board.wait(300)
    assert (pico.pixels(), pico.panel.contrast, pico.led) == (PICTURE, 40, False)


def test_a_panel_lost_in_a_redraw_comes_back_with_the_new_picture(pico, board, panel):
    pico.unplug_panel()
    cost(pico, 5)
    assert pico.led
    pico.plug_panel()
    board.wait(300)
    assert pico.pixels() == panel.buffer != PICTURE


def test_a_panel_that_resets_between_redraws_comes_back(pico, board, panel):
    panel.set_flip(True)
    panel.set_brightness(40)
    before = pico.pixels()
    for _ in range(2):
        pico.panel.reset()
        board.wait(8100)
        assert (pico.pixels(), pico.panel.contrast) == (before, 40)


def test_a_panel_that_resets_while_off_wakes_with_its_picture(pico, board, panel):
    panel.set_power(False)
    pico.panel.reset()
    panel.set_power(True)
    board.wait(1)
    assert pico.pixels() == PICTURE


def test_a_panel_pulled_out_while_idle_is_noticed(pico, panel):
    pico.unplug_panel()
    assert blinks(pico, 10_000) >= 4


def test_refreshing_leaves_the_picture_alone_and_goes_a_page_at_a_time(pico, board, panel):
    board.wait(1)
    pico.advance(8000)
    steps = []
    while True:
        before = pico.panel.bytes_written
        if not board.tend():
            break
        steps.append(pico.panel.bytes_written - before)
        assert pico.pixels() == PICTURE
    assert len(steps) == 8 and max(steps) < 160


def test_a_bus_held_low_is_freed(pico, board, panel):
    pico.chip.stray_clocks = 0
    cost(pico, 5)
    board.wait(300)
    assert pico.pixels() == panel.buffer


def test_a_panel_that_is_off_is_left_alone(pico, board, panel):
    panel.set_power(False)
    before = pico.panel.bytes_written
    board.wait(20_000)
    assert pico.panel.bytes_written == before
