"""`--against` a module or a library: what is a difference, and what is none."""
import json
import xml.etree.ElementTree as ElementTree

import pytest

from covey import commands_of, covey, covey_json, run, write_agent
from targets import compile_library, eventually, processes_with

STACK = """
class Stack:
    def __init__(self): self.items = []
    def push(self, x): self.items.append(x)
    def pop(self): return self.items.pop()
    def copy(self):
        twin = Stack()
        twin.items = list(self.items)
        return twin
    def extend(self, others):
        for other in others: self.items += other.items[:2]
"""
WRONG_STACK = STACK.replace("self.items.pop()", "self.items.pop(0 if len(self.items) > 2 else -1)")
STACK_COMMANDS = [{"name": "push", "arrange": "x = any.int(0, 9)", "act": "s.push(x)"},
                  {"name": "pop", "act": "r = attempt(s.pop())"}]


def pair(folder, new, old, suffix="py", **fields):
    (folder / f"new.{suffix}").write_text(new)
    (folder / f"old.{suffix}").write_text(old)
    target = {"driver": "python" if suffix == "py" else "node", "module": f"./new.{suffix}", **fields.pop("target", {})}
    return write_agent(folder, target=target, **fields), folder / f"old.{suffix}"


def stacks(folder, new, old=STACK, commands=STACK_COMMANDS):
    return pair(folder, new, old, state={"s": None}, reset="s = sut.Stack()", commands=commands)


def compare(folder, new, old, *lines, suffix="py", steps=20, **fields):
    commands = [{"name": "step", "act": list(lines or ["sut.f()"])}]
    agent, other = pair(folder, new, old, suffix, commands=commands, **fields)
    return run(agent, "--against", other, "--steps", steps)[1]


def returning(expression):
    return f"import dataclasses, datetime, decimal, os, random, time, uuid\ndef f(): return {expression}\n"


def difference_in(report):
    assert report["verdict"] == "failed", report["problem"] or report["why"] or report["warnings"]
    assert report["failure"]["kind"] == "difference"
    return report["failure"]["message"]


def passes(report):
    assert report["verdict"] == "passed", report["failure"] or report["problem"] or report["why"]
    return " ".join(report["warnings"])


def test_a_difference_is_shrunk_and_says_the_call_and_both_answers(tmp_path):
    agent, other = stacks(tmp_path, WRONG_STACK)
    status, report = run(agent, "--against", other, "--steps", 5000, "--junit", tmp_path / "junit.xml")
    assert status == 1 and report["failure"]["reproducible"]
    assert commands_of(report) == ["push", "push", "push", "pop"]
    pushed = [step["locals"]["x"] for step in report["failure"]["steps"][:3]]
    assert f"<Stack>.pop() gave {pushed[0]}, but in '{other}' it gave {pushed[2]}" in difference_in(report)
    assert ElementTree.parse(tmp_path / "junit.xml").find(".//failure").get("type") == "difference"
    assert run(agent, "--steps", 5000)[0] == 0
    assert eventually(lambda: not processes_with(str(tmp_path)))


def test_handles_stay_paired_through_results_and_arguments(tmp_path):
    commands = [*STACK_COMMANDS, {"name": "copy", "act": "c = s.copy()", "adapt": "s = c"},
                {"name": "extend", "act": "s.extend([s.copy(), sut.Stack()])"}]
    agent, other = stacks(tmp_path, STACK.replace("items", "held").replace("Stack()", "type(self)()"), STACK, commands)
    assert passes(run(agent, "--against", other, "--steps", 5000)[1]) == ""
    agent, other = stacks(tmp_path, STACK.replace("[:2]", "[:1]"), STACK, commands)
    assert "extend" in commands_of(run(agent, "--against", other, "--steps", 5000)[1])


@pytest.mark.parametrize("new, old, words", [
    ("True", "1", "gave true, but"),
    ("1.0", "1", "gave 1.0, but"),
    ("{'rows': [1, {'name': 'a'}]}", "{'rows': [1, {'name': 'b'}]}", 'at .rows[1].name'),
    ("decimal.Decimal('1.10')", "decimal.Decimal('1.11')", "1.11"),
    ("[2 ** 80]", "[2 ** 80 + 1]", str(2 ** 80 + 1)),
    ("datetime.date(2020, 1, 2)", "datetime.date(2020, 2, 1)", "2020-02-01"),
    ("dataclasses.make_dataclass('P', ['xs'])(1)", "dataclasses.make_dataclass('P', ['xs'])(2)", "at .xs"),
    ("{1, 2}", "{1, 3}", "gave 2 at [1]"),
    ("[][0]", "{}[0]", "threw IndexError"),
    ("None", "1 / 0", "it threw ZeroDivisionError"),
    ("'x' * 500 + 'new'", "'x' * 500 + 'old'", "xold"),
    ("f'made {uuid.uuid4()} of 3'", "f'made {uuid.uuid4()} of 4'", "of 4"),
    ("{'id': str(uuid.uuid4()), 'size': 1}", "{'id': str(uuid.uuid4()), 'size': 2}", "at .size"),
    ("{'coin': random.random() < .5, 'size': 1}", "{'coin': random.random() < .5, 'size': 2}", "at .size"),
    ("str(uuid.uuid4())", "'steady'", "steady"),
])
def test_answers_that_differ(tmp_path, new, old, words):
    assert words in difference_in(compare(tmp_path, returning(new), returning(old), "attempt(sut.f())"))


@pytest.mark.parametrize("new, old", [
    ("[float('nan')]", "[float('nan')]"),
    ("{'a': 1, 'b': 2}", "{'b': 2, 'a': 1}"),
    ("{0, 8, 16}", "set([16, 8, 0])"),
    ("list({'a', 'b', 'c', 'd', 'e'})", "list({'a', 'b', 'c', 'd', 'e'})"),
    ("int('x')", "float('y')"),
    ("__file__", "__file__"),
    ("os.environ['TMPDIR'] + '/a'", "os.environ['TMPDIR'] + '/a'"),
])
def test_answers_that_are_the_same(tmp_path, new, old):
    assert passes(compare(tmp_path, returning(new), returning(old), "attempt(sut.f())", "sut.os.sep")) == ""


@pytest.mark.parametrize("expression", [
    "repr(object())", "str(uuid.uuid4())", "uuid.uuid4()", "time.time()", "int(time.time() * 500)", "os.getpid()",
    "datetime.datetime.now()", "random.random() < .5", "random.random() < .02", "random.sample(range(3), 3)",
    "[0] * random.randrange(3)", "1 // random.randrange(2)", "{str(uuid.uuid4()): 1}", "os.urandom(8)",
])
def test_what_varies_by_nature_is_no_difference_and_is_named(tmp_path, expression):
    source = returning(expression)
    warnings = passes(compare(tmp_path, source, source, "attempt(sut.f())", "sut.os.sep", steps=1500))
    assert "attempt(sut.f())" in warnings or expression.startswith("int(time")
    assert "sut.os.sep" not in warnings


def test_a_run_in_which_every_answer_varies_is_inconclusive(tmp_path):
    report = compare(tmp_path, returning("random.random()"), returning("random.random()"))
    assert report["verdict"] == "inconclusive" and "no answer could be compared" in report["why"]


def test_a_random_id_goes_back_to_each_target_as_its_own(tmp_path):
    store = ("import uuid\nrows = {}\ndef add(x):\n    key = uuid.uuid4().hex\n    rows[key] = x\n    return key\n"
             "def get(url): return rows[url.removeprefix('/rows/')]\n")
    lines = "key = sut.add(7)", "sut.get('/rows/' + key)"
    assert "sut.get" not in passes(compare(tmp_path, store, store, *lines))
    assert "gave 8" in difference_in(compare(tmp_path, store.replace("= x", "= x + 1"), store, *lines))


def test_a_tuple_goes_back_as_a_tuple(tmp_path):
    source = "def f(): return (1, 2)\ndef kind(x): return type(x).__name__\n"
    assert passes(compare(tmp_path, source, source, "sut.kind(sut.f())")) == ""


def test_a_difference_that_needs_earlier_episodes_is_reported(tmp_path):
    counter = "import itertools\ncount = itertools.count()\ndef f(): return min(next(count), LIMIT)\n"
    agent, other = pair(tmp_path, counter.replace("LIMIT", "20"), counter.replace("LIMIT", "99"),
                        commands=[{"name": "step", "act": "sut.f()"}])
    report = run(agent, "--against", other, "--steps", 50, "--episode-steps", 3, "--shrink-time", 0)[1]
    assert "gave 20" in difference_in(report)


@pytest.mark.parametrize("body, words", [("os.abort()", "it crashed"), ("time.sleep(60)", "it hung")])
def test_the_end_of_the_other_is_a_difference(tmp_path, body, words):
    report = compare(tmp_path, returning("1"), returning(body), target={"timeout_s": 1})
    assert words in difference_in(report) and "old.py" in report["failure"]["stack"]


def test_the_targets_own_failures_stay_its_own(tmp_path):
    assert compare(tmp_path, returning("os.abort()"), returning("1"))["failure"]["kind"] == "crash"
    assert compare(tmp_path, returning("1 / 0"), returning("1 / 0"))["failure"]["kind"] == "exception"


def test_each_target_has_the_whole_timeout(tmp_path):
    slow = returning("time.sleep(1.2)")
    passes(compare(tmp_path, slow, slow, steps=1, target={"timeout_s": 2}))


def test_a_name_that_the_other_lacks_and_an_other_that_does_not_load(tmp_path):
    report = compare(tmp_path, returning("1"), "def g(): pass")
    assert report["verdict"] == "out_of_order"
    assert "old.py' cannot take this call: the module has no 'f'" in report["problem"]
    report = compare(tmp_path, returning("1"), "raise OSError('no disk')")
    assert report["verdict"] == "out_of_order"
    assert "old.py' does not start" in report["problem"] and "no disk" in report["problem"]


def test_the_other_is_confined_as_the_target_is(tmp_path):
    writer = f"def f():\n    try: open({str(tmp_path / 'mark')!r}, 'w')\n    except OSError: pass\n"
    passes(compare(tmp_path, returning("None"), writer, target={"confined": True}))
    assert not (tmp_path / "mark").exists()
    passes(compare(tmp_path, returning("None"), writer))
    assert (tmp_path / "mark").exists()


def test_a_secret_is_hidden_before_an_answer_is_cut(tmp_path):
    report = compare(tmp_path, "def f(key): return 'a' * 145 + key", "def f(key): return 'b' * 145 + key",
                     "sut.f(env('API_TOKEN'))", target={"env": {"API_TOKEN": "s3cr3t-0123456789-0123456789"}})
    assert "${API_TOKEN}" in difference_in(report) and "s3cr3t" not in json.dumps(report)


def test_keep_going_collects_each_difference_once(tmp_path):
    agent, other = pair(tmp_path, "def f(): return 1\ndef g(): return 1\ndef h(): return 1\n",
                        "import os\ndef f(): return 2\ndef g(): return 1\ndef h(): os.abort()\n",
                        commands=[{"name": name, "act": f"sut.{name}()"} for name in "fgh"])
    report = run(agent, "--against", other, "--steps", 25, "--keep-going")[1]
    found = sorted((each["kind"], each["command"]) for each in report["failures"])
    assert found == [("difference", "f"), ("difference", "h")]


def test_only_a_comparison_shows_that_a_difference_is_mended(tmp_path):
    agent, other = stacks(tmp_path, WRONG_STACK)
    trace = tmp_path / "trace.json"

    def do(*arguments):
        return covey_json(*arguments, cwd=tmp_path)

    def is_mended():
        return do("history", "failures")[1]["causes"][0]["passed_since"]

    assert do("run", agent, "--against", other, "--seed", 1, "--trace", trace)[0] == 1
    assert do("run", agent, "--against", other, "--seed", 2)[1]["failure"]["found_at_step"] == 4
    for replayed in trace, "1":
        assert "pop() gave" in difference_in(do("replay", replayed, "--against", other)[1])
        status, report = do("replay", replayed)
        assert status == 4 and "--against" in report["why"]
    assert do("run", agent, "--steps", 100)[0] == 0 and not is_mended()
    exported = covey("export", trace, "-o", tmp_path / "test_it.py")
    assert exported.returncode != 0 and "difference" in exported.stderr and not (tmp_path / "test_it.py").exists()
    (tmp_path / "new.py").write_text(STACK)
    assert do("replay", trace, "--against", other)[0] == 0 and is_mended()


def test_the_times_of_a_comparison_are_not_judged(tmp_path):
    slow = returning("time.sleep(.003)")
    agent, other = pair(tmp_path, slow, slow, commands=[{"name": "f", "act": "sut.f()", "timing": {"limit_ms": 1}}])
    status, report = covey_json("run", agent, "--steps", 100, "--against", other)
    assert status == 0 and not report["timing"]
    assert covey_json("trends", cwd=tmp_path)[1]["series"] == 0
    assert covey_json("run", agent, "--steps", 100)[1]["timing"]
    assert covey_json("trends", cwd=tmp_path)[1]["series"] == 1


def test_in_a_folder_a_pure_model_just_runs(tmp_path):
    agent, other = stacks(tmp_path, WRONG_STACK)
    write_agent(tmp_path, "model", state={"n": 0}, commands=[{"name": "step", "adapt": "n += 1"}])
    runs = run(tmp_path, "--against", other, "--steps", 2000)[1]["runs"]
    assert {each["agent"]: each["verdict"] for each in runs} == {"model": "passed", "sample": "failed"}


def test_a_module_by_its_name(tmp_path):
    commands = [{"name": "insert", "act": "sut.bisect_left([1, 3, 3, 5], any.int(0, 6))"}]
    agent = write_agent(tmp_path, target={"driver": "python", "module": "bisect"}, commands=commands)
    passes(run(agent, "--against", "_bisect", "--steps", 100)[1])
    refused = covey("run", agent, "--against", "no_such_thing")
    assert refused.returncode == 2 and "'no_such_thing' is no path" in refused.stderr


@pytest.mark.parametrize("fields, words", [
    ({}, "no calls to compare"),
    ({"target": {"driver": "http", "base_url": "http://127.0.0.1:9"}}, "a server of its own"),
    ({"target": {"driver": "shell"}}, "no git revision and no folder"),
])
def test_what_cannot_be_compared_is_refused(tmp_path, fields, words):
    agent = write_agent(tmp_path, state={"n": 0}, commands=[{"name": "step", "adapt": "n += 1"}], **fields)
    refused = covey("run", agent, "--against", "other")
    assert refused.returncode == 2 and words in refused.stderr


@pytest.mark.parametrize("new, old, words", [
    ("Promise.resolve(1)", "Promise.resolve(2)", "gave 1, but"),
    ("2n ** 70n", "2n ** 71n", str(2 ** 71)),
    ("new Date(1)", "new Date(2)", "00.002Z"),
    ("Buffer.from('a')", "Buffer.from('b')", "Buffer"),
    ("1", "new Promise(() => {})", "it hung"),
    ("[NaN, Math.random(), new Date(), new Map()]", "[NaN, Math.random(), new Date(), new Map()]", None),
])
def test_node(tmp_path, new, old, words):
    report = compare(tmp_path, f"exports.f = () => {new}", f"exports.f = () => {old}", "sut.f()", "has(sut.f)",
                     suffix="cjs")
    assert words in difference_in(report) if words else "sut.f()" in passes(report)


def test_c_libraries(tmp_path):
    source = """#include <stdlib.h>
        struct sum { int total; };
        struct sum* make(void) { return calloc(1, sizeof(struct sum)); }
        int add(struct sum* s, int x) { return s->total += x; }"""
    functions = ["struct sum* make(void)", "int add(struct sum* s, int x)", "void free(void* p)"]
    target = {"driver": "native", "library": compile_library(tmp_path, source), "functions": functions}
    agent = write_agent(tmp_path, target=target, state={"s": None}, reset="s = sut.make()", teardown="sut.free(s)",
                        commands=[{"name": "add", "act": "sut.add(s, any.int(0, 100))"}])
    same = compile_library(tmp_path, source, "same.c", "-O2")
    assert passes(run(agent, "--against", same, "--steps", 3000)[1]) == ""
    narrow = compile_library(tmp_path, source.replace("int total", "unsigned char total"), "narrow.c")
    report = run(agent, "--against", narrow, "--steps", 3000)[1]
    assert "gave 256, but in './libnarrow.so' it gave 0" in difference_in(report)
