"""How much a pack may hold. The device's heap, 16-bit rows and a quick check set these."""

from umpire.rules.quick import MOST_DICE
from umpire.rules.ruling import MOST_STEPS, MOST_TABLES

FILE_BYTES = 2_000_000
PACK_BYTES = 2_500_000  # `umpire flash` checks for room on the board at hand.
RECORD_BYTES = 12_000  # What the device parses at once.
UNZIPPED_BYTES = 20_000_000  # Of a workbook.
IMPORTED_LINES = 50_000
IMPORTED_CELLS = 250_000  # In a workbook, from A1 to each sheet's last.
ERRORS = 100
WARNINGS = 30

TABLES = MOST_TABLES
GROUPS = 100
STEPS = MOST_STEPS  # In a table. Each column is a step.
ROWS = 2_000  # In a table, and so is the number of results.
CHAIN = 8  # Tables in one ruling.
OPTIONS = 24  # In a table. Also the fields of a list, and the game values of a pack.
VALUES = 40  # Of a choice.
ALTERNATIVES = 64  # In a condition.
CASES = 20_000  # Combinations of values tried, to show that a table always ends in a result.
TRACKERS = 12  # Lists, and decks.
CARDS = 120  # In a deck.
PLAYERS = 8

TEXT = 500
DETAILS = 16
ID = 40
NUMBER = 9_999

DICE = MOST_DICE
SIDES = 1_000
FACES = 400  # Count times sides of several dice, in a table or when only some are kept.
# When a table keeps only some dice, working out its odds takes much of the device's heap.
KEPT_FROM = 10
KEPT = 250  # Sides times the square of the number kept.
