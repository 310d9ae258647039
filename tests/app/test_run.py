"""`covey run` and `covey replay`, on pure models and on small real targets."""
import json
import os
import signal
import subprocess
import time

import pytest
from covey import COVEY, commands_of, covey, covey_json, run, shared, write_agent
from workloads import stack_agent

DIAL = {"state": {"n": 0}, "commands": [{"name": "up", "condition": "n < top", "adapt": "n += 1"},
                                        {"name": "down", "condition": "n > 0", "adapt": "n -= 1"}],
        "constants": {"top": 3}}


def python_agent(folder, source, **fields):
    (folder / "subject.py").write_text(source)
    return write_agent(folder, target={"driver": "python", "module": "./subject.py"}, **fields)


def without_times(report):
    return {key: value for key, value in report.items() if key not in ("seconds", "timing")}


def test_a_goal_that_cannot_be_met_ends_the_run_and_names_what_is_missing(tmp_path):
    commands = [*DIAL["commands"], {"name": "burst", "condition": "n > top"}]
    agent = write_agent(tmp_path, **{**DIAL, "commands": commands}, purpose={"goals": [{"cover": "commands"}]})
    status, report = run(agent, "--until-goal", "--steps", 1000)
    assert (status, report["goal_met"], report["coverage"]["commands"]["missing"]) == (0, False, ["burst"])


def test_a_commitment_fails_on_the_shortest_way_round_a_loop(tmp_path):
    agent = write_agent(tmp_path, state={"ringing": False}, commands=[
        {"name": "ring", "condition": "!ringing", "adapt": "ringing = true"},
        {"name": "snooze", "condition": "ringing"},
        {"name": "rise", "condition": "ringing", "adapt": "ringing = false"}],
        commitments=[{"name": "wakes", "when": "ringing", "then": "!ringing", "within": 3}])
    report = run(agent, "--steps", 5000)[1]
    assert (report["failure"]["kind"], commands_of(report)) == ("commitment", ["ring", *["snooze"] * 3])
    assert run(agent, "--steps", 5000, "--skip", "snooze")[0] == 0


def test_an_agent_and_a_suite_each_take_their_part_of_the_options(tmp_path):
    (tmp_path / "test_dial.py").write_text("".join(f"def test_{name}(): pass\n" for name in "abcd"))
    write_agent(tmp_path, "dial", **DIAL)
    write_agent(tmp_path, "unit", target={"driver": "suite", "framework": "pytest", "path": "test_dial.py"})
    status, output = run(tmp_path, "--steps", 2, "--skip", "test_dial.py::test_a")
    dial, unit = output["runs"]
    assert (status, dial["steps"], dial["warnings"]) == (0, 2, [])
    assert [result["test"][-1] for result in unit["suite"]["results"]] == ["b", "c"]


def test_the_reported_cases_give_their_results():
    folder = shared("data/bug-reports")
    status, report = run(folder / "unreachable_command.agent.json", "--until-goal", "--steps", 1000)
    assert (status, report["verdict"], report["goal_met"]) == (0, "passed", False)
    assert report["coverage"]["commands"] == {"covered": 2, "total": 3, "missing": ["overheat"]}
    assert [report["coverage"]["pairs"][key] for key in ("covered", "total", "infeasible")] == [4, 4, 5]
    status, report = run(folder / "never_finishes.agent.json", "--steps", 10000)
    assert (status, report["failure"]["kind"]) == (1, "commitment")
    assert commands_of(report) == ["submit", "start", "retry", "start", "retry", "start", "retry"]
    assert run(folder / "never_finishes.agent.json", "--steps", 10000, "--skip", "retry")[0] == 0


@pytest.mark.parametrize("strategy", ["adaptive", "random"])
def test_the_same_seed_gives_the_same_run(tmp_path, strategy):
    agent = stack_agent(tmp_path)
    first, second, other = (run(agent, "--steps", 400_000, "--strategy", strategy, seed=seed)[1] for seed in (7, 7, 8))
    assert without_times(first) == without_times(second)
    assert first["pair_counts"] != other["pair_counts"] and first["steps"] == 400_000


def test_a_trace_replays_without_the_seed_and_passes_once_the_fault_is_mended(tmp_path):
    _, found = run(stack_agent(tmp_path, faulty_size=3), "--trace", tmp_path / "fault.trace.json")
    status, replayed = covey_json("replay", tmp_path / "fault.trace.json", "--no-history", cwd="/")
    assert status == 1 and replayed["failure"]["steps"] == found["failure"]["steps"]
    assert [step["locals"].get("x") for step in found["failure"]["steps"]] == [0, 0, 0, None]
    assert found["failure"]["message"] == "got == model.last(): 1 != 0"
    stack_agent(tmp_path)
    assert covey("replay", tmp_path / "fault.trace.json", "--no-history").returncode == 0


def test_a_trace_that_the_agent_cannot_follow_says_where_it_stops(tmp_path):
    agent = write_agent(tmp_path, **DIAL, invariants="n < 3")
    run(agent, "--trace", tmp_path / "trace")
    write_agent(tmp_path, **{**DIAL, "constants": {"top": 2}})
    done = covey("replay", tmp_path / "trace", "--no-history")
    assert done.returncode == 3 and "before step 3: 'up' is not enabled" in done.stderr


def test_caps_and_goals_end_a_run(tmp_path):
    agent = write_agent(tmp_path, **DIAL, purpose={"goals": [{"reach": "n == 3"}]})
    assert run(agent)[1]["steps"] == 1_000_000
    assert run(agent, "--until-goal")[1]["steps"] == 3
    assert run(agent, "--steps", 100, "--episode-steps", 2)[1]["episodes"] >= 50
    assert run(agent, "--time", 0.2)[1]["steps"] > 0
    assert [run(agent, "--steps", 500, "--set", "top=2", *flag)[0] for flag in ([], ["--require-goal"])] == [0, 1]


@pytest.mark.parametrize("arguments, word", [(["--set", "tpo=1"], "tpo"), (["--set", "top"], "NAME=JSON"),
                                             (["--skip", "left"], "left"), (["--steps", "-1"], "-1"),
                                             (["--strategy", "best"], "best"), (["--episode-steps", "0"], "1 or more")])
def test_bad_usage_is_named(tmp_path, arguments, word):
    done = covey("run", write_agent(tmp_path, **DIAL), "--no-history", *arguments)
    assert done.returncode == 2 and word in done.stderr


def test_a_run_that_can_take_no_step_is_out_of_order(tmp_path):
    assert run(write_agent(tmp_path, **DIAL), "--skip", "up")[0] == 3
    assert run(write_agent(tmp_path, commands=[]))[0] == 3


def test_keep_going_collects_distinct_failures_through_crashes(tmp_path):
    agent = python_agent(tmp_path, "import os\ndef wrong(): return 1\ndef raises(): raise KeyError(3)\n"
                                   "def dies(n): n == 7 and os._exit(9)\n",
                         commands=[{"name": "fine"}, {"name": "wrong", "assert": "sut.wrong() == 0"},
                                   {"name": "raises", "act": "sut.raises()"},
                                   {"name": "dies", "arrange": "n = any.int(0, 20)", "act": "sut.dies(n)"}])
    status, report = run(agent, "--keep-going", "--steps", 400)
    assert (status, report["steps"]) == (1, 400)
    assert {(each["kind"], each["command"], len(each["steps"])) for each in report["failures"]} == {
        ("assertion", "wrong", 1), ("exception", "raises", 1), ("crash", "dies", 1)}


@pytest.mark.parametrize("code, verdict", [
    ("sut.reply().missing", "failed"), ("sut.nothing().method()", "failed"), ("int(sut.reply().text.trim())", "failed"),
    ("table[sut.reply().text]", "failed"), ("table.missing", "out_of_order"),
    ("attempt(sut.reply()).eror", "out_of_order")])
def test_an_error_is_the_targets_if_the_target_gave_the_value(tmp_path, code, verdict):
    agent = python_agent(tmp_path, "def reply(): return {'text': 'x'}\ndef nothing(): pass\n",
                         constants={"table": {"a": 1}}, commands=[{"name": "ask", "act": code}])
    assert run(agent, "--steps", 5)[1]["verdict"] == verdict


@pytest.mark.parametrize("field", ["reset", "teardown"])
def test_a_failure_outside_a_step_has_no_command(tmp_path, field):
    agent = python_agent(tmp_path, "import os\n", commands=[{"name": "idle"}], **{field: "sut.os.abort()"})
    failure = run(agent, "--steps", 50)[1]["failure"]
    assert (failure["kind"], failure["command"], failure["steps"], failure["reproducible"]) == ("crash", None, [], True)


def test_a_fault_that_leaks_between_episodes_shrinks_to_a_trace_that_fails_alone(tmp_path):
    agent = python_agent(tmp_path, "calls = []\ndef bump(): calls.append(1); return len(calls)\n",
                         purpose={"goals": [{"reach": "n == 5"}]}, state={"n": 0},
                         commands=[{"name": "bump", "assert": "sut.bump() < 4", "adapt": "n += 1"}])
    failure = run(agent, "--until-goal")[1]["failure"]
    assert (len(failure["steps"]), failure["reproducible"]) == (4, True)


def test_values_of_every_kind_shrink(tmp_path):
    arrange = ["n = any.int(-1000, 100000)", "d = any.double(-50, 50)", "s = any.string(0, 12)", "b = any.bytes(0, 9)",
               "items = any.list(0, 8, any.int(0, 99))", "word = any.of(['p', 'q', 'r'])"]
    check = "n < 137 || d < 2.5 || size(s) < 2 || size(b) < 1 || items.all(i, i < 40) || word == 'p'"
    failure = run(write_agent(tmp_path, commands=[{"name": "try", "arrange": arrange, "assert": check}]))[1]["failure"]
    assert failure["steps"][0]["locals"] == {"n": 137, "d": 3.0, "s": "aa", "b": "AA==", "items": [40], "word": "q"}


def test_shrinking_stops_at_its_budget_and_says_so(tmp_path):
    agent = python_agent(tmp_path, "", state={"n": 0},
                         commands=[{"name": "step", "act": "sleep(5)", "assert": "n < 30", "adapt": "n += 1"},
                                   {"name": "idle", "arrange": "x = any.int(0, 99)"}])
    failure = run(agent, "--shrink-time", 0.01, "--strategy", "random")[1]["failure"]
    assert failure["shrinking_cut_short"] and failure["reproducible"] and len(failure["steps"]) > 31


def test_an_interrupted_run_is_reported_even_if_its_target_hangs(tmp_path):
    agent = python_agent(tmp_path, "import time\ndef wait(): open('waiting', 'w'); time.sleep(99)\n",
                         commands=[{"name": "wait", "act": "sut.wait()"}])
    (tmp_path / "tmp").mkdir()
    child = subprocess.Popen([COVEY, "run", agent, "--no-history", "--json"], stdout=subprocess.PIPE,
                             env={**os.environ, "TMPDIR": str(tmp_path / "tmp")})
    while not (tmp_path / "waiting").exists() and child.poll() is None:
        time.sleep(0.01)
    child.send_signal(signal.SIGINT)
    report = json.loads(child.communicate(timeout=60)[0])
    assert (report["stopped"], report["steps"], list((tmp_path / "tmp").iterdir())) == (True, 1, [])


@pytest.mark.parametrize("scratch", ["", "missing"])
def test_an_episode_of_megabytes_is_rebuilt_with_or_without_a_folder_to_spool_it_to(tmp_path, scratch):
    agent = python_agent(tmp_path, "import os\ndef feed(n, data):\n    n < 600 or os.abort()\n", state={"n": 0},
                         commands=[{"name": "feed", "arrange": "was = n", "act": "sut.feed(n, any.bytes(5000, 5000))",
                                    "adapt": "n += 1"}], purpose={"goals": [{"reach": "n == 601"}]})
    _, report = run(agent, "--steps", 20_000, "--shrink-time", 0,
                    env={**os.environ, "TMPDIR": str(tmp_path / scratch)})
    assert [step["locals"]["was"] for step in report["failure"]["steps"]] == list(range(601))


def test_a_crash_after_a_million_steps_of_one_episode_is_recovered(tmp_path):
    agent = python_agent(tmp_path, "import os\nleft = 1_000_001\ndef tick():\n    global left\n    left -= 1\n"
                                   "    left or os.abort()\n", commands=[{"name": "tick", "act": "sut.tick()"}])
    (tmp_path / "trace").write_text(json.dumps({"covey_trace": 1, "steps": [{"command": "tick"}] * 1_000_001}))
    done = covey("replay", tmp_path / "trace", "--agent", agent, "--no-history")
    assert done.returncode == 1 and "1,000,001 steps" in done.stdout and "SIGABRT" in done.stdout
