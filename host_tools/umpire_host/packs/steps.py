"""A table's steps once they are read, and the records that `umpire.rules.steps` takes."""

from dataclasses import dataclass, field

from umpire.rules.dice import Dice
from umpire_host.packs.analysis import Condition, Term
from umpire_host.packs.notation import HIGHEST
from umpire_host.packs.problems import Place
from umpire_host.packs.rows import Row
from umpire_host.packs.values import Record, without_blanks


@dataclass
class Step:
    """A step as compiled. Outcomes are as `Results.outcome` gives them, until they are linked."""

    written: int  # Its place among the steps as written, which a column's steps share.
    place: Place
    kind: str = "fixed"
    when: Condition = None
    dice: Dice | None = None
    modifiers: list[Term] | None = None  # None if the pack gives none.
    needs: list[list[Term]] = field(default_factory=list)
    outcomes: list[int] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    extras: Record = field(default_factory=dict)

    def terms(self) -> list[Term]:
        return [term for terms in [self.modifiers or [], *self.needs] for term in terms]


def link_steps(steps: list[Step]) -> None:
    """Turns outcomes that name a step as written into ones that name its first compiled step."""
    starts = {step.written: at for at, step in reversed(list(enumerate(steps)))}
    for step in steps:
        step.outcomes = [one if one >= 0 else ~starts[~one] for one in step.outcomes]


def step_records(steps: list[Step]) -> list[Record]:
    """Steps with the same name and dice share the slot of the first of them."""
    likenesses = [(step.extras.get("name"), str(step.dice)) for step in steps]
    return [_record(step, likenesses.index(likenesses[at])) for at, step in enumerate(steps)]


def _record(step: Step, slot: int) -> Record:
    record = {"kind": step.kind, "when": step.when, **step.extras}
    if dice := step.dice:
        record |= {
            "dice": [dice.count, dice.sides, dice.keep, dice.plus],
            "slot": slot,
            "modifiers": step.modifiers,
            "needs": step.needs,
        }
    if step.rows:
        tops = [*(row.most for row in step.rows[:-1]), HIGHEST]
        record["rows"] = [n for pair in zip(tops, step.outcomes, strict=True) for n in pair]
    else:
        record["outcomes"] = step.outcomes
    return without_blanks(record)
