"""Changing a ruling's die or options, and resolving again what followed from it.

As with a roll, the caller then records the case.
"""

from umpire.game.cards import spend
from umpire.game.case import Case, open_case
from umpire.game.effects import Outcome
from umpire.game.event import REVISION, UNDO
from umpire.game.game import Refusal
from umpire.game.history import UNDONE, history
from umpire.game.status import unlabelled
from umpire.heap import heap
from umpire.rules.dice import signed
from umpire.rules.ruling import Ruling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from umpire.game.setup import Setup
    from umpire.game.status import Change
    from umpire.rules.steps import Throw
    from umpire.rules.trackers import Card, Deck

    Played = tuple[Deck, Card] | None


def throws_tagged(case: "Case", tag: str) -> "list[tuple[int, Throw]]":
    """Each throw with that tag, or with no tag asked for every throw, after its shot's number."""
    return [
        (number, throw)
        for number, shot in enumerate(case.ruling.shots)
        for throw in shot.throws
        if not tag or throw.step.tag == tag
    ]


def check_revisable(case: "Case") -> None:
    """Decided before any die is rolled, so that nobody sees a roll that does not count."""
    case.game.check_room()
    entries = case.entries()
    caused = case.caused()
    touched = [(change[0], change[1]) for change in caused]
    if entries:
        touched += [(entries.kind, number) for number in case.subjects]
    pack_id = case.notes["table"][0]
    values_set = [
        name
        for kind, _, before, after in caused
        if kind == pack_id + "/"
        for name in after
        if after[name] != (before or {}).get(name)
    ]
    for index, event, fate in history(case.game):
        if index <= case.index:
            return
        if fate & UNDONE or event.kind == UNDO:
            continue
        notes = event.ruling
        depends = any((one[0], one[1]) in touched and _matters(one) for one in event.changes)
        if notes and notes["table"][0] == pack_id:
            depends = (
                depends
                or notes.get("parent") == case.notes["n"]
                or any(name in notes.get("read", ()) for name in values_set)
                or any((notes["list"], one[0]) in touched for one in notes.get("on", ()))
            )
        if depends:
            raise Refusal(f"{event.name()} depends on this ruling. Undo that first.")


def reroll(
    case: "Case",
    place: tuple[int, int, int],
    face: "Callable[[int], int]",
    by_hand: bool,
    played: "Played" = None,
) -> None:
    """`place` is the shot's number, the throw's key, and which of its dice."""
    check_revisable(case)
    shot, key, die = place
    throw = next(one for one in case.ruling.shots[shot].throws if one.key == key)
    sides = throw.dice.thrown_sides
    faces = list(throw.faces)
    faces[die] = face(sides)
    text = f"Re-rolled [{throw.faces[die]}] to [{faces[die]}]"
    source: dict[str, Any] = {"hand": 1} if by_hand else {"rolled": [[sides, [faces[die]]]]}
    _revise(case, _dice_with(case, shot, [key, faces, throw.own]), text, source, played)


def adjust(case: "Case", shot: int, throw: "Throw", by: int, played: "Played" = None) -> None:
    check_revisable(case)
    text = f"Adjusted {throw.name + ' ' if throw.name else ''}{signed(by)}"
    _revise(
        case, _dice_with(case, shot, [throw.key, throw.faces, throw.own + by]), text, {}, played
    )


def correct(case: "Case", setup: "Setup") -> "Case | None":
    """The same dice under the options and subject of `setup`. None if those are as they were."""
    fresh, notes = open_case(setup).notes, dict(case.notes)
    # An entry that it was already on keeps the values that it had then.
    for name in ["set", "kept"] + ["on", "list"] * (setup.subject != case.subjects[0]):
        notes.pop(name, None)
        if name in fresh:
            notes[name] = fresh[name]
    if notes == case.notes:
        return None
    corrected = Case(case.game, case.table, notes, case.index, case.event)
    check_revisable(corrected)
    _revise(corrected, corrected.ruling.record(), "Corrected options", {}, None)
    return corrected


def _dice_with(case: "Case", shot: int, throw: "list[Any]") -> "list[Any]":
    """The ruling's dice, with `throw` in place of the one that has its key."""
    dice = case.ruling.record()
    dice[shot] = [throw if one[0] == throw[0] else one for one in dice[shot]]
    return dice


def _revise(
    case: "Case", dice: "list[Any]", text: str, source: "dict[str, Any]", played: "Played"
) -> None:
    """`source` has the notes that say where a new face came from."""
    outcome = Outcome(case.game.status)
    freed = outcome.take_back(case.caused())
    if played:
        text += f" by {played[1].name} ({spend(case.game, outcome, *played)})"
        outcome.apply(played[1].effects, played[0].pack)
    outcome.reusable = freed
    notes = dict(case.notes)
    notes.pop("rolled", None)
    notes.update(source)
    notes["changed"] = notes.get("changed", []) + [text]
    heap.make_room(len(case.subjects))
    del case.ruling  # The heap may have no room for both.
    case.ruling = Ruling(case.table, case.values, dice)
    case.draft(REVISION, notes, outcome)


def _matters(change: "Change") -> bool:
    """Giving an entry a label changes nothing that a ruling rests on."""
    _, _, before, after = change
    return before is None or after is None or unlabelled(before) != unlabelled(after)
