"""Dice, ranges and ids as people write them."""

import itertools
import re
import unicodedata
from collections.abc import Container, Iterator

from umpire.rules.dice import D66, Dice
from umpire_host.errors import UserError
from umpire_host.packs import limits

# The open ends of "5 or less" and "8+".
LOWEST = -32768
HIGHEST = 32767

Span = tuple[int, int]

DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("∼〜", "~"))
_NUMBER = r"([+-]?[0-9]{1,9})"
_DICE = r"([0-9]{0,9})d([0-9]{1,9}|%)(?: ?k([hl]?)([0-9]{0,9}))?(?: ?([+-]) ?([0-9]{1,9}))?"
_BETWEEN = rf"{_NUMBER} ?(?:-|~|to|through|\.{{2,3}}) ?{_NUMBER}"
# The pattern, whether it is open upwards, and how far inside its number the range starts.
_OPEN_ENDED = [
    (rf"{_NUMBER} ?(?:\+|(?:or|and|&) (?:more|higher|greater|above|over|up))", True, 0),
    (rf"(?:≥|>=|at least) ?{_NUMBER}", True, 0),
    (rf"(?:>|over|above|more than) ?{_NUMBER}", True, 1),
    (rf"{_NUMBER} ?(?:-|(?:or|and|&) (?:less|lower|fewer|below|under))", False, 0),
    (rf"(?:≤|<=|up to|at most) ?{_NUMBER}", False, 0),
    (rf"(?:<|under|below|less than) ?{_NUMBER}", False, 1),
]


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(DASHES).lower().split())


def looks_like_dice(text: str) -> bool:
    return re.match(r"[0-9]*d[0-9%]", _plain(text)) is not None


def parse_dice(text: str) -> Dice:
    """Reads "d6", "2D6-1", "d%", "d66" or "4d6kh3". The UserError does not name the place."""
    match = re.fullmatch(_DICE, _plain(text))
    if not match:
        raise UserError(f"{text!r} is not dice. Write them like d6, 2d6+1, d100, d66 or 2d6kh1.")
    count = int(match[1] or 1)
    sides = 100 if match[2] == "%" else int(match[2])
    keeps = match[3] is not None
    keep = int(match[4] or 1) if keeps else 0
    plus = int(match[5] + match[6]) if match[5] else 0
    if not 1 <= count <= limits.DICE:
        raise UserError(f"{text!r} is {count} dice. Roll from 1 to {limits.DICE} at once.")
    if not 2 <= sides <= limits.SIDES:
        raise UserError(f"{text!r} has {sides} sides. Use a die of 2 to {limits.SIDES} sides.")
    if abs(plus) > limits.NUMBER:
        raise UserError(f"{text!r} adds too much. Add or subtract at most {limits.NUMBER}.")
    if keeps and sides == D66:
        raise UserError(f"{text!r} keeps some of several d66, which cannot be done. Keep them all.")
    if keeps and not 1 <= keep <= count:
        raise UserError(f"{text!r} keeps {keep} of {count} dice. Keep from 1 to {count}.")
    if keeps and count * sides > limits.FACES:
        raise UserError(
            f"{text!r} is too many dice to keep some of. "
            f"Their number times their sides may be at most {limits.FACES}."
        )
    return Dice(count, sides, -keep if match[3] == "l" else keep, plus)


def parse_range(text: str) -> list[Span]:
    """Reads "3", "2-4", "8+", "5 or less" or "1, 3, 5-6" as (least, most) pairs.

    An open end is LOWEST or HIGHEST, and "00" is 100. The UserError does not name the place.
    """
    parts = re.split(r" ?(?:,(?: (?:or|and))?|[;/]|(?:or|and|&)(?= ?[+-]?[0-9])) ?", _plain(text))
    return [_span(part, text) for part in parts]


def _span(part: str, text: str) -> Span:
    def number(digits: str) -> int:
        value = 100 if digits == "00" else 1000 if digits == "000" else int(digits)
        if abs(value) > limits.NUMBER:
            raise UserError(f"{text!r} is too large. Keep within ±{limits.NUMBER}.")
        return value

    if re.fullmatch(_NUMBER, part):
        return number(part), number(part)
    if match := re.fullmatch(_BETWEEN, part):
        least, most = number(match[1]), number(match[2])
        if least > most:
            raise UserError(f"{text!r} runs backwards. Put the lower number first.")
        return least, most
    for pattern, upwards, inside in _OPEN_ENDED:
        if match := re.fullmatch(pattern, part):
            end = number(match[1])
            return (end + inside, HIGHEST) if upwards else (LOWEST, end - inside)
    raise UserError(f'{text!r} is not a range. Write it like "3", "2-4", "8+" or "5 or less".')


def span_text(least: int, most: int) -> str:
    if least == most:
        return str(least)
    if least == LOWEST:
        return f"{most} or less"
    if most == HIGHEST:
        return f"{least}+"
    return f"{least} to {most}" if least < 0 else f"{least}-{most}"


def slug(text: str) -> str:
    """An id made from text: "Déjà vu!" gives "deja-vu". Empty if it has no letter or digit."""
    letters = unicodedata.normalize("NFKD", text).lower()
    letters = re.sub(r"^[-–−](?=[0-9])", "minus ", letters)
    if not letters.isascii():
        letters = "".join(one for one in letters if not unicodedata.combining(one))
    return "-".join(re.findall(r"\w+", letters))[: limits.ID].rstrip("-")


def numbered(wanted: str) -> Iterator[str]:
    """Ids to try in turn: `wanted`, and then with -2, -3 and so on after it."""
    yield wanted
    for number in itertools.count(2):
        yield f"{wanted}-{number}"


def unique(wanted: str, taken: Container[str]) -> str:
    return next(one for one in numbered(wanted) if one not in taken)


def name_from(identifier: str) -> str:
    return re.sub("[-_]", " ", identifier).capitalize()
