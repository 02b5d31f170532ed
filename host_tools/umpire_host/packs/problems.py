"""What is wrong with a pack, and where. Checking goes on after an error, to report them all."""

import re
from collections.abc import Collection, Iterable, Iterator, Sized
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from umpire_host.errors import UserError, printable
from umpire_host.packs import limits

Keys = tuple[str | int, ...]
Origins = dict[Keys, object]


def closest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches  # Slow to import, and needed only after a mistake.

    return next(iter(get_close_matches(word.lower(), list(known), 1, cutoff)), None)


def suggest(word: str, known: Collection[str], otherwise: str = "Remove it.") -> str:
    """A remedy for a word that is not one of `known`."""
    if match := closest(word, known):
        return f"Did you mean {match!r}?"
    if not known:
        return otherwise
    return f"Use one of: {', '.join(list(known)[:30])}{', …' if len(known) > 30 else ''}."


class Problems:
    def __init__(self, source: Path) -> None:
        self.source = source
        # For a document that was not TOML: where in the file each key came from.
        self.origins: Origins = {}
        # Dictionaries, as a default that several steps share would be reported for each.
        self.errors: dict[str, None] = {}
        self.warnings: dict[str, None] = {}

    def refusal(self, *more: str) -> UserError:
        return UserError("\n".join([*self.errors, *more, *self.warnings]))

    def raise_errors(self) -> None:
        if self.errors:
            raise self.refusal()


class Place:
    """A key in a pack's file. `place / "rows"` is the key within it."""

    def __init__(self, problems: Problems, keys: Keys = (), origin: object = None) -> None:
        self.problems = problems
        self.keys = keys
        self._origin = origin

    def __truediv__(self, key: str | int) -> "Place":
        return Place(self.problems, (*self.keys, key))

    def near(self, key: str) -> "Place":
        """In an imported file, the cell that a key within it came from. In TOML, itself."""
        return Place(self.problems, self.keys, self.problems.origins.get((*self.keys, key)))

    def __str__(self) -> str:
        starts = (self.keys[:length] for length in range(len(self.keys), 0, -1))
        origins = chain([self._origin], map(self.problems.origins.get, starts))
        if origin := next(filter(None, origins), None):
            return f"{self.problems.source}: {origin}"
        path = ""
        for key in self.keys:
            if isinstance(key, int):
                path += f"[{key + 1}]"
            else:
                path += f".{key}" if re.fullmatch(r"[\w-]{1,60}", key) else f'."{key[:60]}"'
        return f"{self.problems.source}: {path[1:]}" if path else str(self.problems.source)

    def error(self, text: str) -> None:
        problems = self.problems
        problems.errors[printable(f"{self}: {text}")] = None
        if len(problems.errors) >= limits.ERRORS:
            raise problems.refusal(f"Stopped after {limits.ERRORS} errors. Mend these first.")

    def warn(self, text: str) -> None:
        problems = self.problems
        if len(problems.warnings) < limits.WARNINGS:
            problems.warnings[printable(f"{self}: warning: {text}")] = None
        elif len(problems.warnings) == limits.WARNINGS:
            problems.warnings[f"Only the first {limits.WARNINGS} warnings are shown."] = None

    def unknown(
        self, kind: str, word: str, known: Collection[str], otherwise: str = "Remove it."
    ) -> None:
        self.error(f"there is no {kind} {word!r}. {suggest(word, known, otherwise)}")

    def within(self, things: Sized, limit: int, kind: str) -> bool:
        if len(things) > limit:
            self.error(f"has {len(things)} {kind}, and the limit is {limit}. Use fewer.")
        return len(things) <= limit

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Reports a UserError raised in the block as an error here."""
        try:
            yield
        except UserError as error:
            if len(self.problems.errors) >= limits.ERRORS:
                raise
            self.error(str(error))
