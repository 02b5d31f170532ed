"""Fitting words into lines."""

from umpire.ui.markup import COLUMNS, INVERT, LOWER, UPPER

_GAPS = [" " * width for width in range(COLUMNS + 1)]


def wrap(text: str, width: int = COLUMNS) -> list[str]:
    """Breaks at spaces, and within a word only if it is longer than a line."""
    lines = []
    while len(text) > width:
        # Of a list of things, each stays in one piece if it can.
        cut = text.rfind(", ", 0, width + 1) + 1
        if cut < width // 2:
            cut = text.rfind(" ", 0, width + 1)
        if cut <= 0:
            cut = width
        lines.append(text[:cut])
        text = text[cut + (text[cut] == " ") :]
    return lines + [text] if text else lines


def wrap_all(texts: list[str]) -> list[str]:
    lines = []
    for text in texts:
        if len(text) <= COLUMNS:
            lines.append(text)
        else:
            lines += wrap(text)
    return lines


def shortened(text: str, width: int) -> str:
    return text if len(text) <= width else text[: max(0, width - 1)] + "…"


def spread(left: str, right: str, width: int = COLUMNS, margin: str = "") -> str:
    """`left` gives way if both do not fit in `width`, which `margin` is outside."""
    if not right:
        return margin + shortened(left, width)
    room = width - len(right) + right.count(INVERT)
    if len(left) >= room:
        left = shortened(left, room - 1) if room > 1 else ""
    return f"{margin}{left}{_GAPS[max(0, room - len(left))]}{right}"


def large(headline: str) -> list[str]:
    """At double height, unless that would take more than half the screen."""
    lines = wrap(headline)
    if len(lines) > 2:
        return lines
    return [half + line for line in lines for half in (UPPER, LOWER)]
