"""A choice of numbers, as a modifier "per" something becomes, given a value such as "3+"."""

import pytest

TABLE = '[tables.t]\ndice = "d6"\noptions.r.values = { 2 = 0, 3 = 1, 4 = 2 }\n'
ROWS = 'rows = { "1-3" = "Miss", "4+" = "Hit" }\n'


@pytest.fixture
def odds(umpire, tmp_path):
    def run(more, *words):
        (tmp_path / "mine.toml").write_text(TABLE + more)
        return umpire("odds", "t", *words, "--pack", tmp_path / "mine.toml")

    return run


def test_where_one_value_is_meant_it_may_have_a_plus(odds):
    three = odds(ROWS, "r=3")
    assert three[0] == 0
    assert odds(ROWS, "r=3+") == three
    assert odds(ROWS + 'options.r.default = "3+"')[:2] == odds(ROWS + "options.r.default = 3")[:2]


def test_a_range_that_leaves_its_number_out_is_not_that_number(odds):
    assert "takes no range" in odds(ROWS, "r=>3")[2]


def test_a_condition_takes_no_range(odds):
    assert "takes no range" in odds(ROWS + 'modifiers = { add = 1, when.r = "3+" }')[2]


def test_a_column_takes_no_range_as_it_would_leave_out_higher_values(odds):
    columns = 'column = "r"\nrows.2 = { "1+" = "Few" }\nrows."3+" = { "1+" = "Many" }'
    assert "takes no range" in odds(columns)[2]
