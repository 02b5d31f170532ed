"""A game's events as the lines of a report."""

from umpire.game.event import ACTION, REVISION, RULING, START, STEP, UNDO, Event
from umpire.game.game import Game
from umpire.game.history import CONTINUED, history, marks
from umpire.game.status import GAME
from umpire_host.log.report import Line

_KINDS = {
    START: "start",
    ACTION: "action",
    RULING: "ruling",
    STEP: "ruling",
    REVISION: "ruling",
    UNDO: "undo",
}


def journal_lines(game: Game) -> list[Line]:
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
