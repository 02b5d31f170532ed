"""A ruling as the journal knows it: numbered, tied to entries, and with its effects on status."""

from umpire.game.effects import Outcome
from umpire.game.event import NO_EVENT, RULING, STEP, Event, grouped, ungrouped
from umpire.game.library import address_of
from umpire.game.setup import Setup
from umpire.game.status import merged, shared
from umpire.heap import heap
from umpire.rules.conditions import holds
from umpire.rules.quick import TARGET
from umpire.rules.report import applied, details, dice_lines, headline
from umpire.rules.ruling import Ruling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from umpire.game.game import Game
    from umpire.game.library import Library
    from umpire.game.status import Change
    from umpire.rules.table import Table
    from umpire.rules.trackers import EntryList


class Case:
    """`notes` is stored with each of its events. A key is left out where there is nothing to say.

    n         its number in the game
    table     the table's address
    set       options off their defaults, but for the `kept` ones
    read      the game values that it read
    on        [entry number, the options that the entry set] for each subject
    list      the subjects' kind, with `all` if it was rolled on every one that it can be
    of        how many those were, if they were too many for one ruling
    count, modifier, parent    as in its setup
    dice      the dice of each shot, as `Shot.known`
    rolled    [sides, faces] that the device rolled for this event
    hand      some dice were real ones
    changed   a line for each re-roll, adjustment and correction
    result    its first result's id, once it is finished
    entry     what it recorded, as in "Ship 4"
    offers    [table number, options, count]. The options have any entry under SUBJECT
    caused    its effects, where the event's changes hold more than those
    """

    def __init__(
        self,
        game: "Game",
        table: "Table",
        notes: "dict[str, Any]",
        index: int = NO_EVENT,
        event: "Event | None" = None,
    ) -> None:
        self.game = game
        self.table = table
        self.notes = notes
        self.index = index  # Of its latest event.
        self.event = event
        get = notes.get
        values = merged(get("set"), get("kept", {}))
        values.update(get("read", ()))
        subjects = get("on", [[0, {}]]) * get("count", 1)
        self.subjects: list[int] = [number for number, _ in subjects]
        heap.make_room(len(subjects))
        self.values = shared([merged(values, given) if given else values for _, given in subjects])
        self.ruling = Ruling(table, self.values, get("dice"))

    def entries(self) -> "EntryList | None":
        return self.table.pack.list_called(self.table.on_list) if "on" in self.notes else None

    def caused(self) -> "list[Change]":
        if "caused" in self.notes:
            return ungrouped(self.notes["caused"])
        return self.event.changes if self.event else []

    def roll(self, face: "Callable[[int], int]", by_hand: bool = False) -> None:
        """Throws the dice of the step at hand, if it has any. `record` makes that count."""
        throws = self.ruling.roll(face)
        notes = dict(self.notes)
        notes.pop("rolled", None)
        if throws and by_hand:
            notes["hand"] = 1
        elif throws:
            rolled: list[list[Any]] = []
            notes["rolled"] = rolled
            for throw in throws:
                if not rolled or rolled[-1][0] != throw.dice.thrown_sides:
                    rolled.append([throw.dice.thrown_sides, []])
                rolled[-1][1] += throw.faces
        if not self.event:
            notes["n"] = self.game.habits.rulings + 1
        self.draft(STEP if self.event else RULING, notes, Outcome(self.game.status))

    def record(self) -> None:
        assert self.event
        self.index = self.game.record(self.event)

    def copy(self) -> "Case":
        return Case(self.game, self.table, self.notes, self.index, self.event)

    def draft(self, kind: str, notes: "dict[str, Any]", outcome: Outcome) -> None:
        """Makes an event of the ruling as it now is. `outcome` may already hold other changes."""
        ruling = self.ruling
        for name in ("result", "entry", "offers", "caused"):
            notes.pop(name, None)
        notes["dice"] = ruling.record()
        before, added_before = outcome.mark(), len(outcome.added)
        if not ruling.waiting():
            notes["result"] = ruling.shots[0].results[0].id
            self._apply_effects(outcome)
            if outcome.offers:
                notes["offers"] = [offer[1:] for offer in outcome.offers]
            recorded = self._recorded(outcome.added[added_before:])
            if recorded:
                notes["entry"] = recorded
        if before:
            notes["caused"] = grouped(outcome.changes(before))
        lines = self._lines(outcome) + notes.get("changed", [])
        event = Event(kind, self.table.name, headline(ruling), lines, outcome.changes())
        event.ruling, event.replaces = notes, self.index
        self.event, self.notes = event, notes

    def _apply_effects(self, outcome: Outcome) -> None:
        entries = self.entries()
        for shot, number in zip(self.ruling.shots, self.subjects):
            subject = None
            if entries:
                entry = outcome.get(entries.kind, number)
                # An earlier shot may have left nothing to hit.
                if entry is not None and holds(self.table.on_when, entries.whole(entry)):
                    subject = entries, number
            for result in shot.results:
                if result.effects:
                    outcome.apply(result.effects, self.table.pack, subject, shot.values)

    def _recorded(self, added: list[tuple[str, int]]) -> str:
        if added:
            kind = added[0][0]
            numbers = [number for its_kind, number in added if its_kind == kind]
            name = self.table.pack.list_called(kind.split("/")[1]).entry_name
            return f"{name} {numbers[0]}" + (f"-{numbers[-1]}" if len(numbers) > 1 else "")
        entries = self.entries()
        if not entries:
            return ""
        return entries.name if "all" in self.notes else f"{entries.entry_name} {self.subjects[0]}"

    def _lines(self, outcome: Outcome) -> list[str]:
        ruling, entries = self.ruling, self.entries()
        names, state = [], []
        given = [] if self.table.pack else [TARGET]  # Its headline tells of that.
        if entries and "all" in self.notes:
            for number in self.subjects:
                was = self.game.status.get(entries.kind, number) or {}
                names.append(f"{was.get('label', entries.entry_name)} {number}")
            given = [field.id for field in entries.fields]
        elif entries:
            entry = outcome.get(entries.kind, self.subjects[0])
            text = "gone" if entry is None else entries.describe(entry)[0]
            state = [f"{entries.title(self.subjects[0], entry or {})} {text}"]
        elif self.table.on_list:
            state = [self.table.pack.list_called(self.table.on_list).name + " unchanged"]
        lines = [f"The first {len(names)} of {self.notes['of']}"] if "of" in self.notes else []
        lines += dice_lines(ruling, names) + details(ruling) + outcome.said + state
        lines.append(applied(ruling, given))
        lines += self.table.notes_for(*[shot.values for shot in ruling.shots])
        return [line for line in lines if line]


def open_case(setup: Setup) -> Case:
    """A new ruling, with no dice thrown and nothing recorded yet."""
    table = setup.table
    subjects = setup.subjects()
    chosen, kept = {}, {}
    for option in table.options:
        value = setup.values[option.id]
        if option.kept:
            kept[option.id] = value
        elif value != option.default:
            chosen[option.id] = value
    eligible = len(setup.candidates()) if setup.on_all else 0
    given = shared([setup.given_by(number) for number in subjects])
    notes: dict[str, Any] = {"table": address_of(table)}
    for name, note in (
        ("set", chosen),
        ("kept", kept),
        ("read", setup.read()),
        ("on", [list(pair) for pair in zip(subjects, given)]),
        ("list", subjects and table.pack.list_called(table.on_list).kind),
        ("all", setup.on_all),
        ("of", eligible > len(subjects) and eligible),
        ("count", setup.count > 1 and not setup.on_all and setup.count),
        ("modifier", setup.modifier),
        ("parent", setup.parent),
    ):
        if note:
            notes[name] = note
    case = Case(setup.game, table, notes)
    if setup.modifier:
        case.ruling.set_modifier(setup.modifier)
    return case


def reopen_case(game: "Game", library: "Library", index: int, event: Event) -> "Case | None":
    """None if the pack has changed since."""
    table = library.same_table(event.ruling["table"])
    return Case(game, table, event.ruling, index, event) if table else None


def same_again(game: "Game", table: "Table", notes: "dict[str, Any]") -> Setup:
    """The setup of an earlier ruling."""
    get = notes.get
    setup = Setup(game, table, merged(get("set"), get("kept", {})))
    setup.modifier = get("modifier", 0)
    setup.count = get("count", 1)
    setup.parent = get("parent", 0)
    setup.on_all = "all" in notes
    if "on" in notes and not setup.on_all:
        setup.subject = notes["on"][0][0]
    return setup
