"""Meshes as solids, which can be moved, cut and intersected."""

from manifold3d import Manifold, Mesh64
from trimesh import Trimesh

_ROUNDING = 0.05  # Cubic millimetres. Faces that only touch overlap by less than this.


def solid(mesh: Trimesh) -> Manifold:
    """Empty if the mesh is not watertight."""
    return Manifold(Mesh64(mesh.vertices.copy(), mesh.faces.astype("uint64")))


def overlap(first: Manifold, second: Manifold) -> str:
    """How much and where, or nothing if they keep apart."""
    common = first ^ second
    if common.volume() < _ROUNDING:
        return ""
    return f"{common.volume():.1f} mm³ near {where(max(common.decompose(), key=Manifold.volume))}"


def where(body: Manifold) -> str:
    box = body.bounding_box()
    return f"({', '.join(f'{(box[axis] + box[axis + 3]) / 2:.0f}' for axis in range(3))})"
