"""The packs on the device."""

from umpire.rules.dice import Dice
from umpire.rules.pack import Pack
from umpire.rules.quick import QuickTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.board.files import Files
    from umpire.rules.table import Table

_MOST_OPEN = 4  # An open file takes over a kilobyte, so any further packs share the last.


class _Handle:
    def __init__(self, files: "Files") -> None:
        self._files = files
        self._path = ""
        self._file: Any = None

    def open(self, path: str) -> "Any":
        if path != self._path:
            self.close()
            self._file, self._path = self._files.open(path), path
        return self._file

    def close(self) -> None:
        if self._path:
            self._file.close()
        self._file, self._path = None, ""


class Library:
    def __init__(self, files: "Files", listed: list[dict[str, str]], centimetres: bool) -> None:
        self.packs: list[Pack] = []
        self.problems: list[str] = []
        self._handles = [_Handle(files) for _ in range(_MOST_OPEN)]
        for at, pack in enumerate(listed):
            handle = self._handles[min(at, _MOST_OPEN - 1)]
            try:
                self.packs.append(Pack(handle.open, pack["file"], centimetres))
            except (OSError, ValueError):
                self.problems.append(f"Pack {pack['id']} cannot be read. Flash it again.")

    def close(self) -> None:
        for handle in self._handles:
            handle.close()

    def table(self, address: "list[Any]") -> "Table | None":
        """None if an update has taken it away."""
        if not address[0]:
            return QuickTable(Dice(*address[2]))
        for pack in self.packs:
            if pack.id == address[0]:
                return pack.find(address[1], address[2])
        return None

    def same_table(self, address: "list[Any]") -> "Table | None":
        """None if its pack has changed at all, as the same dice might now mean something else."""
        table = self.table(address)
        return table if table and address_of(table) == address else None


def address_of(table: "Table") -> "list[Any]":
    """[pack id, table id, table number, pack stamp]. For plain dice, no pack and their shape."""
    if isinstance(table, QuickTable):
        dice = table.dice
        return ["", table.id, [dice.count, dice.sides, dice.keep, dice.plus], ""]
    return [table.pack.id, table.id, table.number, table.pack.stamp]
