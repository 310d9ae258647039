"""How soon `covey trends` sees a step, how seldom it sees one that is not there, and its F1 on public series."""
import json
import math
import random
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from itertools import accumulate
from pathlib import Path

from covey import SHARED, covey_json

TRIALS = 500
noise = random.Random(7)


def changes(path):
    return [change["index"] for change in covey_json("trends", "--series", path)[1]["changes"]]


def changes_of(values, folder):
    (folder / "series.csv").write_text("value\n" + "\n".join(map(repr, values)))
    return changes(folder / "series.csv")


def student(freedom):
    return noise.gauss(0, 1) / math.sqrt(noise.gammavariate(freedom / 2, 2) / freedom)


def flags_step(before, folder):
    values = [(100 if index < before else 110) * noise.gauss(1, 0.03) for index in range(before + 5)]
    return any(abs(index - before) <= 2 for runs in (5, 4) for index in changes_of(values[:before + runs], folder))


def verdicts(draw_series, folder):
    """The shares that fail and that are inconclusive, each series in a history of its own."""
    found = []
    for _ in range(TRIALS):
        with closing(sqlite3.connect(folder / "h.db")) as history, history:
            history.execute("DELETE FROM benchmarks")
            history.executemany("INSERT INTO benchmarks VALUES ('b', ?1, 'tool', ?1, 'ci', '', max(?2, 10), '', 0)",
                                enumerate(draw_series()))
        found.append(covey_json("trends", "--history", folder / "h.db")[1]["verdict"])
    return f"{found.count('failed') / TRIALS:.1%} fail, {found.count('inconclusive') / TRIALS:.1%} inconclusive"


def wandering(count):
    steps = [noise.gauss(0, 1) for _ in range(count)]
    return [100 + 3 * each for each in accumulate(steps, lambda last, step: 0.5 * last + 0.87 * step)]


def f1(data, folder):
    predictions = {name: changes(data / f"{name}.csv") for name in json.loads((data / "annotations.json").read_text())}
    (folder / "predictions.json").write_text(json.dumps(predictions))
    scorer = [sys.executable, SHARED / "tools" / "changepoint_f1.py", data, folder / "predictions.json"]
    return json.loads(subprocess.run(scorer, check=True, capture_output=True).stdout)["f1"]


NOISES = {"normal noise of 3%": lambda: noise.gauss(100, 3),
          "Student's t, 3 degrees of freedom": lambda: 100 + 3 * student(3),
          "Cauchy": lambda: 100 + 3 * student(1),
          "log-normal, sigma 1": lambda: 100 * noise.lognormvariate(0, 1)}

with tempfile.TemporaryDirectory() as name:
    scratch = Path(name)
    print("| Measure | Result |\n|---|---|")
    for runs in (12, 20, 40, 200):
        share = sum(flags_step(runs, scratch) for _ in range(TRIALS)) / TRIALS
        print(f"| A 10% step under 3% noise, after {runs} runs, flagged within five | {share:.1%} |", flush=True)
    for title, draw in NOISES.items():
        share = sum(bool(changes_of([draw() for _ in range(200)], scratch)) for _ in range(TRIALS)) / TRIALS
        print(f"| An alarm in 200 points with no change: {title} | {share:.1%} |", flush=True)
    (scratch / "first.json").write_text('{"results": [{"command": "b", "median": 1}]}')
    covey_json("history", "import", scratch / "first.json", "--history", scratch / "h.db")
    STEADY = {**NOISES, "one run in 20 spikes": lambda: noise.gauss(100, 3) * noise.choice([1] * 19 + [3])}
    for title, draw in STEADY.items():
        print(f"| 20 runs with no change: {title} | {verdicts(lambda: [draw() for _ in range(20)], scratch)} |")
    print(f"| 20 runs with no change: noise that wanders | {verdicts(lambda: wandering(20), scratch)} |")
    for runs in (6, 20):
        creep = verdicts(lambda: [noise.gauss(100, 3) * (1 + run / (runs - 1)) for run in range(runs)], scratch)
        print(f"| A creep to twice the time in {runs} runs, under 3% noise | {creep} |", flush=True)
    for data in (SHARED / "data" / "changepoints", SHARED / "data" / "changepoints-perf"):
        print(f"| Mean F1 on `{data.name}` | {f'{f1(data, scratch):.3f}' if data.exists() else 'skipped: absent'} |")
