"""A pack that is ready for the device."""

from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from umpire.rules.pack import Pack
from umpire_host.errors import printable


class Understood(NamedTuple):
    """What was made of a file that is not TOML: a line for each table, and what was skipped."""

    tables: list[str]
    remarks: list[str]


class CompiledPack(NamedTuple):
    id: str
    name: str
    data: bytes
    source: Path
    warnings: tuple[str, ...] = ()
    understood: Understood | None = None

    def account(self, most: int | None = None) -> list[str]:
        """What was understood, in lines to print: up to `most` tables, and as many remarks."""
        if self.understood is None:
            return []
        count = len(self.understood.tables)
        lines = [f"{self.source}: read {count} table{'' if count == 1 else 's'}"]
        for part in self.understood:
            lines += [f"  {line}" for line in part[:most]]
            if most and len(part) > most:
                lines.append(f"  and {len(part) - most} more, which `umpire import` lists")
        return [printable(line) for line in lines]

    def open(self, centimetres: bool = False) -> Pack:
        """The pack as the firmware reads it."""
        return Pack(lambda _path: BytesIO(self.data), "", centimetres)
