import pytest

from umpire_host.cli import main


@pytest.fixture
def umpire(capsys):
    def run(line, *more):
        status = main([*line.split(), *map(str, more)])
        return status, *capsys.readouterr()

    return run
