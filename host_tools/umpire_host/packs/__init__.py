"""Packs: from the file that a referee writes to the bytes that the device reads.

`source` finds and reads a file, `models` gives its shape, `compiler` checks it and makes records,
and `writer` lays those out. `cache` spares a pack that has not changed all but the first.
"""

from umpire_host.packs.compiled import CompiledPack
from umpire_host.packs.loading import compile_document, compile_file, load_packs
from umpire_host.packs.notation import parse_dice, parse_range

__all__ = [
    "CompiledPack",
    "compile_document",
    "compile_file",
    "load_packs",
    "parse_dice",
    "parse_range",
]
