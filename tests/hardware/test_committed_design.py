"""The committed schematic, board and case against the firmware's pin table, with no CAD tools."""

from math import cos, radians, sin

import pytest

from umpire.board.pins import KEYS, PINS
from umpire_cad import HARDWARE, archives, footprints, header, netlist, positions, sexpr
from umpire_cad.sexpr import child, children, properties


@pytest.fixture(scope="module")
def board():
    return sexpr.read(HARDWARE / "board" / "umpire.kicad_pcb")


@pytest.fixture(scope="module")
def sheet():
    return sexpr.read(HARDWARE / "board" / "umpire.kicad_sch")


def library_pins(sheet, name):
    (symbol,) = [s for s in children(child(sheet, "lib_symbols"), "symbol") if s[1] == name]
    return [pin for unit in children(symbol, "symbol") for pin in children(unit, "pin")]


@pytest.fixture(scope="module")
def pico(sheet):
    """Pin numbers by name, from KiCad's own symbol."""
    pins = library_pins(sheet, "MCU_Module:RaspberryPi_Pico")
    return {child(pin, "name")[1].split("_ADC")[0]: child(pin, "number")[1] for pin in pins}


def groups(links):
    """The sets of pins that the links join, directly or not."""
    found = []
    for link in map(set, links):
        touching = [group for group in found if group & link]
        found = [group for group in found if not group & link] + [link.union(*touching)]
    pins = [{item for item in group if isinstance(item, str)} for group in found]
    return {frozenset(group) for group in pins if len(group) > 1}


def nets_of_sheet(sheet):
    """Follows the wires and labels, as a reader would."""

    def point(x, y, *_):
        return round(x, 2), round(y, 2)

    links = [[point(*xy[1:]) for xy in child(wire, "pts")[1:]] for wire in children(sheet, "wire")]
    links += [[point(*child(label, "at")[1:]), (label[1],)] for label in children(sheet, "label")]
    for symbol in children(sheet, "symbol"):
        _, left, top, angle = child(symbol, "at")
        c, s = cos(radians(angle)), sin(radians(angle))
        reference, value = (properties(symbol)[name][2] for name in ("Reference", "Value"))
        for pin in library_pins(sheet, child(symbol, "lib_id")[1]):
            _, x, y, _ = child(pin, "at")
            name = (value,) if reference[0] == "#" else f"{reference}.{child(pin, 'number')[1]}"
            links.append([point(left + x * c - y * s, top - x * s - y * c), name])
    return groups(links)


def nets_of_board(board):
    return groups([pad, (net,)] for pad, net in netlist.of_board(board).items())


@pytest.fixture(scope="module")
def joined(board):
    nets = nets_of_board(board)
    return lambda pad: next((net - {pad} for net in nets if pad in net), set())


def test_the_schematic_and_the_board_join_the_same_pins(sheet, board):
    assert nets_of_sheet(sheet) == nets_of_board(board)
    assert len(nets_of_board(board)) == len(PINS) + 7


def test_the_header_table_agrees_with_kicads_symbol(pico):
    assert {f"GPIO{gpio}": str(pin) for gpio, pin in header.GPIO.items()} == {
        name: number for name, number in pico.items() if name.startswith("GPIO")
    }
    assert (pico["3V3"], pico["VSYS"]) == (str(header.OUT_3V3), str(header.VSYS))


@pytest.mark.parametrize("key", KEYS)
def test_a_button_joins_its_gpio_to_ground(board, pico, joined, key):
    fields = [properties(part) for part in children(board, "footprint")]
    (switch,) = [field["Reference"][2] for field in fields if field["Value"][2] == key.upper()]
    assert joined(f"{switch}.1") == {"A1." + pico[f"GPIO{PINS[key]}"]}
    assert "A1." + pico["GND"] in joined(f"{switch}.2")


def test_the_panel_is_on_the_firmwares_bus(pico, joined):
    assert joined("DS1.3") == {"A1." + pico[f"GPIO{PINS['scl']}"]}
    assert joined("DS1.4") == {"A1." + pico[f"GPIO{PINS['sda']}"]}


@pytest.mark.parametrize(
    ("level", "first", "second"), [(1, "GND", "3V3"), (0, "3V3", "GND")], ids=["=", "||"]
)
def test_links_laid_as_the_legend_shows_power_either_panel(board, pico, level, first, second):
    (jumper,) = [p for p in children(board, "footprint") if properties(p)["Reference"][2] == "JP1"]
    links = [[f"JP1.{pad.number}", (pad.at[level],)] for pad in footprints.pads(jumper)]
    nets = groups([*nets_of_board(board), *links])
    (one,) = [net for net in nets if "DS1.1" in net]
    (two,) = [net for net in nets if "DS1.2" in net]
    assert one != two
    assert "A1." + pico[first] in one
    assert "A1." + pico[second] in two


def test_the_cells_reach_vsys_only_through_the_switch_and_the_diode(sheet, pico, joined):
    diode = {
        child(pin, "name")[1]: "D1." + child(pin, "number")[1]
        for pin in library_pins(sheet, "Device:D_Schottky")
    }
    assert joined("BT1.1") == {"J1.1", "SW8.2"}
    assert joined("SW8.1") == {diode["A"]}
    assert joined(diode["K"]) == {"A1." + pico["VSYS"]}
    assert {"J1.2", "A1." + pico["GND"]} <= joined("BT1.2")
    assert not joined("A1." + pico["VBUS"])


def test_every_pad_is_through_hole(board):
    parts = children(board, "footprint")
    kinds = {str(pad[2]) for part in parts for pad in children(part, "pad")}
    assert kinds == {"thru_hole", "np_thru_hole"}


def test_the_pico_on_the_back_is_a_mirror_image_with_usb_at_the_top(board):
    (pico,) = [p for p in children(board, "footprint") if properties(p)["Reference"][2] == "A1"]
    at = {int(pad.number): pad.at for pad in footprints.pads(pico)}
    assert child(pico, "layer")[1] == "B.Cu"
    assert at[1][0] - at[40][0] == pytest.approx(17.78)
    assert at[20][1] - at[1][1] == pytest.approx(19 * 2.54)


def test_a_pad_on_the_wrong_net_is_named(board):
    nets = netlist.of_board(board)
    assert netlist.differences(nets) == []
    assert netlist.differences(nets | {"SW1.1": "/DOWN"}) == [
        "SW1.1 is on DOWN, and should be on UP"
    ]


def test_the_case_has_the_boards_positions(board):
    assert (HARDWARE / "case" / "positions.scad").read_text("utf-8") == positions.to_scad(board)


@pytest.mark.parametrize("name", archives.SOURCES)
def test_the_ready_files_were_made_from_this_design(name):
    assert archives.is_current(HARDWARE / "ready" / name), "Run make hardware ARGS=--redraw"
