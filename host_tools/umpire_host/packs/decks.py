"""Compiles a deck of cards."""

from typing import Any

from umpire_host.packs import limits
from umpire_host.packs.catalogue import Catalogue
from umpire_host.packs.effects import Effects
from umpire_host.packs.models import CardSpec, DeckSpec
from umpire_host.packs.notation import name_from
from umpire_host.packs.problems import Place
from umpire_host.packs.shape import placed
from umpire_host.packs.text import label, shown
from umpire_host.packs.values import Record, value_of, without_blanks


def compile_deck(identifier: str, spec: DeckSpec, pack: Catalogue, place: Place) -> Record:
    """The record holds its `cards` in place of the first one's record number."""
    (place / "players").within(spec.players, limits.PLAYERS, "players")
    if len(set(spec.players)) < len(spec.players):
        (place / "players").error("names a player twice. Give each their own name.")
    if spec.lay_out > len(spec.cards):
        (place / "lay-out").error(f"is more than the deck has. Use {len(spec.cards)} or fewer.")
    elif spec.lay_out and not spec.players:
        (place / "lay-out").warn("has no effect without `players`. Add some, or remove it.")
    if identifier in pack.list_ids:
        place.error("a list has the same id. Rename one.")
    if spec.players and identifier in pack.game:
        # The device keeps the number of players among the game values, under the deck's id.
        place.error("a game value has the same id, and the device would confuse them. Rename one.")
    record = {
        "id": identifier,
        "name": label(spec.name or name_from(identifier), place / "name"),
        "ids": list(spec.cards),
        "lay-out": spec.lay_out,
        "players": [label(name, here) for name, here in placed(spec.players, place / "players")],
        "returns": spec.returns,
        "cards": [
            _card(key, card, pack, place / "cards" / key) for key, card in spec.cards.items()
        ],
    }
    return without_blanks(record)


def check_card_uses(spec: DeckSpec, tags: set[str], reads: set[str], place: Place) -> None:
    """`tags` are those of the pack's steps, and `reads` the names in its conditions."""
    for identifier, card in spec.cards.items():
        here = place / "cards" / identifier
        if card.tag and card.tag not in tags:
            (here / "tag").unknown("step tagged", card.tag, sorted(tags), "Give a step that tag.")
        if identifier in reads and not card.lasts:
            here.error("a condition names it, but it is never in play. Add lasts = 1.")


def _card(identifier: str, spec: CardSpec, pack: Catalogue, place: Place) -> Record:
    if spec.reroll and spec.adjust:
        place.error("has both `reroll` and `adjust`. Keep one.")
    if spec.tag and not (spec.reroll or spec.adjust):
        (place / "tag").error(
            "has no effect here, so remove it. It goes with `reroll` or `adjust`."
        )
    record = {
        "name": label(spec.name or name_from(identifier), place / "name", limits.TEXT),
        "text": shown(spec.text, place / "text"),
        "lasts": spec.lasts,
        "reroll": spec.reroll,
        "adjust": spec.adjust,
        "tag": spec.tag,
        "asks": _asks(spec, pack, place / "asks"),
        "effects": Effects(pack).compile(spec, place),
    }
    record = without_blanks(record)
    if spec.opens is not None:
        record["opens"] = pack.table_number(spec.opens, place / "opens")
    return record


def _asks(spec: CardSpec, pack: Catalogue, place: Place) -> list[Any]:
    for name, choices in spec.asks.items():
        if name not in pack.game:
            place.unknown("game value", name, pack.game, f"Add [game.{name}].")
        elif not choices:
            (place / name).error("is empty. List the values to choose from.")
        else:
            with (place / name).reporting():
                return [name, [value_of(pack.game[name], choice) for choice in choices]]
    return []
