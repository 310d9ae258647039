"""Writes Python's values and names in the agent language."""
from __future__ import annotations

import ast
import json
import math
import sys


class NoDraw(Exception):
    """Nothing that an agent can make has this type."""


def literal(value: object) -> str:
    if type(value) is str and not any("\ud800" <= one <= "\udfff" for one in value):
        quoted = json.dumps(value, ensure_ascii=False)[1:-1].replace('\\"', '"').replace("'", "\\'")
        # A dollar sign would be taken for the start of `$self` or `$args`.
        return "'" + quoted.replace("$", "\\u0024") + "'"
    if type(value) is bytes:
        return "b'" + "".join(chr(one) if bytes([one]).isalnum() else f"\\x{one:02x}" for one in value) + "'"
    if value is None or type(value) is bool or (type(value) is int and abs(value) < 2 ** 63) or (
            type(value) is float and math.isfinite(value)):
        return json.dumps(value)
    if type(value) is list:
        return f"[{', '.join(map(literal, value))}]"
    if type(value) is tuple:
        return f"global('tuple')({literal(list(value))})"
    if type(value) is set:
        return f"global('set')([{', '.join(sorted(map(literal, value)))}])"
    if type(value) is dict and all(type(key) in (str, int, bool) for key in value):
        return "{" + ", ".join(f"{literal(key)}: {literal(item)}" for key, item in value.items()) + "}"
    raise NoDraw(type(value).__name__)


def literal_at(node: ast.expr) -> str:
    """Empty unless the expression is a literal, or a short range."""
    try:
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "range":
            numbers = range(*map(ast.literal_eval, node.args))
            return literal(list(numbers)) if len(numbers) <= 20 else ""
        return literal(ast.literal_eval(node))
    except (NoDraw, ValueError, TypeError, OverflowError):
        return ""


def selector(name: str) -> str:
    """What follows a dot."""
    return name if name.isascii() and name not in ("in", "true", "false", "null") else f"`{name}`"


def class_in(module: object, kind: type) -> str:
    if vars(module).get(kind.__name__) is kind:
        return f"sut.{selector(kind.__name__)}"
    if kind.__module__ in sys.modules and kind.__module__ != "builtins" and "<" not in kind.__qualname__:
        return f"global({literal(f'{kind.__module__}:{kind.__qualname__}')})"
    raise NoDraw(kind.__name__)


def argument_list(placed: list[str], named: dict[str, str]) -> str:
    keywords = ", ".join(f"{literal(name)}: {value}" for name, value in named.items())
    return ", ".join(placed + [f"kwargs({{{keywords}}})"] * bool(named))
