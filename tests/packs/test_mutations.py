"""Slips in real packs: each is refused in words, or gives a pack that the device runs."""

import random
import tomllib
from copy import deepcopy
from pathlib import Path

import pytest

from support.packs import EXAMPLES, chances
from umpire.rules.report import applied, dice_lines, summary
from umpire.rules.ruling import Ruling
from umpire_host.errors import UserError
from umpire_host.packs import compile_document
from umpire_host.packs.source import bundled
from umpire_host.packs.values import all_values

SOURCES = [*bundled().values(), *sorted(EXAMPLES.glob("*.toml"))]
ODDITIES = ["", "x", "2+", "d66", 0, -1, 7, 10**9, 1.5, True, [], [[]], [{}], {}, {"x": {}}]


def slots(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


def slip(document, rng):
    everywhere = list(slots(document))
    (node, key), (other, other_key) = rng.choice(everywhere), rng.choice(everywhere)
    kind = rng.randrange(5)
    if kind == 0:
        del node[key]
    elif kind == 1:
        node[key] = deepcopy(rng.choice(ODDITIES))
    elif kind == 2:
        alike = [there[at] for there, at in everywhere if type(there[at]) is type(node[key])]
        node[key] = deepcopy(rng.choice(alike))
    elif isinstance(node, dict):
        node[str(other_key)] = node.pop(key) if kind == 3 else deepcopy(other[other_key])


def play(pack, rng):
    def any_values(options):
        return {option.id: rng.choice(all_values(option)) for option in options}

    for table in map(pack.table, range(pack.table_count)):
        for _ in range(4):
            values = any_values(pack.values + table.options) | {"turn": 1, "phase": 1}
            ruling = Ruling(table, [values])
            while ruling.waiting():
                ruling.roll(lambda sides: rng.randint(1, sides))
            odds = chances(table, values)
            assert sum(odds.values()) == 1 and summary(ruling)["result"] in odds
            assert "".join([*dice_lines(ruling, []), applied(ruling)]).isprintable()
    for entries in pack.lists():
        assert entries.describe(any_values(entries.fields))[0].isprintable()
    for deck in pack.decks():
        assert all(deck.card(1 + at).name for at in range(len(deck.card_ids)))


@pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.stem)
@pytest.mark.parametrize("tries", [60, pytest.param(4000, marks=pytest.mark.soak)])
def test_a_slip_is_refused_or_harmless(source, tries):
    rng = random.Random(1)
    original = tomllib.loads(source.read_text(encoding="utf-8"))
    played = 0
    for _ in range(tries):
        document = deepcopy(original)
        for _ in range(rng.choice((1, 1, 2))):
            slip(document, rng)
        try:
            pack = compile_document(document, Path("p.toml"))
        except UserError as error:
            assert str(error).startswith("p.toml: ")
            continue
        play(pack.open(), rng)
        played += 1
    assert 0 < played < tries
