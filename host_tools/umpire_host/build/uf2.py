"""The UF2 format, as the RP2040's and RP2350's bootloaders take it."""

import struct
from typing import NamedTuple

from umpire_host.build.boards import SECTOR

PAGE = 256
# The RP2350's is that of its Arm cores.
FAMILIES = {"RP2040": 0xE48BFF56, "RP2350": 0xE48BFF59}

# Two magic words, flags, address, payload size, block number, block count, family, data, magic.
_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000
# An RP2350 file may open with one block of this family, for erratum RP2350-E10. It claims to be
# the first of two, so that the bootloader does not restart on receiving it.
_ABSOLUTE = 0xE48BFF57


class Uf2(NamedTuple):
    family: int
    pages: dict[int, bytes]  # By address.
    preamble: bytes = b""

    def with_preamble_at(self, address: int) -> "Uf2":
        """The first RP2350s write that block like any other, which erases its sector."""
        if not self.preamble:
            return self
        fields = _BLOCK.unpack(self.preamble)
        return self._replace(preamble=_BLOCK.pack(*fields[:3], address, *fields[4:]))

    def encode(self) -> bytes:
        # Erratum RP2040-E14: a sector that is only partly filled may be written wrongly.
        sectors = sorted({address - address % SECTOR for address in self.pages})
        addresses = [sector + offset for sector in sectors for offset in range(0, SECTOR, PAGE)]
        blocks = [self.preamble]
        for number, address in enumerate(addresses):
            header = (*_MAGIC[:2], _HAS_FAMILY, address, PAGE, number, len(addresses), self.family)
            blocks.append(_BLOCK.pack(*header, self.pages.get(address, b"\xff" * PAGE), _MAGIC[2]))
        return b"".join(blocks)


def decode(data: bytes) -> Uf2:
    """Raises ValueError, with the reason, unless `data` is one whole UF2 for one chip."""
    if not data.startswith(struct.pack("<2I", *_MAGIC[:2])):
        raise ValueError("it is not a UF2 file")
    if len(data) % _BLOCK.size:
        raise ValueError("it is cut short")
    leads = _BLOCK.unpack_from(data)[7] == _ABSOLUTE
    preamble = data[: _BLOCK.size] if leads else b""
    pages = {}
    families = set()
    counts = set()
    for block in _BLOCK.iter_unpack(data[len(preamble) :]):
        first, second, _, address, size, _, count, family, payload, last = block
        if (first, second, last) != _MAGIC or size != PAGE or address % PAGE:
            raise ValueError("it has a block that no Pico would take")
        pages[address] = payload[:PAGE]
        families.add(family)
        counts.add(count)
    if len(families) > 1:
        raise ValueError("it is for several kinds of chip")
    if counts != {len(pages)}:
        raise ValueError("it is cut short")
    return Uf2(families.pop(), pages, preamble)
