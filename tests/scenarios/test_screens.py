"""Whole screens, as text. A headline is twice as tall, so an empty line follows it."""

from inspect import cleandoc

from support.referee import Referee


def screen(text):
    return cleandoc(text).rstrip()


def test_from_the_list_of_tables_to_a_wreck(handheld):
    referee = Referee(handheld("battlefront"))
    referee.press("ok down right down*3 left")
    assert str(referee) == screen("""
        |Burning vehicle d10+3|
        | Cause        direct |
        | 88mm+ AP     yes +1 |
        | Soft             no |
        | Small            no |
        |>Prone    <Ronson +2>|
        |▼Suppress       none |
        | SMOKES 20% BURNS 60%|
    """)
    referee.roll(6)
    assert str(referee) == screen("""
        |Burning vehicle    #1|
        |BURNS                |
        |                     |
        |[6] +3 = 9           |
        |Spotting -2, lit     |
        |88mm+ AP +1,         |
        |Prone Ronson +2      |
        |Wreck 1  ROLL:another|
    """)
    referee.press("ok")
    assert str(referee) == screen("""
        |#1 BURNS             |
        |>Wreck 1             |
        | Re-roll a die       |
        | Adjust +1           |
        | Adjust -1           |
        | Correct options     |
        | Undo #1 BURNS       |
        |                     |
    """)
    referee.press("back").roll(3).status("Wrecks")
    assert str(referee) == screen("""
        |Wrecks              2|
        |>Add                 |
        | Salvage: all        |
        | 2          smokes -1|
        | 1       burns -2 lit|
        |                     |
        |                     |
        |       1 burn 1 smoke|
    """)


def test_a_ruling_of_two_steps_and_its_journal(handheld):
    referee = Referee(handheld("team-yankee")).table("Armour")
    referee.roll(2)
    assert str(referee) == screen("""
        |Armour save       ▼#1|
        |Firepower 3+?        |
        |                     |
        |Save [2] vs 5+ ×     |
        |Armour 18,           |
        |Anti-tank 22,        |
        |Firepower 3          |
        |    ROLL:Firepower 3+|
    """)
    referee.roll(5)
    assert str(referee) == screen("""
        |Armour save       ▼#1|
        |DESTROYED            |
        |                     |
        |Save [2] vs 5+ ×     |
        |Firepower [5] vs 3+ ✓|
        |Armour 18,           |
        |Anti-tank 22,        |
        |OK:more  ROLL:another|
    """)
    referee.press("ok").go("Re-roll").press("ok ok", 6).status("Next turn").tab("JOURNAL").go("#")
    assert str(referee) == screen("""
        |<      JOURNAL      >|
        | Undo Turn 2         |
        | Turn 2              |
        |>#1 NO EFFECT       *|
        | #1 DESTROYED       ~|
        |                     |
        |                     |
        |Armour save    Turn 1|
    """)
