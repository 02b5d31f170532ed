"""The Makefile's set-up, the import rule, and what happens to a tier that cannot run."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.runtimes import PROJECT

# Stands in for python3 and the environment's copy of it. Its pip fails while `offline` exists.
FAKE_PYTHON = """#!/bin/sh
case "$*" in
  *"-m venv"*) mkdir -p .venv/bin && cp "$0" .venv/bin/python ;;
  *"pip install"*) echo >>installs; test ! -e offline && cp /bin/echo .venv/bin/umpire ;;
esac
"""


def run(folder, *command, **environment):
    from_make = ("MAKE", "ARGS", "PACKS")
    inherited = {key: value for key, value in os.environ.items() if not key.startswith(from_make)}
    return subprocess.run(
        command, cwd=folder, env=inherited | environment, capture_output=True, text=True
    )


def test_a_failed_set_up_runs_again_and_a_good_one_does_not(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy2(PROJECT / name, tmp_path)
    (tmp_path / "python").write_text(FAKE_PYTHON)
    (tmp_path / "python").chmod(0o755)
    make_run = ("make", "run", "PYTHON=./python", "PACKS=mine.toml")

    (tmp_path / "offline").touch()
    assert run(tmp_path, *make_run).returncode
    (tmp_path / "offline").unlink()
    assert run(tmp_path, *make_run).stdout.endswith("sim mine.toml\n")
    assert run(tmp_path, *make_run).stdout == "sim mine.toml\n"
    assert (tmp_path / "installs").read_text() == "\n\n"


def test_each_import_rule_catches_its_fault(tmp_path):
    shutil.copy(PROJECT / "pyproject.toml", tmp_path)
    modules = {
        "__init__.py": "",
        "rules/__init__.py": "import umpire.game",
        "game/__init__.py": "import random",
        "ui/__init__.py": "def late():\n    import umpire.board.pins",
        "board/__init__.py": "import umpire.rules",
        "board/pins.py": "",
        "app.py": "from machine import Pin",
    }
    for name, source in modules.items():
        path = tmp_path / "umpire" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(source)
    result = run(tmp_path, Path(sys.executable).with_name("lint-imports"), "--no-cache")
    assert result.returncode and "Contracts: 0 kept, 5 broken" in result.stdout


@pytest.mark.parametrize(
    ("ci", "status", "message"),
    [("", 0, "Tier skipped: emulated Pico"), ("true", 1, "CI must run the emulated Pico tier")],
)
def test_a_missing_tier_is_named_and_fails_ci(tmp_path, ci, status, message):
    test = "tests/tiers/test_emulator.py::test_a_light_sleep_on_usb_power_fails_the_test"
    command = (sys.executable, "-m", "pytest", "-p", "no:cacheprovider", test)
    result = run(PROJECT, *command, CI=ci, MICROPYTHON_UF2=str(tmp_path / "gone.uf2"))
    assert result.returncode == status
    assert message in result.stdout and "gone.uf2" in result.stdout
