"""A sound game: what is saved comes back, and at what cost."""

import gc
import random
import tracemalloc
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.flash import Flash
from support.store_game import event, play, save_all, status
from umpire.board.files import Files
from umpire.game.store import archive
from umpire.game.store.log import Log


@pytest.fixture(scope="module")
def long_game():
    flash = Flash()
    play(flash.files, 5007)
    return flash.image


def test_a_new_game_is_empty_and_writes_nothing():
    flash = Flash()
    log = Log(flash.files, 1)
    assert (log.count, log.unsaved, log.snapshot, log.problems) == (0, 0, None, [])
    assert list(log.replay()) == []
    assert not log.save(dict)
    assert flash.operations == 0


def test_events_can_be_read_before_they_are_saved():
    flash = Flash()
    log = Log(flash.files, 1)
    assert [log.append(event(index)) for index in range(30)] == list(range(30))
    assert (log.unsaved, flash.operations) == (30, 0)
    more = True
    while more:
        assert [log.read(index) for index in range(30)] == [event(index) for index in range(30)]
        more = log.save(lambda: status(log.count))
    assert log.unsaved == 0


@pytest.mark.parametrize("index", [-1, 3])
def test_an_index_outside_the_game_is_an_error_and_not_damage(index):
    log = play(Flash().files, 3)
    with pytest.raises(IndexError):
        log.read(index)
    assert log.problems == []


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)
EVENTS = st.lists(VALUES, max_size=3) | st.integers(80, 9000).map(lambda size: event(0, size))


@settings(max_examples=25)
@given(
    st.lists(st.tuples(st.lists(EVENTS, max_size=4), st.integers(0, 9), st.booleans()), min_size=8)
)
def test_any_mix_of_appends_steps_and_restarts_keeps_what_was_saved(turns):
    flash = Flash(blocks=256)
    log = Log(flash.files, 1)
    expected = []
    for events, steps, restart in turns:
        for each in events:
            log.append(each)
        expected.extend(events)
        for _ in range(steps):
            log.save(lambda: {"count": len(expected)})
        if restart:
            del expected[log.count - log.unsaved :]
            flash.soft_reset() if steps % 2 else flash.power_cycle()
            log = Log(flash.files, 1)
            covered = log.snapshot["count"] if log.snapshot else 0
            assert list(log.replay()) == list(enumerate(expected))[covered:]
    assert [log.read(index) for index in range(log.count)] == expected
    assert log.problems == []


def test_a_copy_in_a_plain_folder_is_read_without_a_write(tmp_path):
    flash = Flash()
    play(flash.files, 45, number=7)
    contents = flash.contents() | {"games/7/snapshot": b"rubbish"}
    (tmp_path / "games/7").mkdir(parents=True)
    for path, data in contents.items():
        (tmp_path / path).write_bytes(data)
    log = Log(Files(str(tmp_path)), 7)
    assert list(log.replay()) == [(index, event(index)) for index in range(45)]
    found = {path.name: path.read_bytes() for path in (tmp_path / "games/7").iterdir()}
    assert {"games/7/" + name: data for name, data in found.items()} == contents


def test_a_log_dropped_in_mid_fold_cannot_undo_the_work_of_the_next():
    for steps in range(12):
        flash = Flash(blocks=32)
        dropped = play(flash.files, 15)
        dropped.append(event(15))
        for _ in range(1 + steps):
            dropped.save(lambda: status(16))
        play(flash.files, 20)
        flash.soft_reset()  # Commits any file that is still open.
        log = Log(flash.files, 1)
        assert [log.read(index) for index in range(36)] == [event(index) for index in range(36)]


@pytest.mark.parametrize("status_size", [300, 600, 15000])
@pytest.mark.parametrize("event_size", [150, 250, None])
def test_an_event_costs_half_an_erase_at_most(event_size, status_size):
    flash = Flash()
    play(flash.files, 400, event_size=event_size, status_size=status_size)
    assert flash.erases / 400 <= 0.5


@pytest.mark.parametrize("status_size", [300, 15000])
def test_a_step_is_one_erase_at_most_once_the_folder_has_grown(status_size):
    flash = Flash()
    log = play(flash.files, 64, status_size=status_size)
    steps = []
    for index in range(64, 400):
        log.append(event(index, 3000 if index % 50 == 0 else None))
        more = True
        while more:
            before = flash.erases
            more = log.save(lambda: status(log.count, status_size))
            steps.append(flash.erases - before)
    # littlefs itself takes two when it splits a folder, or a long event meets a compaction.
    assert max(steps) <= 2 and steps.count(2) <= 3


def test_an_event_is_safe_after_one_step_even_during_a_long_snapshot():
    log = play(Flash().files, 15, status_size=15000)
    log.append(event(15))
    asked = []
    while not asked:
        log.save(lambda: asked.append(True) or status(16, 15000))
    log.append(event(16))
    assert log.save(dict) and log.unsaved == 0


def test_a_snapshot_that_the_heap_cannot_hold_is_taken_later():
    def too_large():
        raise MemoryError

    flash = Flash()
    log = play(flash.files, 15)
    for index in range(15, 32):
        log.append(event(index))
        while log.save(too_large if index < 20 else lambda: status(log.count)):
            pass
    assert Log(flash.files, 1).snapshot == status(32)


def test_snapshots_can_be_put_off():
    flash = Flash()
    log = Log(flash.files, 1)
    for index in range(40):
        log.append(event(index))
    while log.save(None):
        pass
    assert (Log(flash.files, 1).count, Log(flash.files, 1).snapshot) == (40, None)
    save_all(log)
    assert Log(flash.files, 1).snapshot == status(40)


def test_five_thousand_events_leave_a_fifth_of_the_flash_free(long_game):
    assert Flash(long_game).files.free() > 1408 * 1024 / 5


def test_opening_a_long_game_takes_no_more_reading_or_heap_than_a_short_one(long_game):
    def cost(image):
        flash = Flash(image)
        gc.collect()
        tracemalloc.start()
        log = Log(flash.files, 1)
        replayed = sum(1 for _ in log.replay())
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return replayed, flash.bytes_read, peak

    short = Flash()
    play(short.files, 47)
    for long, brief in zip(cost(long_game), cost(short.image), strict=True):
        assert 0 < long <= 1.5 * brief


def test_any_event_of_a_long_game_is_found_in_a_few_reads(long_game):
    flash = Flash(long_game)
    log = Log(flash.files, 1)
    for index in [0, 5006, *random.Random(1).sample(range(5000), 300)]:
        before = flash.bytes_read
        assert log.read(index) == event(index)
        assert flash.bytes_read - before < 40_000


def test_events_are_found_when_their_sizes_are_lopsided():
    flash = Flash()
    log = Log(flash.files, 1)
    events = [event(index, 3000 if 100 < index < 160 else 80) for index in range(600)]
    for each in events:
        log.append(each)
    save_all(log)
    log = Log(flash.files, 1)
    for index in random.Random(1).sample(range(600), 150):
        assert log.read(index) == events[index]


@pytest.mark.parametrize("start", [*range(480, 516), *range(992, 1028)])
def test_a_long_event_is_read_wherever_in_the_archive_it_starts(tmp_path, start):
    """The archive is read in pieces of 256 bytes, which may split a line's head or a letter."""
    files = Files(str(tmp_path))
    events = ["x" * (start - len('\n00000000 1 0 ""')), "é½✓" * 400, *range(14)]
    log = Log(files, 1)
    for each in events:
        log.append(each)
    save_all(log)
    assert (tmp_path / "games/1/archive").read_bytes().index(b"\n", 1) == start
    log = Log(files, 1)
    assert [log.read(index) for index in range(log.count)] == events


def test_an_event_is_still_found_after_there_was_no_heap_to_read_it(monkeypatch):
    flash = Flash()
    play(flash.files, 40)
    log = Log(flash.files, 1)
    assert log.read(0) == event(0)
    with monkeypatch.context() as crowded, pytest.raises(MemoryError):
        crowded.setattr(archive, "_lines_starting_here", Mock(side_effect=MemoryError))
        log.read(30)
    assert (log.read(1), log.problems) == (event(1), [])
