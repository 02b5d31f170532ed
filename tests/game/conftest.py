import pytest

from support.referee import Referee


@pytest.fixture
def battlefront(handheld):
    return Referee(handheld("battlefront"))


@pytest.fixture
def yankee(handheld):
    return Referee(handheld("team-yankee"))
