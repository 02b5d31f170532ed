from html.parser import HTMLParser
from types import SimpleNamespace

import pytest

from umpire_host.cli import main


class Page(HTMLParser):
    """What a reader sees: each section's text, and the cells of its tables' rows."""

    def __init__(self, html):
        super().__init__()
        self.html = html
        self.tags, self.attributes, self.sections = set(), [], []
        self.text = ""
        self._open = []
        self.feed(html)

    def section(self, name):
        found = next(one for one in self.sections if one.name.strip() == name)
        rows = [[_squeezed(cell) for cell in row] for row in found.rows]
        return SimpleNamespace(text=_squeezed(found.text), rows=rows)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes
        if tag == "section":
            self.sections.append(SimpleNamespace(name="", text="", rows=[]))
        elif tag == "tr":
            self.sections[-1].rows.append([])
        elif tag in ("td", "th"):
            self.sections[-1].rows[-1].append("")
        if tag != "meta":
            self._open.append("name" if ("class", "name") in attributes else tag)

    def handle_endtag(self, tag):
        assert self._open.pop() in (tag, "name"), "tags are not nested"
        if tag in ("td", "th", "li"):
            self.handle_data(" ")

    def handle_data(self, data):
        self.text += data
        if "section" in self._open:
            section = self.sections[-1]
            section.text += data
            if "name" in self._open:
                section.name += data
            if {"td", "th"} & set(self._open):
                section.rows[-1][-1] += data


def _squeezed(text):
    return " ".join(text.split())


@pytest.fixture
def sheet(tmp_path, monkeypatch):
    """The page for some packs, or for one written as `toml`."""
    monkeypatch.chdir(tmp_path)

    def make(*words, toml=None):
        if toml:
            (tmp_path / "mine.toml").write_text(toml, "utf-8")
            words = [*words, "mine.toml"]
        assert main(["sheet", *map(str, words), "-o", "sheet.html"]) == 0
        return Page((tmp_path / "sheet.html").read_text("utf-8"))

    return make
