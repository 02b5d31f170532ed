"""The games on a flash: listing them, choosing one, and saying why one cannot be read."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from umpire.game.event import NO_EVENT
from umpire.game.game import Game
from umpire.game.store.log import Log
from umpire.game.store.seal import NewerFormat
from umpire.game.store.shelf import game_folder, game_numbers, game_size
from umpire_host.errors import UserError, printable
from umpire_host.log.flash import Flash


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
    with explaining_read_errors(flash):
        for number in _numbers(flash):
            size = game_size(flash, number)
            try:
                game = _open(flash, number)
            except _Unopened as error:
                summaries.append(Summary(number, None, None, size, error.cause))
                continue
            note = "damaged" if game.log.problems or damaged_files(flash, number) else ""
            summaries.append(Summary(number, game.clock("turn"), game.habits.rulings, size, note))
    return summaries


def choose_game(flash: Flash, number: int | None) -> Game:
    """With no number, the latest in which anything has happened."""
    numbers = _numbers(flash)
    if number is None:
        played = (game for one in reversed(numbers) if _played(game := _open(flash, one)))
        return next(played, None) or _open(flash, numbers[-1])
    if number not in numbers:
        known = ", ".join(map(str, numbers))
        raise UserError(f"{flash.place}: there is no game {number}. Give --game one of {known}.")
    return _open(flash, number)


def damaged_files(flash: Flash, number: int) -> list[str]:
    """Those that the handheld has set aside."""
    return sorted(name for name in flash.names(game_folder(number)) if ".damaged" in name)


@contextmanager
def explaining_read_errors(flash: Flash) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        place = printable(str(error.filename or flash.place))
        raise UserError(
            f"{place}: cannot be read ({error.strerror}). "
            "Check that it holds Umpire's games, and that you may read it."
        ) from error


@contextmanager
def explaining_unknown_forms(flash: Flash, number: int) -> Iterator[None]:
    """For lines whose checksums are sound, but which this firmware did not write."""
    try:
        yield
    except NewerFormat as error:
        raise _Unopened(flash, number, "saved by newer firmware") from error
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise _Unopened(flash, number, "not in a form that this version knows") from error


def _numbers(flash: Flash) -> list[int]:
    numbers = game_numbers(flash)
    if not numbers:
        raise UserError(f"{flash.place}: there is no saved game here. Make a ruling first.")
    return numbers


def _open(flash: Flash, number: int) -> Game:
    with explaining_unknown_forms(flash, number):
        return Game(Log(flash, number), number)


def _played(game: Game) -> bool:
    """Whether it holds more than its own beginning."""
    return game.log.count > 1 or game.top != NO_EVENT or bool(game.log.problems)
