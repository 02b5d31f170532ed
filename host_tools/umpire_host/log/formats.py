"""A report as the bytes of a file, by the file's suffix."""

import csv
import io
import json
import re
from collections.abc import Callable
from dataclasses import asdict

from umpire_host.log.markdown import as_markdown
from umpire_host.log.report import Report, plain

JSON_FORMAT = 1
_COLUMNS = (
    "game turn event kind ruling pack table title dice result headline entry details marks stands"
)
# Where a spreadsheet would start a formula. Some split a line at semicolons, not at commas.
_FORMULA = re.compile(r'^(?= *[=+@-])(?!-[0-9]+$)|(?<=;)(?=[ "]*[=+@-])')


def _markdown(report: Report) -> bytes:
    return as_markdown(report).encode()


def _json(report: Report) -> bytes:
    return (json.dumps({"format": JSON_FORMAT} | asdict(report), indent=1) + "\n").encode()


def _csv(report: Report) -> bytes:
    """The journal, then the final status, then any damage."""
    rows = [
        vars(line)
        | {
            "dice": " | ".join(" ".join(map(str, shot)) for shot in line.dice),
            "details": " · ".join(line.details),
            "marks": ", ".join(line.marks),
            "stands": "yes" if line.stands else "no",
        }
        for line in report.journal
    ]
    rows += [
        {
            "turn": report.turn,
            "kind": "status",
            "pack": section.kind.partition("/")[0],
            "title": section.name,
            "entry": item.name,
            "headline": item.state,
            "details": " · ".join(item.details),
        }
        for section in report.status
        for item in section.items
    ]
    rows += [{"kind": "problem", "details": problem} for problem in report.problems]
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS.split())
    writer.writeheader()
    for row in rows:
        writer.writerow({"game": report.game} | {key: _cell(row[key]) for key in row})
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8.


def _cell(value: object) -> object:
    return _FORMULA.sub("'", plain(value)) if isinstance(value, str) else value


FORMATS: dict[str, Callable[[Report], bytes]] = {".md": _markdown, ".csv": _csv, ".json": _json}
