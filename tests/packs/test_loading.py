import re
import tomllib

import pytest

from support.packs import EXAMPLES, compiled, result_of
from umpire_host.errors import UserError
from umpire_host.packs import cache, limits, load_packs, loading
from umpire_host.packs.schema import schema_text

PACK = '[tables.t]\nresult = "Déroute"\n'


@pytest.fixture(autouse=True)
def entries(monkeypatch, tmp_path):
    monkeypatch.setattr("umpire_host.cache.user_cache_path", lambda *_, **__: tmp_path / "cache")
    return tmp_path / "cache" / "packs"


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(PACK, encoding="utf-8")
    return path


def headline(source):
    return result_of(load_packs([str(source)])[0].open().table(0), {}).headline


def test_no_names_means_the_bundled_packs_which_are_clean():
    packs = load_packs([]) + load_packs(sorted(EXAMPLES.glob("*.toml")))
    assert [pack.id for pack in packs] == ["battlefront", "team-yankee", "age-of-sail", "starter"]
    assert [warning for pack in packs for warning in pack.warnings] == []


def test_a_file_saved_on_windows(source):
    source.write_text(PACK, encoding="utf-8-sig", newline="\r\n")
    assert headline(source) == "Déroute"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (PACK.encode("cp1252"), "line 2 is not UTF-8"),
        (PACK.encode("utf-16"), "Save the file as UTF-8"),
        (b'[tables.t]\nrows = { 8+ = "x" }', "line 2"),
        (b"a = " + b"[" * 5000, "nest"),
        (b"#" * (limits.FILE_BYTES + 1), "over the limit"),
    ],
    ids=["cp1252", "utf-16", "syntax", "nesting", "size"],
)
def test_a_file_that_is_not_toml(source, content, words):
    source.write_bytes(content)
    with pytest.raises(UserError, match=f"mine.toml: .*{words}"):
        load_packs([source])


def test_every_pack_that_cannot_be_loaded_is_named(tmp_path):
    with pytest.raises(UserError) as caught:
        load_packs(["batlefront", "team-yankee", tmp_path])
    misspelt, folder = str(caught.value).splitlines()
    assert "Did you mean 'battlefront'?" in misspelt and "cannot be read" in folder


def test_two_packs_cannot_share_an_id_but_one_can_be_named_twice(source, tmp_path):
    assert len(load_packs([source, str(source)])) == 1
    twin = tmp_path / "battlefront.toml"
    twin.write_text(PACK, encoding="utf-8")
    with pytest.raises(UserError, match="same id"):
        load_packs(["battlefront", twin])


def test_a_pack_is_compiled_again_only_when_it_or_the_compiler_changes(source, monkeypatch):
    compiles = []
    real = loading.compile_document
    monkeypatch.setattr(loading, "compile_document", lambda *a: compiles.append(1) or real(*a))
    source.write_text(PACK + 'results.spare = "S"', encoding="utf-8")
    first = load_packs([source])
    assert first[0].warnings and load_packs([source]) == first and len(compiles) == 1
    source.write_text(PACK.replace("Déroute", "Rout"), encoding="utf-8")
    assert headline(source) == "Rout" and len(compiles) == 2
    monkeypatch.setattr(cache, "compiler_hash", lambda: b"newer")
    assert headline(source) == "Rout" and len(compiles) == 3


def test_a_damaged_cache_entry_is_not_used(source, entries):
    headline(source)
    [entry] = entries.iterdir()
    entry.write_bytes(entry.read_bytes().replace(b"route", b"ROUTE"))
    assert headline(source) == "Déroute"


def test_a_cache_that_cannot_be_written_is_done_without(source, entries):
    entries.parent.write_text("a file is in the way")
    assert headline(source) == "Déroute"


def test_the_cache_does_not_grow_for_ever(source, entries, monkeypatch):
    monkeypatch.setattr(cache, "ENTRIES_KEPT", 2)
    for number in range(4):
        source.write_text(f"{PACK}# {number}", encoding="utf-8")
        headline(source)
    assert len(list(entries.iterdir())) == 2


def test_the_shipped_schema_is_current():
    remedy = "python -m umpire_host.packs.schema > docs/examples/pack.schema.json"
    assert (EXAMPLES / "pack.schema.json").read_text(encoding="utf-8") == schema_text(), remedy


def test_every_example_in_the_format_guide_is_a_clean_pack():
    guide = (EXAMPLES.parent / "pack-format.md").read_text(encoding="utf-8")
    examples = re.findall(r"```toml\n(.*?)```", guide, re.DOTALL)
    assert examples
    for example in examples:
        pack = compiled(example)
        assert pack.warnings == ()
        assert pack.open().table_count == len(tomllib.loads(example)["tables"])
