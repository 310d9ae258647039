"""How soon selection finds failures in public and made-up CI histories, and how quick it is on a large one.

Usage: bench_selection.py [napfd] [unseen] [scale]
"""
import json
import lzma
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from ci_histories import troubled_rows, write_csv
from covey import COVEY, SHARED, covey

SETTINGS = [(feedback, budget) for feedback in ("all", "selected") for budget in (50, 10)]


def tool(name, *arguments):
    return subprocess.check_output([sys.executable, "-B", SHARED / "tools" / name, *map(str, arguments)], text=True)


def score(table, feedback, budget, baseline=None):
    orders = table.with_suffix(".jsonl")
    if baseline:
        orders.write_text(tool("learned_baseline.py", table, "--budget", budget, "--feedback", feedback,
                               "--model", baseline))
    else:
        covey("select", "--backtest", table, "--budget", f"{budget}%", "--feedback", feedback, "--orders", orders,
              check=True)
    return json.loads(tool("napfd.py", table, orders, "--budget", budget))["napfd"]


def print_table(titles, cells_of):
    print(f"| Feedback, budget | {' | '.join(titles)} |\n" + "|---" * (len(titles) + 1) + "|")
    for feedback, budget in SETTINGS:
        cells = " | ".join(f"{cell:.4f}" for cell in cells_of(feedback, budget))
        print(f"| {feedback}, {budget}% | {cells} |", flush=True)


def napfd(folder):
    def scores_and_mean(*setting):
        scores = [score(table, *setting) for table in tables]
        return [*scores, statistics.fmean(scores)]

    for packed in (SHARED / "data" / "histories").glob("*.csv.xz"):
        (folder / packed.stem).write_bytes(lzma.decompress(packed.read_bytes()))
    tables = sorted(folder.glob("*.csv"))
    print_table([*(table.stem for table in tables), "Mean"], scores_and_mean)


def unseen(folder):
    tables = [write_csv(folder / f"{seed}.csv", troubled_rows((40, 120, 400)[seed % 3], 200, seed))
              for seed in range(100, 112)]
    print_table(["Covey", "Decayed rates", "Plain logistic"], lambda *setting: [
        statistics.fmean(score(table, *setting, model) for table in tables) for model in (None, "decayed", "logistic")])


def cost(*arguments):
    """Seconds by the clock, seconds of processor, and the greatest size in MB."""
    began = time.monotonic()
    _, status, usage = os.wait4(subprocess.Popen([COVEY, *arguments], stdout=subprocess.DEVNULL).pid, 0)
    assert status == 0
    return time.monotonic() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def scale(folder):
    table = write_csv(folder / "large.csv", troubled_rows(50_000, 200))
    (folder / "large.xml").write_text('<testsuite name="pytest">' + "".join(
        f'<testcase classname="tests.test_part{index // 20}" name="test_case{index}" time="0.25"/>\n'
        for index in range(50_000)) + "</testsuite>")
    history = ("--history", folder / "large.db")
    print(f"| Measure (load {os.getloadavg()[0]:.1f}) | Clock | Processor | Memory |\n|---|---|---|---|")
    for what, arguments in {
        "Import 10,000,000 rows of 50,000 tests": ("history", "import", table),
        "Import one more JUnit report of them": ("history", "import", folder / "large.xml"),
        "Select, as names": ("select", "--budget", "25%", "--format", "names"),
        "Select after a change, as JSON": ("select", "--budget", "25%", "--changed", "part7.py", "--json"),
    }.items():
        print("| {} | {:.2f} s | {:.2f} s | {:.0f} MB |".format(what, *cost(*arguments, *history)), flush=True)


for part in (napfd, unseen, scale):
    if part.__name__ in sys.argv[1:] or len(sys.argv) == 1:
        with tempfile.TemporaryDirectory() as name:
            part(Path(name)) if SHARED.exists() or part is scale else print(f"{part.__name__}: skipped, no ../shared")
        print()
