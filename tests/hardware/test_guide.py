"""The breadboard plan, the parts list and the guide, against the pin table and the circuit."""

import csv
import re

import pytest

from umpire.board.pins import KEYS, PINS
from umpire_cad import HARDWARE, breadboard, breadboard_picture, header
from umpire_cad.breadboard import BUTTONS, PANEL, PANEL_ROW, Hole
from umpire_cad.circuit import PARTS

GUIDE = (HARDWARE / "README.md").read_text("utf-8")


def strip(hole):
    """The spring clip that is under a hole."""
    return hole.row if hole.row in "+-" else (hole.row in "abcde", hole.column)


def pico_pins_joined_to(hole):
    links = [{strip(wire.start), strip(wire.end)} for wire in breadboard.wires()]
    # Inside a switch, each leg is joined to the one across the channel.
    links += [{(True, x), (False, x)} for column in BUTTONS.values() for x in (column, column + 2)]
    reached = {strip(hole)}
    for _ in links:
        reached = reached.union(*(link for link in links if link & reached))
    # Seen from above with USB on the left, pin 1 is at the bottom left and pin 40 above it.
    under = {(True, n): n for n in range(1, 21)} | {(False, n): 41 - n for n in range(1, 21)}
    return {under[clip] for clip in reached if clip in under}


@pytest.mark.parametrize("key", KEYS)
def test_a_breadboard_button_joins_its_gpio_to_ground(key):
    assert pico_pins_joined_to(Hole("e", BUTTONS[key])) == {header.GPIO[PINS[key]]}
    assert pico_pins_joined_to(Hole("e", BUTTONS[key] + 2)) == {38}


def test_the_breadboard_panel_has_power_and_the_firmwares_bus():
    assert {name: pico_pins_joined_to(Hole(PANEL_ROW, x)) for name, x in PANEL.items()} == {
        "GND": {38},
        "VCC": {36},
        "SCL": {header.GPIO[PINS["scl"]]},
        "SDA": {header.GPIO[PINS["sda"]]},
    }


def test_no_hole_takes_two_things():
    holes = [hole for wire in breadboard.wires() for hole in (wire.start, wire.end)]
    holes += [Hole(row, x) for row in "cdefgh" for x in range(1, 21)]
    holes += [Hole(row, x + leg) for row in "ef" for x in BUTTONS.values() for leg in (0, 2)]
    holes += [Hole(PANEL_ROW, x) for x in PANEL.values()]
    assert len(holes) == len(set(holes))


def test_the_committed_picture_is_the_plan():
    assert (HARDWARE / "images" / "breadboard.svg").read_text("utf-8") == breadboard_picture.draw()


def test_the_guides_table_has_every_wire_and_gpio():
    rows = re.findall(
        r"^\| (\w+) \| ([^|]*?) ?\| ([a-j]\d[^|]*) \| ([^|]+) \|$", GUIDE, re.MULTILINE
    )
    listed = [(net, start, end) for net, _, starts, end in rows for start in starts.split(", ")]
    assert sorted(listed) == sorted(tuple(map(str, wire)) for wire in breadboard.wires())
    assert {net.lower(): int(at[2:]) for net, at, *_ in rows if at.startswith("GP")} == PINS


@pytest.fixture
def parts():
    with (HARDWARE / "parts.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_the_parts_list_covers_the_circuit_and_the_breadboard(parts):
    assert sorted(ref for part in parts for ref in part["references"].split()) == sorted(PARTS)
    needed = {part["part"]: int(part["breadboard_quantity"]) for part in parts}
    assert needed["Tactile switch"] == len(KEYS)
    assert needed["Jumper wire"] == len(breadboard.wires())


@pytest.mark.parametrize("column", ["quantity", "breadboard_quantity"])
def test_the_guide_gives_the_parts_lists_total(parts, column):
    total = sum(int(part[column]) * float(part["estimated_usd_each"]) for part in parts)
    assert f"US${total:.0f}" in GUIDE
