"""The commands on this computer, each as a whole process, in real seconds."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bench import library

_RUNS = 5


class HostTimes(NamedTuple):
    roll: float
    check: float
    importing: float
    load: float


def time_commands() -> HostTimes:
    """`roll` finds its packs already compiled. `check` and `import` meet a new file every time."""
    load = os.getloadavg()[0]
    with TemporaryDirectory() as root:
        folders = [Path(root, str(run)) for run in range(_RUNS)]
        for folder in folders:
            folder.mkdir()
        _seconds("roll", "burning-vehicle")
        return HostTimes(
            median(_seconds("roll", "burning-vehicle") for _ in folders),
            median(_seconds("check", library.write_pack(folder)) for folder in folders),
            median(
                _seconds("import", library.write_spreadsheet(folder), "-o", folder / "events.toml")
                for folder in folders
            ),
            load,
        )


def _seconds(*words: str | Path) -> float:
    umpire = Path(sys.executable).with_name("umpire")
    started = time.perf_counter()
    subprocess.run([umpire, *words], check=True, capture_output=True)
    return time.perf_counter() - started
