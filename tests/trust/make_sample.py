"""Plays a short game in the simulator and keeps its flash, as a sample of the stored formats.

    PYTHONPATH=tests .venv/bin/python tests/trust/make_sample.py tests/trust/samples/format-2

Run it when a format gets a new version. Never make an existing sample again: it stands for the
games on people's devices, and test_samples.py fails if this firmware cannot open one.
"""

import sys
from pathlib import Path

from support.referee import Referee
from umpire_host.packs import load_packs
from umpire_host.sim.handheld import Handheld

PACK = Path(__file__).parents[2] / "docs/examples/age-of-sail.toml"


def play(referee):
    """Every kind of event, and enough of them for an archive, a snapshot and a tail."""
    referee.status("Games and settings", "New game").press("ok ok")
    referee.status("Games and settings", "Settings").set("Distances", "cm").set("Brightness", 5)
    referee.status("Ships", "Add").set("Label", "Frigate").press("ok").open("Add").press("ok")
    referee.status("Events", "1 Squall", "Play")
    referee.status("Next turn").status("Ships", "1 Frigate", "Broadside")
    referee.set("Crew", "crack").roll(3, 3).sees("HULL HIT")
    referee.roll(6, 6).roll(4).sees("MAST DOWN")
    referee.roll(1, 1).sees("MISS").press("ok").go("Re-roll").press("ok").press("ok", 6)
    referee.roll(4, 4).undo()
    referee.tab("DICE").open("d6", "Real dice").enter(5)
    referee.tab("DICE").go("d6").press("roll*4", 1, 2, 3, 3).device.wait(2000)
    referee.status("Next turn").status("Ships", "2", "Broadside").roll(6, 5)
    referee.device.save()


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True)
    play(Referee(Handheld(folder, load_packs([str(PACK)]), seed=1)))
