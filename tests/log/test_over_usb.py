"""`umpire log` on a fake Pico over real littlefs, and with real mpremote on the emulated one."""

import pytest

from support.fake_pico import FakePico
from support.flash import PowerCut
from support.referee import Referee
from umpire.game.store.seal import seal
from umpire_host.usb import device, link

PORT = "--port", "fake"


@pytest.fixture
def pico(monkeypatch):
    fake = FakePico()
    monkeypatch.setattr(device, "Link", lambda port: fake)
    return fake


def copy(root, pico):
    for path in root.rglob("*"):
        if path.is_file():
            pico.flash.put(path.relative_to(root).as_posix(), path.read_bytes())


def reads(pico):
    return [code for code in pico.commands if code.startswith("print(repr(send(")]


@pytest.fixture
def long_game(pico):
    """5,000 rulings. Returns the size of its archive."""
    lines = []
    for at in range(5000):
        face = at % 6 + 1
        notes = {"n": at + 1, "table": ["", "d6", [1, 6, 0, 0], ""], "dice": [[[0, [face], 0]]]}
        notes |= {"rolled": [[6, [face]]], "result": str(face)}
        lines += seal(at, ["r", "d6", str(face), [f"[{face}]"], [], 1, at - 1, -1, notes])
    pico.flash.put("games/1/archive", b"".join(lines))
    pico.flash.put("games/1/snapshot", b"".join(seal(5000, [{}, [5000, {}, [], {}], 4999])))
    return sum(map(len, lines))


def test_the_device_gives_what_the_simulator_does_and_is_not_written_to(battle, pico, log):
    (battle.device.root / "settings").write_bytes(b"damaged")
    copy(battle.device.root, pico)
    image = pico.flash.image
    result = log(*PORT)
    assert "Building 1 Church | single 2/3" in result.out
    assert result == log("--state", battle.device.root)
    assert pico.flash.image == image and pico.running


def test_a_long_game_crosses_the_cable_once_and_a_list_hardly_at_all(
    long_game, pico, exported, log
):
    journal = exported(*PORT)["journal"]
    assert [(one["ruling"], one["dice"]) for one in journal] == [
        (at + 1, [[at % 6 + 1]]) for at in range(5000)
    ]
    assert len(pico.commands) <= long_game // device.CHUNK + 8
    assert log(*PORT, "--list").out.split()[4:7] == ["1", "1", "5000"]
    assert len(reads(pico)) <= 3


def test_a_block_that_cannot_be_read_costs_only_its_events(long_game, pico, exported):
    bad = f"send('games/1/archive',{20 * device.CHUNK},"
    pico.before_command = lambda code: "raise OSError(84)" if bad in code else None
    game = exported(*PORT)
    assert [one["kind"] for one in game["journal"]].count("lost") == 1
    assert 4900 < len(game["journal"]) < 5000
    assert "Part of the journal is lost." in game["problems"]


def test_a_pulled_cable_is_not_taken_for_damage(long_game, pico, log, tmp_path):
    def pull(_):
        if len(reads(pico)) > 10:
            raise PowerCut

    pico.before_command = pull
    result = log(*PORT, "-o", "game.md")
    assert result.code == 1 and "stopped answering" in result.err
    assert list(tmp_path.iterdir()) == []


def test_a_refusal_leaves_the_handheld_running(pico, log, tmp_path):
    (tmp_path / "game.md").touch()
    assert log(*PORT, "-o", "game.md").code == 1 and pico.commands == []
    assert "fake: there is no saved game" in log(*PORT).err and pico.running


@pytest.mark.soak
def test_a_game_on_the_emulated_pico_is_read_and_goes_on(pico_handheld, log, monkeypatch):
    monkeypatch.setattr(link, "PATIENCE", 120)  # The emulator is many times slower than a Pico.
    handheld = pico_handheld("battlefront")
    referee = Referee(handheld).roll(8).roll(6)
    handheld.save()
    files = handheld.pico.files()
    with handheld.pico.serial_port() as port:
        result = log("--port", port)
    assert (result.code, result.err) == (0, "")
    assert "**#1 Burning vehicle: BURNS** — [8]" in result.out
    assert "| Wreck 2 | smokes -1 |" in result.out
    handheld.pico.settle()
    # Every start renews the seed of the dice.
    assert handheld.pico.files() | {"seed": b""} == files | {"seed": b""}
    referee.sees("TABLES").roll(1).sees("#3", "Wreck 3")
