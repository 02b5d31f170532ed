"""Runs the CAD programs."""

import shutil
import subprocess
from pathlib import Path

from umpire_host.errors import UserError

_SECONDS = 900
REMEDY = "On Debian, run hardware/install-tools.sh. Elsewhere, see hardware/design.md."


def run(*command: str | Path) -> str:
    """Gives all that the program printed."""
    name = str(command[0])
    if not shutil.which(name):
        raise UserError(f"{name} is not installed. {REMEDY}")
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise UserError(f"{name} did not finish in {_SECONDS} seconds.") from None
    output = done.stdout + done.stderr
    if done.returncode:
        raise UserError(f"{' '.join(map(str, command))} failed:\n{output.strip()}")
    return output
