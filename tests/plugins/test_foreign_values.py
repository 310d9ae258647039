"""Values that the language has no type for: they compare as in the target, and the target is not blamed for them."""
import operator
import random
import shutil
import sys
from decimal import Decimal
from fractions import Fraction

import pytest
from covey import run, write_agent
from targets import compile_library, failure_of, holds, mistake_in

PYTHON = """
import collections, dataclasses, datetime, enum, os
from decimal import Decimal
from fractions import Fraction
def give(source): return eval(source)
def kind(value): return type(value).__name__
Level = enum.IntEnum("Level", "LOW HIGH")
Pair = collections.namedtuple("Pair", "a b")
Point = dataclasses.make_dataclass("Point", ["x"])
class Own:
    def __iter__(self): return iter([1, 2])
    def map(self, *arguments, **keywords): return [*arguments, keywords] if keywords else arguments
    filter = all = exists = exists_one = sortBy = fold = transformMap = size = map
def own(): return Own()
def bare(): return collections.deque([1, 2])
"""
NODE = """
class Own { *[Symbol.iterator]() { yield 1; yield 2; } }
for (const name of ['map', 'filter', 'all', 'exists', 'exists_one', 'sortBy', 'fold', 'transformMap', 'size'])
  Own.prototype[name] = (...values) => values;
module.exports = {give: source => (0, eval)(source), kind: value => typeof value, own: () => new Own(),
                  bare: () => new Set([1, 2]), total: ({items}) => items.reduce((sum, item) => sum + item, 0n)};
"""
CPP = """
#include <covey/target.hpp>
#include <stdexcept>
struct Id { int n; bool operator==(const Id& other) const { return n == other.n; } };
bool operator<(const Id& a, const Id& b) { return a.n < b.n; }
struct Hidden { int n; friend bool operator==(Hidden a, Hidden b) { return a.n == b.n; } };
struct Plain { int n; operator bool() const { return true; } };
struct Bound { int n; bool operator==(const Bound&) const { return false; } };
struct Touchy { bool operator==(const Touchy&) const { throw std::logic_error("no"); } };
struct Opaque {};
struct Crate : std::vector<std::pair<int, Opaque>> {};
template <typename T> struct Box { T item; bool operator==(const Box& other) const { return item == other.item; } };
template <> inline constexpr bool covey::usesOperators<Box<Opaque>> = false;
struct Bare : std::vector<int> { Bare() : std::vector<int>{1, 2} {} };
COVEY_TARGET(target)
{
    target.type<Id>("Id").constructor<int>().method("map", [](Id&, int a, int b) { return a + b; });
    target.type<Plain>("Plain").constructor<int>();
    target.type<Bound>("Bound").constructor<int>().method("==", [](Bound& a, const Bound& b) { return a.n == b.n; })
        .method("==", [](Bound& a, int n) { return a.n == n; });
    target.type<Touchy>("Touchy").constructor<>();
    target.type<Crate>("Crate").constructor<>();
    target.type<Box<Opaque>>("Box").constructor<>();
    target.type<Bare>("Bare").constructor<>();
    target.function("hide", [](int n) { return Hidden{n}; }).function("filter", [](int a, int b) { return a * b; });
}
"""


@pytest.fixture
def python(tmp_path):
    (tmp_path / "sample.py").write_text(PYTHON)
    return tmp_path, {"driver": "python", "module": "./sample.py", "interpreter": sys.executable}


@pytest.fixture
def node(tmp_path):
    (tmp_path / "sample.js").write_text(NODE)
    return tmp_path, {"driver": "node", "module": "./sample.js"}


@pytest.fixture(scope="module")
def cpp(tmp_path_factory):
    folder = tmp_path_factory.mktemp("operators")
    return folder, {"driver": "native", "library": compile_library(folder, CPP, "id.cpp", "-Wall", "-Werror")}


def test_any_two_python_numbers_compare_as_in_python(python):
    rng, lines = random.Random(1), []
    symbols = {"==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt,
               ">=": operator.ge}
    for _ in range(400):
        near = rng.choice([0, 3, 2**63, 2**64, -2**63, 10**30])
        a, b = (rng.choice([int, int, Decimal, Fraction])(near + rng.randint(-1, 1)) for _ in "ab")
        symbol = rng.choice(list(symbols))
        lines.append(f'(sut.give("{a!r}") {symbol} sut.give("{b!r}")) == {str(symbols[symbol](a, b)).lower()}')
    holds(*python, *lines)


def test_python_values_compare_wherever_they_lie(python):
    holds(*python, "big = sut.give('2**70')", "same = sut.give('2**69 * 2')", "0 < big", "big > 1e20", "big != null",
          "type(big) == int", "[{'a': big}] == [{'a': same}]", "big in [1, same]", "[1, big].indexOf(same) == 1",
          "[big, 1, same].without(big) == [1]", "size([big, same].distinct()) == 1", "sut.Level.HIGH == 2",
          "sut.Level.HIGH in {2: 'a'}", "sut.give('Decimal(\"0.5\")') == 0.5", "sut.Point(1) == sut.Point(1)",
          "sut.Point(1) != sut.Point(2)", "sut.Pair(1, [2]) == [1, [2]]", "sut.own() != sut.own()",
          "sut.give('collections.Counter(\"aa\")') == {'a': 2}",
          "sut.give('datetime.date(2020, 1, 1)') < sut.give('datetime.date(2021, 1, 1)')")


def test_numpy_scalars_compare_and_copy_out(python):
    pytest.importorskip("numpy")
    holds(*python, "np = global('numpy')", "np.int64(3) == 3", "np.float32(0.5) < 1", "np.bool_(true) == true",
          "data(np.int8(3)) + 1 == 4", "data(np.arange(2)) == [0, 1]", "type(np.uint8(1)) == int")
    assert "data()" in mistake_in(*python, "global('numpy').arange(2) == [0, 1]")


@pytest.mark.parametrize("line", [
    "sut.give('2**70') + 1 > 0", "sut.give('2**63') - 1 > 0", "sut.give('2**62') * 4 > 0", "int(sut.give('2**63')) > 0",
    "data(sut.give('2**70')) > 0", "data(sut.give('Fraction(1, 2)')) == 0.5", "double(sut.give('Decimal(1)')) == 1.0",
    "sut.give('[2**70, 1]').sum() > 0", "[0, 1][sut.Level.LOW] == 1", "'%d'.format([sut.give('2**70')]) != ''",
    "math.bitAnd(sut.give('2**63'), 1) == 0", "sut.give('0.5') * 2 == 1",
])
def test_what_only_the_language_cannot_do_is_no_finding(python, line):
    assert line in mistake_in(*python, line)


@pytest.mark.parametrize("line", ["sut.give('2**70') < 0", "sut.give('None') + 1 > 0", "sut.give('1j') > 0",
                                  "1 / sut.give('0') == 0", "sut.Point(1) == sut.Point(2)"])
def test_a_wrong_value_is_still_a_finding(python, line):
    assert failure_of(*python, line)["kind"] == "assertion"


def test_a_failure_is_shown_with_the_comparisons_that_the_target_made(python):
    agent = write_agent(python[0], target=python[1], commands=[{"name": "a", "assert": "n == 0", "act": [
        "same = sut.give('2**70') == sut.give('2**70')", "n = same ? sut.give('41') + 1 : 0"]}])
    failure = run(agent, "--steps", 1)[1]["failure"]
    assert "42" in str(failure["steps"]) and failure["reproducible"]


def test_a_tuple_goes_back_as_a_tuple_until_it_is_changed(python):
    holds(*python, "t = sut.give('[(1, 2)]')[0]", "t == [1, 2]", "sut.kind(t) == 'tuple'", "sut.kind(t + []) == 'list'",
          "global('set')([t]) == sut.give('{(1, 2)}')", "ref(t).append(3) == null", "t[0] = 5", "sut.kind(t) == 'list'")


def test_a_free_threaded_python_is_refused(python):
    interpreter = shutil.which("python3.14t") or shutil.which("python3.13t") or pytest.skip("there is no python3.14t")
    problem = mistake_in(python[0], {**python[1], "interpreter": interpreter}, "true")
    assert "free-threaded" in problem and "SIGSEGV" not in problem


def test_a_bigint_goes_back_as_a_bigint(node):
    holds(*node, "n = sut.give('5n')", "n == 5", "sut.kind(int(n)) == 'number'", "m = {'n': n}", "m.n += 1",
          "[n, n + 1, 2 * n, -n, math.abs(-n), [1, n].sum(), m.n].all(v, sut.kind(v) == 'bigint')",
          "sut.total({'items': [n] + sut.give('[1n, -2n]')}) == 4", "sut.kind(size([n])) == 'number'")
    agent = write_agent(node[0], target=node[1], state={"sum": None}, reset="sum = sut.give('0n')", commands=[
        {"name": "add", "act": "next = sut.total({'items': [sum, sum + 1]})", "adapt": "sum = next % 100"}])
    assert run(agent, "--steps", 50)[1]["verdict"] == "passed"


def test_large_bigints_dates_and_buffers_compare_by_value(node):
    holds(*node, "big = sut.give('2n ** 70n')", "big > 0", "big < sut.give('2n ** 71n')", "big != 'a'",
          "big == sut.give('2 ** 70')", "sut.give('new Date(1)') < sut.give('new Date(2)')",
          "sut.give('new Date(1)') == sut.give('new Date(1)')", "buffer(b'a') == b'a'", "buffer(b'a') != b'b'")
    for line in ("sut.give('2n ** 70n') % 2 == 0", "data(sut.give('2n ** 70n')) > 0", "sut.give('2.0') + 0.5 == 2.5"):
        assert line in mistake_in(*node, line)


def test_cpp_handles_compare_with_their_operators(cpp):
    holds(*cpp, "a = sut.Id.new(1)", "b = sut.Id.new(1)", "c = sut.Id.new(2)", "a == b", "a != c", "a != 1",
          "a < c && c > a && a <= b && a >= b && !(c <= a)", "[a] == [b]", "b in [c, a]", "a != sut.hide(1)",
          "sut.hide(1) == sut.hide(1)", "sut.hide(1) != sut.hide(2)", "sut.Bound.new(1) == sut.Bound.new(1)",
          "1 == sut.Bound.new(1)", "p = sut.Plain.new(1)", "p == p", "p != sut.Plain.new(1)",
          "sut.Crate.new() != sut.Crate.new()", "sut.Box.new() != sut.Box.new()")
    assert "has no '<'" in mistake_in(*cpp, "sut.Plain.new(1) < sut.Plain.new(2)")
    assert "std::logic_error" in failure_of(*cpp, "sut.Touchy.new() == sut.Touchy.new()")["message"]


@pytest.mark.parametrize("driver", ["python", "node"])
def test_a_handles_own_methods_win_over_the_macros(request, driver):
    holds(*request.getfixturevalue(driver), "h = sut.own()", "a = 5", "b = 6", "h.size() == []",
          *(f"h.{name}(a, a + b) == [5, 11]" for name in ("map", "filter", "all", "exists", "exists_one", "sortBy")),
          "h.map(a, 1, 2) == [5, 1, 2]", "h.fold(a, 0, b, a - b) == [5, 0, 6, -1]",
          "h.fold(a, 0, 1, 2) == [5, 0, 1, 2]",
          "h.transformMap(a, b, a - b) == [5, 6, -1]", "h.map(a, kwargs({'k': 1})) == [5, {'k': 1}]",
          "h.map(v, v * 2) == [2, 4]", "sut.bare().map(a, a * 2) == [2, 4]", "[1].map(a, a + b) == [7]")


def test_so_do_those_of_cpp(cpp):
    holds(*cpp, "a = 5", "sut.Id.new(1).map(a, 2) == 7", "sut.filter(a, 2) == 10",
          "sut.Bare.new().map(a, -a) == [-1, -2]")
