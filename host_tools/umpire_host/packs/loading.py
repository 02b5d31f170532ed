"""From the names that a user gives to compiled packs."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from umpire_host.errors import UserError, printable
from umpire_host.importers.formats import READERS
from umpire_host.packs import cache
from umpire_host.packs.compiled import CompiledPack
from umpire_host.packs.problems import Problems
from umpire_host.packs.source import bundled, find, parse_toml, read_bytes

TABLES_TOLD = 20


def load_packs(names: Sequence[str | Path] = (), quiet: bool = False) -> list[CompiledPack]:
    """Bundled packs by name, and files by path. No names means all the bundled packs.

    Unless `quiet`, it says on standard error what was understood of each file that is not TOML.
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
        for line in () if quiet else pack.account(TABLES_TOLD):
            print(line, file=sys.stderr)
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
        if source.suffix.lower() in READERS:
            from umpire_host.importers.importing import import_pack  # As slow as the compiler.

            _, pack = import_pack(content, source)
        else:
            pack = compile_document(parse_toml(content, source), source)
        cache.remember(entry, pack)
    return pack


def compile_document(
    document: dict[str, Any], source: Path, problems: Problems | None = None
) -> CompiledPack:
    """Compiles what a pack's TOML parses to. `source` gives the id, and is named in problems.

    An importer gives the `problems` that it has found so far, with the origins of the keys.
    """
    from umpire_host.packs.compiler import compile_pack  # See `cache` for why this is late.

    return compile_pack(document, problems or Problems(source))
