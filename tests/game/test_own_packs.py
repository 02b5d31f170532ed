"""What the pack format promises of lists and cards, beyond what the bundled packs use."""

import pytest

from support.referee import Referee

FLEET = """
    game.wind = { label = "Wind", values = ["calm", "gale"] }
    options.veteran = { label = "Veteran", modifier = 3 }

    [lists.ships]
    entry = "Ship"
    fields.veteran = {}
    fields.afire = { label = "Afire" }
    fields.flames = { label = "Flames", range = [0, 5], when = { afire = true } }
    fields.hull = { label = "Hull", range = [0, 2], default = 2 }
    each-turn = { change = { hull = -1 } }
    actions = [
        { name = "Rally", offer = "morale" },
        { name = "Scuttle", set = { hull = 0 } },
        { name = "Douse", set = { afire = false } },
    ]
    triggers = [{ when = { hull = 0 }, say = "She sinks", offer = ["rescue", "morale"] }]

    [tables.fire]
    on = "ships"
    dice = "d6"
    rows.1-3 = { headline = "Miss", then = "stray" }
    rows.4-6 = { headline = "Hit", then = "raking" }

    [tables.stray]
    options.veteran = {}
    dice = "d6"
    rows = { "3 or less" = "Sea", "4+" = "Shore" }

    [tables.storm]
    on = { list = "ships", all = true }
    dice = "d6"
    rows = { "1-5" = "Rides", 6 = { headline = "Holed", set = { hull = 0 } } }

    [tables.sail]
    dice = "d6"
    rows = { "1-3" = "Nothing", "4-6" = { headline = "Sail ho", add = { ships = {} } } }

    [tables.raking]
    on = "ships"
    dice = "d6"
    rows = { "1-3" = "Glances", "4-6" = { headline = "Raked", then = "morale" } }

    [tables.morale]
    on = "ships"
    options.veteran = {}
    dice = "d6"
    rows = { "3 or less" = "Strikes", "4+" = "Fights on" }

    [tables.rescue]
    dice = "d6"
    rows = { "1-3" = "Drowned", "4-6" = "Saved" }

    [decks.luck]
    players = ["Red", "Blue"]
    cards.gust = { reroll = true, set = { wind = "gale" } }
    cards.consort = { reroll = true, add = { ships = { hull = 1 } } }

    [decks.wind]
    name = "Weather"
    cards.squall = { text = "Reef sails" }
"""


@pytest.fixture
def fleet(handheld, tmp_path):
    pack = tmp_path / "fleet.toml"
    pack.write_text(FLEET)
    return Referee(handheld("battlefront", pack))


def test_an_action_offers_its_table_on_the_same_entry(fleet):
    fleet.add("Ships").add("Ships", ("Veteran", "yes")).open("2", "Rally")
    fleet.open("Morale").sees("Ship <2>").roll(1).sees("Fights on", "[1] +3 = 4")


def test_a_trigger_set_off_by_an_action_says_so_and_offers_its_table(fleet):
    fleet.add("Ships").open("1", "Scuttle").sees("She sinks >Rescue")
    fleet.press("ok").roll(4).sees("Saved")


def test_triggers_set_off_by_the_turn_offer_their_table_once_for_each_entry(fleet):
    fleet.add("Ships").add("Ships").status("Next turn").status("Next turn").sees("Rescue ×2")
    fleet.press("ok").roll(1, 6).sees("1 Drowned, 1 Saved")


def test_a_table_reached_by_then_takes_the_entrys_fields(fleet):
    fleet.add("Ships", ("Veteran", "yes")).go("1").roll(4).roll(4).roll(1)
    fleet.reads("Fights on", "[1] +3 = 4")


def test_a_field_that_does_not_apply_is_hidden_and_has_its_default(fleet):
    fleet.status("Ships", "Add").lacks("Flames").set("Afire", "yes").set("Flames", 3)
    fleet.set("Afire", "no").lacks("Flames").press("ok").open("1", "Label")
    fleet.set("Afire", "yes").sees("Flames 0")


def test_a_card_played_on_a_ruling_has_its_effects_too(fleet):
    fleet.status("Luck", "1 ", "Capture", "Red").table("Rescue").roll(1)
    fleet.press("ok").go("1 Gust").press("ok", 6).reads("Saved", "Wind: gale")
    fleet.press("ok").go("Adjust -1").press("ok").press("home").sees("GALE")
    fleet.undo().undo().press("home").lacks("GALE")


def test_a_deck_without_players_may_have_the_id_of_a_game_value(fleet):
    fleet.status("Weather", "1 ", "Correct").set("Place", "used").press("ok").sees("used")


def test_a_long_state_hides_no_entrys_number_and_can_be_read_whole(fleet):
    fleet.add("Ships", ("Veteran", "yes"), ("Afire", "yes"))
    assert fleet.go("1").row() == "1 Flames 0 Hull 2…"
    fleet.press("ok").reads("Flames 0 Hull 2 Veteran Afire")


def test_a_chained_table_that_is_not_on_the_list_takes_no_field(fleet):
    fleet.add("Ships", ("Veteran", "yes")).go("1").roll(1).roll(1).reads("Sea").lacks("+3")


def test_a_table_offered_for_one_of_many_entries_opens_on_that_one(fleet):
    fleet.add("Ships").add("Ships").add("Ships", ("Hull", 1)).go("Storm: all").roll(1, 6, 1)
    fleet.press("ok").open("Morale").sees("Ship <2>")
    fleet.status("Next turn").open("Morale").sees("Ship <3>")


def test_a_field_that_an_action_hides_counts_no_more(fleet):
    fleet.add("Ships", ("Afire", "yes"), ("Flames", 4)).open("1", "Douse").sees("Flames 0")


def test_an_entry_that_a_card_adds_is_not_the_rulings_own(fleet):
    fleet.status("Luck", "2 ", "Capture", "Red").table("Sail").roll(4).sees("Ship 1")
    fleet.press("ok").go("2 Consort").press("ok", 5).sees("Ship 1 ROLL")
    assert fleet.entries("Ships") == ["2 Flames 0 Hull 1", "1 Flames 0 Hull 2"]
    fleet.undo().tab("DICE").roll(1).press("ok").go("2 Consort").press("ok", 5).lacks("Ship")
