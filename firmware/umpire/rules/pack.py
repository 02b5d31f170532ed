"""A compiled pack, read a record at a time from a seekable file.

The file is HEADER, then records, then an index of PLACE entries for inches and one for
centimetres, which are the same index if no text has a distance in it. Records are UTF-8 JSON,
except rows, which are little-endian 16-bit numbers. Record 0 describes the pack, and record 1 + n
is table n.
"""

import json
import struct

from umpire.rules.options import Option
from umpire.rules.table import Table
from umpire.rules.trackers import Deck, EntryList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

PACK_MAGIC = b"UMPK"
PACK_VERSION = 1
HEADER = "<4sIII"  # Magic, version, and where the two indexes start.
PLACE = "<II"  # Where a record starts, and its length.
NAMES_PER_PAGE = 16
_TABLES_KEPT = 2


class Pack:
    def __init__(self, file: "BinaryIO", centimetres: bool = False) -> None:
        self._file = file
        file.seek(0)
        magic, version, inches, metric = struct.unpack(HEADER, file.read(16))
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
        self._names: dict[int, list[list[str]]] = {}
        self._tables: list[Table] = []

    def place(self, number: int) -> tuple[int, ...]:
        """Where a record starts, and its length."""
        return struct.unpack(PLACE, self.bytes_at(self._index + 8 * number, 8))

    def bytes_at(self, start: int, length: int) -> bytes:
        self._file.seek(start)
        return self._file.read(length)

    def read(self, number: int) -> "Any":
        return json.loads(self.bytes_at(*self.place(number)))

    def id_and_name(self, number: int) -> list[str]:
        page, place = divmod(number, NAMES_PER_PAGE)
        if page not in self._names:
            if len(self._names) > 1:
                self._names.clear()
            self._names[page] = self.read(self._first_names + page)
        return self._names[page][place]

    def table(self, number: int) -> Table:
        for table in self._tables:
            if table.number == number:
                return table
        table = Table(self.read(1 + number), self, number)
        self._tables = [table] + self._tables[: _TABLES_KEPT - 1]
        return table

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
