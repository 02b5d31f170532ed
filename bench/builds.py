"""The files of the two builds that are compared."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.script import Script
from umpire_host.build import device_files
from umpire_host.resources import FIRMWARE

ON_DEVICE = Path(__file__).parent / "on_device"
_STOCK_MODULES = {"stock_app.py": "app.py", "stock_log.py": "game/store/log.py"}


def umpire_files(script: Script) -> dict[str, bytes]:
    return device_files(script.packs, {}) | script.saved


def stock_files(script: Script) -> dict[str, bytes]:
    """The same build of the same rules, screens and font, with its own loop and journal."""
    with TemporaryDirectory() as folder:
        package = shutil.copytree(FIRMWARE, Path(folder, FIRMWARE.name))
        for source, place in _STOCK_MODULES.items():
            shutil.copy(ON_DEVICE / source, package / place)
        return device_files(script.packs, {}, package) | {"events": script.events}
