"""Respells the firmware's inner names with words that its bytecode holds anyway.

Whenever MicroPython makes a string, it first compares it with every name that any loaded module
has. With a thousand names that is a third of the cost of a press and of start-up. Lines keep their
numbers, so a traceback still leads to the merged source, though not by its function names.
"""

import ast
import builtins
import keyword
from collections.abc import Iterable, Iterator

from umpire_host.build.merge import ENTRY, device_name
from umpire_host.build.scopes import all_uses, global_uses

_LONGEST_INTERNED = 10  # A longer string literal is not a name to MicroPython.
_CALLED_FROM_OUTSIDE = {"run"}


def respell(sources: dict[str, str], libraries: Iterable[bytes]) -> dict[str, str]:
    """`libraries` are the sources of the classes that the firmware inherits from."""
    trees = {name: ast.parse(source) for name, source in sources.items()}
    core = trees[device_name(ENTRY)]
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    literals = _literals(nodes)
    attributes = _attributes(nodes)
    foreign = _attributes([node for code in libraries for node in ast.walk(ast.parse(code))])
    bare = {use.name for use in all_uses(core)}
    held = {word for word in _literals(ast.walk(core)) if len(word) <= _LONGEST_INTERNED}
    private = {name for name in attributes if name.startswith("_") and not name.endswith("__")}
    in_classes = _class_level_names(nodes)

    uses = global_uses(core)
    own = {
        use.name for use in uses if use.binds and isinstance(use.node, ast.FunctionDef | ast.Name)
    }
    own -= {
        alias.name for node in nodes if isinstance(node, ast.ImportFrom) for alias in node.names
    }
    own -= _CALLED_FROM_OUTSIDE | literals | in_classes
    words = (held | _attributes(ast.walk(core)) - private) - bare - set(dir(builtins))
    new_globals = dict(zip(sorted(own), _spellings(words), strict=False))

    words = (held | bare - own) - attributes - foreign - in_classes
    private -= literals | foreign | in_classes
    new_attributes = dict(zip(sorted(private), _spellings(words), strict=False))

    for use in uses:
        use.rename(new_globals.get(use.name, use.name))
    for node in nodes:
        if isinstance(node, ast.Attribute):
            node.attr = new_attributes.get(node.attr, node.attr)
        for method in _methods(node):
            method.name = new_attributes.get(method.name, method.name)
    return {name: _unparse(tree, sources[name]) for name, tree in trees.items()}


def _literals(nodes: Iterable[ast.AST]) -> set[str]:
    return {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}


def _methods(node: ast.AST) -> list[ast.FunctionDef]:
    body = node.body if isinstance(node, ast.ClassDef) else []
    return [statement for statement in body if isinstance(statement, ast.FunctionDef)]


def _class_level_names(nodes: list[ast.AST]) -> set[str]:
    """Names used where a class's own names hide the globals: outside the bodies of its methods."""
    parts: list[ast.AST] = []
    for node in nodes:
        for statement in node.body if isinstance(node, ast.ClassDef) else []:
            if isinstance(statement, ast.FunctionDef):
                parts += [statement.args, *statement.decorator_list]
            else:
                parts.append(statement)
    return {node.id for part in parts for node in ast.walk(part) if isinstance(node, ast.Name)}


def _attributes(nodes: Iterable[ast.AST]) -> set[str]:
    names = set()
    for node in nodes:
        if isinstance(node, ast.Attribute):
            names.add(node.attr)
        names.update(method.name for method in _methods(node))
    return names


def _spellings(words: set[str]) -> Iterator[str]:
    for word in sorted(words):
        usable = word.isascii() and word.isidentifier() and not keyword.iskeyword(word)
        if usable and not word.startswith("_") and word != "const":
            yield word


def _unparse(tree: ast.Module, source: str) -> str:
    """Each statement on the line that it had."""
    lines = source.splitlines()
    for statement in tree.body:
        first = min(n.lineno for n in [statement, *getattr(statement, "decorator_list", [])])
        text = ast.unparse(statement).splitlines()
        lines[first - 1 : first - 1 + len(text)] = text
    return "\n".join(lines) + "\n"
