"""A saved web page: its tables, headings, lists and text."""

import re
from typing import Any

from lxml import etree

from umpire_host.importers.cells import BLANK, Line, Sheet, heading, line_of
from umpire_host.importers.findings import Findings
from umpire_host.importers.readers.decoding import decoded
from umpire_host.importers.readers.merges import Merge, with_merges_filled
from umpire_host.importers.readers.prose import Text, cut_into_cells, numbered
from umpire_host.packs import limits

Element = Any  # lxml has no types.

_UNSEEN = {"head", "script", "style", "template", "noscript", "svg", "nav", "select", "del", "s"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6", "caption", "summary"}
_BLOCKS = {"p", "div", "li", "ul", "ol", "dl", "dt", "blockquote", "section", "article", "header"}
_BLOCKS |= {"footer", "aside", "figure", "figcaption", "hr", "table", "tr", "td", "th", "center"}
_WIDEST_SPAN = 100


def read(content: bytes, findings: Findings) -> list[Sheet]:
    lines = page_lines(decoded(content, findings, is_html=True), findings)
    return [Sheet(lines)]


def page_lines(html: str, findings: Findings, first_line: int = 1) -> list[Line]:
    page = _Page(findings, first_line - 1)
    if (root := _parsed(html, findings)) is not None:
        for part in (root, *root.itersiblings()):  # A browser shows what follows </html> too.
            page.walk(part)
    return page.finished()


def html_text(html: str, findings: Findings) -> str:
    root = _parsed(html, findings) if "<" in html or "&" in html else None
    return html if root is None else _text(root)


def _parsed(html: str, findings: Findings) -> Element | None:
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    root = etree.fromstring(html.encode(errors="replace"), parser) if html.strip() else None
    if parser.error_log.filter_types(etree.ErrorTypes.ERR_RESOURCE_LIMIT):  # The rest is unread.
        raise findings.refusal("has tags nested too deeply. Copy the tables into a spreadsheet.")
    return root


def _text(element: Element) -> str:
    parts = [element.text or ""]
    for child in element:
        text = "" if child.tag in _UNSEEN else _text(child)
        if child.tag in _BLOCKS or child.tag in _HEADINGS or child.tag == "br":
            text = f" {text} "
        elif child.tag == "sup" and text.isdigit():
            text = f"^{text}"
        parts += [text, child.tail or ""]
    return "".join(parts)


def _number(element: Element, attribute: str, most: int, default: int = 1) -> int:
    digits = re.match(r"\s*([0-9]{1,6})", element.get(attribute, ""))
    return min(int(digits[1]), most) if digits else default


class _Page:
    def __init__(self, findings: Findings, lines_before: int) -> None:
        self._findings = findings
        self._lines_before = lines_before
        self._lines: list[Line] = []
        self._prose: list[Text] = []
        self._words: list[Text] = []  # Of the line at hand.
        self._cells = 0

    def finished(self) -> list[Line]:
        self._add([])
        return self._lines

    def _line_of(self, element: Element) -> int:
        return self._lines_before + (element.sourceline or 1)

    def _add(self, lines: list[Line]) -> None:
        self._break(False)
        self._lines += [*cut_into_cells(self._prose), BLANK, *lines, BLANK]
        self._prose = []

    def _write(self, text: str | None, element: Element) -> None:
        if text and (self._words or text.strip()):
            self._words.append(Text(self._line_of(element), _flowed(text)))

    def _break(self, paragraph: bool) -> None:
        number = self._words[0].number if self._words else 0
        self._prose.append(Text(number, "".join(one.raw for one in self._words)))
        self._words = []
        if paragraph:
            self._prose.append(Text(0, ""))
        self._findings.check_size(len(self._prose), limits.IMPORTED_LINES, "lines")

    def walk(self, element: Element) -> None:
        tag = element.tag
        if tag in _UNSEEN:
            return
        if tag in _HEADINGS:
            self._add([heading(_text(element), self._line_of(element))])
        elif tag == "table" and element.find(".//table") is None and _has_columns(element):
            self._table(element)
        elif tag == "pre":
            self._add(cut_into_cells(numbered(_preformatted(element), self._line_of(element))))
        else:
            self._flow(element)

    def _flow(self, element: Element) -> None:
        is_block = element.tag in _BLOCKS
        if is_block or element.tag == "br":
            self._break(is_block)
        self._write(element.text, element)
        step = -1 if "reversed" in element.attrib else 1
        number = _number(element, "start", limits.NUMBER, 1 if step > 0 else len(element))
        for child in element:
            if element.tag == "ol" and child.tag == "li":
                self._break(True)
                number = _number(child, "value", limits.NUMBER, number)
                self._write(f"{number}. {_text(child)}", child)
                number += step
            else:
                self.walk(child)
            self._write(child.tail, child)
        if is_block:
            self._break(True)

    def _table(self, table: Element) -> None:
        lines: list[Line] = []
        merges: list[Merge] = []
        covered: set[tuple[int, int]] = set()
        rows = list(table.iter("tr"))
        for top, row in enumerate(rows):
            texts: list[str] = []
            for cell in row.iter("td", "th"):
                while (top, len(texts)) in covered:
                    texts.append("")
                if cell.attrib:
                    height = _number(cell, "rowspan", len(rows) - top)
                    across = range(len(texts), len(texts) + _number(cell, "colspan", _WIDEST_SPAN))
                    self._count(height * len(across))
                    if height * len(across) > 1:
                        covered.update((top + down, at) for down in range(height) for at in across)
                        merges.append(((top, across[0]), (top + height - 1, across[-1])))
                texts.append(_text(cell))
            self._count(len(texts))
            lines.append(line_of(texts, self._line_of(row)))
        captions = [heading(_text(one), self._line_of(one)) for one in table.iter("caption")]
        self._add(captions + with_merges_filled(lines, merges))

    def _count(self, cells: int) -> None:
        self._cells += cells
        self._findings.check_size(self._cells, limits.IMPORTED_CELLS, "cells")


def _has_columns(table: Element) -> bool:
    """A table of one column only lays out the page."""
    return any(len(row) > 1 for row in table.iter("tr"))


def _flowed(text: str) -> str:
    return re.sub(r"[\n\t]", " ", text)


def _preformatted(element: Element) -> str:
    for line_break in element.iter("br"):
        line_break.text = "\n"
    return "".join(element.itertext())
