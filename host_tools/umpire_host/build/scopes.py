"""Finds where a module uses its names: globals, as against locals that are spelt the same."""

import ast
from collections.abc import Iterable, Iterator
from typing import NamedTuple

# The built-in functions that take an attribute's name as a string.
BY_NAME = ("getattr", "hasattr", "setattr", "delattr")
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Use(NamedTuple):
    """One place where a name is written."""

    name: str
    node: ast.AST
    binds: bool

    def rename(self, new: str) -> None:
        match self.node:
            case ast.Name():
                self.node.id = new
            case ast.alias():
                self.node.asname = None if new == self.node.name else new
            case ast.Global():
                self.node.names[self.node.names.index(self.name)] = new
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef() | ast.ExceptHandler():
                self.node.name = new


def all_uses(tree: ast.AST) -> list[Use]:
    return [use for node in ast.walk(tree) for use in _uses(node)]


def global_uses(tree: ast.Module) -> list[Use]:
    return [
        use
        for node in _in_scope(tree.body)
        for use in (*_uses(node), *_inner_globals(node, frozenset()))
    ]


def imported_names(trees: Iterable[ast.Module]) -> set[str]:
    """Every `name` of a `from ... import name`, by which another module must still know it."""
    imports = [n for tree in trees for n in ast.walk(tree) if isinstance(n, ast.ImportFrom)]
    return {alias.name for node in imports for alias in node.names}


def lookups_by_literal(nodes: Iterable[ast.AST]) -> dict[ast.AST, str]:
    """For each call like `getattr(thing, "size")`, its `getattr` and the name that it asks for."""
    found: dict[ast.AST, str] = {}
    for node in nodes:
        match node:
            case ast.Call(ast.Name(function), [_, ast.Constant(str(name)), *_]):
                if function in BY_NAME:
                    found[node.func] = name
    return found


def _uses(node: ast.AST) -> list[Use]:
    match node:
        case ast.Name():
            return [Use(node.id, node, not isinstance(node.ctx, ast.Load))]
        case ast.arg():
            return [Use(node.arg, node, True)]
        case ast.alias():
            return [Use(node.asname or node.name.partition(".")[0], node, True)]
        case ast.Global():
            return [Use(name, node, False) for name in node.names]
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef() | ast.ExceptHandler():
            return [Use(node.name, node, True)] if node.name else []
    return []


def _split(node: ast.AST) -> tuple[list[ast.AST], list[ast.AST]]:
    """A node's parts: those that run in the scope around it, and those in a scope of its own."""
    if isinstance(node, _FUNCTIONS):
        parts = list(ast.iter_child_nodes(node.args))
        arguments = [part for part in parts if isinstance(part, ast.arg)]
        defaults = [part for part in parts if not isinstance(part, ast.arg)]
        if isinstance(node, ast.Lambda):
            return defaults, [*arguments, node.body]
        return [*node.decorator_list, *defaults], [*arguments, *node.body]
    if isinstance(node, ast.ClassDef):
        return [*node.decorator_list, *node.bases, *node.keywords], [*node.body]
    if isinstance(node, _COMPREHENSIONS):
        first = node.generators[0]
        rest = [part for part in ast.iter_child_nodes(node) if part is not first]
        return [first.iter], [first.target, *first.ifs, *rest]
    return list(ast.iter_child_nodes(node)), []


def _in_scope(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    for node in nodes:
        yield node
        yield from _in_scope(_split(node)[0])


def _inner_globals(scope: ast.AST, enclosing: frozenset[str]) -> Iterator[Use]:
    """Uses of globals in the scope that a node opens. `enclosing` is what closures can reach."""
    nodes = list(_in_scope(_split(scope)[1]))
    if not nodes:
        return
    uses = [use for node in nodes for use in _uses(node)]
    declared = {use.name for use in uses if isinstance(use.node, ast.Global)}
    bound = {use.name for use in uses if use.binds}
    # `:=` in a comprehension binds in the scope around it.
    if isinstance(scope, _COMPREHENSIONS):
        bound -= _assigned_within(scope)
    else:
        bound = bound.union(*(_assigned_within(n) for n in nodes if isinstance(n, _COMPREHENSIONS)))
    local = (enclosing | bound) - declared
    if isinstance(scope, ast.ClassDef):
        # A class body reads the global until it has bound a name itself, as in `SIZE = SIZE`.
        # Its methods do not see its names at all.
        so_far = set(enclosing)
        for statement in scope.body:
            here = [use for node in _in_scope([statement]) for use in _uses(node)]
            yield from (use for use in here if not use.binds and use.name not in so_far)
            so_far |= {use.name for use in here if use.binds}
        local = enclosing
    else:
        yield from (use for use in uses if use.name not in local)
    for node in nodes:
        yield from _inner_globals(node, local)


def _assigned_within(comprehension: ast.AST) -> set[str]:
    return {node.target.id for node in ast.walk(comprehension) if isinstance(node, ast.NamedExpr)}
