"""Measures Python code with coverage.py, and packs the result as core/model/code does."""
from __future__ import annotations

import ast
import importlib.util
import os
import sys
import sysconfig
from collections.abc import Iterator
from typing import Any

Arcs = dict[str, set[tuple[int, int]]]

# Puts the ways out of a function after the ways to its lines.
EXITS = 1 << 31
PLUGINS = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))


def pack(*items: int | str) -> bytearray:
    packed = bytearray()
    for item in items:
        if isinstance(item, str):
            text = os.fsencode(item)
            packed += pack(len(text)) + text
            continue
        while item >= 0x80:
            packed.append(item & 0x7F | 0x80)
            item >>= 7
        packed.append(item)
    return packed


def is_installed(path: str) -> bool:
    return path.startswith(sysconfig.get_path("stdlib")) or "/site-packages/" in path or "/dist-packages/" in path


def functions_in(node: ast.AST, prefix: str = "") -> Iterator[tuple[int, str, int, int]]:
    """The first line, the name, the last line and where the body starts."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (ast.FunctionDef, ast.AsyncFunctionDef)):
            yield child.lineno, prefix + child.name, child.end_lineno or child.lineno, child.body[0].lineno
        is_named = isinstance(child, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef))
        yield from functions_in(child, f"{prefix}{getattr(child, 'name')}." if is_named else prefix)


class Source:
    """What can be covered in one file."""

    def __init__(self, path: str, reporter: Any) -> None:
        self.path = os.path.realpath(path)
        self.reporter = reporter
        self.lines = sorted(reporter.lines())
        exits, excused, excluded = reporter.exit_counts(), reporter.no_branch_lines(), reporter.excluded_lines()
        self.branches = sorted((line, to if to > 0 else EXITS - to, to) for line, to in reporter.arcs()
                               if exits.get(line, 0) > 1 and line not in excused and to not in excluded)
        self.functions = sorted(functions_in(ast.parse(reporter.source())))

    def packed(self, arcs: set[tuple[int, int]]) -> bytearray:
        ran = set(self.reporter.translate_lines({line for arc in arcs for line in arc if line > 0}))
        taken = set(self.reporter.translate_arcs(arcs))
        packed = pack(self.path, len(self.functions))
        for first, name, last, body in self.functions:
            packed += pack(name, first, last, not ran.isdisjoint(range(body, last + 1)))
        packed += pack(len(self.lines))
        for before, line in zip([0, *self.lines], self.lines):
            packed += pack(line - before, line in ran)
        packed += pack(len(self.branches))
        before = 0
        for line, identity, to in self.branches:
            packed += pack(line - before, identity, (line, to) in taken, max(to, 0))
            before = line
        return packed


class Meter:
    def __init__(self) -> None:
        self.coverage: Any = None
        self.sources: dict[str, Source | None] = {}
        self.seen: Arcs = {}
        self.measures_installed = False

    def start(self, target: str = "") -> None:
        """Measures what is not installed; or, if the target is installed, its package."""
        import coverage  # type: ignore[import]
        spec = importlib.util.find_spec(target.partition(".")[0]) if target and "/" not in target else None
        origin = target if "/" in target else (spec and spec.origin) or ""
        include = [origin.replace("/__init__.py", "/*")] if is_installed(origin) else None
        self.measures_installed = bool(include)
        self.coverage = coverage.Coverage(data_file=None, branch=True, include=include)
        self.coverage.set_option("run:disable_warnings", ["no-data-collected", "module-not-imported"])
        self.coverage.set_option("run:parallel", False)
        self.coverage.start()

    def take(self) -> Arcs:
        """What ran since the last time. Covey's own work in between is not traced."""
        tracer = sys.gettrace()
        sys.settrace(None)
        try:
            data = self.coverage.get_data()
            arcs = {path: set(data.arcs(path) or ()) for path in data.measured_files()}
            data.erase()
            return {path: found for path, found in arcs.items() if found and self.source(path)}
        finally:
            sys.settrace(tracer)

    def source(self, path: str) -> Source | None:
        from coverage import CoverageException
        from coverage.python import PythonFileReporter  # type: ignore[import]
        if path not in self.sources:
            try:
                is_foreign = os.path.realpath(path).startswith(PLUGINS) or is_installed(path) != self.measures_installed
                self.sources[path] = None if is_foreign else Source(path, PythonFileReporter(path, self.coverage))
            except (CoverageException, SyntaxError):
                self.sources[path] = None
        return self.sources[path]

    def write(self, folder: str, arcs: Arcs) -> None:
        files = [source.packed(arcs[path]) for path in arcs if (source := self.sources[path])]
        os.makedirs(folder, exist_ok=True)
        with open(os.path.join(folder, f"{os.getpid()}.packed"), "wb") as file:
            file.write(pack(len(files)) + b"".join(files))

    def write_news(self, folder: str) -> None:
        news = {path: arcs | self.seen.get(path, set()) for path, arcs in self.take().items()
                if not arcs <= self.seen.get(path, set())}
        if news:
            self.seen.update(news)
            self.write(folder, news)


def make_meter() -> Meter | None:
    """None if this Python lacks coverage.py."""
    return Meter() if importlib.util.find_spec("coverage") else None
