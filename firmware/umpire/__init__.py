"""Umpire: the firmware of a pocket referee for tabletop wargames."""
