"""Renders the guide's pictures of the schematic, the board and the case."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from umpire_cad import kicad, openscad
from umpire_cad.programs import run

# A view from views.scad, a camera (a point, three angles and a distance) and a size.
_CASE = {
    "case-front": ("assembled", "50,31,-7,32,0,12,255", (700, 500)),
    "case-back": ("overturned", "50,31,6,40,0,-15,255", (700, 500)),
    "case-exploded": ("exploded", "50,31,-14,62,0,25,470", (700, 900)),
    "case-section": ("section", "50,31,-5,90,0,0,100", (1100, 380)),
}
_COLOURS = 128


def render(project: Path, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        raw = Path(scratch) / "raw.png"
        run("kicad-cli", "sch", "export", "svg", "--output", scratch, project / kicad.SCHEMATIC)
        drawing = Path(scratch, kicad.SCHEMATIC).with_suffix(".svg")
        run("rsvg-convert", "--width=3200", f"--output={raw}", drawing)
        _halve(raw, folder / "schematic.png")
        for name, side in ("board-front", "top"), ("board-back", "bottom"):
            look = "--side", side, "--width", "1600", "--height", "1040", "--zoom", "1.55"
            run("kicad-cli", "pcb", "render", *look, "--output", raw, project / kicad.BOARD)
            _halve(raw, folder / f"{name}.png")
        for name, (view, camera, (width, height)) in _CASE.items():
            openscad.picture(view, camera, (2 * width, 2 * height), raw)
            _halve(raw, folder / f"{name}.png")


def _halve(source: Path, target: Path) -> None:
    """Smooths the edges, and keeps the file small."""
    with Image.open(source) as image:
        white = Image.new("RGBA", image.size, "white")
        flat = Image.alpha_composite(white, image.convert("RGBA")).convert("RGB")
    flat.reduce(2).quantize(_COLOURS, Image.Quantize.FASTOCTREE).save(target, optimize=True)
