"""The case follows its parameters, and its checks notice each way of spoiling it.

The mesh libraries are imported late, as `make test` collects this file without them.
"""

from importlib import import_module
from math import radians, tan

import pytest

from umpire_host.errors import UserError

pytestmark = pytest.mark.cad

OTHER_SELLERS = {
    "panel_thickness": 3.6,
    "picture_drop": 12,
    "button_height": 4.3,
    "roll_height": 7.3,
    "switch_body_height": 3.6,
    "holder_size": [37.5, 52.5, 18],
    "plug_size": [12, 9],
    "screw_length": 16,
}


def box(size, at=(0, 0, 0)):
    return import_module("manifold3d").Manifold.cube(size).translate(at)


def print_problems(body, spoil=lambda faces: faces):
    mesh = body.to_mesh64()
    mesh = import_module("trimesh").Trimesh(mesh.vert_properties, spoil(mesh.tri_verts))
    return " ".join(import_module("umpire_cad.printing").problems("back", mesh))


def test_a_case_for_other_parts_fits_until_it_is_spoilt():
    """One test, since the case takes a while to build."""
    from umpire_cad import fit
    from umpire_cad.case import Case
    from umpire_cad.solids import solid

    case = Case(OTHER_SELLERS)
    assert case.problems() == []
    good = {name: solid(mesh) for name, mesh in case.meshes.items()}
    front, back, door, caps = (good[name] for name in ("front", "back", "door", "caps"))
    left, _, floor, right, _, _ = door.bounding_box()
    face = front.bounding_box()[5]
    spoilt = {
        "back collides with electronics": {
            "electronics": good["electronics"].translate((0, 0, -1))
        },
        "back collides with plug": {"plug": good["plug"].translate((1, 0, 0))},
        "back collides with poker": {"poker": good["poker"].translate((0, 1, 0))},
        "front collides with sight": {"sight": good["sight"].translate((0, 2, 0))},
        "front collides with screws": {"screws": good["screws"].translate((0, 0, 1.5))},
        "can fall out": {"front": front.translate((0, 0, 1))},
        "has no play": {"caps": caps.translate((0, 0, 0.25))},
        "does not rest on a switch": {"plungers": good["plungers"].translate((0, 0, -0.5))},
        "before its switch closes": {"caps": caps.translate((0, 0, -0.5))},
        "sinks into the front": {"caps": caps.trim_by_plane((0, 0, -1), -face)},
        "catch does not hold": {"door": door.trim_by_plane((-1, 0, 0), 1 - right)},
        "tongue does not hold": {"door": door.trim_by_plane((1, 0, 0), left + 1.3)},
        "door jams": {"back": back + box((4, 80, 1), (48, -5, floor - 1.2))},
    }
    for complaint, change in spoilt.items():
        assert complaint in " ".join(fit.problems(good | change, case.sizes))


@pytest.mark.parametrize(
    ("settings", "remedy"),
    [
        ({"screw_length": 6}, "raise screw_length"),
        ({"button_height": 4}, "check button_height"),
        ({"slider": [2, 2, 2]}, "3.5 mm long"),
    ],
)
def test_parts_that_cannot_work_are_refused(settings, remedy):
    from umpire_cad.case import Case

    with pytest.raises(UserError, match=remedy):
        Case(settings)


def test_a_short_bridge_prints_but_not_a_long_one_or_a_shelf():
    def arch(span):
        return box((span + 4, 5, 5)) - box((span, 5, 3), (2, 0, 0))

    assert print_problems(arch(12)) == ""
    assert "needs support" in print_problems(arch(16))
    assert "needs support" in print_problems(box((2, 5, 5)) + box((3, 5, 1), (0, 0, 4)))


@pytest.mark.parametrize(("degrees", "prints"), [(45, True), (60, False)])
def test_a_slope_prints_up_to_45_degrees(degrees, prints):
    leaning = box((20, 20, 4)).transform(
        [[1, 0, tan(radians(degrees)), 0], [0, 1, 0, 0], [0, 0, 1, 0]]
    )
    assert (print_problems(leaning) == "") == prints


def test_a_hole_in_the_mesh_or_a_loose_piece_is_found():
    assert "not watertight" in print_problems(box((5, 5, 5)), lambda faces: faces[1:])
    assert "2 pieces" in print_problems(box((5, 5, 5)) + box((5, 5, 5), (9, 0, 0)))
