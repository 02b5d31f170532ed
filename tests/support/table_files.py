"""Grids of cells, written in each format by other libraries than those that read them."""

import csv
import html
import io
from decimal import Decimal

import openpyxl
from odf import opendocument, table, text


def delimited(rows, delimiter=","):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue()


def xlsx(sheets, merged=()):
    """`sheets` is {name: rows}. `merged` are ranges of the last one, such as "B2:B3".

    A Decimal is shown as a percentage.
    """
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([None if value == "" else value for value in row])
        for cell in (cell for row in sheet for cell in row if isinstance(cell.value, Decimal)):
            cell.number_format = "0.0%"
    for cells in merged:
        sheet.merge_cells(cells)
    return saved(book)


def ods(sheets, merged=()):
    book = opendocument.OpenDocumentSpreadsheet()
    spans = {
        (left, top): {
            "numberrowsspanned": bottom - top + 1,
            "numbercolumnsspanned": right - left + 1,
        }
        for left, top, right, bottom in map(openpyxl.utils.range_boundaries, merged)
    }
    for name, rows in sheets.items():
        sheet = table.Table(name=name)
        for number, row in enumerate(rows, 1):
            line = table.TableRow()
            for column, value in enumerate(row or [""], 1):
                line.addElement(ods_cell(value, **spans.get((column, number), {})))
            sheet.addElement(line)
        book.spreadsheet.addElement(sheet)
    return saved(book)


def ods_cell(value, **attributes):
    if value == "":
        return table.TableCell(**attributes)
    if isinstance(value, int):
        attributes |= {"valuetype": "float", "value": value}
    elif isinstance(value, Decimal):
        attributes |= {"valuetype": "percentage", "value": value}
    elif not isinstance(value, str):
        attributes |= {"valuetype": "date", "datevalue": value.isoformat()}
    cell = table.TableCell(**{"valuetype": "string"} | attributes)
    cell.addElement(text.P(text=str(value)))
    return cell


def saved(book):
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def markdown(title, rows):
    def escaped(cell):
        return "".join(f"\\{one}" if one in "\\|*_`[<&" else one for one in cell)

    lines = [f"| {' | '.join(map(escaped, row))} |" for row in rows]
    return "\n".join([f"## {title}", "", lines[0], "|---" * len(rows[0]) + "|", *lines[1:], "", ""])


def webpage(title, rows):
    lines = ["".join(f"<td>{html.escape(cell)}</td>" for cell in row) for row in rows]
    return (
        f"<h2>{title}</h2>\n<table>\n" + "".join(f"<tr>{one}</tr>\n" for one in lines) + "</table>"
    )
