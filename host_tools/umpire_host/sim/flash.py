"""The folder that stands for the device's flash."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from filelock import FileLock, Timeout

from umpire_host.errors import UserError

if TYPE_CHECKING:
    from umpire_host.packs import CompiledPack

_MANIFEST = "manifest.json"
_MARKER = "umpire-simulator"  # Says that the folder's files are ours to replace.
_LOCK = "umpire-simulator.lock"


def write_packs(root: Path, packs: "Sequence[CompiledPack]", profile: dict[str, Any]) -> None:
    """Replaces the packs and the manifest, and leaves games and settings as they are."""
    paths = [f"packs/{hashlib.sha256(pack.data).hexdigest()[:16]}.pack" for pack in packs]
    entries = [{"id": pack.id, "file": path} for pack, path in zip(packs, paths, strict=True)]
    manifest = {"format": 1, "firmware": "simulator", "profile": profile, "packs": entries}
    try:
        (root / "packs").mkdir(parents=True, exist_ok=True)
        for old in (root / "packs").glob("*.pack"):
            old.unlink()
        for pack, path in zip(packs, paths, strict=True):
            (root / path).write_bytes(pack.data)
        (root / _MANIFEST).write_text(json.dumps(manifest), "utf-8")
    except OSError as error:
        raise _unwritable(root, error) from error


def read_manifest(root: Path) -> dict[str, Any]:
    manifest: dict[str, Any] = json.loads((root / _MANIFEST).read_text("utf-8"))
    return manifest


@contextmanager
def claim(folder: Path) -> Iterator[Path]:
    """Makes `folder` a flash for this simulator alone, unless it holds someone else's files."""
    lock = FileLock(folder / _LOCK, blocking=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / _MARKER).exists() and any(folder.iterdir()):
            raise UserError(
                f"{folder}: this folder holds files that the simulator did not write. "
                "Give --state a new or empty folder."
            )
        (folder / _MARKER).touch()
        lock.acquire()
    except Timeout as error:
        raise UserError(
            f"{folder}: another simulator is using this folder. "
            "Quit that one, or give --state another folder."
        ) from error
    except OSError as error:
        raise _unwritable(folder, error) from error
    try:
        yield folder
    finally:
        lock.release()


def _unwritable(folder: Path, error: OSError) -> UserError:
    return UserError(
        f"{folder}: cannot keep the simulator's state here ({error.strerror}). "
        "Give --state a folder that you may write to."
    )
