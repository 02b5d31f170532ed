"""The profile: which board and panel a handheld has, and how they are wired."""

import argparse
from collections.abc import Mapping
from typing import Any

from umpire.board.pins import ADDRESSES, BOARDS, PANELS, PINS
from umpire_host.errors import UserError

Profile = dict[str, Any]

DEFAULT: Profile = {"board": "pico", "panel": "ssd1306", "address": ADDRESSES[0], "pins": {}}

# The GPIOs on a Pico's header. The others are wired on the board itself.
_HEADER = (*range(23), 26, 27, 28)
# Panels are often printed with the address shifted left, as it goes on the wire.
_ADDRESS_NAMES = {f"0x{address << shift:x}": address for address in ADDRESSES for shift in (0, 1)}


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the handheld's parts").add_argument
    add("--board", choices=BOARDS, type=str.lower, help="the kind of Pico")
    add("--panel", choices=PANELS, type=str.lower, help="the panel's controller chip")
    add("--address", metavar="0x3C|0x3D", help="the panel's I2C address")
    add(
        "--pins",
        action="append",
        metavar="NAME=GPIO,...",
        help=f"other pins for {', '.join(PINS)}; or 'default'",
    )


def chosen(args: argparse.Namespace) -> Profile:
    """The parts of a profile that the command line gives."""
    profile = {"board": args.board, "panel": args.panel}
    if args.address is not None:
        if args.address.lower() not in _ADDRESS_NAMES:
            raise UserError(
                f"--address {args.address}: a panel is at 0x3C or 0x3D, "
                "which may be printed on it as 0x78 or 0x7A. Give one of those."
            )
        profile["address"] = _ADDRESS_NAMES[args.address.lower()]
    if args.pins is not None:
        profile["pins"] = _parse_pins(",".join(args.pins))
    return {key: value for key, value in profile.items() if value is not None}


def complete(profile: Mapping[str, Any]) -> Profile:
    """With defaults filled in. Refuses what the firmware could not run on."""
    whole = {key: profile.get(key, default) for key, default in DEFAULT.items()}
    for key, allowed in (("board", [*BOARDS]), ("panel", [*PANELS]), ("address", ADDRESSES)):
        if whole[key] not in allowed:
            raise UserError(f"The profile's {key}, {whole[key]!r}, is unknown. Give --{key}.")
    if not isinstance(whole["pins"], dict):
        raise UserError("The profile's pins cannot be read. Give --pins.")
    _check_pins(whole["pins"])
    return whole


def describe(profile: Profile) -> str:
    pins = ", ".join(f"{name} on GP{number}" for name, number in profile["pins"].items())
    return f"{profile['panel'].upper()} at 0x{profile['address']:X}, {pins or 'default pins'}"


def _parse_pins(text: str) -> dict[str, int]:
    if text == "default":
        return {}
    pins = {}
    for part in text.lower().split(","):
        name, _, number = (word.strip() for word in part.partition("="))
        number = number.removeprefix("gp")
        if not number.isdecimal() or len(number) > 3:
            raise UserError(f"--pins: cannot read {part!r}. Write it like up=2,down=3.")
        if name in pins:
            raise UserError(f"--pins: {name!r} is given twice. Give it one GPIO.")
        pins[name] = int(number)
    _check_pins(pins)
    return {name: number for name, number in pins.items() if number != PINS[name]}


def _check_pins(changes: dict[str, int]) -> None:
    users: dict[int, str] = {}
    pins = PINS | changes
    for name, number in pins.items():
        if name not in PINS:
            raise UserError(f"--pins: there is no pin called {name!r}. Use {', '.join(PINS)}.")
        if type(number) is not int or number not in _HEADER:
            raise UserError(
                f"--pins: {name}={number!r} is not on the header. Use a GPIO number, 0 to 22 or "
                "26 to 28, not a position on the board."
            )
        if number in users:
            raise UserError(
                f"--pins: {users[number]} and {name} are both on GP{number}. Move one of them."
            )
        users[number] = name
    # GPIOs take these jobs in turn: SDA of I2C0, SCL of I2C0, SDA of I2C1, SCL of I2C1.
    if (pins["sda"] % 4, pins["scl"] % 4) not in ((0, 1), (2, 3)):
        raise UserError(
            f"--pins: sda={pins['sda']} and scl={pins['scl']} are not one I2C bus. "
            "Put sda on an even GPIO and scl on the next."
        )
