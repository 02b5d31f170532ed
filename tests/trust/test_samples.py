"""What an earlier release stored opens whole. make_sample.py tells how a sample is made."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from support.referee import Referee
from umpire_host.build.layout import MANIFEST, Manifest
from umpire_host.sim.handheld import Handheld

SAMPLES = sorted(path.parent for path in Path(__file__).parent.glob(f"samples/*/{MANIFEST}"))


@pytest.fixture(params=SAMPLES, ids=lambda path: path.name)
def sample(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "flash")


def switch_on(root):
    manifest = Manifest.model_validate_json((root / MANIFEST).read_bytes())
    packs = [
        SimpleNamespace(id=pack.id, data=(root / pack.file).read_bytes()) for pack in manifest.packs
    ]
    return Referee(Handheld(root, packs, seed=1))


def test_there_is_a_sample():
    assert SAMPLES


@pytest.mark.parametrize("snapshot", ["read", "rebuilt"])
def test_the_game_the_settings_and_the_pack_open_whole(sample, snapshot):
    if snapshot == "rebuilt":
        (sample / "games/2/snapshot").unlink()
    referee = switch_on(sample)
    referee.sees("Broadside", "#10", "ROLL:").roll(6).sees("MAGAZINE", "strikes")
    referee.status("Ships").sees("2 struck", "1 Frigate hull 3")
    referee.tab("STATUS").sees("Turn 3 GALE")
    referee.status("Events").sees("1 Squall used")
    referee.table("Broadside").sees("Crew crack")
    referee.tab("JOURNAL").reads("Game 2 begins", "Ship 1 Frigate added", "#1 HULL HIT")
    referee.reads("#3 MISS ~", "#3 HULL HIT *", "#4 HULL HIT ×", "#5 5 h")
    referee.tab("JOURNAL").open("#2").reads("MAST DOWN", "Speed: halved").press("ok").reads(
        "Re-roll"
    )
    referee.status("Games and settings", "Settings").sees("cm", "Brightness 5")
    referee.status("Games and settings", "Fairness").sees("1:3 2:1 3:4 4:3 5:1 6:5")
