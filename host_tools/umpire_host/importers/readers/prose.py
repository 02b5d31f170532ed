"""Cuts running text into cells: a roll from its result, with wrapped lines joined again."""

import re
from typing import NamedTuple

from umpire_host.importers.cells import BLANK, Line, line_of
from umpire_host.importers.typography import drawable
from umpire_host.importers.words import (
    bare_roll,
    dice_in,
    follows,
    heads_modifiers,
    heads_rolls,
    is_roll,
    is_title,
    modifiers_in,
    signed_number,
    spans_of,
)
from umpire_host.packs import limits
from umpire_host.packs.notation import Span

# "- 1 night" is a modifier, and "* Once a game" a footnote.
_BULLET = re.compile(r"• ?|- (?![0-9]+ [^\W\d])|\* (?=[-+–−0-9])")
_RULE = re.compile(r"[-=_+|:─═ \t]{3,}")
_SEPARATOR = r"(?:[:=,;→]|\.{2,}|…|[-–—](?= ))"
_LINKING = re.compile(r"(?:,|\b(?:a|an|the|of|to|and|or|by|in|on|at|for|with|from|than|is|are))$")
_LONGEST_ROLL = 9  # Words.
_LOOK_AHEAD = 30  # Lines.
_FULL_LINE = 30  # A shorter one is not likely to have been wrapped.


class Text(NamedTuple):
    number: int
    raw: str


class _Piece(NamedTuple):
    """A line, and the row that it would be."""

    number: int
    raw: str
    text: str
    roll: str
    rest: str
    spans: list[Span]


def numbered(text: str, first: int = 1) -> list[Text]:
    return [Text(number, raw) for number, raw in enumerate(text.split("\n"), first)]


def cut_into_cells(texts: list[Text]) -> list[Line]:
    pieces = [_piece(*text) for text in texts if not _RULE.fullmatch(text.raw)]
    return _Cutter(_mended(pieces)).run()


def _mended(pieces: list[_Piece]) -> list[_Piece]:
    """Sets right what a PDF's text makes of some layouts, where the header gives them away."""
    _join_split_headers(pieces)
    for at, piece in enumerate(pieces):
        corner, *rest = piece.text.split(" ")
        if len(rest) > 2 and heads_rolls(corner):
            if all(map(is_roll, rest)):
                _mark_across(pieces, at, 1 + len(rest))
            elif rest.count(corner) == 1 and not _columns(piece.raw):
                _mark_halves(pieces, at, corner)
    return pieces


def _join_split_headers(pieces: list[_Piece]) -> None:
    """For a table that was pasted a cell to a line."""
    for at, piece in enumerate(pieces[:-2]):
        below = pieces[at + 1]
        is_split = below.text and not below.roll and pieces[at + 2].roll and not pieces[at + 2].rest
        if is_split and heads_rolls(piece.text):
            pieces[at] = _piece(piece.number, f"{piece.text} {below.text}")
            pieces[at + 1] = _piece(below.number, "")


def _mark_across(pieces: list[_Piece], start: int, width: int) -> None:
    """For "D6 1 2 3-6" over "Result Miss Pin Kill"."""
    for at, line in enumerate(pieces[start : start + limits.DETAILS], start):
        parts = (line.text.split(" "), re.split(" {2,}", line.raw.strip()))
        cells = next((one for one in parts if len(one) == width), None)
        if not cells:
            return
        pieces[at] = _piece(line.number, "|".join(cells))


def _mark_halves(pieces: list[_Piece], start: int, corner: str) -> None:
    """For "d20 Name d20 Name" over "1 Abel 11 Fox"."""
    head = pieces[start]
    _, *labels = head.text.split(corner)
    pieces[start] = _piece(head.number, "|".join(f"{corner}|{label}" for label in labels))
    for at in range(start + 1, len(pieces)):
        line = pieces[at]
        if not line.roll or not line.rest:
            return
        second = re.fullmatch(r"(.+) ([0-9][-–~+0-9]*) ([^a-z].*)", line.rest[: limits.TEXT + 1])
        cells = second.groups() if second and second.end() == len(line.rest) else [line.rest]
        pieces[at] = _piece(line.number, "|".join([line.roll, *cells]))


def _piece(number: int, raw: str) -> _Piece:
    text = drawable(raw)
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
    # The longest start that is a range, so that "2 or less Rout" is not 2.
    ends = [match.start() for match in re.finditer(rf" |{_SEPARATOR}|$", text[:80])]
    for end in reversed(ends[: 2 * _LONGEST_ROLL] if re.search("[0-9]", text[:12]) else []):
        roll = text[:end]
        if re.search(r"(?: [-–—]|[ ,;])$", roll) or not (spans := spans_of(roll)):
            continue
        rest = re.sub(rf"^ ?{_SEPARATOR}? ?", "", text[end:])
        return _Piece(number, raw, text, roll, rest, spans)
    first, _, rest = text.partition(" ")
    if rest and re.search("[0-9][-–/].", first) and is_roll(first):  # A date, or backwards.
        return _Piece(number, raw, text, first, rest, [])
    return _Piece(number, raw, text, "", "", [])


def _columns(raw: str) -> list[str] | None:
    """Of a line whose cells are plainly marked."""
    if "|" in raw:
        return raw.strip().strip("|").split("|")
    return raw.rstrip().split("\t") if "\t" in raw.strip() else None


class _Cutter:
    def __init__(self, pieces: list[_Piece]) -> None:
        self._pieces = pieces
        self._filled = [piece for piece in pieces if piece.text]
        self._at = -1  # In `_filled`.
        self._lines: list[Line] = []
        self._row: _Piece | None = None  # The last, while its table may go on.
        self._row_at = 0  # In `_lines`.
        self._tail = ""  # The row's last line.
        self._is_spaced = False  # Whether the header's columns are parted by runs of spaces.

    def run(self) -> list[Line]:
        after_blank = False
        for piece in self._pieces:
            if piece.text:
                self._at += 1
                self._take(piece, after_blank)
            else:
                self._lines.append(BLANK)
            after_blank = not piece.text
        return self._lines

    def _ahead(self) -> list[_Piece]:
        return self._filled[self._at + 1 : self._at + 1 + _LOOK_AHEAD]

    def _take(self, piece: _Piece, after_blank: bool) -> None:
        if columns := _columns(piece.raw):
            line = line_of(columns, piece.number)
            if piece.roll and len(line.cells) > 1 and (spans := spans_of(line.first.text)):
                self._add_row(piece._replace(spans=spans, rest=line.texts[-1]), line)
            else:
                self._lines.append(line)
                self._row = None
        elif header := self._header(piece):
            self._lines.append(line_of(header, piece.number, True))
            self._row = None
        elif self._row and self._is_wrapped(piece, self._row, after_blank):
            self._join(piece.text)
        elif piece.roll and (piece.rest or self._is_bare_row(piece)):
            columns = re.split(" {2,}", piece.raw.strip())
            if not self._is_spaced or drawable(columns[0]) != piece.roll:
                columns = [self._plain_roll(piece), piece.rest]
            self._add_row(piece, line_of(columns, piece.number, True))
        elif piece.roll and self._row:
            pass  # A page number.
        else:
            self._lines.append(line_of([piece.text], piece.number, True))
            self._row = None

    def _plain_roll(self, piece: _Piece) -> str:
        """In "3- Ambush" the dash only parts roll from result, unless the row is the lowest."""
        if self._row and re.fullmatch("[0-9]+[-–—]", piece.roll):
            number = int(piece.roll[:-1])
            if self._row.spans and self._row.spans[-1][1] < number:
                return str(number)
        return piece.roll

    def _add_row(self, piece: _Piece, line: Line) -> None:
        self._row, self._row_at, self._tail = piece, len(self._lines), piece.text
        self._lines.append(line)

    def _join(self, text: str) -> None:
        cells = self._lines[self._row_at].cells
        at = max(1, *cells)
        cell = cells.get(at) or cells[0].saying("")
        if len(cell.text) <= limits.RECORD_BYTES:  # Past that, it is refused anyway.
            space = "" if re.search(r"^$|\w-$", cell.text[-2:]) else " "
            cells[at] = cell.saying(cell.text + space + text)
        self._tail = text

    def _is_bare_row(self, piece: _Piece) -> bool:
        """A roll whose result is on the next line."""
        if self._row:
            return follows(self._row.spans, piece.spans)
        return any(follows(piece.spans, later.spans) for later in self._ahead()[:6])

    def _header(self, piece: _Piece) -> list[str] | None:
        """A line that starts with dice or "Roll", over a row. "d6 hits" may be a wrapped line."""
        below = self._filled[self._at + 1 : self._at + 2]
        if piece.roll or not below or not below[0].roll or piece.text[-1] in ".,":
            return None
        if heads_modifiers(piece.text) and signed_number(below[0].roll) is not None:
            return None
        within = self._row and self._is_unfinished() and follows(self._row.spans, below[0].spans)
        if within and not piece.text.split()[-1].istitle():
            return None
        columns = re.split(" {2,}", piece.raw.strip())
        if len(columns) > 2 and heads_rolls(drawable(columns[0])):
            self._is_spaced = True
            return columns
        ends = [match.start() for match in re.finditer("[ ,;]|$", piece.text[:60])]
        for end in reversed(ends):
            head, label = piece.text[:end], piece.text[end + 1 :]
            if heads_rolls(head) and ("+" not in head or head[-1] in "0123456789)" or not label):
                if label[:1].islower() and len(label.split()) > 2 and not dice_in(head[:5]):
                    return None  # "Roll d6 on this table:"
                if label or "+" not in head:
                    self._is_spaced = False
                    return [head, label]
        return None

    def _is_unfinished(self) -> bool:
        return self._tail.rstrip("\"'’”)")[-1:] not in (".", "!", "?")

    def _is_wrapped(self, piece: _Piece, row: _Piece, after_blank: bool) -> bool:
        if not row.rest and self._tail == row.text:
            return not (piece.roll and follows(row.spans, piece.spans))
        unfinished = self._is_unfinished()
        if after_blank:
            return unfinished and piece.text[0].islower() and not piece.roll
        if heads_modifiers(piece.text.partition(":")[0]) and not piece.text[0].islower():
            return False
        linked = unfinished and bool(_LINKING.search(self._tail))
        full = unfinished and len(self._tail) >= _FULL_LINE
        if signed_number(row.roll) is not None and modifiers_in(piece.text):
            return False
        if piece.roll:
            if follows(row.spans, piece.spans) and not self._has_rival(piece):
                return False
            if modifiers_in(piece.text):
                return linked or (full and self._continues_later(row))
            runs_on = piece.rest[:1].islower() and not row.rest[:1].islower()
            if not piece.rest:
                return linked or (unfinished and piece.roll != bare_roll(piece.roll))
            leaps = full and piece.roll.isdigit() and self._is_out_of_turn(piece, row)
            return linked or (unfinished and runs_on) or leaps
        if linked or piece.text[0].islower() or self._continues_later(row):
            return True
        if modifiers_in(piece.text) or piece.text[0] == "*" or piece.text.startswith("Note"):
            return False
        if not is_title(piece.text):
            return len(self._tail) >= _FULL_LINE
        return full and not any(one.roll for one in self._ahead()[:2])

    def _has_rival(self, piece: _Piece) -> bool:
        """Whether the next line with a roll has this one's, as under "finds" and "3 crates."."""
        later = next((later for later in self._ahead() if later.roll), None)
        return bool(later and later.spans[:1] and later.spans[0][0] == piece.spans[0][0])

    def _is_out_of_turn(self, piece: _Piece, row: _Piece) -> bool:
        later = next((later for later in self._ahead() if later.roll), None)
        if not later or piece.spans in (row.spans, later.spans):
            return False
        return follows(row.spans, later.spans)

    def _continues_later(self, row: _Piece) -> bool:
        """Whether the next row is this table's, with no header before it."""
        for later in self._ahead():
            if later.roll and later.spans and follows(row.spans, later.spans):
                return later.spans[0] > row.spans[0]
            if heads_rolls(later.text.split()[0]) and later.text.split()[-1].istitle():
                return False
            if later.roll and later.rest[:1].isupper():
                return False
        return False
