"""Compiled packs, kept by the hash of their source and of the compiler.

Importing the compiler takes longer than all the rest of `umpire roll`. An entry is a checksum, a
line of JSON and the pack. One that is missing, damaged or cannot be written costs only time.
"""

import json
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from umpire_host.cache import cache_path, keep
from umpire_host.packs.compiled import CompiledPack, Understood
from umpire_host.resources import FIRMWARE

ENTRIES_KEPT = 64


@cache
def compiler_hash() -> bytes:
    here = Path(__file__).parent
    folders = [here, here.parent / "font", FIRMWARE / "rules"]
    files = [path for folder in folders for path in sorted(folder.glob("*.py"))]
    files += sorted((here.parent / "importers").rglob("*.py"))
    files += [FIRMWARE / "ui" / "font.py", FIRMWARE / "ui" / "markup.py"]
    return sha256(b"".join(path.read_bytes() for path in files)).digest()


def entry_for(content: bytes, source: Path) -> Path:
    """The path counts too, as the pack's id and its warnings have it in them."""
    key = sha256(compiler_hash() + bytes(source) + b"\0" + content).hexdigest()
    return cache_path("packs") / f"{key}.pack"


def recall(entry: Path, source: Path) -> CompiledPack | None:
    try:
        stored = entry.read_bytes()
    except OSError:
        return None
    checksum, body = stored[:32], stored[32:]
    if sha256(body).digest() != checksum:
        return None
    head, _, data = body.partition(b"\n")
    identifier, name, warnings, understood = json.loads(head)
    understood = understood and Understood(*understood)
    return CompiledPack(identifier, name, data, source, tuple(warnings), understood)


def remember(entry: Path, pack: CompiledPack) -> None:
    head = json.dumps([pack.id, pack.name, pack.warnings, pack.understood])
    body = head.encode() + b"\n" + pack.data
    with suppress(OSError):
        keep(entry, sha256(body).digest() + body)
        entries = sorted(entry.parent.glob("*.pack"), key=lambda path: path.stat().st_mtime)
        for old in entries[:-ENTRIES_KEPT]:
            old.unlink()
