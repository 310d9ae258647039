"""Finds the code of the modules that Python functions import only when they are called, without running it."""
from __future__ import annotations

import ast
import functools
import re
import sys
from importlib.machinery import ModuleSpec
from types import FunctionType

from python_bytecode import codes_in, imports_in
from python_source import nodes_of, text_of

SEARCHING = re.compile(r"\bsys\.(meta_)?path|addsitedir")
MOST_MODULES_READ = 60


@functools.cache
def spec_of(module: str) -> ModuleSpec | None:
    """Unlike importlib.util.find_spec, it does not import the packages above the module."""
    parent, folders = module.rpartition(".")[0], None
    if parent:
        folders = (getattr(sys.modules[parent], "__dict__", {}).get("__path__") if parent in sys.modules
                   else getattr(spec_of(parent), "submodule_search_locations", None))
        if not folders:
            return None
    specs = (finder.find_spec(module, folders) for finder in sys.meta_path if hasattr(finder, "find_spec"))
    return next(filter(None, specs), None)


def as_function(spec: ModuleSpec) -> FunctionType | None:
    """All of a module's code as one function, to be read and never called. An extension module has none."""
    code = getattr(spec.loader, "get_code")(spec.name) if spec.origin else None
    return code and FunctionType(code, {"__name__": spec.name, "__package__": spec.parent, "__file__": spec.origin})


def absent_import_of(function: FunctionType | None) -> str:
    """A module that it imports outside any `try`, and that cannot be found."""
    package = str(function.__globals__.get("__package__")) if function else ""
    if not function or not any(any(imports_in(code, package)) for code in codes_in(function.__code__)):
        return ""
    tried = {id(one) for node in nodes_of(function) if isinstance(node, ast.Try) for one in ast.walk(node)}
    statements = [node for node in nodes_of(function) if id(node) not in tried]
    modules = [one.name for node in statements if isinstance(node, ast.Import) for one in node.names]
    modules += [node.module or "" for node in statements if isinstance(node, ast.ImportFrom) and not node.level]
    tops = (one.partition(".")[0] for one in modules)
    return next((one for one in tops if one not in sys.modules and not spec_of(one)), "")


class LateModules:
    def __init__(self) -> None:
        self.modules_read: dict[str, FunctionType | None] = {}

    def along(self, names: list[str], importer: FunctionType) -> list[FunctionType] | None:
        """The code of the modules in a dotted name that are yet to be loaded. None if that cannot be told."""
        found: list[FunctionType | None] = []
        for end in range(0 if names[0] in sys.stdlib_module_names else len(names)):
            module, parent = ".".join(names[:end + 1]), getattr(sys.modules.get(".".join(names[:end])), "__dict__", {})
            if module in sys.modules:
                continue
            if module not in self.modules_read:
                try:
                    spec = spec_of(module)
                    if not spec:
                        # Importing what is absent only raises, unless the code has its own way to find it.
                        searches = not end and SEARCHING.search(text_of(importer.__code__.co_filename))
                        if searches or ("__getattr__" in parent and names[end] not in parent):
                            return None
                        break
                    if len(self.modules_read) >= MOST_MODULES_READ:
                        return None
                    self.modules_read[module] = as_function(spec)
                except Exception:  # Finders and loaders are anybody's code.
                    return None
            found.append(self.modules_read[module])
        return list(filter(None, found))
