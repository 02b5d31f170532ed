"""Power cuts, Ctrl-C and a full flash."""

import pytest

from support.flash import Flash, PowerCut
from support.store_game import event, play, save_all, status
from umpire.game.store.log import Log
from umpire.game.store.record import read_record, write_record
from umpire.game.store.shelf import delete_game, game_numbers


def scripted_event(index):
    return event(index, 3000 if index % 29 == 13 else None)


class Script:
    """Plays game 2 with settings changed and game 1 deleted on the way, noting what is saved."""

    def __init__(self, length):
        self.length = length
        self.saved = self.appended = self.setting = 0
        self.deleted = False

    def run(self, files):
        log = Log(files, 2)
        for index in range(log.count, self.length):
            self.appended = log.append(scripted_event(index)) + 1
            # Some events arrive while earlier work is still going on.
            for _ in range(2 if index % 5 == 2 else 100):
                more = log.save(lambda: status(log.count, 9000 if log.count % 48 > 30 else 300))
                self.saved = log.count - log.unsaved
                if not more:
                    break
            if index % 10 == 9:
                write_record(files, "settings", self.setting + 1)
                self.setting += 1
            if index == 20 and 1 in game_numbers(files):
                delete_game(files, 1)
                self.deleted = True
        save_all(log)
        self.saved = log.count

    def check(self, files):
        log = Log(files, 2)
        assert self.saved <= log.count <= self.appended
        events = [scripted_event(index) for index in range(log.count)]
        assert [log.read(index) for index in range(log.count)] == events
        covered = log.snapshot["count"] if log.snapshot else 0
        assert list(log.replay()) == list(enumerate(events))[covered:]
        assert log.problems == []
        assert read_record(files, "settings") in [(self.setting, None), (self.setting + 1, None)]
        self.setting = read_record(files, "settings")[0]
        if 1 in game_numbers(files):
            assert not self.deleted
            earlier = Log(files, 1)
            assert [earlier.read(index) for index in range(20)] == [event(i) for i in range(20)]
        else:
            assert self.appended > 20

    def check_and_play_on(self, flash):
        self.check(flash.files)
        self.length = self.appended + 18
        self.run(flash.files)
        flash.power_cycle()
        self.check(flash.files)
        assert not any(path.startswith("games/deleted") for path in flash.contents())


@pytest.fixture(scope="module")
def start():
    # Small, so that blocks are reused and an erase has something to destroy.
    flash = Flash(blocks=48)
    play(flash.files, 20)
    write_record(flash.files, "settings", 0)
    return flash.image


def cut_everywhere(start, length, stride):
    whole = Flash(start)
    Script(length).run(whole.files)
    points = range(1, whole.operations + 1, stride)
    for point in points:
        flash, script = Flash(start), Script(length)
        flash.cut_power_at(point)
        with pytest.raises(PowerCut):
            script.run(flash.files)
        flash.power_cycle()
        try:
            script.check_and_play_on(flash)
        except AssertionError as error:
            error.add_note(f"The power was cut at operation {point}")
            raise
    return len(points)


def test_a_sample_of_power_cuts_lose_only_what_was_unsaved(start):
    assert cut_everywhere(start, 50, stride=3) >= 100


@pytest.mark.soak
def test_a_power_cut_at_every_write_and_erase_loses_only_what_was_unsaved(start):
    assert cut_everywhere(start, 340, stride=1) >= 2000


def test_cuts_during_recovery_from_a_cut(start):
    flash, script = Flash(start), Script(150)
    cuts = 0
    while script.saved < 150:
        flash.cut_power_at(1 + cuts * 7 % 60, seed=cuts)
        try:
            script.run(flash.files)
        except PowerCut:
            cuts += 1
        flash.power_cycle()
        script.check(flash.files)
    assert cuts > 20


def interrupt_at(files, call_number, error):
    """Raise `error` just after that call into littlefs, where Ctrl-C can strike."""
    call, left = files.call, [call_number]

    def counted(function, *arguments):
        result = call(function, *arguments)
        if function.__name__ not in ("file_read", "file_seek"):
            left[0] -= 1
            if left[0] == 0:
                raise error
        return result

    files.call = counted


def test_ctrl_c_after_any_file_call_commits_nothing_partial(start):
    for point in range(1, 1000):
        flash, script = Flash(start), Script(22)
        interrupt_at(flash.files, point, KeyboardInterrupt)
        try:
            script.run(flash.files)
            break
        except KeyboardInterrupt:
            flash.soft_reset()
            script.check_and_play_on(flash)
    assert 100 < point < 999


def test_the_same_log_carries_on_after_an_exception_in_any_step():
    for point in range(1, 60):
        flash = Flash(blocks=32)
        log = play(flash.files, 15)
        interrupt_at(flash.files, point, MemoryError)
        for index in range(15, 33):
            log.append(event(index))
        with pytest.raises(MemoryError):
            save_all(log)
        save_all(log)
        flash.power_cycle()
        log = Log(flash.files, 1)
        assert [log.read(index) for index in range(log.count)] == [event(i) for i in range(33)]
        assert flash.contents()["games/1/archive"].count(b'"n":12,') == 1


@pytest.mark.parametrize("leave", [0, 1, 2, 3, 4])
@pytest.mark.parametrize("before", [0, 5, 40])
def test_a_full_flash_loses_nothing_and_saving_resumes_when_there_is_room(before, leave):
    flash = Flash(blocks=48)
    log = play(flash.files, before)
    flash.fill(leave=leave)
    events = [event(index) for index in range(before + 100)]
    refusals = 0
    for each in events[before:]:
        log.append(each)
        try:
            save_all(log, status_size=5000)
        except OSError as error:
            assert error.errno == 28
            refusals += 1
    assert refusals and log.unsaved
    assert [log.read(index) for index in range(log.count)] == events

    after_a_cut = Log(Flash(flash.image).files, 1)
    kept = [after_a_cut.read(index) for index in range(after_a_cut.count)]
    assert kept == events[: log.count - log.unsaved]

    flash.files.remove("ballast")
    save_all(log)
    flash.power_cycle()
    log = Log(flash.files, 1)
    assert [log.read(index) for index in range(log.count)] == events
    assert log.problems == after_a_cut.problems == []


def test_a_full_flash_still_takes_a_tail_of_events_settings_and_a_deletion():
    flash = Flash(blocks=48)
    play(flash.files, 100, number=1)
    log = play(flash.files, 40, number=2)
    flash.fill()
    for index in range(40, 48):
        log.append(event(index))
    with pytest.raises(OSError):
        save_all(log)
    assert log.unsaved == 0
    write_record(flash.files, "settings", {"flip": True})
    delete_game(flash.files, 1)
    assert play(flash.files, 30, number=2).count == 78
