"""Usage: bench_team.py [SEED...]. Seeded faults that 16 agents find over 30 changes of a C library, at a 30% budget.

Each way has a history of its own, which begins with one cycle of all agents on the unchanged library. To save time,
everything is run only on a change whose fault neither way found; on the others it counts as having found it.
"""
import collections
import shutil
import sys
import tempfile
from pathlib import Path

from changing_library import Library
from teams import team

CHANGES, STEPS, SHARE = 30, 200_000, 0.3
WAYS = {"Team": [], "No interaction": ["--alone"]}


def measure(seed):
    totals = {way: collections.Counter() for way in WAYS}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        library = Library(folder, seed)
        library.build()
        library.write_agents()

        def cycle(*arguments):
            return team(folder, "--jobs", 1, *arguments, steps=STEPS)

        assert cycle("--history", "first.db")[0] == 0
        for way in WAYS:
            shutil.copy(folder / "first.db", folder / f"{way}.db")
        for _ in range(CHANGES):
            changed = library.change()
            results = {way: cycle("--history", f"{way}.db", "--budget", f"{SHARE:.0%}", *more, "--changed", *changed)
                       for way, more in WAYS.items()}
            findable = any(status == 1 for status, _, _ in results.values()) or cycle("--no-history", "--alone")[0] == 1
            for way, (status, _, report) in results.items():
                totals[way].update(found=int(status == 1), findable=int(findable), seconds=report["spent_seconds"],
                                   everything=report["budget_seconds"] / SHARE, messages=len(report["messages"]))
    return totals


print("| Library | Way | Faults found | Of what everything finds | Time ÷ everything | Messages |")
print("|---|---|---|---|---|---|")
for seed in sys.argv[1:] or [11, 12]:
    for way, total in measure(int(seed)).items():
        print(f"| {seed} | {way} | {total['found']} of {total['findable']} | {total['found'] / total['findable']:.0%} "
              f"| {total['seconds'] / total['everything']:.0%} | {total['messages']:,} |", flush=True)
