"""The one table of pins, and what differs between boards. Plain data: host tools read it too."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

KEYS = ("up", "down", "left", "right", "ok", "back", "roll")

# GPIO numbers. Each button joins its pin to ground.
PINS = {
    "sda": 4,
    "scl": 5,
    "up": 10,
    "down": 11,
    "left": 12,
    "right": 13,
    "ok": 14,
    "back": 15,
    "roll": 16,
}

# Wired on the Pico itself. On a W board the radio has all three, and shares VSYS_PIN with the ADC.
VBUS_PIN = 24
LED_PIN = 25
VSYS_PIN = 29
RADIO_SELECT_PIN = 25

# Name: the address of the ring oscillator's RANDOMBIT register, and whether there is a radio.
BOARDS = {
    "pico": (0x4006001C, False),
    "pico-w": (0x4006001C, True),
    "pico2": (0x400E8020, False),
    "pico2-w": (0x400E8020, True),
}

# Name: the controller's column that is wired to the left edge of the glass.
PANELS = {"ssd1306": 0, "sh1106": 2}

ADDRESSES = (0x3C, 0x3D)


class Wiring:
    """A profile with its defaults filled in. The host checks a profile before it is flashed."""

    def __init__(self, profile: "dict[str, Any]") -> None:
        self.random_bit, self.radio = BOARDS[profile.get("board", "pico")]
        self.small_heap = profile.get("board") == "pico-w"  # Networking takes part of its RAM.
        self.first_column = PANELS[profile.get("panel", "ssd1306")]
        self.address: int = profile.get("address", ADDRESSES[0])
        self.pins = dict(PINS)
        self.pins.update(profile.get("pins", {}))
        # Pairs of pins go to the two I2C blocks in turn.
        self.i2c_block = self.pins["sda"] // 2 % 2
