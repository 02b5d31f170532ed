"""Works a handheld of any tier as a referee does: by reading the screen and pressing buttons."""

import json
from pathlib import Path

from umpire_host.sim.keys import parse_keys

AGE_OF_SAIL = Path(__file__).parents[2] / "docs/examples/age-of-sail.toml"
_MOST_PRESSES = 80  # In search of one row or value.
_MOST_ROWS = 3000


class Referee:
    """Each action returns the referee, so that a line of a scenario reads from left to right."""

    def __init__(self, device):
        self.device = device
        self.presses = 0

    def press(self, keys, *dice):
        """`dice` are the faces that the device rolls during these presses."""
        self.device.load_dice(*dice)
        self.device.press(keys)
        self.presses += len(parse_keys(keys))
        faults = [line for line in self.device.console_lines() if '"fault":' in line]
        assert not faults, faults
        return self

    def roll(self, *dice):
        return self.press("roll", *dice)

    def power_cycle(self):
        self.device.power_cycle()
        return self

    def tab(self, name):
        self.press("home")
        return self._until("right", lambda: name in self.device.text()[0], name)

    def go(self, row):
        """Moves the cursor to the next row that starts with these words."""
        return self._until("down", lambda: self.row().startswith(row), row)

    def open(self, *rows):
        for row in rows:
            self.go(row).press("ok")
        return self

    def set(self, row, value):
        """Numbers do not wrap, so a lower one is reached with LEFT."""
        self.go(row)
        lower = isinstance(value, int) and value < int(self._value().split()[0])
        key = "left" if lower else "right"
        return self._until(key, lambda: f"{self._value()} ".startswith(f"{value} "), value)

    def enter(self, *faces):
        """On the screen for real dice."""
        for face in faces:
            self.press(f"right*{face} ok")
        return self

    def table(self, name):
        return self.tab("TABLES").open(name)

    def status(self, *rows):
        return self.tab("STATUS").open(*rows)

    def undo(self):
        return self.tab("JOURNAL").open("Undo").press("ok")

    def deal(self, player, *chips):
        for chip in chips:
            self.status("Chips", f"{chip} ", "Capture", player)
        return self

    def add(self, entries, *fields):
        """`fields` are pairs of a row and its value."""
        self.status(entries, "Add")
        for row, value in fields:
            self.set(row, value)
        return self.press("ok")

    def place_of(self, chip):
        return self.status("Chips").go(f"{chip} ").row().split()[-1]

    def entries(self, name):
        """The rows of a list that are entries, newest first."""
        title, *lines = self.status(name).lines()
        return [line for line in lines if line[0].isdigit()][: int(title.split()[-1])]

    def journal(self):
        """Its rows below Undo, newest first."""
        return self.tab("JOURNAL").lines()[2:-1]

    def row(self):
        """The one under the cursor."""
        rows = [line[1:] for line in self.device.text()[1:7] if line.startswith(">")]
        assert len(rows) == 1, f"No cursor on\n{self}"
        return _squeezed(rows[0])

    def headline(self):
        return self.device.text()[1]

    def lines(self):
        """The title, the body as it scrolls past, and the last line. It ends where it began."""
        first = self.device.text()
        body = first[1:7]
        if any(line.startswith(">") for line in body):
            body = self._rows()
        elif "▼" in first[0]:
            while "▼" in self.device.text()[0]:
                body = _overlaid(body, self._glance("down")[1:7])
            self._glance("down")
        return [_squeezed(line) for line in [first[0], *body, first[7]] if line.strip()]

    def sees(self, *texts):
        """On the screen as it is. Runs of spaces and line ends count as one space."""
        return self._finds(texts, self.device.text())

    def reads(self, *texts):
        """On the screen, scrolling if need be."""
        return self._finds(texts, self.lines())

    def lacks(self, *texts):
        whole = " ".join(self.lines())
        assert [text for text in texts if text in whole] == [], whole
        return self

    def console(self):
        return [json.loads(line) for line in self.device.console_lines() if line.startswith("{")]

    def __str__(self):
        return "\n".join(f"|{line:21}|" for line in self.device.text())

    def _finds(self, texts, lines):
        whole = _squeezed(" ".join(lines))
        for text in texts:
            assert text in whole, f"No {text!r} in {whole!r} on\n{self}"
        return self

    def _until(self, key, arrived, goal):
        for _ in range(_MOST_PRESSES):
            if arrived():
                return self
            self.press(key)
        raise AssertionError(f"No {goal!r} on\n{self}")

    def _value(self):
        return self.row().rpartition("<")[2].rstrip(">")

    def _glance(self, key):
        """A press that only looks is not counted."""
        self.device.press(key)
        return self.device.text()

    def _rows(self):
        """Every row of a menu, from the cursor round to the cursor."""
        start = self.device.text()
        if not any(line.startswith(("▲", "▼")) for line in start[1:7]):
            return [line[1:] for line in start[1:7]]
        rows = [self.row()]
        for _ in range(_MOST_ROWS):
            rows += _passed_over(self.device.text()[1:7], self._glance("down")[1:7])
            if self.row() == rows[0]:
                return rows
            rows.append(self.row())
        raise AssertionError(f"The cursor never came back to {rows[0]!r} on\n{self}")


def _passed_over(before, after):
    """The rows of text that DOWN took the cursor past."""
    was, now = ([line[:1] for line in body].index(">") for body in (before, after))
    one_page = all(before[at][1:] == after[at][1:] for at in range(6) if at not in (was, now))
    return [line[1:] for line in before[was + 1 : now if one_page and now > was else None]]


def _squeezed(text):
    return " ".join(text.split())


def _overlaid(lines, more):
    shared = next(n for n in range(len(more) - 1, -1, -1) if lines[len(lines) - n :] == more[:n])
    return lines + more[shared:]
