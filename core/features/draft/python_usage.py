"""Tells from a module's source which of its parameters are text, where no annotation says so."""
from __future__ import annotations

import ast
import collections
import functools
import inspect
from types import ModuleType
from typing import Iterator

TEXT_METHODS = {name for name in dir(str) if not hasattr(list, name) and not name.startswith("_")} - {"join", "format"}
ARITHMETIC = (ast.Sub, ast.Div, ast.FloorDiv, ast.Pow, ast.LShift, ast.RShift)


def names_among(*nodes: ast.AST) -> Iterator[str]:
    return (node.id for node in nodes if isinstance(node, ast.Name))


def has_constant(kinds: tuple[type, ...], *nodes: ast.AST) -> bool:
    return any(isinstance(node, ast.Constant) and type(node.value) in kinds for node in nodes)


def used_as_text(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in TEXT_METHODS:
        yield from names_among(node.func.value)
    elif isinstance(node, ast.Call) and [*names_among(node.func, *node.args[1:])] == ["isinstance", "str"]:
        yield from names_among(node.args[0])
    elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add) and has_constant((str,), node.left, node.right):
        yield from names_among(node.left, node.right)
    elif isinstance(node, ast.Compare) and has_constant((str,), *node.comparators):
        yield from names_among(node.left)


def used_as_number(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.BinOp) and (
            isinstance(node.op, ARITHMETIC) or has_constant((int, float), node.left, node.right)):
        yield from names_among(node.left, node.right)
    elif isinstance(node, ast.Compare) and has_constant((int, float), node.left, *node.comparators):
        yield from names_among(node.left, *node.comparators)


def handovers(tree: ast.AST) -> dict[str, set[str]]:
    """By the name of a parameter: the names that calls within the module pass for it."""
    parameters = {node.name: [one.arg for one in node.args.args if one.arg not in ("self", "cls")]
                  for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    passed: dict[str, set[str]] = collections.defaultdict(set)
    for call in ast.walk(tree):
        if isinstance(call, ast.Call):
            callee = str(getattr(call.func, "id", "") or getattr(call.func, "attr", ""))
            keywords = [(one.arg or "", one.value) for one in call.keywords if callee in parameters]
            for parameter, value in [*zip(parameters.get(callee, []), call.args), *keywords]:
                passed[parameter].update(names_among(value))
    return passed


@functools.lru_cache(maxsize=None)
def text_names(module: ModuleType | None) -> set[str]:
    """A module tends to give one name one meaning, so what any of its functions does with a name counts for all."""
    try:
        tree = ast.parse(inspect.getsource(module)) if module else ast.parse("")
    except (OSError, TypeError, SyntaxError):
        return set()
    numbers = {name for node in ast.walk(tree) for name in used_as_number(node)}
    passed = handovers(tree)
    found: set[str] = set()
    waiting = {name for node in ast.walk(tree) for name in used_as_text(node)} - numbers
    while waiting:
        found |= waiting
        waiting = {name for parameter in waiting for name in passed[parameter]} - found - numbers
    return found
