"""Tells from its source whether Python code may block, is not meant for callers, changes its object or is unsteady."""
from __future__ import annotations

import ast
import functools
import re
from types import FunctionType, ModuleType
from typing import Any

from python_source import calls_in, definition_of, last_name, members_of, nodes_of, own_attribute, plain, with_helpers

RISKY = re.compile(r"(^|_)(main|exit|quit|abort|kill\w*|fork\w*|exec[lv]\w*|exec|eval|system|popen|spawn\w*|sleep|wait"
                   r"|input|serve|acquire|unlink|rmtree|rmdir|chdir|chmod|chown|shutdown|reboot|urlopen)($|_)", re.I)
WAITING = {"wait", "wait_for", "acquire", "sleep", "recv", "accept", "input", "getpass", "run_forever"}
DEPRECATED = re.compile(r"^(\.\. deprecated::|\W*deprecated\b)|\b(method|function|class) is deprecated", re.I | re.M)
HOOK = re.compile(r"subclass(es)? (should|must|may|can) (override|implement)|\boverride (this|me|in)\b"
                  r"|\bbe overrid+en\b|\binternal (use|method|function|helper)\b|\A\W*internal[:.]", re.I)
ABSTRACT = "it is abstract"
CHANGING = re.compile(r"_*(add|append|clear|close|del|delete|discard|extend|insert|next|pop|push|put|remove|reset"
                      r"|reverse|rotate|set|sort|update|write|heap)(left|item|default|attr|pop|push)?(_.*)?")
CLOCKS = re.compile(r"(time|monotonic|perf_counter|process_time)(_ns)?|now|utcnow|today|localtime|gmtime|uuid[14]"
                    r"|urandom|Thread|Timer|ThreadPoolExecutor|start_new_thread")
# What a weak reference holds may go at any moment.
CHANCE_MODULES = {"random", "secrets", "weakref", "_weakrefset"}
CLOCK_MODULES = {"time", "datetime", "uuid", "os", "posix", "threading", "_thread", "concurrent"}


def is_patient(call: ast.Call) -> bool:
    """False if it is told not to wait."""
    limits = [one.value for one in call.keywords if one.arg in ("block", "blocking", "timeout")]
    limits += call.args[:1] if last_name(call.func) in WAITING else []
    return not any(isinstance(one, ast.Constant) and isinstance(one.value, (int, float)) and one.value <= 0.01
                   for one in limits)


@functools.cache
def wait_in(function: FunctionType) -> str:
    calls = [call for call in calls_in(function) if is_patient(call)]
    names = {last_name(call.func) for call in calls}
    has_queues = any(name in function.__globals__ for name in ("queue", "Queue", "SimpleQueue"))
    has_threads = has_queues or any(re.search("thread|process", name, re.I) for name in function.__globals__)
    for call in calls:
        name = last_name(call.func)
        is_on_queue = has_queues and not own_attribute(call.func) and (name, len(call.args)) in (("get", 0), ("put", 1))
        is_paired = name == "acquire" and "release" in names
        if name in WAITING and not is_paired or is_on_queue or (
                name == "join" and not call.args and has_threads):
            return name
    return ""


def why_it_may_block(name: str, function: Any, kind: type | None, parameter_names: list[str]) -> str:
    source = plain(function)
    # Whether it waits for a lock shows in its source.
    if RISKY.search(name.replace("acquire", "") if source else name):
        return "it may block, end the process or change the system"
    if not source and {"block", "blocking", "timeout"} & set(parameter_names):
        return "it may block"
    wait = next(filter(None, map(wait_in, with_helpers(source, kind, is_patient))), "")
    return wait and f"it may block, in {wait}()"


def why_not_for_callers(thing: Any) -> str:
    definition = definition_of(plain(thing))
    body = [one for one in (definition.body if definition else [])
            if not isinstance(getattr(one, "value", None), ast.Constant) or not isinstance(one, ast.Expr)]
    documentation = thing.__doc__ if isinstance(thing.__doc__, str) else ""
    warns = any(isinstance(one, ast.Expr) and isinstance(one.value, ast.Call) and last_name(one.value.func) == "warn"
                and "DeprecationWarning" in ast.unparse(one) for one in body)
    if warns or "__deprecated__" in getattr(thing, "__dict__", ()) or DEPRECATED.search(documentation):
        return "it is deprecated"
    if isinstance(thing, type):
        return ""
    if getattr(thing, "__isabstractmethod__", False) is True:
        return ABSTRACT
    if body and isinstance(body[0], ast.Raise) and "NotImplementedError" in ast.unparse(body[0]):
        return "it is not implemented"
    return "it is internal, or a hook for subclasses" if HOOK.search(documentation.split("\n\n")[0]) else ""


@functools.cache
def writes(function: FunctionType) -> bool:
    return any(isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load)
               or isinstance(node, ast.Call) and bool(CHANGING.fullmatch(last_name(node.func)))
               for node in nodes_of(function))


def only_reads(name: str, function: Any, kind: type) -> bool:
    source = plain(function)
    return bool(definition_of(source)) and not CHANGING.fullmatch(name) and not re.search("^_|copy|clone", name) and (
        not any(map(writes, with_helpers(source, kind))))


def is_clock(thing: Any, attributes: tuple[str, ...]) -> bool:
    """Or a source of chance, or of threads. Of a module or a class, it depends on which attributes are named."""
    if isinstance(thing, ModuleType):
        home, names = thing.__name__, attributes
    elif isinstance(thing, type):
        home, names = thing.__module__, (thing.__name__, *attributes)
    elif type(thing).__name__ in ("function", "method", "builtin_function_or_method"):
        home, names = thing.__module__ or type(getattr(thing, "__self__", None)).__module__, (thing.__name__,)
    else:
        return False
    home = str(home).partition(".")[0]
    return home in CHANCE_MODULES or home in CLOCK_MODULES and any(map(CLOCKS.fullmatch, names))


@functools.cache
def reads_clock(function: FunctionType) -> bool:
    names = (*function.__code__.co_names, *(last_name(call.func) for call in calls_in(function)))
    named = [*map(function.__globals__.get, names), *(function.__defaults__ or ()),
             *(function.__kwdefaults__ or {}).values()]
    return any(is_clock(one, names) for one in named)


def is_unsteady(kind: type) -> bool:
    methods = [plain(member) for base in kind.__mro__ for member in vars(base).values()]
    return any(is_clock(member, ()) for member in (*kind.__mro__, *members_of(kind).values())) or any(
        reads_clock(one) for method in methods for one in with_helpers(method, kind))
