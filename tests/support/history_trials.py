"""Rough treatment of a history. The tests do a little of it, and the benchmark a lot."""
import contextlib
import json
import random
import signal
import sqlite3
import subprocess
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from covey import COVEY, EXAMPLES, covey, covey_json, write_agent

SCRATCH = tempfile.TemporaryDirectory()


def untimed(agent):
    """A copy without timing expectations, so that no verdict depends on how busy the machine is."""
    fields = json.loads(agent.read_text())
    for command in fields["commands"]:
        command.pop("timing", None)
    return write_agent(SCRATCH.name, **fields)


DEQUE = untimed(EXAMPLES / "deque" / "deque.agent.json")


def sql(history, query, *values):
    with contextlib.closing(sqlite3.connect(history, timeout=60)) as connection, connection:
        return connection.execute(query, values).fetchall()


def listed(history, *options):
    status, document = covey_json("history", "list", "--history", history, *options)
    assert status == 0, document
    return document["runs"]


def assert_sound(history):
    assert sql(history, "PRAGMA integrity_check") == [("ok",)]
    status, check = covey_json("history", "check", "--history", history)
    assert (status, check["problems"]) == (0, []), check


def start_run(history, steps, seed=1):
    return subprocess.Popen([COVEY, "run", DEQUE, "--history", history, "--steps", str(steps), "--seed", str(seed)],
                            stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)


def kill_at_random(history, kills, steps, seed=1):
    """Kills runs at moments spread over a whole run's time, checking after each. Counts what became of them."""
    chance = random.Random(seed)
    began = time.monotonic()
    start_run(history.with_name("timed.db"), steps).communicate()
    lifetime = time.monotonic() - began
    outcomes = Counter()
    while outcomes["kills"] < kills:
        process = start_run(history, steps, chance.randrange(1 << 30))
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(chance.uniform(0, 1.1 * lifetime))
        process.kill()
        process.communicate()
        outcomes["kills" if process.returncode == -signal.SIGKILL else "ended first"] += 1
        if not history.exists():
            continue
        assert_sound(history)
        runs = listed(history)
        for run in runs:
            assert run["verdict"] == "interrupted" or (run["verdict"], run["kept_steps"]) == ("passed", steps), run
            outcomes[run["verdict"] + (" with steps" if run["verdict"] == "interrupted" and run["steps"] else "")] += \
                run is runs[0] and run["id"] > outcomes["newest"]
        assert process.returncode != 0 or runs[0]["verdict"] == "passed"
        outcomes["newest"] = runs[0]["id"] if runs else outcomes["newest"]
        if len(runs) > 5:
            assert covey("history", "prune", "--keep", 3, "--history", history).returncode == 0
    del outcomes["newest"]
    return outcomes


def write_at_once(history, writers, runs_each, steps):
    """Every run has its own seed, by which it must then be found."""
    def write(writer):
        for seed in range(writer * runs_each, (writer + 1) * runs_each):
            process = start_run(history, steps, seed)
            said = process.communicate()[1]
            assert (said, process.returncode) == ("", 0), said

    with ThreadPoolExecutor(writers) as pool:
        list(pool.map(write, range(writers)))
    runs = listed(history)
    assert sorted(run["seed"] for run in runs) == list(range(writers * runs_each))
    assert {(run["verdict"], run["kept_steps"]) for run in runs} == {("passed", steps)}
    assert_sound(history)
