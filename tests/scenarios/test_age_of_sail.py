"""The example pack, a game that the firmware knows nothing of."""

from support.referee import AGE_OF_SAIL, Referee


def test_a_frigate_is_taken(quick_handheld):
    referee = Referee(quick_handheld(AGE_OF_SAIL))
    referee.add("Ships", ("Label", "Frigate"), ("Hull", 5)).open("1", "Broadside")
    referee.set("Range", "long").roll(4, 4).sees("MISS", "[4][4] = 8")
    referee.press("back").set("Range", "medium").roll(4, 4).reads("HULL HIT", "hull 4")
    referee.press("back").set("Raking", "yes").roll(4, 4).sees("[4][4] +2 = 10", "CRITICAL")
    referee.power_cycle().roll(2).reads("HOLED", "hull 2")
    referee.press("ok").open("Re-roll").press("up ok", 4).reads("MAST DOWN", "halved", "hull 3")

    referee.status("Events").roll(1).sees("Squall").press("ok").sees("2 left to draw")
    referee.roll(2).sees("Sail ho!").press("ok").roll().sees("Lull")
    referee.press("ok").roll().sees("none left").undo().sees("GALE")

    referee.status("Ships").go("1").roll(5, 5).reads("HULL HIT", "-1 = 9", "Gale -1", "hull 2")
    referee.roll(6, 5).roll(6).reads("MAGAZINE", "She strikes her colours")
    assert referee.entries("Ships") == ["2 hull 4", "1 Frigate struck"]
    assert referee.undo().entries("Ships") == ["2 hull 4", "1 Frigate hull 2"]
    referee.status("Events", "Shuffle").press("ok").sees("3 left to draw")
