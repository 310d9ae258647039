import sys

import pytest
from targets import failure_of, holds, mistake_in

MODULE = """
import asyncio, collections, ctypes, dataclasses, enum, itertools, threading, time
def echo(value=None, **keywords): return keywords or value
def kind(value): return type(value).__name__
def evaluate(source): return eval(source)
def nested(depth): return [nested(depth - 1)] if depth else 0
def each(items, visit): return [visit(item, at=index) for index, item in enumerate(items)]
async def later(value):
    await asyncio.sleep(0.001)
    return value / value
def tick(marks): threading.Timer(0.01, marks.append, [1]).start()
def crash(): ctypes.string_at(0)
@dataclasses.dataclass
class Point:
    x: int
    y: int = 0
class Colour(enum.IntEnum):
    RED = 3
class Awkward(Exception):
    def __str__(self): raise ValueError
def awkward(): raise Awkward
def odd_text(): raise ValueError("a\\ud800b")
"""


@pytest.fixture
def module(tmp_path):
    (tmp_path / "sample.py").write_text(MODULE)
    return tmp_path, {"driver": "python", "module": "./sample.py", "interpreter": sys.executable}


def test_plain_data_crosses_by_value(module):
    holds(*module, "v = [null, true, -1, 18446744073709551615u, 1.5, 'é\\x00', b'\\xff', {1: [], 'a': {}}]",
          "sut.echo(v) == v", "sut.evaluate('(1, (2,))') == [1, [2]]", "sut.kind(1.0) == 'float'",
          "sut.echo(kwargs({'a': 1})) == {'a': 1}", "type(sut.evaluate('True')) == bool", "size(sut.nested(250)) == 1")


def test_all_else_is_a_handle_that_data_copies_out(module):
    holds(*module, "sut.Colour.RED == 3", "data(sut.Colour.RED) == 3", "p = sut.Point(1, kwargs({'y': 2}))", "p.x += 4",
          "data(p) == {'x': 5, 'y': 2}", "has(p.x) && !has(p.z)", "sut.echo([p])[0].y == 2", "sut.echo(p) == p",
          "data(sut.evaluate('collections.Counter(\"aab\")')) == {'a': 2, 'b': 1}",
          "data(sut.evaluate('collections.deque([{1}, bytearray(b\"a\")])')) == [[1], b'a']",
          "d = sut.evaluate('{(1, 2): 3}')", "d[[1, 2]] == 3", "[1, 2] in d", "size(d) == 1")


def test_references_globals_callbacks_and_recorders(module):
    holds(*module, "items = ref([3, 1, 2])", "items.sort(kwargs({'key': callback('lambda x: -x')})) == null",
          "data(items) == [3, 2, 1]", "global('len')(items) == 3", "global('math.gcd')(4, 6) == 2", "seen = recorder()",
          "sut.each(['a'], seen) == [null]", "seen.calls == [['a', {'at': 0}]]",
          "sut.each([2], callback('def f(x, at):\\n    return kind(x)')) == ['int']")


def test_coroutines_are_awaited_and_threads_run_during_a_sleep(module):
    holds(*module, "sut.later(2) == 1.0", "attempt(sut.later(0)).error == 'ZeroDivisionError'")
    holds(*module, "marks = ref([])", "x = sut.tick(marks)",
          "lists.range(500).exists(i, sleep(10) == null && size(marks) == 1)")


def test_any_exception_can_be_caught(module):
    holds(*module, "attempt(sut.awkward()).error == 'Awkward'", "attempt(sut.odd_text()).message == 'a\\\\ud800b'",
          "attempt(sut.Point(1).nothing()).error == 'AttributeError'")


@pytest.mark.parametrize("line, words", [
    ("data(sut.evaluate('itertools.count()')) == []", "larger than 64 MB"),
    ("sut.evaluate('\"x\" * (65 << 20)') == ''", "larger than 64 MB"),
    ("sut.nested(251) == []", "nested more than 250"),
])
def test_a_value_past_the_limits_is_a_failure(module, line, words):
    assert words in failure_of(*module, line)["message"]


def test_exceptions_and_crashes_carry_a_stack(module):
    assert "sample.py\", line" in failure_of(*module, "sut.evaluate('1 / 0') == 0")["stack"]
    crash = failure_of(*module, "sut.crash() == null")
    assert crash["kind"] == "crash" and "in crash" in crash["stack"]


def test_the_agents_own_mistakes_put_it_out_of_order(module):
    assert "did you mean 'echo'" in mistake_in(*module, "attempt(sut.ecko()).ok")
    assert "SyntaxError" in mistake_in(*module, "callback('lambda') == null")
    assert "No module named 'absent'" in mistake_in(module[0], {"driver": "python", "module": "absent"}, "true")
    assert "no-such-python" in mistake_in(module[0], {**module[1], "interpreter": "no-such-python"}, "true")


@pytest.mark.parametrize("name", ["pack.inner", "pack/inner.py", "./pack/inner.py"])
def test_a_module_of_a_package_is_found_from_the_agent_wherever_it_runs(tmp_path, name):
    for folder in ("pack", "elsewhere"):
        (tmp_path / folder).mkdir()
    (tmp_path / "pack/__init__.py").write_text("BASE = 4")
    (tmp_path / "pack/inner.py").write_text("import os\nfrom . import BASE\nHERE = [os.getcwd(), os.environ['A']]")
    holds(tmp_path, {"driver": "python", "module": name, "directory": "elsewhere", "env": {"A": "b"}},
          "sut.BASE == 4", "sut.HERE[0].endsWith('/elsewhere')", "sut.HERE[1] == 'b'")
