"""A pack that is ready for the device."""

from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from umpire.rules.pack import Pack


class CompiledPack(NamedTuple):
    id: str
    name: str
    data: bytes
    source: Path
    warnings: tuple[str, ...] = ()

    def open(self, centimetres: bool = False) -> Pack:
        """The pack as the firmware reads it."""
        return Pack(BytesIO(self.data), centimetres)
