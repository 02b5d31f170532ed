"""Draws the pictures in docs/images by playing the real firmware. Run it with `make pictures`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image

from umpire_host.packs import load_packs
from umpire_host.screen import oled_image
from umpire_host.sim.handheld import Handheld

FOLDER = Path(__file__).parents[1] / "docs" / "images"
ANIMATION = "ruling.gif"


class Step(NamedTuple):
    """Keys, the name of the picture taken after them, if any, and the faces that they roll."""

    keys: str
    name: str = ""
    dice: tuple[int, ...] = ()


# A game for each pack.
GAMES = {
    "battlefront": [
        Step("", "tables"),
        Step("ok down right down*3 left", "options"),
        Step("roll", "result", (6,)),
        Step("ok", "result-menu"),
        Step("back roll roll", dice=(3, 1)),
        Step("back up*3 ok left*4", "real-dice"),
        Step("ok home right ok right*4 down*2 right*4 roll", "handful", (1, 4, 6, 2, 5)),
        Step("home right*2 down ok", "wrecks"),
        Step("home left ok ok down*4 ok ok down ok", dice=(9,)),
        Step("back", "journal"),
        Step("ok", "undo"),
    ],
    "team-yankee": [
        Step("ok right*2 roll", "volley", (4, 1, 6)),
        Step("ok ok roll", "step", (4, 2)),
        Step("roll home right*2 down*3 ok ok ok", dice=(1, 5, 2, 5, 5, 5, 5, 5)),
        Step("down*3 ok ok ok ok ok down*4 ok ok down ok back"),
        Step("down ok ok ok back", "chips"),
        Step("home right*2 down ok ok ok home right*2", "status"),
        Step("right down*7 ok ok", "chip-menu"),
    ],
}

# Each press of the animation is a frame, shown for this many milliseconds.
RULING = [
    (Step(""), 1200),
    (Step("ok"), 900),
    (Step("down"), 300),
    (Step("right"), 700),
    *[(Step("down"), 250)] * 3,
    (Step("left"), 1200),
    (Step("roll", dice=(6,)), 2000),
    (Step("roll", dice=(3,)), 2000),
]


def screens(pack: str, steps: list[Step]) -> Iterator[bytes]:
    with TemporaryDirectory() as flash:
        device = Handheld(Path(flash), load_packs([pack]), seed=1)
        for step in steps:
            device.load_dice(*step.dice)
            device.press(step.keys)
            yield device.pixels()


def draw(folder: Path) -> None:
    for pack, steps in GAMES.items():
        for step, pixels in zip(steps, screens(pack, steps), strict=True):
            if step.name:
                _picture(pixels, 2).save(folder / f"{step.name}.png", optimize=True)
    steps, durations = map(list, zip(*RULING, strict=True))
    first, *rest = [_picture(pixels, 3) for pixels in screens("battlefront", steps)]
    first.save(folder / ANIMATION, save_all=True, append_images=rest, duration=durations, loop=0)


def _picture(pixels: bytes, scale: int) -> Image.Image:
    """With a palette, which makes the file smaller."""
    return oled_image(pixels, scale).quantize()


if __name__ == "__main__":
    draw(Path(sys.argv[1]) if len(sys.argv) > 1 else FOLDER)
