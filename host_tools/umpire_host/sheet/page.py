"""The sheet as one HTML file, which ends with a hash of itself."""

from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from umpire.rules.pack import Pack
from umpire_host.sheet.options import OptionLine, option_line
from umpire_host.sheet.tables import Reference, reference
from umpire_host.sheet.trackers import DeckRules, ListRules, deck_rules, list_rules
from umpire_host.sheet.words import Words

_FEW_TABLES = 24  # More are numbered, and get an index.


class Flow(NamedTuple):
    """Tables that are set in columns together."""

    heading: str
    tables: list[tuple[int, Reference]]


class Part(NamedTuple):
    """A pack's part of the sheet."""

    name: str
    values: list[OptionLine]
    flows: list[Flow]
    contents: list[tuple[str, int]]
    lists: list[ListRules]
    decks: list[DeckRules]


def sheet_page(packs: list[Pack]) -> bytes:
    templates = Environment(
        loader=PackageLoader("umpire_host.sheet"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = templates.get_template("sheet.html").render(parts=list(map(_part, packs))).encode()
    return page + _seal(page)


def is_untouched_sheet(path: Path) -> bool:
    """Whether this command wrote the file, and nobody has edited it since."""
    data = path.read_bytes()
    page = data[: -len(_seal(b""))]
    return data == page + _seal(page)


def _seal(page: bytes) -> bytes:
    return f"\n<!-- umpire sheet {sha256(page).hexdigest()[:16]} -->\n".encode()


def _flows(pack: Pack, tables: list[Reference]) -> list[Flow]:
    """Short ones, to spare a browser from laying out hundreds of tables as one."""
    groups = {first: name for name, first, _ in pack.groups}
    flows: list[Flow] = []
    for at, table in enumerate(tables):
        if not flows or at in groups or len(flows[-1].tables) == _FEW_TABLES:
            flows.append(Flow(groups.get(at, ""), []))
        flows[-1].tables.append((at + 1, table))
    return flows


def _part(pack: Pack) -> Part:
    words = Words(pack)
    tables = [reference(pack.table(at), words) for at in range(pack.table_count)]
    names = [(table.name, at) for at, table in enumerate(tables, 1)]
    return Part(
        pack.name,
        [option_line(value, [], words) for value in pack.values],
        _flows(pack, tables),
        sorted(names, key=lambda one: one[0].casefold()) if len(tables) > _FEW_TABLES else [],
        [list_rules(entries, words) for entries in pack.lists()],
        [deck_rules(deck, words) for deck in pack.decks()],
    )
