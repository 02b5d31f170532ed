"""Whether a line of running text is more of the row above it."""

import re
from typing import NamedTuple

from umpire_host.importers.modifiers import modifiers_in
from umpire_host.importers.readers.prose_pieces import Piece
from umpire_host.importers.words import (
    bare_roll,
    follows,
    heads_modifiers,
    heads_rolls,
    is_title,
    signed_number,
)

_LINKING = re.compile(r"(?:,|\b(?:a|an|the|of|to|and|or|by|in|on|at|for|with|from|than|is|are))$")
_FULL_LINE = 30  # A shorter one is not likely to have been wrapped.


class OpenRow(NamedTuple):
    """The last row, while its table may go on."""

    first: Piece
    tail: str  # Its last line so far.

    def is_unfinished(self) -> bool:
        return self.tail.rstrip("\"'’”)")[-1:] not in (".", "!", "?")

    def is_linked(self) -> bool:
        """Whether it stops at a comma, or at a word such as "the"."""
        return self.is_unfinished() and bool(_LINKING.search(self.tail))

    def is_full(self) -> bool:
        return self.is_unfinished() and len(self.tail) >= _FULL_LINE

    def leads_to(self, piece: Piece) -> bool:
        return follows(self.first.spans, piece.spans)


def is_wrapped(piece: Piece, row: OpenRow, ahead: list[Piece], after_blank: bool) -> bool:
    """`ahead` are the next lines that have text."""
    if not row.first.rest and row.tail == row.first.text:
        return not row.leads_to(piece)
    if after_blank:
        return row.is_unfinished() and piece.text[0].islower() and not piece.roll
    if heads_modifiers(piece.text.partition(":")[0]) and not piece.text[0].islower():
        return False
    if signed_number(row.first.roll) is not None and modifiers_in(piece.text):
        return False
    if piece.roll:
        return _is_wrapped_at_number(piece, row, ahead)
    if row.is_linked() or piece.text[0].islower() or _table_goes_on(row, ahead):
        return True
    if modifiers_in(piece.text) or piece.text.startswith(("*", "Note")):
        return False
    if not is_title(piece.text):
        return len(row.tail) >= _FULL_LINE
    return row.is_full() and not any(one.roll for one in ahead[:2])


def _is_wrapped_at_number(piece: Piece, row: OpenRow, ahead: list[Piece]) -> bool:
    """As "3 crates." is under "The patrol finds", though it looks like a row."""
    later = next((one for one in ahead if one.roll), None)
    starts = [one.spans[0][0] for one in (piece, later) if one and one.spans]
    has_rival = len(starts) == 2 and starts[0] == starts[1]
    if row.leads_to(piece) and not has_rival:
        return False
    if row.is_linked():
        return True
    if modifiers_in(piece.text):
        return row.is_full() and _table_goes_on(row, ahead)
    if not piece.rest:
        return row.is_unfinished() and piece.roll != bare_roll(piece.roll)
    if row.is_unfinished() and piece.rest[0].islower() and not row.first.rest[:1].islower():
        return True
    if not later or piece.spans in (row.first.spans, later.spans):
        return False
    return row.is_full() and piece.roll.isdigit() and row.leads_to(later)


def _table_goes_on(row: OpenRow, ahead: list[Piece]) -> bool:
    """Whether the next row is this table's, with no header before it."""
    for later in ahead:
        if row.leads_to(later):
            return later.spans[0] > row.first.spans[0]
        if heads_rolls(later.text.split()[0]) and later.text.split()[-1].istitle():
            return False
        if later.roll and later.rest[:1].isupper():
            return False
    return False
