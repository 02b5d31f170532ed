"""Small stand-ins for the `umpire` package, to give to the build."""

from pathlib import Path
from textwrap import dedent

# Says which firmware and packs it was started with.
REPORTER = """
    def run(manifest):
        sizes = [len(open(pack["file"], "rb").read()) for pack in manifest["packs"]]
        print("started", {edition!r}, manifest["profile"].get("panel"), sizes)
"""


def write_tree(folder: Path, **modules: str) -> Path:
    """`ui__menu="..."` is the source of umpire.ui.menu. Returns the package."""
    package = folder / "umpire"
    for name, source in modules.items():
        path = package.joinpath(*name.split("__")).with_suffix(".py")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(source), encoding="utf-8")
    return package


def reporter(folder: Path, edition: str = "first") -> Path:
    return write_tree(folder / edition, app=REPORTER.format(edition=edition))
