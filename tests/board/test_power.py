import itertools
import sys

import pytest

from umpire_host.mock import MockPico, machine

BOARDS = ["pico", "pico-w", "pico2", "pico2-w"]


@pytest.fixture(params=BOARDS)
def pico(request, tmp_path):
    """On batteries, and past its first seconds."""
    pico = MockPico(tmp_path, {"board": request.param}, seed=1)
    pico.chip.set_usb(False)
    pico.advance(5000)
    return pico


def timed_wait(board, ms):
    started = board.now()
    board.wait(ms)
    return board.since(started)


def test_on_batteries_a_wait_is_light_sleep(pico, board):
    assert timed_wait(board, 5000) == 5000
    assert pico.chip.light_sleep_us == 5_000_000


def test_a_sleep_that_returns_at_once_does_not_shorten_a_wait(pico, board, monkeypatch):
    """From MicroPython 1.26, an alarm that fires while masked ends the next sleep too."""
    sleeps = itertools.cycle([lambda ms: None, machine.lightsleep])
    monkeypatch.setattr("umpire.board.board.lightsleep", lambda ms: next(sleeps)(ms))
    assert timed_wait(board, 5000) == 5000
    assert pico.chip.light_sleep_us == 5_000_000


def test_a_wait_may_be_longer_than_lightsleep_allows(board):
    assert timed_wait(board, 5_000_000) == 5_000_000


@pytest.mark.parametrize("computer", [True, False])
def test_never_asleep_on_usb(pico, board, computer):
    pico.chip.set_usb(True)
    pico.chip.serial.attached = computer
    assert timed_wait(board, 2000) == 2000
    assert pico.chip.light_sleeps == 0
    assert board.power.on_usb() and board.power.battery() is None


def test_never_asleep_on_a_computer_with_a_weak_port(pico, board):
    pico.chip.usb_mv, pico.chip.cells_mv = 4300, 0
    pico.chip.set_usb(True)
    board.wait(2000)
    assert pico.chip.light_sleeps == 0


def test_stay_awake(pico, board):
    board.power.stay_awake = True
    board.wait(2000)
    assert pico.chip.light_sleeps == 0


def test_plugging_in_and_unplugging_end_a_wait(pico, board):
    latest = 1600 if pico.chip.radio else 1101
    for plugged in True, False:
        pico.chip.after(1100, lambda plugged=plugged: pico.chip.set_usb(plugged))
        assert 1100 <= timed_wait(board, 60_000) <= latest


def test_a_w_board_gives_a_computer_time_to_find_it_and_leaves_the_radio_off(tmp_path):
    pico = MockPico(tmp_path, {"board": "pico-w"})
    pico.chip.usb_mv, pico.chip.serial.attached = 4300, False
    pico.board.panel.show(0xFF)
    pico.board.wait(4000)
    assert pico.chip.light_sleeps == 0
    assert set(pico.chip.outputs) == {25}
    assert 24 not in pico.chip.handlers


def test_a_press_wakes(pico, board):
    pico.chip.after(1234, lambda: pico.down("ok"))
    assert timed_wait(board, 60_000) == 1234
    assert board.buttons.next() == "ok"


@pytest.mark.parametrize("event", ["press", "plug"])
def test_nothing_is_stranded_at_any_line_on_the_way_to_sleep(tmp_path, event):
    def strike_at(line):
        """How long a wait took with the event at that line of the firmware; None if it slept."""
        pico = MockPico(tmp_path, seed=1)
        pico.chip.set_usb(False)
        board = pico.board
        board.wait(5)
        board.console.send("unsent")
        lines = iter(range(10_000))

        def trace(frame, kind, _argument):
            if frame.f_code.co_filename == machine.__file__:
                return None
            if kind == "line" and board.now() == 5 and next(lines) == line:
                pico.down("roll") if event == "press" else pico.chip.set_usb(True)
            return trace

        before, slept = sys.gettrace(), pico.chip.light_sleep_us
        sys.settrace(trace)
        try:
            board.wait(50)
        finally:
            sys.settrace(before)
        if next(lines) <= line:
            return None
        return pico.chip.light_sleep_us - slept if event == "plug" else board.since(5)

    delays = []
    while (delay := strike_at(len(delays))) is not None:
        delays.append(delay)
    assert len(delays) > 30
    assert set(delays) == {0}


@pytest.mark.parametrize(
    ("cell", "level"), [(1.58, 4), (1.42, 4), (1.35, 3), (1.25, 2), (1.15, 1), (1.1, 0), (0.9, 0)]
)
def test_battery_level_of_three_cells_behind_a_diode(pico, board, cell, level):
    pico.chip.cells_mv = round(3000 * cell) - 250
    assert board.power.battery() == level
    assert board.power.millivolts() == pytest.approx(pico.chip.cells_mv, abs=2)


def test_battery_level_does_not_flicker_but_follows_new_cells(pico, board):
    levels = []
    for pico.chip.cells_mv in 3660, 3640, 3670, 3640, 3680, 4400:
        levels.append(board.power.battery())
    assert levels == [3, 2, 2, 2, 2, 4]
