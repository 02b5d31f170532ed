"""Dice: fair faces from random bytes, and what a handful of them adds up to."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

D66 = 66  # As a number of sides: two d6, read as tens and units.


def fair_face(sides: int, random_byte: "Callable[[], int]") -> int:
    """A face from 1 to `sides`. Draws that would favour the low faces are thrown away."""
    span = 256 if sides <= 256 else 65536
    usable = span - span % sides
    while True:
        draw = random_byte() if span == 256 else random_byte() | random_byte() << 8
        if draw < usable:
            return draw % sides + 1


def one_by_one(faces: list[int]) -> "Callable[[int], int]":
    """Faces that are already known, in place of a die."""
    left = iter(faces)
    return lambda _sides: next(left)


class Dice:
    """`count` dice plus `plus`. `keep` of them count: the highest, or if negative the lowest."""

    def __init__(self, count: int, sides: int, keep: int = 0, plus: int = 0) -> None:
        self.count = count
        self.sides = sides
        self.keep = keep
        self.plus = plus
        # What is physically thrown.
        self.thrown = 2 * count if sides == D66 else count
        self.thrown_sides = 6 if sides == D66 else sides
        kept = abs(keep) or count
        self.least = kept * (11 if sides == D66 else 1)
        self.most = kept * sides

    def __str__(self) -> str:
        return self.name() + signed(self.plus)

    def name(self) -> str:
        """Without `plus`."""
        text = f"{self.count if self.count > 1 else ''}d{self.sides}"
        if self.keep:
            text += f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}"
        return text

    def scores(self, faces: list[int]) -> list[int]:
        """What each die shows."""
        if self.sides != D66:
            return faces
        return [10 * faces[at] + faces[at + 1] for at in range(0, len(faces), 2)]

    def score(self, faces: list[int]) -> int:
        """The sum of the dice that count, without `plus`."""
        scores = self.scores(faces)
        if self.keep:
            scores = sorted(scores, reverse=self.keep > 0)[: abs(self.keep)]
        return sum(scores)


def signed(number: int) -> str:
    """A modifier as it is written: nothing for zero."""
    return f"{number:+d}" if number else ""
