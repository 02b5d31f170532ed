"""Lines of running text, each with the row that it would be if it stood alone."""

import re
from typing import NamedTuple

from umpire_host.importers.typography import drawable
from umpire_host.importers.words import heads_rolls, is_roll, spans_of
from umpire_host.packs import limits
from umpire_host.packs.notation import Span

# "- 1 night" is a modifier, and "* Once a game" a footnote.
_BULLET = re.compile(r"• ?|- (?![0-9]+ [^\W\d])|\* (?=[-+–−0-9])")
_TABBED_BULLET = re.compile("^\\s*[•●▪·\uf0b7]\t")  # As a word processor's list is pasted.
_SEPARATOR = r"(?:[:=,;→]|\.{2,}|…|[-–—](?= ))"
_LONGEST_ROLL = 9  # Words.


class Piece(NamedTuple):
    number: int
    raw: str
    text: str
    roll: str
    rest: str
    spans: list[Span]

    def marked_cells(self) -> list[str]:
        """Empty unless bars or tabs part it."""
        if "|" in self.raw:
            return self.raw.strip().strip("|").split("|")
        return self.raw.rstrip().split("\t") if "\t" in self.raw.strip() else []

    def spaced_cells(self) -> list[str]:
        return re.split(" {2,}", self.raw.strip())

    def indents(self) -> list[int]:
        """Where each of `spaced_cells` starts."""
        return [match.end() for match in re.finditer(r"^\s*| {2,}(?=\S)", self.raw)]


def piece_of(number: int, raw: str) -> Piece:
    raw = _TABBED_BULLET.sub("", raw)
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
        return Piece(number, raw, text, roll, rest, spans)
    first, _, rest = text.partition(" ")
    if rest and re.search("[0-9][-–/].", first) and is_roll(first):  # A date, or backwards.
        return Piece(number, raw, text, first, rest, [])
    return Piece(number, raw, text, "", "", [])


def restore_layouts(pieces: list[Piece]) -> None:
    """Sets right what a PDF's text makes of some layouts, where the header gives them away."""
    _join_split_headers(pieces)
    for at, piece in enumerate(pieces):
        corner, *rest = piece.text.split(" ")
        if len(rest) > 2 and heads_rolls(corner):
            if all(map(is_roll, rest)):
                _mark_across(pieces, at, 1 + len(rest))
            elif rest.count(corner) == 1 and not piece.marked_cells():
                _mark_halves(pieces, at, corner)
        _mark_range_columns(pieces, at)


def _join_split_headers(pieces: list[Piece]) -> None:
    """For a table that was pasted a cell to a line."""
    for at, piece in enumerate(pieces[:-2]):
        below = pieces[at + 1]
        is_split = below.text and not below.roll and pieces[at + 2].roll and not pieces[at + 2].rest
        if is_split and heads_rolls(piece.text):
            pieces[at] = piece_of(piece.number, f"{piece.text} {below.text}")
            pieces[at + 1] = piece_of(below.number, "")


def _mark_across(pieces: list[Piece], start: int, width: int) -> None:
    """For "D6 1 2 3-6" over "Result Miss Pin Kill"."""
    for at, line in enumerate(pieces[start : start + limits.DETAILS], start):
        parts = (line.text.split(" "), line.spaced_cells())
        cells = next((one for one in parts if len(one) == width), None)
        if not cells:
            return
        pieces[at] = piece_of(line.number, "|".join(cells))


def _mark_halves(pieces: list[Piece], start: int, corner: str) -> None:
    """For "d20 Name d20 Name" over "1 Abel 11 Fox"."""
    head = pieces[start]
    _, *labels = head.text.split(corner)
    pieces[start] = piece_of(head.number, "|".join(f"{corner}|{label}" for label in labels))
    for at in range(start + 1, len(pieces)):
        line = pieces[at]
        if not line.roll or not line.rest:
            return
        second = re.fullmatch(r"(.+) ([0-9][-–~+0-9]*) ([^a-z].*)", line.rest[: limits.TEXT + 1])
        cells = second.groups() if second and second.end() == len(line.rest) else [line.rest]
        pieces[at] = piece_of(line.number, "|".join([line.roll, *cells]))


def _mark_range_columns(pieces: list[Piece], start: int) -> None:
    """For "Result  Foot  Horse" over "Routs  1-2  1", lined up with spaces."""
    head = pieces[start].spaced_cells()
    if len(head) < 3 or any(map(is_roll, head)) or pieces[start].marked_cells():
        return
    end = start + 1
    while end < len(pieces) and len(cells := pieces[end].spaced_cells()) == len(head):
        if not any(map(is_roll, cells)):
            break
        end += 1
    rows = pieces[start + 1 : end]
    if not rows or (rows[0].roll and heads_rolls(head[0])):
        return
    if any(sum(map(is_roll, row.spaced_cells())) > 1 for row in rows):
        for at in range(start, end):
            pieces[at] = piece_of(pieces[at].number, "|".join(pieces[at].spaced_cells()))
