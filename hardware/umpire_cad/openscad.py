"""Has OpenSCAD turn case/case.scad into meshes and pictures."""

import re
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path
from tempfile import TemporaryDirectory

import trimesh
from trimesh import Trimesh

from umpire_cad import HARDWARE
from umpire_cad.programs import run
from umpire_host.errors import UserError

SOURCE = HARDWARE / "case" / "case.scad"

Settings = Mapping[str, object]  # Values, in OpenSCAD's syntax, in place of those in case.scad.


def meshes(parts: Iterable[str], settings: Settings) -> dict[str, Trimesh]:
    """Each part where it lies in the assembly."""
    with TemporaryDirectory() as folder, ThreadPoolExecutor(cpu_count()) as pool:

        def build(part: str) -> tuple[str, Trimesh]:
            path = Path(folder) / f"{part}.stl"
            _checked("openscad", *_arguments(part, path, settings))
            return part, trimesh.load_mesh(path)

        return dict(pool.map(build, parts))


def echoed(settings: Settings) -> dict[str, float]:
    """The sizes that the model echoes."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "sizes.echo"
        run("openscad", *_arguments("board", path, settings))
        text = _without_complaint(path.read_text(encoding="utf-8"))
    return {name: float(value) for name, value in re.findall(r"(\w+) = ([\d.]+)", text)}


def picture(view: str, camera: str, size: tuple[int, int], path: Path) -> None:
    """OpenSCAD draws with OpenGL, so this gives it a screen that nobody sees."""
    look = f"--camera={camera}", f"--imgsize={size[0]},{size[1]}", "--colorscheme=Tomorrow"
    lens = "--projection=" + ("ortho" if view == "section" else "perspective")
    _checked("xvfb-run", "--auto-servernum", "openscad", *look, lens, *_arguments(view, path, {}))


def _arguments(part: str, output: Path, settings: Settings) -> list[str]:
    values = {**settings, "part": f'"{part}"'}
    return [*(f"-D{name}={value}" for name, value in values.items()), f"-o{output}", str(SOURCE)]


def _checked(*command: str) -> None:
    _without_complaint(run(*command))


def _without_complaint(output: str) -> str:
    """OpenSCAD can report an error and still exit with 0."""
    if complaint := re.search(r"^(ERROR|WARNING):.*", output, re.MULTILINE):
        raise UserError(f"{SOURCE}: {complaint[0]}")
    return output
