"""Feedback from Python code: the literals of its source, and twins of its functions that call the engine's hooks.

A function keeps its own code but for the episodes that want feedback, so the others run at full speed.
"""
from __future__ import annotations

import ast
import gc
import os
import sys
import warnings
from collections.abc import Iterator
from types import CodeType, FunctionType, ModuleType
from typing import TypeVar

from covey_meter import PLUGINS, is_installed

Function = TypeVar("Function", ast.FunctionDef, ast.AsyncFunctionDef)

MOST_SOURCE_BYTES = 400_000
LONGEST_LITERAL = 64
# A constant that stands for the engine until the twin is compiled, so that the target gains no global name.
ENGINE = "\0covey"
# As in PyObject_RichCompare, and then `in`.
OPERATORS: list[type] = [ast.Lt, ast.LtE, ast.Eq, ast.NotEq, ast.Gt, ast.GtE, ast.In]
TEXT_SEARCHES = {"startswith", "endswith", "find", "index", "count", "partition", "split", "removeprefix"}
# Any other may compile or pickle the function, and must not meet a twin.
PLAIN_DECORATORS = {"property", "setter", "getter", "deleter", "cached_property", "staticmethod", "classmethod",
                    "abstractmethod", "override", "final", "contextmanager", "wraps", "lru_cache", "cache"}


def literals_in(node: ast.AST) -> Iterator[object]:
    """But for those that only document, or word an error."""
    if isinstance(node, ast.Constant):
        yield node.value
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        yield from (-value for value in literals_in(node.operand) if isinstance(value, (int, float)))
    elif not isinstance(node, ast.Raise) and not is_docstring(node):
        for child in ast.iter_child_nodes(node):
            yield from literals_in(child)


def is_drawable(value: object) -> bool:
    if isinstance(value, (str, bytes)):
        is_plain = isinstance(value, bytes) or value.isprintable() or value.isspace()
        return is_plain and 0 < len(value) <= LONGEST_LITERAL
    return isinstance(value, float) or (type(value) is int and -2 ** 63 <= value < 2 ** 63)


def is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def name_of(decorator: ast.expr) -> str:
    named = decorator.func if isinstance(decorator, ast.Call) else decorator
    return str(getattr(named, "attr", getattr(named, "id", "")))


class Hooker(ast.NodeTransformer):
    """Adds a call at the start of each block, and passes what is compared through the engine."""

    def __init__(self, path: str, places: list[tuple[str, int]]) -> None:
        self.path = path
        self.places = places

    def hook(self, name: str, at: ast.expr | ast.stmt, *arguments: ast.expr) -> ast.expr:
        self.places.append((self.path, at.lineno))
        function = ast.Attribute(ast.Constant(ENGINE), name, ast.Load())
        return ast.copy_location(ast.Call(function, [ast.Constant(len(self.places) - 1), *arguments], []), at)

    def watch(self, value: ast.expr, others: list[ast.expr] | list[ast.pattern]) -> ast.expr:
        wanted = [ast.Constant(one) for other in others for one in literals_in(other) if is_drawable(one)]
        return self.hook("watch", value, value, ast.Tuple(list(wanted), ast.Load())) if wanted else value

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if not isinstance(node, (ast.Module, ast.ClassDef)):
            for field in ("body", "orelse"):
                block = getattr(node, field, None)
                if isinstance(block, list) and block:
                    entry = ast.copy_location(ast.Expr(self.hook("enter", block[0])), block[0])
                    block.insert(is_docstring(block[0]), entry)
        return node

    def visit_function(self, node: Function) -> ast.AST:
        return self.generic_visit(node) if PLAIN_DECORATORS.issuperset(map(name_of, node.decorator_list)) else node

    visit_FunctionDef = visit_AsyncFunctionDef = visit_function

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        kind = type(ast.In() if isinstance(node.ops[0], ast.NotIn) else node.ops[0])
        if len(node.ops) > 1:
            node.comparators[0] = self.watch(node.comparators[0], [node.left, *node.comparators[1:]])
        elif kind in OPERATORS:
            call = self.hook("compare", node, node.left, node.comparators[0], ast.Constant(OPERATORS.index(kind)))
            return ast.copy_location(ast.UnaryOp(ast.Not(), call), node) if isinstance(node.ops[0], ast.NotIn) else call
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr in TEXT_SEARCHES:
            node.func.value = self.watch(node.func.value, node.args[:1])
        return node

    def visit_Match(self, node: ast.Match) -> ast.AST:
        self.generic_visit(node)
        node.subject = self.watch(node.subject, [case.pattern for case in node.cases])
        return node


def functions_in(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from functions_in(constant)


def with_engine(code: CodeType, engine: ModuleType) -> CodeType:
    def replaced(constant: object) -> object:
        if isinstance(constant, CodeType):
            return with_engine(constant, engine)
        return engine if isinstance(constant, str) and constant == ENGINE else constant
    return code.replace(co_consts=tuple(map(replaced, code.co_consts)))


def by_place(code: CodeType) -> dict[tuple[str, int], CodeType | None]:
    """None where two share a name and a line, as lambdas can."""
    found: dict[tuple[str, int], CodeType | None] = {}
    for function in functions_in(code):
        place = function.co_name, function.co_firstlineno
        found[place] = None if place in found else function
    return found


class Probes:
    def __init__(self, target: ModuleType, engine: ModuleType) -> None:
        self.target = target
        self.engine = engine
        self.places: list[tuple[str, int]] = []
        self.swaps: list[tuple[FunctionType, CodeType, CodeType]] | None = None

    def paths(self) -> list[str]:
        """The target's file, then the rest of its package, then whatever else is not installed."""
        package = self.target.__name__.partition(".")[0]
        ranked = []
        for name, module in list(sys.modules.items()):
            # A lazy module would load if it were asked.
            path = object.__getattribute__(module, "__dict__").get("__file__") if type(module) is ModuleType else None
            is_ours = name.partition(".")[0] == package
            if isinstance(path, str) and path.endswith(".py") and (
                    is_ours or not (is_installed(path) or os.path.realpath(path).startswith(PLUGINS))):
                ranked.append((module is not self.target, not is_ours, path))
        return list(dict.fromkeys(path for *_, path in sorted(ranked)))

    def trees(self) -> Iterator[tuple[str, ast.Module]]:
        left = MOST_SOURCE_BYTES
        for path in self.paths():
            try:
                if (size := os.path.getsize(path)) > left:
                    continue
                left -= size
                with open(path, "rb") as file:
                    tree = ast.parse(file.read(), path)
            except (OSError, SyntaxError, ValueError):
                continue
            yield path, tree

    def literals(self) -> list[object]:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            found = {(type(one), one): one for _, tree in self.trees() for one in literals_in(tree) if is_drawable(one)}
        return list(found.values())

    def twins(self) -> dict[tuple[str, CodeType], CodeType]:
        """By the code that the source gives as it is, so a function that came from anything else has none."""
        found = {}
        for path, tree in self.trees():
            plain = by_place(compile(tree, path, "exec", dont_inherit=True))
            hooked = ast.fix_missing_locations(Hooker(path, self.places).visit(tree))
            module = with_engine(compile(hooked, path, "exec", dont_inherit=True), self.engine)
            for place, twin in by_place(module).items():
                if twin and (own := plain.get(place)) and own.co_freevars == twin.co_freevars:
                    found[path, own] = twin
        return found

    def switch(self, is_on: bool) -> bool:
        """Gives whether any function now has hooks."""
        if self.swaps is None:
            self.swaps = []
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                twins = self.twins()
            paths = {path for path, _ in twins}
            for one in gc.get_objects():
                if type(one) is FunctionType and (code := one.__code__).co_filename in paths:
                    if twin := twins.get((code.co_filename, code)):
                        self.swaps.append((one, code, twin))
        for function, own, twin in self.swaps:
            if function.__code__ is (own if is_on else twin):
                function.__code__ = twin if is_on else own
        return is_on and bool(self.swaps)
