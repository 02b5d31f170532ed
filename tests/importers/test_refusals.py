"""What is refused and not guessed at, and the limits."""

import io
import random
import zipfile
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest
from odf import opendocument, table

from support.table_files import ods, ods_cell, saved, xlsx
from umpire_host.errors import UserError
from umpire_host.packs import limits


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.csv", "d6,R\n1-2,A\n4-6,B", "line 3: there is a gap: no row has 3"),
        ("a.csv", "d6,R\n1-2,A\n3-5,B", "line 3: there is a gap: no row has 6"),
        ("a.csv", "d2,R\n1,A\n2,B\n2,C", 'line 4: rows "2" and "2" overlap on 2'),
        ("a.csv", "d6,R\n1-3,A\n4-6,B\n\n6,C", "line 5: rows"),
        ("a.txt", "d3 Result\n1 Ants\n2 Bees\n2 Cats\n3 Dogs", "line 4: rows"),
        ("a.txt", "d3 result\n1 ants\n2 bees\n2 cats\n3 dogs", "line 4: rows"),
        ("a.md", "# T\n\n| d6 | R |\n|-|-|\n| 1-4 | A |\n| 4-6 | B |", "line 6: rows"),
        ("a.html", "<table>\n<tr><td>1-4<td>A\n<tr><td>4-6<td>B</table>", "line 3: rows"),
        ("a.csv", "Roll,R\n1-3,A\n4+,B", "line 1: the die is unclear"),
        ("a.csv", "Roll,R\n1-3,A\n4-7,B", "fits no usual dice. Write it in place of 'Roll'"),
        ("a.csv", "Roll,R\n1-3,A\n4-8,B\n+2 elite", "fits d6 or d8"),
        ("a.csv", "d6+d8,R\n2-7,A\n8-14,B", "names d6 and d8"),
        ("a.csv", "Roll d6 + d8 at dawn.\nRoll,R\n7 or less,A\n8+,B", "names d6 and d8"),
        ("a.csv", "d100,R\n20,A\n55,B\n100,C", "Write each as a range"),
        ("a.csv", "d6,R\n3-1,A\n4-6,B", "line 2: '3-1' runs backwards"),
        ("a.csv", "d6,R\nl-3,A\n4-6,B", "line 2: 'l-3' is not a range"),
        ("a.csv", "d6,R\n1-6,A\n7 or so,B", "line 3: '7 or so' is not a range"),
        ("a.csv", "d6,R\n1-3,A\n4-6,", "line 3: the row has no result"),
        ("a.csv", "d6,R\n,A\n1-6,B", "line 2: has no roll beside it"),
        ("a.csv", "2d6,R\n#NAME?,A\n2-12,B", "line 2: '#NAME?' is a spreadsheet's error"),
        ("a.csv", 'd6,R\n1-3,"A\n4-6,B', "line 2: cannot be read as cells"),
        ("a.csv", "d6,R\n1-3,A\x1b[2J\n4-6,B", "line 2: has a control character"),
        ("a.csv", "d6,R\n1-3,Победа\n4-6,B", "line 2: the device's font lacks"),
        ("a.csv", "Name,Age\nAnn,Old", "has no roll table"),
        ("a.csv", "Weight,R\n3,A\n1,B\n2,C", "line 1: 'Weight' names no die"),
        ("a.csv", "Room D4\nRoll,R\n1-3,A\n4-6,B", "names d4, and the rows fit d6"),
        ("a.txt", "", "is empty"),
        ("a.html", "<!-- -->", "has no roll table"),
        ("a.json", "{", "not valid JSON"),
        ("a.xlsx", "d6,R\n1-6,A", "is not a workbook"),
    ],
)
def test_the_place_and_the_cause_are_named(refusal, name, text, words):
    message = refusal(name, text)
    assert message.startswith(f"{name}: ") and words in message
    assert all(line.isprintable() for line in message.split("\n"))


@pytest.mark.parametrize(
    "date",
    ["04-Feb", "Feb-04", "2/4/2027", "2/4/27", "04.02.2027", "04. Feb", "2027-02-04", "46422"],
)
def test_a_range_that_became_a_date(refusal, date):
    message = refusal("a.csv", f"2d6;Result\n{date};Rain\n5-12;Dry")
    assert f"line 2: '{date}' is a date" in message and "Text" in message


def far_xlsx():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["ALL90000"] = "x"
    return saved(book)


def repeating_ods(rows, columns, text="x"):
    book = opendocument.OpenDocumentSpreadsheet()
    sheet, row = table.Table(name="a"), table.TableRow(numberrowsrepeated=rows)
    row.addElement(ods_cell(text, numbercolumnsrepeated=columns))
    sheet.addElement(row)
    book.spreadsheet.addElement(sheet)
    return saved(book)


def zipped(data):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", data)
    return out.getvalue()


def understated():
    size = limits.UNZIPPED_BYTES + 1
    return zipped(b" " * size).replace(size.to_bytes(4, "little"), (9).to_bytes(4, "little"))


TOO_MUCH = {
    "far.xlsx": (far_xlsx, "row 90000 and column 1000"),
    "repeats.ods": (lambda: repeating_ods(40_000, 1000), "row 40000 and column 1000"),
    "wordy.ods": (lambda: repeating_ods(400, 500, "x" * 50_000), "characters"),
    "bomb.xlsx": (lambda: zipped(b" " * (limits.UNZIPPED_BYTES + 1)), "when unzipped"),
    "liar.xlsx": (understated, "damaged"),
    "lines.txt": (lambda: b"a\n" * (limits.IMPORTED_LINES + 1), "lines"),
    "cells.csv": (lambda: b"1,a" + b"," * limits.IMPORTED_CELLS, "cells"),
    "spans.html": (lambda: b"<table>" + b"<tr><td rowspan=999 colspan=99><td>" * 999, "cells"),
    "rows.csv": (lambda: b"d6,R\n" + b"1,a\n" * (limits.ROWS + 1), "2000 rows"),
    "tables.csv": (lambda: b"d2,R\n1-2,a\n" * (limits.TABLES + 1), "2048 tables"),
    "brackets.md": (lambda: b"[" * (limits.IMPORTED_LINES + 1), "marks"),
    "deep.json": (lambda: b"[" * 100_000, "not valid JSON"),
    "deep.html": (lambda: b"<div>" * 5000 + b"<p>1-3 A<p>4-6 B", "nested too deeply"),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_a_file_past_a_limit(refusal, name):
    make, words = TOO_MUCH[name]
    assert words in refusal(name, make())


def test_a_sheet_formatted_to_its_last_cell_is_no_larger_for_that(read):
    book = opendocument.load(io.BytesIO(ods({"Wind": [["1-3", "Calm"], ["4-6", "Gale"]]})))
    rest = table.TableRow(numberrowsrepeated=1_048_574)
    rest.addElement(ods_cell("", numbercolumnsrepeated=16_384))
    book.spreadsheet.firstChild.addElement(rest)
    assert read("wind.ods", saved(book)).outline() == {"Wind": "d6: 1-3 Calm, 4-6 Gale"}


def test_a_damaged_file_is_read_or_refused_and_never_crashes(read):
    rows = [["d6", "Result"], ["1-3", "Calm"], ["4-6", "Gale"]]
    files = {
        path.name: path.read_bytes() for path in Path(__file__).with_name("samples").glob("*-*")
    }
    files |= {"a.xlsx": xlsx({"a": rows}), "a.ods": ods({"a": rows})}
    chance = random.Random(1)
    scraps = [b"", b"\n", b"\n\n", b",", b"|", b"\t", b"-1 ", b"d6", b"0", b"00", b" ", b'"', b"*"]
    outcomes = set()
    for name, content in sorted(files.items()):
        for _ in range(60):
            damaged = bytearray(content)
            for _ in range(chance.randint(1, 4)):
                at = chance.randrange(len(damaged))
                damaged[at : at + chance.randrange(6)] = chance.choice(scraps)
            outcome = "refused"
            with suppress(UserError):
                outcome = "read" if read(name, bytes(damaged)).tables else "empty"
            outcomes.add(outcome)
    assert outcomes == {"read", "refused"}
