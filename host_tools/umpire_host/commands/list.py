"""List the tables of some packs, with the words that `umpire roll` takes for each."""

import argparse
import json
from typing import Any

from umpire.rules.dice import signed
from umpire.rules.options import Option
from umpire.rules.pack import Pack
from umpire.rules.table import Table
from umpire_host.arguments import add_pack_and_json
from umpire_host.packs import load_packs
from umpire_host.packs.values import is_switch


def configure(parser: argparse.ArgumentParser) -> None:
    add_pack_and_json(parser)


def run(args: argparse.Namespace) -> None:
    packs = [pack.open() for pack in load_packs(args.pack)]
    if args.json:
        tables = [pack.table(number) for pack in packs for number in range(pack.table_count)]
        print(json.dumps([_table_json(table) for table in tables]))
    else:
        print("\n\n".join(map(_pack_text, packs)))


def _pack_text(pack: Pack) -> str:
    lines = [f"{pack.id}: {pack.name}", *(f"  {_option_text(one)}" for one in pack.values)]
    groups = {first: name for name, first, _ in pack.groups}
    for number in range(pack.table_count):
        table = pack.table(number)
        lines += ["", f"  [{groups[number]}]"] if number in groups else [""]
        lines.append(f"  {table.id}: {table.name}, {_dice(table) or 'no dice'}")
        lines += [f"    {_option_text(option)}" for option in table.options]
    return "\n".join(lines)


def _dice(table: Table) -> str:
    """Of the first step that has any."""
    return next((str(step.dice) for step in table.steps if step.dice.count), "")


def _option_text(option: Option) -> str:
    def with_worth(word: str, value: Any) -> str:
        worth = signed(option.worth_of(value))
        return f"{word} ({worth})" if worth else word

    if is_switch(option):
        return with_worth(option.id, True)
    if not option.values:
        return f"{option.id} = {option.least} to {option.most}, default {option.default}"
    values = " | ".join(with_worth(value, value) for value in option.values)
    default = "" if option.default == option.values[0] else f", default {option.default}"
    return f"{option.id} = {values}{default}"


def _table_json(table: Table) -> dict[str, Any]:
    return {
        "id": table.id,
        "name": table.name,
        "dice": _dice(table),
        "pack": table.pack.id,
        "options": [_option_json(option) for option in table.options],
        "reads": table.reads,
        "results": [table.result(number, [], {}).id for number in range(table.result_count)],
    }


def _option_json(option: Option) -> dict[str, Any]:
    record = {"id": option.id, "label": option.label, "default": option.default}
    if not option.values:
        return record | {"range": [option.least, option.most]}
    worth = [option.worth_of(value) for value in option.values]
    return record | {"values": option.values, "modifiers": worth}
