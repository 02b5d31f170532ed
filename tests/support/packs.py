"""Packs made from text, and rulings made from given faces."""

import tomllib
from fractions import Fraction
from pathlib import Path

import pytest

from umpire.rules.odds import odds
from umpire.rules.ruling import Ruling
from umpire_host.errors import UserError
from umpire_host.packs import compile_document

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


def compiled(toml):
    return compile_document(tomllib.loads(toml), Path("My Pack.toml"))


def refusal(toml):
    with pytest.raises(UserError) as caught:
        compiled(toml)
    return str(caught.value)


def ruled(table, values, faces, modifier=0):
    """A ruling that is unfinished if the faces run out."""
    ruling = Ruling(table, [values])
    ruling.set_modifier(modifier)
    left = list(faces)
    while ruling.waiting() and left:
        ruling.roll(lambda _: left.pop(0))
    assert not left, "the ruling did not need all the faces"
    return ruling


def result_of(table, values, *faces):
    ruling = ruled(table, values, faces)
    assert not ruling.waiting(), "the ruling needs more faces"
    return ruling.shots[0].results[-1]


def chances(table, values, modifier=0):
    reached, whole = odds(table, values, modifier)
    return {table.result(at, [], values).id: Fraction(ways, whole) for at, ways in reached.items()}


def icepool_chances(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}
