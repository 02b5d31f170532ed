"""A model of the Pico and its parts, for running the real firmware on a computer."""
