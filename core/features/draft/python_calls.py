"""Describes one way to call into a Python module, as ApiCallable in discovery/api_description.h, and its risks."""
from __future__ import annotations

import ast
import builtins
import dataclasses
import functools
import inspect
import re
from inspect import Parameter
from types import MethodDescriptorType, ModuleType
from typing import Any, Iterator

from python_conduct import why_it_may_block, why_not_for_callers
from python_docs import documentation_of, summary_of
from python_draws import ANY
from python_effects import Effects, is_importer
from python_hints import hints_of
from python_late_modules import absent_import_of
from python_literals import NoDraw, selector
from python_parameters import Argument, Arguments, Record, initializer_of, parameters_of, signature_text
from python_protocols import Protocol, protocols_of
from python_source import callees_of, calls_in, fields_set_by, last_name, members_of, plain, raised_in, with_helpers

RESULT_TYPES = {bool: "bool", str: "string", bytes: "bytes"}
METHOD_MAKERS = (staticmethod, classmethod, functools.partialmethod, functools.singledispatchmethod)
CHECKER = re.compile(r"_(check|validate|verify|assert)(_?(invariants?|integrity|consistency|consistent|valid|rep))?")


@dataclasses.dataclass
class Call:
    name: str
    # Empty if it cannot be called.
    expression: str
    function: Any = None
    word: str = ""
    signature: str = ""
    summary: str = ""
    # Why it is made only on request, or not at all.
    remark: str = ""
    arguments: list[Argument] = dataclasses.field(default_factory=list)
    raises: list[str] = dataclasses.field(default_factory=list)
    returns: str = ""
    is_field: bool = False

    def record(self, owner: str, class_names: dict[type, str]) -> Record:
        record = {"call": self.expression, "owner": owner, "word": self.word or self.name, "raises": self.raises,
                  "parameters": [one.record(class_names) for one in self.arguments], "returns": self.returns,
                  "field": self.is_field}
        return {key: value for key, value in record.items() if value}


def overridden_by(method: Any, name: str, kind: type) -> Any:
    """One that only hands `*args` on says nothing of its parameters, so the method of its base speaks for it."""
    written = [vars(base)[name] for base in kind.__mro__ if inspect.isfunction(vars(base).get(name))]
    for own, inherited in zip(written, written[1:]):
        source = plain(own)
        hands_on = source and any(callee is plain(inherited) for _, callee in callees_of(source, kind))
        if own is method and hands_on and own.__code__.co_argcount <= 1 and own.__code__.co_flags & inspect.CO_VARARGS:
            method = inherited
    return method


class Calls:
    def __init__(self, module: ModuleType, classes: list[type]) -> None:
        self.module = module
        self.effects = Effects(module)
        self.arguments = Arguments(module, classes)
        homes = [module, *(one for one in vars(module).values() if isinstance(one, ModuleType) and one is not builtins)]
        self.errors = [one for home in homes for one in vars(home).values()
                       if issubclass(type(one), type) and issubclass(one, BaseException)]

    def of_function(self, name: str, function: Any, receiver: str, kind: type | None = None) -> Call:
        takes_self = receiver == "$self"
        described = overridden_by(function, name, kind) if kind and takes_self else function
        parameters = parameters_of(described, takes_self)
        call = Call(name, "", function, signature=signature_text(name, parameters))
        try:
            call.arguments = self.arguments.of(described, parameters, name, kind, takes_self)
        except NoDraw as missing:
            return dataclasses.replace(call, remark=f"no draw makes a {missing}",
                                       summary=summary_of(documentation_of(function)))
        call.expression = f"{receiver}.{selector(name)}({'$args' * bool(call.arguments)})"
        return self.completed(call, kind)

    def of_constructor(self, name: str, kind: type) -> Call:
        try:
            arguments = self.arguments.of_class(kind)
        except NoDraw as missing:
            return Call(name, "", remark=f"no draw makes a {missing}")
        call = Call(name, f"sut.{selector(name)}({'$args' * bool(arguments)})", initializer_of(kind), word="new",
                    arguments=arguments)
        call.raises = self.raised_by(call.function, kind)
        call.remark = self.why_on_request(dataclasses.replace(call, name=""), kind, kind) or why_not_for_callers(kind)
        return call

    def of_members(self, receiver: str, kind: type) -> Iterator[Call]:
        """`receiver` is the expression for the class."""
        members = members_of(kind)
        fields = {**dict.fromkeys(one.name for one in (dataclasses.fields(kind) if dataclasses.is_dataclass(kind)
                                                       else ())), **fields_set_by(plain(members.get("__init__")), kind)}
        for name in sorted({*members, *fields}):
            if name.isidentifier() and (not name.startswith("_") or CHECKER.fullmatch(name)):
                call = self.of_member(name, receiver, kind, fields)
                is_checker = call and call.expression == f"$self.{name}()"
                if call and (is_checker or not name.startswith("_")):
                    yield call
        for protocol in protocols_of(kind):
            yield self.of_protocol(protocol, kind)
        if plain(members.get("__call__")):
            yield self.of_function("__call__", members["__call__"], "$self", kind)

    def of_member(self, name: str, receiver: str, kind: type, fields: dict[str, ast.expr | None]) -> Call | None:
        member = members_of(kind).get(name)
        if member is None and (lender := self.lender_of(fields.get(name))):
            return self.of_function(name, getattr(lender, last_name(fields[name])), "$self", lender)
        is_method = callable(member) or isinstance(member, METHOD_MAKERS)
        is_property = not is_method and hasattr(type(member), "__get__")
        if is_property or (name in fields and not is_method):
            return self.completed(Call(name, f"$self.{selector(name)}", member if is_property else None,
                                       signature=name, is_field=True), kind)
        if is_method and callable(function := getattr(kind, name, None)) and not isinstance(function, type):
            is_static = isinstance(member, (staticmethod, classmethod)) or inspect.isbuiltin(function)
            return self.of_function(name, function, receiver if is_static else "$self", kind)
        return None

    def lender_of(self, value: ast.expr | None) -> type | None:
        """The class whose method a field holds, as after `self.find = self._items.index`."""
        name = value.attr if isinstance(value, ast.Attribute) else ""
        return next((kind for kind in (*self.arguments.classes, list, dict, set)
                     if inspect.isfunction(member := members_of(kind).get(name))
                     or isinstance(member, MethodDescriptorType)), None)

    def of_protocol(self, protocol: Protocol, kind: type) -> Call:
        function, *others = (getattr(kind, name) for name in protocol.methods)
        arguments = [Argument(Parameter(name, Parameter.POSITIONAL_ONLY), shape or ANY)
                     for name, shape in protocol.parameters.items()]
        call = Call(protocol.name, protocol.call, function, protocol.word, arguments=arguments,
                    signature=f"{protocol.name}({', '.join(protocol.parameters)})")
        if None in protocol.parameters.values():
            own = self.of_function(protocol.name, function, "$self", kind)
            if not own.expression:
                return own
            for place, (shape, argument) in enumerate(zip(protocol.parameters.values(), own.arguments)):
                if not shape and not argument.is_variadic:
                    arguments[place] = dataclasses.replace(argument, parameter=arguments[place].parameter)
        return self.completed(call, kind, *others)

    def completed(self, call: Call, kind: type | None, *others: Any) -> Call:
        if call.function is not None:
            call.summary = summary_of(documentation_of(call.function))
            call.raises = self.raised_by(call.function, kind)
            returns = hints_of(plain(call.function) or call.function).get("return")
            call.returns = RESULT_TYPES.get(returns, "") if type(returns) is type else ""
            call.remark = self.why_on_request(call, kind, *others) or why_not_for_callers(call.function)
        return call

    def why_on_request(self, call: Call, kind: type | None, *others: Any) -> str:
        for argument in call.arguments:
            if argument.is_optional and self.why_not_made(argument):
                argument.shape = dataclasses.replace(ANY, type="other")
        # Only here is it known which class `self` and `cls` stand for.
        helpers = with_helpers(plain(call.function), kind)
        is_making = any(last_name(inner.func) == "cls" for one in helpers for inner in calls_in(one))
        if effect := self.effects.reached_by(*helpers[1:], call.function, *others, *[kind] * is_making):
            return f"it may act on the system, through {effect}"
        if is_importer(plain(call.function)):
            return "it may act on the system, through the module that it is told to import"
        if absent := absent_import_of(plain(call.function)):
            return f"it imports {absent}, which cannot be found"
        risks = (one.risk or self.why_not_made(one) for one in call.arguments)
        return next(filter(None, risks), "") or why_it_may_block(
            call.name, call.function, kind, [one.parameter.name for one in call.arguments])

    def why_not_made(self, argument: Argument) -> str:
        for kind in argument.shape.made:
            if effect := self.effects.reached_by(kind):
                return f"it may act on the system, through {effect}"
            if risk := next(filter(None, (one.risk for one in self.arguments.of_class(kind))), ""):
                return risk
        return ""

    def raised_by(self, function: Any, kind: type | None) -> list[str]:
        """An error is known by its exact type's name, so those derived in the module and its imports are added."""
        names = re.findall(r"\b(?!Assertion)[A-Z]\w*(?:Error|Exception)\b", documentation_of(function))
        names += [name for one in with_helpers(plain(function), kind) for name in raised_in(one)]
        derived = [one.__name__ for one in self.errors if any(base.__name__ in names for base in one.__mro__)]
        return list(dict.fromkeys(names + derived))
