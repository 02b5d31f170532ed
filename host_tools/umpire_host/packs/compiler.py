"""Checks a whole document, and compiles it."""

from typing import Any

from umpire_host.packs import limits
from umpire_host.packs.catalogue import Catalogue
from umpire_host.packs.chains import link_chains
from umpire_host.packs.compiled import CompiledPack
from umpire_host.packs.decks import check_card_uses, compile_deck
from umpire_host.packs.lists import compile_list
from umpire_host.packs.models import DeckSpec, ListSpec, PackSpec, TableSpec
from umpire_host.packs.notation import name_from
from umpire_host.packs.problems import Place, Problems
from umpire_host.packs.shape import S, read_as
from umpire_host.packs.source import pack_id
from umpire_host.packs.tables import CompiledTable, compile_table
from umpire_host.packs.text import check_id, in_units, label
from umpire_host.packs.values import Record
from umpire_host.packs.writer import write_pack

UNGROUPED = "Other"


def compile_pack(document: dict[str, Any], problems: Problems) -> CompiledPack:
    source = problems.source
    root = Place(problems)
    spec = read_as(PackSpec, document, root)
    if spec is None or not _check_counts(spec, root):
        raise problems.refusal()
    identifier = pack_id(source)
    name = label(spec.name or name_from(identifier), root / "name")
    table_specs = _read_each(TableSpec, spec.tables, root / "tables")
    list_specs = _read_each(ListSpec, spec.lists, root / "lists")
    deck_specs = _read_each(DeckSpec, spec.decks, root / "decks")
    order, groups = _grouped(list(spec.tables), table_specs, root / "tables")

    pack = Catalogue(spec, order, root)
    for key, list_spec in list_specs.items():
        pack.declare_fields(key, list_spec.fields, root / "lists" / key / "fields")
    for key, table_spec in table_specs.items():
        pack.declare_options(key, table_spec.options, root / "tables" / key / "options")

    tables: dict[int, CompiledTable] = {}
    for key, table_spec in table_specs.items():
        if table := compile_table(key, table_spec, pack, root / "tables" / key):
            tables[pack.numbers[key]] = table
    tables = dict(sorted(tables.items()))
    link_chains(tables, pack)
    lists = [
        compile_list(key, list_spec, pack, root / "lists" / key)
        | {"tables": [number for number, table in tables.items() if table.on_list == key]}
        for key, list_spec in list_specs.items()
    ]
    decks = [compile_deck(key, one, pack, root / "decks" / key) for key, one in deck_specs.items()]
    if len(tables) == len(order) and len(list_specs) == len(spec.lists):
        _check_uses(spec, deck_specs, list(tables.values()), pack, root)
    problems.raise_errors()

    head: Record = {"id": identifier, "name": name, "groups": groups, "game": pack.game_records}
    data = write_pack(head, list(tables.values()), lists, decks, root)
    problems.raise_errors()
    return CompiledPack(identifier, in_units(name, False), data, source, tuple(problems.warnings))


def _check_counts(spec: PackSpec, root: Place) -> bool:
    if not spec.tables:
        root.error("has no tables. Add one, such as [tables.weather] with `dice` and `rows`.")
    return (
        root.within(spec.tables, limits.TABLES, "tables")
        and root.within(spec.lists, limits.TRACKERS, "lists")
        and root.within(spec.decks, limits.TRACKERS, "decks")
    )


def _read_each(model: type[S], parts: dict[str, Any], place: Place) -> dict[str, S]:
    specs = {}
    for key, part in parts.items():
        check_id(key, place / key)
        if spec := read_as(model, part, place / key):
            specs[key] = spec
    return specs


def _grouped(
    ids: list[str], specs: dict[str, TableSpec], place: Place
) -> tuple[list[str], list[list[Any]]]:
    """The tables in order, and [name, first table, count] for each group, as they first appear."""
    members: dict[str, list[str]] = {}
    for key in ids:
        group = specs[key].group if key in specs else None
        name = label(group, place / key / "group") if group else UNGROUPED
        members.setdefault(name, []).append(key)
    place.within(members, limits.GROUPS, "groups")
    order: list[str] = []
    groups = []
    for name, keys in members.items():
        groups.append([name, len(order), len(keys)])
        order += keys
    return order, groups if any(spec.group for spec in specs.values()) else []


def _check_uses(
    spec: PackSpec,
    decks: dict[str, DeckSpec],
    tables: list[CompiledTable],
    pack: Catalogue,
    root: Place,
) -> None:
    used = {name for scope in [*pack.options.values(), *pack.fields.values()] for name in scope}
    for name in spec.options:
        if name not in used:
            (root / "options" / name).warn(f"nothing uses it. Give a table options.{name} = {{}}.")
    steps = [step for table in tables for step in table.record.get("steps", ())]
    tags = {step["tag"] for step in steps if "tag" in step}
    reads = {name for table in tables for name in table.reads}
    for key, deck in decks.items():
        check_card_uses(deck, tags, reads, root / "decks" / key)
