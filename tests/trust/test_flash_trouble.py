"""Damage is reported and set aside, and a full flash stops neither play nor, for long, saving."""

import pytest

from support.onlooker import Onlooker
from umpire.game.store import seal
from umpire.game.store.archive import Archive


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


@pytest.fixture
def referee(littlefs_handheld):
    """Twenty wrecks: two folds in the archive, a snapshot of 18, and four events in the tail."""
    referee = Onlooker(littlefs_handheld("battlefront"))
    referee.device_menu("Settings").set("Brightness", 5).press("home roll*18").device.wait(2000)
    referee.press("roll*2").device.save()
    return referee


def damage(referee, path):
    flash = referee.device.flash
    damaged = flipped(flash.contents()[path], 40)
    flash.put(path, damaged)
    referee.device.power_cycle(after_ms=0)
    return damaged


@pytest.mark.parametrize(
    ("path", "told", "wrecks"),
    [
        ("games/1/snapshot", "Damaged status set aside and rebuilt", 20),
        ("games/1/t2", "Damaged journal entry set aside", 19),
        ("settings", "Damaged and set aside: settings", 20),
    ],
)
def test_a_damaged_file_is_reported_once_and_kept(referee, path, told, wrecks):
    damaged = damage(referee, path)
    referee.sees("WARNING", told)
    assert told in referee.faults()
    referee.tab("STATUS").sees(f"Wrecks {wrecks}").device_menu().sees("This is game 1")
    assert referee.device.flash.contents()[path + ".damaged1"] == damaged
    referee.press("home").roll(8).sees("#21", "Wreck 21").power_cycle()
    assert told not in " ".join(referee.device.text())
    referee.tab("STATUS").sees(f"Wrecks {wrecks + 1}")


def test_damage_in_the_archive_costs_one_ruling_and_no_status(referee):
    damaged = damage(referee, "games/1/archive")
    referee.tab("JOURNAL").press("up").sees("WARNING", "Part of the journal is lost")
    assert referee.press("ok").row().startswith("#2 ")
    referee.tab("STATUS").sees("Wrecks 20")
    assert referee.device.flash.contents()["games/1/archive"] == damaged


def test_a_game_from_newer_firmware_is_left_alone(referee, monkeypatch):
    flash = referee.device.flash
    with monkeypatch.context() as later:
        later.setattr(seal, "STORE_FORMAT", seal.STORE_FORMAT + 1)
        flash.put("games/1/snapshot", b"".join(seal.seal(18, "not yet invented")))
    before = {path: data for path, data in flash.contents().items() if "games/1" in path}
    referee.power_cycle().sees("Game 1 needs newer firmware").press("ok").roll(8).sees("#1")
    referee.device.save()
    assert before.items() <= flash.contents().items()


def test_an_unreadable_pack_is_reported_and_the_game_kept(referee):
    flash = referee.device.flash
    path = next(path for path in flash.contents() if path.endswith(".pack"))
    flash.put(path, flipped(flash.contents()[path], 0))
    referee.power_cycle().sees("Pack battlefront cannot be read. Flash it again.")
    referee.tab("DICE").roll(1).sees("#21")


@pytest.fixture
def second_game(littlefs_handheld):
    referee = Onlooker(littlefs_handheld("battlefront")).press("roll*150")
    referee.device_menu("New game").press("ok ok").device.wait(2000)
    return referee


def first_game(referee):
    files = referee.device.flash.contents()
    return {path: data for path, data in files.items() if path.startswith("games/1/")}


def test_nearly_full_is_told_in_good_time_and_cleared_by_deleting(second_game):
    referee, flash = second_game, second_game.device.flash
    flash.fill(leave=14)
    referee.power_cycle().device.wait(2000)
    referee.sees("nearly full. Delete a game: Status, Games and settings, Earlier games.")
    referee.press("ok").sees("Flash nearly full").press("roll*10").power_cycle()
    referee.tab("STATUS").sees("Wrecks 10")
    referee.device_menu("Earlier games", "Game 1").press("ok home").device.wait(2000)
    referee.sees("Turn 1")


def play_on_a_full_flash(referee, rulings):
    referee.device.flash.fill()
    told = 0
    while len(referee.rulings()) < 150 + rulings:
        if "WARNING" in referee.press("roll").device.text()[0]:
            told += "flash is full" in " ".join(referee.lines())
            referee.reads("Delete a game").press("ok")
    assert told == 1
    return referee.press("home").sees("FLASH FULL")


def test_play_goes_on_when_full_and_all_of_it_is_saved_after_deleting(second_game):
    old_game = first_game(second_game)
    referee = play_on_a_full_flash(second_game, 40)
    referee.device_menu("Earlier games", "Game 1").sees("Delete game 1?").press("roll back")
    assert first_game(referee) == old_game
    referee.open("Game 1").press("ok home").device.wait(2000)
    assert first_game(referee) == {}
    referee.press("home").lacks("FLASH FULL").power_cycle().tab("STATUS").sees("Wrecks 40")


def test_recording_stops_before_unsaved_events_use_up_the_heap(second_game):
    referee = play_on_a_full_flash(second_game, 40).press("roll*60").sees("memory are full")
    wrecks = len(referee.rulings()) - 150
    assert 64 <= wrecks < 100
    referee.device_menu("Earlier games", "Game 1").press("ok home").device.wait(2000)
    referee.press("home roll").power_cycle().tab("STATUS").sees(f"Wrecks {wrecks + 1}")


def test_usb_cannot_restart_it_while_rulings_are_unsaved(second_game):
    serial = second_game.device.pico.chip.serial
    assert serial.stops_on == 3
    referee = play_on_a_full_flash(second_game, 20)
    assert serial.stops_on == -1
    referee.device_menu("Earlier games", "Game 1").press("ok home")
    assert serial.stops_on == 3


def test_a_new_game_is_refused_while_this_one_cannot_be_saved(second_game):
    referee = play_on_a_full_flash(second_game, 20)
    referee.device_menu("New game").press("ok ok").sees("too full to save this game")
    referee.tab("STATUS").sees("Wrecks 20")


def test_switching_off_while_full_keeps_all_that_was_saved_before(second_game):
    old_game = first_game(second_game)
    referee = play_on_a_full_flash(second_game.press("roll*5"), 25).power_cycle()
    wrecks = int(referee.press("home").tab("STATUS").go("Wrecks").row().split()[1])
    assert 5 <= wrecks < 25 and first_game(referee) == old_game


def test_a_game_that_fills_the_flash_by_itself_can_be_ended_and_deleted(littlefs_handheld):
    referee = Onlooker(littlefs_handheld("battlefront")).press("roll*100")
    referee.device.flash.fill()
    referee.press("roll*12").press("home roll").sees("Burning")
    referee.device_menu("New game").press("ok ok").reads("switch off and on")
    referee.power_cycle().device_menu("New game").press("ok ok").press("home").roll(8)
    referee.device_menu("Earlier games", "Game 1").press("ok").power_cycle()
    referee.tab("STATUS").sees("Wrecks 1").device_menu().sees("This is game 2")


@pytest.mark.parametrize("error", [MemoryError(), OSError(28)], ids=["heap", "flash"])
def test_a_setting_is_saved_although_the_game_cannot_be_tidied(referee, monkeypatch, error):
    def fail(*_):
        raise error

    with monkeypatch.context() as trouble:
        trouble.setattr(Archive, "extend_in_steps", fail)
        referee.press("roll*4 home").device.wait(2000)
        referee.device_menu("Settings").set("Brightness", 1).device.wait(2000)
    referee.power_cycle().device_menu("Settings").go("Brightness").sees("<1>")
    referee.tab("STATUS").sees("Wrecks 24")


def test_settings_from_newer_firmware_are_kept_and_not_taken_for_a_full_flash(referee, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(seal, "STORE_FORMAT", seal.STORE_FORMAT + 1)
        newer = b"".join(seal.seal(0, "not yet invented"))
    referee.device.flash.put("settings", newer)
    referee.power_cycle().sees("Saved by newer firmware: settings")
    referee.device_menu("Settings").set("Brightness", 1).device.wait(2000)
    referee.press("home").sees("Turn 1")
    assert referee.device.flash.contents()["settings"] == newer
