"""Random presses cause no exception and no leak, and status stays what the journal adds up to."""

import random

import pytest

from umpire.board.files import Files
from umpire.game.event import UNDO
from umpire.game.game import Game
from umpire.game.status import Status
from umpire.game.store.log import Log
from umpire.game.store.shelf import game_numbers

# Weighted so that presses get into the deeper screens, and out again.
WEIGHTS = {"up": 6, "down": 10, "left": 4, "right": 6, "ok": 10, "back": 6, "roll": 6, "home": 1}
ROUNDS = 20
# Status rightly grows by a word for each entry, and the caches hold different things each time.
LEAK_ALLOWANCE = 32_000


def press_at_random(device, count, draw):
    device.press(" ".join(draw.choices(list(WEIGHTS), list(WEIGHTS.values()), k=count)))


def check_flash(device, folder):
    device.wait(2000)
    files = device.pico.files()
    # The app survives an exception, so only its log tells of one.
    assert [data.decode() for name, data in files.items() if name.startswith("faults")] == []
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    flash = Files(str(folder))
    events = 0
    for number in game_numbers(flash):
        game = Game(Log(flash, number), number)
        added_up = Status()
        for event in map(game.event, range(game.log.count)):
            added_up.apply(event.changes, event.kind == UNDO)
            events += 1
        assert added_up.snapshot() == game.status.snapshot()
        assert game.log.problems == []
    assert events


@pytest.mark.parametrize("presses", [2000, pytest.param(100_000, marks=pytest.mark.soak)])
def test_random_presses_on_the_unix_port(presses, unix_handheld, tmp_path):
    # The journals of 100,000 presses would fill a Pico three times over.
    device, draw = unix_handheld(flash_kb=8192), random.Random(presses)
    free = []
    for _ in range(ROUNDS):
        press_at_random(device, presses // ROUNDS, draw)
        device.press("home")
        device.wait(2000)
        free.append(device.free_heap())
    check_flash(device, tmp_path)
    # By half-way the screens that load on demand have loaded.
    assert min(free[: ROUNDS // 2]) - max(free[-3:]) < LEAK_ALLOWANCE, free


@pytest.mark.soak
def test_random_presses_on_a_flash_that_fills_up(unix_handheld, tmp_path):
    device = unix_handheld(flash_kb=320)
    press_at_random(device, 20_000, random.Random(1))
    assert any("flash is full" in line for line in device.console_lines())
    assert not any("MemoryError" in line for line in device.console_lines())
    check_flash(device, tmp_path)


@pytest.mark.soak
def test_random_presses_on_the_emulated_pico(pico_handheld, tmp_path):
    device = pico_handheld(vbus=False)
    press_at_random(device, 1000, random.Random(1))
    check_flash(device, tmp_path)
