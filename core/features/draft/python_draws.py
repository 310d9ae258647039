"""Chooses, for a Python parameter, an expression of the agent language that draws a value that fits it."""
from __future__ import annotations

import collections.abc as abc
import dataclasses
import enum
import inspect
import json
import re
import sys
import typing
from typing import Any

from python_usage import text_names

INT = "any.int(-9, 9)"
TEXT = "any.string(0, 8)"
INTS = f"any.list(0, 6, {INT})"
# An exact tuple would come back to the agent as a list; one of a subclass stays a handle.
TUPLE = """callback('lambda items: type("Tuple", (tuple,), {})(items)')"""
SCRATCH_FILE = "'covey-scratch.tmp'"
SCALARS: dict[Any, str] = {bool: "any.bool()", int: INT, float: "any.double(-100.0, 100.0)", str: TEXT,
                           bytes: "any.bytes(0, 8)", type(None): "null", object: INT, Any: INT}
SEQUENCES = (list, abc.Sequence, abc.MutableSequence, abc.Iterable, abc.Collection, abc.Container, abc.Sized)
MAPPINGS = (dict, abc.Mapping, abc.MutableMapping)
PATH_NAME = re.compile(r"(.*_)?(path|pathname|file|filename|dir|dirname|directory|folder|src|dst)")
# What a parameter with no annotation and no default usually is, going by its name.
BY_NAME = [(re.compile(pattern), draw) for pattern, draw in [
    (r"(.*_)?(heap|list|lst|seq|sequence|iterables?|items|values|elements|numbers|array|arr|population|xs|keys)", INTS),
    (r"(.*_)?(s|text|string|str|name|word|line|pattern|prefix|suffix|sep|url|message|msg|label|title|fmt)", TEXT),
    (r"(.*_)?(bytes|buffer|buf|blob|payload)", SCALARS[bytes]),
    (r"(.*_)?(mapping|map|dict|options)", f"{{{TEXT}: {INT}}}"),
    (r"(.*_)?(func|function|fn|callback|predicate|pred|handler)", "callback('lambda *args: 0')"),
    (r"(is|has|use|allow)_.*|flag|reverse|strict|enabled", SCALARS[bool]),
    (r"(.*_)?(size|capacity|maxsize|maxlen|limit|width)", "any.int(1, 8)"),
    (r"(.*_)?(n|k|i|count|index|idx|length|depth|pos|position|start|stop|lo|hi)", "any.int(0, 8)"),
]]
# Where the name alone is too short to tell, the documentation often does.
BY_WORDS = [(re.compile(pattern, re.IGNORECASE), draw) for pattern, draw in [
    (r"(bytes-like object|byte string|bytes)\W+{}\b", SCALARS[bytes]),
    (r"(list|sequence|iterable)\W+{}\b", INTS),
    (r"(string|text)\W+{}\b", TEXT),
]]


class NoDraw(Exception):
    """Nothing that an agent can make has this type."""


def literal(value: object) -> str:
    if isinstance(value, str):
        return "'" + json.dumps(value, ensure_ascii=False)[1:-1].replace('\\"', '"').replace("'", "\\'") + "'"
    if value is None or isinstance(value, (bool, int, float)):
        return json.dumps(value)
    raise NoDraw(repr(value))


def class_in(module: object, kind: type) -> str:
    if getattr(module, kind.__name__, None) is kind:
        return f"sut.{kind.__name__}"
    if kind.__module__ in sys.modules and kind.__module__ != "builtins":
        return f"global('__import__')({literal(kind.__module__)}, null, null, ['_']).{kind.__name__}"
    raise NoDraw(kind.__name__)


def draw_of_type(hint: Any, module: object, depth: int = 0) -> str:
    origin, arguments = typing.get_origin(hint) or hint, typing.get_args(hint)
    if depth > 4:
        raise NoDraw(inspect.formatannotation(hint))

    def inner(index: int) -> str:
        return draw_of_type(arguments[index], module, depth + 1) if index < len(arguments) else INT

    if isinstance(hint, typing.TypeVar):
        return INT
    if hasattr(hint, "__supertype__"):
        return draw_of_type(hint.__supertype__, module, depth + 1)
    if origin is typing.Literal:
        return f"any.of([{', '.join(map(literal, arguments))}])"
    if origin is typing.Union or type(hint).__name__ == "UnionType":
        return draw_of_union(hint, module, depth)
    if isinstance(origin, abc.Hashable) and origin in SCALARS:
        return SCALARS[origin]
    if origin in SEQUENCES:
        return f"any.list(0, 6, {inner(0)})"
    if origin in MAPPINGS:
        return f"any.bool() ? {{{inner(0)}: {inner(1)}}} : {{}}"
    if origin is tuple and arguments and arguments[-1] is not Ellipsis:
        return f"{TUPLE}([{', '.join(map(inner, range(len(arguments))))}])"
    if origin is tuple:
        return f"{TUPLE}(any.list(0, 6, {inner(0)}))"
    if origin in (set, frozenset, abc.Set, abc.MutableSet, abc.Iterator):
        maker = {abc.Set: "set", abc.MutableSet: "set", abc.Iterator: "iter"}.get(origin, origin.__name__)
        return f"global('{maker}')(any.list(0, 6, {inner(0)}))"
    if origin is bytearray:
        return f"global('bytearray')({SCALARS[bytes]})"
    if origin is abc.Callable:
        made = arguments[-1] if arguments else int
        return f"callback('lambda *args: {made.__name__ + '()' if made in (bool, str, float, bytes) else 0}')"
    if origin is abc.Hashable:
        return INT
    if isinstance(origin, type) and issubclass(origin, enum.Enum):
        return f"{class_in(module, origin)}[any.of([{', '.join(map(literal, origin.__members__))}])]"
    if isinstance(origin, type) and getattr(module, origin.__name__, None) is origin and not inspect.isabstract(origin):
        values = arguments_for(origin, module, depth + 1)
        return f"sut.{origin.__name__}({argument_list([(one, one.draw) for one in values])})"
    raise NoDraw(inspect.formatannotation(hint))


def draw_of_union(hint: Any, module: object, depth: int) -> str:
    draws = []
    for member in typing.get_args(hint):
        try:
            draws.append(draw_of_type(member, module, depth + 1))
        except NoDraw:
            continue
    if not draws:
        raise NoDraw(inspect.formatannotation(hint))
    return "".join(f"any.bool() ? ({draw}) : " if "?" in draw else f"any.bool() ? {draw} : "
                   for draw in draws[:-1]) + draws[-1]


@dataclasses.dataclass
class Argument:
    name: str
    draw: str
    by_keyword: bool
    # Nothing but its name spoke for the draw.
    guessed: bool


def signature_of(function: Any) -> inspect.Signature:
    """Built-in functions often give theirs only in the first line of their documentation, or not at all."""
    try:
        return inspect.signature(function)
    except (ValueError, TypeError):
        name = getattr(function, "__name__", "")
        written = re.match(rf"(?:\w+\.)?{re.escape(name)}\(([^()]*)\)", inspect.getdoc(function) or "")
        if not written:
            raise NoDraw("") from None
        names = [part.strip() for part in written[1].split("[")[0].split(",")]
        names = ["self"] * inspect.ismethoddescriptor(function) + [name for name in names if name.isidentifier()]
        return inspect.Signature([inspect.Parameter(name, inspect.Parameter.POSITIONAL_ONLY)
                                  for name in dict.fromkeys(names)])


def hints_of(function: Any) -> dict[str, Any]:
    try:
        if not isinstance(function, type):
            return typing.get_type_hints(function)
        return {**typing.get_type_hints(function), **typing.get_type_hints(getattr(function, "__init__"))}
    except Exception:  # Annotations are code, and may name what exists only for a type checker.
        return {}


def guess(name: str, documentation: str = "", otherwise: str = INT) -> str:
    for pattern, draw in BY_WORDS:
        if re.search(pattern.pattern.format(re.escape(name)), documentation, pattern.flags):
            return draw
    return next((draw for pattern, draw in BY_NAME if pattern.fullmatch(name.lower())), otherwise)


def arguments_for(function: Any, module: object, depth: int = 0, takes_self: bool = False) -> list[Argument]:
    """One for each parameter that needs a value, and for each optional one whose type is known."""
    hints = hints_of(function)
    parameters = list(signature_of(function).parameters.values())
    found, skipped_one = [], False
    for parameter in parameters[takes_self and bool(parameters) and parameters[0].kind < 2:]:
        name, optional = parameter.name, parameter.default is not parameter.empty
        if parameter.kind is parameter.VAR_KEYWORD or (parameter.kind is parameter.VAR_POSITIONAL and skipped_one):
            continue
        try:
            if PATH_NAME.fullmatch(name) and not optional and hints.get(name, str) not in (int, float, bytes):
                draw = SCRATCH_FILE
            elif name in hints:
                draw = draw_of_type(hints[name], module, depth)
                draw = guess(name) if draw == INT and guess(name).startswith("any.int") else draw
            elif optional and not isinstance(parameter.default, bool):
                raise NoDraw(name)
            else:
                by_usage = TEXT if name in text_names(inspect.getmodule(function)) else INT
                draw = SCALARS[bool] if optional else guess(name, inspect.getdoc(function) or "", by_usage)
        except NoDraw:
            if not optional:
                raise
            skipped_one = True
            continue
        if not (skipped_one and parameter.kind is parameter.POSITIONAL_ONLY):
            found.append(Argument(name, draw, skipped_one or parameter.kind is parameter.KEYWORD_ONLY,
                                  name not in hints and not optional))
    return found


def argument_list(values: list[tuple[Argument, str]]) -> str:
    keywords = [f"{literal(one.name)}: {value}" for one, value in values if one.by_keyword]
    listed = [value for one, value in values if not one.by_keyword]
    return ", ".join(listed + [f"kwargs({{{', '.join(keywords)}}})"] * bool(keywords))
