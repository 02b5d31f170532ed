"""Which cells of an Excel workbook show a percentage. The fast reader gives 25% as 0.25."""

import io
import re
import warnings

Address = tuple[int, int]  # Row and column, from 0.

_LITERAL = re.compile(r'"[^"]*"|\\.')


def percentages_in_xlsx(content: bytes) -> dict[str, set[Address]]:
    """By sheet. Raises ValueError if the workbook is damaged."""
    import openpyxl  # Slow, and few workbooks need it.

    found: dict[str, set[Address]] = {}
    try:
        with warnings.catch_warnings(action="ignore"):  # About features that it would not save.
            for sheet in openpyxl.load_workbook(
                io.BytesIO(content), read_only=True, data_only=True
            ):
                sheet.reset_dimensions()  # A file may declare far more cells than it has.
                found[sheet.title] = {
                    (cell.row - 1, cell.column - 1)
                    for row in sheet.iter_rows()
                    for cell in row
                    if cell.value is not None and "%" in _LITERAL.sub("", cell.number_format)
                }
    except (LookupError, TypeError, OSError) as error:
        raise ValueError from error
    return found
