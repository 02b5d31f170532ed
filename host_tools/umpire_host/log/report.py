"""One game, as it is exported. The field names are the keys of the JSON."""

from dataclasses import dataclass, field
from typing import Any

from umpire_host.errors import printable

# The font has these spaces, which `printable` would spell out.
_SPACES = str.maketrans(dict.fromkeys("\N{THIN SPACE}\N{NARROW NO-BREAK SPACE}", " "))


@dataclass
class Line:
    """A line of the journal."""

    event: int
    turn: int
    kind: str
    title: str
    details: list[str] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    stands: bool = True
    # The rest is a ruling's.
    ruling: int | None = None
    pack: str = ""
    table: str = ""
    dice: list[list[int]] = field(default_factory=list)  # The faces of each shot.
    result: str = ""
    headline: str = ""
    entry: str = ""


@dataclass
class Item:
    """An entry, a card or a game value."""

    name: str
    state: str
    details: list[str]
    stored: dict[str, Any]


@dataclass
class Section:
    """A list, a deck or the game values of a pack."""

    kind: str
    name: str
    items: list[Item]


@dataclass
class Report:
    game: int
    turn: int
    phase: int
    problems: list[str]
    journal: list[Line]
    status: list[Section]


def plain(text: str) -> str:
    """A report's text as one line that no terminal would act on."""
    return printable(text.translate(_SPACES))
