import json

import pytest
from covey import covey, covey_json, run, write_agent
from targets import failure_of, holds, mistake_in

MODULE = """
class Missing extends Error {}
module.exports = {
  echo: value => value, evaluate: source => (0, eval)(source), kind: value => typeof value,
  nested: function nested(depth) { return depth ? [nested(depth - 1)] : 0; },
  later: value =>
    new Promise((resolve, reject) => setTimeout(() => value ? resolve(value) : reject(new Missing('none')), 1)),
  counter() { let n = 0; return {next: () => ++n}; },
  tick(marks) { setTimeout(() => marks.push(1), 1); },
  spin: function spinForever() { for (;;); },
  stray() { setTimeout(() => { throw new RangeError('from a timer'); }); },
  Point: class Point { constructor(x) { this.x = x; } get twice() { return 2 * this.x; } },
};
"""


@pytest.fixture
def module(tmp_path):
    (tmp_path / "sample.js").write_text(MODULE)
    return tmp_path, {"driver": "node", "module": "./sample.js"}


def test_plain_data_crosses_by_value(module):
    holds(*module, "v = [null, true, -1, 9007199254740993, 1.5, 'é😀\\x00', {'__proto__': [1, 'a'], 'b': {}}]",
          "sut.echo(v) == v", "type(sut.echo(2.0)) == int", "sut.kind(5u) == 'bigint'",
          "sut.evaluate('[, undefined]') == [null, null]", "sut.evaluate('2n ** 64n - 1n') == 18446744073709551615u",
          "data(sut.echo(b'\\xff\\x00')) == b'\\xff\\x00'", "sut.kind(global('undefined')) == 'undefined'",
          "size(sut.nested(250)) == 1")


def test_a_whole_number_is_an_int_up_to_two_to_the_53(module):
    holds(*module, "type(sut.echo(-9007199254740992)) == int", "type(sut.evaluate('2 ** 53 + 2')) == double")


def test_values_larger_than_the_shared_memory_cross_too(module):
    holds(*module, "many = lists.range(30000).map(i, i % 3 == 0 ? 'text ' + string(i) : i)", "sut.echo(many) == many",
          "long = many.map(i, string(i)).join('é')", "sut.echo(long) == long",
          "size(sut.evaluate('Array.from({length: 200000}, (_, i) => i)')) == 200000")


def test_all_else_is_a_handle_that_data_copies_out(module):
    holds(*module, "p = sut.Point.new(1)", "p.x += 4", "p.twice == 10", "data(p) == {'x': 5}", "sut.echo(p) == p",
          "sut.echo([p])[0].x == 5", "c = sut.counter()", "[c.next(), c.next()] == [1, 2]",
          "m = global('Map').new([['a', 1]])", "m['b'] = global('Set').new([2])", "size(m) == 2", "'a' in m",
          "data(m) == {'a': 1, 'b': [2]}", "data(m.keys()) == ['a', 'b']")


def test_references_globals_callbacks_and_recorders(module):
    holds(*module, "items = ref([3, 1, 2])", "x = items.sort(callback('(a, b) => b - a'))", "data(items) == [3, 2, 1]",
          "global('Math').max(1, 2) == 2", "global('node:path').join('a', 'b') == 'a/b'", "seen = recorder()",
          "x = ref(['a']).forEach(seen)", "seen.calls == [['a', 0, ['a']]]")


def test_promises_are_awaited_and_timers_run_during_a_sleep(module):
    holds(*module, "sut.later(2) == 2", "r = attempt(sut.later(0))", "[r.error, r.message] == ['Missing', 'none']",
          "marks = ref([])", "x = sut.tick(marks)", "x = sleep(20)", "data(marks) == [1]")


@pytest.mark.parametrize("line, words", [
    ("data(sut.evaluate('(function* () { for (;;) yield 1; })()')) == []", "larger than 64 MB"),
    ("sut.evaluate('\"x\".repeat(65 << 20)') == ''", "larger than 64 MB"),
    ("sut.nested(251) == []", "nested more than 250"),
])
def test_a_value_past_the_limits_is_a_failure(module, line, words):
    assert words in failure_of(*module, line)["message"]


def test_an_endless_loop_is_a_hang_with_a_stack(module):
    failure = failure_of(module[0], {**module[1], "timeout_s": 0.5}, "sut.spin() == null")
    assert failure["kind"] == "hang" and "spinForever" in failure["stack"]


def test_an_uncaught_exception_is_a_crash_that_names_it(module):
    failure = failure_of(*module, "x = sut.stray()", "x = sleep(20)")
    assert failure["kind"] == "crash" and "RangeError: from a timer" in failure["message"]


def test_a_rejection_that_nobody_handles_fails_its_own_episode_however_late(tmp_path):
    (tmp_path / "late.js").write_text("exports.poke = n => { if (n === 777) Promise.reject(new Error('lost')); };")
    agent = write_agent(tmp_path, target={"driver": "node", "module": "./late.js"},
                        commands=[{"name": "poke", "act": "sut.poke(any.int(0, 5000))"}])
    report = run(agent, "--steps", 1000000, "--episode-steps", 1)[1]
    assert report["episodes"] > 200 and report["failure"]["reproducible"]
    assert "unhandled rejection, Error: lost" in report["failure"]["message"]


def test_the_agents_own_mistakes_put_it_out_of_order(module):
    assert "did you mean 'Point'" in mistake_in(*module, "sut.Pont.new() == null")
    assert "SyntaxError" in mistake_in(*module, "callback('x =>') == null")
    assert "Cannot find module 'absent'" in mistake_in(module[0], {"driver": "node", "module": "absent"}, "true")


def test_handles_are_let_go(tmp_path):
    (tmp_path / "big.js").write_text("exports.make = () => new (class Big { a = new Array(1e5).fill(1); })();")
    target = {"driver": "node", "module": "./big.js", "env": {"NODE_OPTIONS": "--max-old-space-size=64"}}
    agent = write_agent(tmp_path, target=target, commands=[{"name": "make", "act": "big = sut.make()"}])
    assert run(agent, "--steps", 500)[1]["verdict"] == "passed"


@pytest.mark.parametrize("name", ["./top.mjs", "top.mjs", "only-esm"])
def test_es_modules_load_by_path_and_by_name(tmp_path, name):
    package = tmp_path / "node_modules/only-esm"
    package.mkdir(parents=True)
    (package / "package.json").write_text(json.dumps({"type": "module", "exports": {"import": "./main.js"}}))
    for file in (package / "main.js", tmp_path / "top.mjs"):
        file.write_text("export const answer = await Promise.resolve(42); export default class Box { size = 3; }")
    holds(tmp_path, {"driver": "node", "module": name}, "sut.answer == 42", "size(sut.default.new()) == 3")


def test_a_drafted_agent_runs_and_finds_what_is_not_declared(tmp_path):
    (tmp_path / "cache.js").write_text("""
class Cache {
  constructor(options = {}) { if (!options.maxSize) throw new TypeError('maxSize'); this.items = []; }
  /** Adds an item.
   * @param {string} text */
  add(text, {loud} = {}) { this.items.push(text); }
  get newest() { return this.items.at(-1); }
  /** @param {number} count */
  take(count) { if (count < 0) throw new RangeError('count'); return count > 5 ? tyop : this.items.splice(0, count); }
  each(visitFn) { this.items.forEach(visitFn); }
}
module.exports = {Cache, sum: (...numbers) => numbers.length, exit() { process.exit(1); }};
""")
    done = covey("new", "--node", "./cache.js", "-o", "cache.agent.json", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    agent = tmp_path / "cache.agent.json"
    commands = {command["name"]: command for command in json.loads(agent.read_text())["commands"]}
    assert set(commands) == {"Cache.add", "Cache.newest", "Cache.take", "Cache.each", "sum"}
    assert commands["Cache.add"]["description"] == "Adds an item." and covey_json("check", agent)[0] == 0
    assert run(agent, "--steps", 500, "--skip", "Cache.take")[1]["verdict"] == "passed"
    assert "ReferenceError" in run(agent, "--steps", 5000)[1]["failure"]["message"]


def test_drafting_from_a_module_that_does_not_load_says_where(tmp_path):
    (tmp_path / "bad.js").write_text("\nthrow new Error('no config');")
    done = covey("new", "--node", "./bad.js", "-o", "bad.agent.json", cwd=tmp_path)
    assert done.returncode == 2 and "bad.js:2" in done.stderr and "no config" in done.stderr
