"""CSV and TSV, with commas, semicolons, tabs or bars."""

import csv
import io
from contextlib import suppress
from itertools import islice

from umpire_host.importers.cells import Line, Sheet, line_of
from umpire_host.importers.findings import Findings
from umpire_host.importers.readers.decoding import decoded
from umpire_host.importers.readers.prose import cut_into_cells, numbered
from umpire_host.importers.words import heads_rolls, is_roll
from umpire_host.packs import limits

_SAMPLE = 200  # Lines.


def read(content: bytes, findings: Findings) -> list[Sheet]:
    text = decoded(content, findings)
    # The likeliest is the one that parts the most rolls from results. Text has commas most often.
    scores = {delimiter: _score(text, delimiter) for delimiter in "\t|;,"}
    delimiter = max(scores, key=lambda one: scores[one])
    if scores[delimiter]:
        lines = _lines(text, delimiter, findings)
    else:
        lines = cut_into_cells(numbered(text))
    return [Sheet(lines)]


def _score(text: str, delimiter: str) -> int:
    score = 0
    with suppress(csv.Error):
        records = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        for record in islice(records, _SAMPLE):
            cells = [cell.strip() for cell in record[:_SAMPLE]]
            score += len(cells) > 1 and any(is_roll(cell) or heads_rolls(cell) for cell in cells)
    return score


def _lines(text: str, delimiter: str, findings: Findings) -> list[Line]:
    findings.check_size(text.count(delimiter), limits.IMPORTED_CELLS, "cells")
    records = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    lines = []
    number = 1
    try:
        for record in records:
            if number > 1 or not text.startswith("sep="):  # Excel's hint, and not a title.
                lines.append(line_of(record, number))
            number = records.line_num + 1
    except csv.Error as error:
        raise findings.refusal(
            f'line {number}: cannot be read as cells ({error}). A cell that starts with " must '
            "end with one, and have any inside it doubled."
        ) from None
    return lines
