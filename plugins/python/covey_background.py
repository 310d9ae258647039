"""The target's event loop and threads. An exception that escapes from them ends the worker, as it would end Node.

Like covey_worker.py, this imports nothing slow: it watches a module once the target has imported it.
"""
from __future__ import annotations

import _thread
import gc
import os
import sys
import time
from _collections_abc import Coroutine, Generator
from importlib.machinery import PathFinder

MYPY = False
if MYPY:
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Any, Callable, Sequence

ITERABLE_COROUTINE = 0x100
WORKER = os.getpid()
MAIN_THREAD = _thread.get_ident()

loop: Any = None
crash_report = 2
stack_of: Callable[[BaseException], str]
dying = _thread.RLock()  # type: ignore[attr-defined]


def end_with(error: BaseException | None, place: str) -> None:
    if error is None or isinstance(error, SystemExit) or os.getpid() != WORKER or sys.is_finalizing():
        return
    with dying:
        kind = type(error).__name__
        words = f"Cause: uncaught exception in {place}, {kind}"
        try:
            text = str(error).partition("\n")[0]
            words += f": {text[:1000]}" if text else ""
            words += "\n" + stack_of(error)
            sys.stdout.flush()
        finally:
            os.write(crash_report, f"Uncaught: {kind}\n{words}".encode(errors="backslashreplace"))
            os._exit(1)


def watch_threads(threading: Any) -> None:
    usual = threading.excepthook

    def hook(failure: Any) -> None:
        usual(failure)
        end_with(failure.exc_value, "a thread")
    threading.excepthook = hook


def line_of(depth: int) -> object:
    try:
        frame = sys._getframe(depth + 1)
    except ValueError:
        return None
    return frame.f_code, frame.f_lineno


def watch_outcomes(kind: Any, uses: Sequence[str], error_in: Callable[[Any], BaseException | None]) -> None:
    """A pool keeps an exception in an object of that kind, where it is lost if nobody kept or used the object."""
    make = kind.__init__

    def initialise(self: Any, *arguments: object, **keywords: object) -> None:
        make(self, *arguments, **keywords)
        self._covey_submitted_at = line_of(2)

    def noting(use: Any) -> Any:
        def method(self: Any, *arguments: object, **keywords: object) -> object:
            self._covey_is_seen = True
            try:
                return use(self, *arguments, **keywords)
            finally:
                del self  # The exception's traceback would keep it alive.
        return method

    def finalise(self: Any) -> None:
        if hasattr(self, "_covey_submitted_at") and not hasattr(self, "_covey_is_seen"):
            # The pool lets go of it last, unless the work was done before `submit` returned.
            if _thread.get_ident() != MAIN_THREAD or line_of(1) == self._covey_submitted_at:
                end_with(error_in(self), "a pool's task")
    kind.__init__, kind.__del__ = initialise, finalise
    for name in uses:
        setattr(kind, name, noting(getattr(kind, name)))


def error_in_future(future: Any) -> BaseException | None:
    error: BaseException | None = future._exception
    return error


def watch_futures(module: Any) -> None:
    watch_outcomes(module.Future, ("exception", "result", "cancel"), error_in_future)
    acquire, log = module._AcquireFutures.__enter__, module.LOGGER.exception

    def note_waiting(self: Any) -> None:
        """For wait() and as_completed(), whose caller may want only the first that succeeds."""
        for future in self.futures:
            future._covey_is_seen = True
        acquire(self)

    def log_callback(*arguments: object, **keywords: object) -> None:
        log(*arguments, **keywords)
        _, error, trace = sys.exc_info()
        # The callback of asyncio's own fails if its loop has closed meanwhile.
        if not (trace and trace.tb_next and trace.tb_next.tb_frame.f_globals.get("__name__") == "asyncio.futures"):
            end_with(error, "a future's callback")
    module._AcquireFutures.__enter__, module.LOGGER.exception = note_waiting, log_callback


def watch_process_pools(module: Any) -> None:
    def error_in(result: Any) -> BaseException | None:
        if getattr(result, "_success", True) or result._error_callback:
            return None
        error: BaseException = result._value
        return error
    watch_outcomes(module.ApplyResult, ("wait", "successful"), error_in)


def watch_asyncio(asyncio: Any) -> None:
    usual = asyncio.BaseEventLoop.default_exception_handler

    def handle(self: object, context: dict[str, Any]) -> None:
        usual(self, context)
        end_with(context.get("exception"), "a task" if "future" in context else "a callback")
    asyncio.BaseEventLoop.default_exception_handler = handle
    # From the start, so that what a plain function schedules lands on the loop that is run here.
    own_loop()


WATCHERS = {"threading": watch_threads, "concurrent.futures._base": watch_futures, "asyncio": watch_asyncio,
            "multiprocessing.pool": watch_process_pools}


class WatchingFinder:
    """Calls a module's watcher as soon as the module has been imported."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec: Any = PathFinder.find_spec(name, path, target) if name in WATCHERS else None
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_watch(module: ModuleType) -> None:
                execute(module)
                if module.__name__ == name:
                    WATCHERS[name](module)
            spec.loader.exec_module = execute_and_watch
        return spec or None


def watch(descriptor: int, describe_stack: Callable[[BaseException], str]) -> None:
    """A hook or a handler that the target sets later replaces these, and what it handles is no failure."""
    global crash_report, stack_of
    crash_report, stack_of = descriptor, describe_stack
    usual = sys.unraisablehook

    def hook(failure: Any) -> None:
        usual(failure)
        # A program would have cancelled the tasks that an episode just lets go of, and they could have cleaned up.
        if not isinstance(failure.object, Coroutine) and "<coroutine " not in (failure.err_msg or ""):
            end_with(failure.exc_value, "a finalizer or a callback")
    sys.unraisablehook = hook
    for name, watcher in WATCHERS.items():
        if name in sys.modules:
            watcher(sys.modules[name])
    sys.meta_path.insert(0, WatchingFinder())


def own_loop() -> Any:
    """The target may have closed the last one, or be running it in a thread."""
    global loop
    import asyncio
    if not loop or loop.is_closed() or loop.is_running():
        loop = asyncio.new_event_loop()
        asyncio.set_event_loop(loop)
    return loop


def has_work(seconds: float, listens: bool) -> bool:
    """Whether the loop has a callback that is due within `seconds`, or with `listens` one that waits for input."""
    if not loop or loop.is_closed() or loop.is_running():
        return False
    if not hasattr(loop, "_ready"):
        return listens  # A loop of another make does not tell.
    end = loop.time() + seconds
    if loop._ready or (listens and len(loop._selector.get_map()) > 1):
        return True
    timers = loop._scheduled
    return bool(timers) and timers[0].when() <= end and any(not t.cancelled() and t.when() <= end for t in timers)


def can_go_on() -> bool:
    return _thread._count() > 0 or has_work(float("inf"), True)


def wait_for(awaitable: Any) -> object:
    """Gives back a plain generator, and a future that only a later call can settle."""
    if isinstance(awaitable, Generator) and not hasattr(awaitable, "__await__"):
        if not getattr(getattr(awaitable, "gi_code", None), "co_flags", 0) & ITERABLE_COROUTINE:
            return awaitable
    runner = own_loop()
    if sys.modules["asyncio"].isfuture(awaitable):
        if awaitable.done():
            return awaitable.result()
        runner = awaitable.get_loop()
        if runner.is_running() or runner.is_closed() or (runner is loop and not can_go_on()):
            return awaitable

    async def outcome() -> object:
        result = await awaitable
        while isinstance(result, Coroutine):
            result = await result
        return result
    return runner.run_until_complete(outcome())


def run_due_work() -> None:
    if loop and has_work(0, False):
        sleep(0)


def sleep(seconds: float) -> None:
    """The target's threads and tasks run meanwhile."""
    if loop:
        try:
            own_loop().run_until_complete(sys.modules["asyncio"].sleep(seconds))
        except BaseException as error:
            end_with(error, "a task")
    else:
        time.sleep(seconds)


def look_for_unseen_failures() -> None:
    """Python tells of a failed task or finalizer only once it collects the object, which may be never."""
    gc.collect()
    if loop:
        future = sys.modules["asyncio"].Future
        for found in gc.get_objects():
            if issubclass(type(found), future) and getattr(found, "_log_traceback", False):
                end_with(found.exception(), "a task")
