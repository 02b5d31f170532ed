import pytest

from support.flash import Flash
from support.store_game import play
from umpire.board.files import Files
from umpire.game.store.log import Log
from umpire.game.store.shelf import delete_game, game_numbers, game_size


@pytest.fixture(params=["littlefs", "folder"])
def files(request, tmp_path):
    return Flash(blocks=48).files if request.param == "littlefs" else Files(str(tmp_path))


def test_games_are_listed_in_order_and_deleted_one_at_a_time(files):
    assert game_numbers(files) == []
    for number in (10, 2, 9):
        play(files, 20, number)
    assert game_numbers(files) == [2, 9, 10]
    delete_game(files, 9)
    delete_game(files, 2)
    assert game_numbers(files) == [10]
    assert [Log(files, number).count for number in (2, 9, 10)] == [0, 0, 20]
    assert [game_size(files, number) for number in (2, 9)] == [0, 0]


def test_size_is_the_bytes_of_the_files_and_deleting_gives_them_back():
    flash = Flash(blocks=48)
    play(flash.files, 200)
    size, free = game_size(flash.files, 1), flash.files.free()
    assert size == sum(map(len, flash.contents().values()))
    delete_game(flash.files, 1)
    assert flash.contents() == {}
    assert flash.files.free() - free > 0.9 * size
