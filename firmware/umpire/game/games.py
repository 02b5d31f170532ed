"""Which game is being played: always the one with the highest number."""

from umpire.game.event import START, Event
from umpire.game.game import Game, Refusal
from umpire.game.status import GAME
from umpire.game.store.log import Log
from umpire.game.store.seal import NewerFormat
from umpire.game.store.shelf import game_numbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.board.files import Files


def current_game(files: "Files") -> Game:
    number = max(game_numbers(files) + [1])
    try:
        return Game(Log(files, number), number)
    except Exception as error:  # Otherwise it would stop every start from now on.
        newer = isinstance(error, NewerFormat)
        why = "needs newer firmware" if newer else f"cannot be opened ({error})"
        log = Log(files, number + 1)
        log.problems.append(f"Game {number} {why}. It is kept; this is a new game.")
        return Game(log, number + 1)


def next_game(files: "Files", game: Game, packs_left_out: list[str]) -> Game:
    try:
        while game.log.save(game.snapshot):
            pass
    except OSError:
        # Only tidying is left if nothing is unsaved. Refusing then could leave no way to make room.
        if game.log.unsaved:
            raise Refusal(
                "The flash is too full to save this game. Delete an old one first,"
                " or switch off and on to give up what is unsaved."
            ) from None
    number = game.number + 1
    game = Game(Log(files, number), number)
    start = [GAME, 1, None, {"without": packs_left_out}]
    game.record(Event(START, f"Game {number} begins", "", [], [start]))
    return game
