"""From a flash to the report of one game."""

from contextlib import closing

from pydantic import ValidationError

from umpire.game.game import Game
from umpire.game.library import Library
from umpire.game.settings import Settings
from umpire.game.status import GAME
from umpire.game.store.disk import contents_of
from umpire_host.build.layout import MANIFEST, Manifest, pack_path
from umpire_host.log.flash import Flash
from umpire_host.log.games import (
    choose_game,
    damaged_files,
    explaining_read_errors,
    explaining_unknown_forms,
)
from umpire_host.log.journal import journal_lines
from umpire_host.log.report import Line, Report
from umpire_host.log.status import final_status


def read_report(flash: Flash, number: int | None = None) -> Report:
    with explaining_read_errors(flash):
        game = choose_game(flash, number)
        with explaining_unknown_forms(flash, game.number):
            journal = journal_lines(game)
            problems = _damage(flash, game, journal)
            with closing(_library(flash, _packs_used(game, journal), problems)) as library:
                status = final_status(game, library.packs)
    return Report(game.number, game.clock("turn"), game.clock("phase"), problems, journal, status)


def _damage(flash: Flash, game: Game, journal: list[Line]) -> list[str]:
    problems = [f"{problem}." for problem in game.log.problems]
    if lost := [line.title for line in journal if line.kind == "lost"]:
        problems.append(f"{'. '.join(lost)}. Marks and the final status may lack what they did.")
    if names := damaged_files(flash, game.number):
        problems.append(f"Damaged files were set aside during the game: {', '.join(names)}.")
    return problems


def _packs_used(game: Game, journal: list[Line]) -> set[str]:
    in_status = {kind.partition("/")[0] for kind in game.status.kinds() if kind != GAME}
    return in_status | {line.pack for line in journal}


def _library(flash: Flash, used: set[str], problems: list[str]) -> Library:
    """Of the packs that are still there, and whole. Adds to `problems` for those that are not."""
    try:
        entries = Manifest.model_validate_json(b"".join(contents_of(flash, MANIFEST))).packs
    except ValidationError:
        problems.append(f"{MANIFEST} cannot be read, so the final status is given as stored.")
        entries = []
    wanted = [entry for entry in entries if entry.id in used]
    whole = [entry for entry in wanted if pack_path(flash.digest(entry.file) or b"") == entry.file]
    centimetres = Settings(flash).values["centimetres"]
    library = Library(flash, [entry.model_dump() for entry in whole], centimetres)
    opened = {pack.id for pack in library.packs}
    for entry in wanted:
        if entry.id not in opened:
            cause = "for other firmware" if entry in whole else "damaged"
            problems.append(f"Pack {entry.id} is {cause}, so its status is given as stored.")
    return library
