"""Damaged files, and files from later firmware."""

import random
import zlib

import pytest

from support.flash import BLOCK, Flash
from support.store_game import event, play, save_all
from umpire.game.store.log import Log
from umpire.game.store.seal import NewerFormat

# Events 0 to 55 are in the archive, 0 to 47 in the snapshot, and 56 to 60 in t0 to t4.
COUNT = 61


@pytest.fixture(scope="module")
def image():
    flash = Flash(blocks=32)
    play(flash.files, COUNT)
    return flash.image


@pytest.fixture
def flash(image):
    return Flash(image)


def flip(flash, name, offset, mask=0x04):
    data = bytearray(flash.contents()["games/1/" + name])
    data[offset] ^= mask
    flash.put("games/1/" + name, data)
    return bytes(data)


def offset_of(flash, index):
    return flash.contents()["games/1/archive"].index(b'{"n":%d,' % index)


def lost(log):
    """The events that read as damaged. Every other must be right."""
    events = [log.read(index) for index in range(log.count)]
    assert all(each in (None, event(index)) for index, each in enumerate(events))
    return [index for index, each in enumerate(events) if each is None]


def test_a_damaged_snapshot_means_a_replay_from_the_start_and_is_kept(flash):
    damaged = flip(flash, "snapshot", 40)
    log = Log(flash.files, 1)
    assert log.snapshot is None
    assert log.problems == ["Damaged status set aside and rebuilt"]
    assert list(log.replay()) == [(index, event(index)) for index in range(COUNT)]
    save_all(log)
    log = Log(flash.files, 1)
    assert (log.snapshot["count"], log.problems) == (COUNT, [])

    again = flip(flash, "snapshot", 41)
    save_all(Log(flash.files, 1))
    assert flash.contents()["games/1/snapshot.damaged1"] == damaged
    assert flash.contents()["games/1/snapshot.damaged2"] == again


@pytest.mark.parametrize("slot", range(4))
def test_a_damaged_tail_file_costs_one_event_and_is_kept(flash, slot):
    damaged = flip(flash, f"t{slot}", 40)
    log = Log(flash.files, 1)
    assert log.problems == ["Damaged journal entry set aside"]
    assert [index for index, _ in log.replay()] == [i for i in range(48, COUNT) if i != 56 + slot]
    for total in range(COUNT + 1, COUNT + 14):
        play(flash.files, 1)
        log = Log(flash.files, 1)
        assert (log.count, lost(log)) == (total, [56 + slot])
    assert flash.contents()[f"games/1/t{slot}.damaged1"] == damaged


def test_a_damaged_last_event_ends_the_game_one_earlier(flash):
    damaged = flip(flash, "t4", 40)
    log = play(flash.files, 0)
    assert (log.count, lost(log)) == (COUNT - 1, [])
    assert log.problems == ["Damaged journal entry set aside"]
    assert flash.contents()["games/1/t4.damaged1"] == damaged


def test_an_event_that_the_snapshot_includes_keeps_its_number_when_damaged(flash):
    flash.files.remove("games/1/snapshot")
    play(flash.files, 0)
    flip(flash, "t4", 40)
    play(flash.files, 20)
    log = Log(flash.files, 1)
    assert (log.count, lost(log)) == (COUNT + 20, [60])


def test_a_changed_byte_in_the_archive_costs_its_own_event_and_is_reported(image):
    pick = random.Random(1)
    archive = Flash(image).contents()["games/1/archive"]
    for offset in [*range(20), *pick.sample(range(offset_of(Flash(image), 50)), 100)]:
        flash = Flash(image)
        damaged = flip(flash, "archive", offset, pick.randrange(1, 256))
        index = archive.count(b"\n", 0, offset + 1) - 1
        log = play(flash.files, 12)
        # A line break that is lost joins two lines.
        joined = offset and archive[offset] == ord("\n")
        assert lost(log) == ([index - 1, index] if joined else [index])
        assert log.problems == ["Part of the journal is lost"]
        assert flash.contents()["games/1/archive"].startswith(damaged)


def test_the_tail_mends_damage_at_the_end_of_the_archive(flash):
    flip(flash, "archive", offset_of(flash, 55))
    play(flash.files, 20)
    log = Log(flash.files, 1)
    assert (log.count, lost(log)) == (COUNT + 20, [])


@pytest.mark.parametrize("filler", [b"\0", b"\xff", b"\n"])
@pytest.mark.parametrize(("first", "last"), [(0, 20), (10, 40), (30, 52)])
def test_a_wiped_stretch_of_the_archive_costs_only_the_events_in_it(flash, filler, first, last):
    data = flash.contents()["games/1/archive"]
    start, end = offset_of(flash, first), offset_of(flash, last)
    flash.put("games/1/archive", data[:start] + filler * (end + 1 - start) + data[end + 1 :])
    log = Log(flash.files, 1)
    for index in random.Random(1).sample(range(COUNT), COUNT):
        assert log.read(index) == (None if first <= index <= last else event(index))


def test_a_missing_archive_leaves_the_snapshot_and_the_tail(flash):
    flash.files.remove("games/1/archive")
    assert Log(flash.files, 1).snapshot["count"] == 48
    play(flash.files, 20)
    log = Log(flash.files, 1)
    assert (log.count, lost(log)) == (COUNT + 20, list(range(53)))


def test_a_wiped_block_that_breaks_the_links_of_littlefs_leaves_the_later_events():
    flash = Flash(blocks=32)
    play(flash.files, 120)
    image = bytearray(flash.image)
    for start in range(0, len(image), BLOCK):
        block = image[start : start + BLOCK]
        if b'{"n":30,' in block and b'{"n":22,' in block and b"t0" not in block:
            image[start : start + BLOCK] = b"\x7f" * BLOCK
    missing = lost(Log(Flash(bytes(image)).files, 1))
    assert 30 in missing and max(missing) < 45


@pytest.mark.parametrize("name", ["snapshot", "archive", "t0", "t4"])
def test_a_newer_format_is_refused_and_left_untouched(flash, name):
    body = b"2 56 whatever a later version holds"
    flash.put("games/1/" + name, b"\n%08x %s" % (zlib.crc32(body), body))
    before = flash.operations
    with pytest.raises(NewerFormat):
        Log(flash.files, 1)
    assert flash.operations == before


def test_a_damaged_format_number_is_damage_and_not_a_newer_format(flash):
    assert flip(flash, "snapshot", 10, 0x02)[10:11] == b"3"
    assert Log(flash.files, 1).problems == ["Damaged status set aside and rebuilt"]
