"""Lists what can be called in a Python module, and the ways to make and read instances of its classes."""
from __future__ import annotations

import collections
import dataclasses
import enum
import functools
import inspect
import re
import typing
from types import FunctionType, ModuleType
from typing import Any, Iterator

from python_calls import Call, Calls
from python_conduct import ABSTRACT, is_unsteady, only_reads
from python_docs import documentation_of, example_calls
from python_factories import is_factory, products_of
from python_hints import hints_of
from python_literals import argument_list, literal_at, selector
from python_parameters import Record
from python_source import calls_in, last_name, members_of, plain
from python_usage import usage_of

MOST_EXAMPLES = 4
MOST_FACTORIES = 10
MOST_RETURNED_CLASSES = 40
NOT_DIRECTLY = re.compile(r"(not|n't|never)\s+(\w+\s+){0,3}(instantiat|construct|creat)\w+\s+(\w+\s+){0,3}directly",
                          re.IGNORECASE)
READING_WORDS = {"size", "iterate", "text", "truth"}


def public_members(module: ModuleType) -> Iterator[tuple[str, Any]]:
    listed = getattr(module, "__all__", None)
    for name in dict.fromkeys(listed or [name for name in vars(module) if not name.startswith("_")]):
        member = getattr(module, name, None)
        home = (getattr(member, "__module__", None) or module.__name__).lstrip("_").split(".")[0]
        if callable(member) and (listed or home == module.__name__.lstrip("_").split(".")[0]):
            yield name, member


def has_instances(member: Any) -> bool:
    return isinstance(member, type) and not typing.get_origin(member) and not typing.is_typeddict(member) and (
        not issubclass(member, (BaseException, enum.Enum)))


@functools.cache
def declared_result(function: FunctionType) -> Any:
    return hints_of(function).get("return")


def is_named_for(call: Call, kind: type) -> bool:
    return call.name.replace("_", "") in (prefix + kind.__name__.lower() for prefix in ("", "make", "new", "create"))


def makes(call: Call, kind: type, is_member: bool) -> bool:
    """Whether a function gives an instance of the class, going by its annotation, its `return` or its name."""
    function = plain(call.function)
    hint = declared_result(function) if function else hints_of(call.function).get("return")
    if (typing.get_origin(hint) or hint) is kind or (is_member and getattr(hint, "_name", "") == "Self"):
        return True
    if is_member:
        return kind in products_of(function, kind) or bool(re.match(r"from|of$|new$|create$|empty$", call.name))
    return is_factory(function, kind) or is_named_for(call, kind)


def takes_internals(own: Call, kind: type, factories: list[Call]) -> bool:
    """Whether the module has its own way to a first instance, which asks for none of what the constructor needs."""
    needed = {one.parameter.name for one in own.arguments if not one.is_optional}
    source = plain(own.function)
    has_empty = source and any(type(one) is kind and name.startswith("_") for name, one in source.__globals__.items())
    return bool(needed) and any(
        (has_empty or is_named_for(one, kind)) and all(argument.is_optional and argument.parameter.name not in needed
                                                       for argument in one.arguments) for one in factories)


def is_documented(own: Call, kind: type) -> bool:
    text = f"{kind.__doc__}\n{getattr(plain(own.function), '__doc__', '')}"
    return f"{kind.__name__}(" in text or all(
        re.search(rf"\b{one.parameter.name}\b", text) for one in own.arguments if not one.is_optional)


def grows_list(call: Call) -> bool:
    function = plain(call.function)
    if not function:
        return bool(re.search(r"push|insert|insort|append|add", call.name))
    return "grown" in usage_of(call.arguments[0].parameter.name, function, None).signs


class Offers:
    def __init__(self, module: ModuleType) -> None:
        self.module = module
        members = list(public_members(module))
        self.exported = {name: member for name, member in members if has_instances(member)}
        # Of a class's several names, its own is preferred.
        self.names: dict[type, str] = {}
        for name, kind in self.exported.items():
            if kind not in self.names or name == kind.__name__:
                self.names[kind] = name
        self.calls = Calls(module, list(self.names))
        self.functions = [self.calls.of_function(name, member, "sut") for name, member in members
                          if not isinstance(member, type) and not typing.get_origin(member)]
        self.members = {kind: list(self.calls.of_members(f"sut.{selector(name)}", kind))
                        for kind, name in self.names.items()}
        self.constructors = {kind: self.constructors_of(kind) for kind in self.names}
        for kind in self.returned_classes():
            self.members[kind] = list(self.calls.of_members("", kind))
        self.labels: dict[type, str] = {}
        for kind in self.members:
            labels = kind.__name__, self.names.get(kind, kind.__name__), f"{kind.__module__}.{kind.__qualname__}"
            self.labels[kind] = next((one for one in labels if one not in self.labels.values()), labels[-1])
        self.lists = self.shared_lists()

    def constructors_of(self, kind: type) -> list[Call]:
        """The first has a remark only if there is no other."""
        own = self.calls.of_constructor(self.names[kind], kind)
        factories = [one for one in self.members[kind] if one.expression.startswith("sut") and makes(one, kind, True)]
        factories += [one for one in self.functions if one.expression and makes(one, kind, False)]
        factories = [one for one in factories if not one.remark
                     and not any(kind in argument.shape.made for argument in one.arguments if not argument.is_optional)]
        # A method that others call with arguments of their own choice is the harder to call well.
        wrapped = {last_name(call.func) for one in factories for call in calls_in(plain(one.function))}
        wrapped &= members_of(kind).keys()
        factories.sort(key=lambda one: (not is_named_for(one, kind), one.name in wrapped, not one.arguments))
        factories = list({one.expression: one for one in factories}.values())[:MOST_FACTORIES]
        if own.remark:
            return factories if factories and not own.expression else [own]
        makers = [own, *factories]
        if factories and NOT_DIRECTLY.search(documentation_of(kind)):
            makers = factories
        elif takes_internals(own, kind, factories):
            makers = factories + [own] * is_documented(own, kind)
        return makers + self.documented_constructors(kind, makers)

    def documented_constructors(self, kind: type, makers: list[Call]) -> list[Call]:
        """Calls with only literals, of what takes no file or descriptor."""
        by_name = {one.name: one for one in makers
                   if all(argument.shape.draw or argument.shape.type != "other" for argument in one.arguments)}
        found: dict[str, Call] = {}
        for thing in (kind, *(one.function for one in makers + self.members[kind] if one.function), self.module):
            for example in example_calls(documentation_of(thing)):
                maker = by_name.get(last_name(example.func))
                placed = [literal_at(one) for one in example.args] if maker else []
                named = {one.arg or "": literal_at(one.value) for one in example.keywords if maker}
                if maker and (placed or named) and all([*placed, *named, *named.values()]):
                    expression = maker.expression.replace("$args", argument_list(placed, named))
                    found[expression] = dataclasses.replace(maker, expression=expression, arguments=[])
            if len(found) >= MOST_EXAMPLES:
                break
        return list(found.values())[:MOST_EXAMPLES]

    def returned_classes(self) -> list[type]:
        """Those of the package that the offered code names, but the module does not export."""
        named = [one for one in self.calls.effects.classes_met() if has_instances(one) and one not in self.names
                 and not issubclass(one, type) and not any(issubclass(kind, one) for kind in self.names)]
        return named[:MOST_RETURNED_CLASSES]

    def shared_lists(self) -> dict[str, list[Call]]:
        """A list that several functions take first under one name, and that one adds to, is like their object."""
        takers = collections.defaultdict(list)
        for call in self.functions:
            first = call.arguments[0] if call.arguments else None
            if first and first.shape.type == "list" and not first.is_optional and (
                    first.parameter.kind < inspect.Parameter.VAR_POSITIONAL):
                takers[first.parameter.name].append(call)
        return {name: calls for name, calls in takers.items() if len(calls) > 1 and any(map(grows_list, calls))
                and name not in self.exported and name not in self.labels.values()}

    def offer(self, call: Call, group: str, owner: str) -> Record:
        offer: Record = {"name": f"{group}.{call.name}" if group else call.name, "group": group,
                         "signature": call.signature, "summary": call.summary, "remark": call.remark}
        return offer | ({"callable": call.record(owner, self.labels)} if call.expression else {})

    def offers(self) -> Iterator[Record]:
        for call in self.functions:
            owner = next((name for name, calls in self.lists.items() if call in calls), "")
            if owner:
                call = dataclasses.replace(call, expression=call.expression.replace("$args", "$self, $args"),
                                           arguments=call.arguments[1:])
            yield self.offer(call, "", owner)
        for owner, calls in self.lists.items():
            remark = calls[0].remark if all(one.remark for one in calls) else ""
            for name, word, expression in (("__len__", "size", "size($self)"), ("__iter__", "iterate", "data($self)")):
                call = Call(f"{owner}.{name}", expression, word=word, signature=f"{name}()", remark=remark)
                yield self.offer(call, "", owner)
        for name, kind in self.exported.items():
            maker = self.constructors[kind][0]
            for call in self.members[kind]:
                if call.remark == ABSTRACT and not maker.remark and maker.word != "new":
                    call = dataclasses.replace(call, remark=self.why_not_implementations(call.function.__name__))
                if "$self" in call.expression and maker.remark:
                    call = dataclasses.replace(call, expression=maker.expression and call.expression,
                                               remark=maker.expression and call.remark or maker.remark)
                if name != self.names[kind] and not call.remark:
                    call = dataclasses.replace(call, remark=f"{name} is another name for {self.names[kind]}")
                yield self.offer(call, name, self.labels[kind])

    def why_not_implementations(self, name: str) -> str:
        """A factory gives an instance of some class that implements an abstract method."""
        methods = [(members_of(kind).get(name), kind) for kind in self.calls.effects.classes_met()]
        remarks = (self.calls.why_on_request(Call(name, "", method), kind) for method, kind in methods if method)
        return next(filter(None, remarks), "")

    def classes(self) -> Iterator[Record]:
        for name in self.lists:
            yield {"name": name, "constructors": [{"call": "ref([])", "owner": name, "word": "new"}]}
        for kind, label in self.labels.items():
            readers = [one for one in self.members[kind] if "$self" in one.expression and not one.remark
                       and not one.arguments and (one.is_field or one.word in READING_WORDS
                                                  or not one.word and only_reads(one.name, one.function, kind))]
            yield {"name": label, "unsteady": is_unsteady(kind),
                   "constructors": [one.record(label, self.labels) for one in self.constructors.get(kind, [])
                                    if one.expression],
                   "readers": [one.record(label, self.labels) for one in readers]}
