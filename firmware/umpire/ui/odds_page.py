"""Odds, as a line under the options and as a page of their own."""

from umpire.rules.odds import odds
from umpire.ui.markup import COLUMNS
from umpire.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.rules.conditions import Values
    from umpire.rules.table import Table

_MOST_ON_A_LINE = 8
_MOST_ON_A_PAGE = 100


def can_work_out(table: "Table") -> bool:
    """Larger odds would keep the referee waiting. `umpire odds` has them."""
    return table.result_count <= _MOST_ON_A_PAGE and all(
        step.dice.count**2 * step.dice.sides <= 400 for step in table.steps
    )


def chances(table: "Table", values: "Values", modifier: int) -> list[tuple[str, str]]:
    """Each possible result's headline and percentage. Only certainty is 100%."""
    ways, whole = odds(table, values, modifier)
    found = []
    for number in sorted(ways):
        share = (200 * ways[number] + whole) // (2 * whole)
        text = "<1" if not share else ">99" if share == 100 and len(ways) > 1 else str(share)
        found.append((table.result(number, [], values).headline, text + "%"))
    return found


def odds_line(table: "Table", values: "Values", modifier: int) -> str:
    """As many results as fit by their full names, from the end of the table."""
    if table.result_count > _MOST_ON_A_LINE or not can_work_out(table):
        return spread("", "ROLL:roll")
    line = ""
    for name, share in reversed(chances(table, values, modifier)):
        longer = f"{name} {share} {line}".rstrip()
        if len(longer) > COLUMNS:
            return spread("", line) if line else spread(name, share)
        line = longer
    return spread("", line)


def odds_lines(table: "Table", values: "Values", modifier: int) -> list[str]:
    return [spread(name, share) for name, share in chances(table, values, modifier)]
