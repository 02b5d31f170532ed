"""The pictures in the docs are what the firmware draws today."""

import re
import subprocess
import sys
from pathlib import Path

from PIL import Image, ImageSequence

ROOT = Path(__file__).parents[2]
IMAGES = ROOT / "docs" / "images"


def lit_dots(path):
    """Of each frame. Unlike the glow round them, they do not depend on Pillow's version."""
    with Image.open(path) as picture:
        frames = [frame.convert("L") for frame in ImageSequence.Iterator(picture)]
    return [frame.point(lambda level: 255 * (level > 120)).tobytes() for frame in frames]


def test_the_committed_pictures_are_current(tmp_path):
    subprocess.run([sys.executable, ROOT / "tools" / "pictures.py", tmp_path], check=True)
    drawn = list(tmp_path.iterdir())
    stale = [path.name for path in drawn if lit_dots(path) != lit_dots(IMAGES / path.name)]
    assert stale == [], "Run `make pictures`, look at them, and commit them."
    manual = (ROOT / "docs" / "manual.md").read_text("utf-8")
    assert set(re.findall(r"\(images/(.+?)\)", manual)) == {path.name for path in drawn}
