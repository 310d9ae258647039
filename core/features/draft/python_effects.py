"""Tells whether calling a Python function may act on the system, from what it and the code that it calls refer to."""
from __future__ import annotations

import ast
import builtins
import dis
import functools
import importlib
import inspect
import re
import sys
from types import CodeType, FunctionType, ModuleType
from typing import Any, Iterator

from python_source import calls_in, last_name, nodes_of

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


def is_acting(module: str, name: str) -> bool:
    module = module.lstrip("_")
    home = next((home for home in HARMLESS_IN if f"{module}.".startswith(f"{home}.")), None)
    is_data = name.isupper() or name.endswith(("Error", "Exception"))
    if home is None or module == "os.path" or is_data:
        return False
    return not (name and re.fullmatch(HARMLESS_IN[home], name))


def acts_unloaded(module: str, names: list[str]) -> bool:
    """For a module that a function imports itself, and so may not be loaded. The first name may be a submodule's."""
    first, second, *_ = *names, "", ""
    return is_acting(module, first) if is_acting(module, "") else is_acting(f"{module}.{first}", second)


def package_of(thing: object) -> str:
    return str(getattr(thing, "__module__", "")).partition(".")[0]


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


def imports_in(code: CodeType) -> Iterator[tuple[str, list[str]]]:
    """What its own import statements bind: a name, and the module with the attribute, if any."""
    module, source = "", []
    for step in dis.get_instructions(code) if dis.opmap["IMPORT_NAME"] in code.co_code[::2] else ():
        if step.opname == "IMPORT_NAME":
            module, source = step.argval, [step.argval]
        elif step.opname == "IMPORT_FROM":
            source = [module, step.argval]
        elif step.opname.startswith("STORE_") and source:
            name = step.argval if isinstance(step.argval, str) else step.argval[0]
            yield name, [name] if source == [module] and module.startswith(f"{name}.") else source
            source = []


@functools.cache
def imports_what_it_is_given(function: FunctionType) -> bool:
    """Whether it imports by name, and only modules that its callers name."""
    parameters = set(function.__code__.co_varnames[:function.__code__.co_argcount])
    for node in nodes_of(function):
        if isinstance(node, ast.Assign):
            sources = {one.id for one in ast.walk(node.value) if isinstance(one, ast.Name)}
            has_words = any(isinstance(one, ast.Constant) and isinstance(one.value, str) and re.search(r"\w", one.value)
                            for one in ast.walk(node.value))
            targets = {one.id for one in ast.walk(node.targets[0]) if isinstance(one, ast.Name)}
            parameters = parameters | targets if sources <= parameters and not has_words else parameters - targets
    names = [call.args[:1] for call in calls_in(function) if last_name(call.func) in IMPORTERS]
    return bool(names) and all(one and isinstance(one[0], ast.Name) and one[0].id in parameters for one in names)


def is_importer(thing: object) -> bool:
    return type(thing) is FunctionType and not IMPORTERS.keys().isdisjoint(thing.__code__.co_names) and (
        imports_what_it_is_given(thing))


def names_acting_module(text: str) -> bool:
    """As `os.system` does, alone or quoted in an example."""
    names = re.findall(r"(?:^|['\"])([\w.:]+)(?:$|['\"])", text)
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

    def reached_by(self, *things: object) -> str:
        """The name of something that acts on the system; empty if there is none."""
        if self.package in SYSTEM_MODULES or is_acting(self.module.__name__, ""):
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
            acts = is_acting(kind.__module__, kind.__name__) and callable(thing)
            call, get = (inspect.getattr_static(kind, name, None) for name in ("__call__", "__get__"))
            # A descriptor keeps the function that it stands for.
            held = getattr(thing, "__dict__", {}).values() if type(get) is FunctionType else ()
            return kind.__name__ * acts, [wrapped, call, get, *held]
        home = str(getattr(getattr(thing, "__objclass__", thing), "__module__", ""))
        if is_acting(home, thing.__name__) or thing in (builtins.eval, builtins.exec, *IMPORTERS.values()):
            return f"{'os' if home == 'posix' else home}.{thing.__name__}", []
        if issubclass(kind, type):
            return "", [vars(base).get(name) for base in thing.__mro__ for name in MAKING]
        return self.look_into(thing) if kind is FunctionType and self.is_followed(thing) else ("", [])

    def look_into(self, function: FunctionType) -> tuple[str, list[object]]:
        codes = list(codes_in(function.__code__))
        imported = dict(one for code in codes for one in imports_in(code))
        own = names_seen_by(function)
        further: list[object] = [getattr(function, "__wrapped__", None)]
        methods: set[str] = set()
        for is_global, (first, *rest) in (one for code in codes for one in chains_in(code)):
            if first in imported:
                module, *rest = imported[first] + rest
                if acts_unloaded(module, rest):
                    return ".".join([module, *rest]), []
                beside = f"{function.__globals__.get('__package__')}.{module}".rstrip(".")
                thing = sys.modules.get(module) or sys.modules.get(beside)
                is_loaded = thing and (not rest or rest[0] in vars(thing))
                if not is_loaded and module.partition(".")[0] not in sys.stdlib_module_names:
                    return f"{module or rest[0]}, which it imports itself", []
            else:
                thing = function.__globals__.get(first, vars(builtins).get(first)) if is_global else own.get(first)
            while rest and isinstance(thing, ModuleType):
                if callable(vars(thing).get(rest[0])) and is_acting(thing.__name__, rest[0]):
                    return f"{thing.__name__}.{rest[0]}", []
                thing = vars(thing).get(rest.pop(0))
            if is_importer(thing) and any(re.fullmatch(r"\w[\w.:]*", one) for one in texts_in(function)):
                return f"{getattr(thing, '__name__')}, which imports by name", []
            if not (is_importer(function) and any(thing is one for one in IMPORTERS.values())):
                further.append(thing)
            if rest and thing is not None:
                further.append(inspect.getattr_static(thing, rest[0], None))
            methods.update(rest)
        for acting in filter(ACTING_METHOD.fullmatch, sorted(methods)):
            if not (namesakes := own_methods(acting, function)):
                return acting, []
            further += namesakes
        if "Path" in function.__code__.co_names and "rename" in methods:
            return "Path.rename", []
        # Another class's constructor is reached by naming that class, or through super().
        if "__init__" in methods:
            methods.remove("__init__")
            further.append(own.get("__class__"))
        # What a method is called on is not known, so it may be that of any class near by.
        near = [*further, *function.__globals__.values()]
        classes = [one for one in near if issubclass(type(one), type) and self.is_followed(one)]
        return "", further + [vars(base)[name] for one in classes for base in one.__mro__ for name in methods
                              if name in vars(base)]
