"""Markdown: its tables, headings, lists and text."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from umpire_host.importers.cells import BLANK, Line, Sheet, heading, line_of
from umpire_host.importers.findings import Findings
from umpire_host.importers.readers.decoding import decoded
from umpire_host.importers.readers.prose import Text, cut_into_cells, numbered
from umpire_host.importers.readers.webpage import page_lines
from umpire_host.packs import limits

# Inline markup is parsed only where there is some, which halves the time for a long file.
_BLOCKS = MarkdownIt("commonmark").enable("table").disable("inline")
_INLINE = MarkdownIt("commonmark")
_MARKUP = re.compile(r"[*_`\[<&\\]")
_TAG = re.compile(
    r"(?i)</?(?:a|b|i|u|em|strong|span|small|font|kbd|mark|sub|sup|code|img|!--)(?!\w)"
)
_BREAKING_TAG = re.compile(r"(?i)</?(?:br|p|ul|ol|li|div)(?!\w)")


def read(content: bytes, findings: Findings) -> list[Sheet]:
    text = decoded(content, findings)
    findings.check_size(text.count("|"), limits.IMPORTED_CELLS, "cells")
    findings.check_size(len(_MARKUP.findall(text)), limits.IMPORTED_LINES, "marks such as * and [")
    source = text.split("\n")
    lines: list[Line] = []
    prose: list[Text] = []
    numbers: list[int | None] = []  # For each open list, its next item's number.
    marker = ""

    def add(block: list[Line]) -> None:
        lines.extend([*cut_into_cells(prose), BLANK, *block])
        prose.clear()

    tokens = _BLOCKS.parse(text)
    for at, token in enumerate(tokens):
        number = token.map[0] + 1 if token.map else 0
        match token.type:
            case "heading_open":
                add([heading(_text(tokens[at + 1].content), number)])
            case "table_open" | "table_close":
                add([])
            case "tr_open":
                lines.append(line_of(map(_text, _cells(source[number - 1])), number))
            case "html_block":
                add(page_lines(token.content, findings, number))
            case "fence" | "code_block":
                add(cut_into_cells(numbered(token.content, number + (token.type == "fence"))))
            case "ordered_list_open":
                numbers.append(int(token.attrs.get("start", 1)))
            case "bullet_list_open":
                numbers.append(None)
            case "ordered_list_close" | "bullet_list_close":
                numbers.pop()
            case "list_item_open" if numbers[-1] is not None:
                marker = f"{numbers[-1]}. "
                numbers[-1] += 1
            case "paragraph_open":
                prose += [*numbered(marker + _text(tokens[at + 1].content), number), Text(0, "")]
                marker = ""
    add([])
    return [Sheet(lines)]


def _cells(row: str) -> list[str]:
    """From the source, as the parser drops cells that the header has no column for."""
    row = row.strip().lstrip("> ")
    cells = escapedSplit(row)
    return cells[1:] if row.startswith("|") else cells


def _text(markup: str) -> str:
    if not _MARKUP.search(markup):
        return markup
    return "".join(map(_token_text, _INLINE.parseInline(markup)[0].children or ()))


def _token_text(token: Token) -> str:
    if token.type in ("softbreak", "hardbreak"):
        return "\n"
    if token.type == "html_inline":
        if token.content.lower() == "<sup>":
            return "^"
        if _BREAKING_TAG.match(token.content):
            return " "
        if _TAG.match(token.content):
            return ""
    return token.content  # What only looks like a tag, such as <enemy>, is text.
