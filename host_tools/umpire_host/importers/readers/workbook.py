"""Excel and OpenDocument workbooks."""

import io
from datetime import date, time, timedelta
from typing import Any

from python_calamine import CalamineError, CalamineSheet, CellError, SheetVisibleEnum, load_workbook

from umpire_host.importers.cells import Cell, Line, Sheet
from umpire_host.importers.findings import Findings
from umpire_host.importers.readers.merges import Merge, with_merges_filled
from umpire_host.importers.readers.percentages import Address
from umpire_host.importers.readers.prose import Text, cut_into_cells
from umpire_host.importers.readers.workbook_survey import DAMAGED, survey_workbook
from umpire_host.importers.typography import drawable


def read(content: bytes, findings: Findings) -> list[Sheet]:
    survey = survey_workbook(content, findings)
    merges = survey.merges
    sheets = []
    try:
        workbook = load_workbook(io.BytesIO(content))
        for about in workbook.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible:
                sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=not merges)
                merged = merges.get(about.name, []) if merges else sheet.merged_cell_ranges
                sheets.append(_sheet(sheet, merged, survey.percentages.get(about.name, set())))
            else:
                findings.skip(f"sheet {about.name!r}", "it is hidden.")
    except CalamineError:
        raise findings.refusal(DAMAGED) from None
    return sheets


def _sheet(sheet: CalamineSheet, merged: list[Merge], percentages: set[Address]) -> Sheet:
    name = sheet.name
    lines = []
    rows: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    for number, values in enumerate(rows, 1):
        cells = {
            at: Cell(
                text, number, at, name, isinstance(value, date), isinstance(value, time | timedelta)
            )
            for at, value in enumerate(values)
            if value != "" and (text := _text(value, (number - 1, at) in percentages))
        }
        lines.append(Line(cells))
    lines = with_merges_filled(lines, merged)
    return Sheet(_as_pasted_text(lines) or lines, drawable(name))


def _as_pasted_text(lines: list[Line]) -> list[Line] | None:
    """Text pasted into a sheet fills one column, with each roll and its result in the same cell."""
    filled = [line for line in lines if line.cells]
    if len({at for line in filled for at in line.cells}) != 1:
        return None
    first = filled[0].first
    cut = cut_into_cells(
        [Text(number, "".join(line.texts)) for number, line in enumerate(lines, 1)]
    )
    for line in cut:
        for at, cell in line.cells.items():
            line.cells[at] = cell._replace(column=first.column, sheet=first.sheet)
    return cut


def _text(value: Any, is_percentage: bool) -> str:
    if is_percentage and type(value) in (int, float):
        return f"{100 * value:.12g}%"
    if isinstance(value, str):
        return drawable(value)
    if isinstance(value, float):
        return f"{value:.15g}"
    return value.value if isinstance(value, CellError) else str(value)
