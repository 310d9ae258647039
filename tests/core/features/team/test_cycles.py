"""Budgets, failures, suites, shards and the history of `covey team`."""
import shutil
import sqlite3
import sys

import pytest
from covey import covey, covey_json, write_agent
from teams import counter, sent, team


def sleeper(milliseconds, **fields):
    return {"commands": [{"name": "nap", "act": f"sleep({milliseconds})"}], **fields}


def ran(agents):
    return sorted(name for name, agent in agents.items() if agent["ran"])


def test_a_crash_a_mistake_and_a_faulty_rule_stop_no_other(tmp_path):
    write_agent(tmp_path, "crasher", commands=[{"name": "abort", "act": "sut.abort()"}],
                target={"driver": "native", "library": "libc.so.6", "functions": ["void abort(void)"]})
    (tmp_path / "torn.agent.json").write_text('{"covey": 1, "name": ')
    write_agent(tmp_path, "misruled", **counter(purpose={"goals": [{"reach": "n == 9"}]},
                                                willingness={"ask_when": "team.nonsense"}))
    write_agent(tmp_path, "sound", **counter())
    status, agents, _ = team(tmp_path, "--jobs", 2)
    assert status == 1
    assert {name: (agent["verdict"], agent["state"]) for name, agent in agents.items()} == {
        "crasher": ("failed", "idle"), "torn": ("out_of_order", "out_of_order"),
        "misruled": ("passed", "out_of_order"), "sound": ("passed", "idle")}
    assert "'ask_when' is faulty" in agents["misruled"]["why"]


def test_jobs_run_side_by_side(tmp_path):
    for name, other in ("ab", "ba"):
        wait = f"touch {tmp_path}/{name}; while [ ! -e {tmp_path}/{other} ]; do sleep 0.01; done"
        write_agent(tmp_path, name, target={"driver": "shell", "timeout_s": 60},
                    commands=[{"name": "meet", "act": f"sut.run(['sh', '-c', '{wait}'])"}])
    assert team(tmp_path, "--jobs", 2, steps=1)[0] == 0


def test_the_urgent_win_a_budget_that_pays_for_only_some(tmp_path):
    for name, urgency in {"a": 0, "b": 1, "c": 0, "d": 0}.items():
        write_agent(tmp_path, name, **sleeper(300, willingness={"urgency": urgency}))
    assert ran(team(tmp_path, "--jobs", 4, steps=1)[1]) == list("abcd")
    status, agents, report = team(tmp_path, "--budget", "5%", steps=1)
    assert status == 0 and ran(agents) == ["b"] and "budget" in agents["a"]["why"]


def test_a_peer_shares_the_trace_of_its_failure(tmp_path):
    (tmp_path / "lock.py").write_text("def opens(code):\n    return code == 738_291_117\n")
    for name, low, high, urgency in [("narrow", 738_291_117, 738_291_117, 1), ("wide", 0, 10**9, 0.5)]:
        write_agent(tmp_path, name, target={"driver": "python", "module": "./lock.py"},
                    willingness={"urgency": urgency},
                    commands=[{"name": "try", "arrange": f"code = any.int({low}, {high})",
                               "assert": "!sut.opens(code)"}])
    assert team(tmp_path, "--alone", "--no-history", steps=50)[1]["wide"]["verdict"] == "passed"
    _, agents, report = team(tmp_path, "--jobs", 1, "--no-history", steps=50)
    assert agents["wide"]["verdict"] == "failed" and ("wide", "narrow") in sent(report, "question", "test_data")


def test_each_test_of_a_suite_is_a_member(tmp_path):
    (tmp_path / "CTestTestfile.cmake").write_text("add_test(good true)\nadd_test(bad false)\n")
    write_agent(tmp_path, "unit", target={"driver": "suite", "framework": "ctest", "path": "."})
    status, agents, _ = team(tmp_path)
    assert status == 1
    assert {name: agent["verdict"] for name, agent in agents.items()} == {"unit/good": "passed", "unit/bad": "failed"}
    assert "failed" in team(tmp_path)[1]["unit/bad"]["why"]


def test_the_tests_of_a_suite_share_a_runner_and_only_those_of_changed_code_run(tmp_path):
    for name in ("left", "right"):
        (tmp_path / f"{name}.py").write_text("def one():\n    return 1\n")
        (tmp_path / f"test_{name}.py").write_text(f"import {name}\n\n\ndef test_one():\n    assert {name}.one() == 1\n")
    (tmp_path / "conftest.py").write_text(f"with open('{tmp_path}/starts', 'a') as log:\n    log.write('x')\n")
    write_agent(tmp_path, "unit", target={"driver": "suite", "framework": "pytest", "path": ".",
                                          "interpreter": sys.executable})
    assert len(ran(team(tmp_path, "--jobs", 1)[1])) == 2
    assert (tmp_path / "starts").read_text() == "xx", "once to list the tests, and once to run them"
    assert ran(team(tmp_path, "--changed", "left.py")[1]) == ["unit/test_left.py::test_one"]


@pytest.mark.parametrize("shares_history", [True, False])
def test_shards_are_balanced_and_merge_to_every_agent_once(tmp_path, shares_history):
    names = ["long", "s1", "s2", "s3"]
    for name in names:
        write_agent(tmp_path, name, **counter())
    first = tmp_path / "first.db"
    team(tmp_path, "--history", first)
    with sqlite3.connect(first) as history:
        history.execute("UPDATE team_members SET own_seconds = iif(name = 'long', 3e-3, 1e-3)")
    history.close()
    parts = [first] * 2 if shares_history else [shutil.copy(first, tmp_path / f"{part}.db") for part in (1, 2)]
    shards = [ran(team(tmp_path, "--shard", f"{index}/2", "--history", parts[index - 1])[1]) for index in (2, 1)]
    assert shards == [["s1", "s2", "s3"], ["long"]]

    merged = tmp_path / "merged.db"
    for _ in range(2):
        assert covey("history", "merge", *parts, "--history", merged).returncode == 0
    rows = sqlite3.connect(merged).execute("SELECT name FROM team_members JOIN team_runs ON team_runs.id = team_run "
                                           "JOIN runs ON runs.uuid = run WHERE shards = 2 ORDER BY name")
    assert [name for name, in rows] == names
    assert covey("history", "check", "--history", merged).returncode == 0


def test_check_finds_a_damaged_team_run_and_prune_removes_old_ones(tmp_path):
    write_agent(tmp_path, **counter())
    for _ in range(2):
        team(tmp_path)
    with sqlite3.connect(tmp_path / ".covey/history.db") as history:
        history.execute("UPDATE team_events SET member = 7 WHERE team_run = 1")
    assert covey("history", "check", cwd=tmp_path).returncode == 1
    assert covey("team", tmp_path, "--show", 1).returncode == 2
    covey("history", "prune", "--keep", 1, cwd=tmp_path)
    assert covey("history", "check", cwd=tmp_path).returncode == 0
    assert covey_json("team", tmp_path, "--show", 2)[1]["agents"][0]["ran"]


@pytest.mark.parametrize("arguments, words", [(["--shard", "0/2"], "from 1 to N"), (["--shard", "2"], "I/N"),
                                              (["--budget", "soon"], "'soon'"), (["--jobs", "0"], "--jobs"),
                                              (["--what-if", "ask=1"], "no run of the team")])
def test_bad_options_are_refused(tmp_path, arguments, words):
    write_agent(tmp_path, **counter())
    done = covey("team", tmp_path, *arguments)
    assert done.returncode == 2 and words in done.stderr


def test_a_team_needs_agents_with_names_of_their_own(tmp_path):
    assert "no agent" in covey("team", tmp_path).stderr
    shutil.copy(write_agent(tmp_path, **counter()), tmp_path / "copy.agent.json")
    done = covey("team", tmp_path)
    assert done.returncode == 2 and "'sample'" in done.stderr
