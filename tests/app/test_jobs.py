"""Several workers explore one agent, and make one run."""
import json
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest
from covey import COVEY, commands_of, covey, covey_json, run, write_agent

SUBJECT = """
import os
def mark(): open(f'worker-{os.getpid()}', 'w').close()
def add(total, x): return total + x
"""
COMMANDS = [{"name": "add", "condition": "total < 40", "arrange": "x = any.int(1, 9)", "act": "got = sut.add(total, x)",
             "assert": "got == total + x", "adapt": "total = got"},
            {"name": "clear", "condition": "total > 0", "adapt": "total = 0"}]


def adder(folder, source="", target=None, **fields):
    (folder / "subject.py").write_text(SUBJECT + source)
    return write_agent(folder, target={"driver": "python", "module": "./subject.py", **(target or {})},
                       **{"state": {"total": 0}, "view": "total", "commands": COMMANDS, **fields})


@pytest.mark.parametrize("steps", [1, 7, 300_000])
def test_the_steps_of_all_workers_add_up_to_the_cap(tmp_path, steps):
    status, report = run(adder(tmp_path), "--jobs", 3, "--steps", steps)
    assert (status, report["jobs"], report["steps"]) == (0, 3, steps)
    assert sum(row["count"] for row in report["timing"]) == steps


def test_each_worker_explores_and_the_stored_run_is_one_that_plays_again(tmp_path):
    agent, history = adder(tmp_path, reset="sut.mark()"), ("--history", tmp_path / "h.db")
    report = covey_json("run", agent, "--jobs", 3, "--steps", 400_000, *history)[1]
    assert len(list(tmp_path.glob("worker-*"))) == 3
    assert report["coverage"]["states"]["covered"] == 49
    assert covey("history", "check", *history).returncode == 0
    status, again = covey_json("replay", "last", *history)
    assert (status, again["steps"], again["difference"]) == (0, 400_000, None)
    assert again["pair_counts"] == report["pair_counts"]


@pytest.mark.parametrize("fault, kind", [("return 0", "assertion"), ("os.abort()", "crash")])
@pytest.mark.parametrize("seed", range(1, 5))
def test_a_failure_in_any_worker_is_shrunk_and_ends_the_run(tmp_path, fault, kind, seed):
    agent = adder(tmp_path, f"def add(total, x):\n    if (total, x) == (39, 7): {fault}\n    return total + x")
    history = "--history", tmp_path / "h.db"
    status, report = covey_json("run", agent, "--jobs", 3, "--seed", seed, "--time", 100, *history)
    assert (status, report["failure"]["kind"], report["failure"]["reproducible"]) == (1, kind, True)
    assert sum(step["locals"]["x"] for step in report["failure"]["steps"]) == 46
    assert covey("history", "check", *history).returncode == 0


def test_a_known_failure_is_tried_before_any_other_worker_has_steps(tmp_path):
    agent = adder(tmp_path, invariants=["total != 33"])
    history = "--history", tmp_path / "h.db"
    length = len(commands_of(covey_json("run", agent, *history)[1]))
    assert covey_json("run", agent, "--jobs", 4, "--steps", length, *history)[1]["failure"]["found_at_step"] == length


def test_with_keep_going_each_failure_is_reported_once(tmp_path):
    commands = [{"name": f"c{n}", "arrange": "x = any.int(0, 200)", "assert": f"x != {100 + n}"} for n in range(4)]
    report = run(write_agent(tmp_path, commands=commands), "--jobs", 3, "--keep-going", "--steps", 100_000)[1]
    assert sorted(failure["command"] for failure in report["failures"]) == ["c0", "c1", "c2", "c3"]
    assert report["steps"] == 100_000


def test_the_run_ends_once_the_goals_are_met(tmp_path):
    agent = adder(tmp_path, purpose={"goals": [{"cover": "states"}, {"reach": "total == 48"}]})
    report = run(agent, "--jobs", 2, "--until-goal", "--time", 100)[1]
    assert report["goal_met"] and report["seconds"] < 100


def test_the_code_that_all_workers_ran_is_counted(tmp_path):
    agent = adder(tmp_path, target={"interpreter": sys.executable}, reset="sut.mark()")
    report = run(agent, "--jobs", 2, "--steps", 5000, "--coverage")[1]
    assert report["jobs"] == 2 and report["coverage"]["lines"]["covered"] == report["coverage"]["lines"]["total"] > 0


def test_an_exclusive_target_has_one_worker(tmp_path):
    report = run(adder(tmp_path, target={"exclusive": True}, reset="sut.mark()"), "--jobs", 3, "--steps", 999)[1]
    assert report["jobs"] == len(list(tmp_path.glob("worker-*"))) == 1 and "exclusive" in report["warnings"][0]


@pytest.mark.parametrize("source", [
    "import fcntl\nlock = open('lock', 'w')\nfcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)",
    "def add(total, x):\n    with open('sum', 'w') as file: file.write(str(total + x))\n"
    "    with open('sum') as file: return int(file.read() or 0)"])
def test_workers_that_get_in_each_others_way_are_no_failure(tmp_path, source):
    status, report = run(adder(tmp_path, source), "--jobs", 2, "--steps", 60_000)
    assert (status, report["jobs"], report["steps"]) == (0, 1, 60_000) and "one job" in report["warnings"][0]


def test_a_rare_failure_stands_though_it_does_not_repeat(tmp_path):
    source = ("import itertools\ncalls = itertools.count()\ndef add(total, x):\n"
              "    if next(calls) == 5000 and not os.path.exists('seen'): return open('seen', 'w').close()\n"
              "    return total + x")
    status, report = run(adder(tmp_path, source), "--jobs", 2, "--steps", 60_000, "--shrink-time", 0)
    assert (status, report["failure"]["repeats"]) == (1, 0) and "exclusive" in report["warnings"][0]


def test_a_target_that_starts_in_no_worker_is_out_of_order_as_with_one(tmp_path):
    status, report = run(adder(tmp_path, "raise ValueError('no')"), "--jobs", 2)
    assert (status, report["warnings"]) == (3, []) and "ValueError" in report["problem"]


def test_an_interrupt_stops_all_workers(tmp_path):
    arguments = [COVEY, "run", adder(tmp_path, reset="sut.mark()"), "--jobs", "2", "--time", "200", "--json"]
    with subprocess.Popen([*arguments, "--no-history"], stdout=subprocess.PIPE) as process:
        while len(list(tmp_path.glob("worker-*"))) < 2 and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        assert json.load(process.stdout)["verdict"] == "stopped"


def test_a_mistake_of_the_agent_is_not_put_down_to_the_other_workers(tmp_path):
    agent = write_agent(tmp_path, commands=[{"name": "a", "arrange": "x = any.int(0, 999)", "act": "1 / (x - 777)"}])
    status, report = run(agent, "--jobs", 2)
    assert (status, report["jobs"], report["warnings"]) == (3, 2, [])


def test_shards_merge_their_corpora_and_short_runs_do_not_pile_them_up(tmp_path):
    def corpus_of(history):
        with closing(sqlite3.connect(tmp_path / history)) as database:
            return {digest for digest, in database.execute("SELECT digest FROM corpus")}
    agent = adder(tmp_path)
    for shard in (1, 2):
        covey_json("run", agent, "--steps", 5000, "--seed", shard, "--history", tmp_path / f"{shard}.db")
    both = corpus_of("1.db") | corpus_of("2.db")
    assert covey("history", "merge", tmp_path / "2.db", "--history", tmp_path / "1.db").returncode == 0
    assert corpus_of("1.db") == both > corpus_of("2.db")
    for seed in range(25):
        assert covey("run", agent, "--steps", 30, "--seed", seed, "--history", tmp_path / "1.db").returncode == 0
    assert len(corpus_of("1.db")) <= max(len(both), 32) + 10
