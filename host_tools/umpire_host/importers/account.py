"""What the referee is told of a file: each table as it was understood, and what was skipped."""

from typing import Any

from umpire_host.importers.cells import Cell
from umpire_host.importers.findings import excerpt

MOST_NAMED = 8


def summary(identifier: str, spec: dict[str, Any], dice_inferred: bool) -> str:
    text = f"{identifier}: {spec['name']}, {spec['dice']}{' (from its ranges)' * dice_inferred}"
    text += f", {_counted(len(spec['rows']), 'column' if spec['column'] else 'row')}"
    if options := [_option_text(*option) for option in spec["options"].items()]:
        text += f"; options: {', '.join(options)}"
    return text


def _option_text(name: str, option: Any) -> str:
    if isinstance(option, int):
        return f"{name} {option:+d}"
    if "modifier" in option:
        return f"{name} {option['modifier']:+d}"
    if isinstance(once := option["values"].get("1"), int):
        return f"{name} {once:+d} each"
    return f"{name} {'/'.join(option['values'])}"


def skipped_text(cells: list[Cell]) -> list[str]:
    remarks = [f"Skipped {cell}: the text {excerpt(cell.text)}" for cell in cells[:MOST_NAMED]]
    if more := len(cells[MOST_NAMED:]):
        remarks.append(f"Skipped {_counted(more, 'more line')} of text, up to {cells[-1]}")
    return remarks


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"
