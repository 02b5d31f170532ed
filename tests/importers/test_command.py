"""`umpire import`, and imported files as the PACK of other commands."""

import json
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import openpyxl
import pytest

from support.packs import EXAMPLES, compiled
from support.table_files import xlsx
from umpire_host.cli import main

STARTER = EXAMPLES / "starter.xlsx"
GUIDE = (EXAMPLES.parent / "authoring.md").read_text("utf-8")


def test_import_writes_a_pack_that_is_the_same(umpire):
    status, out, err = umpire("import", STARTER)
    assert (status, out) == (0, "Wrote starter.toml. Try it with: umpire sim starter.toml\n")
    assert "morale: Morale, d10, 3 rows; options: leader-near +1, veteran +2, under-fire -2" in err
    assert "warning" not in err and "Skipped" not in err
    assert umpire("list", "--pack", "starter.toml")[1] == umpire("list", "--pack", STARTER)[1]
    text = Path("starter.toml").read_text("utf-8")
    assert '[tables.weather.rows]\n"2-4" = "Rain"\n"5-10" = "Clear"\n"11+" = "Fog"\n' in text


def test_the_command_to_try_can_be_pasted(umpire):
    out = umpire("import", STARTER, "-o", "My Game.toml")[1]
    assert shlex.split(out.partition("with: ")[2]) == ["umpire", "sim", "My Game.toml"]


def test_import_replaces_a_file_only_when_asked(umpire):
    mine = Path("starter.toml")
    mine.write_text("# My work")
    status, _, err = umpire("import", STARTER)
    assert (status, mine.read_text()) == (1, "# My work") and "--force" in err
    Path("bad.csv").write_text("d6,Result\n1,Only")
    assert umpire("import", "bad.csv", "-o", mine, "--force")[0] == 1
    assert mine.read_text() == "# My work"
    assert umpire("import", STARTER, "--force")[0] == 0
    assert list(tomllib.loads(mine.read_text("utf-8"))["tables"]) == [
        "weather",
        "morale",
        "breakdown",
    ]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("none.csv", "no such file"),
        ("rules.pdf", "paste them into a .txt file"),
        ("old.xls", "as .xlsx"),
        ("mine.toml", "cannot be imported"),
        ("mine.csv -o mine.csv --force", "end in .toml"),
        ("mine.csv -o nowhere/mine.toml", "no such folder"),
    ],
)
def test_what_import_refuses(umpire, words, cause):
    for name in ("rules.pdf", "old.xls", "mine.toml", "mine.csv"):
        Path(name).write_text("1-3,Miss\n4-6,Hit")
    status, out, err = umpire("import", *words.split())
    assert (status, out) == (1, "") and cause in err


@pytest.mark.parametrize("words", ["check", "list --pack", "odds fire --pack", "sim --keys roll"])
def test_a_command_says_what_it_understood_from_the_cache_too(umpire, words):
    Path("Mine.CSV").write_text("Fire\n1-3,Miss\n4-6,Hit\n\nThe end.")
    said = (
        "Mine.CSV: read 1 table\n  fire: Fire, d6 (from its ranges), 2 rows\n"
        "  Skipped line 5: the text 'The end.'\n"
    )
    for _ in range(2):
        status, _, err = umpire(*words.split(), "Mine.CSV")
        assert (status, err) == (0, said)


def test_only_import_lists_every_table_of_a_long_file(umpire):
    Path("long.csv").write_text("".join(f"d2,Table {n}\n1,A\n2,B\n" for n in range(30)))
    assert "and 10 more" in umpire("check", "long.csv")[2]
    assert "table-29" in umpire("import", "long.csv")[2]


def test_rolling_loads_no_reader_once_a_file_is_cached(tmp_path):
    script = f"""
import pathlib, sys
from umpire_host.cli import main
from umpire_host import cache
cache.user_cache_path = lambda *_, **__: pathlib.Path("cache")
main(["roll", "weather", "--pack", {str(STARTER)!r}])
print(sorted({{"bs4", "lxml", "markdown_it", "pydantic", "python_calamine"}} & set(sys.modules)))
"""
    runs = [subprocess.check_output([sys.executable, "-c", script], text=True) for _ in range(2)]
    assert [run.splitlines()[-1] for run in runs] == ["['pydantic', 'python_calamine']", "[]"]


def test_the_starter_keeps_typed_ranges_from_becoming_dates():
    for sheet in openpyxl.load_workbook(STARTER):
        assert sheet.column_dimensions["A"].number_format == "@"
        assert {cell.number_format for cell in sheet["A"]} == {"@"}


def test_the_guide_gives_what_it_says(umpire):
    first_screen = GUIDE.partition("\n## ")[0]
    rows = [
        [cell.strip() for cell in line.split("|")[2:-1]]
        for line in re.findall(r"^\| \*\*[0-9]\*\* .*", first_screen, re.MULTILINE)
    ]
    Path("my-tables.xlsx").write_bytes(xlsx({"Sheet1": rows}))
    status, _, err = umpire("import", "my-tables.xlsx")
    assert status == 0 and err in first_screen
    imported, *others = re.findall(r"```toml\n(.*?)```", GUIDE, re.DOTALL)
    assert Path("my-tables.toml").read_text("utf-8") == imported
    assert compiled("\n".join([imported, *others])).warnings == ()


@pytest.mark.soak
def test_a_spreadsheet_flashed_to_the_emulated_pico_rolls_there(pico_handheld, monkeypatch):
    monkeypatch.setattr("umpire_host.usb.link.PATIENCE", 120)
    handheld = pico_handheld("battlefront")
    with handheld.pico.serial_port() as port:
        assert main(["flash", str(STARTER), "--remove", "battlefront", "--port", port]) == 0
    handheld.pico.settle()
    handheld.load_dice(6, 5)
    handheld.press("roll")
    ruling = json.loads(handheld.console_lines()[-1])
    assert (ruling["table"], ruling["dice"], ruling["text"]) == ("weather", [6, 5], "Fog")
    assert "Fog" in handheld.text()
