"""Draws, checks and exports the handheld's circuit, board and case. Run it with `make hardware`."""

from pathlib import Path

HARDWARE = Path(__file__).parents[1]
