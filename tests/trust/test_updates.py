"""A game in progress survives a pack that renames or drops anything it uses."""

import random

import pytest

from support.onlooker import Onlooker
from umpire_host.packs import load_packs
from umpire_host.sim.keys import BUTTONS

PACK = """
name = "Fleet"
game.wind = { label = "Wind", values = ["steady", "gale"] }

[tables.sighting]
name = "Sighting"
dice = "d6"
options.crew = { label = "Crew", values = { raw = 0, crack = 1 }, kept = true }
options.light = { label = "Light", values = { day = 0, dusk = -1 } }
rows."1-3" = { headline = "SLOOP", add = { ships = { rig = "sloop" } } }
rows."4+" = { headline = "BRIG", add = { ships = { rig = "brig" } }, offer = "broadside" }

[tables.broadside]
name = "Broadside"
on = { list = "ships" }
dice = "d6"
steps = [{ need = 4, fail = "miss" }, { need = 3, pass = "hit", fail = "miss" }]
results = { miss = "MISS", hit = { headline = "HIT", change = { hull = -1 } } }

[lists.ships]
name = "Ships"
entry = "Ship"
labels = ["Hope", "Swift"]
fields.rig = { label = "Rig", values = ["sloop", "brig"] }
fields.hull = { label = "Hull", range = [0, 9], default = 6 }
show = [{ text = "{rig} {hull}" }]

[decks.orders]
name = "Orders"
lay-out = 3
players = ["Red", "Blue"]
cards.board = { name = "Board" }
cards.chase = { name = "Chase", lasts = 1 }
cards.flee = { name = "Flee" }
"""


def renamed(old, new):
    return PACK.replace(old, new)


def without(start):
    """Without the line, or the section, that starts so."""
    before, _, rest = PACK.partition(start)
    end = "\n\n" if start.startswith("[") else "\n"
    return before + rest.partition(end)[2]


UPDATES = {
    "table renamed": renamed("broadside", "volley"),
    "table dropped": without("[tables.broadside]").replace(', offer = "broadside"', ""),
    "first table dropped": without("[tables.sighting]"),
    "list renamed": renamed("ships", "boats"),
    "list dropped": 'tables.sighting = { dice = "d2", rows = { 1 = "SLOOP", 2 = "BRIG" } }',
    "field renamed": renamed("hull", "planks"),
    "field dropped": without("fields.hull")
    .replace(" {hull}", "")
    .replace(", change = { hull = -1 }", ""),
    "field's value renamed": renamed("brig", "snow"),
    "field's range shrunk": renamed("[0, 9], default = 6", "[0, 3], default = 3"),
    "label dropped": renamed('"Hope", ', ""),
    "kept value renamed": renamed("crack", "elite"),
    "option's value dropped": renamed("dusk = -1", "night = -2"),
    "option dropped": without("options.light"),
    "game value renamed": renamed("gale", "storm"),
    "game value dropped": without("game.wind"),
    "card dropped": without("cards.board").replace("lay-out = 3", "lay-out = 2"),
    "held card dropped": without("cards.chase").replace("lay-out = 3", "lay-out = 2"),
    "card added first": renamed("cards.board", 'cards.wait = { name = "Wait" }\ncards.board'),
    "deck renamed": renamed("decks.orders", "decks.signals"),
    "player dropped": renamed('"Blue"', '"Green"'),
    "pack dropped": None,
}


@pytest.fixture
def update(tmp_path):
    def flash(referee, text):
        if text:
            (tmp_path / "fleet.toml").write_text(text)
        referee.device.update(load_packs([str(tmp_path / "fleet.toml") if text else "battlefront"]))
        return referee

    return flash


@pytest.fixture
def referee(handheld, tmp_path):
    """Ship 1 is the brig Hope with 5 hull, Blue holds Chase, and a broadside is half rolled."""
    (tmp_path / "fleet.toml").write_text(PACK)
    referee = Onlooker(handheld(tmp_path / "fleet.toml"))
    referee.table("Sighting").set("Crew", "crack").set("Light", "dusk").roll(6).roll(1)
    referee.status("Ships", "1", "Label").set("Label", "Hope").press("ok")
    referee.status("Wind").set("Wind", "gale").press("ok")
    referee.status("Orders", "Lay out").press("ok").open("2 Chase", "Capture", "Blue")
    referee.status("Ships").go("1 Hope").roll(4).roll(3).sees("HIT").roll(5)
    return referee


def journal(referee):
    return referee.tab("JOURNAL").lines()[1:-1]


def status(referee):
    return [referee.status(*rows).lines() for rows in ([], ["Ships"], ["Orders"])]


@pytest.mark.parametrize("change", UPDATES)
def test_the_journal_stays_play_goes_on_and_the_old_pack_brings_all_back(referee, update, change):
    assert UPDATES[change] != PACK
    before = journal(referee), status(referee)
    update(referee, UPDATES[change])
    assert journal(referee) == before[0]
    referee.tab("JOURNAL").open("#1").sees("BRIG", "Ship 1")
    update(referee, PACK)
    assert (journal(referee), status(referee)) == before
    update(referee, UPDATES[change]).tab("TABLES").roll(1).sees("#5")
    assert referee.faults() == []


@pytest.mark.parametrize("change", UPDATES)
@pytest.mark.parametrize("presses", [15, pytest.param(400, marks=pytest.mark.soak)])
def test_no_press_after_an_update_causes_a_fault(referee, update, change, presses):
    update(referee, UPDATES[change])
    draw = random.Random(change)
    # From the half-rolled ruling, each old event, each part of the status, and the tables.
    places = [""] + [f"home left {'down ' * row} ok" for row in range(1, 9)]
    places += [f"home left left {'down ' * row} ok" for row in range(1, 6)] + ["home ok"]
    for place in places:
        referee.press(place).press(" ".join(draw.choices([*BUTTONS, "ok", "down"], k=presses)))
    assert referee.faults() == []


def test_old_dice_are_not_read_against_a_changed_table(referee, update):
    update(referee, renamed("need = 3", "need = 6"))
    referee.tab("JOURNAL").open("#3").sees("HIT").press("ok").sees("Pack changed").lacks("Re-roll")


@pytest.mark.parametrize("change", ["list renamed", "list dropped", "pack dropped"])
def test_entries_without_a_list_can_be_read_removed_and_undone(referee, update, change):
    update(referee, UPDATES[change]).status("ships old", "1").sees("hull: 5 label: Hope rig: brig")
    referee.press("ok").lacks("Hope").undo().status("ships old").sees("Hope")


@pytest.mark.parametrize(
    ("change", "shown", "was"),
    [
        ("field's value renamed", "sloop 5 ?", "Was rig: brig"),
        ("field renamed", "brig 6 ?", "Was hull: 5"),
        ("field's range shrunk", "brig 3 ?", "Was hull: 5"),
    ],
)
def test_a_value_that_no_longer_fits_is_marked_until_corrected(referee, update, change, shown, was):
    update(referee, UPDATES[change]).status("Ships").sees(f"1 Hope {shown}")
    referee.open("1 Hope").reads(was).open("Label").press("ok").lacks("?", was)


@pytest.mark.parametrize("change", ["card dropped", "card added first"])
def test_a_player_keeps_the_same_card_when_the_deck_changes(referee, update, change):
    update(referee, UPDATES[change]).status("Orders").reads("Chase Blue", "Flee table")


def test_a_held_card_that_is_dropped_becomes_no_other_card(referee, update):
    update(referee, UPDATES["held card dropped"]).status("Orders").lacks("Blue")
    referee.status("chase old").sees("held Blue")
