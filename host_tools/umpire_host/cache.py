"""Files that are slow to make or to fetch, kept in the user's cache folder."""

import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path


def cache_path(name: str) -> Path:
    return user_cache_path("pico-umpire", appauthor=False) / name


def keep(path: Path, data: bytes) -> None:
    """Stores all of `data` or nothing. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        with suppress(FileNotFoundError):
            partial.unlink()
