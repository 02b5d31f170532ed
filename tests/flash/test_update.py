"""`umpire flash` against a fake Pico."""

import hashlib
import json
import struct
import sys

import pytest

from support.flash import Flash
from umpire_host.usb.link import LinkLost

GAMES = {"games/1/tail": b"a ruling", "settings": b"bright"}
THEIRS = b"print('my weather station')"


def manifest(pico):
    return json.loads(pico.flash.contents()["manifest.json"])


def pack_ids(pico):
    return [pack["id"] for pack in manifest(pico)["packs"]]


def what_starts(files):
    """All that main.py leads to."""
    if files.get("main.py") in (None, THEIRS):
        return files.get("main.py")
    named = json.loads(files["manifest.json"])
    firmware = {
        p: data for p, data in files.items() if p.startswith(f"firmware/{named['firmware']}/")
    }
    return files["main.py"], named, firmware, [files[pack["file"]] for pack in named["packs"]]


def answer(monkeypatch, *answers):
    replies = iter(answers)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda question: next(replies))


def test_says_what_it_added_changed_and_left(desk, flash, pico):
    first = flash(desk.pack("a"), desk.pack("b"), desk.pack("c"))
    assert "Firmware: added\nPack a: added\nPack b: added\nPack c: added" in first.out
    second = flash(desk.pack("d"), desk.pack("b", "Snow"), "a.toml")
    assert (
        "Firmware: left as it was\nPack a: left as it was\nPack b: changed\n"
        "Pack c: left as it was\nPack d: added\n"
    ) in second.out
    assert pack_ids(pico) == ["a", "b", "c", "d"]
    assert pico.running


def test_sends_only_a_changed_pack_and_the_manifest(desk, flash, pico):
    flash(desk.pack("a"), desk.pack("b"))
    flash("a.toml", desk.pack("b", "Snow"))
    written = [code for code in pico.commands if "repr(finish(" in code]
    assert len(written) == 2
    assert manifest(pico)["packs"][1]["file"] in written[0]
    assert "manifest.json" in written[1]


def test_same_again_writes_nothing(desk, flash, pico):
    flash(desk.pack("a"))
    before = pico.flash.operations
    assert "Nothing to send" in flash("a.toml").out
    assert pico.flash.operations == before


def test_update_removes_its_own_old_files_and_no_others(desk, flash, pico):
    others = GAMES | {"packs/notes.txt": b"mine", "firmware/mine.py": b"mine", "boot.py": b""}
    for path, data in others.items():
        pico.flash.put(path, data)
    flash(desk.pack("a"))
    desk.edition = "second"
    assert "boot.py" in flash(desk.pack("a", "Snow")).out
    files, named = pico.flash.contents(), manifest(pico)
    assert others.items() <= files.items()
    assert set(pico.flash.files.names("firmware")) == {named["firmware"], "mine.py"}
    assert {p for p in files if p.endswith(".pack")} == {named["packs"][0]["file"]}


def test_removing_a_pack_is_explicit_and_adds_none(desk, flash, pico):
    flash(desk.pack("a"), desk.pack("b"))
    assert "no such pack. It has a, b" in flash("--remove", "c").err
    assert "also being sent" in flash("a.toml", "--remove", "a").err
    assert "no pack" in flash("--remove", "a", "--remove", "b").err
    assert "Pack a: removed" in flash("--remove", "a").out
    assert pack_ids(pico) == ["b"]


def test_broken_pack_is_refused_before_the_device_is_touched(flash, pico, tmp_path):
    (tmp_path / "gap.toml").write_text('[tables.t]\ndice = "d6"\nrows = { 1 = "A", 6 = "B" }')
    result = flash("gap.toml")
    assert (result.code, pico.commands) == (1, [])
    assert "gap.toml" in result.err


def test_a_packs_warnings_are_shown(flash, tmp_path):
    rows = '{ "1-6" = "Rain", "7+" = "Never" }'
    (tmp_path / "odd.toml").write_text(f'[tables.t]\ndice = "d6"\nrows = {rows}')
    result = flash("odd.toml")
    assert result.code == 0
    assert "odd.toml" in result.err


@pytest.fixture
def big_update(request, desk, flash, pico):
    """Words for an update of everything; and the flash before it, and the files after."""
    for path, data in GAMES.items():
        pico.flash.put(path, data)
    if request.param == "update":
        flash(desk.pack("a"), desk.pack("b"), desk.pack("c"))
        desk.edition = "second"
    else:
        pico.flash.put("main.py", THEIRS)
    words = [desk.pack("a", "Snow", rows=100), desk.pack("d"), "--panel", "sh1106", "--yes"]
    before = pico.flash.image
    pico.flash = Flash(before)
    assert flash(*words).code == 0
    return words, before, pico.flash.contents()


def check_whole(flash, pico, big_update):
    """Returns whether the device is new. Flashing again must finish the job."""
    words, before, after = big_update
    pico.before_command = lambda code: None
    files = pico.flash.contents()
    assert what_starts(files) in (what_starts(Flash(before).contents()), what_starts(after))
    assert GAMES.items() <= files.items()
    assert flash(*words).code == 0
    assert pico.flash.contents() == after
    return what_starts(files) == what_starts(after)


@pytest.mark.parametrize(
    ("big_update", "mishap"),
    [("update", LinkLost), ("over another program", KeyboardInterrupt)],
    indirect=["big_update"],
)
def test_stopped_at_any_command_it_is_wholly_old_or_new(flash, pico, big_update, mishap):
    words, before, _ = big_update
    outcomes = []
    for step in range(1, len(pico.commands) + 1):

        def stop(code, step=step):
            if len(pico.commands) == step:
                raise mishap

        pico.flash, pico.before_command = Flash(before), stop
        assert flash(*words).code != 0
        assert pico.running
        pico.flash.soft_reset() if mishap is KeyboardInterrupt else pico.flash.power_cycle()
        outcomes.append(check_whole(flash, pico, big_update))
    assert outcomes == sorted(outcomes)
    assert set(outcomes) == {False, True}


@pytest.mark.parametrize("big_update", ["update", "over another program"], indirect=True)
@pytest.mark.parametrize("every", [11, pytest.param(1, marks=pytest.mark.soak)])
def test_power_cut_in_any_write_leaves_it_wholly_old_or_new(flash, pico, big_update, every):
    words, before, _ = big_update
    for operation in range(pico.flash.operations, 0, -every):

        def arm(code, operation=operation):
            if len(pico.commands) == 1:
                pico.flash.cut_power_at(operation)

        pico.flash, pico.before_command = Flash(before), arm
        assert "wholly old or wholly new" in flash(*words).err
        pico.flash.power_cycle()
        check_whole(flash, pico, big_update)


def test_file_that_reads_back_wrong_is_never_used(desk, flash, pico):
    flash(desk.pack("a"))
    before = pico.flash.contents()
    pico.before_command = lambda code: code.startswith("receive(") and "incoming.write(b'noise')"
    assert "did not read back" in flash(desk.pack("a", "Snow")).err
    assert pico.flash.contents() == before


def test_damaged_files_are_sent_again(desk, flash, pico):
    flash(desk.pack("a"))
    before = pico.flash.contents()
    for path in before:
        if path.endswith((".pack", "app.mpy")):
            pico.flash.put(path, before[path][:-1] + b"?")
    assert "Firmware: repaired\nPack a: repaired" in flash("a.toml").out
    assert pico.flash.contents() == before


def test_pack_that_stays_must_be_sound(desk, flash, pico):
    flash(desk.pack("a"), desk.pack("b"))
    pico.flash.put(manifest(pico)["packs"][1]["file"], b"noise")
    assert "pack b on the device is damaged" in flash("a.toml").err
    assert flash("--remove", "b").code == 0


def test_pack_that_stays_must_suit_the_firmware(desk, flash, pico):
    flash(desk.pack("a"))
    data = b"UMPK" + struct.pack("<III", 99, 16, 16)
    entry = {"id": "b", "file": f"packs/{hashlib.sha256(data).hexdigest()[:16]}.pack"}
    pico.flash.put(entry["file"], data)
    pico.flash.put("manifest.json", json.dumps(manifest(pico) | {"packs": [entry]}).encode())
    assert "compiled by another version" in flash("a.toml").err


def test_room_is_checked_first_and_removing_a_pack_needs_none(desk, flash, pico):
    flash(desk.pack("a"), desk.pack("b", rows=100))
    pico.flash.fill(leave=1)
    before = pico.flash.operations
    assert "KB free. Nothing was changed" in flash(desk.pack("c")).err
    assert pico.flash.operations == before
    assert flash("--remove", "b").code == 0


def test_removing_a_pack_makes_room_for_new_firmware(desk, flash, pico):
    flash(desk.pack("a"), desk.pack("b", rows=100))
    before = manifest(pico)
    pico.flash.fill(leave=1)
    desk.edition = "second"
    assert "first run `umpire flash --remove PACK`" in flash("a.toml").err
    assert "Nothing was changed" in flash("a.toml", "--remove", "b").err
    assert "Firmware: left as it was" in flash("--remove", "b").out
    assert manifest(pico) == before | {"packs": before["packs"][:1]}
    assert what_starts(pico.flash.contents())[2]
    assert before["packs"][1]["file"] not in pico.flash.contents()


def test_leftovers_count_as_room(desk, flash, pico):
    flash(desk.pack("a"))
    pico.flash.fill("packs/0123456789abcdef.pack", leave=1)
    assert flash(desk.pack("b")).code == 0
    assert "0123456789abcdef.pack" not in pico.flash.files.names("packs")


def test_another_main_is_replaced_only_by_consent_and_kept(desk, flash, pico, monkeypatch):
    pico.flash.put("main.py", THEIRS)
    assert "--yes" in flash(desk.pack("a")).err
    answer(monkeypatch, "", "n", "y")
    assert "Nothing was changed" in flash("a.toml").err
    assert pico.flash.contents() == {"main.py": THEIRS}

    said = flash("a.toml").out
    [copy] = [path for path, data in pico.flash.contents().items() if data == THEIRS]
    assert f"kept on the device as {copy}" in said

    pico.flash.put("main.py", b"a later program")
    flash("a.toml", "--yes")
    assert {THEIRS, b"a later program"} <= set(pico.flash.contents().values())


@pytest.mark.parametrize(
    "text",
    [
        b"",
        b"\xff\x00",
        b"[1]",
        b'{"format":1,"firmware":"0123456789abcdef","profile":{},'
        b'"packs":[{"id":"a","file":"games/1/tail"}]}',
    ],
)
def test_unreadable_manifest_is_replaced_only_by_consent_and_kept(desk, flash, pico, text):
    pico.flash.put("manifest.json", text)
    assert "manifest.json that Umpire does not recognise" in flash(desk.pack("a")).err
    assert flash("a.toml", "--yes").code == 0
    assert text in pico.flash.contents().values()


def test_manifest_of_a_later_format_is_left_alone(desk, flash, pico):
    pico.flash.put("manifest.json", b'{"format": 2, "firmware": "x"}')
    assert "Upgrade pico-umpire" in flash(desk.pack("a"), "--yes").err


def test_more_packs_than_the_heap_holds_are_refused_at_once_or_added_up(desk, flash, pico):
    packs = [desk.pack(f"p{number}") for number in range(41)]
    assert "41 packs on the handheld, whose memory holds 40" in flash(*packs).err
    assert pico.commands == []
    assert flash(*packs[:20]).code == flash(*packs[20:40]).code == 0
    assert "41 packs" in flash(packs[40]).err
    assert flash(packs[40], "--remove", "p0").code == 0
    assert len(pack_ids(pico)) == 40
