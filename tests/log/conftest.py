import json
from types import SimpleNamespace

import pytest

from support.isolation import computer
from support.referee import Referee
from umpire_host.cli import main
from umpire_host.commands import log as command

__all__ = ["computer"]


@pytest.fixture
def log(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(command, "state_folder", lambda: tmp_path / "simulator")

    def run(*words):
        capsys.readouterr()
        code = main(["log", *map(str, words)])
        out, err = capsys.readouterr()
        return SimpleNamespace(code=code, out=out, err=err)

    return run


@pytest.fixture
def exported(log, tmp_path):
    """The JSON that these words give."""

    def run(*words):
        assert log(*words, "-o", "game.json", "--force").code == 0
        return json.loads((tmp_path / "game.json").read_bytes())

    return run


@pytest.fixture
def battle(handheld):
    """Two turns, with every kind of mark."""
    referee = Referee(handheld())
    referee.table("Burning").set("Prone", "Ronson").roll(6)
    referee.table("Burning").open("Real dice").enter(7)
    referee.add("Buildings", ("Label", "Church")).status("Next turn")
    referee.table("Burning").roll(2).undo()
    referee.table("Skill").roll(1).press("ok").go("Re-roll").press("ok", 5)
    referee.status("Chips", "Lay out").set("How many", 10).press("ok").deal("Red", 2, 6)
    referee.status("Chips", "2 ", "Play")
    referee.status("Buildings", "1", "Shoot").set("Range", "long").roll(3).roll(4).roll(5)
    referee.device.save()
    return referee
