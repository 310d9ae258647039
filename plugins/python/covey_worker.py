"""Runs Covey's engine inside this interpreter, and does for it what is shorter in Python than in C.

A crash restarts this program, so it imports nothing slow until that is needed.
"""
from __future__ import annotations

import _operator
import _signal  # type: ignore[import]
import builtins
import faulthandler
import os
import sys
from _collections_abc import Awaitable, Coroutine, Generator, Iterable, Mapping

MYPY = False
if MYPY:
    from types import CodeType, ModuleType
    from typing import Any

CRASH_REPORT = 5
OTHER, ITERABLE, MAPPING, SCALAR = range(4)
OBJECT, VALUE, INTEGER = range(3)
NEVER, AFTER_CALL, ALWAYS = range(3)
COMPARISONS = {"==": _operator.eq, "<": _operator.lt, "<=": _operator.le, ">": _operator.gt, ">=": _operator.ge}
HERE = os.path.dirname(os.path.realpath(__file__))

target_names: dict[str, Any] = {}
compiled: dict[str, CodeType] = {}
stacks: dict[tuple[object, ...], str] = {}
background: Any = None
meter: Any = None
probes: Any = None


def load(name: str, agent_folder: bytes) -> ModuleType:
    """Imports a module by name or by path. A file inside a package is imported as part of it."""
    folder = os.fsdecode(agent_folder)
    sys.path[:0] = dict.fromkeys([folder, os.getcwd()])
    path = os.path.join(folder, name) if "/" in name or name.endswith(".py") else None
    if meter:
        meter.start(path or name)
    module = load_path(path) if path else import_named(name)
    target_names.update(vars(module), sut=module)
    return module


def import_named(name: str) -> ModuleType:
    __import__(name)
    return sys.modules[name]


def load_path(path: str) -> ModuleType:
    import importlib.util
    path = os.path.abspath(path).removesuffix("/__init__.py")
    os.stat(path)
    home, name = os.path.split(path.removesuffix(".py"))
    while os.path.exists(os.path.join(home, "__init__.py")):
        home, package = os.path.split(home)
        name = f"{package}.{name}"
    sys.path.insert(0, home)
    if not path.endswith(".py") or (name not in sys.modules and all(map(str.isidentifier, name.split(".")))):
        return import_named(name.partition(".")[0] if path.endswith(".so") else name)
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(name, module)
    spec.loader.exec_module(module)
    return module


def is_numpy_scalar(kind: type) -> bool:
    return issubclass(kind, getattr(sys.modules.get("numpy"), "generic", ()))


def shape_of(kind: type) -> int:
    if kind in (int, str):
        return OTHER  # Too large, or with a lone surrogate.
    if issubclass(kind, (int, float, str, bytes, bytearray, memoryview)) or is_numpy_scalar(kind):
        return SCALAR
    if issubclass(kind, Mapping) or all(hasattr(kind, name) for name in ("keys", "items", "__getitem__")):
        return MAPPING
    if issubclass(kind, Awaitable):
        return OTHER
    is_sequence = hasattr(kind, "__getitem__") and hasattr(kind, "__len__")
    return ITERABLE if is_sequence or issubclass(kind, Iterable) else OTHER


def nature_of(kind: type) -> int:
    """As Handle::Nature."""
    if issubclass(kind, int) or (is_numpy_scalar(kind) and issubclass(kind, sys.modules["numpy"].integer)):
        return INTEGER
    methods = {"__eq__", "__lt__", "__le__", "__gt__", "__ge__"}
    return VALUE if any(methods & vars(base).keys() for base in kind.__mro__[:-1]) else OBJECT


def awaiting_of(kind: type) -> int:
    """A coroutine is of no use until it is awaited, but a field may hold a task that is to be looked at."""
    if issubclass(kind, Coroutine):
        return ALWAYS
    return AFTER_CALL if issubclass(kind, (Awaitable, Generator)) else NEVER


def compare(left: Any, symbol: str, right: Any) -> object:
    """None if the two have no order, and NotImplemented if the answer is no truth value, as that of two arrays."""
    try:
        answer = COMPARISONS[symbol](left, right)
    except TypeError:
        if symbol == "==":
            raise
        return None
    try:
        return bool(answer)
    except (TypeError, ValueError):
        return True if symbol == "==" and left is right else NotImplemented


def scalar_of(value: Any) -> object:
    """The value itself if no plain one is the same."""
    if is_numpy_scalar(type(value)):
        return plain if isinstance(plain := value.item(), (int, float, str, bytes)) else value
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, int):
        return int.__int__(value)
    return float.__float__(value) if isinstance(value, float) else bytes(value)


def fields_of(value: object) -> dict[str, object] | None:
    """The public attributes of an instance. A number has none that tell its value."""
    if isinstance(value, getattr(sys.modules.get("numbers"), "Number", ())):
        return None
    slots = [name for kind in reversed(type(value).__mro__) for name in vars(kind).get("__slots__", ())]
    if not slots and not hasattr(value, "__dict__"):
        return None
    names = [*slots, *getattr(value, "__dict__", ())]
    return {name: getattr(value, name) for name in names if not name.startswith("_") and hasattr(value, name)}


def printable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


def stack_of(error: BaseException) -> str:
    """Formatting is slow, and an agent may provoke one exception a million times, so each path is formatted once."""
    path: list[object] = []
    entry = error.__traceback__
    while entry:
        path += entry.tb_frame.f_code, entry.tb_lasti
        entry = entry.tb_next
    key = tuple(path)
    if key not in stacks:
        import traceback
        if len(stacks) > 1000:
            stacks.clear()
        frames = [frame for frame in traceback.extract_tb(error.__traceback__)
                  if frame.filename != __file__ and not frame.filename.startswith((HERE, "<frozen importlib"))]
        stacks[key] = printable("".join(traceback.format_list(frames)))
    cause = error.__cause__
    return stacks[key] + (printable(f"Caused by {cause!r}\n") if cause else "")


def find_global(name: str) -> object:
    """A built-in, a module, or something in one: `len`, `json`, `decimal.Decimal`."""
    if hasattr(builtins, name):
        return getattr(builtins, name)
    import pkgutil
    return pkgutil.resolve_name(f"builtins.{name}" if hasattr(builtins, name.partition(".")[0]) else name)


def make_callback(source: str) -> object:
    """The value of an expression, or the last thing that statements define. Both see the module's names."""
    if source not in compiled:
        try:
            compiled[source] = compile(source, "<callback>", "eval")
        except SyntaxError:
            compiled[source] = compile(source, "<callback>", "exec")
    defined: dict[str, object] = {}
    names = dict(target_names)
    function = eval(compiled[source], names, defined)
    if defined:
        names.update(defined)
        *_, function = defined.values()
    if not callable(function):
        raise TypeError(f"callback() needs a function, such as 'lambda x: x + 1', not {source!r}")
    return function


class Recorder:
    """Notes the arguments of each call as a list. Keyword arguments are a map at its end."""

    def __init__(self) -> None:
        self.calls: list[list[object]] = []

    def __call__(self, /, *arguments: object, **keywords: object) -> None:
        self.calls.append([*arguments, keywords] if keywords else [*arguments])


def make_recorder(_: None) -> Recorder:
    return Recorder()


def make_buffer(contents: int | bytes | str) -> bytearray:
    return bytearray(contents.encode() if isinstance(contents, str) else contents)


def in_debugger(receiver: Any, name: str) -> object:
    """The method, made to stop at its first line; or, if it has no Python source, just before it."""
    import inspect
    import pdb
    function = getattr(receiver, name) if name else receiver
    if inspect.isfunction(getattr(function, "__func__", function)) and not inspect.iscoroutinefunction(function):
        return lambda *arguments, **keywords: pdb.runcall(function, *arguments, **keywords)

    def call(*arguments: object, **keywords: object) -> object:
        pdb.set_trace()
        return function(*arguments, **keywords)
    return call


def stop_before(receiver: object, name: str) -> None:
    import pdb
    pdb.set_trace()


def import_own(name: str) -> Any:
    """Covey's own folder is neither written to nor left on the path."""
    caches_none, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    sys.path.insert(0, HERE)
    try:
        return __import__(name)
    finally:
        sys.dont_write_bytecode = caches_none
        sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != HERE]


def target_probes() -> Any:
    global probes
    probes = probes or import_own("covey_probes").Probes(target_names["sut"], sys.modules["covey_engine"])
    return probes


def source_literals() -> object:
    return target_probes().literals()


def switch_probes(is_on: int) -> object:
    """coverage.py would take a twin's lines for the function's own."""
    return not meter and target_probes().switch(bool(is_on))


def line_of_probe(place: int) -> object:
    return target_probes().places[place]


def flush() -> None:
    sys.stdout.flush()
    sys.stderr.flush()


def flush_code_coverage() -> None:
    if meter:
        meter.write_news(os.environ["COVEY_CODE_FOLDER"])


def main() -> int:
    global background, meter
    if sys.version_info < (3, 10):
        sys.exit(f"Covey needs Python 3.10 or later, and {sys.executable} is {sys.version.split()[0]}")
    if "t" in sys.abiflags:
        sys.exit(f"{sys.executable} is a free-threaded Python, which cannot load Covey's engine: it is built for the "
                 "stable ABI. Name an ordinary build of Python as the target's 'interpreter'")
    background, engine = import_own("covey_background"), import_own("covey_engine")
    if "COVEY_CODE_FOLDER" in os.environ:
        meter = import_own("covey_meter").make_meter()
    # A line at a time, so that what was printed before a crash is not lost.
    sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")  # type: ignore[attr-defined]
    if "COVEY_DEBUG_SESSION" not in os.environ:
        faulthandler.enable(CRASH_REPORT, all_threads=False)
        faulthandler.register(_signal.SIGUSR2, CRASH_REPORT, chain=True)
    background.watch(2 if "COVEY_DEBUG_SESSION" in os.environ else CRASH_REPORT, stack_of)
    return int(engine.serve(sys.modules[__name__]))


if __name__ == "__main__":
    sys.exit(main())
