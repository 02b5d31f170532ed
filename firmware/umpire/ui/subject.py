"""The row that says which entry a table is rolled on, and the options that are left to set."""

from umpire.game.effects import SUBJECT
from umpire.rules.conditions import holds
from umpire.rules.options import Option
from umpire.ui.rows import Field, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.game.setup import Setup
    from umpire.rules.conditions import Values

ALL = -1


class _Subject(Option):
    def __init__(self, setup: "Setup", numbers: list[int]) -> None:
        self._status = setup.game.status
        self.entries = setup.table.pack.list_called(setup.table.on_list)
        label = self.entries.entry_name
        super().__init__({"id": SUBJECT, "label": label, "default": 0, "values": [0] + numbers})

    def entry(self, number: int) -> "Values":
        return self._status.get(self.entries.kind, number) or {}

    def shown(self, value: int) -> str:
        if value < 1:
            return "all" if value else "none"
        return f"{value} {self.entry(value).get('label', '')}".rstrip()


class SubjectField(Field):
    """`values[SUBJECT]` is one of `numbers`, which may have ALL, or 0 for none."""

    option: _Subject

    def __init__(self, setup: "Setup", numbers: list[int], values: "Values") -> None:
        super().__init__(_Subject(setup, numbers), values)

    def choice(self, value: int) -> Row:
        option, row = self.option, super().choice(value)
        if value > 0:
            row.right = option.entries.describe(option.entry(value))[0]
        return row


def left_to_set(fields: list[Field], values: "Values", given: "Values") -> list[Row]:
    """Those that apply under `values`, and that the entry has not `given`."""
    return [one for one in fields if one.option.id not in given and holds(one.option.when, values)]
