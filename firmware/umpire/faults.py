"""The record of unexpected exceptions, which `umpire doctor` reads."""

import io
import sys

from umpire.game.store.record import read_record, write_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.board.files import Files

_MOST_KEPT = 3


def describe(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"


def log_fault(files: "Files", error: Exception) -> None:
    """A fault that keeps happening is written once, so that it does not wear the flash."""
    try:
        text = _traceback(error)
        faults = read_record(files, "faults")[0] or []
        if text not in faults:
            write_record(files, "faults", (faults + [text])[-_MOST_KEPT:])
    except (OSError, MemoryError):
        pass  # The screen and the console have told of the fault.


def _traceback(error: Exception) -> str:
    trace = io.StringIO()
    if hasattr(sys, "print_exception"):
        sys.print_exception(error, trace)
    # The build respells the names of functions, so only the line numbers mean anything.
    lines = [line.split(", in ")[0] for line in trace.getvalue().split("\n")]
    return "\n".join(lines)[-600:] or describe(error)
