"""Usage: python_module.py MODULE FOLDER ANSWER

Imports a module as an agent in FOLDER would, and offers a command for each public function and method.
It calls none of them. The answer's form is in core/features/draft/discovery/discovery_program.h.
"""
from __future__ import annotations

import ast
import builtins
import collections
import enum
import importlib
import inspect
import json
import os
import re
import sys
import textwrap
import traceback
from types import ModuleType
from typing import Any, Dict, Iterator

from python_draws import (INT, INTS, SCRATCH_FILE, Argument, NoDraw, argument_list, arguments_for, hints_of, literal,
                          signature_of)
from python_effects import Effects

Record = Dict[str, Any]
RESERVED = set("""any as bool break bytes cel const continue double dyn else false for function if import in int let
    list lists loop map math misfits mode namespace null null_type optional package r refusals return strings string
    sut true type uint var void while""".split())
RISKY = re.compile(r"(^|_)(main|exit|quit|abort|kill\w*|fork\w*|exec[lv]\w*|exec|eval|system|popen|spawn\w*|sleep|wait"
                   r"|input|serve|acquire|unlink|rmtree|rmdir|chdir|chmod|chown|shutdown|reboot|urlopen)($|_)", re.I)
DESCRIPTOR = re.compile(r"(.*_)?(\w*fds?\d?|file?des|fileno|descriptor|sock|socket|pid|pgid)")
RESULT_TYPES = {bool: "bool", str: "string", bytes: "bytes"}
# A guessed argument may not fit; and code written in C, whose `raise` statements cannot be read, may refuse any.
MISFITS = ["TypeError", "AttributeError", "ValueError"]
COMMON_ERRORS = {"misfits": MISFITS, "refusals": MISFITS + ["IndexError", "KeyError", "OverflowError"]}


def load(name: str, agent_folder: str) -> ModuleType:
    sys.path[0] = agent_folder
    if "/" not in name:
        return importlib.import_module(name)
    path = os.path.abspath(name)
    if not os.path.exists(path):
        raise FileNotFoundError(f"there is no file {name}")
    # The interpreter looks in the folder above the outermost package, as the python driver does.
    folder, stem = os.path.split(re.sub(r"(/__init__)?\.py$|(\.[^./]+)?\.so$", "", path))
    parts = [stem]
    while os.path.exists(os.path.join(folder, "__init__.py")):
        parts.insert(0, os.path.basename(folder))
        folder = os.path.dirname(folder)
    sys.path.insert(0, folder)
    sys.modules.pop(parts[0], None)
    return importlib.import_module(".".join(parts))


def public_members(module: ModuleType) -> Iterator[tuple[str, Any]]:
    listed = getattr(module, "__all__", None)
    for name in listed or [name for name in vars(module) if not name.startswith("_")]:
        member = getattr(module, name, None)
        home = (getattr(member, "__module__", None) or module.__name__).lstrip("_").split(".")[0]
        if callable(member) and (listed or home == module.__name__.lstrip("_").split(".")[0]):
            yield name, member


def variable(name: str, taken: set[str]) -> str:
    name = re.sub(r"\W", "_", re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower(), flags=re.ASCII).strip("_") or "x"
    while name in RESERVED or name in taken:
        name += "_"
    return name


def summary_of(thing: Any) -> str:
    return textwrap.shorten((inspect.getdoc(thing) or "").split("\n\n")[0], 160, placeholder="...")


def declared_errors(function: Any, neighbours: Any, seen: set[Any]) -> list[str] | None:
    """What it documents, and what it and the helpers that it calls raise. None if there is no source."""
    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
    except (OSError, TypeError, SyntaxError):
        return None
    seen.add(function)
    errors = re.findall(r"\b[A-Z]\w*(?:Error|Exception)\b", inspect.getdoc(function) or "")
    for node in ast.walk(tree):
        if isinstance(node, (ast.Raise, ast.Call)):
            named = getattr(node.exc, "func", node.exc) if isinstance(node, ast.Raise) else node.func
            name = str(getattr(named, "id", "") or getattr(named, "attr", ""))
            helper = getattr(neighbours, name, None) or getattr(function, "__globals__", {}).get(name)
            if inspect.isfunction(helper) and helper in seen and isinstance(neighbours, type):
                # It calls the method that it overrides.
                inherited = (vars(base).get(name) for base in neighbours.__mro__)
                helper = next((method for method in inherited if inspect.isfunction(method) and method not in seen),
                              None)
            if isinstance(node, ast.Raise) and name[:1].isupper() and name != "AssertionError":
                errors.append(name)
            elif inspect.isfunction(helper) and helper not in seen and helper.__module__ == function.__module__:
                errors += declared_errors(helper, neighbours, seen) or []
    return errors


def takes_descriptor(function: Any, module: ModuleType) -> bool:
    """open() takes a number for one."""
    try:
        numbers = [one.name for one in arguments_for(function, module) if one.draw.startswith("any.int")]
    except NoDraw:
        return False
    written = getattr(function, "__init__") if isinstance(function, type) else function
    try:
        source = inspect.getsource(written) if numbers else ""
    except (OSError, TypeError):
        source = ""
    return any(DESCRIPTOR.fullmatch(name) or re.search(rf"(?<!def )\b(open|FileIO)\(\s*{name}\s*[,)]", source)
               for name in numbers)


class Drafter:
    def __init__(self, module: ModuleType) -> None:
        self.module = module
        self.effects = Effects(module)
        self.members = list(public_members(module))
        self.classes = {name: member for name, member in self.members if isinstance(member, type)
                        and not issubclass(member, (BaseException, enum.Enum))}
        self.functions = [(name, member) for name, member in self.members if not isinstance(member, type)]
        self.state_names: set[str] = set()
        self.instances = {name: self.claim(name) for name in self.classes}
        self.shared_lists = {name: self.claim(name) for name in self.lists_worked_on()}

    def claim(self, name: str) -> str:
        chosen = variable(name, self.state_names)
        self.state_names.add(chosen)
        return chosen

    def lists_worked_on(self) -> list[str]:
        """A list that several functions take first, under one name, is kept from step to step."""
        firsts: collections.Counter[str] = collections.Counter()
        for _, function in self.functions:
            try:
                firsts.update(one.name for one in arguments_for(function, self.module)[:1] if one.draw == INTS)
            except NoDraw:
                continue
        return [name for name, count in firsts.items() if count > 1 and not name.startswith("iterable")]

    def offers(self) -> Iterator[Record]:
        for name, function in self.functions:
            yield self.offer(name, function)
        for class_name, kind in self.classes.items():
            for name in dir(kind):
                member = inspect.getattr_static(kind, name, None)
                if not name.startswith("_") and not isinstance(member, type) and (
                        callable(getattr(kind, name, None)) or isinstance(member, property)):
                    yield self.offer(name, member.fget if isinstance(member, property) else getattr(kind, name),
                                     class_name)

    def offer(self, name: str, function: Any, class_name: str = "") -> Record:
        offer: Record = {"name": f"{class_name}.{name}" if class_name else name, "group": class_name,
                         "signature": f"{name}(...)", "summary": summary_of(function)}
        try:
            written = re.sub(r"=<[^<>]*>", "=...", str(signature_of(function)))
            offer["signature"] = name + re.sub(r"^\(self(, /)?(, )?", "(", written)
        except NoDraw:
            pass
        try:
            offer["part"] = self.part(name, function, class_name)
        except NoDraw as missing:
            return {**offer, "remark": f"no draw makes a {missing}" if str(missing) else "it has no signature"}
        return {**offer, "remark": self.why_on_request(name, function, offer["part"])}

    def why_on_request(self, name: str, function: Any, part: Record) -> str:
        made = [getattr(self.module, kind, None) for kind in re.findall(r"sut\.(\w+)\(", json.dumps(part))]
        if effect := self.effects.reached_by(function, *made):
            return f"it may act on the system, through {effect}"
        if SCRATCH_FILE in json.dumps(part):
            return "it takes a file's name, and may write there"
        if any(takes_descriptor(one, self.module) for one in [function, *made] if one):
            return "it takes a file descriptor or a process, and a drawn one may be in use"
        return "it may block, end the process or change the system" if RISKY.search(name) else ""

    def instance(self, class_name: str, part: Record) -> str:
        kind, held = self.classes[class_name], self.instances[class_name]
        if inspect.isabstract(kind) or getattr(kind, "_is_protocol", False):
            raise NoDraw(f"{class_name}, which is abstract")
        try:
            arguments = arguments_for(kind, self.module)
        except NoDraw as missing:
            if str(missing):
                raise NoDraw(f"{missing}, which {class_name}() needs") from None
            arguments = []
        part["state"][held] = None
        # A constructor that refuses its arguments would end each episode at once, so numbers start at 1.
        values = [(one, re.sub(r"^any\.(int|double)\(-\d+", r"any.\1(1", one.draw)) for one in arguments]
        part["reset"].append(f"{held} = sut.{class_name}({argument_list(values)})")
        return held

    def value_for(self, argument: Argument, first: bool, command: Record, part: Record) -> str:
        if first and argument.name in self.shared_lists and argument.draw == INTS:
            held = self.shared_lists[argument.name]
            part["state"][held] = None
            part["reset"].append(f"{held} = ref([])")
            return held
        local = variable(argument.name, self.state_names | {line.split()[0] for line in command["arrange"]})
        command["arrange"].append(f"{local} = {argument.draw}")
        return local

    def part(self, name: str, function: Any, class_name: str) -> Record:
        part: Record = {"state": {}, "reset": []}
        command: Record = {"name": f"{class_name}.{name}" if class_name else name,
                           "description": summary_of(function), "arrange": []}
        kind = self.classes.get(class_name)
        member = inspect.getattr_static(kind, name) if kind else None
        takes_self = bool(kind) and not isinstance(member, (staticmethod, classmethod)) and (
            not inspect.isbuiltin(function))
        receiver = self.instance(class_name, part) if takes_self else f"sut.{class_name}" if kind else "sut"
        try:
            arguments = arguments_for(function, self.module, takes_self=takes_self)
        except NoDraw as missing:
            if str(missing):
                raise
            takes_item = re.match(r"add|append|push|put|insert|remove|discard|count|index|extend", name)
            arguments = [Argument("item", INTS if "extend" in name else INT, False, True)] if takes_item else []
        values = [(one, self.value_for(one, one is arguments[0], command, part)) for one in arguments]
        selector = name if name.isascii() and name not in ("in", "true", "false", "null") else f"`{name}`"
        call = f"{receiver}.{selector}" + ("" if isinstance(member, property) else f"({argument_list(values)})")

        allowed = self.allowed_errors(function, kind, any(one.guessed for one in arguments), part)
        command["act"] = f"r = attempt({call})" if allowed else f"r = {call}"
        command["assert"] = [f"r.ok || r.error in {allowed}"] * bool(allowed)
        returns = hints_of(function).get("return")
        if isinstance(returns, type) and returns in RESULT_TYPES:
            command["assert"].append(("!r.ok || type(r.value)" if allowed else "type(r)")
                                     + f" == {RESULT_TYPES[returns]}")
        part["commands"] = [{key: value[0] if isinstance(value, list) and len(value) == 1 else value
                             for key, value in command.items() if value}]
        return {key: value for key, value in part.items() if value}

    def allowed_errors(self, function: Any, kind: Any, guessed: bool, part: Record) -> str:
        """An expression for the errors that are no failure; empty if there are none."""
        declared = declared_errors(function, kind, set())
        common = "refusals" if declared is None else "misfits" if guessed else ""
        shared = self.with_subclasses(COMMON_ERRORS.get(common, []))
        if common:
            part["constants"] = {common: shared}
        listed = ", ".join(literal(name) for name in self.with_subclasses(declared or []) if name not in shared)
        return " + ".join(filter(None, [common, listed and f"[{listed}]"]))

    def with_subclasses(self, errors: list[str]) -> list[str]:
        """`error` holds only the exact type's name, so those derived in the module and its imports are added."""
        named = [getattr(self.module, name, None) or getattr(builtins, name, None) for name in errors]
        bases = tuple(base for base in named if isinstance(base, type))
        homes = [self.module, *filter(inspect.ismodule, vars(self.module).values())]
        derived = [member.__name__ for home in homes if home is not builtins for member in vars(home).values()
                   if isinstance(member, type) and issubclass(member, bases)]
        return list(dict.fromkeys(errors + derived))


def discover(name: str, agent_folder: str) -> Record:
    try:
        module = load(name, agent_folder)
    except BaseException as error:  # Importing runs the user's code, which may raise anything.
        frames = [frame for frame in traceback.extract_tb(error.__traceback__)
                  if frame.filename != __file__ and "importlib" not in frame.filename]
        file, line = (frames[-1].filename, frames[-1].lineno) if frames else ("", 0)
        if isinstance(error, SyntaxError):
            file, line = error.filename or "", error.lineno
        return {"error": f"cannot import {name}: {type(error).__name__}: {error}", "file": file, "line": line or 0,
                "column": int(bool(line))}
    purpose = {"summary": f"{module.__name__} raises nothing but what it declares.", "goals": [{"cover": "pairs"}]}
    return {"agent": {"name": module.__name__, "purpose": purpose, "target": {"driver": "python"}},
            "offers": list(Drafter(module).offers())}


def main(name: str, agent_folder: str, answer_path: str) -> None:
    answer = discover(name, agent_folder)
    with open(answer_path, "w", encoding="utf-8", errors="replace") as file:
        json.dump(answer, file, ensure_ascii=False)
    # Threads that the module started must not keep us here.
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
