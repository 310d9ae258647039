"""Tells, for a Python type, which of the description's types it is and which expression draws a value of it."""
from __future__ import annotations

import collections.abc as abc
import dataclasses
import enum
import inspect
import math
import sys
import typing
from types import ModuleType
from typing import Any, Callable

from python_hints import Scope, Unknown, is_union
from python_literals import NoDraw, class_in, literal

INT = "any.int(-9, 9)"
INTS = f"any.list(0, 6, {INT})"
SEQUENCES = (list, abc.Sequence, abc.MutableSequence, abc.Iterable, abc.Collection, abc.Container, abc.Sized,
             abc.Reversible)
MAPPINGS = (dict, abc.Mapping, abc.MutableMapping)
MAKERS: dict[type, str] = {set: "set", frozenset: "frozenset", abc.Set: "set", abc.MutableSet: "set", tuple: "tuple",
                           abc.Iterator: "iter"}
BOUNDS = ("ge", "gt", "le", "lt", "multiple_of", "min_length", "max_length")


@dataclasses.dataclass(frozen=True)
class Shape:
    # As ApiParameter::Type.
    type: str
    draw: str = ""
    # The classes that the draw constructs; for an object, its own comes first.
    made: tuple[Any, ...] = ()

    @property
    def value(self) -> str:
        """A draw, also for a type that leaves the choice open."""
        return self.draw or INT


ANY = Shape("any")
SELF = Shape("self")
NUMBER = Shape("int", INT)
FLOAT = Shape("float", "any.double(-100.0, 100.0)")
TEXT = Shape("text", "any.string(0, 8)")
BYTES = Shape("bytes", "any.bytes(0, 8)")
BOOL = Shape("bool", "any.bool()")
LIST = Shape("list", INTS)
PAIRS = Shape("pairs", f"any.list(0, 6, [{INT}, {INT}])")
MAP = Shape("map", f"any.bool() ? {{{INT}: {INT}}} : {{}}")
FUNCTION = Shape("function", "callback('lambda *args, **keywords: 0')")
NULL = Shape("other", "null")
SCALARS: list[tuple[Any, Shape]] = [
    (bool, BOOL), (int, NUMBER), (typing.SupportsIndex, NUMBER), (typing.SupportsInt, NUMBER), (float, FLOAT),
    (typing.SupportsFloat, FLOAT), (str, TEXT), (bytes, BYTES), (None, NULL), (type(None), NULL), (object, ANY),
    (Any, ANY), (Unknown, ANY), (abc.Hashable, ANY), (bytearray, Shape("other", f"buffer({BYTES.draw})"))]


def bounds_in(metadata: abc.Iterable[Any]) -> dict[str, Any]:
    bounds = {}
    for one in metadata:
        bounds.update({name: bound for name in BOUNDS if type(bound := getattr(one, name, math.nan)) in (int, float)
                       and math.isfinite(bound)})
        if isinstance(inner := getattr(one, "metadata", None), list):
            bounds.update(bounds_in(inner))
    return bounds


def span(low: Any, high: Any, reach: Any) -> tuple[Any, Any]:
    """An end that is not given lies near zero, or near the other end."""
    if low is None:
        low = -reach if high is None else min(-reach, high - reach)
    return low, max(reach, low + reach) if high is None else high


def bounded(shape: Shape, bounds: dict[str, Any]) -> Shape:
    if shape.type == "int" and bounds.keys() & BOUNDS[:5]:
        step = max(int(bounds.get("multiple_of", 1)), 1)
        low = bounds["gt"] // step + 1 if "gt" in bounds else -(-bounds["ge"] // step) if "ge" in bounds else None
        high = -(-bounds["lt"] // step) - 1 if "lt" in bounds else bounds["le"] // step if "le" in bounds else None
        low, high = (max(-2 ** 62 // step, min(int(end), 2 ** 62 // step)) for end in span(low, high, 9))
        return Shape("other", f"any.int({low}, {high})" + f" * {step}" * (step > 1))
    if shape.type == "float" and bounds.keys() & BOUNDS[:4]:
        low, high = map(float, span(bounds.get("gt", bounds.get("ge")), bounds.get("lt", bounds.get("le")), 100))
        margin = (high - low) / 1000
        return Shape("other", f"any.double({low + margin * ('gt' in bounds)}, {high - margin * ('lt' in bounds)})")
    maker, _, rest = shape.draw.partition("(")
    if maker in ("any.string", "any.bytes", "any.list") and bounds.keys() & BOUNDS[5:]:
        low = int(bounds.get("min_length", 0))
        high = int(min(bounds.get("max_length", math.inf), low + 8))
        return Shape("other", f"{maker}({low}, {high}{rest[len('0, 8'):]}", shape.made)
    return shape


def either(shapes: list[Shape]) -> Shape:
    shapes = list(dict.fromkeys(shapes))
    real = [one for one in shapes if one != NULL] or shapes
    if open_ := next((one for one in (ANY, SELF) if one in real), None):
        return open_
    draw = "".join(f"any.bool() ? ({one.draw}) : " if "?" in one.draw else f"any.bool() ? {one.draw} : "
                   for one in shapes[:-1]) + shapes[-1].draw
    collection = next((one.type for one in real if one.type in ("list", "map", "pairs")), "other")
    return Shape(real[0].type if len(real) == 1 else collection, draw, sum((one.made for one in shapes), ()))


def without_subclasses(hints: tuple[Any, ...]) -> list[Any]:
    """`str | Name` is text, if Name derives from str."""
    bases = [base for base in (str, bytes) if base in hints]
    return [one for one in hints if not any(base in getattr(one, "__mro__", ())[1:] for base in bases)]


@dataclasses.dataclass
class Drawer:
    module: ModuleType
    scope: Scope
    # The class whose instance method has the parameter.
    owner: type | None
    # Makes an instance of a class of the package, at a depth.
    construct: Callable[[type, int], Shape]

    def is_own(self, hint: Any) -> bool:
        if getattr(hint, "_name", None) == "Self":
            return bool(self.owner)
        return bool(self.owner) and hint in getattr(self.owner, "__mro__") and self.is_in_package(hint)

    def is_in_package(self, kind: type) -> bool:
        return vars(self.module).get(kind.__name__) is kind and kind.__module__ not in sys.stdlib_module_names or (
            kind.__module__.partition(".")[0] == self.module.__name__.partition(".")[0])

    def shape(self, hint: Any, depth: int = 0) -> Shape:
        hint = self.scope.resolve(hint)
        origin, arguments = typing.get_origin(hint) or hint, typing.get_args(hint)
        if depth > 4:
            raise NoDraw(inspect.formatannotation(hint))
        if scalar := next((shape for kind, shape in SCALARS if kind is origin), None):
            return scalar
        if isinstance(hint, typing.TypeVar):
            limits = self.drawable([*hint.__constraints__, *filter(None, [hint.__bound__])], depth)
            return limits[0] if limits else ANY
        if isinstance(hint, dataclasses.InitVar):
            return self.shape(hint.type, depth)
        if hasattr(hint, "__supertype__") or type(hint).__name__ == "TypeAliasType":
            return self.shape(getattr(hint, "__supertype__", None) or hint.__value__, depth + 1)
        if origin is typing.Annotated:
            inner, bounds = self.scope.resolve(arguments[0]), bounds_in(arguments[1:])
            members = self.drawable(typing.get_args(inner), depth) if is_union(inner) else []
            return either([bounded(one, bounds) for one in members or [self.shape(inner, depth)]])
        if origin is typing.Literal:
            return Shape("other", f"any.of([{', '.join(map(self.constant, arguments))}])")
        if is_union(hint) and (members := self.drawable(without_subclasses(arguments), depth)):
            return either(members)
        if depth == 0 and self.is_own(origin):
            return SELF
        if origin is abc.Callable:
            result = arguments[-1] if arguments and arguments[-1] in (bool, str, float, bytes) else None
            return Shape("function", f"callback('lambda *args: {result.__name__}()')") if result else FUNCTION
        if not isinstance(origin, type) or is_union(hint):
            raise NoDraw(inspect.formatannotation(hint))
        if origin in (*SEQUENCES, *MAPPINGS, *MAKERS):
            return self.collection(origin, arguments, depth)
        return self.instance(origin, depth)

    def drawable(self, hints: abc.Iterable[Any], depth: int) -> list[Shape]:
        shapes = []
        for hint in hints:
            try:
                shapes.append(self.shape(hint, depth))
            except (NoDraw, RecursionError):
                continue
        return shapes

    def constant(self, value: Any) -> str:
        is_member = isinstance(value, enum.Enum)
        return f"{class_in(self.module, type(value))}[{literal(value.name)}]" if is_member else literal(value)

    def collection(self, origin: type, arguments: tuple[Any, ...], depth: int) -> Shape:
        items = [self.shape(one, depth + 1) for one in arguments if one is not Ellipsis and one != ()]
        made = sum((one.made for one in items), ())
        first, second, *_ = *items, ANY, ANY
        is_plain = all(one in (ANY, NUMBER) for one in items)
        if origin in MAPPINGS:
            draw = f"any.bool() ? {{{first.value}: {second.value}}} : {{}}"
            if first not in (ANY, NUMBER, TEXT, BOOL):
                draw = f"global('dict')(any.list(0, 3, [{first.value}, {second.value}]))"
            return Shape("map" if is_plain else "other", draw, made)
        if origin is tuple and items and arguments[-1] is not Ellipsis:
            return Shape("other", f"global('tuple')([{', '.join(one.value for one in items)}])", made)
        draw = f"any.list(0, 6, {first.value})"
        if origin in MAKERS:
            return Shape("other", f"global('{MAKERS[origin]}')({draw})", made)
        is_pairs = first.draw == f"global('tuple')([{INT}, {INT}])"
        return Shape("list" if is_plain else "pairs" if is_pairs else "other", draw, made)

    def instance(self, kind: type, depth: int) -> Shape:
        if issubclass(kind, enum.Enum) and kind.__members__:
            return Shape("other", f"{class_in(self.module, kind)}[any.of({literal(list(kind.__members__))})]")
        if typing.is_typeddict(kind):
            fields = {name: self.shape(hint, depth + 1) for name, hint in kind.__annotations__.items()
                      if name in getattr(kind, "__required_keys__")}
            entries = ", ".join(f"{literal(name)}: {one.value}" for name, one in fields.items())
            return Shape("other", f"{{{entries}}}", sum((one.made for one in fields.values()), ()))
        if getattr(kind, "_is_protocol", False):
            needs = [name for name, member in vars(kind).items() if inspect.isfunction(member) and name != "__init__"
                     and name != "__subclasshook__"]
            for example, shape in ((0, ANY), ([], LIST), ({}, MAP), (len, FUNCTION)):
                if needs and all(hasattr(example, name) for name in needs):
                    return shape
        if not self.is_in_package(kind):
            raise NoDraw(inspect.formatannotation(kind))
        return self.construct(kind, depth + 1)
