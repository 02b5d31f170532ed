"""The packs on the device."""

from umpire.rules.dice import Dice
from umpire.rules.pack import Pack
from umpire.rules.quick import QuickTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.board.files import Files
    from umpire.rules.table import Table


class Library:
    def __init__(self, files: "Files", listed: list[dict[str, str]], centimetres: bool) -> None:
        self.packs: list[Pack] = []
        self.problems: list[str] = []
        self._files = []
        for pack in listed:
            try:
                self._files.append(files.open(pack["file"]))
                self.packs.append(Pack(self._files[-1], centimetres))
            except (OSError, ValueError):
                self.problems.append(f"Pack {pack['id']} cannot be read. Flash it again.")

    def close(self) -> None:
        for file in self._files:
            file.close()

    def table(self, address: "list[Any]") -> "Table | None":
        """None if an update has taken it away."""
        if not address[0]:
            return QuickTable(Dice(*address[2]))
        for pack in self.packs:
            if pack.id == address[0]:
                return pack.find(address[1], address[2])
        return None


def address_of(table: "Table") -> "list[Any]":
    """[pack id, table id, table number, pack stamp]. For plain dice, no pack and their shape."""
    if isinstance(table, QuickTable):
        dice = table.dice
        return ["", table.id, [dice.count, dice.sides, dice.keep, dice.plus], ""]
    return [table.pack.id, table.id, table.number, table.pack.stamp]
