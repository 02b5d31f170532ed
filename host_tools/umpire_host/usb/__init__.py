"""The Pico at the other end of the cable."""

from umpire_host.usb.device import Device, open_device

__all__ = ["Device", "open_device"]
