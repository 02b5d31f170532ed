"""Reads lists of modifiers, and gives each to its table."""

import re
from typing import NamedTuple

from umpire_host.importers.cells import Line
from umpire_host.importers.findings import Findings, FoundTable, Modifier, excerpt
from umpire_host.importers.lines import Lines
from umpire_host.importers.words import (
    follows,
    heads_modifiers,
    names_rolls,
    signed_number,
    without_dice,
)
from umpire_host.packs import limits
from umpire_host.packs.notation import slug

_SIGNED = r"[+-] ?[0-9]{1,3}"
_NUMBER_FIRST = re.compile(rf"(?P<worth>{_SIGNED})(?: ?[:=,.-])? (?P<label>\S.*)")
_NUMBER_LAST = re.compile(rf"(?P<label>[^\W\d].*?)[ .:=,]*[ :]\(?(?P<worth>{_SIGNED})\)?\.?")
_FILLER = {"", "table", "roll", "to", "for", "the"}


class ModifierList(NamedTuple):
    modifiers: list[Modifier]
    heading: str
    table: FoundTable | None  # The one that it stands with.


def modifiers_in(text: str) -> list[tuple[int, str]]:
    """Of "-1 soft", "Soft: -1" or "Modifiers: +1 veteran, -1 night". Empty for other text."""
    if len(text) > limits.TEXT:
        return []
    lead, colon, rest = text.partition(":")
    if colon and rest and heads_modifiers(lead):
        text = rest.strip()
    text = re.sub(r"(?<![0-9])[‐‑‒–—−](?= ?[0-9])", "-", text)
    if _NUMBER_FIRST.fullmatch(text):
        form, between = _NUMBER_FIRST, rf"[,;.]?(?: and)? (?={_SIGNED} )(?<=[,;.d] )"
    else:
        form, between = _NUMBER_LAST, r"(?<=[0-9)])[,;] "
    matches = [form.fullmatch(part) for part in re.split(between, text)]
    pairs = [(int(one["worth"].replace(" ", "")), one["label"]) for one in matches if one]
    return pairs if all(matches) else []


def modifiers_of(line: Line, in_list: bool = False) -> list[Modifier]:
    """Known to be `in_list`, a line may lack its plus, or have more than two cells."""
    cells = list(line.cells.values())
    if line.is_heading or not cells:
        return []
    if line.is_prose or len(cells) == 1:
        pairs = modifiers_in(" ".join(line.texts))
        return [Modifier(worth, line.first.saying(label)) for worth, label in pairs]
    numbers = [cell for cell in cells if signed_number(cell.text, bare=True) is not None]
    if len(numbers) != 1 or (len(cells) > 2 and not in_list):
        return []
    worth = signed_number(numbers[0].text, bare=in_list)
    words = [cell for cell in cells if cell is not numbers[0]]
    label = words[0].saying(" ".join(cell.text for cell in words))
    return [] if worth is None else [Modifier(worth, label)]


def is_modifier_list(lines: Lines, start: int, headed: bool) -> bool:
    """Of what looks like a table: "-1, Rout" may be a row, and "-1, Night" a modifier."""
    if names_rolls(lines[start].first.text):
        return False
    if not lines.is_row(start):
        return _is_header(lines[start])
    if headed:
        return True
    at = start
    while lines.is_row(at) and signed_number(lines[at].first.text) is not None:
        at += 1
    if at == start or not lines.is_row(at):
        return at > start
    return not follows(lines.spans(at - 1), lines.spans(at))


def _is_header(line: Line) -> bool:
    return len(line.cells) == 2 and any(map(heads_modifiers, line.texts))


def read_modifiers(
    lines: Lines, at: int, headed: bool, under_table: bool, findings: Findings
) -> tuple[list[Modifier], int]:
    """Those that start at a line, if any do, and the line after them."""
    if _is_header(lines[at]) and not modifiers_of(lines[at], in_list=True):
        at, headed = at + 1, True
    found: list[Modifier] = []
    while more := modifiers_of(lines[at], in_list=headed or (under_table and bool(found))):
        found += more
        while headed and _is_stray(lines, at + 1):
            at += 1
            what = excerpt(", ".join(lines[at].texts))
            findings.skip(lines[at].first, f"{what} is not a modifier. Give it one number.")
        below = lines.next_filled(at + 1)
        at = below if modifiers_of(lines[below]) else at + 1
    return found, at


def _is_stray(lines: Lines, at: int) -> bool:
    """Such as "x2, Flank" within a list, which would otherwise start a table of the rest."""
    line = lines[at]
    if len(line.cells) != 2 or line.is_prose or modifiers_of(line, in_list=True):
        return False
    if names_rolls(line.first.text) or _is_header(line):
        return False
    return line.first.text[0] in "+-" or bool(modifiers_of(lines[at + 1]))


def give_to_tables(lists: list[ModifierList], findings: Findings) -> None:
    """A list headed "Morale modifiers" goes to the table called Morale, wherever it stands."""
    tables = findings.tables
    subjects = [(_subject(table.title or table.sheet), table) for table in tables]
    for modifiers, heading, beside in lists:
        wanted = _subject(heading)
        named = [table for subject, table in subjects if subject and subject <= wanted]
        if len(wanted) > 1 and len(named) == 1:
            named[0].modifiers += modifiers
        elif beside or len(tables) == 1:
            (beside or tables[0]).modifiers += modifiers
        else:
            findings.skip(modifiers[0].label, "modifiers of no one table. Put them under theirs.")


def _subject(title: str) -> set[str]:
    return set(slug(without_dice(title)).split("-")) - _FILLER
