"""The bundled packs against the rules, written a second time as plain Python.

Each oracle takes `die`, which gives the next face, and `own`, the referee's modifier.
"""

from functools import cache, partial
from itertools import product

import icepool
import pytest

from support.packs import chances, icepool_chances, ruled
from umpire_host.packs import load_packs


def burning_vehicle(die, own, cause, large_ap, soft, small, prone, suppression):
    total = die() + own + large_ap - soft - small
    total += {"direct": 0, "close-combat": -2, "indirect": -1}[cause]
    total += {"no": 0, "prone": 1, "ronson": 2}[prone]
    total += {"none": 0, "standard": -1, "modern": -2}[suppression]
    return "no-fire" if total <= 5 else "smokes" if total <= 7 else "burns"


def salvage(die, own, wreck):
    return "salvaged" if die() + own <= {"no-fire": 8, "smokes": 4, "burns": 1}[wreck] else "lost"


def building_shot(die, own, range, storeys, firepower, weapon):
    if firepower == 6 or weapon == "no-he":
        return "cannot-damage"
    if range == "long":
        if die() + own < (3 if storeys == "single" else 2):
            return "missed"
        own = 0
    if weapon == "bunker-buster":
        return "destroyed"
    if die() + own < firepower:
        return "holds"
    return "three-points" if weapon == "breakthrough" else "one-point"


def building_escape(die, own):
    return "escapes" if die() + own >= 3 else "killed"


def ranging_in(die, own, aim, skill, terrain, conditions):
    need = (skill if aim == "ground" else 2) + terrain + (conditions != "day")
    for attempt in (1, 2, 3):
        if die() + (own if attempt == 1 else 0) >= need:
            return f"attempt-{attempt}"
    return "failed"


def visibility(die, own, sight, target_fired, conditions):
    if conditions == "day" or (conditions == "night" and target_fired):
        return "unlimited"
    face = die() if sight == "eyes" else (max if conditions == "night" else min)(die(), die())
    return f"{4 * min(max(face + own, 1), 6)}in"


def to_hit(die, own, hit_on, long_range, concealed, gone_to_ground, smoke, sight, conditions):
    need = hit_on + long_range + concealed + (concealed and gone_to_ground) - own
    if sight != "thermal":
        need += smoke + (conditions != "day")
    face = die()
    if need in (7, 8):
        return "hit" if face == 6 and die() >= {7: 5, 8: 6}[need] else "miss"
    return "hit" if face >= need else "miss"


def armour_save(
    die, own, armour, anti_tank, firepower, long_range, hard_steel, hard_core, chip_2, chip_3
):
    total = die() + own + armour + long_range + (hard_steel and chip_2) + (hard_core and chip_3)
    if total > anti_tank:
        return "no-effect"
    if total == anti_tank:
        return "bailed" if die() >= firepower else "no-effect"
    return "destroyed" if die() >= firepower else "bailed"


def firepower_test(die, own, firepower):
    return "pass" if die() + own >= firepower else "fail"


def skill_test(die, own, skill):
    return "pass" if die() + own >= skill else "fail"


def overwatch(die, own, watcher, target):
    first, second = die() + own, die()
    if first < watcher:
        return "target-only" if second >= target else "neither"
    if second < target:
        return "watcher-only"
    while first == second:
        first, second = die(), die()
    return "watcher-first" if first > second else "target-first"


SWITCH = (False, True)
SKILL = range(2, 7)
FIREPOWER = range(1, 7)
SIGHT = ("eyes", "infra-red", "thermal")
CONDITIONS = ("day", "night", "fog")
HARDENED = dict.fromkeys(("hard_steel", "hard_core", "chip_2", "chip_3"), SWITCH)
UNHARDENED = dict.fromkeys(HARDENED, (False,))
ARMOUR = {"armour": range(26), "anti_tank": range(1, 31), "firepower": FIREPOWER}

# The oracle, its die, the most faces to follow it for, and the values to combine.
TABLES = [
    (
        burning_vehicle,
        10,
        1,
        {
            "cause": ("direct", "close-combat", "indirect"),
            "large_ap": SWITCH,
            "soft": SWITCH,
            "small": SWITCH,
            "prone": ("no", "prone", "ronson"),
            "suppression": ("none", "standard", "modern"),
        },
    ),
    (salvage, 10, 1, {"wreck": ("no-fire", "smokes", "burns")}),
    (
        building_shot,
        6,
        2,
        {
            "range": ("close", "long", "template"),
            "storeys": ("single", "multi"),
            "firepower": FIREPOWER,
            "weapon": ("normal", "no-he", "breakthrough", "bunker-buster"),
        },
    ),
    (building_escape, 6, 1, {}),
    (
        ranging_in,
        6,
        3,
        {
            "aim": ("ground", "building"),
            "skill": SKILL,
            "terrain": SWITCH,
            "conditions": CONDITIONS,
        },
    ),
    (visibility, 6, 2, {"sight": SIGHT, "target_fired": SWITCH, "conditions": CONDITIONS}),
    (
        to_hit,
        6,
        2,
        {"hit_on": SKILL, "sight": SIGHT, "conditions": CONDITIONS}
        | dict.fromkeys(("long_range", "concealed", "gone_to_ground", "smoke"), SWITCH),
    ),
    (firepower_test, 6, 1, {"firepower": FIREPOWER}),
    (skill_test, 6, 1, {"skill": SKILL}),
    (overwatch, 6, 4, {"watcher": SKILL, "target": SKILL}),
    # Armour and anti-tank matter only by their difference. The soak test takes every pair.
    (armour_save, 6, 2, ARMOUR | {"anti_tank": (1, 22, 30), "long_range": [False]} | UNHARDENED),
    (
        armour_save,
        6,
        2,
        {"armour": (13, 18), "anti_tank": [22], "firepower": [3], "long_range": SWITCH} | HARDENED,
    ),
]
CASES = [pytest.param(*case, 0, id=case[0].__name__) for case in TABLES]
CASES += [
    pytest.param(*case, own, id=f"{case[0].__name__}{own:+}", marks=marks)
    for case in TABLES
    for own, marks in ((1, ()), (-2, pytest.mark.soak))
]
CASES.append(
    pytest.param(
        *(armour_save, 6, 2, ARMOUR | {"long_range": SWITCH} | HARDENED, 0),
        id="every-armour_save",
        marks=pytest.mark.soak,
    )
)


@cache
def table_for(oracle):
    found = [pack.open().find(oracle.__name__.replace("_", "-")) for pack in load_packs()]
    [table] = filter(None, found)
    return table


def combinations(choices):
    """Each as the oracle's arguments, and as the table's values."""
    for values in product(*choices.values()):
        arguments = dict(zip(choices, values, strict=True))
        yield arguments, {name.replace("_", "-"): value for name, value in arguments.items()}


def every_way(rule, sides, most):
    """Each run of faces that settles `rule`, with its result, or None if `most` are too few."""
    runs = [()]
    while runs:
        faces = runs.pop()
        try:
            result = rule(iter(faces).__next__)
        except StopIteration:
            if len(faces) < most:
                runs += [(*faces, face) for face in range(1, sides + 1)]
                continue
            result = None
        yield faces, result


@pytest.mark.parametrize(("oracle", "sides", "most", "choices", "own"), CASES)
def test_every_combination_and_face(oracle, sides, most, choices, own):
    table = table_for(oracle)
    for arguments, values in combinations(choices):
        for faces, expected in every_way(partial(oracle, own=own, **arguments), sides, most):
            ruling = ruled(table, values, faces, own)
            result = None if ruling.waiting() else ruling.shots[0].results[0].id
            assert result == expected, (values, faces)


@pytest.mark.parametrize(("oracle", "sides", "most", "choices", "own"), CASES)
def test_odds_match_icepool(oracle, sides, most, choices, own):
    roll_off = icepool.map(
        lambda a, b: icepool.Reroll if a == b else "watcher-first" if a > b else "target-first",
        icepool.d6,
        icepool.d6,
    )

    def after(rule, *faces):
        try:
            return rule(iter(faces).__next__)
        except StopIteration:
            if oracle is overwatch and len(faces) == 2:
                return roll_off
            return icepool.Die([after(rule, *faces, face) for face in range(1, sides + 1)])

    for arguments, values in combinations(choices):
        expected = icepool.Die([after(partial(oracle, own=own, **arguments))])
        assert chances(table_for(oracle), values, own) == icepool_chances(expected), values


def test_every_table_and_option_has_an_oracle():
    tried = {}
    for oracle, sides, _, choices in TABLES:
        table = table_for(oracle)
        assert {step.dice.sides for step in table.steps if step.dice.count} == {sides}
        for name, values in choices.items():
            tried.setdefault(table.id, {}).setdefault(name.replace("_", "-"), set()).update(values)
        tried.setdefault(table.id, {})
    for pack in (pack.open() for pack in load_packs()):
        for table in map(pack.table, range(pack.table_count)):
            assert set(tried[table.id]) == {one.id for one in table.options} | set(table.reads)
            for option in table.options:
                values = tried[table.id][option.id]
                assert all(map(option.accepts, values))
                assert values >= set(option.values or (option.least, option.most))
