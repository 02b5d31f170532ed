"""From the names that a user gives to compiled packs."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from umpire_host.errors import UserError
from umpire_host.packs import cache
from umpire_host.packs.compiled import CompiledPack
from umpire_host.packs.problems import printable
from umpire_host.packs.source import bundled, find, parse_toml, read_bytes


def load_packs(names: Sequence[str | Path] = ()) -> list[CompiledPack]:
    """Bundled packs by name, and files by path. No names means all the bundled packs.

    The UserError has every problem of every pack.
    """
    packs: dict[str, CompiledPack] = {}
    refusals = []
    for source in dict.fromkeys(map(find, names or list(bundled()))):
        try:
            pack = compile_file(source)
        except UserError as error:
            refusals.append(str(error))
            continue
        first = packs.setdefault(pack.id, pack)
        if first.source.resolve() != source.resolve():
            cause = f"has the same id, {pack.id!r}, as {first.source}. Rename one of the files."
            refusals.append(printable(f"{source}: {cause}"))
    if refusals:
        raise UserError("\n".join(refusals))
    return list(packs.values())


def compile_file(source: Path) -> CompiledPack:
    content = read_bytes(source)
    entry = cache.entry_for(content, source)
    pack = cache.recall(entry, source)
    if pack is None:
        pack = compile_document(parse_toml(content, source), source)
        cache.keep(entry, pack)
    return pack


def compile_document(document: dict[str, Any], source: Path) -> CompiledPack:
    """Compiles what a pack's TOML parses to. `source` gives the id, and is named in problems."""
    from umpire_host.packs.compiler import compile_pack  # See `cache` for why this is late.

    return compile_pack(document, source)
