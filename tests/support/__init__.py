"""Shared test code: the emulated Pico, the unix port, and a handheld on each."""
