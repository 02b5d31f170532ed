"""Exact odds, in whole numbers."""

from umpire.rules.dice import D66
from umpire.rules.options import settled
from umpire.rules.steps import Contest, Rows, Test

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.rules.conditions import Values
    from umpire.rules.dice import Dice
    from umpire.rules.steps import Step, Throw
    from umpire.rules.table import Table


def ways(dice: "Dice") -> list[int]:
    """In how many ways the dice score each number from `dice.least` to `dice.most`."""
    if dice.keep:
        return _ways_keeping(dice)
    if dice.count == 1 and dice.sides != D66:
        return [1] * dice.sides
    counts = [1]
    for die in range(dice.thrown):
        stride = 10 if dice.sides == D66 and die % 2 else 1
        counts = _one_more_die(counts, dice.thrown_sides, stride)
    return counts


def _one_more_die(counts: list[int], sides: int, stride: int) -> list[int]:
    """A sliding sum of `sides` counts that lie `stride` apart."""
    more = counts + [0] * ((sides - 1) * stride)
    for at in range(stride, len(more)):
        more[at] += more[at - stride]
        if at >= sides * stride:
            more[at] -= counts[at - sides * stride]
    return more


def _ways_keeping(dice: "Dice") -> list[int]:
    """Deals the dice out to the faces from the best down, until as many as count are dealt."""
    keep = abs(dice.keep)
    counts = [0] * (dice.most - dice.least + 1)
    dealt = {(0, 0): 1}  # (dice dealt, their sum above the least): ways
    for face in range(dice.sides - 1, -1, -1):
        before, dealt = dealt, {}
        for (taken, score), number in before.items():
            left = dice.count - taken
            for here in range(left + 1):
                if taken + here < keep:
                    state = (taken + here, score + here * face)
                    dealt[state] = dealt.get(state, 0) + number
                else:
                    counts[score + (keep - taken) * face] += number * face ** (left - here)
                number = number * (left - here) // (here + 1)
    if dice.keep < 0:
        counts.reverse()
    return counts


def odds(table: "Table", values: "Values", modifier: int = 0) -> tuple[dict[int, int], int]:
    """The ways to reach each possible result, by its number, and the number of ways in all.

    `modifier` goes to the first step that rolls.
    """
    values = settled(table.options, values)
    reached = {~table.step_at(0, values): 1}
    whole = 1
    for at, step in enumerate(table.steps):
        here = reached.pop(~at, 0)
        if not here:
            continue
        throws = step.throws([], values)
        chances = [(step.outcome([]), 1)] if not throws else _chances(step, throws, modifier)
        if throws:
            modifier = 0
        split = sum(number for _, number in chances)
        whole *= split
        for outcome in reached:
            reached[outcome] *= split
        for outcome, number in chances:
            if number:
                outcome = outcome if outcome >= 0 else ~table.step_at(~outcome, values)
                reached[outcome] = reached.get(outcome, 0) + here * number
    return reached, whole


def _chances(step: "Step", throws: "list[Throw]", modifier: int) -> list[tuple[int, int]]:
    first = throws[0]
    first.own = modifier
    counts = ways(step.dice)
    whole = sum(counts)

    def at_least(score: int) -> int:
        return sum(counts[max(0, score - step.dice.least) :])

    outcomes = step.outcomes
    if isinstance(step, Rows):
        chances = []
        start = 0
        for row in range(0, len(outcomes), 2):
            top = outcomes[row] - first.added() - step.dice.least + 1
            end = len(counts) if row + 2 == len(outcomes) else max(0, top)
            chances.append((outcomes[row + 1], sum(counts[start:end])))
            start = end
        return chances

    passes = at_least(first.face_needed())
    if isinstance(step, Contest):
        second = throws[1]
        others = at_least(second.face_needed())
        # Counted in halves, as a tie is rolled off evenly.
        wins = 0
        for score in range(max(first.face_needed(), step.dice.least), step.dice.most + 1):
            tie = score + first.added() - second.added()
            below = 2 * others - at_least(max(tie, second.face_needed()))
            below -= at_least(max(tie + 1, second.face_needed()))
            wins += counts[score - step.dice.least] * below
        fails, others_fail = whole - passes, whole - others
        rest = [2 * passes * others_fail, 2 * fails * others, 2 * fails * others_fail]
        return list(zip(outcomes, [wins, 2 * passes * others - wins] + rest))

    if first.second_need():
        passes, whole = counts[-1] * at_least(first.second_need()), whole * whole
    ties = 0
    if isinstance(step, Test) and step.has_ties:
        ties = at_least(first.face_needed() - 1) - passes
    return list(zip(outcomes, (passes, whole - passes - ties, ties)))
