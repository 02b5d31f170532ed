import random

import pytest

from umpire_host.mock import MockPico

BUTTONS = {"up": 10, "down": 11, "left": 12, "right": 13, "ok": 14, "back": 15, "roll": 16}


def switch(pico, key, at, closing, bounces=0, bounce_ms=0.4):
    for edge in range(2 * bounces + 1):
        move = pico.down if closing == (edge % 2 == 0) else pico.up
        pico.chip.after(at + edge * bounce_ms, lambda move=move: move(key))


def tap(pico, key, at=0, hold=50, bounces=0):
    switch(pico, key, at, True, bounces)
    switch(pico, key, at + hold, False, bounces)


def listen(board, ms):
    """(milliseconds from now, key, repeats) for each key of a main loop that runs for `ms`."""
    started, heard = board.now(), []
    while board.since(started) < ms:
        board.wait(ms - board.since(started))
        while key := board.buttons.next():
            heard.append((board.since(started), key, board.buttons.repeats))
    return heard


def keys(board, ms=1000):
    return [key for _, key, _ in listen(board, ms)]


@pytest.mark.parametrize("key", BUTTONS)
def test_a_button_acts_at_the_first_edge_on_its_published_pin(pico, board, key):
    assert not board.buttons.pending()
    pico.chip.drive(BUTTONS[key], 0)
    assert board.buttons.pending()
    assert board.buttons.held() == [key]
    assert [board.buttons.next(), board.buttons.next()] == [key, None]


def test_a_profile_moves_a_button(tmp_path):
    pico = MockPico(tmp_path, {"pins": {"roll": 20}})
    pico.chip.drive(16, 0)
    assert pico.board.buttons.next() is None
    pico.chip.drive(20, 0)
    assert pico.board.buttons.next() == "roll"


@pytest.mark.parametrize("bounces", [1, 3, 20])
def test_bounce_is_one_press(pico, board, bounces):
    tap(pico, "roll", bounces=bounces)
    tap(pico, "roll", at=100, bounces=bounces)
    assert keys(board) == ["roll", "roll"]


def test_a_contact_that_chatters_while_held_is_one_press(pico, board):
    tap(pico, "roll", hold=100)
    tap(pico, "roll", at=102, hold=100)
    assert keys(board) == ["roll"]


def test_a_tap_wholly_within_an_erase_is_kept(pico, board):
    tap(pico, "roll", at=5, hold=30, bounces=2)
    pico.chip.erase_flash()
    assert board.buttons.held() == []
    assert keys(board) == ["roll"]


@pytest.mark.parametrize("erase_ms", [45, 400])
@pytest.mark.parametrize("edge_at", [1, 61], ids=["press", "release"])
@pytest.mark.parametrize("part", ["start", "end"])
def test_an_erase_that_splits_a_bounce_adds_no_press(pico, board, erase_ms, edge_at, part):
    for offset in (0.2, 0.6, 1.0, 1.4):
        lead = erase_ms if part == "end" else 0
        hold = 60 + (lead if edge_at > 1 else erase_ms)
        press_at = 1 + (lead if edge_at == 1 else 0)
        tap(pico, "roll", at=press_at, hold=hold, bounces=2)
        heard = keys(board, edge_at)
        pico.advance(offset)
        pico.chip.erase_flash(erase_ms)
        assert heard + keys(board) == ["roll"]


def test_a_press_just_after_a_release_that_an_erase_hid_is_kept(pico, board):
    tap(pico, "roll", hold=45)
    tap(pico, "roll", at=88, bounces=2)
    heard = keys(board, 40)
    pico.chip.erase_flash()
    assert heard + keys(board) == ["roll", "roll"]


def test_presses_made_during_long_work_come_out_in_order(pico, board):
    script = ["down", "down", "ok", "roll", "roll", "back"]
    for number, key in enumerate(script):
        tap(pico, key, at=100 * number, bounces=2)
    pico.advance(700)
    assert keys(board) == script


def test_a_full_queue_keeps_the_earliest_presses(pico, board):
    tap(pico, "ok")
    for number in range(1, 50):
        tap(pico, "roll", at=100 * number)
    pico.advance(5000)
    assert keys(board) == ["ok"] + ["roll"] * 30


@pytest.mark.parametrize("seed", range(5))
def test_fast_bouncy_play_among_redraws_and_erases_is_heard_exactly(pico, board, seed):
    dice = random.Random(seed)
    script = dice.choices(["roll", "roll", "roll", "down"], k=300)
    at = 0
    for key in script:
        at += dice.uniform(100, 300) if dice.random() < 0.5 else 100
        tap(pico, key, at, dice.uniform(25, 65), dice.randrange(6))
    heard, unsaved = [], False
    while board.now() < at + 500:
        if key := board.buttons.next():
            heard.append(key)
            pico.advance(dice.uniform(2, 30))
            unsaved = True
        elif board.tend():
            pico.advance(3)
        elif unsaved:
            pico.advance(dice.uniform(1, 10))
            pico.chip.erase_flash()
            pico.advance(dice.uniform(1, 5))
            unsaved = dice.random() < 0.3
        else:
            board.wait(500)
    assert heard == script


def test_a_contact_that_never_settles_does_not_hold_up_saving(pico, board):
    switch(pico, "ok", 0, True, bounces=100, bounce_ms=4)
    assert keys(board, 5) == ["ok"]
    assert not board.tend()
    assert board.now() < 50


def test_arrows_repeat_until_released(pico, board):
    tap(pico, "right", hold=600)
    assert listen(board, 2000)[1:] == [(401, "right", 1), (481, "right", 2), (561, "right", 3)]
    tap(pico, "right")
    assert listen(board, 2000) == [(1, "right", 0)]


def test_repeats_do_not_pile_up_during_long_work(pico, board):
    pico.down("down")
    board.buttons.next()
    pico.advance(2000)
    assert [board.buttons.next(), board.buttons.next()] == ["down", None]


@pytest.mark.parametrize(
    ("key", "hold", "heard"),
    [
        ("roll", 3000, ["roll"]),
        ("ok", 3000, ["ok"]),
        ("back", 500, ["back"]),
        ("back", 3000, ["back", "home"]),
    ],
)
def test_holding_the_other_keys(pico, board, key, hold, heard):
    tap(pico, key, hold=hold)
    assert keys(board, 4000) == heard


def test_flip_swaps_only_the_arrows(pico, board):
    board.buttons.set_flip(True)
    for number, key in enumerate(BUTTONS):
        tap(pico, key, at=100 * number)
    assert keys(board) == ["down", "up", "right", "left", "ok", "back", "roll"]


def test_a_stuck_arrow_gives_way_to_the_next_key(pico, board):
    pico.down("down")
    keys(board)
    tap(pico, "roll")
    tap(pico, "up", at=100, hold=450)
    assert keys(board, 3000) == ["roll", "up", "up"]


def test_a_stuck_arrow_falls_silent_and_lets_the_board_sleep(pico, board):
    pico.chip.set_usb(False)
    pico.down("down")
    keys(board, 31_000)
    slept = pico.chip.light_sleep_us
    assert keys(board, 5000) == []
    assert pico.chip.light_sleep_us - slept > 4_990_000


def test_a_button_down_at_power_on_is_not_a_press(pico):
    pico.down("roll")
    board = type(pico.board)({}, pico.board.files)
    switch(pico, "roll", 500, False, bounces=3)
    tap(pico, "ok", at=100)
    tap(pico, "roll", at=700)
    assert keys(board) == ["ok", "roll"]


def test_buttons_work_as_the_clock_wraps(pico, board):
    pico.advance(2**30 - 200)
    tap(pico, "up", hold=450, bounces=2)
    tap(pico, "up", at=500, bounces=2)
    assert [repeats for _, _, repeats in listen(board, 1000)] == [0, 1, 0]
