"""Frames drawn by the firmware's Display, with no board behind it."""

from umpire_host.mock import install

install()

from umpire.ui.display import Display  # noqa: E402
from umpire.ui.markup import LOWER, UPPER  # noqa: E402


class BarePanel:
    def __init__(self):
        self.buffer = bytearray(b"\x5a" * 1024)
        self.masks = []

    def show(self, mask):
        self.masks.append(mask)


def render(*lines: str) -> bytes:
    panel = BarePanel()
    Display(panel).draw(list(lines))
    return bytes(panel.buffer)


def headline(text: str) -> list[str]:
    return [UPPER + text, LOWER + text]
