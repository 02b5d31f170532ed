"""The saved games: a numbered folder each."""

from umpire.game.store.disk import names_in, size_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.board.files import Files
    from umpire.game.store.disk import Steps

_GAMES = "games"
_BIN = "games/deleted"


def game_folder(number: int) -> str:
    return f"{_GAMES}/{number}"


def game_numbers(files: "Files") -> list[int]:
    """In rising order."""
    return sorted([int(name) for name in names_in(files, _GAMES) if not name.strip("0123456789")])


def game_size(files: "Files", number: int) -> int:
    """Bytes in the game's files."""
    folder = game_folder(number)
    size = 0
    for name in names_in(files, folder):
        with files.open(f"{folder}/{name}") as file:
            size += size_of(file)
    return size


def delete_game(files: "Files", number: int) -> None:
    """All or nothing: one rename takes the game off the shelf."""
    _empty_bin(files)
    files.rename(game_folder(number), _BIN)
    _empty_bin(files)


def shelve_in_steps(files: "Files", number: int) -> "Steps":
    """Make the game's folder if it has none, and finish any deletion that was cut short."""
    _empty_bin(files)
    if _GAMES not in files.names(""):
        files.make_folder(_GAMES)
        yield
    if number not in game_numbers(files):
        files.make_folder(game_folder(number))


def _empty_bin(files: "Files") -> None:
    for name in names_in(files, _BIN):
        files.remove(f"{_BIN}/{name}")
