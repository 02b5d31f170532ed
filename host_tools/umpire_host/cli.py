"""The `umpire` command. Only the chosen command's module is imported, so that each starts fast."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from umpire_host.errors import UserError

COMMANDS = {
    "sim": "the handheld, in the terminal",
    "flash": "put the firmware and packs on a Pico over USB",
    "image": "make one drag-and-drop file for a blank Pico",
    "doctor": "check a handheld's parts over USB",
    "roll": "roll on a table, or plain dice",
    "odds": "show the exact odds of a table, or of plain dice",
    "list": "list the tables and their options",
    "check": "find the mistakes in a pack",
    "import": "write a spreadsheet's or a text's tables as a TOML pack",
    "sheet": "make a printable quick reference of packs",
    "log": "export a game as a battle report, CSV or JSON",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(
        prog="umpire", description="A pocket referee for tabletop wargames."
    )
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    parsers = {
        name: commands.add_parser(
            name, help=summary, description=f"{summary[0].upper()}{summary[1:]}."
        )
        for name, summary in COMMANDS.items()
    }
    if not words or words[0] not in COMMANDS:
        parser.parse_args(words or ["--help"])
    command = import_module(f"umpire_host.commands.{words[0]}")
    command.configure(parsers[words[0]])
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # For a console that is not UTF-8.
    try:
        status = command.run(parsers[words[0]].parse_intermixed_args(words[1:])) or 0
        print(end="", flush=True)  # Unlike `flush`, this allows for output that is closed.
        return status
    except UserError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:  # The reader has gone, as `head` does.
        _drop_output()
        return 1
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        _drop_output()
        print(f"{error.strerror}. Make room, or send the output elsewhere.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _drop_output() -> None:
    """Python would otherwise fail again when it flushes standard output at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
