"""Each kind of request to the target, as an exported test makes it."""
import pytest
from exporting import Steps
from targets import compile_library

# In every target, one() gives 2 once a file named `faulty` is there, and each step's assertion depends on it.
PYTHON = """
import os
def one(): return 1 + os.path.exists("faulty")
def named(a, *, b): return a - b
def apply(f, x): return f(x)
def push(items): items.append(one())
class Box(dict):
    level = 0
"""
NODE = """
exports.one = () => 1 + require('fs').existsSync('faulty');
exports.named = (a, {b}) => a - b;
exports.apply = (f, x) => f(x);
exports.push = items => { items.push(exports.one()); };
exports.Box = class extends Map { level = 0; };
"""
MODULE_STEPS = {
    "field": (["b = sut.Box.new()", "b.level = sut.one()", "b.level += 1"], "has(b.level) && b.level == 2"),
    "item": (["b = sut.Box.new()", "b['k'] = sut.one()"], "'k' in b && size(b) == 1 && b['k'] == 1"),
    "copy": (["b = sut.Box.new()", "b['k'] = sut.one()"], "data(b) == {'k': 1}"),
    "call": ("f = sut.one", "f() == 1"),
    "keywords": ("y = sut.named(3, kwargs({'b': sut.one()}))", "y == 2"),
    "reference": (["r = ref([])", "sut.push(r)"], "data(r) == [1]"),
    "recorder": (["r = recorder()", "sut.apply(r, sut.one())"], "r.calls == [[1]]"),
    "model": (["m = {'a': [0]}", "m.a[0] += sut.one()", "sleep(1)"], "m == {'a': [1]}"),
    "macros": ("y = [3, sut.one()]", "y.sortBy(v, -v).exists_one(v, v == 1) && y.transformMap(i, v, v)[1] == 1"),
}

C = """
#include <stdarg.h>
#include <unistd.h>
typedef struct { int x; int ys[2]; char name[4]; } point;
int level;
int one(void) { return 1 + (access("faulty", F_OK) == 0); }
int by_value(point p) { return p.x * one(); }
int by_pointer(const point* p) { return p->ys[1] * one() + p->name[0] - 'a'; }
void bump(int* n) { *n += one(); }
int add(int n, ...) { va_list more; va_start(more, n); n += va_arg(more, long); return n + va_arg(more, double); }
"""
C_TARGET = {
    "types": "typedef struct { int x; int ys[2]; char name[4]; } point;",
    "functions": ["extern int level", "int one(void)", "int by_value(point p)", "int by_pointer(const point* p)",
                  "void bump(inout int* n)", "int add(int n, ...)"],
}
C_STEPS = {
    "variable": ("sut.level = sut.one()", "sut.level == 1"),
    "by_value": ("y = sut.by_value({'x': 3})", "y == 3"),
    "by_pointer": ("y = sut.by_pointer({'ys': [0, 4], 'name': 'b'})", "y == 5"),
    "field": (["p = sut.point.new()", "p.x = sut.one()"], "has(p.x) && p.x == 1 && data(p).x == 1"),
    "items": (["ps = sut.point.new(2)", "ps[1] = {'x': 5}"], "size(ps) == 2 && sut.by_value(ps[1]) == 5"),
    "in_and_out": ("y = sut.bump(4)", "y.n == 5"),
    "variadic": ("y = sut.add(1, sut.one(), 2.0)", "y == 4"),
}


def python_steps(folder):
    (folder / "m.py").write_text(PYTHON)
    own = {"own": ("y = sut.apply(callback('lambda x: -x'), sut.one())", "global('abs')(y) == 1")}
    return "pytest", {"driver": "python", "module": "./m.py"}, MODULE_STEPS | own


def node_steps(folder):
    (folder / "m.js").write_text(NODE)
    own = {"own": ("y = sut.apply(callback('x => -x'), sut.one())", "global('Math').abs(y) == 1")}
    return "node-test", {"driver": "node", "module": "./m.js"}, MODULE_STEPS | own


def native_steps(folder):
    return "catch2", {"driver": "native", "library": compile_library(folder, C), **C_TARGET}, C_STEPS


@pytest.mark.parametrize("prepare", [python_steps, node_steps, native_steps])
def test_each_request_passes_and_then_fails_with_the_target(tmp_path, prepare):
    format, target, table = prepare(tmp_path)
    commands = {name: {"act": act, "assert": assertion} for name, (act, assertion) in table.items()}
    steps = Steps(tmp_path, format, target, commands)
    assert steps.failing() == set()
    (tmp_path / "faulty").touch()
    assert steps.failing() == set(table)
