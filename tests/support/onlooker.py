"""A referee who expects trouble, and who can look over all that the device remembers."""

from support.referee import Referee

DEVICE_MENU = "Games and settings"


class Onlooker(Referee):
    def press(self, keys, *dice):
        """A fault on the console is for the test to judge."""
        self.device.load_dice(*dice)
        self.device.press(keys)
        return self

    def faults(self):
        return [line["fault"] for line in self.console() if "fault" in line]

    def rulings(self):
        return [line for line in self.console() if "n" in line]

    def device_menu(self, *rows):
        return self.tab("STATUS").press("up ok").sees(DEVICE_MENU).open(*rows)

    def survey(self):
        """The newest of the journal, the status, the games, the settings and the faces rolled."""
        seen = {"journal": self.tab("JOURNAL").device.text()}
        seen["status"] = self.press("left").device.text() + self.press("up").device.text()
        seen["game"] = self.press("ok").device.text()[7]
        seen["earlier"] = [row[:9] for row in self.open("Earlier games").device.text()[1:7]]
        seen["settings"] = self.press("back").open("Settings").device.text()
        seen["faces"] = self.press("back").open("Fairness").device.text()
        self.press("home")
        return seen
