"""Guesses the type of a parameter that declares none, from its default, its use, its documentation and its name."""
from __future__ import annotations

import dataclasses
import functools
import inspect
import re
from types import FunctionType
from typing import Any

from python_draws import ANY, BOOL, BYTES, FLOAT, FUNCTION, LIST, MAP, NUMBER, PAIRS, SELF, TEXT, Shape
from python_source import members_of, plain
from python_usage import Usage, usage_of

SIZE = Shape("int", "any.int(1, 8)")
BY_DEFAULT = {bool: BOOL, int: NUMBER, float: FLOAT, str: TEXT, bytes: BYTES, list: LIST, tuple: LIST, dict: MAP}
BY_NAME = [(re.compile(pattern), shape) for pattern, shape in [
    (r"(is|has|use|allow)_.*|flag|reverse|strict|enabled", BOOL),
    (r"(.*_)?(size|capacity|maxsize|maxlen|limit|width|ttl)", SIZE),
    (r"(.*_)?(n|i|count|index|idx|length|depth|pos|position|start|stop|lo|hi|times)|(n|num|max)_.*",
     Shape("int", "any.int(0, 8)")),
    (r"(.*_)?(heap|list|lst|seq|sequence|iterables?|items|values|elements|numbers|array|arr|population|xs|keys)", LIST),
    (r"it", LIST),
    (r"(.*_)?pairs", PAIRS),
    (r"(.*_)?(s|text|string|str|name|word|line|pattern|prefix|suffix|sep|url|message|msg|label|title|fmt)", TEXT),
    (r"(.*_)?(bytes|buffer|buf|blob|payload)", BYTES),
    (r"(.*_)?(mapping|map|dict|options)", MAP),
    (r"(.*_)?(func|function|fn|callback|predicate|pred|handler|factory)|on_.*", FUNCTION)]]
# Where the name alone is too short to tell, the documentation often does.
BY_WORDS = [(re.compile(rf"\b(?:{words})[ `*]+(\w+)", re.IGNORECASE), shape) for words, shape in [
    ("bytes-like object|byte string|bytes", BYTES), ("list|sequence|iterable", LIST), ("string|text", TEXT)]]
BY_SIGN = [("function", FUNCTION), ("map", MAP), ("pairs", PAIRS), ("text", TEXT), ("bytes", BYTES), ("grown", LIST),
           ("list", LIST), ("float", FLOAT), ("int", NUMBER)]
# What a collection holds. One function's use of such a name says nothing of another's.
ITEM = re.compile(r"key|k|value|val|v|item|elem|element|obj|object|x|default|other")
OPERAND = re.compile(r"others?|that|rhs")


def is_mapping(kind: type | None) -> bool:
    return bool(kind) and hasattr(kind, "keys") and hasattr(kind, "__getitem__")


def by_name(name: str) -> Shape:
    return next((shape for pattern, shape in BY_NAME if pattern.fullmatch(name.lower())), ANY)


def narrowed(shape: Shape, name: str) -> Shape:
    """A size or a place is seldom negative, and a size is whole."""
    named = by_name(name)
    return named if (shape == NUMBER and named.type == "int") or (shape in (FLOAT, ANY) and named == SIZE) else shape


def by_default(value: object) -> Shape | None:
    is_function = inspect.isroutine(value) or isinstance(value, type) and value is not inspect.Parameter.empty
    return FUNCTION if is_function else BY_DEFAULT.get(type(value))


def neighbours_of(function: FunctionType, kind: type | None) -> list[FunctionType]:
    members = (members_of(kind) if kind else function.__globals__).values()
    return [one for one in map(plain, members) if one and one.__module__ == function.__module__]


@functools.cache
def is_text_nearby(name: str, function: FunctionType, kind: type | None) -> bool:
    """A class or a module tends to give one name one meaning."""
    signs = {sign for one in neighbours_of(function, kind) if name in one.__code__.co_varnames[:8]
             for sign in usage_of(name, one, kind).signs}
    return "text" in signs and not signs & {"int", "float", "arithmetic"}


@dataclasses.dataclass
class Guesser:
    """For the parameters of one function."""
    name: str
    function: FunctionType | None
    kind: type | None
    takes_self: bool
    documentation: str

    def shape(self, parameter: inspect.Parameter, place: int, usage: Usage) -> Shape:
        name, signs = parameter.name, usage.signs
        named = by_name(name)
        if name == "default":
            return FUNCTION if "function" in signs else ANY
        if known := by_default(parameter.default):
            return MAP if known == LIST and self.fills_mapping(place) else known
        if self.takes_self and self.is_like_self(usage):
            return SELF
        if parameter.kind is parameter.VAR_POSITIONAL:
            # What the body does with it, it does with all the arguments together.
            signs = set()
        if named == LIST and not is_mapping(self.kind) and "pairs" not in signs and signs & {"list", "sized"}:
            return LIST
        if used := next((shape for sign, shape in BY_SIGN if sign in signs), None):
            return used
        if name == "key" and parameter.default is None and (place > 0 or not self.takes_self):
            return FUNCTION
        if self.fills_mapping(place) and named in (ANY, LIST):
            return MAP
        if named != ANY:
            return named
        if OPERAND.fullmatch(name) and self.takes_self:
            return SELF
        if "arithmetic" in signs:
            return NUMBER
        if ITEM.fullmatch(name):
            return ANY
        for pattern, shape in BY_WORDS:
            if name in pattern.findall(self.documentation):
                return shape
        if self.function and is_text_nearby(name, self.function, self.kind):
            return TEXT
        return LIST if "sized" in signs or (place == 0 and self.name.startswith("extend")) else ANY

    def fills_mapping(self, place: int) -> bool:
        return place == 0 and is_mapping(self.kind) and self.name in ("update", "__init__")

    def is_like_self(self, usage: Usage) -> bool:
        """Whether it is asked for what only an instance of the class has."""
        special = {name for name in usage.attributes if not any(hasattr(one, name) for one in (dict, list, str, set))}
        is_only_one_way = not usage.signs & {"list", "map", "pairs"}
        return is_only_one_way and ("self" in usage.signs or bool(special) and special <= attributes_of(self.kind))


@functools.cache
def attributes_of(kind: Any) -> set[str]:
    """All that its instances may have."""
    members = members_of(kind)
    constructor = plain(members.get("__init__"))
    return {*members, *(constructor.__code__.co_names if constructor else ())}
