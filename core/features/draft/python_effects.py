"""Tells whether calling a Python function may act on the system, from what it and the code that it calls refer to."""
from __future__ import annotations

import ast
import builtins
import functools
import importlib
import inspect
import re
import sys
from types import FunctionType, ModuleType
from typing import Any, Iterator

from python_bytecode import chains_in, codes_in, imports_in, texts_in
from python_late_modules import LateModules
from python_source import calls_in, definition_of, last_name, members_of, nodes_of, statements_in, text_of, tree_of

# Modules that act on the system, each with the names in it that do not. Making and writing files counts as harmless,
# since a draft's confinement holds that in.
OS_HARMLESS = (r"path|environb?|get(cwdb?|envb?|p?pid|e?[ug]id|_terminal_size|random)|fs(path|encode|decode)|listdir"
               r"|scandir|walk|l?stat|access|readlink|urandom|cpu_count|uname|strerror|times|mkdir|makedirs|fsync"
               r"|name|\w*sep|curdir|pardir|devnull|error|PathLike|DirEntry|stat_result")
HARMLESS_IN = {
    "os": OS_HARMLESS, "posix": OS_HARMLESS, "shutil": r"which|disk_usage|get_terminal_size|copyfileobj",
    "socket": r"inet_\w+|hton[ls]|ntoh[ls]|gethostname|error|timeout", "subprocess": r"list2cmdline|TimeoutExpired",
    "signal": r"Signals|getsignal|strsignal", "resource": r"get\w+",
    "multiprocessing": r"cpu_count|current_process|R?Lock|\w*(Semaphore|Queue|Value|Array)|Event|Condition|Barrier",
    "urllib.request": r"Request|pathname2url|url2pathname|quote|unquote", "http.client": r"responses",
    **dict.fromkeys("""posixsubprocess ctypes cffi fcntl termios tty pty syslog webbrowser socketserver http.server
        xmlrpc smtplib ftplib imaplib poplib nntplib telnetlib asyncio.subprocess concurrent.futures.process venv
        ensurepip runpy pip requests httpx aiohttp urllib3 psutil paramiko boto3 docker sh pexpect redis pymongo
        psycopg psycopg2 pymysql""".split(), ""),
}
# Methods that say enough by their names, whatever they are called on.
ACTING_METHOD = re.compile(r"unlink|rmdir|rmtree|l?chmod|l?chown|touch|kill|send_signal|sendall|sendto|sendmail"
                           r"|open_connection|create_(connection|server|subprocess_\w+)|start_server")
# Of these too, nothing is drafted unasked: their work is the process or the files.
SYSTEM_MODULES = {"sys", "pathlib", "tempfile"}
MAKING = ("__new__", "__init__", "__post_init__", "__del__")
IMPORTERS: dict[str, object] = {"__import__": builtins.__import__, "import_module": importlib.import_module}
MOST_ITEMS = 200


@functools.cache
def is_acting(module: str, name: str) -> bool:
    module = module.lstrip("_")
    home = next((home for home in HARMLESS_IN if f"{module}.".startswith(f"{home}.")), None)
    is_data = name.isupper() or name.endswith(("Error", "Exception"))
    if home is None or module == "os.path" or is_data:
        return False
    return not (name and re.fullmatch(HARMLESS_IN[home], name))


def acting_part(names: list[str]) -> str:
    """Of a dotted name whose module may not be loaded, the start that acts on the system."""
    for end in range(1, len(names) + 1):
        module = ".".join(names[:end])
        if is_acting(module, ""):
            return ".".join(names[:end + 1]) * is_acting(module, "".join(names[end:end + 1]))
    return ""


def package_of(thing: object) -> str:
    return str(getattr(thing, "__module__", "")).partition(".")[0]


@functools.cache
def imports_what_it_is_given(function: FunctionType) -> bool:
    """Whether it imports by name, and only modules that its callers name."""
    parameters = set(function.__code__.co_varnames[:function.__code__.co_argcount])
    for node in nodes_of(function):
        if isinstance(node, ast.Assign):
            sources = {one.id for one in ast.walk(node.value) if isinstance(one, ast.Name)} - {"getattr", "str"}
            has_words = any(isinstance(one, ast.Constant) and isinstance(one.value, str) and re.search(r"\w", one.value)
                            for one in ast.walk(node.value))
            targets = {one.id for one in ast.walk(node.targets[0]) if isinstance(one, ast.Name)}
            parameters = parameters | targets if sources <= parameters and not has_words else parameters - targets
    names = [call.args[:1] for call in calls_in(function) if last_name(call.func) in IMPORTERS]
    return bool(names) and all(one and isinstance(one[0], ast.Name) and one[0].id in parameters for one in names)


def is_importer(thing: object) -> bool:
    return type(thing) is FunctionType and not IMPORTERS.keys().isdisjoint(thing.__code__.co_names) and (
        imports_what_it_is_given(thing))


def compiles_wrapper(function: FunctionType) -> bool:
    """Whether its `exec` only defines a function with another's signature, as some decorators do."""
    code, source = function.__code__, text_of(function.__code__.co_filename)
    given = code.co_varnames[:code.co_argcount + code.co_kwonlyargcount]
    calls = [call for call in calls_in(function) if last_name(call.func) in ("exec", "compile")]
    looked_up = {last_name(node.value) for node in nodes_of(function) if isinstance(node, ast.Subscript)}
    runs = [call for call in calls if last_name(call.func) == "exec"]
    if not runs or not all(call.args[1:] and last_name(call.args[-1]) in looked_up for call in runs) or any(
            last_name(one) in given for call in calls for one in call.args[:1]):
        return False
    texts = [one.value for one in ast.walk(tree_of(code.co_filename))
             if isinstance(one, ast.Constant) and isinstance(one.value, str) and re.match(r"\s*def ", one.value)]
    return bool(texts and re.search(r"\b(signature|getfullargspec)\(", source)) and not any(
        is_acting(word, "") or word == "import" for text in texts for word in re.findall(r"\w+", text))


def names_acting_module(text: str) -> bool:
    """As `os.system` does, alone or quoted in an example."""
    names = re.findall(r"['\"]([\w.:]+)(?=['\"])", f"'{text}'")
    return any(is_acting(name.replace(":", "."), "") for name in names)


def names_seen_by(function: FunctionType) -> dict[str, Any]:
    names = dict(function.__kwdefaults__ or {})
    parameters = function.__code__.co_varnames[:function.__code__.co_argcount]
    names.update(zip(reversed(parameters), reversed(function.__defaults__ or ())))
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or ()):
        try:
            names[name] = cell.cell_contents
        except ValueError:
            continue
    return names


def own_methods(name: str, function: FunctionType) -> list[object]:
    """The methods of that name in the function's module, such as a list node's `unlink`. None count if it also
    imports something whose method may be meant."""
    things = [*function.__globals__.values()]
    homes = {one.__name__ if isinstance(one, ModuleType) else package_of(one) for one in things
             if issubclass(type(one), (ModuleType, type, FunctionType))} | set(function.__code__.co_names)
    if any(home in ("pathlib", "tempfile", "asyncio") or is_acting(home, "") for home in homes):
        return []
    classes: list[type] = []
    for one in things:
        if issubclass(type(one), type) and one.__module__ == function.__module__ and one not in classes:
            classes.append(one)
            things += vars(one).values()
    return [vars(one)[name] for one in classes if name in vars(one)]


class Effects:
    """Follows references from a module's functions, through all code but that of the standard library."""

    def __init__(self, module: ModuleType) -> None:
        self.module = module
        self.package = module.__name__.partition(".")[0]
        self.known: dict[int, tuple[object, str, list[object]]] = {}
        # Of those known: what leads to no effect, and what holds the name of a module that acts.
        self.harmless: set[int] = set()
        self.naming: set[int] = set()
        self.late_modules = LateModules()

    def acts(self, module: str, name: str) -> bool:
        """A library for the network has harmless parts too, so one that is drafted is judged by its code."""
        is_own_part = module == self.module.__name__ and "." in module and self.package not in sys.stdlib_module_names
        return not is_own_part and is_acting(module, name)

    def reached_by(self, *things: object) -> str:
        """The name of something that acts on the system; empty if there is none."""
        if self.package in SYSTEM_MODULES or self.acts(self.module.__name__, ""):
            return self.module.__name__
        importer, seen = "", []
        for thing, effect in self.followed(things, self.harmless):
            if effect:
                return effect
            importer = importer or (getattr(thing, "__name__") if is_importer(thing) else "")
            seen.append(id(thing))
        if not importer:
            self.harmless.update(seen)
        # A helper that imports what it is told to is harmless, unless something near it names a module that acts.
        elif any(id(thing) in self.naming for thing, _ in self.followed(things, set())):
            return f"{importer}, which imports by name"
        return ""

    def followed(self, things: tuple[object, ...], skipped: set[int]) -> Iterator[tuple[object, str]]:
        """All that they lead to, each with what it does itself."""
        seen: set[int] = set()
        waiting = list(things)
        while waiting:
            thing = waiting.pop()
            if id(thing) in seen or id(thing) in skipped:
                continue
            seen.add(id(thing))
            if id(thing) not in self.known:
                self.known[id(thing)] = thing, *self.look_at(thing)
            _, effect, further = self.known[id(thing)]
            yield thing, effect
            waiting += further

    def classes_met(self) -> list[type]:
        """Those of the module's package, among all that has been followed so far."""
        return [thing for thing, _, _ in self.known.values()
                if isinstance(thing, type) and package_of(thing) == self.package]

    def is_followed(self, thing: object) -> bool:
        return package_of(thing) == self.package or package_of(thing) not in sys.stdlib_module_names

    def look_at(self, thing: Any) -> tuple[str, list[object]]:
        """What it does itself, and what it leads to."""
        kind = type(thing)
        texts = [thing] if kind is str else texts_in(thing) if kind is FunctionType and self.is_followed(thing) else []
        if any(map(names_acting_module, texts)):
            self.naming.add(id(thing))
        if issubclass(kind, ModuleType):
            return thing.__name__ * is_acting(thing.__name__, ""), []
        if kind in (list, tuple, set, frozenset, dict) and thing is not sys.modules:
            return "", [*(thing.values() if kind is dict else thing)][:MOST_ITEMS]
        if issubclass(kind, functools.partial):
            return "", [thing.func, thing.args, thing.keywords]
        if issubclass(kind, property):
            return "", [thing.fget]
        if kind in (staticmethod, classmethod) or inspect.ismethod(thing):
            return "", [thing.__func__]
        if not (kind is FunctionType or issubclass(kind, type) or inspect.isbuiltin(thing)
                or inspect.ismethoddescriptor(thing) and hasattr(thing, "__objclass__")):
            wrapped = inspect.getattr_static(thing, "__wrapped__", None)
            acts = self.acts(kind.__module__, kind.__name__) and callable(thing)
            call, get = (inspect.getattr_static(kind, name, None) for name in ("__call__", "__get__"))
            # A descriptor keeps the function that it stands for.
            held = getattr(thing, "__dict__", {}).values() if type(get) is FunctionType else ()
            return kind.__name__ * acts, [wrapped, call, get, *held]
        home = str(getattr(getattr(thing, "__objclass__", thing), "__module__", ""))
        if self.acts(home, thing.__name__) or thing in (builtins.eval, builtins.exec, *IMPORTERS.values()):
            return f"{'os' if home == 'posix' else home}.{thing.__name__}", []
        if issubclass(kind, type):
            return "", [vars(base).get(name) for base in thing.__mro__ for name in MAKING]
        return self.look_into(thing) if kind is FunctionType and self.is_followed(thing) else ("", [])

    def references_of(self, function: FunctionType) -> Iterator[tuple[str, Any, list[str]]]:
        """For each dotted name that it reads: what that does itself, or what it starts from and the further names."""
        codes = list(codes_in(function.__code__))
        imports = [one for code in codes for one in imports_in(code, function.__globals__.get("__package__") or "")]
        own = names_seen_by(function)
        used = [one.value for one in imports if one.variable == "*"]
        chains = dict.fromkeys((is_global, tuple(chain)) for code in codes for is_global, chain in chains_in(code))
        for is_global, (first, *rest) in chains:
            if values := [one.value + rest for one in imports if one.variable == first]:
                used += values
            elif is_global:
                yield "", function.__globals__.get(first, vars(builtins).get(first)), rest
            else:
                yield "", own.get(first), rest
        if function.__code__.co_name == "<module>":
            # Whoever imports it may take from it what it has imported.
            used += [one.value for one in imports if one.value[0] not in sys.stdlib_module_names or one.value[1:]]
        for names in used:
            yield acting_part(names), None, []
            # In a package, a function may have taken the name of its module.
            for end in range(1, len(names) + 1):
                yield "", sys.modules.get(".".join(names[:end])), names[end:]
        for names in used + [one.loaded for one in imports]:
            unloaded = self.late_modules.along(names, function)
            if unloaded is None:
                yield f"{'.'.join(names[:2])}, which it imports itself", None, []
            for module in unloaded or ():
                yield "", module, []

    def look_into(self, function: FunctionType) -> tuple[str, list[object]]:
        further: list[object] = [getattr(function, "__wrapped__", None)]
        methods: set[str] = set()
        for effect, thing, rest in self.references_of(function):
            if effect:
                return effect, []
            while rest and isinstance(thing, ModuleType):
                if callable(vars(thing).get(rest[0])) and is_acting(thing.__name__, rest[0]):
                    return f"{thing.__name__}.{rest[0]}", []
                thing = vars(thing).get(rest.pop(0))
            if is_importer(thing) and any(re.fullmatch(r"\w[\w.:]*", one) for one in texts_in(function)):
                return f"{getattr(thing, '__name__')}, which imports by name", []
            if not (is_importer(function) and any(thing is one for one in IMPORTERS.values())
                    or thing is builtins.exec and compiles_wrapper(function)):
                further.append(thing)
            if rest and thing is not None:
                further.append(inspect.getattr_static(thing, rest[0], None))
            methods.update(rest)
        for acting in filter(ACTING_METHOD.fullmatch, sorted(methods)):
            if not (namesakes := own_methods(acting, function)):
                return acting, []
            further += namesakes
        if "rename" in methods and any("Path" in code.co_names for code in codes_in(function.__code__)):
            return "Path.rename", []
        # Another class's constructor is reached by naming that class, or through super().
        if "__init__" in methods:
            methods.remove("__init__")
            further.append(names_seen_by(function).get("__class__"))
        if function.__code__.co_name == "<module>":
            further += self.inherited_in(function, further)
        return "", further + self.namesakes(methods, function, further)

    def inherited_in(self, module: FunctionType, named: list[object]) -> list[object]:
        """What the classes of a module that is only read have from their bases. Its importer may call any of it."""
        statements = statements_in(tree_of(module.__code__.co_filename).body)
        bases = {last_name(one) for node in statements if isinstance(node, ast.ClassDef)
                 for base in node.bases for one in ast.walk(base)}
        return [member for one in named if isinstance(one, type) and one.__name__ in bases and self.is_followed(one)
                for member in members_of(one).values()]

    def namesakes(self, methods: set[str], function: FunctionType, named: list[object]) -> list[object]:
        """What a method is called on is not known, so it may be that of any class near by; but `self` is known."""
        near = [*named, *function.__globals__.values()] if methods else []
        classes = {id(one): one for one in near if issubclass(type(one), type) and self.is_followed(one)}.values()
        owner = function.__globals__.get(function.__qualname__.rpartition(".")[0])
        on_others = methods
        if isinstance(owner, type) and definition_of(function) and function.__code__.co_varnames[:1] == ("self",):
            on_others = methods & {node.attr for node in nodes_of(function) if isinstance(node, ast.Attribute)
                                   and not (isinstance(node.value, ast.Name) and node.value.id == "self")}
        return [vars(base)[name] for one in classes for base in one.__mro__
                for name in vars(base).keys() & (methods if owner in one.__mro__ else on_others)]
