"""The referee's settings, which outlast games."""

from umpire.game.store.record import read_record, write_record
from umpire.game.store.seal import NewerFormat
from umpire.rules.options import Option, filled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from umpire.board.files import Files


def _setting(name: str, label: str, default: int, values: "list[Any]", labels: str) -> Option:
    record = {"id": name, "label": label, "default": default, "values": values}
    record["labels"] = labels.split(",")
    return Option(record)


SETTINGS = [
    _setting("centimetres", "Distances", False, [False, True], "inches,cm"),
    _setting("brightness", "Brightness", 3, [1, 2, 3, 4, 5], "1,2,3,4,5"),
    _setting("sleep", "Screen off", 120, [30, 60, 120, 300, 900], "30 s,1 min,2 min,5 min,15 min"),
    _setting("flip", "Flip screen", False, [False, True], "no,yes"),
    _setting("stay-awake", "Stay awake", False, [False, True], "no,yes"),
]


class Settings:
    def __init__(self, files: "Files") -> None:
        self._files = files
        stored, self.problem = read_record(files, "settings")
        self.values = filled(SETTINGS, stored or {})
        self._saved = dict(self.values)

    def save(self) -> bool:
        """True if there was a change to write."""
        if self.values == self._saved:
            return False
        try:
            write_record(self._files, "settings", self.values)
        except NewerFormat:
            pass  # The file is later firmware's, so the change lasts until switching off.
        self._saved = dict(self.values)
        return True
