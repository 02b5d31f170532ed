"""The folder that stands for the device's flash."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from umpire_host.build.layout import MANIFEST, PACK_FOLDER, Manifest, Pack, pack_entries
from umpire_host.errors import UserError, error_at

_NO_FIRMWARE = "0" * 16  # The simulator runs the installed source.
_MARKER = "umpire-simulator"  # Says that the folder's files are ours to replace.
_LOCK = "umpire-simulator.lock"


def write_packs(root: Path, packs: Sequence[Pack], profile: dict[str, Any]) -> None:
    """Replaces the packs and the manifest, and leaves games and settings as they are."""
    entries = pack_entries(packs)
    manifest = Manifest(format=1, firmware=_NO_FIRMWARE, profile=profile, packs=entries)
    try:
        (root / PACK_FOLDER).mkdir(parents=True, exist_ok=True)
        for old in (root / PACK_FOLDER).glob("*.pack"):
            old.unlink()
        for pack, entry in zip(packs, entries, strict=True):
            (root / entry.file).write_bytes(pack.data)
        (root / MANIFEST).write_bytes(manifest.encode())
    except OSError as error:
        raise unusable(root, error) from error


def read_manifest(root: Path) -> dict[str, Any]:
    manifest: dict[str, Any] = json.loads((root / MANIFEST).read_text("utf-8"))
    return manifest


@contextmanager
def claim(folder: Path) -> Iterator[Path]:
    """Makes `folder` a flash for this simulator alone, unless it holds someone else's files."""
    lock = FileLock(folder / _LOCK, blocking=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / _MARKER).exists() and any(folder.iterdir()):
            cause = "this folder holds files that the simulator did not write"
            raise error_at(folder, f"{cause}. Give --state a new or empty folder.")
        (folder / _MARKER).touch()
        lock.acquire()
    except Timeout as error:
        remedy = "Quit that one, or give --state another folder."
        raise error_at(folder, f"another simulator is using this folder. {remedy}") from error
    except OSError as error:
        raise unusable(folder, error) from error
    try:
        yield folder
    finally:
        lock.release()


def unusable(folder: Path, error: OSError) -> UserError:
    cause = f"cannot keep the simulator's state here ({error.strerror})"
    return error_at(folder, f"{cause}. Give --state a folder that you may read and write.")
