"""What to expect of a roll: the dice, the faces needed and the odds."""

from umpire.rules.odds import odds, ways
from umpire.rules.report import wanted
from umpire.rules.steps import Rows
from umpire.ui.markup import COLUMNS
from umpire.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.rules.conditions import Values
    from umpire.rules.steps import Throw
    from umpire.rules.table import Table

_MOST_ON_A_LINE = 8
_MOST_ON_A_PAGE = 100


def can_work_out(table: "Table") -> bool:
    """Larger odds would keep the referee waiting. `umpire odds` has them."""
    return table.result_count <= _MOST_ON_A_PAGE and all(
        step.dice.count**2 * step.dice.sides <= 400 for step in table.steps
    )


def title_and_odds(table: "Table", values: "Values", modifier: int) -> tuple[str, str]:
    """The first and last lines of a table's options."""
    throw = _first_throw(table, values, modifier)
    title = spread(table.name, wanted(throw) if throw else "no dice")
    if table.result_count > _MOST_ON_A_LINE or not can_work_out(table):
        return title, spread("", "ROLL:roll")
    return title, _odds_line(_chances(table, values, modifier))


def odds_page(table: "Table", values: "Values", modifier: int) -> tuple[str, list[str]]:
    """Its title and texts. Where one throw decides, it is also the chart, modifiers included."""
    throw = _first_throw(table, values, modifier)
    scores = _scores_by_result(throw) if throw else {}
    texts = []
    for number, name, share in _chances(table, values, modifier):
        text = f"{scores[number]}: {name}" if scores else name
        texts.append(spread(text, share) if len(text + share) < COLUMNS else f"{text} {share}")
    return f"Odds on {throw.dice.name()}" if throw and scores else "Odds", texts


def _first_throw(table: "Table", values: "Values", modifier: int) -> "Throw | None":
    for throw in table.steps[table.step_at(0, values)].throws([], values):
        throw.own = modifier
        return throw
    return None


def _scores_by_result(throw: "Throw") -> dict[int, str]:
    """What the dice must show, as in "1-4". Empty unless every row ends in a result."""
    rows, dice = throw.step.outcomes, throw.dice
    if not isinstance(throw.step, Rows) or len(rows) > 2 * _MOST_ON_A_PAGE:
        return {}
    scores: dict[int, str] = {}
    low, counts = dice.least, ways(dice)
    for at in range(0, len(rows), 2):
        high = dice.most if at + 2 == len(rows) else min(dice.most, rows[at] - throw.added())
        possible = [score for score in range(low, high + 1) if counts[score - dice.least]]
        if possible:
            result = rows[at + 1]
            span = f"{possible[0]}-{possible[-1]}" if len(possible) > 1 else str(possible[0])
            if result < 0:
                return {}
            scores[result] = f"{scores[result]}, {span}" if result in scores else span
            low = high + 1
    return scores


def _chances(table: "Table", values: "Values", modifier: int) -> list[tuple[int, str, str]]:
    """Each possible result's number, headline and percentage. Only certainty is 100%."""
    reached, whole = odds(table, values, modifier)
    found = []
    for number in sorted(reached):
        share = (200 * reached[number] + whole) // (2 * whole)
        text = "<1" if not share else ">99" if share == 100 and len(reached) > 1 else str(share)
        found.append((number, table.result(number, [], values).headline, text + "%"))
    return found


def _odds_line(chances: list[tuple[int, str, str]]) -> str:
    """As many results as fit by their full names, from the end of the table."""
    line = ""
    for _, name, share in reversed(chances):
        longer = f"{name} {share} {line}".rstrip()
        if len(longer) > COLUMNS:
            return spread("", line) if line else spread(name, share)
        line = longer
    return spread("", line)
