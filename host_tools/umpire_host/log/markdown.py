"""A battle report in Markdown, with GitHub's tables and strike-through."""

import re
from itertools import groupby

from umpire_host.log.report import Line, Report, Section, plain

# Text never starts a line here, so only inline markup matters. Brackets are left, as dice are
# written in them: it is the ( or : after one that would make a link.
_MARKUP = re.compile(r"[\\`*_<>&|~$@]|(?<=\])[(:]|:(?=//)|(?<=www)\.|#$", re.IGNORECASE)


def as_markdown(report: Report) -> str:
    blocks = [f"# Game {report.game}", _overview(report)]
    if report.problems:
        blocks += ["## Damage", "\n".join(f"- {_text(one)}" for one in report.problems)]
    begun = set()
    for turn, lines in groupby(report.journal, lambda line: line.turn):
        blocks.append(f"## Turn {turn}, again" if turn in begun else f"## Turn {turn}")
        begun.add(turn)
        blocks.append("\n".join(_item(line) for line in lines if not _is_heading(line)))
    blocks += ["## Final status", f"Turn {report.turn}, phase {report.phase}."]
    for section in report.status:
        blocks += [f"### {_text(section.name)}", _table(section)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", plain(text.strip()))


def _overview(report: Report) -> str:
    standing = [line for line in report.journal if line.ruling and line.stands]
    undone = {line.ruling for line in report.journal if line.ruling and "undone" in line.marks}
    counts = {
        mark: sum(mark in line.marks for line in standing)
        for mark in ("re-rolled", "adjusted", "corrected", "real dice")
    }
    counts["undone"] = len(undone - {line.ruling for line in standing})
    parts = [f"Rulings that stand: {len(standing)}."]
    return " ".join(parts + [f"{mark.capitalize()}: {n}." for mark, n in counts.items() if n])


def _is_heading(line: Line) -> bool:
    """Whether it says no more than the heading above it."""
    says_more = line.ruling or line.details or line.marks
    return line.title == f"Turn {line.turn}" and not says_more


def _item(line: Line) -> str:
    name = _text(f"#{line.ruling} {line.title}: {line.headline}" if line.ruling else line.title)
    item = f"- **{name}**" if line.stands or line.kind == "lost" else f"- ~~{name}~~"
    if line.marks:
        item += f" *({_text(', '.join(line.marks))})*"
    details = line.details
    if line.entry and not any(detail.startswith(line.entry) for detail in details):
        details = [*details, line.entry]
    return f"{item} — {_joined(details)}" if details else item


def _table(section: Section) -> str:
    rows = [[_text(one.name), _text(one.state), _joined(one.details)] for one in section.items]
    width = 3 if any(item.details for item in section.items) else 2
    rows = [["Name", "State", "Details"], ["---"] * 3, *rows]
    return "\n".join(f"| {' | '.join(row[:width])} |" for row in rows)


def _joined(texts: list[str]) -> str:
    return " · ".join(map(_text, texts))
