"""Finding the Pico, each reason why that fails, and a first start from the bootloader."""

import errno
import os
import termios
import threading
import time
from types import SimpleNamespace

import pytest
import serial

from support.uf2 import mock_runtime, read_blocks
from umpire_host.usb import bootloader, link


def port(name, vid=0x2E8A, pid=0x0005):
    return SimpleNamespace(device=name, vid=vid, pid=pid, interface=None)


def mount(computer, label="RPI-RP2"):
    drive = computer.root / "media/referee" / label
    drive.mkdir(parents=True)
    (drive / "INFO_UF2.TXT").write_text(f"UF2 Bootloader v3.0\nBoard-ID: {label}\n")
    return drive


@pytest.fixture
def silent_port():
    ends = os.openpty()
    yield os.ttyname(ends[1])
    for end in ends:
        os.close(end)


def test_pico_is_found_by_its_usb_id(desk, pico, computer, monkeypatch):
    computer.ports += [port("modem", 0x1234), port("builtin", None, None), port("pico")]
    opened = []
    monkeypatch.setattr("umpire_host.usb.device.Link", lambda name: opened.append(name) or pico)
    assert (desk.flash(desk.pack("a")).code, opened) == (0, ["pico"])


@pytest.mark.parametrize(
    ("ports", "remedy"),
    [
        ([port("modem", 0x1234)], "cable that carries data"),
        ([port("one"), port("two")], "Picos on one and two"),
        ([port("one", 0x239A, 0x80F4)], "one: this runs CircuitPython"),
        ([port("one", pid=0x000A)], "one: this board is not running MicroPython"),
    ],
)
def test_no_single_pico(desk, pico, computer, ports, remedy):
    computer.ports += ports
    assert remedy in desk.flash(desk.pack("a")).err
    assert pico.commands == []


@pytest.mark.parametrize(
    ("facts", "remedy"),
    [
        ({"name": "circuitpython", "version": (9, 2, 1)}, "CIRCUITPY drive"),
        ({"version": (1, 24, 1, "")}, "1.24.1 is too old"),
        ({"mpy": 7 | 4 << 10}, "cannot load Umpire"),
        ({"mpy": 774 | 11 << 10, "machine": "Raspberry Pi Pico2 with RP2350-RISCV"}, "for Arm"),
        ({"machine": "Generic ESP32 module with ESP32"}, "not a Pico"),
    ],
)
def test_unsuitable_device_is_left_as_it_was(desk, flash, pico, facts, remedy):
    vars(pico).update(facts)
    assert remedy in flash(desk.pack("a")).err
    assert (pico.flash.operations, pico.running) == (0, True)


def test_port_that_is_not_there(desk, tmp_path):
    assert "no such port" in desk.flash(desk.pack("a"), "--port", tmp_path / "gone").err
    assert "not a serial port" in desk.flash("a.toml", "--port", "a.toml").err


def test_busy_port(desk, silent_port):
    with serial.Serial(silent_port, exclusive=True):
        assert "port is busy" in desk.flash(desk.pack("a"), "--port", silent_port).err


def test_port_without_permission(desk, silent_port, monkeypatch):
    # File modes would not do, as tests may run as root.
    def forbid(path, *rest, allow=os.open, **named):
        if path == silent_port:
            raise OSError(errno.EACCES, "Permission denied")
        return allow(path, *rest, **named)

    monkeypatch.setattr(os, "open", forbid)
    assert "dialout" in desk.flash(desk.pack("a"), "--port", silent_port).err


def test_port_that_never_answers(desk, silent_port, monkeypatch):
    monkeypatch.setattr(link, "PATIENCE", 0.05)
    result = desk.flash(desk.pack("a"), "--port", silent_port)
    assert "does not answer as MicroPython" in result.err
    # Its batteries keep a stuck handheld running while the cable is out.
    assert "switch the handheld off" in result.err
    assert result.out == ""


def test_port_that_fails_while_it_is_set_up(desk, silent_port, monkeypatch):
    def fail(*_):
        raise termios.error(errno.EIO, "Input/output error")

    monkeypatch.setattr(termios, "tcsetattr", fail)
    result = desk.flash(desk.pack("a"), "--port", silent_port)
    assert (result.code, "not a serial port that can be opened" in result.err) == (1, True)


def test_cable_pulled_while_connecting(desk):
    ours, theirs = os.openpty()

    def pull():
        os.read(ours, 1)
        os.close(ours)

    threading.Thread(target=pull, daemon=True).start()
    result = desk.flash(desk.pack("a"), "--port", os.ttyname(theirs))
    os.close(theirs)
    assert (result.code, "plug the Pico in again" in result.err) == (1, True)


def test_first_start_installs_micropython_and_then_umpire(desk, pico, computer, downloads):
    drive = mount(computer, "RP2350")
    pico.machine = "Raspberry Pi Pico 2 W with RP2350"
    downloads.files["RPI_PICO2_W-20260824-v1.29.0.uf2"] = mock_runtime("pico2-w")
    over = threading.Event()

    def restart_when_copied():
        while not over.is_set() and not list(drive.glob("*.uf2")):
            time.sleep(0.01)
        computer.ports.append(port("new"))

    threading.Thread(target=restart_when_copied).start()
    try:
        assert desk.flash(desk.pack("a"), "--board", "pico2-w").code == 0
    finally:
        over.set()

    [copied] = [read_blocks(path.read_bytes()) for path in drive.glob("*.uf2")]
    original = read_blocks(mock_runtime("pico2-w"))
    assert {(b.address, b.data) for b in original[1:]} <= {(b.address, b.data) for b in copied}
    # No block lands in the file system, not even the erratum's, so a handheld keeps its games.
    assert copied[0]._replace(address=0) == original[0]._replace(address=0)
    assert all(0x10000000 <= block.address < 0x10180000 for block in copied)
    assert "main.py" in pico.flash.contents()


def test_referee_is_asked_whether_it_has_a_radio(desk, flash, computer, downloads, monkeypatch):
    drive = mount(computer)
    assert "--board pico or --board pico-w" in flash(desk.pack("a"), "--drive", drive).err
    downloads.files["RPI_PICO_W-20260824-v1.29.0.uf2"] = mock_runtime("pico-w")
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda question: "y")
    assert "1.29.0 for the Pico W" in flash("a.toml", "--drive", drive).out


def test_nothing_is_copied_to_the_wrong_drive(desk, pico, computer, tmp_path):
    drive = mount(computer)
    (tmp_path / "mp.uf2").write_bytes(mock_runtime("pico2"))
    words = desk.pack("a"), "--runtime", "mp.uf2"
    assert "cannot run MicroPython for the Pico 2" in desk.flash(*words).err
    assert "not the drive of a Pico" in desk.flash(*words, "--drive", computer.root).err
    computer.ports.append(port("other"))
    assert f"Picos at {drive} and other" in desk.flash(*words).err
    assert "--runtime is for a Pico in bootloader mode" in desk.flash(*words, "--port", "x").err
    assert list(computer.root.rglob("*.uf2")) == []


@pytest.mark.parametrize("restarts", [True, False])
def test_failed_copy_counts_only_if_the_pico_does_not_restart(
    desk, pico, computer, tmp_path, monkeypatch, restarts
):
    """The drive can go before the copy is confirmed, and its cached files still be read."""

    def fail(_):
        computer.ports += [port("new")] * restarts
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "fsync", fail)
    monkeypatch.setattr(bootloader, "RETURN_SECONDS", 5 if restarts else 0.01)
    (tmp_path / "mp.uf2").write_bytes(mock_runtime())
    result = desk.flash(desk.pack("a"), "--runtime", "mp.uf2", "--drive", mount(computer))
    assert ("main.py" in pico.flash.contents()) == restarts
    assert ("cannot copy MicroPython there (Input/output error)" in result.err) != restarts


def test_drive_that_cannot_be_written_is_not_waited_for(desk, computer, tmp_path, monkeypatch):
    drive = mount(computer)
    (drive / "micropython.uf2").mkdir()
    monkeypatch.setattr(time, "sleep", lambda _: pytest.fail("Waited"))
    (tmp_path / "mp.uf2").write_bytes(mock_runtime())
    result = desk.flash(desk.pack("a"), "--runtime", "mp.uf2", "--drive", drive)
    assert "cannot copy MicroPython there (Is a directory)" in result.err


def test_pico_that_does_not_come_back(desk, computer, tmp_path, monkeypatch):
    monkeypatch.setattr(bootloader, "RETURN_SECONDS", 0.01)
    computer.ports.append(port("another handheld"))
    (tmp_path / "mp.uf2").write_bytes(mock_runtime())
    result = desk.flash(desk.pack("a"), "--runtime", "mp.uf2", "--drive", mount(computer))
    assert "No new serial port appeared" in result.err


def test_bootloader_whose_drive_is_not_mounted(desk, computer):
    (computer.root / "dev/disk/by-label/RPI-RP2").mkdir(parents=True)
    assert "not mounted" in desk.flash(desk.pack("a")).err
