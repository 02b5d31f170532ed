import zlib

import pytest

from support.flash import Flash
from umpire.game.store.record import read_record, write_record
from umpire.game.store.seal import NewerFormat


@pytest.fixture
def flash():
    return Flash(blocks=16)


def stored(body):
    return b"\n%08x %s" % (zlib.crc32(body), body)


def test_a_record_is_stored_as_documented_and_read_back(flash):
    assert read_record(flash.files, "settings") == (None, None)
    write_record(flash.files, "settings", {"flip": False})
    write_record(flash.files, "settings", {"flip": True})
    assert flash.contents() == {"settings": stored(b'1 0 {"flip":true}')}
    assert read_record(flash.files, "settings") == ({"flip": True}, None)


def test_every_flipped_bit_and_every_truncation_is_reported_and_set_aside(flash):
    sound = stored(b'1 0 {"flip":true}')
    size = len(sound)
    flipped = [(int.from_bytes(sound) ^ 1 << bit).to_bytes(size) for bit in range(8 * size)]
    for damaged in flipped + [sound[:length] for length in range(1, size)]:
        flash.put("settings", damaged)
        assert read_record(flash.files, "settings") == (None, "Damaged and set aside: settings")
        assert flash.contents() == {"settings.damaged1": damaged}
        flash.files.remove("settings.damaged1")


def test_writing_does_not_destroy_a_damaged_record(flash):
    flash.put("settings", b"rubbish")
    write_record(flash.files, "settings", 1)
    assert flash.contents() == {"settings": stored(b"1 0 1"), "settings.damaged1": b"rubbish"}


def test_a_newer_record_is_neither_read_nor_replaced(flash):
    flash.put("settings", stored(b"2 0 {}"))
    assert read_record(flash.files, "settings") == (None, "Saved by newer firmware: settings")
    with pytest.raises(NewerFormat):
        write_record(flash.files, "settings", {})
    assert flash.contents() == {"settings": stored(b"2 0 {}")}


def test_a_record_that_does_not_fit_leaves_the_old_one(flash):
    write_record(flash.files, "settings", "old")
    flash.fill()
    with pytest.raises(OSError):
        write_record(flash.files, "settings", "new" * 1000)
    assert read_record(flash.files, "settings") == ("old", None)
