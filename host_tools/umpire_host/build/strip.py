"""Takes out of a module what only people and the type checker read."""

import ast

_GUARD = "TYPE_CHECKING"


def strip(source: str, filename: str = "<source>") -> ast.Module:
    """The module without docstrings, annotations and TYPE_CHECKING blocks."""
    tree = ast.parse(source, filename)
    _Stripper().visit(tree)
    for node in ast.walk(tree):
        if node is not tree and getattr(node, "body", None) == []:
            node.body.append(ast.Pass())  # type: ignore[attr-defined]
        if isinstance(node, ast.Try) and not node.handlers and not node.finalbody:
            node.finalbody.append(ast.Pass())
    return ast.fix_missing_locations(tree)


def _is_guard(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) and node.id == _GUARD


class _Stripper(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if _is_guard(node.targets[0]) else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None:
            return None
        return self.visit_Assign(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        guarded = _is_guard(node.test)
        self.generic_visit(node)
        return node.orelse if guarded else node

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Constant(False) if _is_guard(node) else node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        # Viper compiles a function by the types in its signature.
        if "micropython.viper" not in map(ast.unparse, node.decorator_list):
            node.returns = None
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
        return self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        # MicroPython makes this same call of an f-string. Written out, it does not depend on how
        # the host's version of `ast.unparse` nests quotes.
        values: list[ast.expr] = []
        template = ast.Constant(_template(node, values))
        return ast.Call(
            ast.Attribute(template, "format", ast.Load()), [*map(self.visit, values)], []
        )


def _template(text: ast.expr, values: list[ast.expr]) -> str:
    """An f-string, or a part of one, as `str.format` takes it. Its expressions go in `values`."""
    if isinstance(text, ast.JoinedStr):
        return "".join(_template(part, values) for part in text.values)
    if isinstance(text, ast.FormattedValue):
        values.append(text.value)
        conversion = f"!{chr(text.conversion)}" if text.conversion > 0 else ""
        spec = f":{_template(text.format_spec, values)}" if text.format_spec else ""
        return "{" + conversion + spec + "}"
    return ast.literal_eval(text).replace("{", "{{").replace("}", "}}")
