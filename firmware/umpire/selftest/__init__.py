"""Checks of a handheld's parts, for its own screen and for `umpire doctor`. Loaded on demand."""
