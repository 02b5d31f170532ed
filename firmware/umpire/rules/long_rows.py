"""The rows of a long table stay in the pack: a heap in use has no room for them in one piece."""

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.rules.pack import Pack

_PAGE = 256  # Numbers, of two bytes each.


def row_numbers(pack: "Pack", record: int) -> "Any":
    start, length = pack.place(record)
    if length <= 2 * _PAGE:
        return array("h", pack.bytes_at(start, length))
    return _LongRows(pack, start, length // 2)


class _LongRows:
    def __init__(self, pack: "Pack", start: int, count: int) -> None:
        self._pack = pack
        self._start = start
        self._count = count
        self._page: tuple[int, Any] = -1, None

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, at: "Any") -> "Any":
        if isinstance(at, slice):
            return self._numbers(0, self._count)[at]
        page, place = divmod(at, _PAGE)
        if page != self._page[0]:
            first = page * _PAGE
            self._page = page, self._numbers(first, max(0, min(_PAGE, self._count - first)))
        return self._page[1][place]

    def _numbers(self, first: int, count: int) -> "Any":
        return array("h", self._pack.bytes_at(self._start + 2 * first, 2 * count))
