"""From a flash to the report of one game, or to a list of them all."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from pydantic import ValidationError

from umpire.game.event import ACTION, NO_EVENT, REVISION, RULING, START, STEP, UNDO, Event
from umpire.game.game import Game
from umpire.game.history import CONTINUED, history, marks
from umpire.game.settings import Settings
from umpire.game.status import GAME
from umpire.game.store.disk import contents_of
from umpire.game.store.log import Log
from umpire.game.store.seal import NewerFormat
from umpire.game.store.shelf import game_folder, game_numbers, game_size
from umpire.rules.pack import Pack
from umpire_host.build.layout import MANIFEST, Manifest, pack_path
from umpire_host.errors import UserError
from umpire_host.log.flash import Flash
from umpire_host.log.report import Line, Report
from umpire_host.log.status import final_status

_KINDS = {
    START: "start",
    ACTION: "action",
    RULING: "ruling",
    STEP: "ruling",
    REVISION: "ruling",
    UNDO: "undo",
}


class Summary(NamedTuple):
    game: int
    turn: int | None  # None, as are the rulings, if the game cannot be opened.
    rulings: int | None
    size: int
    note: str


class _Unopened(UserError):
    def __init__(self, flash: Flash, number: int, cause: str) -> None:
        remedy = "Update Umpire on this computer, or pick another game with --list and --game."
        super().__init__(f"{flash.place}: game {number} is {cause}. {remedy}")
        self.cause = cause


def list_games(flash: Flash) -> list[Summary]:
    """Reads no more of a game than the handheld does when it starts."""
    summaries = []
    with _reading(flash):
        for number in _numbers(flash):
            size = game_size(flash, number)
            try:
                game = _open(flash, number)
            except _Unopened as error:
                summaries.append(Summary(number, None, None, size, error.cause))
                continue
            note = "damaged" if game.log.problems or _set_aside(flash, number) else ""
            summaries.append(Summary(number, game.clock("turn"), game.habits.rulings, size, note))
    return summaries


def read_report(flash: Flash, number: int | None = None) -> Report:
    """With no number, of the latest game in which anything has happened."""
    with _reading(flash), ExitStack() as open_files:
        game = _choose(flash, number)
        with _decoding(flash, game.number):
            journal = _journal(game)
        problems = _damage(flash, game, journal)
        used = {line.pack for line in journal}
        used |= {kind.partition("/")[0] for kind in game.status.kinds() if kind != GAME}
        packs = _packs(flash, used, problems, open_files)
        status = final_status(game, packs)
    return Report(game.number, game.clock("turn"), game.clock("phase"), problems, journal, status)


@contextmanager
def _reading(flash: Flash) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(
            f"{error.filename or flash.place}: cannot be read ({error.strerror}). "
            "Check that it holds Umpire's games, and that you may read it."
        ) from error


def _numbers(flash: Flash) -> list[int]:
    numbers = game_numbers(flash)
    if not numbers:
        raise UserError(f"{flash.place}: there is no saved game here. Make a ruling first.")
    return numbers


@contextmanager
def _decoding(flash: Flash, number: int) -> Iterator[None]:
    """For lines whose checksums are sound, but which this firmware did not write."""
    try:
        yield
    except NewerFormat as error:
        raise _Unopened(flash, number, "saved by newer firmware") from error
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise _Unopened(flash, number, "not in a form that this version knows") from error


def _open(flash: Flash, number: int) -> Game:
    with _decoding(flash, number):
        return Game(Log(flash, number), number)


def _choose(flash: Flash, number: int | None) -> Game:
    numbers = _numbers(flash)
    if number is None:
        played = (game for one in reversed(numbers) if _played(game := _open(flash, one)))
        return next(played, None) or _open(flash, numbers[-1])
    if number not in numbers:
        known = ", ".join(map(str, numbers))
        raise UserError(f"{flash.place}: there is no game {number}. Give --game one of {known}.")
    return _open(flash, number)


def _played(game: Game) -> bool:
    """Whether it holds more than its own beginning."""
    return game.log.count > 1 or game.top != NO_EVENT or bool(game.log.problems)


def _journal(game: Game) -> list[Line]:
    """Oldest first. As on the handheld, the steps of a ruling are one line."""
    lines = []
    later = game.log.count
    for index, event, fate in history(game):
        lines += _lost(index + 1, later, _turn(event))
        later = index
        if not fate & CONTINUED:
            lines.append(_line(index, event, fate))
    lines += _lost(0, later, lines[-1].turn if lines else 1)
    return lines[::-1]


def _lost(first: int, end: int, turn: int) -> list[Line]:
    if first == end:
        return []
    title = f"Event {first} is lost" if end - first == 1 else f"Events {first}–{end - 1} are lost"
    return [Line(first, turn, "lost", title, marks=["damaged"], stands=False)]


def _turn(event: Event) -> int:
    """An event that starts a turn belongs to that turn."""
    for kind, _, _, after in event.changes:
        if kind == GAME and after and event.kind == ACTION:
            return after.get("turn", event.turn)
    return event.turn


def _line(index: int, event: Event, fate: int) -> Line:
    notes = event.ruling
    words = [word for word in marks(event, fate) if word != "changed"]
    # Each note of a change starts with "Re-rolled", "Adjusted" or "Corrected".
    words += dict.fromkeys(change.split()[0].lower() for change in notes.get("changed", ()))
    details = [text for text in event.lines if text]
    line = Line(index, _turn(event), _KINDS[event.kind], event.title, details, words, not fate)
    if notes:
        line.ruling = notes["n"]
        line.pack, line.table = notes["table"][:2]
        line.dice = [[face for _, faces, _ in shot for face in faces] for shot in notes["dice"]]
        line.result = notes.get("result", "")
        line.headline = event.headline
        line.entry = "" if "all" in notes else notes.get("entry", "")
        if not line.result:
            words.append("unfinished")
    return line


def _set_aside(flash: Flash, number: int) -> list[str]:
    return sorted(name for name in flash.names(game_folder(number)) if ".damaged" in name)


def _damage(flash: Flash, game: Game, journal: list[Line]) -> list[str]:
    problems = [f"{problem}." for problem in game.log.problems]
    if lost := [line.title for line in journal if line.kind == "lost"]:
        problems.append(f"{'. '.join(lost)}. Marks and the final status may lack what they did.")
    if names := _set_aside(flash, game.number):
        problems.append(f"Damaged files were set aside during the game: {', '.join(names)}.")
    return problems


def _packs(flash: Flash, used: set[str], problems: list[str], open_files: ExitStack) -> list[Pack]:
    """Those that are still there, and whole."""
    try:
        entries = Manifest.model_validate_json(contents_of(flash, MANIFEST)).packs
    except ValidationError:
        problems.append(f"{MANIFEST} cannot be read, so the final status is given as stored.")
        return []
    centimetres = Settings(flash).values["centimetres"]
    packs = []
    for entry in entries:
        if entry.id not in used:
            continue
        if pack_path(flash.digest(entry.file) or b"") != entry.file:
            problems.append(f"Pack {entry.id} is damaged, so its status is given as stored.")
            continue
        try:
            packs.append(Pack(open_files.enter_context(flash.open(entry.file)), centimetres))
        except ValueError:
            problems.append(f"Pack {entry.id} is for other firmware; its status is as stored.")
    return packs
