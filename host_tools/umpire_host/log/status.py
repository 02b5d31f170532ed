"""A game's last status: in its pack's words where the pack has them, and else as it is stored."""

from typing import Any

from umpire.game.cards import BAG, HELD, ON_TABLE, USED, card_state, in_effect
from umpire.game.game import Game
from umpire.game.status import GAME, unlabelled
from umpire.rules.pack import Pack
from umpire.rules.trackers import Deck, EntryList
from umpire_host.log.report import Item, Section

_PLACES = {BAG: "in the bag", ON_TABLE: "on the table", HELD: "held", USED: "played"}


def final_status(game: Game, packs: list[Pack]) -> list[Section]:
    sections = []
    described = {GAME}
    for pack in packs:
        sections.append(Section(f"{pack.id}/", pack.name, _values(game, pack)))
        sections += [Section(one.kind, one.name, _entries(game, one)) for one in pack.lists()]
        for deck in pack.decks():
            sections.append(Section(f"{pack.id}/{deck.id}", deck.name, _cards(game, deck)))
            described.update(deck.kinds)
        described.update([f"{pack.id}/"], (one.kind for one in pack.lists()))
    sections += _as_stored(game, [kind for kind in game.status.kinds() if kind not in described])
    return [section for section in sections if section.items]


def _numbered(game: Game, kind: str) -> list[tuple[int, dict[str, Any]]]:
    return [(number, game.status.get(kind, number) or {}) for number in game.status.numbers(kind)]


def _values(game: Game, pack: Pack) -> list[Item]:
    stored = game.status.get(f"{pack.id}/") or {}
    values = game.pack_values(pack)
    items = [
        Item(option.label, option.name_of(values[option.id]), [], {option.id: values[option.id]})
        for option in pack.values
        if option.accepts(stored.get(option.id, option.default))
    ]
    # Under a deck's id is the number of its players.
    names = {deck.id: f"Players for {deck.name}" for deck in pack.decks()}
    known = {name for item in items for name in item.stored}
    for name, value in stored.items():
        if name not in known:
            items.append(Item(names.get(name, name), _word(value), [], {name: value}))
    return items


def _entries(game: Game, entries: EntryList) -> list[Item]:
    items = []
    for number, entry in _numbered(game, entries.kind):
        state, _, details = entries.describe(entry)
        fields = [
            f"{field.label}: {field.name_of(entry[field.id])}"
            for field in entries.fields
            if field.accepts(entry.get(field.id))
        ]
        items.append(Item(entries.title(number, entry), state, fields + details, entry))
    return items


def _cards(game: Game, deck: Deck) -> list[Item]:
    """Those that have left the bag."""
    items = []
    lasting = in_effect(game, deck)
    for number in range(1, len(deck.card_ids) + 1):
        entry = card_state(game, deck, number)
        place = entry["at"]
        if place == BAG and number not in lasting:
            continue
        state = _PLACES[place]
        holder = entry.get("player") if place in (HELD, USED) else None
        if holder:
            state += f" by {holder}"
        details = [_effect(entry, holder)] if number in lasting else []
        items.append(Item(f"{number} {deck.card(number).name}", state, details, entry))
    return items


def _effect(card: dict[str, Any], holder: str | None) -> str:
    """A card can leave its player's hands while it is still in effect."""
    player = card.get("by")
    whose = f" for {player}" if player and player != holder else ""
    return f"In effect{whose} to the end of turn {card['until']}"


def _as_stored(game: Game, kinds: list[str]) -> list[Section]:
    """A kind is "pack/", "pack/list" or "pack/deck/card"."""
    sections: dict[str, Section] = {}
    for kind in kinds:
        pack, tracker, *card = kind.split("/")
        shared = f"{pack}/{tracker}"
        section = Section(shared, f"{shared.rstrip('/')}, as stored", [])
        items = sections.setdefault(shared, section).items
        for number, entry in _numbered(game, kind):
            if tracker:
                name = card[0] if card else f"{number} {entry.get('label', '')}".rstrip()
                items.append(Item(name, _fields(unlabelled(entry)), [], entry))
            else:
                items += [Item(name, _word(entry[name]), [], {name: entry[name]}) for name in entry]
    return list(sections.values())


def _fields(entry: dict[str, Any]) -> str:
    return ", ".join(f"{name} {_word(entry[name])}" for name in sorted(entry))


def _word(value: Any) -> str:
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)
