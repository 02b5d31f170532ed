"""File operations as the store needs them. A generator yields between its sector erases."""

from umpire.pieces import read_pieces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from umpire.board.files import Files
    from umpire.pieces import Pieces

    Steps = Generator[None, None, None]

_ENOENT = 2


def names_in(files: "Files", folder: str) -> list[str]:
    return _if_present(files.names, folder) or []


def open_if_present(files: "Files", path: str) -> "Any":
    return _if_present(files.open, path)


def contents_of(files: "Files", path: str) -> "Pieces":
    """Empty if the file is missing or was never finished."""
    file = open_if_present(files, path)
    if not file:
        return []
    with file:
        try:
            return read_pieces(file, size_of(file))
        except OSError:  # The damage is in littlefs's own links between blocks.
            return [b"unreadable"]


def size_of(file: "Any") -> int:
    size = file.seek(0, 2)
    file.seek(0)
    return size


def write_at_once(files: "Files", path: str, pieces: "Pieces") -> None:
    with files.open(path, "wb") as file:
        try:
            for piece in pieces:
                file.write(piece)
        except KeyboardInterrupt:  # Closing would commit a part, which looks like damage.
            file.seek(0)
            for piece in pieces:
                file.write(piece)
            raise


def write_in_steps(files: "Files", path: str, mode: str, pieces: "Pieces") -> "Steps":
    """Closing commits, even after Ctrl-C: any start of the data must be harmless."""
    with files.open(path, mode) as file:
        # One byte first: littlefs begins an append by copying the last block to a new one.
        start = file.write(pieces[0][:1]) if pieces else 0
        for piece in pieces:
            yield
            file.write(memoryview(piece)[start:])
            start = 0
        yield


def replace_in_steps(files: "Files", path: str, pieces: "Pieces") -> "Steps":
    """All or nothing."""
    yield from write_in_steps(files, path + ".new", "wb", pieces)
    yield
    files.rename(path + ".new", path)


def set_aside(files: "Files", path: str) -> None:
    """Keep a damaged file under a name that nothing reads or writes."""
    copy = 1
    while contents_of(files, f"{path}.damaged{copy}"):
        copy += 1
    files.rename(path, f"{path}.damaged{copy}")


def _if_present(call: "Any", path: str) -> "Any":
    try:
        return call(path)
    except OSError as error:
        if error.errno != _ENOENT:
            raise
        return None
