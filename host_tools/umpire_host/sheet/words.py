"""Dice, conditions, modifiers and effects in plain words."""

from typing import Any

from umpire.rules.dice import D66, Dice
from umpire.rules.options import Option
from umpire.rules.pack import Pack
from umpire.rules.trackers import EntryList
from umpire_host.packs.analysis import Condition, Test
from umpire_host.packs.values import Scope, built_in_values, is_switch


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def span(least: int, most: int) -> str:
    if least == most:
        return number(least)
    return f"{number(least)} to {number(most)}" if least < 0 else f"{least}–{most}"


def either(words: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def dice_words(dice: Dice) -> str:
    plus = signed(dice.plus) if dice.plus else ""
    plain = Dice(dice.count, dice.sides).name()
    if dice.sides == D66:
        return f"{plain}{plus} (two d6, as tens and units)"
    if not dice.keep:
        return plain + plus
    kept = "highest" if dice.keep > 0 else "lowest"
    count = f" {abs(dice.keep)}" if abs(dice.keep) > 1 else ""
    return f"{plain}, keep the {kept}{count}" + (plus and f", {plus}")


class Words:
    """For one pack. `options` are a table's, or the fields of a list."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._game = built_in_values() | {value.id: value for value in pack.values}
        self._cards = {
            card: deck.card(at).name
            for deck in pack.decks()
            for at, card in enumerate(deck.card_ids, 1)
        }

    def game_values(self) -> list[Option]:
        return list(self._game.values())

    def scope(self, options: list[Option]) -> Scope:
        return self._game | {option.id: option for option in options}

    def condition(self, condition: Condition, options: list[Option]) -> str:
        """Empty if it always holds."""
        scope = self.scope(options)
        return ", or ".join(
            " and ".join(self._test(test, scope) for test in tests) for tests in condition or ()
        )

    def effects(self, effects: dict[str, Any], on: EntryList | None) -> list[str]:
        """`effects` is as `Result` describes, and `on` the list of the entry at hand."""
        said = []
        if on:
            fields = self.scope(on.fields)
            said += [_change(change, fields) for change in effects.get("entry", ())]
            said += [f"Remove the {on.entry_name}"] * ("remove" in effects)
        said += [_change(change, self._game) for change in effects.get("game", ())]
        for list_id, given in effects.get("add", ()):
            entries = self.pack.list_called(list_id)
            state = entries.describe(given)[0]
            said.append(f"New {entries.entry_name}" + (state and f": {state}"))
        if "then" in effects:
            said.append(f"Then roll on {self.table_name(effects['then'])}")
        return said + [self._offer(*offer) for offer in effects.get("offer", ())]

    def table_name(self, table: int) -> str:
        return self.pack.id_and_name(table)[1]

    def _offer(self, table: int, preset: dict[str, Any], carried: list[str]) -> str:
        scope = self.scope(self.pack.table(table).options)
        terms = [f"{scope[name].label}: {scope[name].name_of(preset[name])}" for name in preset]
        terms += [f"{scope[name].label} as here" for name in carried]
        return f"Next: {self.table_name(table)}" + (f" ({', '.join(terms)})" if terms else "")

    def _test(self, test: Test, scope: Scope) -> str:
        name, wanted = test[:2]
        option = scope.get(name)
        if option is None or is_switch(option):
            if len(set(wanted)) > 1:
                return f"{option.label if option else self._cards[name]} or not"
            negation = "" if wanted[0] else "not "
            if option:
                return negation + option.label
            return f"{self._cards[name]} is {negation}in play"
        if isinstance(wanted, str):
            return f"{option.label} equals {scope[wanted].label}"
        return f"{option.label} is {wanted_words(test, option)}"


def wanted_words(test: Test, option: Option) -> str:
    """The values that pass a test, other than a test of two values against each other."""
    if len(test) == 2:
        return either([option.name_of(value) for value in test[1]])
    least, most = max(test[1], option.least), min(test[2], option.most)
    if least < most and test[2] > option.most:
        return f"{number(least)} or more"
    if least < most and test[1] < option.least:
        return f"{number(most)} or less"
    return span(least, most)


def _change(change: list[Any], scope: Scope) -> str:
    name, how, amount = change
    option = scope[name]
    if how == "+":
        return f"{option.label} {signed(amount)}"
    if is_switch(option):
        return f"{option.label}: {option.name_of(amount)}"
    return f"{option.label} becomes {option.name_of(amount)}"
