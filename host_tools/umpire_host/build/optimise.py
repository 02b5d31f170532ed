"""The passes that make the merged sources quicker on MicroPython, in their order.

Lines keep their numbers, so a traceback still leads to the merged source.
"""

import ast
from collections.abc import Iterable

from umpire_host.build.inline import bind_built_ins, inline_constants
from umpire_host.build.merge import ENTRY, device_name
from umpire_host.build.respell import respell
from umpire_host.build.scopes import imported_names


def optimise(
    sources: dict[str, str], libraries: Iterable[bytes], drivers: Iterable[bytes]
) -> dict[str, str]:
    """`sources` are as `merge` gives them. `respell` says what the other two are."""
    trees = {name: ast.parse(source) for name, source in sources.items()}
    core = trees[device_name(ENTRY)]
    others = [tree for tree in trees.values() if tree is not core]
    inline_constants(core, exported=imported_names(trees.values()))
    respell(core, others, [*map(ast.parse, libraries)], [*map(ast.parse, drivers)])
    bind_built_ins(core)
    return {name: _unparse(tree, sources[name]) for name, tree in trees.items()}


def _unparse(tree: ast.Module, source: str) -> str:
    """Each statement on the line that it had. A new one takes line 1, which was a comment."""
    lines = source.splitlines()
    for statement in tree.body:
        first = min(n.lineno for n in [statement, *getattr(statement, "decorator_list", [])])
        text = ast.unparse(statement).splitlines()
        lines[first - 1 : first - 1 + len(text)] = text
    return "\n".join(lines) + "\n"
