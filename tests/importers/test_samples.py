"""Tables as people publish them. expected.json has the right reading of each."""

import json
from pathlib import Path

import pytest

SAMPLES = Path(__file__).with_name("samples")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))
READ = [name for name in EXPECTED if "rolls" in EXPECTED[name]]


@pytest.mark.parametrize("as_toml", [False, True], ids=["as-it-is", "imported"])
@pytest.mark.parametrize("name", READ)
def test_a_sample_rolls_as_expected(umpire, name, as_toml):
    pack = SAMPLES / name
    if as_toml:
        assert umpire("import", pack, "-o", "mine.toml")[0] == 0
        pack = "mine.toml"
    tables = json.loads(umpire("list", "--pack", pack, "--json")[1])
    assert len(tables) == EXPECTED[name]["tables"]
    for roll in EXPECTED[name]["rolls"]:
        table = tables[roll["table"]]["id"]
        _, out, _ = umpire("roll", table, "--pack", pack, "--dice", roll["dice"], "--json")
        assert roll["has"] in json.loads(out)["text"]


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - READ))
def test_a_sample_is_refused(umpire, name):
    status, out, err = umpire("check", SAMPLES / name)
    assert (status, out) == (1, "")
    assert f"{name}: line " in err
    for word in EXPECTED[name]["refused"]:
        assert word in err.partition(": line ")[2]
