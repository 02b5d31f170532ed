"""What a frame is: ROWS strings of at most COLUMNS characters, styled by control characters.

Packs cannot hold control characters, so their text never styles a line.
"""

COLUMNS = 21
ROWS = 8

INVERT = "\x01"  # Toggles black on white until the line ends. Takes no column.
UPPER = "\x02"  # Starts a line that is the upper half of a centred, double-height headline.
LOWER = "\x03"  # Starts the lower half.
WIDE_COLUMNS = 10  # A headline this short is drawn at double width too.
