"""The shape of a pack's TOML. The JSON Schema for editors is made from these, docstrings and all.

Tables, lists, decks and rows skip validation where they are named, and are validated one at a
time, so that a mistake in one does not hide those in the others.
"""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, SkipValidation, ValidationInfo, model_validator

from umpire_host.packs import limits

Number = Annotated[int, Field(ge=-limits.NUMBER, le=limits.NUMBER)]
Count = Annotated[int, Field(ge=0, le=limits.NUMBER)]
# A number that is only shown. Python cannot print every one that `tomllib` reads.
Figure = Annotated[int, Field(ge=-(2**63), le=2**63 - 1)]
Value = bool | Number | str
Tests = dict[str, Value | list[Value]]
When = Tests | list[Tests] | None
Details = str | list[str] | dict[str, str | Figure]


class Spec(BaseModel):
    model_config = ConfigDict(
        strict=True,
        extra="forbid",
        defer_build=True,
        alias_generator=lambda name: name.rstrip("_").replace("_", "-"),
    )

    @model_validator(mode="before")
    @classmethod
    def _note_keys(cls, data: Any, info: ValidationInfo) -> Any:
        """Records the model that each table was read as, to suggest keys for misspelt ones."""
        if info.context is not None:
            info.context[id(data)] = cls
        return data


class ValueSpec(Spec):
    """One value of a choice."""

    label: str | None = None
    modifier: Number = 0


class OptionSpec(Spec):
    """A choice if it has `values`, a number if it has a `range`, and otherwise a switch."""

    label: str | None = None
    modifier: Number | None = None
    values: list[str | Figure] | dict[str, Number | str | ValueSpec] | None = None
    range: Annotated[list[Number], Field(min_length=2, max_length=2)] | None = None
    default: Value | None = None
    when: When = None
    kept: bool = False
    up_to: str | None = None


Options = dict[str, Number | OptionSpec]


class TermSpec(Spec):
    """A number or an option that is added when a condition holds."""

    add: Number | str
    when: When = None
    label: str = ""


Term = Number | str | TermSpec
Terms = Term | list[Term]


class OfferSpec(Spec):
    """A table to offer next, `with` options set, and those named in `carry` as they are here."""

    table: str
    with_: dict[str, Value] = {}
    carry: list[str] = []


Offers = str | OfferSpec | list[str | OfferSpec]


class ChangesSpec(Spec):
    """Changes to status: `set` a value, `change` a number by so much, `add` an entry to a list."""

    set: dict[str, Value] = {}
    change: dict[str, Number] = {}
    add: dict[str, dict[str, Value]] = {}


class EffectsSpec(ChangesSpec):
    remove: bool = False
    offer: Offers = []


class ResultSpec(EffectsSpec):
    """What a ruling says and does. `then` rolls another table as part of the same ruling."""

    headline: str | None = None
    details: Details = []
    then: str | None = None


Outcome = str | ResultSpec


class RollSpec(Spec):
    dice: str | None = None
    modifiers: Terms | None = None
    tag: str | None = None
    result: Outcome | None = None
    rows: dict[str, SkipValidation[Outcome | dict[str, Outcome]]] | None = None
    column: str | None = None
    need: Terms | None = None
    beyond: dict[str, Number] | None = None
    pass_: Outcome | None = None
    fail: Outcome | None = None
    equal: Outcome | None = None
    contest: Annotated[list[str], Field(min_length=2, max_length=2)] | None = None
    first: Outcome | None = None
    second: Outcome | None = None
    first_only: Outcome | None = None
    second_only: Outcome | None = None
    neither: Outcome | None = None


class StepSpec(RollSpec):
    """One step: `rows` by total, a test with a `need`, a `contest`, or a `result` with no roll."""

    id: str | None = None
    name: str = ""
    when: When = None


class OnSpec(Spec):
    """The list whose entries a table is rolled on, which of them, and whether on `all` at once."""

    list: str
    when: When = None
    all: bool = False


class NoteSpec(Spec):
    """Text that is shown when a condition holds."""

    text: str
    when: When = None


Note = str | NoteSpec


class TableSpec(RollSpec):
    """A table. With `steps`, its own dice, rows, need and so on are defaults for them."""

    name: str | None = None
    group: str | None = None
    several: str | None = None
    on: str | OnSpec | None = None
    options: Options = {}
    notes: Note | list[Note] = []
    steps: Annotated[list[StepSpec], Field(min_length=1)] | None = None
    results: dict[str, Outcome] = {}


class ShowSpec(NoteSpec):
    """How an entry is shown. `{field}` in the text is that field's value."""

    tally: str = ""
    details: Details = []


class ActionSpec(EffectsSpec):
    """Something that the referee can do to an entry."""

    name: str
    when: When = None


class TriggerSpec(Spec):
    """What to `say` when a change to an entry makes `when` true, if `was` held before it."""

    when: Tests | list[Tests]
    was: When = None
    say: str
    offer: Offers = []


class ListSpec(Spec):
    """Numbered things that the device keeps track of, such as wrecks or ships."""

    name: str | None = None
    entry: str | None = None
    labels: list[str] = []
    fields: Options = {}
    show: list[ShowSpec] = []
    flags: list[NoteSpec] = []
    each_turn: ChangesSpec | None = None
    actions: list[ActionSpec] = []
    triggers: list[TriggerSpec] = []


class CardSpec(ChangesSpec):
    """A card, and what playing it does."""

    name: str | None = None
    text: str = ""
    lasts: Count = 0
    reroll: bool = False
    adjust: Number = 0
    tag: str = ""
    opens: str | None = None
    asks: Annotated[dict[str, list[Value]], Field(max_length=1)] = {}


class DeckSpec(Spec):
    """Cards drawn without replacement. With no `players`, a card is played as it is drawn."""

    name: str | None = None
    lay_out: Count = 0
    players: list[str] = []
    returns: Literal["turn", "phase"] | None = None
    cards: Annotated[dict[str, CardSpec], Field(min_length=1)]


class PackSpec(Spec):
    """An Umpire pack: the tables of one game, and the status that they read and change."""

    name: str | None = None
    game: Options = {}
    options: Options = {}
    tables: dict[str, SkipValidation[TableSpec]] = {}
    lists: dict[str, SkipValidation[ListSpec]] = {}
    decks: dict[str, SkipValidation[DeckSpec]] = {}
