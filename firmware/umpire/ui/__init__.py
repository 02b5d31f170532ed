"""Screens: keys in, a frame out."""
