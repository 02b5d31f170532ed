"""What the parts of a pack know of each other."""

from dataclasses import dataclass, field

from umpire_host.packs.problems import Place
from umpire_host.packs.values import Scope


@dataclass
class Catalogue:
    game: Scope  # The pack's own game values, which effects may change.
    status: Scope  # What any table may read: those, the turn, the phase and the cards.
    numbers: dict[str, int]  # Of every table, by id.
    list_ids: list[str]
    # These lack the tables and lists that could not be read, which are already reported.
    options: dict[str, Scope] = field(default_factory=dict)
    fields: dict[str, Scope] = field(default_factory=dict)

    def table_number(self, table: str, place: Place) -> int | None:
        if table not in self.numbers:
            place.unknown("table", table, self.numbers, f"Add [tables.{table}].")
        return self.numbers.get(table)

    def fields_of(self, list_id: str, place: Place) -> Scope | None:
        if list_id not in self.list_ids:
            place.unknown("list", list_id, self.list_ids, f"Add [lists.{list_id}].")
        return self.fields.get(list_id)
