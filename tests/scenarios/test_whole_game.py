"""One game with every table, list and chip of both bundled packs, switched off in the middle."""

import tomllib

from support.referee import Referee
from umpire_host.packs import load_packs


def set_the_table(referee):
    referee.status("Games", "New game").press("ok ok").sees("TABLES", "Turn 1")
    referee.status("Chips", "Lay out").set("How many", 10).set("Players", 3).press("ok")
    referee.sees("10 on the table").open("Capture at random").go("Red").press("ok", 1)
    referee.sees("Red takes 1", "Rock n Roll-ski")
    referee.deal("Red", 6, 9).deal("Blue", 2, 3, 7).deal("Green", 4, 5, 8, 10)
    referee.add("Buildings", ("Label", "Church"), ("Storeys", "multi"))
    referee.add("Buildings", ("Label", "Barn")).add("Buildings", ("Full points", 5))
    referee.add("Overwatch", ("Label", "Blue"))
    referee.tab("STATUS").sees("Buildings 3", "Overwatch 1", "0 out 10 held")


def a_tank_duel_by_day(referee):
    referee.status("Chips", "1 ", "Play").sees("+1 rate of fire")
    referee.status("Chips", "2 ", "Play").status("Chips", "3 ", "Play")
    referee.tab("STATUS").reads("✓Rock n Roll-ski Red", "✓Hard Steel Blue", "✓Hard Core Blue")
    referee.table("Visibility").roll().sees("UNLIMITED")
    referee.table("To hit").set("Shots", 3).set("Concealed", "yes").sees("hit 5+")
    referee.roll(5, 4, 6).sees("2 HIT, 1 MISS").press("ok").open("Armour save")
    # Armour 18 + 2 against anti-tank 23: a 4 is higher, a 3 equal and a 2 lower.
    referee.set("Anti-tank", 23).set("Hard Steel", "yes").set("Hard Core", "yes").sees("save 4+")
    referee.roll(3, 1).roll(2, 5).reads("1 [3][2] NO EFFECT", "2 [1][5] DESTROYED")
    referee.press("ok").open("7 Close Call").go("2 Save").press("ok", 2)
    referee.reads("2 [2][5] DESTROYED", "[1] to [2]", "(Blue)")
    referee.table("Burning").set("88mm+", "yes").set("Prone", "Ronson").roll(5)
    referee.sees("BURNS", "[5] +3 = 8", "Wreck 1")
    referee.table("Burning").set("Cause", "close").set("Soft", "yes").set("Small", "yes")
    referee.set("Suppress", "modern").roll(10).sees("NO FIRE", "[10] -6 = 4", "Wreck 2")
    referee.table("Burning").open("Real dice").enter(7).sees("SMOKES", "Wreck 3")
    referee.status("Next turn").lacks("✓").sees("Turn 2")


def the_church_falls(referee):
    referee.status("Buildings", "1", "Shoot").set("Range", "long").roll(1).sees("MISSED")
    referee.press("ok").go("6 The Boss").press("ok", 2).sees("[2] vs 2+ ✓").roll(2).sees("HOLDS")
    referee.press("ok").open("8 Spicey").reads("1 POINT", "multi 2/3")
    referee.roll(6).roll(3).reads("multi 1/3").roll(2).sees("ROLL:Firepower 3+")
    referee.power_cycle().sees("To hit [2] vs 2+ ✓", "ROLL:Firepower 3+")
    referee.roll(4).reads("1 POINT", "save on 3+", "Church ruin")
    referee.roll().set("Teams", 2).roll(3, 2).reads("1 ESCAPES, 1 KILLED")
    referee.status("Buildings", "2", "Shoot").set("Weapon", "no HE").roll().sees("CANNOT DAMAGE")
    referee.press("back").set("Weapon", "bunker bust").roll().reads("DESTROYED", "no save")
    referee.press("ok up ok").sees("UNDONE")
    assert referee.entries("Buildings") == ["3 single 5/5", "2 Barn single 3/3", "1 Church ruin"]


def night_and_artillery(referee):
    referee.status("Next turn").status("Chips", "4 ", "Play").sees("+4 in of movement")
    referee.status("Chips", "5 ", "Play").sees("over 16 in")
    referee.status("Chips", "10 ", "Play", "night").press("home").sees("Turn 3 NIGHT")
    referee.table("Visibility").set("Sight", "infra-red").roll(2, 5).sees("20 in")
    referee.press("back").set("Target fired", "yes").roll().sees("UNLIMITED")
    referee.table("To hit").set("Over 16", "yes").set("Concealed", "yes").sees("6→5+")
    referee.roll(6).sees("ROLL:Then 5+").roll(4).sees("MISS")
    referee.status("Chips", "9 ", "Play").set("Terrain", "yes").sees("in 6+")
    referee.roll(5).roll(5).roll(6).reads("IN ON 3RD", "2 harder").press("ok").open("Shoot")
    referee.set("Building", "3").set("Weapon", "breakthru").roll(3).reads("3 POINTS", "2/5")


def an_ambush_in_fog(referee):
    referee.status("Overwatch", "1", "Go to ground").status("Next phase").press("ok")
    referee.tab("STATUS").reads("1 down", "10 out 0 held")
    referee.deal("Blue", 10).open("Play", "fog").press("home").sees("FOG")
    referee.table("Visibility").set("Sight", "thermal").roll(2, 5).sees("8 in", "teams that")
    referee.table("To hit").set("Concealed", "yes").set("To ground", "yes").sees("hit 6+")
    referee.roll(6).reads("HIT", "Fog itself conceals nobody")
    referee.status("Overwatch", "1", "Overwatch").reads("2 in either side").set("Watcher", 3)
    referee.roll(5, 5).sees("ROLL:Roll off").roll(2, 2).roll(4, 1).sees("WATCHER FIRST")
    assert referee.entries("Overwatch") == ["1 Blue watching 0t"]
    referee.table("Skill").roll(4).sees("PASS").table("Firepower").roll(2).sees("FAIL")


def salvage(referee):
    referee.status("Wrecks", "Salvage: all").press("ok", 2, 8, 4).sees("1 LOST, 2 SALVAGED")
    assert referee.entries("Wrecks") == ["3 smokes -1 ✓", "2 no fire ✓", "1 burns -2 lit ×"]


def test_a_whole_game(quick_handheld):
    referee = Referee(quick_handheld())
    set_the_table(referee)
    a_tank_duel_by_day(referee)
    the_church_falls(referee)
    night_and_artillery(referee)
    an_ambush_in_fog(referee)
    salvage(referee)
    assert referee.presses >= 150
    assert {line["table"] for line in referee.console()} == bundled_tables()


def bundled_tables():
    sources = [tomllib.loads(pack.source.read_text("utf-8")) for pack in load_packs([])]
    return {table for source in sources for table in source["tables"]}
