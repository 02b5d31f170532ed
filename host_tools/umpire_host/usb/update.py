"""Carries out a plan, and says what it did."""

from collections.abc import Callable

from umpire_host.profile import describe
from umpire_host.usb.device import Device
from umpire_host.usb.plan import Plan


def apply(device: Device, plan: Plan, sent: Callable[[int], object] = lambda size: None) -> None:
    """Stopped at any point, it leaves the device wholly old or wholly new."""
    for path in plan.leftovers:
        device.remove(path)
    for path, data in plan.writes.items():
        device.write_file(path, data, sent)
    for path in plan.replaced:
        device.remove(path)


def report(plan: Plan) -> list[str]:
    before = {pack.id: pack.file for pack in plan.old.packs} if plan.old else {}
    firmware = plan.old.firmware_folder if plan.old else None
    after = {pack.id: pack.file for pack in plan.new.packs}
    rows = [("Firmware", _change(plan, firmware, plan.new.firmware_folder))]
    rows += [
        (f"Pack {name}", _change(plan, before.get(name), after.get(name)))
        for name in before | after
    ]
    rows.append(("Profile", describe(plan.new.profile)))
    rows += [(f"Old {path}", f"kept on the device as {copy}") for path, copy in plan.copies.items()]
    return [f"{label}: {text}" for label, text in rows]


def _change(plan: Plan, old: str | None, new: str | None) -> str:
    if old is None:
        return "added"
    if new is None:
        return "removed"
    if old != new:
        return "changed"
    return "repaired" if any(path.startswith(new) for path in plan.writes) else "left as it was"
