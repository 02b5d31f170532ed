"""Finds the two MicroPythons that tests run on. A tier without its MicroPython is skipped."""

import fcntl
import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

import pytest

from umpire_host.build.boards import BOARDS
from umpire_host.build.runtime import named_runtime, official_runtime
from umpire_host.errors import UserError

PROJECT = Path(__file__).resolve().parents[2]
TOOLS = PROJECT / ".tools"
RUNTIME_BUILDER = PROJECT.parent / "shared/tools/pico-runtime"
SKIPPED = "Tier skipped: "


class Unavailable(Exception):
    pass


def pico_runtime() -> Path:
    """MicroPython for the emulator, as a UF2."""
    return _need("emulated Pico", _find_pico_runtime)


def look_for_pico_runtime() -> None:
    """For a fixture that is about to hide the places where `pico_runtime` would look."""
    _attempt(_find_pico_runtime)


def unix_port() -> Path:
    """The `micropython` program."""
    return _need("unix port", _find_unix_port)


def _need(tier: str, find) -> Path:
    found = _attempt(find)
    if isinstance(found, Path):
        return found
    if os.environ.get("CI") == "true":
        pytest.fail(f"CI must run the {tier} tier: {found}", pytrace=False)
    pytest.skip(f"{SKIPPED}{tier}: {found}")


@cache
def _attempt(find) -> Path | str:
    TOOLS.mkdir(exist_ok=True)
    with open(TOOLS / f"{find.__name__}.lock", "w") as lock:
        # Test workers must not build or install the same thing at once.
        fcntl.flock(lock, fcntl.LOCK_EX)
        try:
            return find()
        except (Unavailable, UserError) as error:
            return str(error)


def _output(*command) -> str:
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode:
        raise Unavailable(f"{command[0]} failed: {result.stderr.strip()[-500:]}")
    return result.stdout.strip()


def _find_pico_runtime() -> Path:
    board = BOARDS["pico"]
    if named := named_runtime(None, board):
        return named.path
    if RUNTIME_BUILDER.exists():
        return Path(_output("bash", RUNTIME_BUILDER))
    return official_runtime(board).path


def _find_unix_port() -> Path:
    if on_path := shutil.which("micropython"):
        return Path(on_path)
    prefix = TOOLS / "micropython"
    program = prefix / "bin/micropython"
    if not program.exists():
        installer = shutil.which("micromamba") or shutil.which("conda")
        if not installer:
            raise Unavailable("put micropython on PATH, or micromamba to install it")
        channel = ["--override-channels", "-c", "conda-forge"]
        _output(installer, "create", "-y", "-p", prefix, *channel, "micropython=1.29")
    return program
