"""Spares MicroPython the slowest of its look-ups: those of constants and built-in functions."""

import ast
from collections import Counter
from collections.abc import Collection

from umpire_host.build.scopes import global_uses

_SMALL_INT = 1 << 30
_ARITHMETIC = (ast.Constant, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop)
_COMMON_BUILT_INS = {
    *("abs", "all", "any", "bool", "dict", "divmod", "enumerate", "int", "isinstance", "len"),
    *("list", "max", "min", "next", "range", "sorted", "str", "sum", "tuple", "zip"),
}


def inline_constants(tree: ast.Module, exported: Collection[str]) -> None:
    """A global that is set once, to a number or a text, gives way to its value."""
    uses = global_uses(tree)
    bindings = Counter(use.name for use in uses if use.binds or isinstance(use.node, ast.Global))
    inliner = _Inliner({use.node for use in uses if not use.binds})
    for at, statement in enumerate(tree.body):
        match statement:
            case ast.Assign([ast.Name(name)], value) if bindings[name] == 1:
                constant = _evaluated(inliner.visit(value))
                if constant is not None:
                    inliner.values[name] = constant
                    if name not in exported:
                        tree.body[at] = ast.copy_location(ast.Pass(), statement)
    inliner.visit(tree)


def bind_built_ins(tree: ast.Module) -> None:
    """Makes globals of them. Otherwise each use first searches the globals in vain."""
    uses = global_uses(tree)
    free = {use.name for use in uses} - {use.name for use in uses if use.binds}
    names = ", ".join(sorted(free & _COMMON_BUILT_INS))
    if names:
        tree.body[:0] = ast.parse(f"{names} = {names}").body


def _evaluated(node: ast.expr) -> int | str | None:
    if not all(isinstance(part, _ARITHMETIC) for part in ast.walk(node)):
        return None
    value = eval(ast.unparse(node))
    small = isinstance(value, int) and abs(value) < _SMALL_INT
    return value if small or isinstance(value, str) else None


class _Inliner(ast.NodeTransformer):
    def __init__(self, reads: set[ast.AST]) -> None:
        self.values: dict[str, int | str] = {}
        self._reads = reads

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node not in self._reads or node.id not in self.values:
            return node
        # Parsed, so that a minus sign is an operator and gets the brackets that it needs.
        return ast.parse(repr(self.values[node.id]), mode="eval").body
