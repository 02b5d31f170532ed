"""An unexpected exception is logged and shown, and costs neither the game nor the way in by USB."""

import json
from types import SimpleNamespace

import pytest

from support.emulator import EmulatedPico
from support.handhelds import UnixHandheld
from support.onlooker import Onlooker
from support.referee import Referee
from umpire.game.store import archive
from umpire.game.store.record import read_record
from umpire.game.store.seal import seal
from umpire_host.build import device_files
from umpire_host.packs import load_packs
from umpire_host.screen import read_text
from umpire_host.usb import link, open_device

SHOWN_MS = 5000
# Sealed soundly, so that it is not set aside, but no snapshot that the app can start from.
UNSTARTABLE = {"games/1/snapshot": b"".join(seal(0, ["nonsense"]))}


def fail(monkeypatch, part, method, times=1, error=None):
    """Makes a call into the board raise, as a bug anywhere under it would."""
    sound = getattr(part, method)
    left = [times]

    def failing(*arguments):
        if left[0]:
            left[0] -= 1
            raise error or RuntimeError("a bug")
        return sound(*arguments)

    monkeypatch.setattr(part, method, failing)


@pytest.fixture
def referee(littlefs_handheld):
    return Onlooker(littlefs_handheld()).roll(8).roll(6)


def test_it_is_logged_shown_briefly_and_ends_at_home(referee, monkeypatch):
    device = referee.device
    before = referee.survey()
    referee.table("Burning").device.wait(100)
    fail(monkeypatch, device.pico.board.panel, "show")
    referee.press("down").sees("FAULT", "The game is safe", "RuntimeError: a bug")
    assert referee.faults() == ["RuntimeError: a bug"]
    device.wait(SHOWN_MS)
    referee.sees("TABLES")
    assert referee.survey() == before == referee.power_cycle().survey()
    assert read_record(device.flash.files, "faults") == (["RuntimeError: a bug"], None)


def test_a_fault_in_mid_roll_records_nothing(referee, monkeypatch):
    before = referee.survey()
    fail(monkeypatch, referee.device.pico.board.entropy, "byte", times=-1)
    referee.press("roll").sees("FAULT")
    monkeypatch.undo()
    assert referee.survey() == before


def test_a_fault_does_not_put_off_saving(referee, monkeypatch):
    device = referee.device
    device.wait(100)
    fail(monkeypatch, device.pico.board.panel, "show")
    device.press_and_cut("roll", after_ms=499)
    assert referee.faults() == ["RuntimeError: a bug"]
    referee.tab("STATUS").sees("Wrecks 3")


def test_a_fault_that_never_stops_neither_spins_nor_wears_the_flash(referee, monkeypatch):
    device = referee.device
    fail(monkeypatch, device.pico.board, "tend", times=-1)
    device.wait(1000)
    operations = device.flash.operations
    device.wait(20_000)
    assert 0 < len(referee.faults()) < 12 and device.flash.operations == operations


def test_only_the_latest_three_faults_are_kept(referee, monkeypatch):
    for number in range(5):
        fail(monkeypatch, referee.device.pico.board.panel, "show", error=ValueError(number))
        referee.press("down").device.wait(SHOWN_MS)
    logged, _ = read_record(referee.device.flash.files, "faults")
    assert logged == ["ValueError: 2", "ValueError: 3", "ValueError: 4"]


def test_a_fault_on_a_full_flash_is_still_shown(referee, monkeypatch):
    referee.device.flash.fill()
    fail(monkeypatch, referee.device.pico.board.panel, "show", error=ValueError("long " * 200))
    referee.press("down").sees("FAULT").press("home").sees("TABLES")


def test_ctrl_c_is_never_swallowed(referee, monkeypatch):
    fail(monkeypatch, referee.device.pico.board.panel, "show", error=KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        referee.press("down")


@pytest.fixture
def broken_pack():
    """Its header is sound, and its first table is not JSON."""
    (pack,) = load_packs(["battlefront"])
    data = pack.data.replace(b'{"id":"burning-vehicle"', b'?"id":"burning-vehicle"')
    assert data != pack.data
    return SimpleNamespace(id=pack.id, data=data)


def test_on_micropython_the_log_has_a_traceback_and_the_rest_still_works(broken_pack, tmp_path):
    device = UnixHandheld(tmp_path, [broken_pack])
    try:
        referee = Onlooker(device).sees("FAULT", "ValueError")
        referee.press("back right").sees("DICE").roll(2).sees("#1")
        (logged,) = json.loads(device.pico.files()["faults"].split(b" ", 3)[3])
    finally:
        device.pico.close()
    assert 'File "umpire_app.py", line' in logged and "ValueError" in logged


def test_a_game_that_cannot_be_opened_is_kept_and_play_goes_on(littlefs_handheld):
    referee = Onlooker(littlefs_handheld())
    for path, data in UNSTARTABLE.items():
        referee.device.flash.put(path, data)
    referee.power_cycle().sees("Game 1 cannot be opened").press("ok").roll(8).sees("#1")
    referee.power_cycle().device_menu().sees("This is game 2")
    assert UNSTARTABLE.items() <= referee.device.flash.contents().items()


@pytest.mark.soak
@pytest.mark.parametrize("shown", ["FAULT", "Cannot start"])
def test_the_pico_never_reboots_and_usb_gets_in(broken_pack, monkeypatch, shown):
    monkeypatch.setattr(link, "PATIENCE", 300)
    files = device_files([broken_pack], {})
    if shown == "Cannot start":
        files["manifest.json"] = files["manifest.json"].replace(b'"packs"', b'"other"')
    pico = EmulatedPico(files=files)
    pico.run_until(lambda: shown in read_text(pico.pixels())[0], step_ms=100)
    pico.run(1000)
    with pico.serial_port() as port, open_device(port) as device:
        assert b"Traceback" in device.read_file("faults")
    assert pico.resets == 0


def test_no_heap_to_work_ahead_is_no_fault_and_changes_no_option(handheld, monkeypatch):
    referee = Referee(handheld("battlefront")).press("ok")
    from umpire.ui import options

    def no_room(*_):
        raise MemoryError

    with monkeypatch.context() as crowded:
        crowded.setattr(options, "title_and_odds", no_room)
        referee.press("down").sees("88mm+ AP <no>")
    referee.roll(6).sees("SMOKES", "[6]").lacks("88mm+")


def failing_once(function):
    errors = [MemoryError()]

    def call(*arguments):
        if errors:
            raise errors.pop()
        return function(*arguments)

    return call


def test_idle_work_that_finds_no_heap_is_done_from_the_reserve(handheld, monkeypatch):
    referee = Referee(handheld("battlefront"))
    console = referee.device.pico.board.console
    monkeypatch.setattr(console, "send", failing_once(console.send))
    referee.roll(6).sees("SMOKES")
    assert [line["n"] for line in referee.console()] == [1]


def test_a_file_that_finds_no_heap_under_a_press_is_opened_from_the_reserve(handheld, monkeypatch):
    referee = Referee(handheld("battlefront")).press("roll*40").tab("JOURNAL")
    with monkeypatch.context() as crowded:
        crowded.setattr("umpire.board.files.open", failing_once(open), raising=False)
        assert referee.press("up").row().startswith("#1 ")


def test_a_fault_that_there_is_no_heap_to_log_does_not_end_play(handheld, monkeypatch):
    def no_room(*_):
        raise MemoryError

    referee = Referee(handheld("battlefront"))
    with monkeypatch.context() as crowded:
        crowded.setattr("umpire.board.files.open", no_room, raising=False)
        referee.device.press("roll")
        referee.sees("FAULT")
    referee.device.wait(6000)
    referee.power_cycle().device.press("right*2")
    referee.sees("Wrecks 1")


def test_no_heap_to_read_ahead_in_the_journal_hides_none_of_it(handheld, monkeypatch):
    referee = Referee(handheld("battlefront")).press("roll*40").tab("JOURNAL")
    monkeypatch.setattr(archive, "_lines_starting_here", failing_once(archive._lines_starting_here))
    referee.press("down*5").device.wait(100)
    assert len(referee.journal()) == 40
    assert referee.console()[-1]["n"] == 40
