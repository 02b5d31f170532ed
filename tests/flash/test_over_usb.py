"""`umpire flash` with real mpremote, over the emulated Pico's serial port."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import serial

from support.emulator import EmulatedPico, PowerCut
from support.firmware_tree import reporter
from umpire_host.build import device_files
from umpire_host.cli import main
from umpire_host.packs import load_packs
from umpire_host.profile import DEFAULT
from umpire_host.resources import BUNDLED_PACKS
from umpire_host.usb import link, open_device


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """The emulator is many times slower than a Pico, and more so on a busy computer."""
    monkeypatch.setattr(link, "PATIENCE", 120)


def starts(pico):
    """What the tiny firmware says when it next starts, or has just said."""
    pico.settle()
    return [line for line in pico.console_lines() if line.startswith("started")][-1]


def size(pack):
    return len(load_packs([pack])[0].data)


@pytest.fixture
def installed(desk, tmp_path):
    """A Pico with the first tiny firmware, and the words for an update of it and its pack."""
    files = device_files(load_packs([desk.pack("a")]), DEFAULT, reporter(tmp_path))
    pico = EmulatedPico(files=files)
    desk.edition = "second"
    return pico, [desk.pack("a", "Snow", rows=100), "--panel", "sh1106"]


def test_blank_pico_is_given_umpire_and_starts_it(desk):
    pico = EmulatedPico()
    pico.settle()
    with pico.serial_port() as port:
        result = desk.flash(desk.pack("a"), "--port", port)
    assert (result.code, result.err) == (0, "")
    assert starts(pico) == f"started first ssd1306 [{size('a.toml')}]"


def test_files_are_listed_and_read_exactly(monkeypatch):
    # mpremote blocks on a pseudo-terminal, but polls a real port. This test takes the second way.
    monkeypatch.setattr(link.SerialTransport, "_is_pty_device", lambda *_: False)
    data = bytes(range(256)) * 33
    pico = EmulatedPico(files={'games/1/it\'s "é"': data, "games/empty": b""})
    pico.settle()
    with pico.serial_port() as port, open_device(port) as device:
        listed = device.list_files("games")
        assert listed == {
            "games": None,
            "games/1": None,
            'games/1/it\'s "é"': 8448,
            "games/empty": 0,
        }
        assert [device.read_file(path) for path in sorted(listed)[2:]] == [data, b""]
        with pytest.raises(link.DeviceError, match="ZeroDivisionError"):
            device.run("1 / 0")


def test_ctrl_c_in_the_middle_of_a_chunk_restarts_the_old_firmware(desk, installed, monkeypatch):
    pico, words = installed
    old = starts(pico)
    write = serial.Serial.write

    def write_then_interrupt(self, data):
        write(self, data)
        if data.startswith(b"receive("):
            raise KeyboardInterrupt

    monkeypatch.setattr(serial.Serial, "write", write_then_interrupt)
    pico.usb.received.clear()
    with pico.serial_port() as port:
        assert desk.flash(*words, "--port", port).code == 130
    assert starts(pico) == old


@pytest.mark.soak
@pytest.mark.parametrize("operation", range(1, 50, 8))
def test_power_cut_leaves_it_wholly_old_or_new(desk, installed, monkeypatch, operation):
    pico, words = installed
    old, new = starts(pico), f"started second sh1106 [{size(words[0])}]"
    monkeypatch.setattr(link, "PATIENCE", 10)
    monkeypatch.setattr("umpire_host.usb.device._SLOW", 0)
    pico.flash.cut_power_at(operation)
    with pytest.raises(PowerCut), pico.serial_port() as port:
        result = desk.flash(*words, "--port", port)
    assert "stopped answering" in result.err

    pico.usb.received.clear()
    pico.power_cycle()
    assert starts(pico) in (old, new)
    with pico.serial_port() as port:
        assert desk.flash(*words, "--port", port).code == 0
    assert starts(pico) == new


@pytest.fixture
def edited_pack(tmp_path):
    """The battlefront pack with one number changed: a direct hit adds 3."""
    text = (BUNDLED_PACKS / "battlefront.toml").read_text("utf-8")
    path = tmp_path / "battlefront.toml"
    path.write_text(text.replace("direct = 0", "direct = 3", 1), "utf-8")
    return path


def test_one_changed_number_changes_the_ruling_on_the_running_device(pico_handheld, edited_pack):
    handheld = pico_handheld("battlefront")

    def roll_a_six():
        handheld.load_dice(6)
        handheld.press("roll")
        handheld.save()
        ruling = json.loads(handheld.console_lines()[-1])
        return ruling["table"], ruling["dice"], ruling["result"], ruling["n"]

    assert roll_a_six() == ("burning-vehicle", [6], "smokes", 1)
    with handheld.pico.serial_port() as port:
        assert main(["flash", str(edited_pack), "--port", port]) == 0
    handheld.pico.settle()
    # The second ruling of the same game.
    assert roll_a_six() == ("burning-vehicle", [6], "burns", 2)
    assert "BURNS" in handheld.text()


@pytest.mark.soak
def test_one_changed_pack_takes_under_half_the_work_of_copying_everything(edited_pack, tmp_path):
    """In the Pico's own busy time, which does not depend on the computer that emulates it."""
    pico = EmulatedPico(files=device_files(load_packs([]), DEFAULT))
    pico.settle()

    def busy_ms(update):
        before = pico.awake_ms
        with pico.serial_port() as port:
            update(port)
        return pico.awake_ms - before

    ours = busy_ms(lambda port: main(["flash", str(edited_pack), "--port", port]))
    pico.settle()
    folder = tmp_path / "copy"
    for path, data in device_files(load_packs([str(edited_pack), "team-yankee"]), DEFAULT).items():
        assert pico.files()[path] == data
        Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, path).write_bytes(data)
    copy = ["cp", "-r", "--force", *folder.iterdir(), ":"]
    theirs = busy_ms(
        lambda port: subprocess.run(
            [sys.executable, "-m", "mpremote", "connect", port, *copy], check=True
        )
    )
    print(f"umpire flash: {ours:.0f} ms; mpremote cp -r --force: {theirs:.0f} ms")
    assert ours <= theirs / 2
