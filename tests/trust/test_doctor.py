"""`umpire doctor`: its judgement of the files on a fake Pico, and all of it on an emulated one."""

from types import SimpleNamespace

import pytest

from support.emulator import EmulatedPico
from support.fake_pico import FakePico
from support.flash import Flash
from support.onlooker import Onlooker
from umpire.game.store.seal import seal
from umpire.selftest.presses import ButtonCheck
from umpire_host.build import device_files
from umpire_host.cli import main
from umpire_host.mock import MockPico
from umpire_host.mock.oscillator import periodic
from umpire_host.packs import load_packs
from umpire_host.screen import read_text
from umpire_host.usb import device, link
from umpire_host.usb.checkup import SelfTest, check_files


@pytest.fixture
def files():
    return device_files(load_packs(["battlefront"]), {})


@pytest.fixture
def doctor(capsys, monkeypatch):
    monkeypatch.setattr(link, "PATIENCE", 300)  # The emulator is many times slower than a Pico.

    def run(port, *words):
        code = main(["doctor", "--port", port, *words])
        out, err = capsys.readouterr()
        return SimpleNamespace(code=code, out=" ".join(out.split()), err=err)

    return run


def fake_pico(files):
    pico = FakePico(Flash(blocks=64))
    for path, data in files.items():
        pico.flash.put(path, data)
    return pico


def path_ending(files, end):
    return next(path for path in files if path.endswith(end))


@pytest.mark.parametrize(
    ("end", "change", "said"),
    [
        ("manifest.json", None, "Umpire is not on this Pico"),
        ("manifest.json", lambda data: data[:-9], "not one that this version can read"),
        ("manifest.json", lambda data: data[:24] + b"0" * 16 + data[40:], "firmware is 00000"),
        ("umpire_app.mpy", lambda data: data[:-1], "Missing or changed: firmware/"),
        ("umpire_selftest_noise.mpy", None, "Missing or changed: firmware/"),
    ],
)
def test_firmware_that_cannot_be_run_is_to_be_flashed(
    files, doctor, monkeypatch, end, change, said
):
    path = path_ending(files, end)
    data = files.pop(path)
    pico = fake_pico(files | ({path: change(data)} if change else {}))
    monkeypatch.setattr(device, "Link", lambda port: pico)
    result = doctor("fake")
    assert (result.code, result.err, pico.running) == (1, "", True)
    assert said in result.out and "Remedy: Run `umpire flash`" in result.out


@pytest.mark.parametrize(("end", "said"), [(".pack", "pack battlefront"), ("main.py", "main.py")])
def test_other_damage_is_named_and_does_not_stop_the_self_test(files, end, said):
    files[path_ending(files, end)] += b"!"
    pico = fake_pico(files)
    pico.interrupt()
    finding, manifest = check_files(device.Device(pico))
    assert finding.text == f"Missing or changed: {said}" and finding.remedy and manifest


def test_a_wait_out_of_range_is_refused_before_the_port_is_opened(doctor, tmp_path):
    result = doctor(str(tmp_path / "no-port"), "--wait", "-1")
    assert (result.code, result.err) == (1, "--wait -1: give 0 to 600 seconds.\n")


def test_waiting_for_a_button_ignores_one_still_held_and_gives_up_in_time(tmp_path):
    pico = MockPico(tmp_path)
    buttons = ButtonCheck(pico.board)
    pico.chip.after(300, lambda: pico.down("up"))
    assert buttons.wait(2000) == ("UP", "Works", "")
    assert buttons.wait(2000)[:2] == ("DOWN", "No press came")
    assert pico.chip.us // 1000 == 2300


def press_when_asked(monkeypatch, pico, wiring):
    """A person who reads the panel. `wiring` has the buttons that are crossed, or dead."""
    wait = SelfTest.wait_for_button

    def press_and_wait(test, seconds):
        with pico.lock:
            asked = read_text(pico.pixels())[2].lower()
            if key := wiring.get(asked, asked):
                pico.after(20, lambda: pico.down(key, bounces=2))
                pico.after(60, lambda: pico.up(key, bounces=2))
        return wait(test, seconds)

    monkeypatch.setattr(SelfTest, "wait_for_button", press_and_wait)


@pytest.mark.soak
def test_every_part_is_checked_and_the_game_goes_on(pico_handheld, doctor, monkeypatch):
    handheld = pico_handheld("battlefront")
    referee = Onlooker(handheld).roll(8)
    handheld.save()
    press_when_asked(monkeypatch, handheld.pico, {"left": "right", "right": None})
    with handheld.pico.serial_port() as port:
        result = doctor(port, "--wait", "1")
    assert (result.code, result.err) == (1, "")
    for said in (
        "ok Files Whole. Packs: battlefront",
        "ok Versions micropython 1.2",
        "ok Panel Answers at 0x3C",
        "ok Battery On USB, 4.20 V",
        "ok Flash 1",
        "ok Faults None logged",
        "ok Noise 0.",
        "ok Dice Chi-square",
        *(f"ok {button} Works" for button in ("UP", "DOWN", "OK", "ROLL", "BACK")),
        "FAIL LEFT Got RIGHT instead Remedy: Check its wires: pressing it must join GP12",
        "FAIL RIGHT No press came",
        "Failed: LEFT, RIGHT. Restarted.",
    ):
        assert said in result.out
    handheld.pico.settle()
    referee.sees("TABLES").roll(6).sees("#2", "Wreck 2")


def test_a_broken_handheld_gets_remedies_and_its_faults_can_be_cleared(files, doctor):
    files["faults"] = b"".join(seal(0, ["Traceback\nKeyError: \x1b[2Jwreck\n"]))
    pico = EmulatedPico(files=files, oscillator=periodic("0011"))
    pico.bus.unplug()
    pico.run(1500)
    with pico.serial_port() as port:
        result = doctor(port, "--wait", "0", "--clear-faults")
    assert (result.code, result.err) == (1, "")
    for said in (
        "FAIL Panel No answer Remedy: Wire SDA to GP4 and SCL to GP5",
        r"FAIL Faults Traceback KeyError: \x1b[2Jwreck",
        "FAIL Noise 0.00 bits a sample, 50% ones",
        "FAIL Dice The noise source is periodic",
        "The buttons were left out",
    ):
        assert said in result.out
    assert "faults" not in pico.files()
