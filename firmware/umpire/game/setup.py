"""What the referee sets before a roll, and what the table reads from the game by itself."""

from umpire.game.cards import cards_in_effect
from umpire.game.status import merged
from umpire.rules.conditions import holds
from umpire.rules.options import filled, settled
from umpire.rules.ruling import LATER, MOST_SHOTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.game.game import Game
    from umpire.rules.conditions import Values
    from umpire.rules.table import Table


class Setup:
    """Options start at their defaults, or their kept values, under any `preset` ones."""

    def __init__(self, game: "Game", table: "Table", preset: "Values | None" = None) -> None:
        self.game = game
        self.table = table
        kept = game.habits.kept.get(table.pack.id, {}) if table.pack else {}
        values = {one.id: kept.get(one.id) for one in table.options if one.kept}
        self.values = filled(table.options, merged(values, preset or {}))
        self.modifier = 0
        self.count = 1
        self.subject = 0  # The number of the entry that it is rolled on, if any.
        self.on_all = False
        self.parent = 0  # The number of the ruling that offered it.

    def candidates(self) -> list[int]:
        """The entries that the table can be rolled on."""
        table, status = self.table, self.game.status
        if not table.on_list:
            return []
        entries = table.pack.list_called(table.on_list)
        fit = [
            entry
            for entry, _ in status.census(entries.kind)
            if holds(table.on_when, entries.whole(entry))
        ]
        return [one for one in status.numbers(entries.kind) if status.get(entries.kind, one) in fit]

    def subjects(self) -> list[int]:
        if not self.on_all and not self.subject:
            return []
        numbers = self.candidates()
        return numbers[:MOST_SHOTS] if self.on_all else [self.subject] * (self.subject in numbers)

    def can_roll(self) -> bool:
        return not (self.on_all or self.subject) or bool(self.subjects())

    def given_by(self, subject: int) -> "Values":
        """The options that an entry sets, by having fields of the same id."""
        entries = self.table.pack.list_called(self.table.on_list)
        entry = entries.whole(self.game.status.get(entries.kind, subject) or {})
        given = {one.id: entry[one.id] for one in self.table.options if one.id in entry}
        if self.table.later_fields:
            given[LATER] = {name: entry[name] for name in self.table.later_fields}
        return given

    def read(self) -> "Values":
        """The game values and cards that the table depends on."""
        game, table = self.game, self.table
        if not table.reads:
            return {}
        values = merged(game.pack_values(table.pack), cards_in_effect(game, table.pack))
        values["turn"], values["phase"] = game.clock("turn"), game.clock("phase")
        return {name: values[name] for name in table.reads if name in values}

    def in_force(self, read: "Values", given: "Values") -> "Values":
        """What a roll would use, with what it has `read` and what its entry has `given`."""
        return settled(self.table.options, merged(merged(self.values, read), given))
