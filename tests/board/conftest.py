import pytest

from umpire_host.mock import MockPico, install

install()


@pytest.fixture
def pico(tmp_path):
    return MockPico(tmp_path, seed=1)


@pytest.fixture
def board(pico):
    return pico.board
