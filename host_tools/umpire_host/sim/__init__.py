"""The simulator: the real firmware on the mock board."""

from pathlib import Path

from platformdirs import user_data_path


def state_folder() -> Path:
    """The simulated device's flash, where interactive games are kept."""
    return user_data_path("umpire", appauthor=False) / "simulator"
