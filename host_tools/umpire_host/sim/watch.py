"""Notices when a file has been saved."""

from collections.abc import Iterable
from pathlib import Path


class Watch:
    def __init__(self, paths: Iterable[Path]) -> None:
        self._paths = list(paths)
        self._seen = self._reported = self._stamps()

    def saved(self) -> bool:
        """True once for each change, when the files have been still since the last call.

        An editor may empty or remove a file before it writes it: that is not yet a save.
        """
        before, self._seen = self._seen, self._stamps()
        if self._seen != before or self._seen == self._reported:
            return False
        self._reported = self._seen
        return True

    def _stamps(self) -> list[tuple[int, int] | None]:
        return [_stamp(path) for path in self._paths]


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
