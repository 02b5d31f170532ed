"""A seeded walk through the real screens, by a referee who will try anything."""

from support.referee import AGE_OF_SAIL

PACKS = "battlefront", "team-yankee", AGE_OF_SAIL
LISTS = ["Wrecks", "Buildings", "Overwatch", "Ships"]
DECKS = ["Chips", "Events"]
REVISIONS = ("6 ", "7 ", "8 ", "Re-roll", "Adjust", "Correct options")
AVOIDED = ("Undo", "Games and", "Real dice", "Odds")


def top_of_journal(referee):
    return referee.tab("JOURNAL").row()


def has_cursor(referee):
    return any(line.startswith(">") for line in referee.device.text())


def wander(referee, chance, steps):
    for _ in range(steps):
        if not has_cursor(referee):
            referee.press(chance.choice(["ok", "roll"]))
            continue
        referee.press(chance.choice(["down ", "down ", "up "]) * chance.randrange(5))
        row = referee.row()
        if not row.startswith(AVOIDED):
            referee.press(chance.choice(["right", "right ok", "left roll"]) if "<" in row else "ok")


def shoot(referee, chance):
    referee.status(chance.choice(LISTS)).press("up " * chance.randint(1, 2))
    referee.press("roll " * chance.randint(1, 3))


def rule(referee, chance):
    referee.tab("TABLES").press("down " * chance.randrange(7) + "ok")
    wander(referee, chance, chance.randrange(3))
    referee.press("roll " * chance.randint(1, 2))


def revise(referee, chance):
    referee.tab("JOURNAL").press("down " * chance.randint(1, 2))
    if referee.row().startswith("#"):
        rows = [row for row in referee.press("ok ok").lines() if row.startswith(REVISIONS)]
        if rows:
            referee.open(chance.choice(rows))
            referee.press("down " * chance.randrange(3))
            correcting = "OK:save" in referee.device.text()[7]
            referee.press("right ok" if correcting else "roll" * chance.randrange(2))


def by_hand(referee, chance):
    referee.status(chance.choice([*LISTS, *DECKS, "Chips", "Conditions", "Next turn", "Next ph"]))
    wander(referee, chance, chance.randint(1, 5))


def play(referee, chance, actions, floor):
    """Undo is among the actions, but never takes back the event named `floor`."""
    for _ in range(actions):
        action = chance.choice([shoot, shoot, rule, revise, revise, by_hand, by_hand, None])
        if action:
            action(referee, chance)
        elif top_of_journal(referee) != floor:
            referee.undo()
        if chance.random() < 0.05:
            referee.device.wait(2000)  # A pause, in which the device takes a snapshot.


def set_the_table(referee):
    referee.deal("Red", 2, 6, 7, 8).table("Burning").roll()
    for name in LISTS[1:]:
        referee.add(name)
