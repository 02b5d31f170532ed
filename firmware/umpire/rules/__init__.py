"""Dice, tables, rulings and odds. Pure: no I/O, no clock and no game's name."""
