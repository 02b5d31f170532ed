"""Which dice a table is rolled with, and what its ranges mean on them."""

import re
from itertools import pairwise
from typing import NamedTuple

from umpire.rules.dice import Dice
from umpire_host.errors import UserError
from umpire_host.importers.findings import FoundTable, excerpt
from umpire_host.importers.words import (
    CONDITION,
    KEEP_VERB,
    counts_apart,
    dice_in,
    heads_rolls,
    keeps_in_words,
    keeps_unclearly,
    orders_to_roll,
    spans_of,
)
from umpire_host.packs.notation import HIGHEST, LOWEST, Span, parse_dice, span_text

_COMMON = [
    parse_dice(text)
    for text in (
        *(f"d{sides}" for sides in (2, 3, 4, 6, 8, 10, 12, 20, 30, 66, 100, 1000)),
        *(f"{count}d{sides}" for count in (2, 3) for sides in (4, 6, 8, 10, 12, 20)),
        "4d6",
    )
]

# "Roll 2d6. Keep the higher." is one order.
_SENTENCE_BREAK = re.compile(rf"(?i)(?<=[.;!]) (?!(?:then )?{KEEP_VERB})")
_ORDER = re.compile(rf"(?i)(?!.*{CONDITION})\W*(?:(?:roll|throw)\b|{KEEP_VERB}|[0-9]*d[0-9])")


class TableDice(NamedTuple):
    text: str
    inferred: bool = False


def stated_dice(table: FoundTable) -> list[str]:
    """From the nearest place that names any: header, title, "Roll 2d6" in a note, sheet's name."""
    return list(dict.fromkeys(dice for text in _stating(table) for dice in dice_in(text)))


def _stating(table: FoundTable) -> list[str]:
    """The texts of that place. In notes, "roll a d6" comes before "veterans roll two d6"."""
    orders = [order for note in table.notes for order in _orders_in(note.text)]
    plain = [order for order in orders if not counts_apart(order) and not _kept_in(order)]
    places = [[table.head], [table.title], plain, orders, [table.sheet]]
    return next((texts for texts in places if any(map(dice_in, texts))), [])


def _orders_in(note: str) -> list[str]:
    return [note] if heads_rolls(note) else orders_to_roll(note)


def _kept_in(text: str) -> list[str]:
    return [dice for dice in dice_in(text) if "k" in dice]


def _with_dice_kept(table: FoundTable, stated: list[str], most: int) -> list[str]:
    """A title or a note may say which of the header's dice count. One for veterans only may not."""
    sentences = [one for note in table.notes for one in _SENTENCE_BREAK.split(note.text)]
    asides = [one for one in sentences if not (_ORDER.match(one) or heads_rolls(one.rstrip(".")))]
    # In running text, the words after the dice may have been taken for the next column's head.
    rest = [cell.text for cell in table.labels.values() if cell.text.lstrip("(")[:1].islower()]
    texts = [" ".join([table.head, *rest[:1]]), table.title]
    texts += [one for one in sentences if one not in asides]
    texts += [] if any(map(dice_in, texts)) else [table.sheet]
    is_named = any(map(dice_in, texts))
    is_short = len(stated) == 1 and most < parse_dice(stated[0]).most
    unclear = [one for one in texts if keeps_unclearly(one)]
    unclear += [
        one
        for one in asides
        if keeps_in_words(one) and (is_short or (dice_in(one) and not is_named))
    ]
    if unclear:
        raise UserError(
            f"which dice count is unclear from {excerpt(unclear[0])}. In place of those words, "
            "write 2d6kh1 to keep the highest of 2d6, 2d6kl1 for the lowest, or 2d6 for the sum."
        )
    kept = [dice for one in texts if keeps_in_words(one) for dice in _kept_in(one)]
    # "d6" or "2d6" may head the rows of 2d6kh1.
    bare = [re.sub("k[hl]?[0-9]*", "", dice) for dice in kept]
    bare += [one + dice.lstrip("0123456789") for dice in bare for one in ("", "1")]
    return list(dict.fromkeys([*(dice for dice in stated if dice not in bare), *kept]))


def _are_read_singly(table: FoundTable, dice: Dice, least: int, most: int) -> bool:
    """As in "Roll two d6 for each gun", above rows from 1 to 6."""
    fit_one = (least, most) == (1, dice.sides) and not dice.plus and not dice.keep
    return fit_one and not dice_in(table.head) and all(map(counts_apart, _stating(table)))


def dice_of(table: FoundTable, spans: list[Span]) -> TableDice:
    """`spans` are those of all its rows. The UserError does not name the place."""
    least, most = min(span[0] for span in spans), max(span[1] for span in spans)
    stated = _with_dice_kept(table, stated_dice(table), most)
    if len(stated) > 1:
        raise UserError(
            f"the table names {' and '.join(stated[:3])}, and takes one kind of dice. "
            "Write just those above the rolls, as in 2d6."
        )
    if stated:
        dice = parse_dice(stated[0])
        if _are_read_singly(table, dice, least, most):
            dice = parse_dice(f"d{dice.sides}")
        exact = [str(one) for one in _COMMON if (one.least, one.most) == (least, most)]
        # A title or a note may name dice for another reason, as in "Room D4".
        doubted = not dice_in(table.head) and not table.modifiers and not dice.plus
        if doubted and exact and (dice.least, dice.most) != (least, most):
            raise UserError(
                f"the die is unclear: the text by the table names {dice}, and the rows fit "
                f"{exact[0]}. Write the right one at the head of the rolls."
            )
        if dice.sides != 66:
            _refuse_bounds(spans)
        return TableDice(str(dice))
    down = sum(min(one.worth, 0) for one in table.modifiers)
    up = sum(max(one.worth, 0) for one in table.modifiers)
    fits = [
        str(dice)
        for dice in _COMMON
        if least in (dice.least, dice.least + down) and most in (dice.most, dice.most + up)
    ]
    if fits != ["d66"]:
        _refuse_bounds(spans)
    if len(fits) == 1:
        return TableDice(fits[0], inferred=True)
    if least == LOWEST or most == HIGHEST:
        cause = "the rows are open at an end"
    else:
        fitting = " or ".join(fits) or "no usual dice"
        cause = f"the rows run {span_text(least, most)}, which fits {fitting}"
    where = f"in place of {excerpt(table.head)}" if table.head else "above the rolls"
    raise UserError(f"the die is unclear: none is named, and {cause}. Write it {where}, as in 2d6.")


def _refuse_bounds(spans: list[Span]) -> None:
    if len(spans) < 3 or any(least != most for least, most in spans):
        return
    numbers = sorted(least for least, _ in spans)
    if 2 * sum(high - low > 1 for low, high in pairwise(numbers)) > len(numbers) - 1:
        raise UserError(
            f"each row has one number ({', '.join(map(str, numbers[:4]))}), which may be its "
            f"lowest roll, its highest or a weight. Write each as a range, such as "
            f"{span_text(numbers[1], max(numbers[1], numbers[2] - 1))}."
        )


def with_top_face(rolls: list[str], dice: str = "", modified: bool = False) -> list[str]:
    """Reads 0 as 10 or 100 where a table prints it so, or a spreadsheet made 0 of 00.

    That is so when no other row has the top face, and 0 ends the last row or, with no modifiers to
    bring it into play, starts the first. `dice` are those stated, if any are.
    """
    first, last = rolls[0], rolls[-1]
    ending = re.fullmatch(r"(?:([0-9]+)( ?\D+ ?))?0", last) if len(rolls) > 1 else None
    starting = re.fullmatch(r"00?(?: ?(?:[^\w,+ ]|to) ?([0-9]+))?", first)
    others = rolls[:-1] if ending else rolls[1:]
    spans = [span for roll in others for span in spans_of(roll)]
    if not spans or not (ending or starting) or min(spans)[0] < 1:
        return rolls
    most = max(span[1] for span in spans)
    top = 10 if most < 10 else 100
    if most >= top or (dice and dice.removeprefix("1") != f"d{top}"):
        return rolls
    if ending:
        start = int(ending[1] or top)
        return [*others, span_text(start, top)] if start == most + 1 else rolls
    if not starting or not dice or modified or most != top - 1:
        return rolls
    return [f"{span_text(1, int(starting[1]))}, {top}" if starting[1] else str(top), *others]
