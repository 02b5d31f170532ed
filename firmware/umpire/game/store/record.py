"""One value in one file, such as the settings."""

from umpire.game.store.disk import contents_of, replace_in_steps, set_aside
from umpire.game.store.seal import NewerFormat, seal, sealed_number, unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.board.files import Files
    from umpire.pieces import Pieces


def read_record(files: "Files", name: str) -> "tuple[Any, str | None]":
    """The value or None, and what to tell the referee or None. Sets a damaged file aside."""
    try:
        line = _sound_line(files, name)
    except NewerFormat:
        return None, f"Saved by newer firmware: {name}"
    if line is None:
        return None, f"Damaged and set aside: {name}"
    return unseal(line) if line else None, None


def write_record(files: "Files", name: str, value: "Any") -> None:
    """All or nothing. Raises OSError if the flash is full or the file is of a newer format."""
    _sound_line(files, name)
    for _ in replace_in_steps(files, name, seal(0, value)):
        pass


def _sound_line(files: "Files", name: str) -> "Pieces | None":
    line = contents_of(files, name)
    if line and sealed_number(line) is None:
        set_aside(files, name)
        return None
    return line
