"""Lays each piece on a printer's bed, and checks that it prints there without supports."""

from collections.abc import Iterator
from math import ceil

from manifold3d import CrossSection, Manifold
from trimesh import Trimesh

from umpire_cad.solids import solid

PIECES = ("front", "back", "door", "caps", "spacer")

_LAYER = 0.2
_STEP_OUT = _LAYER * 1.05  # How far a layer may pass the one below: 45°, and a little for facets.
_LONGEST_BRIDGE = 13
_SPECK = 0.02  # Square millimetres.


def on_bed(name: str, mesh: Trimesh) -> Trimesh:
    """Turned the way that it prints, with each separate body resting on z = 0."""
    whole = solid(mesh).rotate((0, 180 if name == "front" else 0, 0))
    bodies = [body.translate((0, 0, -body.bounding_box()[2])) for body in whole.decompose()]
    laid = sum(bodies, Manifold()).to_mesh64()
    return Trimesh(laid.vert_properties, laid.tri_verts)


def problems(name: str, mesh: Trimesh) -> Iterator[str]:
    """Takes the mesh as OpenSCAD made it."""
    if not mesh.is_volume:
        yield f"{name} is not watertight"
        return
    body = solid(on_bed(name, mesh))
    if name != "caps" and len(body.decompose()) != 1:
        yield f"{name} is in {len(body.decompose())} pieces"
    below = body.slice(_LAYER / 2)
    for number in range(1, ceil(body.bounding_box()[5] / _LAYER)):
        height = (number + 0.5) * _LAYER
        layer = body.slice(height)
        held = below.offset(_STEP_OUT)
        for patch in (layer - held).decompose():
            if patch.area() > _SPECK and not _is_bridge(patch, held ^ layer):
                x, y, *_ = patch.bounds()
                yield f"{name} needs support at ({x:.0f}, {y:.0f}), {height:.1f} mm from the bed"
        below = layer


def _is_bridge(patch: CrossSection, held: CrossSection) -> bool:
    """Whether it lies between its anchors, and near enough to them."""
    anchors = patch.offset(_STEP_OUT) ^ held
    outside = patch - anchors.hull().offset(_STEP_OUT / 2)
    too_far = patch - anchors.offset(_LONGEST_BRIDGE / 2)
    return outside.area() + too_far.area() < _SPECK
