"""Resolves annotations one name at a time, so that a name that only a type checker knows spoils no other."""
from __future__ import annotations

import ast
import builtins
import collections.abc
import copy
import functools
import importlib
import importlib.util
import os
import re
import sys
import types
import typing
from typing import Any, Iterable

from python_source import DEFINITIONS, Definition, last_name, parse, statements_in, text_of, tree_of

BRANCHES = (ast.If, ast.Try)


class Unknown:
    """Stands for a type that cannot be found."""


class Scope(dict[str, Any]):
    """A module's names, with those that the given statements would bind. Only the standard library is imported."""

    def __init__(self, module: str, statements: list[ast.AST]) -> None:
        super().__init__()
        self.names = getattr(sys.modules.get(module), "__dict__", {})
        self.bindings: dict[str, ast.expr | tuple[str, str]] = {}
        for statement in statements:
            if isinstance(statement, ast.Import):
                for one in statement.names:
                    imported = one.name if one.asname else one.name.partition(".")[0]
                    self.bindings[one.asname or imported] = imported, ""
            elif isinstance(statement, ast.ImportFrom):
                source = "." * statement.level + (statement.module or "")
                self.bindings.update({one.asname or one.name: (source, one.name) for one in statement.names})
            elif isinstance(statement, ast.Assign):
                self.bindings[last_name(statement.targets[0])] = statement.value
            elif isinstance(statement, ast.AnnAssign) and statement.value:
                self.bindings[last_name(statement.target)] = statement.value

    def __missing__(self, name: str) -> Any:
        self[name] = Unknown  # An alias may name itself.
        binding = self.bindings.get(name)
        if isinstance(binding, tuple):
            self[name] = self.imported(*binding)
        elif binding:
            self[name] = self.resolve(binding)
        if self[name] is Unknown:
            homes = self.names, vars(builtins), vars(typing), vars(collections.abc)
            self[name] = next((home[name] for home in homes if name in home), Unknown)
        return self[name]

    def imported(self, source: str, name: str) -> Any:
        try:
            source = importlib.util.resolve_name(source, self.names.get("__package__"))
            is_standard = source.partition(".")[0] in sys.stdlib_module_names
            module = importlib.import_module(source) if is_standard else sys.modules[source]
        except (ImportError, KeyError):
            return Unknown
        return getattr(module, name, Unknown) if name else module

    def resolve(self, hint: Any) -> Any:
        """Takes a type, its text or its syntax tree."""
        if isinstance(hint, typing.ForwardRef):
            hint = hint.__forward_arg__
        if isinstance(hint, str):
            body = parse(hint.strip()).body
            hint = body[0].value if body and isinstance(body[0], ast.Expr) else Unknown
        try:
            return self.value_of(hint) if isinstance(hint, ast.AST) else hint
        except Exception:  # An annotation is code, and may raise anything.
            return Unknown

    def value_of(self, node: ast.AST) -> Any:
        if isinstance(node, ast.Name):
            return self[node.id]
        if isinstance(node, ast.Attribute):
            return getattr(self.value_of(node.value), node.attr, Unknown)
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr):
            return typing.Union[self.resolve(node.left), self.resolve(node.right)]
        if isinstance(node, (ast.Tuple, ast.List)):
            return (tuple if isinstance(node, ast.Tuple) else list)(map(self.resolve, node.elts))
        if isinstance(node, ast.Subscript):
            generic = self.value_of(node.value)
            # A stub may call a class generic that is not so when it runs.
            is_plain = isinstance(generic, type) and not hasattr(generic, "__class_getitem__")
            return generic if is_plain else generic[self.value_of(node.slice)]
        return eval(compile(ast.Expression(typing.cast(ast.expr, node)), "<annotation>", "eval"), {}, self)


def file_of(module: str) -> str:
    return str(getattr(sys.modules.get(module), "__dict__", {}).get("__file__") or "")


@functools.cache
def scope_of(module: str) -> Scope:
    path = file_of(module)
    body = tree_of(path).body if re.search(r"TYPE_CHECKING|MYPY", text_of(path)) else []
    guarded = [inner for one in body if isinstance(one, ast.If) and last_name(one.test) in ("TYPE_CHECKING", "MYPY")
               for inner in one.body]
    return Scope(module, list(statements_in(guarded, BRANCHES)))


def placed_in(definition: Definition) -> list[ast.arg]:
    return definition.args.posonlyargs + definition.args.args


def merged(overloads: list[Definition]) -> Definition:
    """The longest, with a default for what another does without."""
    longest = copy.deepcopy(max(reversed(overloads), key=lambda one: len(placed_in(one))))
    needed = min(len(placed_in(one)) - len(one.args.defaults) for one in overloads)
    longest.args.defaults = [ast.Constant(...) for _ in placed_in(longest)[needed:]]
    return longest


@functools.cache
def stub_of(module: str) -> tuple[Scope, dict[str, Definition]]:
    """From the `.pyi` file beside a module: its functions by qualified name, with the methods that a class inherits."""
    folder, file = os.path.split(file_of(module))
    path = os.path.join(folder, file.partition(".")[0] + ".pyi")
    statements = list(statements_in(tree_of(path).body, BRANCHES)) if file else []

    def functions_in(body: Iterable[ast.AST]) -> dict[str, Definition]:
        overloads = collections.defaultdict(list)
        for one in body:
            if isinstance(one, DEFINITIONS):
                overloads[one.name].append(one)
        return {name: merged(all_) if all_[1:] else all_[0] for name, all_ in overloads.items()}

    classes: dict[str, dict[str, Definition]] = {}
    for kind in statements:
        if isinstance(kind, ast.ClassDef):
            bases = [last_name(one.value if isinstance(one, ast.Subscript) else one) for one in reversed(kind.bases)]
            inherited = {name: one for base in bases for name, one in classes.get(base, {}).items()}
            classes[kind.name] = inherited | functions_in(statements_in(kind.body, BRANCHES))
    methods = {f"{kind}.{name}": one for kind, members in classes.items() for name, one in members.items()}
    return Scope(module, statements), methods | functions_in(statements)


def module_of(function: Any) -> str:
    return str(getattr(getattr(function, "__objclass__", function), "__module__", ""))


def stub_for(function: Any) -> tuple[Scope, Definition] | None:
    """From its module's stub, or from that of the package that exports it."""
    module, name = module_of(function), getattr(function, "__qualname__", "")
    name += ".__init__" * isinstance(function, type)
    stubs = map(stub_of, (module, module.partition(".")[0]))
    return next(((scope, functions[name]) for scope, functions in stubs if name in functions), None)


def annotations_of(thing: Any) -> dict[str, Any]:
    try:
        return dict(getattr(thing, "__annotations__", {}))
    except Exception:  # From Python 3.14 on, this is when they are evaluated.
        annotationlib = importlib.import_module("annotationlib")
        return dict(annotationlib.get_annotations(thing, format=annotationlib.Format.STRING))


def hints_of(function: Any) -> dict[str, Any]:
    """By parameter, and under "return". A stub's win over the function's own."""
    module = module_of(function)
    hints = {name: scope_of(module).resolve(hint) for name, hint in annotations_of(function).items()}
    if found := stub_for(function):
        scope, stub = found
        written = {one.arg.removeprefix("__"): one.annotation for one in ast.walk(stub.args)
                   if isinstance(one, ast.arg)} | {"return": stub.returns}
        hints.update({name: scope.resolve(hint) for name, hint in written.items() if hint})
    return {name: hint for name, hint in hints.items() if hint is not Unknown}


def is_union(hint: Any) -> bool:
    return typing.get_origin(hint) in (typing.Union, types.UnionType)
