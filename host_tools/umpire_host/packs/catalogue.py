"""What the parts of a pack may name in each other. It is all declared before any is compiled."""

from typing import Any

from umpire.rules.options import Option
from umpire_host.packs import limits
from umpire_host.packs.models import Options, PackSpec
from umpire_host.packs.options import check_name, compile_game_values, compile_options, refuse_key
from umpire_host.packs.problems import Place
from umpire_host.packs.values import Record, Scope, built_in_values, switch


class Catalogue:
    def __init__(self, spec: PackSpec, table_ids: list[str], root: Place) -> None:
        self.table_ids = table_ids
        self.numbers = {table: number for number, table in enumerate(table_ids)}
        self.list_ids = list(spec.lists)
        self.game_records = compile_game_values(spec.game, root / "game")
        self.game = _scope_of(self.game_records)  # The pack's own values, which effects may change.
        self.status = built_in_values() | self.game  # With the cards, what any table may read.
        self._declare_cards(spec.decks, root / "decks")
        self._shared = spec.options
        # These lack the tables and lists that could not be read, which are already reported.
        self.options: dict[str, Scope] = {}
        self.option_records: dict[str, list[Record]] = {}
        self.fields: dict[str, Scope] = {}
        self.field_records: dict[str, list[Record]] = {}

    def declare_fields(self, list_id: str, specs: Options, place: Place) -> None:
        records = compile_options(specs, self._shared, self.status, place)
        self.field_records[list_id], self.fields[list_id] = records, _scope_of(records)

    def declare_options(self, table: str, specs: Options, place: Place) -> None:
        records = compile_options(specs, self._shared, self.status, place)
        refuse_key("up-to", records, "an option", place)
        self.option_records[table], self.options[table] = records, _scope_of(records)

    def table_number(self, table: str, place: Place) -> int | None:
        if table not in self.numbers:
            place.unknown("table", table, self.numbers, f"Add [tables.{table}].")
        return self.numbers.get(table)

    def fields_of(self, list_id: str, place: Place) -> Scope | None:
        if list_id not in self.list_ids:
            place.unknown("list", list_id, self.list_ids, f"Add [lists.{list_id}].")
        return self.fields.get(list_id)

    def _declare_cards(self, decks: dict[str, Any], place: Place) -> None:
        """From the decks as written, so that a mistake in one does not make its cards unknown."""
        for key, deck in decks.items():
            cards = deck.get("cards") if isinstance(deck, dict) else None
            if not isinstance(cards, dict):
                continue
            if not (place / key).within(cards, limits.CARDS, "cards"):
                raise place.problems.refusal()
            for card in cards:
                check_name(card, self.status, place / key / "cards" / card)
                self.status.setdefault(card, switch(card))


def _scope_of(records: list[Record]) -> Scope:
    return {record["id"]: Option(record) for record in records}
