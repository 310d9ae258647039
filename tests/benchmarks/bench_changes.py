"""Usage: bench_changes.py [SEED...]. Whom `covey team --changed` skips, and what watching for that costs a step.

Each change puts a fault into one function of a C library with 16 agents, and mends the last. Running everything shows
which agents it breaks.
"""
import collections
import copy
import sys
import tempfile
from pathlib import Path

from changing_library import Library
from covey import covey_json, write_agent
from teams import team

CHANGES, STEPS = 15, 5000
TARGETS = {"C call": ({"driver": "native", "library": "libc.so.6", "functions": ["int abs(int n)"]}, "sut.abs(1)"),
           "Python call": ({"driver": "python", "module": "math"}, "sut.floor(1.5)"),
           "Python call that only looks a file up": ({"driver": "python", "module": "os.path"}, "sut.exists('x')"),
           "Starting a program": ({"driver": "shell"}, "sut.run(['true'])")}


def count_skips(folder, seed):
    library, totals, last = Library(folder, seed), collections.Counter(), []
    library.build()
    library.write_agents()
    team(folder, "--alone", steps=STEPS)
    for _ in range(CHANGES):
        bodies = copy.deepcopy(library.bodies)
        function = library.random.choice(sorted(bodies))
        bodies[function][0][1] = bodies[function][0][1].replace("+ y", "- y")
        library.build(bodies)
        changed = [function.partition("_")[0] + ".c"]
        chosen = team(folder, "--alone", "--changed", *changed, *last, steps=STEPS)[1]
        for name, agent in team(folder, "--alone", "--no-history", "--no-coverage", steps=STEPS)[1].items():
            totals[agent["verdict"] == "failed", chosen[name]["ran"]] += 1
        last = changed
    return totals


def step_nanoseconds(folder, *arguments):
    covey_json(*arguments, "--time", 1, cwd=folder)
    run = covey_json("history", "list", cwd=folder)[1]["runs"][0]
    return 1e9 * run["seconds"] / run["steps"]


def step_costs(target, call):
    with tempfile.TemporaryDirectory() as name:
        agent = write_agent(Path(name), target=target, commands=[{"name": "call", "act": call}])
        commands = ("run", agent, "--coverage"), ("team", name), ("team", name)
        return [step_nanoseconds(name, *command) for command in commands]


print("| Library | Broken members that ran | Sound members that were skipped |\n|---|---|---|")
for seed in sys.argv[1:] or [11, 12]:
    with tempfile.TemporaryDirectory() as name:
        counts = count_skips(Path(name), int(seed))
    print(f"| {seed} | {counts[True, True]} of {counts[True, True] + counts[True, False]} "
          f"| {counts[False, False]} of {counts[False, False] + counts[False, True]} |", flush=True)

print("\n| A step that is a | `run --coverage` | In a team, watched | Its inputs unchanged |\n|---|---|---|---|")
for title, (target, call) in TARGETS.items():
    best = map(min, zip(*(step_costs(target, call) for _ in range(3))))
    print(f"| {title} |", *(f"{cost:,.0f} ns |" for cost in best), flush=True)
