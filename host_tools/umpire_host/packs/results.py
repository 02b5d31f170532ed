"""A table's results, and the outcomes that lead to them or to later steps."""

from collections.abc import Iterator
from typing import Any

from umpire.rules.table import plain_id
from umpire.ui.markup import COLUMNS
from umpire_host.packs import limits
from umpire_host.packs.effects import Effects
from umpire_host.packs.models import Outcome
from umpire_host.packs.notation import name_from, numbered, slug
from umpire_host.packs.problems import Place, closest
from umpire_host.packs.text import check_id, detail_lines, label, width

_MOST_COMPARED = 100  # With more ids than this, looking for near misses would slow the check.


class Results:
    def __init__(
        self, named: dict[str, Outcome], step_ids: dict[str, int], effects: Effects, place: Place
    ) -> None:
        self.records: list[list[Any]] = []
        self._effects = effects
        self._step_ids = step_ids
        self._place = place / "results"
        self._ids: set[str] = set()
        self._untried: dict[str, Iterator[str]] = {}  # By slug, as every row may have the same.
        self._unnamed: dict[str, int] = {}  # By content, as equal results are one.
        self._named: dict[str, int] = {}
        self._used: set[str] = set()
        for identifier, spec in named.items():
            here = self._place / identifier
            check_id(identifier, here)
            if identifier in step_ids:
                here.error("is also a step's id. Rename one.")
            self._named[identifier] = self._add(identifier, self._body(spec, identifier, here))

    def outcome(self, spec: Outcome, step: int, place: Place) -> int:
        """A result's number, or ~n for the nth step as written. `step` is the one that has it."""
        if isinstance(spec, str):
            if spec in self._named:
                self._used.add(spec)
                return self._named[spec]
            if spec in self._step_ids:
                if self._step_ids[spec] <= step:
                    place.error(f"step {spec!r} is not a later one. Steps only lead forwards.")
                return ~self._step_ids[spec]
            self._check_spelling(spec, place)
        elif spec.headline is None:
            place.error("has no `headline`. Add one.")
        body = self._body(spec, "result", place)
        content = repr(body)
        if content not in self._unnamed:
            self._unnamed[content] = self._add(self._free_id(body[0]), body)
        return self._unnamed[content]

    def leads_to(self) -> list[int]:
        """The tables that are named with `then`."""
        return sorted({effects["then"] for effects in self._all_effects() if "then" in effects})

    def carried(self) -> set[str]:
        """The options that offers carry over."""
        offers = (offer for effects in self._all_effects() for offer in effects.get("offer", ()))
        return {name for _, _, names in offers for name in names}

    def check(self) -> None:
        self._place.within(self.records, limits.ROWS, "results")
        for identifier in self._named:
            if identifier not in self._used:
                (self._place / identifier).warn("nothing leads to it. Use it, or remove it.")

    def _all_effects(self) -> list[dict[str, Any]]:
        return [record[3] for record in self.records if len(record) > 3]

    def _free_id(self, headline: str) -> str:
        wanted = slug(headline) or "result"
        untried = self._untried.setdefault(wanted, numbered(wanted))
        return next(one for one in untried if one not in self._ids)

    def _add(self, identifier: str, body: list[Any]) -> int:
        self._ids.add(identifier)
        # Most ids say no more than the headline, and would be half of a large pack.
        plain = body[0].isascii() and "{" not in body[0] and identifier == plain_id(body[0])
        self.records.append(["" if plain else identifier, *body])
        return len(self.records) - 1

    def _body(self, spec: Outcome, identifier: str, place: Place) -> list[Any]:
        if isinstance(spec, str):
            return [_headline(spec, place)]
        text = name_from(identifier) if spec.headline is None else spec.headline
        headline = _headline(text, place / "headline")
        details = detail_lines(spec.details, place / "details")
        effects = self._effects.compile(spec, place)
        if spec.then is not None:
            number = self._effects.catalogue.table_number(spec.then, place / "then")
            if number is not None:
                effects["then"] = number
        return [headline, details, effects][: 3 if effects else 2 if details else 1]

    def _check_spelling(self, text: str, place: Place) -> None:
        """A misspelt id would be read as a headline, and lose the details and effects meant."""
        if not self._named and not self._step_ids:
            return
        word = slug(text)
        meant = word if word in self._named or word in self._step_ids else None
        if not meant and len(self._named) <= _MOST_COMPARED:
            meant = closest(word, [*self._named, *self._step_ids], 0.75)
        if meant:
            report = place.error if word in (text, meant) else place.warn
            report(
                f"{text!r} is not a result or a step. Did you mean {meant!r}? "
                f'If it is a headline, write {{ headline = "{text}" }}.'
            )


def _headline(text: str, place: Place) -> str:
    text = label(text, place, limits.TEXT)
    if COLUMNS < width(text) <= limits.TEXT:
        place.warn(
            f"the headline is {width(text)} characters, and wraps after {COLUMNS}. "
            "Shorten it, and move the rest to `details`."
        )
    return text
