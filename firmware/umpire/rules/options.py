"""Options: what the referee sets before a roll. Game values and a list's fields are options too."""

from umpire.rules.conditions import holds
from umpire.rules.dice import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.rules.conditions import Values


class Option:
    """A choice among `values`, or with none of those a number from `least` to `most`.

    A switch is a choice of False and True. `labels` and `worth` run parallel to `values`.
    """

    def __init__(self, record: "dict[str, Any]") -> None:
        get = record.get
        self.id: str = record["id"]
        self.label: str = record["label"]
        self.default = record["default"]
        self.values: list[Any] = get("values", ())
        self.labels: list[str] = get("labels", ())
        self.worth: list[int] = get("worth", ())
        self.least: int = get("least", 0)
        self.most: int = get("most", 0)
        self.when = get("when")
        self.kept: bool = get("kept", False)
        self.up_to: str = get("up-to", "")  # A field that this one cannot pass.

    def accepts(self, value: "Any") -> bool:
        if self.values:
            return value in self.values
        return isinstance(value, int) and self.least <= value <= self.most

    def stepped(self, value: "Any", by: int) -> "Any":
        """Choices wrap round; numbers stop at their ends."""
        if self.values:
            turn = 1 if by > 0 else -1
            return self.values[(self.values.index(value) + turn) % len(self.values)]
        return max(self.least, min(self.most, value + by))

    def worth_of(self, value: "Any") -> int:
        if not self.values:
            return int(value)
        return self.worth[self.values.index(value)] if self.worth else 0

    def name_of(self, value: "Any") -> str:
        if self.values:
            return self.labels[self.values.index(value)]
        return (self.least < 0 and signed(value)) or str(value)

    def phrase(self, value: "Any") -> str:
        """The value in words that stand alone: "Soft", "Ronson" or "Armour 5"."""
        if not self.values:
            return f"{self.label} {self.name_of(value)}"
        return self.label if value is True else self.name_of(value)

    def shown(self, value: "Any") -> str:
        """The value with its modifier, as in "Ronson +2"."""
        worth = self.values and self.worth_of(value)
        return f"{self.name_of(value)} {signed(worth)}" if worth else self.name_of(value)


def number_option(label: str, default: int, least: int, most: int) -> Option:
    return Option({"id": label, "label": label, "default": default, "least": least, "most": most})


def choice_option(label: str, values: "list[Any]", labels: list[str]) -> Option:
    return Option(
        {"id": label, "label": label, "default": values[0], "values": values, "labels": labels}
    )


def filled(options: list[Option], values: "Values") -> "Values":
    """`values`, with the default for every option that lacks a value it can take."""
    values = dict(values)
    for option in options:
        if not option.accepts(values.get(option.id)):
            values[option.id] = option.default
    return values


def settled(options: list[Option], values: "Values") -> "Values":
    """As `filled`, and an option that earlier ones make irrelevant has its default."""
    values = filled(options, values)
    for option in options:
        if option.when and not holds(option.when, values):
            values[option.id] = option.default
    return values
