"""A table: its options, its steps and its results."""

from umpire.rules.conditions import holds
from umpire.rules.long_rows import row_numbers
from umpire.rules.options import Option
from umpire.rules.steps import STEP_KINDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.rules.conditions import Values
    from umpire.rules.pack import Pack
    from umpire.rules.steps import Step, Throw

RESULTS_PER_PAGE = 8
_PAGES_KEPT = 4


def plain_id(headline: str) -> str:
    """Of an ASCII headline: MicroPython lowers no other letters."""
    return headline.lower().replace(" ", "-")


class Result:
    """From [id, headline, details, effects]. The last two may be left out, and a plain id empty.

    Effects, which cards and a list's actions have too, is a dictionary with any of:

        "entry": [[field, "=" or "+", value], ...]    changes to the entry at hand
        "game":  [[name, "=" or "+", value], ...]     changes to the pack's game values
        "add":   [[list id, {field: value}], ...]     new entries
        "remove": true                                the entry at hand goes
        "offer": [[table number, {option: value}, [options carried over]], ...]
        "then":  table number                         rolled next, in the same ruling
    """

    def __init__(self, record: "list[Any]") -> None:
        self.id: str = record[0] or plain_id(record[1])
        self.headline: str = record[1]
        self.details: list[str] = record[2] if len(record) > 2 else []
        self.effects: dict[str, Any] = record[3] if len(record) > 3 else {}


class Table:
    def __init__(self, record: "dict[str, Any]", pack: "Pack", number: int) -> None:
        get = record.get
        self.pack = pack
        self.number = number
        self.id: str = record["id"]
        self.name: str = record["name"]
        self.options = [Option(option) for option in get("options", ())]
        self.several: str = get("several", "")  # What it is rolled for many of, as in "Shots".
        self.reads: list[str] = get("reads", [])  # Game values and cards, its chain's included.
        self.later_fields: list[str] = get("later-fields", [])  # Read by the rest of its chain.
        self.notes: list[list[Any]] = get("notes", [])  # [condition, text] pairs
        # The list whose entries it is rolled on, which of them, and whether on all at once.
        self.on_list, self.on_when, self.on_all = get("on", ("", None, False))
        # The record that is the first page of results, and how many results there are.
        self._first_page, self.result_count = get("results", (0, 0))
        self._pages: dict[int, list[Any]] = {}  # Records, and those used so far as Results.
        by_id = {option.id: option for option in self.options}
        self.steps: list[Step] = []
        for step in record["steps"]:
            if "rows" in step:
                step["outcomes"] = row_numbers(pack, step["rows"])
            self.steps.append(STEP_KINDS[step["kind"]](step, by_id))

    def step_at(self, at: int, values: "Values") -> int:
        """The first step from `at` that applies. The host has checked that one does."""
        while not holds(self.steps[at].when, values):
            at += 1
        return at

    def result(self, number: int, made: "list[Throw]", values: "Values") -> Result:
        page, place = divmod(number, RESULTS_PER_PAGE)
        if page not in self._pages:
            if len(self._pages) == _PAGES_KEPT:
                self._pages.clear()
            self._pages[page] = self.pack.read(self._first_page + page)
        results = self._pages[page]
        if isinstance(results[place], list):
            results[place] = Result(results[place])
        return results[place]

    def notes_for(self, *shots: "Values") -> list[str]:
        """Those that apply to any of the shots."""
        return [text for when, text in self.notes if any(holds(when, one) for one in shots)]
