"""A model of the Pico and its parts, for running the real firmware on a computer."""

from umpire_host.mock.pico import MockPico
from umpire_host.mock.runtime import install

__all__ = ["MockPico", "install"]
