"""Finds the syntax tree of a Python function, and what it calls, raises and assigns."""
from __future__ import annotations

import ast
import functools
import inspect
import re
import tokenize
import warnings
from types import FunctionType
from typing import Any, Callable, Iterable, Iterator

Definition = ast.FunctionDef | ast.AsyncFunctionDef
DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef
ITEM_METHODS = {ast.Load: "__getitem__", ast.Store: "__setitem__", ast.Del: "__delitem__"}
BUILTIN_METHODS = {"len": "__len__", "reversed": "__reversed__", "repr": "__repr__",
                   **dict.fromkeys(["iter", "list", "tuple", "set", "sorted"], "__iter__")}


def parse(text: str | bytes) -> ast.Module:
    """Empty if it is not Python."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError):
        return ast.Module([], [])


@functools.cache
def text_of(path: str) -> str:
    try:
        with tokenize.open(path) as file:
            return file.read()
    except (OSError, SyntaxError, ValueError):
        return ""


@functools.cache
def tree_of(path: str) -> ast.Module:
    return parse(text_of(path))


def statements_in(body: Iterable[ast.AST], opened: tuple[type, ...] = (ast.AST,)) -> Iterator[ast.AST]:
    """Each statement, and those within the ones of the `opened` kinds."""
    for statement in body:
        yield statement
        if isinstance(statement, opened):
            for block in ("body", "orelse", "handlers", "finalbody"):
                yield from statements_in(getattr(statement, block, ()), opened)


@functools.cache
def definitions_in(path: str) -> dict[tuple[int, str], Definition]:
    return {(min(one.lineno for one in [node, *node.decorator_list]), node.name): node
            for node in statements_in(tree_of(path).body) if isinstance(node, DEFINITIONS)}


def plain(thing: Any) -> FunctionType | None:
    """The Python function behind a method, a property or a decorator."""
    for _ in range(8):
        if isinstance(thing, (staticmethod, classmethod)) or inspect.ismethod(thing):
            thing = thing.__func__
        elif isinstance(thing, property):
            thing = thing.fget
        elif isinstance(thing, functools.cached_property):
            thing = thing.func
        elif isinstance(thing, FunctionType) and "__wrapped__" not in vars(thing):
            return thing
        elif callable(thing) and not isinstance(thing, type):
            thing = inspect.getattr_static(thing, "__wrapped__", None)
        else:
            break
    return None


@functools.cache
def definition_of(function: FunctionType | None) -> Definition | None:
    if not function:
        return None
    code = function.__code__
    path = function.__globals__.get("__file__") if code.co_filename.startswith("<frozen") else code.co_filename
    return definitions_in(path or "").get((code.co_firstlineno, code.co_name))


@functools.cache
def nodes_of(function: FunctionType | None) -> list[ast.AST]:
    """All that is in its body, but for plain names and constants."""
    definition = definition_of(function)
    nodes: list[ast.AST] = [*definition.body] if definition else []
    for node in nodes:
        for field in node._fields:
            value = getattr(node, field, None)
            nodes += [one for one in (value if isinstance(value, list) else [value])
                      if isinstance(one, ast.AST) and one._fields and not isinstance(one, (ast.Name, ast.Constant))]
    return nodes


def operator_at(node: ast.AST) -> tuple[ast.expr, str, list[ast.expr]] | None:
    """The receiver, the method and the arguments that `a[k]`, `k in a`, `for k in a` or `len(a)` stands for."""
    if isinstance(node, ast.Subscript):
        return node.value, ITEM_METHODS[type(node.ctx)], [node.slice]
    if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
        return node.comparators[0], "__contains__", [node.left]
    if isinstance(node, (ast.For, ast.comprehension)):
        return node.iter, "__iter__", []
    if isinstance(node, ast.Call) and len(node.args) == 1 and last_name(node.func) in BUILTIN_METHODS:
        return node.args[0], BUILTIN_METHODS[last_name(node.func)], []
    return None


@functools.cache
def calls_in(function: FunctionType | None) -> list[ast.Call]:
    """With operators on `self` as the calls that they are."""
    nodes = nodes_of(function)
    return [node for node in nodes if isinstance(node, ast.Call)] + [
        ast.Call(ast.Attribute(receiver, method, ast.Load()), arguments, [])
        for receiver, method, arguments in filter(None, map(operator_at, nodes)) if last_name(receiver) == "self"]


def last_name(node: ast.AST | None) -> str:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def own_attribute(node: ast.AST) -> str:
    """`x`, of `self.x`."""
    return node.attr if isinstance(node, ast.Attribute) and last_name(node.value) == "self" else ""


@functools.cache
def members_of(kind: type) -> dict[str, Any]:
    """As they are written in the class and its bases, leaving out those of `object`."""
    return {name: member for base in reversed(kind.__mro__[:-1]) for name, member in vars(base).items()}


def callee_of(call: ast.Call, caller: FunctionType, kind: type | None) -> FunctionType | None:
    """A method of the caller's class, or a function of its package."""
    name = last_name(call.func)
    if isinstance(call.func, ast.Name):
        found = plain(caller.__globals__.get(name))
        is_near = found and str(found.__module__).split(".")[0] == str(caller.__module__).split(".")[0]
        return found if is_near else None
    if not isinstance(call.func, ast.Attribute) or not kind:
        return None
    receiver = call.func.value
    if last_name(receiver) in ("self", "cls"):
        return plain(members_of(kind).get(name))
    bases = kind.__mro__
    if isinstance(receiver, ast.Call) and last_name(receiver.func) == "super":
        home = next((base for base in bases if base.__name__ in caller.__qualname__.split(".")), kind)
        bases = bases[bases.index(home) + 1:]
    else:
        bases = next((base.__mro__ for base in bases if base.__name__ == last_name(receiver)), ())
    return next((plain(vars(base)[name]) for base in bases if name in vars(base)), None)


@functools.cache
def callees_of(function: FunctionType, kind: type | None) -> list[tuple[ast.Call, FunctionType]]:
    return [(call, callee) for call in calls_in(function) if (callee := callee_of(call, function, kind))]


def with_helpers(function: FunctionType | None, kind: type | None,
                 is_followed: Callable[[ast.Call], bool] = bool) -> list[FunctionType]:
    found = [function] if function else []
    for one in found:
        found += dict.fromkeys(callee for call, callee in callees_of(one, kind)
                               if callee not in found and is_followed(call))
    return found


@functools.cache
def raised_in(function: FunctionType) -> list[str]:
    raised = [last_name(getattr(node.exc, "func", node.exc)) for node in nodes_of(function)
              if isinstance(node, ast.Raise)]
    documented = re.findall(r"\b[A-Z]\w*(?:Error|Exception)\b", function.__doc__ or "")
    return [name for name in documented + raised if name.lstrip("_")[:1].isupper() and name != "AssertionError"]


def fields_set_by(function: FunctionType | None, kind: type) -> dict[str, ast.expr]:
    """The attributes that a constructor always assigns, with what it assigns."""
    fields = {}
    definition = definition_of(function)
    for statement in statements_in(definition.body if definition else [], (ast.With,)):
        if isinstance(statement, (ast.Assign, ast.AnnAssign)) and statement.value:
            for target in statement.targets if isinstance(statement, ast.Assign) else [statement.target]:
                fields.update(dict.fromkeys(map(own_attribute, getattr(target, "elts", [target])), statement.value))
        elif function and isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
            callee = callee_of(statement.value, function, kind)
            if callee and function not in with_helpers(callee, kind):
                fields.update(fields_set_by(callee, kind))
    return {name: value for name, value in fields.items() if name}
