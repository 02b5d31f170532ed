import textwrap
from pathlib import Path

import pytest

from support.packs import result_of
from umpire_host import cache
from umpire_host.cli import main
from umpire_host.errors import UserError
from umpire_host.importers.importing import import_pack


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cache, "user_cache_path", lambda *_, **__: tmp_path / "cache")


class Imported:
    def __init__(self, name, content):
        if isinstance(content, str):
            content = textwrap.dedent(content).lstrip("\n").encode()
        document, self.compiled = import_pack(content, Path(name))
        self.tables = document["tables"]
        self.account = "\n".join(self.compiled.account())

    @property
    def table(self):
        [table] = self.tables.values()
        return table

    def outline(self):
        """{name: "dice: range headline, …"}"""
        return {
            table["name"]: f"{table['dice']}: "
            + ", ".join(
                f"{key} {row if isinstance(row, str) else row['headline']}"
                for key, row in table["rows"].items()
            )
            for table in self.tables.values()
        }

    def says(self, *faces, table=0, **options):
        """The headline and details, by the firmware's rules."""
        table = self.compiled.open().table(table)
        values = {option.id: option.default for option in table.options}
        values |= {name.replace("_", "-"): value for name, value in options.items()}
        result = result_of(table, values, *faces)
        return [result.headline, *result.details]


@pytest.fixture(scope="session")
def read():
    return Imported


@pytest.fixture
def refusal():
    def refuse(name, content):
        with pytest.raises(UserError) as caught:
            Imported(name, content)
        return str(caught.value)

    return refuse


@pytest.fixture
def umpire(capsys):
    return lambda *words: (main(list(map(str, words))), *capsys.readouterr())
