"""Reads from bytecode the names and the modules that code refers to."""
from __future__ import annotations

import dis
from types import CodeType, FunctionType
from typing import Iterator, NamedTuple


class Import(NamedTuple):
    # The variable that it binds, and the dotted name of what that then holds.
    variable: str
    value: list[str]
    # The dotted name of all that it may load.
    loaded: list[str]


def codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from codes_in(inner)


def texts_in(function: FunctionType) -> list[str]:
    return [one for code in codes_in(function.__code__) for one in code.co_consts if isinstance(one, str)]


def chains_in(code: CodeType) -> Iterator[tuple[bool, list[str]]]:
    """Each dotted name that it reads, and whether that is global. One from a computed value has "" first."""
    chain = before = [""]
    is_global = False
    for step in dis.get_instructions(code):
        if step.opname in ("LOAD_ATTR", "LOAD_METHOD", "LOAD_SUPER_ATTR"):
            chain.append(step.argval)
        elif step.opname != "EXTENDED_ARG":
            # Asking whether a module has something is no use of the module.
            if chain != [""] and (before != ["hasattr"] or chain[1:]):
                yield is_global, chain
            before = chain if chain != [""] else before
            is_global = step.opname in ("LOAD_GLOBAL", "LOAD_NAME")
            loads = is_global or step.opname.startswith(("LOAD_DEREF", "LOAD_FAST"))
            chain = [(step.argval if isinstance(step.argval, str) else step.argval[-1]) if loads else ""]


def imports_in(code: CodeType, package: str) -> Iterator[Import]:
    """Its own import statements, with the relative ones spelled out."""
    has_any = dis.opmap["IMPORT_NAME"] in code.co_code[::2]
    steps = [one for one in dis.get_instructions(code) if one.opname != "EXTENDED_ARG"] if has_any else []
    module: list[str] = []
    value: list[str] = []
    is_from = False
    for place, step in enumerate(steps):
        if step.opname == "IMPORT_NAME":
            level, listed = steps[place - 2].argval, steps[place - 1].argval
            home = package.rsplit(".", level - 1)[0] if level else ""
            module = [one for one in f"{home}.{step.argval}".split(".") if one]
            value, is_from = module[:1], bool(listed)
            if listed == ("*",):
                yield Import("*", module, module)
                value = []
        elif step.opname == "IMPORT_FROM":
            value = [*module, step.argval] if is_from else module
        elif step.opname.startswith("STORE_") and value:
            yield Import(step.argval if isinstance(step.argval, str) else step.argval[0], value,
                         value if is_from else module)
            value = []
