"""Compiles what a result, a card or an action does, to the form that `Result` describes."""

from dataclasses import dataclass, field
from typing import Any

from umpire_host.packs.catalogue import Catalogue
from umpire_host.packs.models import ChangesSpec, EffectsSpec, Offers, OfferSpec, Value
from umpire_host.packs.problems import Place
from umpire_host.packs.shape import each
from umpire_host.packs.values import Record, Scope, all_values, value_of, without_blanks


@dataclass
class Effects:
    catalogue: Catalogue
    entry: Scope | None = None  # The fields of the entry at hand, if there is one.
    options: Scope = field(default_factory=dict)  # Those that an offer can carry.

    def compile(self, spec: ChangesSpec, place: Place) -> Record:
        if spec.model_fields_set <= {"headline", "details"}:
            return {}
        effects = self._changes(spec, place)
        effects["add"] = []
        for list_id, values in spec.add.items():
            fields = self.catalogue.fields_of(list_id, place / "add")
            if fields is not None:
                entry = _values(values, fields, "field", place / "add" / list_id)
                effects["add"].append([list_id, entry])
        if isinstance(spec, EffectsSpec):
            if spec.remove and self.entry is None:
                (place / "remove").error("there is no entry to remove. Give the table an `on`.")
            effects |= {"remove": spec.remove, "offer": self.offers(spec.offer, place / "offer")}
        return without_blanks(effects)

    def offers(self, specs: Offers, place: Place) -> list[list[Any]]:
        offers = []
        for given, here in each(specs, place):
            offer = given if isinstance(given, OfferSpec) else OfferSpec(table=str(given))
            number = self.catalogue.table_number(offer.table, here)
            theirs = self.catalogue.options.get(offer.table)
            if theirs is None:
                continue
            for name in offer.carry:
                if name not in self.options or name not in theirs:
                    common = [one for one in self.options if one in theirs]
                    (here / "carry").unknown("option, in both tables, called", name, common)
                else:
                    check_takes(self.options, theirs, name, f"table {offer.table}", here / "carry")
            values = _values(offer.with_, theirs, "option", here / "with")
            offers.append([number, values, offer.carry])
        return offers

    def _changes(self, spec: ChangesSpec, place: Place) -> Record:
        game = self.catalogue.game
        scope = game | (self.entry or {})
        kind = "game value" if self.entry is None else "field or game value"
        changes = [
            [name, "=", value]
            for name, value in _values(spec.set, scope, kind, place / "set").items()
        ]
        for name, amount in spec.change.items():
            if name not in scope:
                (place / "change").unknown(kind, name, scope, _DECLARE)
            elif scope[name].values:
                (place / "change" / name).error("is not a number. Use `set` for it.")
            else:
                changes.append([name, "+", amount])
        return {
            "entry": [change for change in changes if change[0] not in game],
            "game": [change for change in changes if change[0] in game],
        }


_DECLARE = "Declare it first. A table reaches a list's fields through `on`."


def check_takes(giver: Scope, taker: Scope, name: str, owner: str, place: Place) -> None:
    """A value that is handed to an option that cannot take it would silently become the default."""
    given = giver[name]
    for value in all_values(given) if given.values else (given.least, given.most):
        if not taker[name].accepts(value):
            place.error(f"{name} may be {value}, but not in {owner}. Give both the same values.")
            return


def _values(given: dict[str, Value], scope: Scope, kind: str, place: Place) -> Record:
    values = {}
    for name, value in given.items():
        if name not in scope:
            place.unknown(kind, name, scope, _DECLARE)
            continue
        with (place / name).reporting():
            values[name] = value_of(scope[name], value)
    return values
