"""What `umpire roll` and `umpire odds` are asked: a table or dice, and the words after it."""

import re
from typing import Any, NamedTuple

from umpire.rules.conditions import holds
from umpire.rules.options import Option, filled, number_option, settled
from umpire.rules.pack import Pack
from umpire.rules.quick import TARGET, QuickTable
from umpire.rules.ruling import MOST_SHOTS
from umpire.rules.table import Table
from umpire_host.errors import UserError, error_at
from umpire_host.packs import limits
from umpire_host.packs.analysis import tests_in
from umpire_host.packs.loading import load_packs
from umpire_host.packs.notation import looks_like_dice, parse_dice, slug
from umpire_host.packs.problems import suggest
from umpire_host.packs.values import Scope, built_in_values, is_switch, switch, value_of


class Request(NamedTuple):
    table: Table
    values: dict[str, Any]
    modifier: int
    shots: int
    notes: list[str]  # About words that made no difference.


def read_request(name: str, words: list[str], pack_names: list[str]) -> Request:
    plain_dice = looks_like_dice(name) and not pack_names
    packs = [] if plain_dice else [pack.open() for pack in load_packs(pack_names)]
    table = _find_table(name, packs)
    foreign = {value.id: value for pack in packs for value in pack.values}
    try:
        given = _read_words(words, _scope(table), foreign)
    except UserError as error:
        raise error_at(table.id, str(error)) from None
    modifier, shots = given.pop("modifier", 0), given.pop("count", 1)
    if isinstance(table, QuickTable):
        return Request(table, {TARGET: given.get("target", 0)}, modifier, shots, [])

    chosen = [one for one in table.options if given.get(one.id, one.default) != one.default]
    given = _cards_needed(chosen, table.pack) | given
    values = settled(table.options, filled(list(_status(table.pack).values()), given))
    idle = [option.id for option in chosen if not holds(option.when, values)]
    notes = [f"{table.id}: {name} does not apply here, and is left out." for name in idle]
    return Request(table, values, modifier, shots, notes)


def _find_table(name: str, packs: list[Pack]) -> Table:
    found = [table for pack in packs if (table := pack.find(slug(name)))]
    if len(found) > 1:
        owners = " and ".join(table.pack.id for table in found)
        raise UserError(f"{found[0].id} is a table of {owners}. Give only one with --pack.")
    if found:
        return found[0]
    if looks_like_dice(name):
        return QuickTable(parse_dice(name))
    ids = [pack.id_and_name(number)[0] for pack in packs for number in range(pack.table_count)]
    owners = " or ".join(pack.id for pack in packs)
    raise UserError(f"There is no table {name!r} in {owners}. {suggest(name, ids)}")


def _scope(table: Table) -> Scope:
    """All that a word may be about."""
    common = {
        "modifier": number_option("modifier", 0, -limits.NUMBER, limits.NUMBER),
        "count": number_option("count", 1, 1, MOST_SHOTS),
    }
    if isinstance(table, QuickTable):
        return {"target": number_option("target", 0, 1, table.dice.sides)} | common
    return {option.id: option for option in table.options} | common | _status(table.pack)


def _status(pack: Pack) -> Scope:
    """What the device would take from the game."""
    return built_in_values() | {value.id: value for value in pack.values} | _cards(pack)


def _cards(pack: Pack) -> Scope:
    return {card: switch(card) for deck in pack.decks() for card in deck.card_ids}


def _cards_needed(options: list[Option], pack: Pack) -> dict[str, bool]:
    cards = _cards(pack)
    tests = tests_in(*(option.when for option in options))
    return {test[0]: True for test in tests if test[0] in cards and test[1] == [True]}


def _read_words(words: list[str], scope: Scope, foreign: Scope) -> dict[str, Any]:
    """A game value of another pack, in `foreign`, is checked and then ignored."""
    given: dict[str, Any] = {}
    ruled_out = []
    for word in words:
        name, equals, text = word.strip().lower().partition("=")
        if re.fullmatch("[+-][0-9]+", word):
            name, equals, text = "modifier", "=", word
        known = scope if _means_something(name, scope) else foreign
        if not _means_something(name, known):
            names = [*scope, *(value for one in scope.values() for value in _choices(one))]
            raise UserError(f"there is no option {name!r}. {suggest(name, names)}")
        option, value, wanted = _meaning(name, text if equals else None, known)
        if known is foreign:
            continue
        if option.id == "modifier" and option.id in given:
            raise UserError("there is more than one modifier. Add them up, and give one.")
        if not wanted:
            ruled_out.append((option, value))
        elif given.setdefault(option.id, value) != value:
            raise UserError(f"{option.id} is given two different values. Give one.")
    for option, value in ruled_out:
        if given.get(option.id, option.default) == value:
            raise UserError(f"{value}=no does not say what {option.id} is. Give {option.id}=VALUE.")
    return given


def _choices(option: Option) -> list[str]:
    return [] if is_switch(option) else option.values


def _means_something(name: str, scope: Scope) -> bool:
    return name in scope or any(name in _choices(option) for option in scope.values())


def _meaning(name: str, text: str | None, scope: Scope) -> tuple[Option, Any, bool]:
    """The option that a word is about, a value, and whether the option has it or does not."""
    owners = [option for option in scope.values() if name in _choices(option)]
    if name in scope:
        option = scope[name]
        if text is None and is_switch(option):
            return option, True, True
        if option in owners and text in (None, "yes", "true") and text not in option.values:
            return option, name, True
        if text is not None:
            return option, value_of(option, text), True
        if not owners:
            example = option.values[-1] if option.values else max(option.default, 1)
            raise UserError(f"{name} needs a value, as in {name}={example}.")
    if len(owners) > 1:
        forms = " or ".join(f"{option.id}={name}" for option in owners)
        raise UserError(f"{name!r} is a value of several options. Write {forms}.")
    wanted = text is None or value_of(switch(name), text)
    return owners[0], name, wanted
