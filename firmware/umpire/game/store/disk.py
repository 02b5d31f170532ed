"""File operations as the store needs them. A generator yields between its sector erases."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from umpire.board.files import Files

    Steps = Generator[None, None, None]

_ENOENT = 2
_PIECE = 3072  # Less than a block holds, so that a piece starts one block at most.


def names_in(files: "Files", folder: str) -> list[str]:
    return _if_present(files.names, folder) or []


def open_if_present(files: "Files", path: str) -> "Any":
    return _if_present(files.open, path)


def contents_of(files: "Files", path: str) -> bytes:
    """Empty if the file is missing or was never finished."""
    file = open_if_present(files, path)
    if not file:
        return b""
    with file:
        try:
            return file.read(size_of(file))
        except OSError:  # The damage is in littlefs's own links between blocks.
            return b"unreadable"


def size_of(file: "Any") -> int:
    size = file.seek(0, 2)
    file.seek(0)
    return size


def write_in_steps(files: "Files", path: str, mode: str, parts: list[bytes]) -> "Steps":
    """Closing commits, even after an exception: any start of the data must be harmless."""
    with files.open(path, mode) as file:
        # One byte first: littlefs begins an append by copying the last block to a new one.
        size = 1
        for part in parts:
            done = 0
            while done < len(part):
                done += file.write(memoryview(part)[done : done + size])
                size = _PIECE
                yield


def replace_in_steps(files: "Files", path: str, parts: list[bytes]) -> "Steps":
    """All or nothing."""
    yield from write_in_steps(files, path + ".new", "wb", parts)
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
