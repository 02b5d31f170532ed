"""Lays out the terminal: the panel in a frame, a legend of keys, and a message."""

import textwrap
from functools import lru_cache

from umpire.ui.markup import COLUMNS
from umpire_host.sim.glass import BRAILLE, HALF_BLOCKS, printable_text

Fragments = list[tuple[str, str]]  # (style, text), as prompt_toolkit takes them.

_GLASS = "fg:#d6f0ff bg:#000000"
_FRAME = "fg:ansibrightblack"
_BUTTON_KEYS = {"←↑↓→": "move", "Enter": "OK", "Esc": "BACK", "Space": "ROLL", "H": "home"}
_OTHER_KEYS = {"Shift+arrow": "hold", "T": "text", "P": "off and on", "Q": "quit"}
_ROWS_ROUND_PANEL = 5  # Two of frame, two of legend, and at least one of message.
_MORE = "… `umpire check` shows the rest."


@lru_cache(maxsize=1)
def lay_out(pixels: bytes, as_text: bool, message: str, columns: int, rows: int) -> Fragments:
    panel = _panel(pixels, as_text, columns, rows)
    rule = "─" * len(panel[0])
    fragments = [(_FRAME, f"╭{rule}╮\n")]
    for line in panel:
        fragments += [(_FRAME, "│"), (_GLASS, line), (_FRAME, "│\n")]
    fragments.append((_FRAME, f"╰{rule}╯\n"))
    for keys in _BUTTON_KEYS, _OTHER_KEYS:
        for key, action in keys.items():
            fragments += [("bold", f" {key}"), ("", f" {action}  ")]
        fragments.append(("", "\n"))
    room = rows - len(panel) - _ROWS_ROUND_PANEL + 1
    return [*fragments, ("", _fit(message, columns, room))]


def _panel(pixels: bytes, as_text: bool, columns: int, rows: int) -> list[str]:
    """The largest picture that fits, or else text."""
    for mosaic in () if as_text else (HALF_BLOCKS, BRAILLE):
        if mosaic.columns + 2 <= columns and mosaic.rows + _ROWS_ROUND_PANEL <= rows:
            return mosaic.draw(pixels)
    return [line.ljust(COLUMNS) for line in printable_text(pixels)]


def _fit(message: str, columns: int, rows: int) -> str:
    lines = [part for line in message.splitlines() for part in textwrap.wrap(line, max(columns, 1))]
    if len(lines) > rows > 1:
        lines[rows - 1 :] = [_MORE]
    return "\n".join(lines)
