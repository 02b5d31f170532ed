"""What a result, a card or an action does to the status."""

from umpire.game.status import Draft
from umpire.rules.conditions import holds
from umpire.rules.options import filled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.game.status import Status
    from umpire.rules.conditions import Values
    from umpire.rules.options import Option
    from umpire.rules.pack import Pack
    from umpire.rules.trackers import EntryList

SUBJECT = ""  # The key of an entry's number among options, none of which can have this id.


class Outcome(Draft):
    """A draft, with what its effects have to tell the referee and the tables that they offer."""

    def __init__(self, status: "Status") -> None:
        super().__init__(status)
        self.said: list[str] = []
        self.offers: list[list[Any]] = []  # [pack, table number, options, count]

    def apply(
        self,
        effects: "dict[str, Any]",
        pack: "Pack",
        subject: "tuple[EntryList, int] | None" = None,
        values: "Values | None" = None,
    ) -> None:
        """`effects` is as `Result` describes. `values` are those that an offer may carry over."""
        for list_id, fields in effects.get("add", ()):
            entries = pack.list_called(list_id)
            self.add(entries.kind, entries.whole(fields))
        if "game" in effects:
            kind = pack.id + "/"
            changed = _changed(self.get(kind) or {}, pack.values, effects["game"])
            self.put(kind, 1, changed)
            for option in pack.values:
                if any(change[0] == option.id for change in effects["game"]):
                    self._say(f"{option.label}: {option.name_of(changed[option.id])}")
        self._offer(pack, effects.get("offer", ()), values or {}, subject)
        if subject:
            self._apply_to_entry(effects, *subject)

    def _apply_to_entry(self, effects: "dict[str, Any]", entries: "EntryList", number: int) -> None:
        before = self.get(entries.kind, number)
        if before is None:
            return
        if "remove" in effects:
            self.put(entries.kind, number, None)
        elif "entry" in effects:
            before = entries.whole(before)
            after = entries.whole(_changed(before, entries.fields, effects["entry"]))
            self.put(entries.kind, number, after)
            for now, was, text, offers in entries.triggers:
                if holds(now, after) and not holds(now, before) and holds(was, before):
                    self._say(text)
                    self._offer(entries.pack, offers, after, (entries, number))
                    break

    def _say(self, text: str) -> None:
        if text and text not in self.said:
            self.said.append(text)

    def _offer(
        self,
        pack: "Pack",
        offers: "list[list[Any]]",
        values: "Values",
        subject: "tuple[EntryList, int] | None",
    ) -> None:
        for table, preset, carried in offers:
            preset = dict(preset)
            if subject and table in subject[0].tables:
                preset[SUBJECT] = subject[1]
            for name in carried:
                if name in values:
                    preset[name] = values[name]
            for offer in self.offers:
                if offer[:3] == [pack, table, preset]:
                    offer[3] += 1
                    break
            else:
                self.offers.append([pack, table, preset, 1])


def _changed(values: "Values", options: "list[Option]", changes: "list[list[Any]]") -> "Values":
    values = filled(options, values)
    for name, how, amount in changes:
        if how == "+":
            option = next(one for one in options if one.id == name)
            amount = option.stepped(values[name], amount)
        values[name] = amount
    return values
