"""A compiled pack, read a record at a time from a seekable file.

The file is HEADER, then records, then an index of PLACE entries for inches and one for
centimetres, which are the same index if no text has a distance in it. Records are UTF-8 JSON,
except rows, which are little-endian 16-bit numbers. Record 0 describes the pack, and record 1 + n
is table n.
"""

import struct

from umpire.pieces import from_json, read_pieces
from umpire.rules.options import Option
from umpire.rules.table import Table
from umpire.rules.trackers import Deck, EntryList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, BinaryIO

PACK_MAGIC = b"UMPK"
PACK_VERSION = 1
HEADER = "<4sIII"  # Magic, version, and where the two indexes start.
PLACE = "<II"  # Where a record starts, and its length.
NAMES_PER_PAGE = 16

# What was read last, of any pack: the heap could not hold as much for each.
_TABLES_KEPT = 3
_NAME_PAGES_KEPT = 4
_tables: list[Table] = []
_name_pages: "dict[tuple[Pack, int], list[list[str]]]" = {}


def forget_tables() -> None:
    """But for the one in use, which would only be read into a second copy."""
    del _tables[:-1]
    _name_pages.clear()


class Pack:
    def __init__(self, file_at: "Callable[[str], BinaryIO]", path: str, centimetres: bool) -> None:
        """`file_at(path)` is asked before every read, so the file need not stay open."""
        self._file_at = file_at
        self._path = path
        magic, version, inches, metric = struct.unpack(HEADER, self.bytes_at(0, 16))
        if magic != PACK_MAGIC or version != PACK_VERSION:
            raise ValueError("not a pack that this firmware can read")
        self._index = metric if centimetres else inches
        record = self.read(0)
        self.id: str = record["id"]
        self.name: str = record["name"]
        self.stamp: str = record["stamp"]  # Four characters of a hash of the content.
        self.table_count: int = record["tables"]
        self.groups: list[list[Any]] = record["groups"]  # [name, first table, count], or none
        self.values = [Option(value) for value in record["game"]]
        self._first_names: int = record["names"]  # Pages of [id, name], one pair to a table.
        self._tracker_records: tuple[int, int] = record["lists"], record["decks"]
        self._lists: list[EntryList] | None = None
        self._decks: list[Deck] | None = None

    def place(self, number: int) -> tuple[int, ...]:
        """Where a record starts, and its length."""
        return struct.unpack(PLACE, self.bytes_at(self._index + 8 * number, 8))

    def bytes_at(self, start: int, length: int) -> bytes:
        file = self._file_at(self._path)
        file.seek(start)
        return file.read(length)

    def read(self, number: int) -> "Any":
        start, length = self.place(number)
        file = self._file_at(self._path)
        file.seek(start)
        return from_json(read_pieces(file, length))

    def id_and_name(self, number: int) -> list[str]:
        page, place = divmod(number, NAMES_PER_PAGE)
        key = self, page
        if key not in _name_pages:
            if len(_name_pages) == _NAME_PAGES_KEPT:
                _name_pages.clear()
            _name_pages[key] = self.read(self._first_names + page)
        return _name_pages[key][place]

    def table(self, number: int) -> Table:
        for table in _tables:
            if table.number == number and table.pack is self:
                _tables.remove(table)
                _tables.append(table)
                return table
        del _tables[: 1 - _TABLES_KEPT]
        _tables.append(Table(self.read(1 + number), self, number))
        return _tables[-1]

    def find(self, table_id: str, likely: int = 0) -> "Table | None":
        """The table with this id, looked for first at number `likely`."""
        for step in range(self.table_count):
            number = (likely + step) % self.table_count
            if self.id_and_name(number)[0] == table_id:
                return self.table(number)
        return None

    def lists(self) -> list[EntryList]:
        if self._lists is None:
            self._lists = [EntryList(one, self) for one in self.read(self._tracker_records[0])]
        return self._lists

    def decks(self) -> list[Deck]:
        if self._decks is None:
            self._decks = [Deck(one, self) for one in self.read(self._tracker_records[1])]
        return self._decks

    def list_called(self, list_id: str) -> EntryList:
        return next(one for one in self.lists() if one.id == list_id)
