"""A straightened sheet's lines, and what each is in view of its neighbours."""

from umpire_host.importers.cells import BLANK, Line
from umpire_host.importers.words import heads_rolls, is_roll, spans_of
from umpire_host.packs.notation import Span


class Lines:
    """Beyond either end, a line is blank."""

    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines

    def __len__(self) -> int:
        return len(self._lines)

    def __getitem__(self, at: int) -> Line:
        return self._lines[at] if 0 <= at < len(self._lines) else BLANK

    def next_filled(self, at: int) -> int:
        """The first line from `at` on that is not blank."""
        while at < len(self._lines) and not self._lines[at].cells:
            at += 1
        return at

    def spans(self, at: int) -> list[Span]:
        return spans_of(self[at].first.text)

    def is_row(self, at: int) -> bool:
        line = self[at]
        return len(line.cells) > 1 and is_roll(line.first.text)

    def is_header(self, at: int) -> bool:
        line = self[at]
        if not line.cells or line.is_heading or is_roll(line.first.text):
            return False
        below = self.next_filled(at + 1)
        if not heads_rolls(line.first.text):
            inside = len(self[at - 1].cells) > 1 and not self.is_row(at - 1)
            return len(line.cells) > 1 and not inside and below == at + 1 and self.is_row(below)
        # The first row may be the one that is mistyped, or a second header may come between.
        return self.is_row(below) or (len(line.cells) > 1 and self.is_row(below + 1))

    def starts_table(self, at: int) -> bool:
        return self.is_header(at) or (self.is_row(at) and self.is_row(self.next_filled(at + 1)))
