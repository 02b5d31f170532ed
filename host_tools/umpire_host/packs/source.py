"""Finds a pack's file, and reads it."""

from pathlib import Path
from typing import Any

from umpire_host.errors import error_at
from umpire_host.importers.formats import REMEDIES
from umpire_host.packs import limits
from umpire_host.packs.notation import slug
from umpire_host.packs.problems import closest
from umpire_host.resources import BUNDLED_PACKS


def bundled() -> dict[str, Path]:
    return {path.stem: path for path in sorted(BUNDLED_PACKS.glob("*.toml"))}


def find(name: str | Path) -> Path:
    """A bundled pack's name, or else a path."""
    return bundled().get(str(name), Path(name))


def pack_id(source: Path) -> str:
    return slug(source.stem) or "pack"


def read_bytes(source: Path) -> bytes:
    try:
        with source.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
    except FileNotFoundError:
        meant = closest(str(source), bundled())
        remedy = f"Did you mean {meant!r}?" if meant else "Check the path."
        cause = f"there is no such file, or bundled pack ({', '.join(bundled())}). {remedy}"
        raise error_at(source, cause) from None
    except OSError as error:
        cause = f"cannot be read ({error.strerror}). Name a pack file that you may open."
        raise error_at(source, cause) from None
    if remedy := REMEDIES.get(source.suffix.lower(), ""):
        raise error_at(source, f"a {source.suffix} file cannot be read as tables. {remedy}")
    if len(content) > limits.FILE_BYTES:
        raise error_at(source, f"is over the limit of {limits.FILE_BYTES} bytes. Split it.")
    return content


def parse_toml(content: bytes, source: Path) -> dict[str, Any]:
    import tomllib  # Slow to import, and not needed for a cached pack.

    try:
        return tomllib.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise error_at(source, f"line {line} is not UTF-8 text. Save the file as UTF-8.") from None
    except ValueError as error:
        remedy = 'Check the quotes, commas and brackets there. Keys such as "8+" need quotes.'
        raise error_at(source, f"is not valid TOML: {error}. {remedy}") from None
    except RecursionError:
        raise error_at(source, "has brackets nested too deeply. Flatten them.") from None
