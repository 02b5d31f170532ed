"""Builds the case, checks it, and gives its STL files."""

from umpire_cad import fit, openscad, printing
from umpire_cad.solids import solid


class Case:
    def __init__(self, settings: openscad.Settings) -> None:
        self.sizes = openscad.echoed(settings)  # First, as it is quick to meet a bad parameter.
        self.meshes = openscad.meshes((*printing.PIECES, *fit.STAND_INS), settings)

    def problems(self) -> list[str]:
        found = [
            text for name in printing.PIECES for text in printing.problems(name, self.meshes[name])
        ]
        solids = {name: solid(mesh) for name, mesh in self.meshes.items()}
        # An empty solid would collide with nothing.
        if broken := [name for name, body in solids.items() if body.is_empty()]:
            return [*found, f"The fit cannot be checked. Not solid: {', '.join(broken)}"]
        return found + fit.problems(solids, self.sizes)

    def files(self) -> dict[str, bytes]:
        return {
            f"{name}.stl": printing.on_bed(name, self.meshes[name]).export(file_type="stl")
            for name in printing.PIECES
        }
