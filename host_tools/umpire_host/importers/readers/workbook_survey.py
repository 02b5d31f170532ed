"""Looks a workbook over before the library opens it.

The library lays each sheet out in full, from A1 to its last cell, and a failed allocation there
ends the process. So the extent is measured first, in one streaming pass, which also notes what the
library does not give: percentages, and the merged cells of an OpenDocument file.
"""

import io
import re
import zlib
from itertools import product
from xml.parsers import expat
from zipfile import BadZipFile, ZipFile

from umpire_host.importers.findings import Findings
from umpire_host.importers.readers.merges import Merge
from umpire_host.importers.readers.percentages import Address, percentages_in_xlsx
from umpire_host.packs import limits

DAMAGED = "is not a workbook, is damaged or has a password. Open it, and save it again as .xlsx."
_MOST_ELEMENTS = 4 * limits.IMPORTED_CELLS
_MOST_TEXT = 400_000_000  # Cells times the longest text, as any number of them may repeat it.


def survey_workbook(content: bytes, findings: Findings) -> "Survey":
    """Refuses one that is too large."""
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            parts = archive.infolist()
            size = sum(part.file_size for part in parts)
            findings.check_size(size, limits.UNZIPPED_BYTES, "bytes when unzipped")
            survey = Survey(findings)
            for part in parts:
                with archive.open(part) as file:
                    data = file.read(part.file_size + 1)  # Fails if the size is understated.
                if data and part.filename.lower().endswith(".xml"):
                    survey.read(data)
        if survey.has_percent_format:
            survey.percentages = percentages_in_xlsx(content)
    except (BadZipFile, zlib.error, expat.ExpatError, ValueError, RuntimeError, EOFError, OSError):
        raise findings.refusal(DAMAGED) from None
    return survey


class Survey:
    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._elements = self._cells = self._area_before = 0
        self._row = self._column = self._rows = self._height = self._width = 0
        self._text = self._longest = 0
        self._merges: list[Merge] = []
        self.merges: dict[str, list[Merge]] = {}  # By sheet, for OpenDocument only.
        self._percentages: set[Address] = set()
        self.percentages: dict[str, set[Address]] = {}
        self.has_percent_format = False  # In an Excel file.

    def read(self, data: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = lambda text: self._add_text(len(text))
        parser.Parse(data, True)
        self._findings.check_size(self._cells * self._longest, _MOST_TEXT, "characters at worst")

    def _add_text(self, length: int) -> None:
        self._text += length
        self._longest = max(self._longest, self._text)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if self._elements > _MOST_ELEMENTS:
            self._findings.check_size(self._elements, _MOST_ELEMENTS, "cells and formats")
        match name.rpartition(":")[2]:
            case "worksheet" | "table":
                self._area_before += self._height * self._width
                self._row = self._height = self._width = 0
                if "table:name" in attributes:
                    self._merges = self.merges[attributes["table:name"]] = []
                    self._percentages = self.percentages[attributes["table:name"]] = set()
            case "numFmt" | "xf":
                built_in = attributes.get("numFmtId") in ("9", "10")
                self.has_percent_format |= built_in or "%" in attributes.get("formatCode", "")
            case "row":
                self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            case "c":
                self._column, self._text = self._column + 1, 0
                if address := re.fullmatch("([A-Z]+)([0-9]+)", attributes.get("r", "").upper()):
                    self._row, self._column = int(address[2]), 0
                    for letter in address[1]:
                        self._column = 26 * self._column + ord(letter) - ord("A") + 1
            case "v" | "is":
                self._fill(1)
            case "si":
                self._text = 0
            case "table-row":
                self._rows = int(attributes.get("table:number-rows-repeated", 1))
                self._row, self._column = self._row + self._rows, 0
            case "table-cell" | "covered-table-cell":
                self._note_merge(attributes)
                columns = int(attributes.get("table:number-columns-repeated", 1))
                self._column, self._text = self._column + columns, 0
                if any(key.startswith("office:") or "formula" in key for key in attributes):
                    self._fill(columns * self._rows)
                if attributes.get("office:value-type") == "percentage":
                    down = range(self._row - self._rows, self._row)
                    across = range(self._column - columns, self._column)
                    self._percentages.update(product(down, across))
            case "s":
                self._add_text(int(attributes.get("text:c", 1)))

    def _note_merge(self, attributes: dict[str, str]) -> None:
        height = int(attributes.get("table:number-rows-spanned", 1))
        width = int(attributes.get("table:number-columns-spanned", 1))
        if height * width > 1:
            top, left = self._row - self._rows, self._column
            self._merges.append(((top, left), (top + height - 1, left + width - 1)))

    def _fill(self, count: int) -> None:
        self._cells += count
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        area = self._area_before + self._height * self._width
        if area > limits.IMPORTED_CELLS or self._height > limits.IMPORTED_LINES:
            raise self._findings.refusal(
                f"has a sheet that runs to row {self._height} and column {self._width}. The limits "
                f"are {limits.IMPORTED_LINES} rows, and {limits.IMPORTED_CELLS} cells in all. "
                "Delete stray cells, or copy the tables to a new file."
            )
