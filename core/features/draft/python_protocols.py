"""Lists the operators and protocols that a Python class supports, with the expression that uses each."""
from __future__ import annotations

import collections.abc as abc
import dataclasses
from typing import Iterator

from python_draws import LIST, NUMBER, SELF, Shape
from python_guesses import is_mapping
from python_source import members_of, plain

SLICE = "global('slice')($1, $2)"
# A count that keeps a collection from growing without bound.
FEW = Shape("other", "any.int(0, 2)")
PICKLING = ("__reduce__", "__reduce_ex__", "__getstate__", "__setstate__", "__getnewargs__")
SET_WORDS = {"or": "union", "and": "intersection", "sub": "difference", "xor": "symmetric_difference"}


@dataclasses.dataclass
class Protocol:
    name: str
    word: str
    call: str
    # None for a parameter of which the method itself says more.
    parameters: dict[str, Shape | None] = dataclasses.field(default_factory=dict)
    # The methods that it runs, if not just the one of its name.
    methods: tuple[str, ...] = ()


def by_method(name: str, word: str = "", **parameters: Shape | None) -> Protocol:
    return Protocol(name, word or name, f"$self.{name}({'$args' * bool(parameters)})", parameters)


def is_sequence(kind: type) -> bool:
    return issubclass(kind, abc.Sequence) or (
        not is_mapping(kind) and all(hasattr(kind, name) for name in ("__getitem__", "__len__"))
        and any(hasattr(kind, name) for name in ("append", "insert", "index")))


def access(kind: type) -> Iterator[Protocol]:
    key: dict[str, Shape | None] = {"index": NUMBER} if is_sequence(kind) else {"key": None}
    yield Protocol("__len__", "size", "size($self)")
    yield Protocol("__contains__", "contains", "$1 in $self", {"item": None})
    yield Protocol("__getitem__", "get", "$self[$1]", {**key})
    yield by_method("__setitem__", "set", **key, value=None)
    yield by_method("__delitem__", "delete", **key)
    # Of those written in C, only some take slices.
    if is_sequence(kind) and (plain(members_of(kind).get("__getitem__")) or issubclass(kind, (list, tuple, str))):
        for name, word, call in (("__getitem__", "slice", f"$self[{SLICE}]"),
                                 ("__delitem__", "delete_slice", f"$self.__delitem__({SLICE})")):
            yield Protocol(f"{name}.slice", word, call, {"start": NUMBER, "stop": NUMBER}, (name,))
    for name, word in (("iter", "iterate"), ("reversed", "reversed"), ("next", "next"), ("bool", "truth"),
                       ("repr", "text"), ("str", "text")):
        yield by_method(f"__{name}__", word)


def operators(kind: type) -> Iterator[Protocol]:
    """On what is no collection, such as a number, they keep their own names."""
    is_collection = hasattr(kind, "__len__") or hasattr(kind, "__contains__")
    is_set = is_collection and hasattr(kind, "__and__")
    yield by_method("__eq__", "equals", other=SELF)
    if "__eq__" in members_of(kind):
        yield Protocol("__hash__", "hash", "global('hash')($self)")
    for name, word in (("ne", ""), ("lt", ""), ("gt", ""), ("le", "is_subset"), ("ge", "is_superset")):
        yield by_method(f"__{name}__", word * is_set, other=SELF)
    for name, word in SET_WORDS.items():
        yield by_method(f"__{name}__", word * is_collection, other=SELF)
        yield by_method(f"__i{name}__", f"{word}_update" * is_collection, other=SELF)
    yield by_method("__add__", "concat" * is_collection, other=SELF)
    yield by_method("__iadd__", "extend" * is_collection, other=LIST if is_sequence(kind) else SELF)
    yield by_method("__mul__", "repeat" * is_collection, other=FEW if is_collection else SELF)
    yield by_method("__imul__", other=FEW)
    yield from (by_method(f"__{name}__", other=SELF) for name in ("truediv", "floordiv", "mod"))
    yield from (by_method(f"__{name}__") for name in ("neg", "pos", "abs", "invert"))


def copies() -> Iterator[Protocol]:
    """Without a method of its own, copying a class tests only Python."""
    yield Protocol("__copy__", "shallow_copy", "global('copy').copy($self)", methods=("__copy__", *PICKLING))
    yield Protocol("__deepcopy__", "copy", "global('copy').deepcopy($self)", methods=("__deepcopy__", *PICKLING))
    yield Protocol("__reduce__", "copy", "global('pickle').loads(global('pickle').dumps($self))", methods=PICKLING)


def is_supported(method: object) -> bool:
    """Mappings written in C have all comparisons, but no order."""
    return method is not None and not (is_mapping(getattr(method, "__objclass__", None))
                                       and getattr(method, "__name__") in ("__lt__", "__le__", "__gt__", "__ge__"))


def protocols_of(kind: type) -> Iterator[Protocol]:
    members = members_of(kind)
    for protocol in (*access(kind), *operators(kind), *copies()):
        defined = tuple(name for name in protocol.methods or [protocol.name] if is_supported(members.get(name)))
        if defined:
            yield dataclasses.replace(protocol, methods=defined)
