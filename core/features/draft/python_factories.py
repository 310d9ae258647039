"""Tells which class's instances a Python function returns, by following its `return` statements."""
from __future__ import annotations

import ast
import functools
import inspect
from types import FunctionType, ModuleType
from typing import Any

from python_source import definition_of, last_name, nodes_of, plain

DEEPEST = 4
# With its docstring.
MOST_STATEMENTS = 3


def named_by(node: ast.expr, function: FunctionType, owner: type | None) -> Any:
    """The global that a name, which may have dots, stands for; or the class that a parameter usually holds."""
    if isinstance(node, ast.Attribute):
        home = named_by(node.value, function, owner)
        return vars(home).get(node.attr) if isinstance(home, ModuleType) else None
    name = last_name(node)
    if name in function.__code__.co_varnames:
        default = (function.__kwdefaults__ or {}).get(name)
        return owner if name == "cls" else default if isinstance(default, type) else None
    return function.__globals__.get(name)


def classes_of(node: ast.expr | None, function: FunctionType, owner: type | None, depth: int) -> set[type | None]:
    """Those that the value may have. None stands for any that is not known."""
    if not node or depth > DEEPEST:
        return {None}
    if isinstance(node, ast.IfExp):
        return classes_of(node.body, function, owner, depth) | classes_of(node.orelse, function, owner, depth)
    if isinstance(node, ast.Name) and node.id in function.__code__.co_varnames:
        values = [one.value for one in nodes_of(function) if isinstance(one, ast.Assign)
                  and isinstance(one.targets[0], ast.Name) and one.targets[0].id == node.id]
        kinds = {kind for one in values for kind in classes_of(one, function, owner, depth + 1)}
        return {owner} if node.id == "self" else kinds or {None}
    if not isinstance(node, ast.Call):
        constant = named_by(node, function, owner)
        return {None if constant is None else type(constant)}
    callee = named_by(node.func, function, owner)
    if isinstance(callee, type):
        return {callee}
    if callee is not None or not isinstance(node.func, ast.Attribute):
        return products_of(plain(callee), None, depth + 1)
    receiver = named_by(node.func.value, function, owner)
    homes = classes_of(node.func.value, function, owner, depth + 1)
    home = receiver if isinstance(receiver, type) else next(iter(homes)) if len(homes) == 1 else None
    method = plain(inspect.getattr_static(home, node.func.attr, None)) if home else None
    # A method that gives its own class on one path is taken to do so on all.
    return {home if home in products_of(method, home, depth + 1) else None}


@functools.cache
def products_of(function: FunctionType | None, owner: type | None, depth: int = 0) -> set[type | None]:
    """`owner` is the class of a method."""
    results = [node.value for node in nodes_of(function) if isinstance(node, ast.Return)]
    return {kind for one in results if function for kind in classes_of(one, function, owner, depth)} or {None}


def is_factory(function: FunctionType | None, kind: type) -> bool:
    """A long function in another file is an algorithm whose result happens to be of the class."""
    definition = definition_of(function)
    if not function or not definition:
        return False
    is_near = function.__module__ == kind.__module__ or len(definition.body) <= MOST_STATEMENTS
    return is_near and products_of(function, None) == {kind}
