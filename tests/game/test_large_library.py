"""Finding one of hundreds of tables, and rolling on a very long one."""

import pytest

from support.referee import Referee

TABLES = 500
LONGEST = 1000


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    """No groups, which is the hardest case. The last table has a row for each face."""
    tables = [
        f'tables.t{n} = {{ dice = "d2", rows = {{ 1 = "A", 2 = "B" }} }}' for n in range(TABLES)
    ]
    rows = ", ".join(f'{face} = "Row {face}"' for face in range(1, LONGEST + 1))
    path = tmp_path_factory.mktemp("packs") / "library.toml"
    path.write_text(
        "\n".join([*tables, f'tables.long = {{ dice = "d1000", rows = {{ {rows} }} }}'])
    )
    return path


def place(referee):
    return int(referee.row().removeprefix("T"))


@pytest.mark.parametrize("wanted", [37, 250, 463])
def test_any_table_is_found_in_ten_seconds_and_then_is_first(handheld, library, wanted):
    referee = Referee(handheld(library)).open("Library")
    device, board = referee.device, referee.device.pico.board
    started = board.now()
    # Hold the key until the table is near, let go, and hold again for the slower speeds.
    for near in 25, 6:
        if wanted - place(referee) > near:
            device.pico.down("down")
            while wanted - place(referee) > near:
                device.wait(40)
            device.pico.up("down")
            device.wait(200)
    referee.go(f"T{wanted}")
    assert board.since(started) < 10_000
    assert referee.roll(2).sees("B").press("home").row() == f"T{wanted}"


def test_every_part_of_a_long_table_is_read(handheld, library):
    referee = Referee(handheld(library)).open("Library").press("up")
    for face in 1, 128, 129, 500, 896, 897, LONGEST:
        assert referee.roll(face).headline().strip().upper() == f"ROW {face}"


def test_packs_that_share_an_open_file_each_give_their_own_rows(handheld, tmp_path):
    packs = [tmp_path / f"p{number}.toml" for number in range(8)]
    for number, pack in enumerate(packs):
        pack.write_text(
            f'tables.t{number} = {{ dice = "d2", rows = {{ "1-2" = "Yes {number}" }} }}'
        )
    referee = Referee(handheld(*packs))
    for number in 7, 3, 6, 0, 7, 4:
        referee.table(f"T{number}").roll(1).sees(f"Yes {number}")
