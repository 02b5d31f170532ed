"""A large library of tables, as a referee's files."""

import random
from pathlib import Path

TABLES = 500
ROWS = 20
LONGEST = 1000
GROUPS = 10
_WORDS = ("Ambush", "Mud", "Rain", "Sniper", "Mines", "Panic", "Rally", "Smoke", "Flare", "Lull")


def _rows(count: int, chance: random.Random) -> list[tuple[int, str]]:
    return [(face, f"{chance.choice(_WORDS)} {face}") for face in range(1, count + 1)]


def write_pack(folder: Path) -> Path:
    chance = random.Random(1)
    lines = ['name = "Campaign"']
    tables = [(f"Event {n + 1}", n * GROUPS // TABLES + 1, ROWS) for n in range(TABLES)]
    for name, group, sides in [("Rumours", 1, LONGEST), *tables]:
        key = name.lower().replace(" ", "-")
        lines += [f"[tables.{key}]", f'name = "{name}"', f'group = "Book {group}"']
        lines += [f'dice = "d{sides}"', f"[tables.{key}.rows]"]
        lines += [f'{face} = "{text}"' for face, text in _rows(sides, chance)]
    path = folder / "campaign.toml"
    path.write_text("\n".join(lines) + "\n", "utf-8")
    return path


def write_spreadsheet(folder: Path) -> Path:
    chance = random.Random(1)
    lines = []
    for number in range(1, TABLES + 1):
        lines += [f"Event {number},", f"d{ROWS},Result"]
        lines += [f"{face},{text}" for face, text in _rows(ROWS, chance)] + [","]
    path = folder / "events.csv"
    path.write_text("\n".join(lines) + "\n", "utf-8")
    return path
