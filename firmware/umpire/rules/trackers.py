"""What a pack asks the device to keep track of: lists of things, and decks of cards."""

from umpire.heap import intern
from umpire.rules.conditions import holds
from umpire.rules.options import Option, settled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.rules.conditions import Values
    from umpire.rules.pack import Pack


class EntryList:
    """Numbered things, such as ships. An entry is a dictionary of fields and perhaps a "label"."""

    def __init__(self, record: "dict[str, Any]", pack: "Pack") -> None:
        get = record.get
        self.pack = pack
        self.id: str = record["id"]
        self.kind = f"{pack.id}/{self.id}"
        self.name: str = record["name"]
        self.entry_name: str = record["entry"]
        self.labels: list[str] = get("labels", [])
        self.fields = [Option(field) for field in get("fields", ())]
        self.tables: list[int] = get("tables", [])  # Those that are rolled on an entry.
        self.each_turn: dict[str, Any] = get("each-turn", {})  # Effects.
        self.actions: list[list[Any]] = get("actions", [])  # [name, condition, effects]
        # [condition now, condition before, text, offers]. The first that becomes true applies.
        self.triggers: list[list[Any]] = get("triggers", [])
        # [condition, text, tally word, details]. The first that holds applies, and the last always
        # holds. Text is a list of literal pieces, with a field's id between each two.
        self.states: list[list[Any]] = record["show"]
        self._flags: list[list[Any]] = get("flags", [])  # [condition, text], for all that hold.
        intern([self.kind] + self.labels)
        for field in self.fields:
            intern([field.id] + list(field.values))

    def whole(self, entry: "Values") -> "Values":
        """The entry with every field, each within its bounds, or at its default if hidden."""
        entry = settled(self.fields, entry)
        for field in self.fields:
            if field.up_to:
                entry[field.id] = min(entry[field.id], entry[field.up_to])
        return entry

    def title(self, number: int, entry: "Values") -> str:
        return f"{self.entry_name} {number} {entry.get('label', '')}".rstrip()

    def describe(self, stored: "Values") -> tuple[str, str, list[str]]:
        """Its state in a few words, the word that it is counted under, and details.

        What an update has left no place for is marked, so that a default is not taken for it.
        """
        entry = self.whole(stored)
        _, pieces, tally, details = next(one for one in self.states if holds(one[0], entry))
        text = pieces[0]
        for at in range(1, len(pieces), 2):
            field = next(one for one in self.fields if one.id == pieces[at])
            text += field.name_of(entry[field.id]) + pieces[at + 1]
        for when, flag in self._flags:
            if holds(when, entry):
                text += " " + flag
        known = ["label"] + [field.id for field in self.fields]
        lost = [
            f"Was {name}: {stored[name]}"
            for name in stored
            if name not in known or stored[name] != entry[name]
        ]
        return text + " ?" * bool(lost), tally, lost + details


class Card:
    def __init__(self, record: "dict[str, Any]", number: int) -> None:
        get = record.get
        self.number = number
        self.name: str = record["name"]
        self.text: str = get("text", "")
        self.lasts: int = get("lasts", 0)  # Turns, this one included.
        self.reroll: bool = get("reroll", False)
        self.adjust: int = get("adjust", 0)
        self.tag: str = get("tag", "")  # The steps whose dice it acts on; any, if empty.
        self.opens: int | None = get("opens")  # A table's number.
        self.asks: list[Any] = get("asks", [])  # [game value, [choices]]
        self.effects: dict[str, Any] = get("effects", {})


class Deck:
    """Cards drawn without replacement. With no players, a card is played as it is drawn."""

    def __init__(self, record: "dict[str, Any]", pack: "Pack") -> None:
        get = record.get
        self.pack = pack
        self.id: str = record["id"]
        self.name: str = record["name"]
        self.card_ids: list[str] = record["ids"]
        # Status goes by a card's id, since an update may change its number.
        self.kinds = [f"{pack.id}/{self.id}/{card}" for card in self.card_ids]
        self.lay_out: int = get("lay-out", 0)
        self.players: list[str] = get("players", [])
        self.returns: str = get("returns", "")  # "turn" or "phase": when used cards come back.
        self._first_card: int = record["cards"]  # Each card is a record.

    def card(self, number: int) -> Card:
        """Cards are numbered from 1."""
        return Card(self.pack.read(self._first_card + number - 1), number)
