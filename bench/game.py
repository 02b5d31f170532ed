"""What the referee does: the game so far, and then the turns that are timed."""

from typing import Any

from support.referee import Referee

_PACK_OF = {"Burning": "Battlefront"}
_BURST = 40  # Rulings between saves, while the game so far is made.


class Player(Referee):  # type: ignore[misc]
    """Goes home with BACK, not by holding it, and turns to a tab by the shorter way."""

    def tab(self, name: str) -> "Player":
        while not self.device.text()[0].startswith("<"):
            self.press("back")
        tabs = ["TABLES", "DICE", "STATUS", "JOURNAL"]
        here = next(at for at, tab in enumerate(tabs) if tab in self.device.text()[0])
        self.press(["", "right", "right*2", "left"][(tabs.index(name) - here) % len(tabs)])
        return self

    def go(self, row: str) -> "Player":
        """Up if the row is in sight above the cursor."""
        lines = self.device.text()[1:7]
        cursor = next(at for at, line in enumerate(lines) if line.startswith(">"))
        above = any(line[1:].startswith(row) for line in lines[:cursor])
        self._until("up" if above else "down", lambda: self.row().startswith(row), row)
        return self

    def table(self, name: str) -> Any:
        """In a large library, a table that is not a recent one is under its pack."""
        lines = self.tab("TABLES").device.text()[1:7]
        if any("→" in line for line in lines) and not any(name in line for line in lines):
            self.open(_PACK_OF.get(name, "Team Yankee"))
        return self.open(name)

    def finish(self) -> "Player":
        while self.headline().endswith("?"):
            self.roll()
        return self

    def again(self, times: int) -> None:
        """Skips the buttons and the panel, which are most of the simulator's time."""
        for count in range(1, times + 1):
            self.device.app.desk.press("roll")
            if count % _BURST == 0 or count == times:
                self.device.save()


def play_so_far(player: Player, rulings: int, wrecks: int) -> None:
    """Past 300 rulings they are single dice, the smallest kind, so that 5,000 fit on the flash."""
    player.table("Burning").roll().again(wrecks - 1)
    if rulings > 300:
        player.tab("DICE").roll().again(rulings - 301)
    left = min(rulings, 300) - wrecks
    player.table("To hit").set("Shots", 2).roll().again(left // 2 - 1)
    player.table("Skill").roll().again(left - left // 2 - 1)


def play_two_turns(player: Player) -> None:
    player.status("Chips", "Lay out").press("ok").open("Capture at random").press("down ok ok")
    player.table("To hit").set("Shots", 3).set("Concealed", "yes").press("roll*3")
    while "HIT" not in player.headline():
        player.roll()
    player.press("ok").open("Armour save").set("Anti-tank", 24).roll().finish()
    player.table("Burning").set("88mm+", "yes").set("Prone", "Ronson").press("roll*2")
    player.press("ok up ok")  # One wreck too many: undo.
    player.tab("DICE").press("roll*4 back ok").set("Dice", 4).set("Count", "4+").press("roll*4")
    player.status("Next turn").status("Buildings", "Add").set("Label", "Church").press("ok")
    player.open("1", "Shoot").set("Range", "long").roll().finish().roll().finish()
    player.table("Skill").press("roll*3 back").set("Skill", 3).press("roll*2")
    player.table("To hit").set("Shots", 2).set("Hit on", 3).press("roll*2 ok").open("Re-roll")
    player.press("ok")
    player.table("Burning").set("Cause", "indirect").set("Soft", "yes").press("roll")
    player.tab("JOURNAL").press("down*3 ok back")
    player.status("Wrecks").press("down*3 ok").status("Next turn")


def use_the_large_library(player: Player) -> None:
    player.tab("TABLES").open("Campaign", "Book 1 ", "Rumours").press("roll*3 back back back")
    player.open("Book 2").press("up*2 roll*3")
