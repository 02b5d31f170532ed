"""Joins the modules that start-up needs into one, which imports in less than half the time.

A module that only functions import stays apart, to be loaded on demand. On the device there are no
packages: `umpire.app` with all that it imports is `umpire_app`, and `umpire.a.b` is `umpire_a_b`.
"""

import ast
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter
from itertools import count
from pathlib import Path

from umpire_host.build.modules import Module, read_modules
from umpire_host.errors import UserError

ENTRY = "umpire.app"

# What a global stands for: the module that defines it, or the import statement that brings it from
# outside the firmware; and its name there.
Symbol = tuple[str, str]


def device_name(module: str) -> str:
    return module.replace(".", "_")


def merge(package: Path) -> dict[str, str]:
    """The source of each module on the device, by its name there."""
    modules = read_modules(package, ENTRY)
    core = _start_up_order(modules)
    symbols = {module.name: _symbols(module, modules) for module in core}
    names = _choose_names(core, symbols)
    renamed = {
        module: {name: names[symbol] for name, symbol in table.items()}
        for module, table in symbols.items()
    }
    for module in core:
        for use in module.uses:
            use.rename(renamed[module.name].get(use.name, use.name))
    for module in modules.values():
        for node in module.imports:
            _redirect(node, renamed)
    sources = {ENTRY: _join(core)}
    sources |= {name: ast.unparse(modules[name].tree) for name in modules if name not in renamed}
    return {device_name(name): source + "\n" for name, source in sources.items()}


def _start_up_order(modules: dict[str, Module]) -> list[Module]:
    """The entry module and all that it imports at once, each after what it needs."""
    needs = {name: [str(node.module) for node in modules[name].top_imports] for name in modules}
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
        raise UserError(
            f"{modules[cycle[0]].path}: the imports form a circle, {' -> '.join(cycle)}. "
            "Move what they share to a module of its own."
        ) from error
    reached = {ENTRY}
    for name in reversed(order):
        if name in reached:
            reached.update(needs[name])
    return [modules[name] for name in order if name in reached]


def _symbols(module: Module, modules: dict[str, Module]) -> dict[str, Symbol]:
    return {name: _resolve(module, name, modules) for name in sorted(module.bound)}


def _resolve(module: Module, name: str, modules: dict[str, Module]) -> Symbol:
    while name in module.imported:
        source, name = module.imported[name]
        module = modules[source]
    bindings = [use.node for use in module.uses if use.binds and use.name == name]
    for statement in module.tree.body:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            for alias in statement.names:
                if bindings == [alias]:
                    return f"import {getattr(statement, 'module', '')}:{alias.name}", name
    return module.name, name


def _choose_names(core: list[Module], symbols: dict[str, dict[str, Symbol]]) -> dict[Symbol, str]:
    """A name of its own for every symbol: the one that it has, unless that would clash."""
    spelt = {name for module in core for name in module.names}
    built_in = {use.name for module in core for use in module.uses if use.name not in module.bound}
    constants = {(module.name, name) for module in core for name in _constants(module)}
    every = dict.fromkeys(symbol for table in symbols.values() for symbol in table.values())
    taken = set(built_in)
    names = {}
    # The compiler knows `micropython` and `const` by their spelling, and main.py calls `run`.
    for symbol in sorted(every, key=lambda s: (not s[0].startswith("import "), s[0] != ENTRY)):
        name = symbol[1]
        users = [module for module in core if symbol in symbols[module.name].values()]
        # Under an alias, a module may use the name for something else.
        hidden = any(symbols[m.name].get(name) != symbol and name in m.names for m in users)
        # MicroPython puts a constant's value in place of its name in every scope of a file.
        if symbol in constants:
            hidden |= any(name in module.local_names for module in core)
        if name in taken or hidden:
            numbered = (f"{symbol[1]}_{number}" for number in count(2))
            name = next(new for new in numbered if new not in taken and new not in spelt)
        taken.add(name)
        names[symbol] = name
    return names


def _constants(module: Module) -> Iterable[str]:
    for statement in module.tree.body:
        match statement:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"))):
                yield name


def _redirect(node: ast.ImportFrom, renamed: dict[str, dict[str, str]]) -> None:
    """Points an import at the module that holds its names on the device."""
    source = str(node.module)
    node.module = device_name(ENTRY if source in renamed else source)
    for alias in node.names:
        local = alias.asname or alias.name
        alias.name = renamed.get(source, {}).get(alias.name, alias.name)
        alias.asname = None if local == alias.name else local


def _join(core: list[Module]) -> str:
    lines = []
    imports = set()
    for module in core:
        lines.append(f"# {module.name}")
        for statement in module.tree.body:
            text = ast.unparse(statement)
            if statement not in module.top_imports and text not in imports:
                lines.append(text)
            if isinstance(statement, ast.Import | ast.ImportFrom):
                imports.add(text)
    return "\n".join(lines)
