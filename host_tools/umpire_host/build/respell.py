"""Respells the firmware's inner names with words that MicroPython holds anyway.

Whenever MicroPython makes a string, it first compares it with every name that any loaded module
has. With a thousand names that is a third of the cost of a press and of start-up.
"""

import ast
import builtins
import io
import keyword
from array import array
from collections.abc import Iterable
from pathlib import Path
from types import GeneratorType

from umpire_host.build.scopes import all_uses, global_uses, imported_names, lookups_by_literal

# Names that MicroPython has in flash. One that a version lacks costs only its share of the time.
_WORDS = Path(__file__).with_name("runtime_words.txt")
_CALLED_FROM_OUTSIDE = {"run", "draw"}
_RESERVED = {*keyword.kwlist, "const", "self", "super"}
_LONGEST_INTERNED = 10  # A longer string literal is not a name to MicroPython.
_MOST_ARGUMENTS = 12  # In a function and those within it. Any more keep their names.
_BUILT_IN_TYPES = (
    *(array, bytearray, bytes, dict, int, list, memoryview, range, set, slice, str),
    *(GeneratorType, io.BufferedRandom, io.StringIO, OSError, StopIteration),
)


def respell(
    core: ast.Module,
    others: list[ast.Module],
    libraries: list[ast.Module],
    drivers: list[ast.Module],
) -> None:
    """Changes the merged module, `core`, and the `others` that load on demand.

    `libraries` hold the classes that the firmware inherits from. `drivers` are its modules that
    handle the runtime's own objects, or that the host calls. Any public attribute that they
    mention keeps its name.
    """
    nodes = _nodes([core, *others])
    library_nodes = _nodes(libraries)
    fixed = _literals(nodes) | _class_level_names(nodes) | _CALLED_FROM_OUTSIDE

    inherited = _attributes(library_nodes)
    foreign = _foreign_attributes(nodes) | _attributes(_nodes(drivers))
    public = {name for name in foreign if not name.startswith("_")}
    attributes = _defined_attributes(nodes) - fixed - inherited - public
    globals_ = _functions_and_variables(core) - fixed - imported_names([core, *others])

    # What the bytecode holds even after the respelling, and so costs nothing to use again.
    held = {word for word in _literals(ast.walk(core)) if len(word) <= _LONGEST_INTERNED}
    held |= _attributes(ast.walk(core)) - attributes
    held |= {use.name for use in global_uses(core)} - globals_

    words = _spellings(held, taken={use.name for use in all_uses(core)} | set(dir(builtins)))
    _rename_arguments(core, words[:_MOST_ARGUMENTS], fixed | _keywords(nodes + library_nodes))
    _rename_globals(core, _paired(globals_, words[_MOST_ARGUMENTS:]))

    taken = _attributes(nodes) | inherited | foreign | _class_level_names(nodes)
    taken.update(lookups_by_literal(nodes).values())
    _rename_attributes(nodes, _paired(attributes, _spellings(held, taken)))


def _paired(names: set[str], words: list[str]) -> dict[str, str]:
    """Names for which no word is left stay as they are."""
    return dict(zip(sorted(names), words, strict=False))


def _rename_globals(tree: ast.Module, new: dict[str, str]) -> None:
    for use in global_uses(tree):
        use.rename(new.get(use.name, use.name))


def _rename_arguments(tree: ast.Module, words: list[str], fixed: set[str]) -> None:
    """Bytecode holds the names of arguments, though not of other locals."""
    outer = {use.node for use in global_uses(tree)}
    for statement in tree.body:
        for function in (
            [statement] if isinstance(statement, ast.FunctionDef) else _methods(statement)
        ):
            nodes = list(ast.walk(function))
            names = {node.arg for node in nodes if isinstance(node, ast.arg)} - fixed - {"self"}
            for use in all_uses(function):
                if not isinstance(use.node, ast.Name | ast.arg):
                    names.discard(use.name)
            names -= {name for n in nodes if isinstance(n, ast.Nonlocal) for name in n.names}
            names -= _class_level_names(nodes)
            new = _paired(names, words)
            for node in nodes:
                if isinstance(node, ast.arg):
                    node.arg = new.get(node.arg, node.arg)
                elif isinstance(node, ast.Name) and node not in outer:
                    node.id = new.get(node.id, node.id)


def _rename_attributes(nodes: list[ast.AST], new: dict[str, str]) -> None:
    for node in nodes:
        if isinstance(node, ast.Attribute):
            node.attr = new.get(node.attr, node.attr)
        for method in _methods(node):
            method.name = new.get(method.name, method.name)


def _nodes(trees: Iterable[ast.AST]) -> list[ast.AST]:
    return [node for tree in trees for node in ast.walk(tree)]


def _keywords(nodes: list[ast.AST]) -> set[str]:
    return {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg}


def _functions_and_variables(tree: ast.Module) -> set[str]:
    """The globals other than imports and classes, whose names a fault shows."""
    bindings = [use for use in global_uses(tree) if use.binds]
    return {use.name for use in bindings if isinstance(use.node, ast.FunctionDef | ast.Name)}


def _defined_attributes(nodes: list[ast.AST]) -> set[str]:
    stored = [n for n in nodes if not isinstance(n, ast.Attribute) or isinstance(n.ctx, ast.Store)]
    return {name for name in _attributes(stored) if not name.endswith("__")}


def _foreign_attributes(nodes: list[ast.AST]) -> set[str]:
    """Those of the built-in types, and all that are reached from an imported name."""
    names = {name for kind in _BUILT_IN_TYPES for name in dir(kind)}
    modules = {
        alias.asname or alias.name
        for node in nodes
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    for node in nodes:
        root = node
        while isinstance(root, ast.Attribute):
            root = root.value
        if isinstance(node, ast.Attribute) and isinstance(root, ast.Name) and root.id in modules:
            names.add(node.attr)
    return names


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


def _spellings(held: set[str], taken: set[str]) -> list[str]:
    """Words that the bytecode holds, and then those that the runtime does."""
    words = dict.fromkeys([*sorted(held), *_WORDS.read_text("ascii").split()])
    usable = [word for word in words if word.isascii() and word.isidentifier() and word[0] != "_"]
    return [word for word in usable if word not in taken and word not in _RESERVED]
