"""Each limit in docs/limits.md."""
import json
import re
import sys

import pytest
from capped import MB, capped, file_of, limit, refusal, report_of
from covey import ROOT, write_agent

STEP = [{"name": "step"}]
PROBLEM = "(define (problem p) (:domain d) (:init) (:goal (done)))"


def python_agent(folder, source, *commands, timeout_s=60):
    file_of(folder / "subject.py", source)
    return write_agent(folder, target={"driver": "python", "module": "./subject.py", "timeout_s": timeout_s},
                       commands=list(commands))


def pddl(folder, domain, problem=PROBLEM):
    return "plan", "--pddl", file_of(folder / "d.pddl", domain), file_of(folder / "p.pddl", problem)


def graphwalker(folder, model):
    return "new", "--graphwalker", file_of(folder / "model.json", model), "-o", folder / "new.agent.json"


def openapi(folder, name, content):
    return "new", "--openapi", file_of(folder / name, content), "-o", folder / "new.agent.json"


def test_each_stated_limit_has_a_test():
    rows = set(re.findall(r"^\| (.+?) \|", (ROOT / "docs" / "limits.md").read_text(), re.MULTILINE)) - {"What"}
    tested = {row for path in (ROOT / "tests" / "limits").glob("test_*.py")
              for row in re.findall(r'^@limit\("(.+)"\)', path.read_text(), re.MULTILINE)}
    assert rows == tested


@limit("Agent file")
def test_agent_size(tmp_path):
    text = write_agent(tmp_path, commands=STEP).read_text()
    assert capped("check", file_of(tmp_path / "full.agent.json", text.ljust(16 * MB))).returncode == 0
    for path in (file_of(tmp_path / "over.agent.json", text.ljust(16 * MB + 1)), "/dev/zero"):
        assert "limit of 16 MB" in refusal("check", path)


@limit("Commands of an agent")
def test_command_count(tmp_path):
    commands = [{"name": f"c{index}"} for index in range(200_000)]
    assert capped("check", write_agent(tmp_path, commands=commands[:2000])).returncode == 0
    for count in (2001, 200_000):
        assert "the limit is 2000" in refusal("check", write_agent(tmp_path, commands=commands[:count]))
    edges = [{"id": f"e{index}", "name": f"e{index}", "sourceVertexId": "v", "targetVertexId": "v"}
             for index in range(20_000)]
    model = {"models": [{"name": "m", "startElementId": "v", "vertices": [{"id": "v", "name": "v"}], "edges": edges}]}
    assert "at most 2000 commands" in refusal(*graphwalker(tmp_path, json.dumps(model)))
    methods = "".join(f"/** @after:on=true */ void m{index}() {{}}\n" for index in range(2001))
    source = file_of(tmp_path / "A.java", f"class A {{ boolean on; {methods} }}")
    assert "2000 commands at most" in refusal("plan", source, "--to-agent", tmp_path / "a.agent.json")


@limit("Nesting of JSON")
@pytest.mark.parametrize("depth", [251, 100_000])
def test_json_nesting(tmp_path, depth):
    text = '{"a":' * depth + "1" + "}" * depth
    path = file_of(tmp_path / "deep.json", text)
    for arguments in (("check", path), ("replay", path), graphwalker(tmp_path, text), openapi(tmp_path, "a.json", text),
                      ("history", "import", path, "--history", tmp_path / "h.db")):
        assert "250 levels" in refusal(*arguments), arguments


@limit("Nesting of an expression")
@pytest.mark.parametrize("opening, closing", [("(", ")"), ("[", "]"), ("1 + ", ""), ("-", ""), ("", ".a"),
                                              ("true ? 1 : ", ""), ("size(", ")"), ("{1: ", "}")])
def test_expression_nesting(tmp_path, opening, closing):
    def agent(depth):
        return write_agent(tmp_path, state={"n": 0},
                           commands=[{"name": "a", "adapt": f"n = {opening * depth}n{closing * depth}"}])
    assert capped("check", agent(240)).returncode == 0
    assert all("deeper than 250 levels" in refusal("check", agent(depth)) for depth in (251, 100_000))


@limit("Code with its definitions written out")
@pytest.mark.parametrize("body, count", [("{0} + {0}", 60), ("{0} + 1", 5000)])
def test_definitions(tmp_path, body, count):
    definitions = {"d0": "n", **{f"d{level}": body.format(f"d{level - 1}") for level in range(1, count)}}
    agent = write_agent(tmp_path, state={"n": 0}, definitions=definitions, commands=STEP)
    assert "4000000 parts or nesting deeper than 1000" in refusal("check", agent)


@limit("Nesting of a C declaration")
def test_c_nesting(tmp_path):
    target = {"driver": "native", "library": "libc.so.6", "functions": [f"int abs(int {'(*' * 99_999}x{')' * 99_999})"]}
    assert "250 levels" in refusal("check", write_agent(tmp_path, target=target, commands=STEP))


@limit("OpenAPI, Java, PDDL or series file")
def test_source_size(tmp_path):
    for arguments in (openapi(tmp_path, "a.yaml", 64 * MB + 1), pddl(tmp_path, 64 * MB + 1),
                      ("plan", file_of(tmp_path / "A.java", 64 * MB + 1), "--all"),
                      ("trends", "--series", file_of(tmp_path / "a.csv", 64 * MB + 1))):
        assert "limit of 64 MB" in refusal(*arguments), arguments


@limit("Any other file that is read whole")
def test_other_sizes(tmp_path):
    path = file_of(tmp_path / "huge.json", 1024 * MB + 1)
    for arguments in (("replay", path), ("eval", "--batch", path)):
        assert "limit of 1024 MB" in refusal(*arguments), arguments


@limit("YAML with its aliases written out")
def test_yaml(tmp_path):
    doubling = "a0: &a0 [1]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))
    for text in (doubling, "a: &a [*a]", "a: " + "[" * 300 + "]" * 300, "a: " + "[" * 100_000):
        assert "250 levels" in refusal(*openapi(tmp_path, "a.yaml", "openapi: 3.0.0\n" + text))


@limit("Nesting of Java classes or PDDL brackets")
def test_source_nesting(tmp_path):
    assert "250 deep" in refusal("plan", file_of(tmp_path / "A.java", "class A {" * 99_999 + "}" * 99_999), "--all")
    assert "250 deep" in refusal(*pddl(tmp_path, "(" * 1_000_000))


@limit("Parameters and conditions of a PDDL action")
def test_action_size(tmp_path):
    parameters = " ".join(f"?p{index}" for index in range(100_000))
    domain = f"(define (domain d) (:predicates (done)) (:action a :parameters ({parameters}) :effect (done)))"
    assert "1,000 parameters" in refusal(*pddl(tmp_path, domain))


@limit("Values of a Java field")
def test_field_values(tmp_path):
    source = "class A { /** @range:0..2000000000 */ int n; /** @after:n+=1 */ void up() {} }"
    assert "more than 10000 values" in refusal("plan", file_of(tmp_path / "A.java", source), "--goal", "n=1999999999")


@limit("Rules of a plan")
def test_rule_count(tmp_path):
    task = pddl(tmp_path, "(define (domain d) (:predicates (done)) (:action a :effect (done)))")
    assert capped(*task, *["--rule", "first a"] * 32).returncode == 0
    assert "32 rules at most" in refusal(*task, *["--rule", "first a"] * 33)


@limit("Tag of a run")
def test_tag_length(tmp_path):
    history = "--history", tmp_path / "h.db"
    capped("run", write_agent(tmp_path, commands=STEP), "--steps", 1, *history)
    assert capped("history", "tag", "last", "ä" * 100, *history).returncode == 0
    assert "1 to 100 characters" in refusal("history", "tag", "last", "ä" * 101, *history)


@limit("One statement")
@pytest.mark.parametrize("expression", [
    "lists.range(1000000000000)", "lists.range(99999).all(a, lists.range(99999).all(b, true))",
    "lists.range(60).fold(text, 'ab', n, text + text)", "lists.range(60).fold(items, [1], n, items + items)",
    "lists.range(99999).map(n, lists.range(99999))"])
def test_operations(tmp_path, expression):
    agent = write_agent(tmp_path, commands=[{"name": "a", "act": f"x = {expression}", "assert": "x != 1"}])
    report = report_of(agent, "--steps", 1)
    assert report["verdict"] == "out_of_order" and "100000000 operations" in json.dumps(report)


@limit("One value from the target")
@pytest.mark.parametrize("value, words", [("b'x' * (65 << 20)", "64 MB"), ("itertools.count()", "64 MB"),
                                          ("functools.reduce(lambda a, _: [a], range(300), [])", "250 levels")])
def test_target_value(tmp_path, value, words):
    agent = python_agent(tmp_path, f"import functools, itertools\ndef get(): return {value}",
                         {"name": "get", "act": "data(sut.get())"})
    assert words in report_of(agent, "--steps", 1)["failure"]["message"]


@limit("One reply of a program")
def test_reply_size(tmp_path):
    program = file_of(tmp_path / "program.py", """import json, os
replies = open(os.environ["COVEY_REPLIES"], "w")
for request in map(json.loads, open(os.environ["COVEY_REQUESTS"])):
    while "flood" in request.values():
        replies.write("1" * 99999)
    print(json.dumps({"id": request["id"], "value": None}), file=replies, flush=True)
""")
    target = {"driver": "process", "command": [sys.executable, str(program)], "timeout_s": 60}
    agent = write_agent(tmp_path, target=target, commands=[{"name": "flood", "act": "sut.flood()"}])
    assert "64 MB" in report_of(agent, "--steps", 1)["failure"]["message"]


@limit("One `buffer()`")
def test_buffer_size(tmp_path):
    agent = write_agent(tmp_path, target={"driver": "native", "library": "libc.so.6", "functions": ["int abs(int x)"]},
                        commands=[{"name": "a", "act": f"buffer({64 * MB + 1})"}])
    report = report_of(agent, "--steps", 1)
    assert report["verdict"] == "out_of_order" and f"from 0 to {64 * MB}" in json.dumps(report)


@limit("One call")
def test_call_time(tmp_path):
    agent = write_agent(tmp_path, target={"driver": "native", "library": "libc.so.6", "functions": ["int pause(void)"]},
                        commands=[{"name": "wait", "act": "sut.pause()"}])
    failure = report_of(agent, "--steps", 1, "--shrink-time", 0, clock_speed=20)["failure"]
    assert failure["kind"] == "hang" and "within 10 s" in failure["message"]


@limit("Waiting for the target's timers and threads at the end")
@pytest.mark.parametrize("seconds, verdict", [(1.5, "failed"), (30, "passed")])
def test_pending_work(tmp_path, seconds, verdict):
    source = "import asyncio\nasync def plan(seconds): asyncio.get_running_loop().call_later(seconds, int, 'x')"
    agent = python_agent(tmp_path, source, {"name": "plan", "act": f"sut.plan({seconds})"})
    assert report_of(agent, "--steps", 1, "--shrink-time", 0)["verdict"] == verdict


@limit("Loading the target")
def test_loading_time(tmp_path):
    agent = python_agent(tmp_path, "import signal\nsignal.pause()", *STEP, timeout_s=1)
    report = report_of(agent, "--steps", 1, clock_speed=60)
    assert report["verdict"] == "out_of_order" and "within 60 s" in json.dumps(report)


@limit("Discovery")
def test_discovery_time(tmp_path):
    module = file_of(tmp_path / "stuck.py", "import signal\nsignal.pause()")
    done = capped("new", "--python", module, "-o", tmp_path / "new.agent.json", clock_speed=60)
    assert done.returncode > 1 and "after 60 seconds" in done.stderr


@limit("The trial run of an exported test")
def test_trial_time(tmp_path):
    source = "import signal, sys\ndef call():\n    return 'pytest' in sys.modules and signal.pause()"
    agent = python_agent(tmp_path, source, {"name": "call", "assert": "sut.call()"})
    assert report_of(agent, "--steps", 1, "--trace", tmp_path / "t.json")["verdict"] == "failed"
    test = tmp_path / "test_it.py"
    assert "did not end within" in refusal("export", tmp_path / "t.json", "-o", test, status=3, clock_speed=12)
    assert not test.exists()


@limit("Output kept")
def test_output(tmp_path):
    source = "import os\ndef flood():\n    for _ in range(2000): os.write(1, b'x' * 60_000)\n    os.write(1, b'end')"
    agent = python_agent(tmp_path, source, {"name": "flood", "act": "sut.flood()"})
    history = "--history", tmp_path / "h.db"
    assert capped("run", agent, "--steps", 1, *history).returncode == 0
    assert (tmp_path / "h.db").stat().st_size < MB
    output = json.loads(capped("history", "show", "last", "--step", 1, "--json", *history).stdout)["output"]
    assert output == "x" * (64 * 1024 - 3) + "end"
    assert json.loads(capped("history", "show", "last", "--json", *history).stdout)["output_dropped"]


@limit("A list or map inside another")
@pytest.mark.parametrize("growth, words", [
    ("l = [l]", "250 levels"), ("l[0] = l", "250 levels"), ("l = {'in': l}", "250 levels"),
    ("l = l.map(x, l)", "250 levels"), ("l = [l, l]", "4000000 values"), ("l += [l]", "4000000 values"),
    ("l = lists.range(60).fold(a, [], n, [a, a])", "4000000 values")])
def test_nested_values(tmp_path, growth, words):
    report = report_of(write_agent(tmp_path, state={"l": [1]}, commands=[{"name": "grow", "adapt": growth}]))
    assert report["verdict"] == "out_of_order" and words in report["problem"]


@limit("Jobs of a run")
@pytest.mark.parametrize("jobs", [0, 257])
def test_job_count(tmp_path, jobs):
    assert "from 1 to 256" in refusal("run", write_agent(tmp_path, commands=STEP), "--jobs", jobs)


@limit("Episode")
def test_episode_length(tmp_path):
    """With a lower cap, since the strategies reset of their own accord long before the usual one."""
    agent = write_agent(tmp_path, state={"n": 0}, commands=[{"name": "up", "adapt": "n += 1"}], invariants=["n <= 70"])
    assert [report_of(agent, "--steps", 99_999, "--episode-steps", cap)["verdict"] for cap in (70, 71)] == [
        "passed", "failed"]


@limit("Abstract states")
def test_state_count(tmp_path):
    agent = write_agent(tmp_path, state={"n": 0}, view="n",
                        commands=[{"name": "a", "adapt": "n = any.int(0, 1000000000)"}])
    assert report_of(agent, "--steps", 1_200_000, "--strategy", "random")["coverage"]["states"]["covered"] == 100_000


def test_states_of_many_commands(tmp_path):
    agent = write_agent(tmp_path, state={"n": 0}, view="n",
                        commands=[{"name": f"c{index}", "adapt": "n = any.int(0, 1000000000)"} for index in range(500)])
    assert report_of(agent, "--steps", 10_000, "--strategy", "random")["coverage"]["states"]["covered"] == 4000


def test_transition_count(tmp_path):
    agent = write_agent(tmp_path, state={"n": 0}, view="n", purpose={"goals": [{"cover": "transitions"}]},
                        commands=[{"name": f"c{index}", "adapt": "n = any.int(0, 49999)"} for index in range(30)])
    report = report_of(agent, "--steps", 3_000_000, "--strategy", "random")
    assert 400_000 < report["coverage"]["transitions"]["covered"] <= 1_000_000


def test_triple_count(tmp_path):
    agent = write_agent(tmp_path, purpose={"goals": [{"cover": "triples"}]},
                        commands=[{"name": f"c{index}"} for index in range(120)])
    assert report_of(agent, "--steps", 2_000_000, "--strategy", "random")["goals"][0]["covered"] == 1_000_000


@limit("Distinct failures with `--keep-going`")
def test_failure_count(tmp_path):
    agent = write_agent(tmp_path, commands=[{"name": f"c{index}", "assert": "false"} for index in range(40)])
    assert len(report_of(agent, "--keep-going", "--steps", 1_000_000_000)["failures"]) == 25


@limit("Shrinking")
def test_shrinking_time(tmp_path):
    file_of(tmp_path / "subject.py", "import time\ndef wait(): time.sleep(0.02)")
    command = {"name": "add", "arrange": "x = any.int(0, 999)", "act": "sut.wait()", "adapt": "sum += x"}
    agent = write_agent(tmp_path, target={"driver": "python", "module": "./subject.py", "timeout_s": 600},
                        state={"sum": 0}, invariants=["sum < 100000"], commands=[command])
    done = capped("run", agent, "--no-history", "--seed", 1, "--steps", 99_999, "--episode-steps", 9999,
                  "--strategy", "random", clock_speed=40)
    assert done.returncode == 1 and "cut short" in done.stdout + done.stderr


@limit("Steps of a run that are stored")
def test_stored_steps(tmp_path):
    history = "--history", tmp_path / "h.db"
    assert capped("run", write_agent(tmp_path, commands=STEP), "--steps", 3_000_000, *history).returncode == 0
    run = json.loads(capped("history", "list", "--json", *history).stdout)["runs"][0]
    assert run["steps"] == 3_000_000 and 1_000_000 <= run["kept_steps"] < 2_200_000


@limit("Planning")
@pytest.mark.parametrize("option, outcome", [(["--time", 0.3], "time_limit"), (["--memory", 30], "memory_limit")])
def test_planning_budget(tmp_path, option, outcome):
    domain = """(define (domain d) (:predicates (done) (p ?a ?b ?c ?d ?e))
        (:action a :parameters (?a ?b ?c ?d ?e) :effect (p ?a ?b ?c ?d ?e))
        (:action b :parameters (?a ?b ?c ?d ?e) :precondition (p ?a ?b ?c ?d ?e) :effect (done)))"""
    problem = PROBLEM.replace("(:init)", f"(:objects {' '.join(f'o{index}' for index in range(99))}) (:init)")
    done = capped(*pddl(tmp_path, domain, problem), *option, "--json")
    assert (done.returncode, json.loads(done.stdout)["outcome"]) == (1, outcome)
