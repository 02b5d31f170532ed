"""What is where on the flash. Firmware and packs are named by content; a manifest picks them."""

import re
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal, Protocol

from pydantic import BaseModel, Field

from umpire_host.build.bytecode import PICO_ARCH, firmware_files
from umpire_host.errors import UserError
from umpire_host.resources import FIRMWARE, MAIN_PY

MAIN = "main.py"
MANIFEST = "manifest.json"
FIRMWARE_FOLDER = "firmware"
PACK_FOLDER = "packs"
MOST_PACKS = 40  # Each takes about 600 bytes of the heap.

_DIGITS = 16
_HASH = f"[0-9a-f]{{{_DIGITS}}}"
_PACK_FILE = rf"{PACK_FOLDER}/{_HASH}\.pack"


class Pack(Protocol):
    """What the build needs of a compiled pack."""

    @property
    def id(self) -> str: ...
    @property
    def data(self) -> bytes: ...


class PackEntry(BaseModel):
    id: str = Field(pattern=r"^\P{Cc}+$")
    file: str = Field(pattern=f"^{_PACK_FILE}$")


class Manifest(BaseModel):
    format: Literal[1]
    firmware: str = Field(pattern=f"^{_HASH}$")
    profile: dict[str, Any]
    packs: list[PackEntry]

    @property
    def firmware_folder(self) -> str:
        return f"{FIRMWARE_FOLDER}/{self.firmware}"

    def encode(self) -> bytes:
        return self.model_dump_json().encode()

    def needs(self, path: str) -> bool:
        in_firmware = f"{path}/".startswith(f"{self.firmware_folder}/")
        return in_firmware or any(pack.file == path for pack in self.packs)


def pack_path(digest: bytes) -> str:
    return f"{PACK_FOLDER}/{digest.hex()[:_DIGITS]}.pack"


def pack_entries(packs: Sequence[Pack]) -> list[PackEntry]:
    return [PackEntry(id=pack.id, file=pack_path(sha256(pack.data).digest())) for pack in packs]


def check_pack_count(count: int) -> None:
    if count > MOST_PACKS:
        raise UserError(
            f"That would put {count} packs on the handheld, whose memory holds {MOST_PACKS}. Put "
            "several tables in one file, or take a pack off with `umpire flash --remove ID`."
        )


def is_named_by_content(path: str) -> bool:
    """Whether a file or folder is one that an update put there, and so may take away."""
    return bool(re.fullmatch(rf"{_PACK_FILE}|{FIRMWARE_FOLDER}/{_HASH}(/.*)?", path))


def device_files(
    packs: Sequence[Pack],
    profile: Mapping[str, Any],
    package: Path = FIRMWARE,
    arch: str = PICO_ARCH,
) -> dict[str, bytes]:
    """Every file of a new device, by path. `package` is the source of `umpire`."""
    check_pack_count(len(packs))
    firmware = firmware_files(package, arch)
    entries = pack_entries(packs)
    manifest = Manifest(
        format=1,
        firmware=sha256(repr(sorted(firmware.items())).encode()).hexdigest()[:_DIGITS],
        profile=dict(profile),
        packs=entries,
    )
    return {
        **{f"{manifest.firmware_folder}/{name}": data for name, data in firmware.items()},
        **{entry.file: pack.data for entry, pack in zip(entries, packs, strict=True)},
        MANIFEST: manifest.encode(),
        # Read as text, so that a checkout with other line ends gives the same file.
        MAIN: MAIN_PY.read_text(encoding="utf-8").encode(),
    }
