"""Reads docstrings: parameters' types, calls in examples, and the signatures of built-in functions."""
from __future__ import annotations

import ast
import functools
import inspect
import re
import textwrap
from typing import Any

from python_source import parse

TYPE_TAGS = [re.compile(pattern, re.MULTILINE) for pattern in [
    r"^\s*:param (?P<type>[^:\n]+) \**(?P<name>\w+):", r"^\s*[:@]type \**(?P<name>\w+): *(?P<type>.+)",  # Sphinx
    r"^\s*\**(?P<name>\w+) \((?P<type>.+?)\):",  # Google
    r"^\**(?P<name>\w+) : (?P<type>.+)"]]  # NumPy
TYPE_WORDS = {"integer": "int", "string": "str", "text": "str", "boolean": "bool", "number": "float", "any": "Any",
              "sequence": "Sequence", "iterable": "Iterable", "array_like": "Sequence", "mapping": "Mapping",
              "dictionary": "dict", "function": "Callable", "func": "Callable", "callable": "Callable",
              "hashable": "Hashable", "int": "int", "str": "str", "float": "float", "tuple": "tuple"}
cleaned = functools.cache(inspect.cleandoc)


def documentation_of(thing: Any) -> str:
    own = getattr(thing, "__doc__", None)
    return cleaned(own) if isinstance(own, str) else inspect.getdoc(thing) or ""


def summary_of(documentation: str) -> str:
    first = " ".join(documentation.split("\n\n")[0].split())
    return first if len(first) <= 160 else textwrap.shorten(first, 160, placeholder="...")


def as_annotation(words: str) -> str:
    """Empty if it holds a call, since it is to be evaluated."""
    words = re.sub(r":\w+:|[`~]|,? *\(?\b(optional|default)\b(?!\[).*", "", words).strip(" .")
    if re.fullmatch(r"\{[^{}():]*\}", words):
        return f"Literal[{words[1:-1]}]"
    words = re.sub(r"\w+", lambda word: TYPE_WORDS.get(word[0].lower().removesuffix("s"), word[0]), words)
    words = re.sub(r"(\w+) of (\w+)", r"\1[\2]", words).replace(" or ", " | ")
    return words if re.fullmatch(r"[\w\[\]|,. ]+", words) else ""


@functools.cache
def documented_types(documentation: str) -> dict[str, str]:
    return {found["name"]: as_annotation(found["type"]) for tag in TYPE_TAGS for found in tag.finditer(documentation)}


@functools.cache
def example_calls(documentation: str) -> list[ast.Call]:
    examples = re.findall(r">>> (.*\(.*(?:\n *\.\.\. .*)*)", documentation)
    return [node for example in examples for node in ast.walk(parse(re.sub(r"\n *\.\.\. ", "\n", example)))
            if isinstance(node, ast.Call)]


def documented_parameters(name: str, documentation: str) -> list[inspect.Parameter] | None:
    """From a first line such as `D.index(value, [start, [stop]])`."""
    written = re.match(rf"(?:\w+\.)?{re.escape(name)}\(((?:[^()]|\(\))*)\)", documentation)
    if not written:
        return None
    parameters: dict[str, inspect.Parameter] = {}
    for found in re.finditer(r"(\**)([A-Za-z_]\w*)( *=[^,\]]*)?", written[1]):
        before = written[1][:found.start()]
        is_optional = not found[1] and bool(found[3] or "[" in before or "=" in before)
        kind = {"*": inspect.Parameter.VAR_POSITIONAL, "**": inspect.Parameter.VAR_KEYWORD}.get(
            found[1], inspect.Parameter.KEYWORD_ONLY if "*" in before else inspect.Parameter.POSITIONAL_ONLY)
        try:
            parameters[found[2]] = inspect.Parameter(found[2], kind,
                                                     default=... if is_optional else inspect.Parameter.empty)
        except ValueError:  # It is named with a keyword.
            return None
    return [one for one in parameters.values() if one.name != "self"]
