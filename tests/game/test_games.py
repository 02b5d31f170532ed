"""Switching off, new games and settings."""

from support.referee import Referee
from umpire_host.packs import load_packs


def settings(referee):
    return referee.status("Games", "Settings")


def test_the_device_wakes_in_the_middle_of_a_ruling(quick_handheld):
    referee = Referee(quick_handheld("team-yankee")).add("Buildings").open("1", "Shoot")
    referee.set("Range", "long").roll(5).power_cycle().sees("To hit [5]", "ROLL:Firepower 3+")
    assert referee.roll(3).entries("Buildings") == ["1 single 2/3"]
    assert referee.undo().journal()[:2] == ["Undid #1 1 POINT", "#1 1 POINT ×"]


def test_an_unfinished_ruling_is_taken_up_from_the_journal(yankee):
    yankee.table("Armour").roll(2).table("Skill").roll(6).tab("JOURNAL").open("#1")
    assert yankee.roll(3).journal() == ["#1 DESTROYED", "#2 PASS"]


def test_an_unfinished_ruling_is_readable_after_an_update_drops_its_table(yankee, tmp_path):
    yankee.add("Buildings").open("1", "Shoot").set("Range", "long").roll(5)
    pack = tmp_path / "team-yankee.toml"
    pack.write_text('[tables.weather]\ndice = "d2"\nrows = { 1 = "Rain", 2 = "Sun" }\n')
    yankee.device.update(load_packs([str(pack)]))
    yankee.sees("To hit [5]").press("ok").sees("Pack changed").press("home").roll(2).sees("Sun")


def test_a_new_game_asks_first(battlefront):
    battlefront.roll(9).status("Games", "New game").sees("New game?").press("back")
    battlefront.open("New game").press("ok back").sees("This is game 1")
    assert battlefront.entries("Wrecks") == ["1 burns -2 lit"]


def test_a_new_game_picks_its_packs_starts_clean_and_keeps_the_old_one(quick_handheld):
    referee = Referee(quick_handheld()).roll(9).table("Skill").set("Skill", 2).roll(2)
    referee.status("Next turn", "Games", "New game").press("ok").set("Battlefront", "no")
    referee.press("ok").power_cycle().sees("To hit", "Turn 1").lacks("Burning")
    referee.tab("JOURNAL").sees("Nothing to undo").table("Skill").roll(2).sees("#1", "FAIL")
    referee.status("Games").sees("This is game 2").open("Earlier").sees("Game 1")
    referee.status("Games", "Packs").set("Battlefront", "yes").press("ok")
    assert referee.entries("Wrecks") == []


def test_an_earlier_game_is_deleted_only_after_asking(battlefront):
    battlefront.roll(9).status("Games", "New game").press("ok ok")
    battlefront.status("Games", "Earlier", "Game 1").sees("Delete game 1?").press("back")
    battlefront.sees(">Game 1").press("ok ok").lacks("Game 1")


def test_distances_follow_the_setting_at_four_inches_to_ten_centimetres(yankee):
    settings(yankee).set("Distances", "cm").table("To hit").sees("Over 40 cm")
    yankee.power_cycle().table("Overwatch").reads("5 cm either side")
    yankee.deal("Red", 4).sees("+10 cm").deal("Red", 10).open("Play", "night")
    assert yankee.table("Visibility").roll(6).headline() == "60 cm"


def test_settings_outlast_a_restart_and_a_new_game(battlefront):
    settings(battlefront).set("Brightness", "5").set("Screen off", "30 s")
    battlefront.status("Games", "New game").press("ok ok").power_cycle()
    settings(battlefront).sees("Brightness 5", "Screen off 30 s")


def test_brightness_reaches_the_panel(battlefront):
    contrasts = []
    for level in "12345":
        settings(battlefront).set("Brightness", level)
        contrasts.append(battlefront.device.pico.panel.contrast)
    assert contrasts == sorted(set(contrasts))


def test_the_screen_goes_off_on_time_and_the_waking_press_does_nothing_else(battlefront):
    settings(battlefront).set("Screen off", "30 s").table("Burning").roll(9)
    device, result = battlefront.device, battlefront.device.pixels()
    device.wait(29_000)
    assert device.pixels() == result
    device.wait(2_000)
    assert not any(device.pixels())
    assert battlefront.roll().device.pixels() == result


def test_flip_turns_the_picture_and_the_arrows(battlefront):
    def turned(pixels):
        return bytes(int(f"{dots:08b}"[::-1], 2) for dots in reversed(pixels))

    second_table = battlefront.press("down").device.pixels()
    settings(battlefront).go("Flip").press("right").power_cycle()
    assert battlefront.press("up").device.pixels() == turned(second_table)
    assert battlefront.press("left").device.pixels() != turned(second_table)
