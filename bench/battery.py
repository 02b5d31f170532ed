"""A model of the life of three AAA cells with the screen on. Sources: docs/performance.md."""

CAPACITY_MAH = 1000
AWAKE_MA = 29.5
ASLEEP_MA = 1.5
BLANK_PANEL_MA = 0.7
HALF_LIT_PANEL_MA = 18


def lit_share(pixels: bytes) -> float:
    return int.from_bytes(pixels).bit_count() / (8 * len(pixels))


def milliamps(awake: float, lit: float) -> float:
    """`awake` is a share of the time, and `lit` a share of the pixels."""
    panel = BLANK_PANEL_MA + (HALF_LIT_PANEL_MA - BLANK_PANEL_MA) * lit / 0.5
    return awake * AWAKE_MA + (1 - awake) * ASLEEP_MA + panel


def hours(awake: float, lit: float) -> float:
    return CAPACITY_MAH / milliamps(awake, lit)
