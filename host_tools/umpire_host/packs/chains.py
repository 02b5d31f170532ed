"""Tables that lead to others with `then`."""

from graphlib import CycleError, TopologicalSorter

from umpire_host.packs import limits
from umpire_host.packs.catalogue import Catalogue
from umpire_host.packs.effects import check_takes
from umpire_host.packs.tables import CompiledTable


def link_chains(tables: dict[int, CompiledTable], pack: Catalogue) -> None:
    """Refuses loops and long chains, and records what each table reads for those after it."""
    onward = {at: [to for to in table.leads_to if to in tables] for at, table in tables.items()}
    depths: dict[int, int] = {}
    for number in _last_first(onward, tables):
        table = tables[number]
        depths[number] = 1 + max((depths[to] for to in onward[number]), default=0)
        if depths[number] == limits.CHAIN + 1:
            table.place.error(
                f"starts a chain of {depths[number]} tables, and the limit is {limits.CHAIN}. "
                "Change a `then` to `offer`."
            )
        for to in onward[number]:
            _check_link(table, tables[to], pack)
            table.reads |= tables[to].reads
        if table.reads:
            table.record["reads"] = sorted(table.reads)
        if fields := _later_fields(table, [tables[to] for to in onward[number]], pack):
            table.record["later-fields"] = sorted(fields)


def _last_first(onward: dict[int, list[int]], tables: dict[int, CompiledTable]) -> list[int]:
    """Each loop is reported and cut, so that the next can be found."""
    while True:
        try:
            return list(TopologicalSorter(onward).static_order())
        except CycleError as error:
            loop = error.args[1][::-1]
        path = " → ".join(tables[number].record["id"] for number in loop)
        tables[loop[0]].place.error(f"`then` makes a loop: {path}. Change one of them to `offer`.")
        onward[loop[0]].remove(loop[1])


def _check_link(table: CompiledTable, following: CompiledTable, pack: Catalogue) -> None:
    name = following.record["id"]
    if following.on_list and following.on_list != table.on_list:
        table.place.error(
            f"leads to {name}, which is rolled on the list {following.on_list}. "
            f'Give this table on = "{following.on_list}" too, or change `then` to `offer`.'
        )
    mine, theirs = pack.options[table.record["id"]], pack.options[name]
    for option in theirs:
        if option in mine:
            check_takes(mine, theirs, option, f"table {name}", table.place / "options" / option)


def _later_fields(
    table: CompiledTable, following: list[CompiledTable], pack: Catalogue
) -> set[str]:
    """Those of its entry that only the rest of its chain takes as options."""
    taken: set[str] = set()
    for one in following:
        if one.on_list:
            taken.update(pack.options[one.record["id"]], one.record.get("later-fields", ()))
    return (
        taken.intersection(pack.fields.get(table.on_list, ()))
        - pack.options[table.record["id"]].keys()
    )
