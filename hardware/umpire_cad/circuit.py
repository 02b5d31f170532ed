"""The carrier's parts and what joins them. The signals come from the firmware's pin table."""

from typing import NamedTuple

from umpire.board.pins import KEYS, PINS
from umpire_cad import header

GND = "GND"
V33 = "+3V3"


class Part(NamedTuple):
    value: str
    symbol: str
    footprint: str
    nets: dict[int, str]  # By pin. A pin that is left out is not connected.


def _button(key: str) -> Part:
    size = "SW_PUSH-12mm" if key == "roll" else "SW_PUSH_6mm_H5mm"
    return Part(
        key.upper(), "Switch:SW_Push", f"Button_Switch_THT:{size}", {1: key.upper(), 2: GND}
    )


BUTTONS = {key: f"SW{number}" for number, key in enumerate(KEYS, 1)}
HOLES = ("H1", "H2", "H3", "H4")

PARTS = {
    "A1": Part(
        "Pico",
        "MCU_Module:RaspberryPi_Pico",
        "Module:RaspberryPi_Pico_Common_THT",
        {header.GPIO[gpio]: name.upper() for name, gpio in PINS.items()}
        | dict.fromkeys(header.GROUND, GND)
        | {header.OUT_3V3: V33, header.VSYS: "VSYS"},
    ),
    "DS1": Part(
        "SSD1306",
        "umpire:OLED_I2C",
        "umpire:OLED_0.96in_I2C",
        {1: "PANEL_1", 2: "PANEL_2", 3: "SCL", 4: "SDA"},
    ),
    # Four holes in a square. Two links across it, or two down it, give either order of supply pins.
    "JP1": Part(
        "Panel supply",
        "Connector_Generic:Conn_02x02_Odd_Even",
        "Connector_PinHeader_2.54mm:PinHeader_2x02_P2.54mm_Vertical",
        {1: GND, 2: "PANEL_1", 3: "PANEL_2", 4: V33},
    ),
    "BT1": Part(
        "3xAAA",
        "Device:Battery",
        "Battery:BatteryHolder_Keystone_2479_3xAAA",
        {1: "CELLS", 2: GND},
    ),
    # For a holder that has wires in place of pins.
    "J1": Part(
        "Holder wires",
        "Connector_Generic:Conn_01x02",
        "Connector_Wire:SolderWire-0.5sqmm_1x02_P4.6mm_D0.9mm_OD2.1mm",
        {1: "CELLS", 2: GND},
    ),
    "SW8": Part(
        "POWER",
        "Switch:SW_SPDT",
        "Button_Switch_THT:SW_Slide_SPDT_Angled_CK_OS102011MA1Q",
        {2: "CELLS", 1: "SWITCHED"},
    ),
    "D1": Part(
        "1N5817",
        "Device:D_Schottky",
        "Diode_THT:D_DO-41_SOD81_P10.16mm_Horizontal",
        {2: "SWITCHED", 1: "VSYS"},
    ),
    **{reference: _button(key) for key, reference in BUTTONS.items()},
    **dict.fromkeys(
        HOLES, Part("M3", "Mechanical:MountingHole", "MountingHole:MountingHole_3.2mm_M3", {})
    ),
}
