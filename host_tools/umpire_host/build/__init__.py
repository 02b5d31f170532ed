"""From sources and packs to the files on the flash, and to a UF2 that holds them."""

from umpire_host.build.layout import device_files

__all__ = ["device_files"]
