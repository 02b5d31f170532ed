"""Reads the firmware's modules, and refuses what merging or respelling would change."""

import ast
from pathlib import Path
from typing import TypeGuard

from umpire_host.build.scopes import BY_NAME, all_uses, global_uses, lookups_by_literal
from umpire_host.build.strip import strip
from umpire_host.errors import UserError

PACKAGE = "umpire"
_REFLECTION = {*BY_NAME, "dir", "eval", "exec", "globals", "locals", "vars"}
_RESPELT = "needs names that the build respells."


def _is_internal(node: ast.AST) -> TypeGuard[ast.ImportFrom]:
    return isinstance(node, ast.ImportFrom) and _in_package(node.module or "")


def _in_package(name: str) -> bool:
    return name.partition(".")[0] == PACKAGE


class Module:
    def __init__(self, name: str, path: Path) -> None:
        self.name = name
        self.path = path
        try:
            self.tree = strip(path.read_text(encoding="utf-8"), str(path))
        except SyntaxError as error:
            raise UserError(f"{path}:{error.lineno}: {error.msg}. Correct that line.") from error
        self.uses = global_uses(self.tree)
        everywhere = set(all_uses(self.tree))
        self.names = {use.name for use in everywhere}
        self.local_names = {use.name for use in everywhere.difference(self.uses)}
        self.bound = {use.name for use in self.uses if use.binds}
        self.imports = [node for node in ast.walk(self.tree) if _is_internal(node)]
        self.top_imports = [node for node in self.imports if node in self.tree.body]
        # A global's name: the module that it comes from, and its name there.
        self.imported = {
            alias.asname or alias.name: (str(node.module), alias.name)
            for node in self.top_imports
            for alias in node.names
        }
        self._check_imports()
        self._check_names_are_written_out()

    def refuse(self, node: ast.AST, problem: str) -> UserError:
        return UserError(f"{self.path}:{getattr(node, 'lineno', 1)}: {problem}")

    def _check_imports(self) -> None:
        for node in ast.walk(self.tree):
            whole = isinstance(node, ast.Import) and any(_in_package(a.name) for a in node.names)
            vague = isinstance(node, ast.ImportFrom) and (node.level or node.names[0].name == "*")
            if whole or vague:
                raise self.refuse(
                    node, "this import cannot be merged. Write `from umpire.x.y import name`."
                )
        binding = {use.node for use in self.uses if use.binds}
        for node in self.imports:
            if node not in self.top_imports and node.names[0] in binding:
                raise self.refuse(
                    node,
                    "a conditional import cannot be merged. "
                    "Put it at the top of the file, or in the function that needs it.",
                )
        aliases = {alias for node in self.top_imports for alias in node.names}
        for use in self.uses:
            if use.binds and use.name in self.imported and use.node not in aliases:
                raise self.refuse(
                    use.node, f"`{use.name}` is both imported and assigned. Rename one of them."
                )

    def _check_names_are_written_out(self) -> None:
        literal = lookups_by_literal(ast.walk(self.tree))
        for use in self.uses:
            if use.name in _REFLECTION - self.bound and use.node not in literal:
                raise self.refuse(use.node, f"`{use.name}` {_RESPELT} Write the name out.")
        for node in ast.walk(self.tree):
            match node:
                case ast.Attribute(attr="__dict__"):
                    raise self.refuse(node, f"`__dict__` {_RESPELT} Write the name out.")
                case ast.keyword(arg=None, value=place) | ast.arguments(kwarg=ast.arg() as place):
                    raise self.refuse(place, f"`**` {_RESPELT} Write the arguments out.")
                case ast.ClassDef(body=body):
                    for statement in body:
                        if not isinstance(statement, ast.Assign | ast.FunctionDef | ast.Pass):
                            raise self.refuse(
                                statement,
                                "a class may hold only assignments and `def`. Move this out of it.",
                            )


def read_modules(package: Path, entry: str) -> dict[str, Module]:
    """Every module that `entry` can come to import, at once or on demand."""
    path = _find(package, entry)
    if path is None:
        raise UserError(f"{package}: there is no module {entry}. Install pico-umpire again.")
    modules = {entry: Module(entry, path)}
    queue = [modules[entry]]
    for module in queue:
        for node in module.imports:
            name = str(node.module)
            if name not in modules:
                path = _find(package, name)
                if path is None:
                    raise module.refuse(node, f"there is no module {name}. Correct the import.")
                modules[name] = Module(name, path)
                queue.append(modules[name])
            for alias in node.names:
                _check_export(modules[name], alias.name, module, node)
    return modules


def _find(package: Path, name: str) -> Path | None:
    stem = package.joinpath(*name.split(".")[1:])
    return next(filter(Path.is_file, (stem / "__init__.py", stem.with_suffix(".py"))), None)


def _check_export(source: Module, name: str, importer: Module, node: ast.AST) -> None:
    if name not in source.bound:
        raise importer.refuse(
            node, f"{source.name} does not define `{name}`. Import it from the module that does."
        )
    # An import copies a value, but merged modules would share the variable.
    if any(use.name == name and isinstance(use.node, ast.Global) for use in source.uses):
        raise importer.refuse(
            node, f"{source.name} changes `{name}` with `global`. Import a function that reads it."
        )
