"""A ruling in words."""

from umpire.rules.conditions import holds
from umpire.rules.dice import signed
from umpire.rules.steps import Test

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from umpire.rules.ruling import Ruling, Shot
    from umpire.rules.steps import Throw
    from umpire.rules.table import Result


def wanted(throw: "Throw") -> str:
    """What is about to be thrown: the face finally needed, or the dice and their modifier."""
    dice = throw.dice
    if throw.need is None:
        return dice.name() + signed(throw.added())
    if throw.second_need():
        return f"{dice.most}→{throw.second_need()}+"
    return f"{max(throw.face_needed(), dice.least)}+"


def next_step(ruling: "Ruling") -> str:
    """Of an unfinished ruling."""
    throw = ruling.waiting()[0]
    if not throw.takes_modifier:
        return "Roll off"
    return f"{throw.name} {wanted(throw)}".strip()


def faces_text(throw: "Throw") -> str:
    scores = throw.dice.scores(throw.faces)
    if len(scores) > 4:
        return "[" + " ".join([str(score) for score in scores]) + "]"
    return "".join([f"[{score}]" for score in scores])


def throw_text(throw: "Throw") -> str:
    """As in "[6] +3 = 9" or "Save [4] vs 5+ ×"."""
    text = faces_text(throw)
    added = throw.added()
    if throw.dice.keep:
        text += " high" if throw.dice.keep > 0 else " low"
    if throw.need is None:
        if added:
            text += " " + signed(added)
        if added or throw.dice.count > 1:
            text += f" = {throw.total()}"
    else:
        text += f" vs {wanted(throw)} {_verdict(throw)}"
    return f"{throw.name} {text}" if throw.name else text


def _verdict(throw: "Throw") -> str:
    if throw.need is None:
        return ""
    if throw.passed():
        return "✓"
    return "tie" if isinstance(throw.step, Test) and throw.step.tied(throw) else "×"


def tally(ruling: "Ruling") -> "list[tuple[Result, int]]":
    """Each first result reached, and by how many shots."""
    results: list[Result] = []
    counts: dict[str, int] = {}
    for shot in ruling.shots:
        for result in shot.results[:1]:
            if result.id not in counts:
                results.append(result)
            counts[result.id] = counts.get(result.id, 0) + 1
    return [(result, counts[result.id]) for result in results]


def headline(ruling: "Ruling") -> str:
    if ruling.waiting():
        return next_step(ruling) + "?"
    if len(ruling.shots) == 1:
        return ruling.shots[0].results[-1].headline
    return ", ".join([f"{count} {result.headline}" for result, count in tally(ruling)])


def dice_lines(ruling: "Ruling", names: list[str]) -> list[str]:
    """Every die. Several shots take a line each, under their `names` or else their numbers."""
    if len(ruling.shots) == 1:
        return [throw_text(throw) for throw in ruling.shots[0].throws]
    lines = []
    for at, shot in enumerate(ruling.shots):
        faces = "".join([faces_text(throw) for throw in shot.throws])
        results = [result.headline for result in shot.results]
        if shot.waiting:
            results.append((_verdict(shot.throws[-1]) if shot.throws else "") + "…")
        lines.append(f"{names[at] if names else at + 1} {faces} {', '.join(results)}")
    steps = _once_each(
        f"{one.name or 'Each'} {wanted(one)}" for shot in ruling.shots for one in shot.throws
    )
    return lines + ([", ".join(steps)] if steps else [])


def details(ruling: "Ruling") -> list[str]:
    lines = []
    for shot in ruling.shots:
        for result in shot.results:
            if len(ruling.shots) == 1 and (shot.waiting or result is not shot.results[-1]):
                lines.append(result.headline)
            if len(ruling.shots) == 1:
                lines += result.details
            elif result.details:
                lines.append(f"{result.headline}: {'; '.join(result.details)}")
    return lines if len(ruling.shots) == 1 else _once_each(lines)


def applied(ruling: "Ruling", skip: "list[str] | tuple[()]" = ()) -> str:
    """The options and modifiers that counted, but for the options in `skip`."""
    shot: Shot = ruling.shots[0]
    values = shot.values
    parts = []
    for option in ruling.table.options:
        value = values[option.id]
        if option.id in skip or (option.when and not holds(option.when, values)):
            continue
        if value is True:
            parts.append(f"{option.label} {signed(option.worth_of(True))}".rstrip())
        elif value != option.default or option.kept or option.worth_of(value):
            parts.append(f"{option.label} {option.shown(value)}")
    for throw in shot.throws + shot.waiting:
        step = throw.step
        for terms in [step.modifiers] + step.needs:
            for times, _, when, label in terms:
                if label and holds(when, values):
                    parts.append(f"{label} {signed(times)}")
        if throw.own and throw.faces:
            parts.append(f"Modifier {signed(throw.own)}")
    return ", ".join(_once_each(parts))


def summary(ruling: "Ruling") -> "dict[str, Any]":
    """A finished ruling, as `umpire roll --json` and the USB console give it."""
    shots = ruling.shots
    # Rolling order: every shot's first step, then every shot's second.
    throws = [
        (shot.waves[at], number, at, throw.faces)
        for number, shot in enumerate(shots)
        for at, throw in enumerate(shot.throws)
    ]
    record: dict[str, Any] = {
        "table": ruling.table.id,
        "dice": [face for one in sorted(throws) for face in one[3]],
        "result": shots[0].results[0].id,
        "text": "; ".join([headline(ruling)] + details(ruling)),
    }
    if len(shots) > 1:
        record["results"] = [shot.results[0].id for shot in shots]
    elif len(shots[0].results) > 1:
        record["then"] = [result.id for result in shots[0].results[1:]]
    return record


def _once_each(texts: "Iterable[str]") -> list[str]:
    kept: list[str] = []
    for text in texts:
        if text not in kept:
            kept.append(text)
    return kept
