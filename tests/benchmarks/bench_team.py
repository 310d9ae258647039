"""Usage: bench_team.py [SEED...]. Seeded faults that 16 agents find over 30 changes of a C library, by how they run.

Each way has a history of its own, which begins with one cycle of all agents on the unchanged library.
"""
import collections
import sys
import tempfile
from pathlib import Path

from changing_library import Library
from teams import team

CHANGES = 30
WAYS = {"Everything": ["--alone"], "Team, 30% budget": ["--budget", "30%"],
        "No interaction, 30% budget": ["--budget", "30%", "--alone"]}


def measure(seed):
    totals = {way: collections.Counter() for way in WAYS}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        library = Library(folder, seed)
        library.build()
        library.write_agents()

        def cycle(way, *arguments):
            return team(folder, "--history", f"{way}.db", "--jobs", 1, *arguments, steps=20_000)

        for way in WAYS:
            assert cycle(way)[0] == 0
        for _ in range(CHANGES):
            changed = library.change()
            for way, arguments in WAYS.items():
                told = [] if way == "Everything" else ["--changed", *changed]
                status, agents, report = cycle(way, *arguments, *told)
                totals[way].update(found=status == 1, seconds=report["spent_seconds"], messages=len(report["messages"]),
                                   runs=sum(agent["ran"] for agent in agents.values()))
    return totals


def print_rows(label, totals):
    whole = totals["Everything"]
    for way, total in totals.items():
        print(f"| {label} | {way} | {total['found']} | {total['found'] / whole['found']:.0%} | {total['runs']} "
              f"| {total['seconds'] / whole['seconds']:.0%} | {total['messages']} |", flush=True)


print(f"| Library | Way | Faults found, of {CHANGES} each | ÷ everything | Runs | Time ÷ everything | Messages |")
print("|---|---|---|---|---|---|---|")
sums = {way: collections.Counter() for way in WAYS}
for seed in sys.argv[1:] or [11, 12, 13]:
    measured = measure(int(seed))
    print_rows(seed, measured)
    for way, total in measured.items():
        sums[way].update(total)
print_rows("All", sums)
