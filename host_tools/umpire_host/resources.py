"""Where the files that go on the device are, in a checkout and in an installed wheel alike."""

from pathlib import Path

import umpire

FIRMWARE = Path(umpire.__file__).resolve().parent

# A wheel cannot put main.py and packs/ beside the `umpire` package, where a checkout has them,
# without claiming those names in site-packages. It carries them in this package instead.
_IN_WHEEL = Path(__file__).resolve().parent / "bundled"
_FOLDER = _IN_WHEEL if _IN_WHEEL.is_dir() else FIRMWARE.parent

MAIN_PY = _FOLDER / "main.py"
BUNDLED_PACKS = _FOLDER / "packs"
