"""A file that a command writes for the user: whole or not at all, and never over theirs unasked."""

import os
import shutil
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from umpire_host.errors import error_at


def check_output(
    path: Path,
    suffixes: Collection[str],
    force: bool,
    is_ours: Callable[[Path], bool] = lambda path: False,
    flag: str = "-o",
) -> None:
    """For before the work. A file that `is_ours` may be replaced without `force`."""
    with _writing(path, flag):
        if path.suffix.lower() not in suffixes:
            cause = f"the name must end in {' or '.join(suffixes)}. Give {flag} another."
        elif not path.parent.is_dir():
            cause = f"there is no such folder. Make it, or give {flag} another name."
        elif not path.exists():
            return
        elif not path.is_file():
            cause = f"this is not a file. Give {flag} another name."
        elif force or is_ours(path):
            return
        else:
            cause = f"this file exists. Give {flag} another name, or add --force to replace it."
    raise error_at(path, cause)


def write_whole(path: Path, data: bytes) -> None:
    target = Path(os.path.realpath(path))  # A link stays a link.
    with _writing(path), TemporaryDirectory(prefix=".umpire-", dir=target.parent) as folder:
        draft = Path(folder, target.name)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)


@contextmanager
def _writing(path: Path, flag: str = "-o") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        remedy = f"Give {flag} a place with room that you may use."
        raise error_at(path, f"cannot be written ({error.strerror}). {remedy}") from error
