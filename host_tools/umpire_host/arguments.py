"""Arguments that several commands take."""

from argparse import ArgumentParser


def add_packs(parser: ArgumentParser) -> None:
    parser.add_argument(
        "packs", nargs="*", metavar="PACK", help="a bundled pack or a file (default: all bundled)"
    )


def add_pack_and_json(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--pack",
        action="append",
        default=[],
        help="a bundled pack or a file; may be repeated (default: all bundled)",
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_request(parser: ArgumentParser) -> None:
    """What `read_request` takes."""
    add = parser.add_argument
    add("table", metavar="TABLE|DICE", help="a table from `umpire list`, or dice such as 2d6+1")
    add(
        "words",
        nargs="*",
        default=[],
        metavar="OPTION[=VALUE]",
        help="the table's options and the game's values, modifier=N, count=N, or for dice target=N",
    )
    add_pack_and_json(parser)
