"""KiCad's checks pass the committed board, and fail broken copies of it."""

import shutil

import pytest

from umpire_cad import kicad, project, sexpr
from umpire_cad.sexpr import child, children, parse

pytestmark = pytest.mark.cad


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(project.FOLDER, tmp_path / "board")


def on_net(board, name):
    (code,) = [net[1] for net in children(board, "net") if net[2] == name]
    return [track for track in children(board, "segment") if child(track, "net")[1] == code]


def kinds(problems):
    return {problem.split(":")[0] for problem in problems}


def test_a_fresh_drawing_passes(copy):
    (copy / kicad.BOARD).unlink()
    (copy / kicad.SCHEMATIC).unlink()
    project.draw(copy)
    assert project.problems(copy) == []


def test_a_cut_track_and_a_crossed_one_fail(copy):
    board = sexpr.read(copy / kicad.BOARD)
    board.remove(on_net(board, "/SDA")[1])
    child(on_net(board, "/VSYS")[0], "layer")[1] = "B.Cu"
    sexpr.write(copy / kicad.BOARD, board)
    problems = project.problems(copy)
    assert {"unconnected_items", "tracks_crossing"} <= kinds(problems)
    assert any("not what layout.py draws" in problem for problem in problems)


def test_a_schematic_that_departs_from_the_board_fails(copy):
    sheet = sexpr.read(copy / kicad.SCHEMATIC)
    up, down = (next(n for n in children(sheet, "label") if n[1] == net) for net in ("UP", "DOWN"))
    up[1], down[1] = "DOWN", "UP"
    sheet.remove(children(sheet, "no_connect")[0])
    sexpr.write(copy / kicad.SCHEMATIC, sheet)
    problems = project.problems(copy)
    assert "Schematic: A1.14 is on DOWN, and should be on UP" in problems
    assert {"net_conflict", "pin_not_connected"} <= kinds(problems)


def test_a_legend_over_a_pad_fails(copy):
    board = sexpr.read(copy / kicad.BOARD)
    child(children(board, "gr_text")[0], "at")[:] = parse("(at 150 118.5 0)")
    sexpr.write(copy / kicad.BOARD, board)
    assert "silk_over_copper" in kinds(kicad.problems(copy))


def test_the_drill_files_have_every_hole():
    board = sexpr.read(project.FOLDER / kicad.BOARD)
    pads = [pad for part in children(board, "footprint") for pad in children(part, "pad")]
    files = kicad.gerbers(project.FOLDER)
    drilled = files["umpire-PTH.drl"].count(b"\nX") + files["umpire-NPTH.drl"].count(b"\nX")
    assert drilled == len(pads) + len(children(board, "via"))
    assert {"umpire-F_Cu.gtl", "umpire-B_Cu.gbl", "umpire-Edge_Cuts.gm1"} <= set(files)
