import pytest

from support.frames import render
from umpire_host.sim.glass import printable_text
from umpire_host.sim.view import lay_out


@pytest.mark.parametrize(("columns", "rows"), [(80, 24), (66, 22), (130, 38), (129, 60), (200, 30)])
def test_a_long_message_is_cut_to_the_terminal_and_says_so(columns, rows):
    fragments = lay_out(render("x"), False, "a problem " * 900, columns, rows)
    lines = "".join(text for _, text in fragments).splitlines()
    assert len(lines) == rows
    assert max(map(len, lines)) <= columns
    assert "umpire check" in lines[-1]


def test_the_battery_and_usb_signs_are_printed_as_ordinary_characters():
    line = printable_text(render("\ue000\ue001\ue002\ue003\ue004\ue005"))[0]
    assert line.isprintable()
    assert len(set(line)) == 6
