"""Lays out a pack's records as `umpire.rules.pack` describes."""

import json
import struct
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from umpire.rules.pack import HEADER, NAMES_PER_PAGE, PACK_MAGIC, PACK_VERSION, PLACE
from umpire.rules.table import RESULTS_PER_PAGE
from umpire_host.packs import limits
from umpire_host.packs.problems import Place
from umpire_host.packs.tables import CompiledTable
from umpire_host.packs.text import in_units
from umpire_host.packs.values import Record

_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class _Records:
    def __init__(self, reserved: int) -> None:
        self.forms = [(b"", b"")] * reserved  # Each record in inches and in centimetres.

    def put(self, number: int, value: Any, place: Place) -> None:
        # Outside a string, JSON never has a digit after a brace, so only text is changed.
        text = _to_json(value)
        self.forms[number] = in_units(text, False).encode(), in_units(text, True).encode()
        if len(self.forms[number][0]) > limits.RECORD_BYTES:
            place.error(
                f"needs {len(self.forms[number][0])} bytes of the device's memory at once, "
                f"and the limit is {limits.RECORD_BYTES}. Split it, or shorten its text."
            )

    def add(self, values: Sequence[Any], place: Place) -> int:
        """Returns the number of the first."""
        first = len(self.forms)
        for value in values:
            self.forms.append((b"", b""))
            self.put(len(self.forms) - 1, value, place)
        return first

    def add_rows(self, numbers: list[int]) -> int:
        data = struct.pack(f"<{len(numbers)}h", *numbers)
        self.forms.append((data, data))
        return len(self.forms) - 1

    def file(self) -> bytes:
        """Equal records are stored once, and so are equal indexes."""
        body = bytearray(struct.calcsize(HEADER))
        starts: dict[bytes, int] = {}

        def store(data: bytes) -> int:
            if data not in starts:
                starts[data] = len(body)
                body.extend(data)
            return starts[data]

        indexes = [
            store(b"".join([struct.pack(PLACE, store(data), len(data)) for data in records]))
            for records in zip(*self.forms, strict=True)
        ]
        struct.pack_into(HEADER, body, 0, PACK_MAGIC, PACK_VERSION, *indexes)
        return bytes(body)


def write_pack(
    head: Record, tables: list[CompiledTable], lists: list[Record], decks: list[Record], root: Place
) -> bytes:
    records = _Records(1 + len(tables))
    for number, table in enumerate(tables):
        steps = [
            step | {"rows": records.add_rows(step["rows"])} if "rows" in step else step
            for step in table.record["steps"]
        ]
        first = records.add(_pages(table.results, RESULTS_PER_PAGE), table.place / "results")
        links = {"steps": steps, "results": [first, len(table.results)]}
        records.put(1 + number, table.record | links, table.place)
    names = [[table.record["id"], table.record["name"]] for table in tables]
    decks = [deck | {"cards": records.add(deck["cards"], root / "decks")} for deck in decks]
    head = head | {
        "tables": len(tables),
        "names": records.add(_pages(names, NAMES_PER_PAGE), root / "tables"),
        "lists": records.add([lists], root / "lists"),
        "decks": records.add([decks], root / "decks"),
    }
    content = _to_json(head).encode() + b"".join(inches for inches, _ in records.forms)
    records.put(0, head | {"stamp": sha256(content).hexdigest()[:4]}, root)
    data = records.file()
    if len(data) > limits.PACK_BYTES:
        root.error(
            f"compiles to {len(data)} bytes, and the limit is {limits.PACK_BYTES}. Split it."
        )
    return data


def _pages(items: list[Any], size: int) -> list[list[Any]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
