"""Describes the parameters of a Python function or class, as ApiParameter in discovery/api_description.h."""
from __future__ import annotations

import ast
import collections.abc as abc
import contextlib
import dataclasses
import inspect
import re
from inspect import Parameter
from types import ModuleType
from typing import Any, Iterator

from python_docs import documentation_of, documented_parameters, documented_types, example_calls
from python_draws import ANY, LIST, NULL, PAIRS, Drawer, Shape, bounded, bounds_in
from python_examples import ShownTexts, samples_for
from python_guesses import Guesser, attributes_of, by_default, by_name, is_mapping, narrowed
from python_hints import Unknown, annotations_of, hints_of, module_of, scope_of, stub_for
from python_literals import NoDraw, argument_list, class_in, literal_at
from python_source import last_name, plain
from python_usage import Usage, usage_of

Record = dict[str, Any]
NOT_EMPTY = re.compile(r"\bnon-?empty\b|\b(not|n't|never) be empty|\bat least one\b", re.IGNORECASE)
PATH_NAME = re.compile(r"(.*_)?(path|pathname|file|filename|dir|dirname|directory|folder|src|dst)")
DESCRIPTOR_NAME = re.compile(r"(.*_)?(\w*fds?\d?|file?des|fileno|descriptor|sock|socket|pid|pgid)")
UNKNOWN_PARAMETERS = [Parameter(name, Parameter.POSITIONAL_ONLY, default=...) for name in "ab"]
MOST_EXAMPLES = 8


@dataclasses.dataclass
class Argument:
    parameter: Parameter
    shape: Shape
    is_declared: bool = False
    examples: list[str] = dataclasses.field(default_factory=list)
    fields: list[Argument] = dataclasses.field(default_factory=list)
    # Why a call with it is made only on request.
    risk: str = ""

    @property
    def is_variadic(self) -> bool:
        return self.parameter.kind in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)

    @property
    def is_optional(self) -> bool:
        return self.parameter.default is not Parameter.empty or self.is_variadic

    def record(self, class_names: dict[type, str]) -> Record:
        kind, shape = self.parameter.kind, self.shape
        class_name = class_names.get(shape.made[0]) if shape.type == "object" else None
        record = {"name": self.parameter.name, "type": "other" if shape.type == "object" and not class_name
                  else shape.type, "declared": self.is_declared, "draw": shape.draw, "examples": self.examples,
                  "optional": self.is_optional, "variadic": self.is_variadic, "class_name": class_name,
                  "keyword": kind not in (Parameter.POSITIONAL_ONLY, Parameter.VAR_POSITIONAL),
                  "fields": [one.record(class_names) for one in self.fields]}
        return {key: value for key, value in record.items() if value} | (
            {"positional": False} if kind >= Parameter.KEYWORD_ONLY else {})


def initializer_of(kind: type) -> Any:
    """The method that says most of what the class takes; or the class, if it is built in or has a signature."""
    if "__signature__" in vars(kind):
        return kind
    methods = [getattr(kind, name) for name in ("__init__", "__new__")]
    written = [(one, function.__code__) for one in methods if (function := plain(one))]
    specific = [one for one, code in written if code.co_argcount + code.co_kwonlyargcount > 1]
    return next(iter(specific + [one for one, _ in written]), kind)


def stub_parameters(arguments: ast.arguments) -> list[Parameter]:
    placed = arguments.posonlyargs + arguments.args
    return [Parameter(one.arg.removeprefix("__"), Parameter.POSITIONAL_ONLY,
                      default=... if place >= len(placed) - len(arguments.defaults) else Parameter.empty)
            for place, one in enumerate(placed) if one.arg not in ("self", "cls")]


def protocol_parameters(method: Any) -> list[Parameter] | None:
    """Those of its namesake in the abstract collection that its class is registered as."""
    kind = getattr(method, "__objclass__", object)
    for protocol in (abc.MutableMapping, abc.Mapping, abc.MutableSequence, abc.Sequence, abc.MutableSet, abc.Set):
        if issubclass(kind, protocol) and inspect.isfunction(model := getattr(protocol, method.__name__, None)):
            placed = [one for one in inspect.signature(model).parameters.values() if one.kind < one.VAR_POSITIONAL]
            return [one.replace(kind=one.POSITIONAL_ONLY) for one in placed[1:]]
    return None


def parameters_of(function: Any, takes_self: bool) -> list[Parameter] | None:
    """Without `self`. Built-in functions often give theirs only in their documentation, or not at all."""
    try:
        parameters = list(inspect.signature(function).parameters.values())
        return parameters[takes_self and bool(parameters) and parameters[0].kind < Parameter.VAR_POSITIONAL:]
    except Exception:  # The defaults of a built-in function are evaluated, and may raise anything.
        if stub := stub_for(function):
            return stub_parameters(stub[1].args)
        homes = function.__mro__ if isinstance(function, type) else [function]
        written = (documented_parameters(getattr(one, "__name__", ""), documentation_of(one)) for one in homes
                   if one is not object)
        return next((one for one in written if one is not None), protocol_parameters(function))


def signature_text(name: str, parameters: list[Parameter] | None) -> str:
    if parameters is None:
        return f"{name}(...)"
    written = str(inspect.Signature(parameters, __validate_parameters__=False))
    return name + re.sub(r"(= ?)(<[^<>]*>|Ellipsis)", r"\1...", written)


def is_abstract(kind: type) -> bool:
    return inspect.isabstract(kind) or bool(getattr(kind, "_is_protocol", False))


def implements(kind: type, abstract: type) -> bool:
    """By deriving from it, or by being registered with it."""
    return abstract in kind.__mro__ or not getattr(abstract, "_is_protocol", False) and issubclass(kind, abstract)


def call_text(arguments: list[Argument]) -> str:
    """Draws for those that need a value."""
    needed = [one for one in arguments if not one.is_optional]
    return argument_list([one.shape.value for one in needed if one.parameter.kind < Parameter.KEYWORD_ONLY],
                         {one.parameter.name: one.shape.value for one in needed
                          if one.parameter.kind is Parameter.KEYWORD_ONLY})


class Arguments:
    def __init__(self, module: ModuleType, classes: list[type]) -> None:
        self.module = module
        self.classes = classes
        self.shown = ShownTexts(module, classes)
        self.constructed: dict[type, list[Argument] | NoDraw] = {}

    def of_class(self, kind: type, depth: int = 0) -> list[Argument]:
        if kind not in self.constructed:
            # This is the answer, too, for a class that needs an instance of itself.
            self.constructed[kind] = NoDraw(kind.__name__ + ", which is abstract" * is_abstract(kind))
            if not is_abstract(kind):
                initializer = initializer_of(kind)
                try:
                    self.constructed[kind] = self.of(initializer, parameters_of(initializer, initializer is not kind),
                                                     "__init__", kind, False, depth)
                except NoDraw as missing:
                    self.constructed[kind] = NoDraw(f"{missing}, which {kind.__name__}() needs")
        found = self.constructed[kind]
        if isinstance(found, NoDraw):
            raise NoDraw(str(found))
        return found

    def construct(self, kind: type, depth: int) -> Shape:
        for derived in self.classes if is_abstract(kind) else ():
            if not is_abstract(derived) and implements(derived, kind):
                with contextlib.suppress(NoDraw):
                    return self.construct(derived, depth)
        arguments = self.of_class(kind, depth)
        made = [one for argument in arguments if not argument.is_optional for one in argument.shape.made]
        return Shape("object", f"{class_in(self.module, kind)}({call_text(arguments)})", (kind, *made))

    def of(self, function: Any, parameters: list[Parameter] | None, name: str, kind: type | None, takes_self: bool,
           depth: int = 0) -> list[Argument]:
        """Raises NoDraw if one that needs a value can have none."""
        source, documentation = plain(function), documentation_of(function)
        scope = scope_of(module_of(source or function))
        hints = hints_of(source or function)
        callee = name
        if kind and name == "__init__":
            callee, documentation = kind.__name__, f"{documentation_of(kind)}\n{documentation}"
            hints = {field: scope_of(base.__module__).resolve(hint) for base in reversed(kind.__mro__)
                     for field, hint in annotations_of(base).items()} | hints
        documented = {name: scope.resolve(text) for name, text in documented_types(documentation).items()}
        drawer = Drawer(self.module, scope, kind if takes_self else None, self.construct)
        guesser = Guesser(name, source, kind, takes_self, documentation)
        calls = [call for text in (documentation, documentation_of(kind or self.module))
                 for call in example_calls(text) if last_name(call.func) == callee]
        arguments = []
        for place, parameter in enumerate(UNKNOWN_PARAMETERS if parameters is None else parameters):
            usage = usage_of(parameter.name, source, kind)
            argument = Argument(parameter, ANY)
            if parameter.kind is Parameter.VAR_KEYWORD:
                argument.shape, argument.fields = Shape("options"), list(keyword_fields(usage))
            elif parameters is not None:
                declare(argument, drawer, depth, hints.get(parameter.name, Unknown), documented.get(parameter.name))
                if not argument.is_declared:
                    argument.shape = self.by_attributes(usage, guesser.shape(parameter, place, usage), depth)
                if argument.shape == LIST and is_mapping(kind) and usage.signs & {"map", "pairs"} and (
                        parameter.name in ("values", "items")):
                    argument.shape = PAIRS
                argument.shape = narrowed(argument.shape, parameter.name)
                if NOT_EMPTY.search(documentation):
                    argument.shape = bounded(argument.shape, {"min_length": 1})
                argument.examples = examples_of(parameter, place, usage, calls)
                self.add_texts(argument, kind if name == "__init__" else None, place)
                guard(argument, usage)
            if argument.shape.type != "options" or argument.fields:
                arguments.append(argument)
        return arguments

    def add_texts(self, argument: Argument, made: type | None, place: int) -> None:
        """A constructor that parses its argument refuses nearly all drawn text. `made` is a constructor's class."""
        name, shape = argument.parameter.name, argument.shape
        is_open = shape == ANY and not argument.is_declared
        if shape.type != "text" and not is_open:
            return
        samples = samples_for(name) or (samples_for(made.__name__) if made and place == 0 else [])
        is_needed = made and (samples or not argument.is_optional)
        shown = self.shown.given_to(name)[:MOST_EXAMPLES // 2] if is_needed else []
        own = [one for one in argument.examples if one != "''"]
        if shown or (samples and (made or not own)):
            argument.examples = list(dict.fromkeys(own + shown + samples))[:MOST_EXAMPLES]

    def by_attributes(self, usage: Usage, otherwise: Shape, depth: int) -> Shape:
        """An instance of the module's class that has all that is asked of the value."""
        if otherwise == ANY and not all(hasattr(0, name) for name in usage.attributes):
            for kind in self.classes:
                if usage.attributes <= attributes_of(kind):
                    with contextlib.suppress(NoDraw):
                        return self.construct(kind, depth + 1)
        return otherwise


def declare(argument: Argument, drawer: Drawer, depth: int, annotated: Any, documented: Any) -> None:
    """A docstring's type that nothing can make is taken for prose."""
    if annotated is Unknown:
        shapes = drawer.drawable([documented], depth) if documented not in (None, Unknown) else []
        if shapes:
            argument.shape, argument.is_declared = shapes[0], True
        return
    argument.is_declared = True
    try:
        argument.shape = bounded(drawer.shape(annotated, depth), bounds_in([argument.parameter.default]))
        if argument.shape == NULL and annotated not in (None, type(None)) and argument.is_optional:
            argument.shape = Shape("other")
    except NoDraw:
        if not argument.is_optional and not PATH_NAME.fullmatch(argument.parameter.name):
            raise
        argument.shape = Shape("other")


def guard(argument: Argument, usage: Usage) -> None:
    """A file's name or a descriptor is never drawn unasked: an optional one is left out."""
    name, kind = argument.parameter.name, argument.shape.type
    # As often, these are the ends of an edge or a transfer.
    is_key = name in ("src", "dst") and "key" in usage.signs and "file" not in usage.signs
    if PATH_NAME.fullmatch(name) and not is_key and not (
            argument.is_declared and kind in ("int", "float", "bytes", "bool")):
        risk, shape = "it takes a file's name, and may write there", Shape("other", "'covey-scratch.tmp'")
    elif (DESCRIPTOR_NAME.fullmatch(name) or "file" in usage.signs) and (
            kind == "any" or "any.int" in argument.shape.draw):
        risk, shape = "it takes a file descriptor or a process, and a drawn one may be in use", argument.shape
    else:
        argument.examples = [] if "file" in usage.signs else argument.examples
        return
    argument.examples = []
    argument.shape, argument.risk = (Shape("other"), "") if argument.is_optional else (shape, risk)


def keyword_fields(usage: Usage) -> Iterator[Argument]:
    for name, default in usage.keys.items():
        try:
            parameter = Parameter(name, Parameter.KEYWORD_ONLY, default=...)
        except (ValueError, IndexError):  # It is no identifier.
            continue
        field = Argument(parameter, by_default(getattr(default, "value", None)) or by_name(name))
        guard(field, Usage())
        yield field


def examples_of(parameter: Parameter, place: int, usage: Usage, calls: list[ast.Call]) -> list[str]:
    given = [one.value for call in calls for one in call.keywords if one.arg == parameter.name]
    if parameter.kind < Parameter.KEYWORD_ONLY:
        end = None if parameter.kind is Parameter.VAR_POSITIONAL else place + 1
        given += [one for call in calls for one in call.args[place:end]]
    compared = sorted(usage.literals, key=lambda one: not one.startswith("'"))
    return list(dict.fromkeys(filter(None, compared + [*map(literal_at, given)])))[:MOST_EXAMPLES]
