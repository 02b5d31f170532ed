"""Works out what an update has to do, without changing the device."""

import hashlib
import json
import struct
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass

from umpire.rules.pack import HEADER, PACK_MAGIC, PACK_VERSION
from umpire_host.build.boards import BOARDS, SECTOR
from umpire_host.build.image import SPARE_SECTORS
from umpire_host.build.layout import (
    FIRMWARE_FOLDER,
    MAIN,
    MANIFEST,
    PACK_FOLDER,
    Manifest,
    PackEntry,
    check_pack_count,
    is_named_by_content,
    pack_path,
)
from umpire_host.errors import UserError
from umpire_host.profile import Profile, complete
from umpire_host.usb.device import DRAFT, Device

# littlefs spends two words of the average block on a file's skip list, and two blocks on a folder.
_DATA_PER_SECTOR = SECTOR - 8
_FOLDER_SECTORS = 2


@dataclass(frozen=True)
class Plan:
    old: Manifest | None
    new: Manifest
    # Only what the device lacks, in the order of writing. Nothing that the old firmware reads
    # changes before the manifest does, and on a new device nothing runs before main.py is there.
    writes: dict[str, bytes]
    # Files in the way that Umpire did not write, and the names of their copies among `writes`.
    copies: dict[str, str]
    # What may go before writing, since an interrupted update left it; and what may go after.
    leftovers: list[str]
    replaced: list[str]


def plan_update(
    device: Device, files: dict[str, bytes], options: Profile, remove: Sequence[str] = ()
) -> Plan:
    """`files` are those of a new device. Packs and profile that it does not mention are kept."""
    current = {path: _read(device, path) for path in (MANIFEST, MAIN)}
    old = _parse_manifest(device, current[MANIFEST])
    new = Manifest.model_validate_json(files[MANIFEST])
    remembered = old.profile if old else {}
    new.profile = complete(remembered | options | {"board": _board(device, options, remembered)})
    only_removing = remove and not new.packs
    new.packs = _merge_packs(old.packs if old else [], new.packs, remove)

    writes = _content_lacking(device, files, new)
    copies = {}
    for path, ours in ((MANIFEST, old is not None), (MAIN, current[MAIN] == files[MAIN])):
        if (data := current[path]) is not None and not ours:
            copies[path] = f"{path}.{hashlib.sha256(data).hexdigest()[:8]}.bak"
            writes[copies[path]] = data
    last = {MANIFEST: new.encode(), MAIN: files[MAIN]}
    writes |= {path: data for path, data in last.items() if data != current[path]}

    present = _list_own_files(device)
    plan = Plan(old, new, writes, copies, *_unused(present, old, new))
    try:
        _check_room(device, plan, present)
    except UserError:
        if not (only_removing and old):
            raise
        # Removing a pack is how room is made for new firmware, so it cannot wait for that.
        new.firmware = old.firmware
        return Plan(old, new, {MANIFEST: new.encode()}, {}, *_unused(present, old, new))
    return plan


def _content_lacking(device: Device, files: dict[str, bytes], new: Manifest) -> dict[str, bytes]:
    """The firmware files and packs that are missing or damaged on the device."""
    content = {path: data for path, data in files.items() if is_named_by_content(path)}
    kept = [pack for pack in new.packs if pack.file not in content]
    digests = device.digests([*content, *(pack.file for pack in kept)])
    for pack in kept:
        _check_kept(device, pack, digests[pack.file])
    return {p: data for p, data in content.items() if digests[p] != hashlib.sha256(data).digest()}


def _list_own_files(device: Device) -> dict[str, int | None]:
    tops = (FIRMWARE_FOLDER, PACK_FOLDER, DRAFT)
    return {path: size for top in tops for path, size in device.list_files(top).items()}


def _unused(
    present: Collection[str], old: Manifest | None, new: Manifest
) -> tuple[list[str], list[str]]:
    """A plan's `leftovers` and `replaced`."""
    ours = [path for path in present if is_named_by_content(path) or path == DRAFT]
    # In this order a folder follows its contents.
    unused = sorted((path for path in ours if not new.needs(path)), reverse=True)
    replaced = [path for path in unused if old and old.needs(path)]
    return [path for path in unused if path not in replaced], replaced


def _read(device: Device, path: str) -> bytes | None:
    return device.read_file(path) if device.list_files(path) else None


def _parse_manifest(device: Device, data: bytes | None) -> Manifest | None:
    """None if there is none, or it is damaged or another program's."""
    with suppress(ValueError):
        match json.loads(data or b""):
            case {"format": int(version), "firmware": _} if version > 1:
                raise UserError(
                    f"{device.port}: a later Umpire wrote this device's {MANIFEST}, in format "
                    f"{version}. Upgrade pico-umpire."
                )
            case document:
                return Manifest.model_validate(document)
    return None


def _board(device: Device, options: Profile, remembered: Profile) -> str:
    """A Raspberry Pi board names itself. For another, the user says which one it is like."""
    if device.board:
        if options.get("board", device.board.name) != device.board.name:
            raise UserError(
                f"{device.port}: this has MicroPython for the {device.board.title}. Leave out "
                "--board, or to change its MicroPython, plug it in while holding BOOTSEL."
            )
        return device.board.name
    alike = [name for name, board in BOARDS.items() if board.chip == device.chip]
    name = options.get("board", remembered.get("board"))
    if name not in alike:
        raise UserError(
            f"{device.port}: this {device.chip} board is not a Raspberry Pi Pico. "
            f"If it is wired like one, give --board {' or --board '.join(alike)}."
        )
    return str(name)


def _merge_packs(
    installed: list[PackEntry], given: list[PackEntry], remove: Sequence[str]
) -> list[PackEntry]:
    """A changed pack keeps its place, and a new one goes last."""
    packs = {pack.id: pack for pack in installed}
    for name in remove:
        if name not in packs:
            raise UserError(
                f"--remove {name}: the device has no such pack. "
                f"It has {', '.join(packs) or 'none'}."
            )
    packs |= {pack.id: pack for pack in given}
    staying = [pack for pack in packs.values() if pack.id not in remove]
    if not staying:
        raise UserError("--remove would leave the device with no pack. Name a pack to put on it.")
    if len(staying) > len(installed):
        check_pack_count(len(staying))
    return staying


def _check_kept(device: Device, pack: PackEntry, digest: bytes | None) -> None:
    """A pack that stays must be one that the new firmware can read."""
    if digest is None or pack_path(digest) != pack.file:
        problem = "is damaged"
    elif device.read_file(pack.file, 8) != struct.pack(HEADER, PACK_MAGIC, PACK_VERSION, 0, 0)[:8]:
        problem = "was compiled by another version of Umpire"
    else:
        return
    raise UserError(
        f"{device.port}: the pack {pack.id} on the device {problem}. "
        f"Name its file as well, to send it again, or give --remove {pack.id}."
    )


def _check_room(device: Device, plan: Plan, present: dict[str, int | None]) -> None:
    writes = plan.writes
    # Removing a pack or changing the profile has to work on a full flash.
    if writes.keys() <= {MANIFEST}:
        return
    folders = {path[:at] for path in writes for at, letter in enumerate(path) if letter == "/"}
    sectors = sum(-(-len(data) // _DATA_PER_SECTOR) for data in writes.values())
    sectors += len(folders - present.keys()) * _FOLDER_SECTORS + SPARE_SECTORS
    free = device.free_bytes() + sum(present[path] or 0 for path in plan.leftovers)
    if sectors * SECTOR > free:
        raise UserError(
            f"{device.port}: the update needs {sectors * SECTOR // 1024} KB and the flash has "
            f"{free // 1024} KB free. Nothing was changed. Save old games with `umpire log` and "
            "delete them on the device, or first run `umpire flash --remove PACK`."
        )
