"""Lists and decks, as the rules that players would otherwise leave to the handheld."""

from typing import NamedTuple

from umpire.rules.trackers import Card, Deck, EntryList
from umpire_host.sheet.options import OptionLine, option_line
from umpire_host.sheet.words import Words, either, signed


class ListRules(NamedTuple):
    name: str
    entry: str
    fields: list[OptionLine]
    rules: list[tuple[str, str]]  # When, and what follows.


class DeckRules(NamedTuple):
    name: str
    rules: list[str]
    cards: list[tuple[Card, list[str]]]


def list_rules(entries: EntryList, words: Words) -> ListRules:
    fields = entries.fields
    labels = {field.id: field.label for field in fields}
    rules = [
        ("Always", f"{field.label} is at most {labels[field.up_to]}")
        for field in fields
        if field.up_to
    ]

    # Only the first state that holds counts, so one with no details may rule out a later one.
    told = [at for at, state in enumerate(entries.states) if state[3]]
    for at, (when, _, _, details) in enumerate(entries.states[: max(told, default=-1) + 1]):
        case = _case("If", words.condition(when, fields), at)
        rules.append((case, ". ".join(details) or "Nothing"))
    if entries.each_turn:
        rules.append(("Each turn", ". ".join(words.effects(entries.each_turn, entries))))
    for name, when, effects in entries.actions:
        condition = words.condition(when, fields)
        case = name + (condition and f", if {condition}")
        rules.append((case, ". ".join(words.effects(effects, entries))))
    for at, (now, before, text, offers) in enumerate(entries.triggers):
        case = _case("When", words.condition(now, fields), at)
        if before:
            case += f", if just before it {words.condition(before, fields)}"
        said = [text, *words.effects({"offer": offers}, entries)]
        rules.append((case, ". ".join(one.rstrip(".") for one in said if one)))
    lines = [option_line(field, fields, words) for field in fields]
    return ListRules(entries.name, entries.entry_name, lines, rules)


def _case(word: str, condition: str, place: int) -> str:
    if not condition:
        return "Otherwise" if place else "Always"
    return f"Else {word.lower()} {condition}" if place else f"{word} {condition}"


def deck_rules(deck: Deck, words: Words) -> DeckRules:
    rules = ["Drawn without replacement."]
    if deck.lay_out:
        rules.append(f"Lay out {deck.lay_out} at the start.")
    rules.append("Players hold them until played." if deck.players else "Played as drawn.")
    if deck.returns:
        rules.append(f"Used ones come back each {deck.returns}.")
    cards = [deck.card(at + 1) for at in range(len(deck.card_ids))]
    return DeckRules(deck.name, rules, [(card, _does(card, words)) for card in cards])


def _does(card: Card, words: Words) -> list[str]:
    does = []
    roll = f"{card.tag} roll" if card.tag else "roll"
    if card.reroll:
        does.append(f"Re-rolls a die of one {roll}")
    if card.adjust:
        does.append(f"{signed(card.adjust)} to one {roll}")
    if card.opens is not None:
        does.append(f"Roll on {words.table_name(card.opens)}")
    if card.asks:
        option = words.scope([])[card.asks[0]]
        does.append(f"{option.label} becomes {either(list(map(option.name_of, card.asks[1])))}")
    does += words.effects(card.effects, None)
    if card.lasts:
        does.append(
            "Lasts this turn" if card.lasts == 1 else f"Lasts {card.lasts} turns, from this"
        )
    return does
