"""Make one ruling, with the firmware's own rules."""

import argparse
import json
import os
import sys
from collections import deque
from math import inf

from umpire.rules.dice import fair_face
from umpire.rules.report import applied, details, dice_lines, headline, summary
from umpire.rules.ruling import Ruling
from umpire.rules.steps import Contest, Step, Test
from umpire.rules.table import Table
from umpire_host.arguments import add_request
from umpire_host.errors import UserError
from umpire_host.packs.analysis import outcomes_of
from umpire_host.request import read_request
from umpire_host.sim.loaded_dice import parse_faces


def configure(parser: argparse.ArgumentParser) -> None:
    add_request(parser)
    parser.add_argument(
        "--dice", metavar="6,3", help="the faces in rolling order, in place of random ones"
    )


def run(args: argparse.Namespace) -> None:
    request = read_request(args.table, args.words, args.pack)
    ruling = Ruling(request.table, [request.values] * request.shots)
    ruling.set_modifier(request.modifier)
    notes = request.notes
    if args.dice is None:
        while ruling.waiting():
            ruling.roll(lambda sides: fair_face(sides, lambda: os.urandom(1)[0]))
    elif unused := _roll_given(ruling, parse_faces(args.dice)):
        notes = [*notes, f"--dice: this ruling did not need {','.join(map(str, unused))}."]
    for note in notes:
        print(note, file=sys.stderr)

    if args.json:
        print(json.dumps(summary(ruling)))
        return
    lines = [request.table.name, *dice_lines(ruling, []), headline(ruling), *details(ruling)]
    lines += [applied(ruling), *request.table.notes_for(request.values)]
    print("\n".join(line for line in lines if line))


def _roll_given(ruling: Ruling, faces: list[int]) -> list[int]:
    """Returns the faces left over."""
    table = ruling.table
    most = _most_faces(table, {}) * len(ruling.shots)
    if len(faces) > most:
        raise UserError(
            f"--dice: {len(faces)} given, but {table.id} never rolls more than {most}. Give fewer."
        )
    left = deque(faces)

    def face(sides: int) -> int:
        if not left:
            raise UserError(
                f"--dice: {table.id} needs another d{sides} after the {len(faces)} given. "
                "Give the faces in rolling order: two for d66, one for d100."
            )
        if left[0] > sides:
            raise UserError(f"--dice: a d{sides} has no face {left[0]}. Give 1 to {sides}.")
        return left.popleft()

    while ruling.waiting():
        ruling.roll(face)
    return list(left)


def _most_faces(table: Table, known: dict[int, float]) -> float:
    """On the longest way through the table and its chain, whatever the options."""
    if table.number in known:
        return known[table.number]
    after: dict[int, float] = {}  # By outcome.
    for number in range(table.result_count):
        then = table.result(number, [], {}).effects.get("then")
        after[number] = 0 if then is None else _most_faces(table.pack.table(then), known)
    for at, step in reversed(list(enumerate(table.steps))):
        onward = max(after.get(outcome, 0) for outcome in outcomes_of(step))
        longest = _most_throws(step) * step.dice.thrown + onward
        after[~at] = max(longest, after.get(~(at + 1), 0) if step.when else 0)
    known[table.number] = after[~0]
    return after[~0]


def _most_throws(step: Step) -> float:
    if isinstance(step, Contest):
        return inf  # A roll-off may tie again.
    return 2 if isinstance(step, Test) and step.beyond else 1
