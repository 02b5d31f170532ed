"""`python -m umpire_host.build FOLDER` writes the sources that device tracebacks refer to."""

import argparse
from pathlib import Path

from umpire_host.build.merge import merge
from umpire_host.resources import FIRMWARE

parser = argparse.ArgumentParser(prog="python -m umpire_host.build", description=__doc__)
parser.add_argument("folder", type=Path)
folder = parser.parse_args().folder
folder.mkdir(parents=True, exist_ok=True)
for name, source in merge(FIRMWARE).items():
    (folder / f"{name}.py").write_text(source, encoding="utf-8")
