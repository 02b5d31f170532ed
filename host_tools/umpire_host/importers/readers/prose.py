"""Cuts running text into cells: a roll from its result, with wrapped lines joined again."""

import re
from typing import NamedTuple

from umpire_host.importers.cells import BLANK, Line, line_of
from umpire_host.importers.readers.prose_pieces import Piece, piece_of, restore_layouts
from umpire_host.importers.readers.prose_wrapping import OpenRow, is_wrapped
from umpire_host.importers.typography import drawable
from umpire_host.importers.words import (
    dice_in,
    follows,
    heads_modifiers,
    heads_rolls,
    signed_number,
    spans_of,
)
from umpire_host.packs import limits

_RULE = re.compile(r"[-=_+|:─═ \t]{3,}")
_LOOK_AHEAD = 30  # Lines.


class Text(NamedTuple):
    number: int
    raw: str


def numbered(text: str, first: int = 1) -> list[Text]:
    return [Text(number, raw) for number, raw in enumerate(text.split("\n"), first)]


def cut_into_cells(texts: list[Text]) -> list[Line]:
    pieces = [piece_of(*text) for text in texts if not _RULE.fullmatch(text.raw)]
    restore_layouts(pieces)
    filled = [piece for piece in pieces if piece.text]
    cutter = _Cutter()
    taken, after_blank = 0, False
    for piece in pieces:
        if piece.text:
            taken += 1
            cutter.take(piece, filled[taken : taken + _LOOK_AHEAD], after_blank)
        else:
            cutter.lines.append(BLANK)
        after_blank = not piece.text
    return cutter.lines


class _Cutter:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._row: OpenRow | None = None
        self._row_at = 0  # In `lines`.
        self._indents: list[int] = []  # Of the header's cells, if runs of spaces part them.

    def take(self, piece: Piece, ahead: list[Piece], after_blank: bool) -> None:
        if cells := piece.marked_cells():
            line = line_of(cells, piece.number)
            if piece.roll and len(line.cells) > 1 and (spans := spans_of(line.first.text)):
                self._add_row(piece._replace(spans=spans, rest=line.texts[-1]), line)
            else:
                self._add_other(line)
        elif ahead and (cells := self._header(piece, ahead[0])):
            self._indents = piece.indents() if len(cells) > 2 else []
            self._add_other(line_of(cells, piece.number, is_prose=True))
        elif self._row and is_wrapped(piece, self._row, ahead, after_blank):
            self._join(piece.text)
            self._row = self._row._replace(tail=piece.text)
        elif piece.roll and (piece.rest or self._is_bare_row(piece, ahead)):
            self._add_row(piece, line_of(self._row_cells(piece), piece.number, is_prose=True))
        elif piece.roll and self._row:
            pass  # A page number.
        else:
            self._add_other(line_of([piece.text], piece.number, is_prose=True))

    def _add_row(self, piece: Piece, line: Line) -> None:
        self._row, self._row_at = OpenRow(piece, piece.text), len(self.lines)
        self.lines.append(line)

    def _add_other(self, line: Line) -> None:
        self._row = None
        self.lines.append(line)

    def _row_cells(self, piece: Piece) -> list[str]:
        cells = piece.spaced_cells()
        if self._indents and drawable(cells[0]) == piece.roll:
            # Only cells that are exactly under the header's show which are empty.
            by_indent = dict(zip(piece.indents()[1:], cells[1:], strict=False))
            if by_indent.keys() <= set(self._indents[1:]):
                return [cells[0], *(by_indent.get(at, "") for at in self._indents[1:])]
            return cells
        # In "3- Ambush" the dash only parts roll from result, unless the row is the lowest.
        above = self._row.first.spans if self._row else []
        dashed = re.fullmatch("([0-9]+)[-–—]", piece.roll)
        if dashed and above and above[-1][1] < int(dashed[1]):
            return [str(int(dashed[1])), piece.rest]
        return [piece.roll, piece.rest]

    def _join(self, text: str) -> None:
        cells = self.lines[self._row_at].cells
        at = max(1, *cells)
        cell = cells.get(at) or cells[0].saying("")
        if len(cell.text) <= limits.RECORD_BYTES:  # Past that, it is refused anyway.
            space = "" if re.search(r"^$|\w-$", cell.text[-2:]) else " "
            cells[at] = cell.saying(cell.text + space + text)

    def _is_bare_row(self, piece: Piece, ahead: list[Piece]) -> bool:
        """A roll whose result is on the next line."""
        if self._row:
            return self._row.leads_to(piece)
        return any(follows(piece.spans, later.spans) for later in ahead[:6])

    def _header(self, piece: Piece, below: Piece) -> list[str]:
        """The cells of a line that starts with dice or "Roll", over a row."""
        if piece.roll or not below.roll or piece.text[-1] in ".,":
            return []
        if heads_modifiers(piece.text) and signed_number(below.roll) is not None:
            return []
        within = self._row and self._row.is_unfinished() and self._row.leads_to(below)
        if within and not piece.text.split()[-1].istitle():
            return []  # "d6 hits" is a wrapped line.
        cells = piece.spaced_cells()
        if len(cells) > 2 and heads_rolls(drawable(cells[0])):
            return cells
        return _head_and_label(piece.text)


def _head_and_label(text: str) -> list[str]:
    """Parts "Die roll Result" after the longest start that heads rolls."""
    ends = [match.start() for match in re.finditer("[ ,;]|$", text[:60])]
    for end in reversed(ends):
        head, label = text[:end], text[end + 1 :]
        if heads_rolls(head) and ("+" not in head or head[-1] in "0123456789)" or not label):
            if label[:1].islower() and len(label.split()) > 2 and not dice_in(head[:5]):
                return []  # "Roll d6 on this table:"
            if label or "+" not in head:
                return [head, label]
    return []
