"""What the history costs, how quickly its pages open, and how it bears kills and rival writers.

Usage: bench_history.py [recording] [replay] [runs] [kills] [writers]
"""
import contextlib
import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from covey import BUILD, COVEY, covey, write_agent
from history_trials import DEQUE, kill_at_random, listed, sql, write_at_once


def row(what, figure):
    print(f"| {what} | {figure} |", flush=True)


def workspace(folder, name):
    (folder / name / ".covey").mkdir(parents=True)
    return folder / name / ".covey" / "history.db"


def window_environment(folder):
    return {**os.environ, "QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(folder),
            "QT_LOGGING_RULES": "default.warning=false"}


def time_page(page, history):
    """Five fresh processes, so each opens the page for the first time."""
    return [json.loads(subprocess.check_output([BUILD / "test-bin" / "time_pages", page, history.parents[1]],
                                               env=window_environment(history.parent))) for _ in range(5)]


def spread(times, *fractions):
    """Of pairs of milliseconds: by the clock, and on the processor."""
    clock, processor = (" / ".join(f"{sorted(side)[int(part * (len(side) - 1))]:.0f}" for part in fractions or [0.5])
                        for side in zip(*times))
    return f"{clock} ms ({processor} ms of processor)"


def cost_of_run(agent, steps, *options):
    """Seconds by the clock, seconds of processor, and the greatest size of a process in MB."""
    began = time.monotonic()
    process = subprocess.Popen([COVEY, "run", agent, "--steps", str(steps), "--seed", "1", *options],
                               stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.monotonic() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def recording(folder):
    counter = write_agent(folder, "counter", state={"n": 0}, commands=[
        {"name": "up", "condition": "n < 8", "arrange": "x = any.int(0, 9)", "adapt": "n += 1"},
        {"name": "down", "condition": "n > 0", "adapt": "n -= 1"}])
    for name, agent, steps in ("deque", DEQUE, 10**6), ("deque", DEQUE, 10**7), ("a pure model", counter, 10**7), \
            ("a pure model", counter, 10**8):
        costs = [(cost_of_run(agent, steps, "--no-history"),
                  cost_of_run(agent, steps, "--history", folder / f"{name}-{steps}-{turn}.db")) for turn in range(3)]
        without, stored = (min(side) for side in zip(*costs))
        row(f"{steps:,} steps of {name}, stored against not",
            f"{steps / stored[0] / 1e6:.1f} M steps a second, {stored[0] / without[0]:.2f}x the time, "
            f"{stored[1] / without[1]:.2f}x the processor, {stored[2]:.0f} against {without[2]:.0f} MB")


def replay(folder):
    for steps in 10**6, 10**7:
        history = workspace(folder, f"steps-{steps}")
        cost_of_run(DEQUE, steps, "--history", history)
        kept = listed(history)[0]["kept_steps"]
        row(f"{steps:,} steps of deque on disk", f"{history.stat().st_size / kept:.1f} bytes for each of {kept:,} kept")
        times = time_page("replay", history)
        row(f"Replay opens on {steps:,} steps", spread([each["open"] for each in times]))
        row(f"1,000 jumps in {steps:,} steps: median / 99th percentile / worst",
            spread([jump for each in times for jump in each["jumps"]], 0.5, 0.99, 1))


def multiply_runs(history, total):
    """Copies the stored runs, with their rows, a minute apart and over 50 agents and 5,000 commits."""
    with contextlib.closing(sqlite3.connect(history)) as connection, connection:
        connection.execute("PRAGMA synchronous = OFF")
        [(models,)] = connection.execute("SELECT count(*) FROM runs")
        connection.execute("CREATE TEMP TABLE copies AS WITH RECURSIVE n (i) AS (SELECT ?1 + 1 UNION ALL SELECT i + 1 "
                           "FROM n WHERE i < ?2) SELECT i, i % ?1 + 1 AS model FROM n", (models, total))
        changed = {"id": "i", "run": "i", "uuid": "lower(hex(randomblob(16)))", "agent": "agent || '-' || (i % 50)",
                   "started": "started - i * 60000", "seen": "seen - i * 60000",
                   "git_commit": "printf('%040x', i / 200)"}
        for table in "runs", "reports", "blocks", "failures", "commands":
            columns = ", ".join(changed.get(column[1], column[1])
                                for column in connection.execute(f"PRAGMA table_info({table})").fetchall())
            connection.execute(f"INSERT INTO {table} SELECT {columns} FROM copies CROSS JOIN {table} "
                               f"ON {'id' if table == 'runs' else 'run'} = model")


def runs(folder):
    for total in 10**5, 10**6:
        history = workspace(folder, f"runs-{total}")
        agent = write_agent(history.parents[1], constants={"most": 99}, state={"n": 0}, invariants=["n < most"],
                            commands=[{"name": "up", "adapt": "n += 1"}])
        for most in [3] + [99] * 9:
            covey("run", agent, "--steps", 10, "--set", f"most={most}", "--history", history)
        multiply_runs(history, total)
        assert sql(history, "SELECT count(*) FROM runs") == [(total,)]
        row(f"History opens on {total:,} runs, a tenth of them failed",
            spread([each["open"] for each in time_page("history", history)]))
        history.unlink()


def kills(folder):
    outcomes = kill_at_random(workspace(folder, "kills"), kills=200, steps=600_000)
    row("kill -9 at random moments; sound after each",
        ", ".join(f"{name}: {count}" for name, count in outcomes.items()))


def writers(folder):
    history = workspace(folder, "writers")
    window = subprocess.Popen([BUILD / "test-bin" / "time_pages", "watch", history.parents[1]],
                              env=window_environment(folder))
    try:
        write_at_once(history, writers=8, runs_each=25, steps=100_000)
        assert window.poll() is None
    finally:
        window.kill()
        window.wait()
    row("Eight writers beside the open History page", "200 of 200 runs whole, and no message")


if __name__ == "__main__":
    print("| What | Measured |\n|---|---|")
    for part in recording, replay, runs, kills, writers:
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            with tempfile.TemporaryDirectory() as scratch:
                part(Path(scratch))
    row("Load average", f"{os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
