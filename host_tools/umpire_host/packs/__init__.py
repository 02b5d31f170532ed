"""Packs: from the file that a referee writes to the bytes that the device reads.

1. `loading` has `source` find and read the file. `cache` spares an unchanged one the rest.
2. `compiler` has `shape` read the document as `models`, and declares its names in a `catalogue`.
3. `tables`, `lists` and `decks` check each part and make its record. A table draws on
   `step_compiler`, `rows` and `results`; `paths` and `chains` then show that every ruling ends.
4. `writer` lays the records out, as `umpire.rules.pack` reads them.
"""

from umpire_host.packs.compiled import CompiledPack
from umpire_host.packs.loading import compile_document, load_packs

__all__ = ["CompiledPack", "compile_document", "load_packs"]
