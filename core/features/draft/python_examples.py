"""Finds texts that a parameter is likely to accept, where its own function's documentation shows none."""
from __future__ import annotations

import ast
import collections
import functools
import json
import re
from pathlib import Path
from types import ModuleType
from typing import Any, Iterator

from python_docs import documentation_of, example_calls
from python_effects import names_acting_module
from python_hints import file_of
from python_literals import literal
from python_source import last_name, members_of, parse, plain, text_of

# By a pattern for the last words of a name. The hosts and addresses are reserved ones, which lead nowhere.
SAMPLES: dict[str, list[str]] = json.loads(Path(__file__).with_name("sample_texts.json").read_text())
# A text from elsewhere that names a real place or a module is not passed on.
PLACE = re.compile(r"://|^[/~]|\.\./")
CALL_WITH_TEXT = re.compile(r"\b\w+\([^()\n]*['\"][^()\n]*\)")


@functools.cache
def samples_for(name: str) -> list[str]:
    words = re.sub(r"(?<=[a-z\d])(?=[A-Z])", "_", name).lower().strip("_")
    return next(([*map(literal, texts)] for pattern, texts in SAMPLES.items()
                 if re.fullmatch(rf"(.*_)?({pattern})(_?(str|string|text)|\d)?", words)), [])


def likeness(name: str) -> str:
    """What `version`, `version2` and `_version` have in common."""
    return name.lower().strip("_0123456789")


def readme_of(module: ModuleType) -> str:
    """That of its project, or the copy in its installed metadata."""
    package = module.__name__.partition(".")[0]
    file = Path(file_of(package))
    if not file.name:
        return ""
    folder = file.parents[file.stem == "__init__"]
    folder = folder.parent if folder.name == "src" else folder
    found = [*folder.glob(f"{package}-*-info/METADATA"), *folder.glob(f"{package}-*-info/PKG-INFO"),
             *sorted(folder.glob("README*"))]
    return text_of(str(found[0])) if found else ""


class ShownTexts:
    """The texts that documentation and source pass to a module's functions, by the name of the parameter."""

    def __init__(self, module: ModuleType, classes: list[type]) -> None:
        self.module, self.classes = module, classes

    def functions(self) -> Iterator[tuple[str, Any]]:
        yield from list(vars(self.module).items())
        for kind in self.classes:
            for name, member in members_of(kind).items():
                yield kind.__name__ if name in ("__init__", "__new__") else name, member

    @functools.cached_property
    def by_parameter(self) -> dict[str, list[str]]:
        places = collections.defaultdict(list)
        documented: list[Any] = [self.module, *self.classes]
        for name, member in self.functions():
            if function := plain(member):
                code = function.__code__
                places[name].append([one for one in code.co_varnames[:code.co_argcount] if one not in ("self", "cls")])
                documented.append(function)
        files = dict.fromkeys(file_of(one.__module__) for one in self.classes)
        texts = [readme_of(self.module), *map(documentation_of, documented), *map(text_of, files)]
        calls = [call for one in (self.module, *self.classes) for call in example_calls(documentation_of(one))]
        for written in dict.fromkeys(one for text in texts for one in CALL_WITH_TEXT.findall(text)):
            if written.partition("(")[0] in places:
                calls += [one for one in ast.walk(parse(written)) if isinstance(one, ast.Call)]
        found = collections.defaultdict(list)
        for call in calls:
            for names in places.get(last_name(call.func), ()):
                for name, value in [*zip(names, call.args), *((one.arg or "", one.value) for one in call.keywords)]:
                    text = value.value if isinstance(value, ast.Constant) else None
                    if isinstance(text, str) and text.isprintable() and not (
                            PLACE.search(text) or names_acting_module(text)):
                        found[likeness(name)].append(literal(text))
        return found

    def given_to(self, name: str) -> list[str]:
        return list(dict.fromkeys(self.by_parameter.get(likeness(name), ())))
