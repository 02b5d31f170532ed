"""Show exact odds, as bars or as JSON."""

import argparse
import json
import sys
from collections import Counter
from fractions import Fraction
from math import comb
from typing import NamedTuple

from umpire.rules.dice import Dice
from umpire.rules.odds import odds, ways
from umpire.rules.quick import TARGET, QuickTable
from umpire_host.arguments import add_request
from umpire_host.errors import UserError
from umpire_host.request import Request, read_request

BAR_COLUMNS = 30
_EIGHTHS = " ▏▎▍▌▋▊▉"
_LONGEST_FRACTION = 21  # A longer one is left to --json.


class Chance(NamedTuple):
    id: str
    text: str
    share: Fraction


def configure(parser: argparse.ArgumentParser) -> None:
    add_request(parser)


def run(args: argparse.Namespace) -> None:
    request = read_request(args.table, args.words, args.pack)
    table = request.table
    if request.shots > 1:
        raise UserError(f"{table.id}: odds are for one roll at a time. Leave out count.")
    for note in request.notes:
        print(note, file=sys.stderr)
    if not isinstance(table, QuickTable):
        chances = _of_results(request)
    elif request.values[TARGET]:
        chances = _of_making(table.dice, request.values[TARGET])
    else:
        chances = _of_totals(table.dice, request.modifier)
    chances = [chance for chance in chances if chance.share]
    if args.json:
        print(json.dumps({chance.id: str(chance.share) for chance in chances}))
    else:
        print("\n".join([table.name, *_bars(chances)]))


def _of_results(request: Request) -> list[Chance]:
    reached, whole = odds(request.table, request.values, request.modifier)
    results = {at: request.table.result(at, [], request.values) for at in sorted(reached)}
    headlines = Counter(result.headline for result in results.values())
    return [
        Chance(
            result.id,
            result.headline + (f" ({result.id})" if headlines[result.headline] > 1 else ""),
            Fraction(reached[at], whole),
        )
        for at, result in results.items()
    ]


def _of_totals(dice: Dice, modifier: int) -> list[Chance]:
    counts = ways(dice)
    whole = sum(counts)
    return [
        Chance(str(total), str(total), Fraction(count, whole))
        for total, count in enumerate(counts, dice.least + dice.plus + modifier)
    ]


def _of_making(dice: Dice, target: int) -> list[Chance]:
    """How many of the dice show the target or more."""
    totals = _of_totals(Dice(1, dice.sides), 0)
    one = sum((chance.share for chance in totals if int(chance.id) >= target), Fraction())
    return [
        Chance(
            str(made),
            f"{made} made {target}+",
            comb(dice.count, made) * one**made * (1 - one) ** (dice.count - made),
        )
        for made in range(dice.count + 1)
    ]


def _bars(chances: list[Chance]) -> list[str]:
    """The likeliest fills the width."""
    likeliest = max(chance.share for chance in chances)
    width = min(max(len(chance.text) for chance in chances), 24)
    exact = all(len(str(chance.share)) <= _LONGEST_FRACTION for chance in chances)
    lines = []
    for _, text, share in chances:
        full, eighths = divmod(max(1, round(share / likeliest * BAR_COLUMNS * 8)), 8)
        bar = "█" * full + _EIGHTHS[eighths]
        line = f"{text:<{width}} {_percent(share):>6} {bar:<{BAR_COLUMNS + 1}}"
        lines.append(line + str(share) if exact else line.rstrip())
    return lines


def _percent(share: Fraction) -> str:
    """Only what is certain is rounded to 100, and nothing possible to 0."""
    if share < Fraction(1, 1000):
        return "<0.1%"
    if Fraction(999, 1000) < share < 1:
        return ">99.9%"
    return f"{float(share):.1%}"
