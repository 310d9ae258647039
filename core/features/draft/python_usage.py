"""Tells from a function's body what kind of value each parameter is, where no annotation says so."""
from __future__ import annotations

import ast
import builtins
import collections
import dataclasses
import functools
from types import FunctionType
from typing import Iterator

from python_literals import literal_at
from python_source import callees_of, last_name, nodes_of, own_attribute, plain

BY_METHOD = {**{name: "text" for name in dir(str) if not hasattr(list, name) and name not in ("join", "format")},
             **dict.fromkeys(["items", "keys", "values"], "map"), "decode": "bytes",
             **dict.fromkeys(["append", "insert", "extend"], "grown"), "sort": "list", "bit_length": "int"}
BY_FUNCTION = {**dict.fromkeys("""list set frozenset tuple sorted iter enumerate zip sum reversed chain deque any all
                                  extend islice cycle tee join""".split(), "list"),
               **dict.fromkeys(["heappush", "insort", "insort_left", "insort_right"], "grown"),
               "dict": "map", "len": "sized", "range": "int", "callable": "function", "open": "file", "FileIO": "file"}
BY_CONSTANT = {str: "text", bytes: "bytes", int: "int", float: "float"}
ARITHMETIC = (ast.Sub, ast.Div, ast.FloorDiv, ast.Pow, ast.LShift, ast.RShift)


@dataclasses.dataclass
class Usage:
    # The description's types, and "sized", "grown", "key", "file" and "arithmetic".
    signs: set[str] = dataclasses.field(default_factory=set)
    attributes: set[str] = dataclasses.field(default_factory=set)
    # The literals that it is compared with.
    literals: list[str] = dataclasses.field(default_factory=list)
    # The text keys that are read from it, each with its default, if any.
    keys: dict[str, ast.expr | None] = dataclasses.field(default_factory=dict)

    def add(self, other: Usage) -> None:
        self.signs |= other.signs
        self.attributes |= other.attributes
        self.literals += [one for one in other.literals if one not in self.literals]
        self.keys.update(other.keys)


def subject(node: ast.AST) -> str:
    """A variable's name, or `.x` for `self.x`."""
    return node.id if isinstance(node, ast.Name) else f".{own_attribute(node)}"


def constant_sign(node: ast.AST) -> str:
    return BY_CONSTANT.get(type(node.value), "") if isinstance(node, ast.Constant) else ""


def signs_in_call(call: ast.Call) -> Iterator[tuple[ast.AST, str]]:
    name = last_name(call.func)
    yield call.func, "function"
    if isinstance(call.func, ast.Attribute):
        yield call.func.value, BY_METHOD.get(name, "")
    if name == "isinstance" and len(call.args) == 2:
        tested = ast.unparse(call.args[1])
        yield call.args[0], {"str": "text", "type(self)": "self", "self.__class__": "self"}.get(tested, "")
    elif name in ("map", "filter") and isinstance(call.func, ast.Name):
        yield from zip(call.args, ("function", "list"))
    elif name in BY_FUNCTION and not own_attribute(call.func) and (name != "join" or len(call.args) == 1) and (
            isinstance(call.func, ast.Name) or name == "open" or not hasattr(builtins, name)):
        for one in call.args if name in ("zip", "chain", "range") else call.args[:1]:
            yield one, BY_FUNCTION[name]
    if name in ("sorted", "sort", "min", "max"):
        yield from ((one.value, "function") for one in call.keywords if one.arg == "key")


def signs_in(node: ast.AST) -> Iterator[tuple[ast.AST, str]]:
    if isinstance(node, ast.Call):
        yield from signs_in_call(node)
    elif isinstance(node, (ast.For, ast.comprehension)):
        yield node.iter, "pairs" if len(getattr(node.target, "elts", ())) == 2 else "list"
    elif isinstance(node, (ast.Starred, ast.YieldFrom)):
        yield node.value, "list"
    elif isinstance(node, ast.Subscript):
        yield node.value, "map" if constant_sign(node.slice) == "text" else "sized"
        yield node.slice, "key"
        if isinstance(node.slice, ast.Slice):
            yield from ((end, "int") for end in (node.slice.lower, node.slice.upper, node.slice.step) if end)
    elif isinstance(node, ast.BinOp):
        for one, other in ((node.left, node.right), (node.right, node.left)):
            sign = constant_sign(other)
            if sign in ("int", "float") or isinstance(node.op, ast.Add):
                yield one, sign
            yield one, "arithmetic" * isinstance(node.op, ARITHMETIC)
    elif isinstance(node, ast.Compare):
        sides = [node.left, *node.comparators]
        for left, operator, right in zip(sides, node.ops, sides[1:]):
            if not isinstance(operator, (ast.In, ast.NotIn)):
                yield from ((left, constant_sign(right)), (right, constant_sign(left)))


def comparisons_in(node: ast.AST) -> Iterator[tuple[ast.AST, ast.expr]]:
    """A value, and what it is tested to be."""
    if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.Eq, ast.NotEq, ast.In, ast.NotIn)):
        yield from ((node.left, one) for one in getattr(node.comparators[0], "elts", node.comparators[:1]))
    elif isinstance(node, ast.Match):
        yield from ((node.subject, one.value) for case in node.cases for one in ast.walk(case.pattern)
                    if isinstance(one, ast.MatchValue))


def key_read_by(node: ast.AST) -> tuple[ast.AST, ast.expr, ast.expr | None] | None:
    """The mapping, the key and the default."""
    if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load):
        return node.value, node.slice, None
    if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
        return node.comparators[0], node.left, None
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in ("get", "pop"):
        return (node.func.value, node.args[0], next(iter(node.args[1:]), None)) if node.args else None
    return None


@functools.cache
def usage_within(function: FunctionType | None) -> dict[str, Usage]:
    usage: dict[str, Usage] = collections.defaultdict(Usage)
    for node in nodes_of(function):
        if isinstance(node, ast.Attribute):
            usage[subject(node.value)].attributes.add(node.attr)
            continue
        for used, sign in signs_in(node):
            if sign:
                usage[subject(used)].signs.add(sign)
        for used, compared in comparisons_in(node):
            if constant_sign(compared) and (text := literal_at(compared)):
                usage[subject(used)].add(Usage({constant_sign(compared)}, literals=[text]))
        if (read := key_read_by(node)) and isinstance(read[1], ast.Constant) and isinstance(read[1].value, str):
            usage[subject(read[0])].keys[read[1].value] = read[2]
    return dict(usage)


@functools.cache
def usage_of_field(kind: type, name: str) -> Usage:
    usage = Usage()
    for function in filter(None, (plain(member) for base in kind.__mro__ for member in vars(base).values())):
        if name in function.__code__.co_names:
            usage.add(usage_within(function).get(f".{name}", Usage()))
    return usage


def receivers_of(name: str, call: ast.Call, callee: FunctionType) -> Iterator[str]:
    """The callee's parameters that a call gives the variable to."""
    code = callee.__code__
    places = list(code.co_varnames[:code.co_argcount])
    is_bound = places[:1] in (["self"], ["cls"]) and [*map(subject, call.args[:1])] != places[:1]
    yield from (place for place, one in zip(places[is_bound:], call.args) if subject(one) == name)
    yield from (one.arg for one in call.keywords if one.arg and subject(one.value) == name)


@functools.cache
def usage_of(name: str, function: FunctionType | None, kind: type | None, depth: int = 3) -> Usage:
    """Follows it into the helpers that it is handed to, and into the field that it is kept in."""
    usage = Usage()
    usage.add(usage_within(function).get(name, Usage()))
    if not function or not depth:
        return usage
    for call, callee in callees_of(function, kind):
        for receiver in receivers_of(name, call, callee):
            usage.add(usage_of(receiver, callee, kind, depth - 1))
    for node in nodes_of(function):
        if kind and isinstance(node, ast.Assign) and subject(node.value) == name and own_attribute(node.targets[0]):
            usage.add(usage_of_field(kind, own_attribute(node.targets[0])))
    return usage
