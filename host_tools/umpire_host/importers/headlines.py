"""Words a row's cells as a result: a headline of one line, and details that leave nothing out."""

import re
import textwrap

from umpire.ui.markup import COLUMNS
from umpire_host.importers.cells import Cell
from umpire_host.importers.words import is_plain_label
from umpire_host.packs import limits
from umpire_host.packs.text import width

# Where a lead-in stops, as in "Scouts: two riders" or "Bogged. Roll again".
# A full stop after a short word or a rank is an abbreviation's, and a dash by a number a range's.
_BREAK = re.compile(
    r"(?:[:;]|(?<=\w{4})(?<!Capt|Pres|prox)\.|(?<=[!?])|(?<![0-9]) [-–—]) |(?<![0-9 ])—| (?=\()"
)
_WORD = re.compile(r"(?![dD][0-9])[^\W\d]")  # Not just a number or dice.
_WEAK_ENDING = re.compile(r"(?: (?:a|an|the|of|to|and|or|by|in|on|at|for|with|from|is))+$")


def headline_and_details(cells: dict[int, Cell], labels: dict[int, str]) -> tuple[Cell, list[Cell]]:
    """The headline is from the first column of words. Of several, each is a labelled detail."""
    # A merged cell is in each of its columns, and is said once for each label.
    columns = list({(labels.get(at, ""), cell.text): cell for at, cell in cells.items()}.items())
    worded_at = (at for at, (_, cell) in enumerate(columns) if _WORD.search(cell.text))
    (label, text), first = columns.pop(next(worded_at, 0))
    if len(labels) < 2 and not is_plain_label(label) and not _WORD.search(text):
        text = _labelled(label, text)
    headline, rest = _headline_and_rest(text)
    details = [first.saying(rest)] if rest else []
    if len(set(labels.values())) > 1 and not is_plain_label(label):
        details = [first.saying(_labelled(label, first.text))]
    details += [cell.saying(_labelled(*column)) for column, cell in columns]
    return first.saying(headline), [piece for cell in details for piece in _pieces(cell)]


def _labelled(label: str, text: str) -> str:
    return f"{label.rstrip(':')}: {text}" if label else text


def _headline_and_rest(text: str) -> tuple[str, str]:
    if width(text) <= COLUMNS:
        return text, ""
    for match in _BREAK.finditer(text[: COLUMNS + 3]):
        lead, rest = text[: match.start()], text[match.end() :]
        if (
            rest
            and len(lead) >= 3
            and width(lead) <= COLUMNS
            and lead.count("(") == lead.count(")")
        ):
            return lead, rest
    # The sentence is not cut in two: its first words stand for it, and the details have it whole.
    words = text[:COLUMNS].rpartition(" ")[0] or text[: COLUMNS - 1]
    return f"{_WEAK_ENDING.sub('', words).rstrip(',;:.')}…", text


def _pieces(cell: Cell) -> list[Cell]:
    if len(cell.text) <= limits.TEXT:
        return [cell]
    return [
        cell.saying(one) for one in textwrap.wrap(cell.text, limits.TEXT, break_on_hyphens=False)
    ]
