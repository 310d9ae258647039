"""The 2007 study's problems with all four planners, and competition tasks beside Fast Downward's recorded figures."""
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from covey import COVEY, SHARED

CAP_SECONDS = float(os.environ.get("COVEY_PLAN_SECONDS", 5))


def plan_once(*arguments):
    """The answer, with the CPU time of the whole process."""
    with subprocess.Popen([COVEY, "plan", "--json", *map(str, arguments)], stdout=subprocess.PIPE) as process:
        answer = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    return {**answer, "cpu": usage.ru_utime + usage.ru_stime}


def plan(*arguments):
    """A search is timed by the clock, so one that other processes may have held up is the quickest of three."""
    answer = plan_once(*arguments)
    if answer["solved"] and 0.003 < answer["search_seconds"] < 0.2:
        return min(answer, plan_once(*arguments), plan_once(*arguments), key=lambda each: each["search_seconds"])
    return answer


def cell(answer, key="search_seconds"):
    return f"{answer[key] * 1000:.2f} ({len(answer['plan'])})" if answer["solved"] else "–"


def table(*headers):
    print(f"\n| {' | '.join(headers)} |\n|{'---|' * len(headers)}")


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def patterns(folder):
    subprocess.run([sys.executable, SHARED / "tools/patterns.py", folder, "--seed", "1", "--scaled"], check=True)
    problems = json.loads((folder / "manifest.json").read_text())
    print(f"Milliseconds of search (steps); – is no plan within {CAP_SECONDS:g} s.")
    table("Problem", "Shortest", "heuristic", "`--optimal`", "random", "graphplan", "pop")
    for problem in (each for each in problems if not each["scaled"]):
        task = (folder / problem["file"], "--goal", problem["goal"], "--time", CAP_SECONDS)
        row(problem["class"], problem["optimal_length"], cell(plan(*task)), cell(plan(*task, "--optimal")),
            *(cell(plan(*task, "--planner", name)) for name in ("random", "graphplan", "pop")))

    table("20 random goals of", "Have a plan", "Proved to have none", "Slowest search, ms")
    rng = random.Random(1)
    for problem in (each for each in problems if each["class"] in ("Independent8", "AddSub2Fan8", "AddInc4")):
        source = folder / problem["file"]
        fields = [line.split()[1][:-1] for line in source.read_text().splitlines() if line.startswith("    boolean")]
        fields = [name for name in fields if name in problem["goal"]]
        answers = [plan(source, "--goal", ",".join(f"{name}={rng.choice(['true', 'false'])}" for name in fields))
                   for _ in range(20)]
        outcomes = [answer["outcome"] for answer in answers]
        row(problem["class"], outcomes.count("solved"), outcomes.count("unreachable"),
            f"{max(answer['search_seconds'] for answer in answers) * 1000:.2f}")

    print("\nMilliseconds of CPU for the whole process (steps).")
    table("Scaled problem", "Shortest", "heuristic", "`--optimal`")
    for problem in (each for each in problems if each["scaled"]):
        task = (folder / problem["file"], "--goal", problem["goal"])
        row(problem["class"], problem["optimal_length"], cell(plan(*task), "cpu"),
            cell(plan(*task, "--optimal"), "cpu"))


def competition(folder):
    table("Task", "CPU, ms", "Of `lama-first`'s", "Steps", "Of `lama-first`'s")
    times, lengths = [], []
    for task in json.loads((folder / "reference.json").read_text())["ipc"]:
        answer = plan("--pddl", folder / task["domain"], folder / task["problem"])
        assert answer["solved"], task["problem"]
        times.append(answer["cpu"] / task["lama_first"]["cpu_seconds"])
        lengths.append(len(answer["plan"]) / task["lama_first"]["length"])
        row(task["original"].removesuffix(".pddl"), f"{answer['cpu'] * 1000:.0f}", f"{times[-1]:.2f}",
            len(answer["plan"]), f"{lengths[-1]:.2f}")
    row("Geometric mean", "", f"{statistics.geometric_mean(times):.2f}", "",
        f"{statistics.geometric_mean(lengths):.2f}")


if __name__ == "__main__":
    if not (SHARED / "data/pddl").exists():
        print("Skipped: there is no ../shared/data/pddl.")
        sys.exit()
    with tempfile.TemporaryDirectory() as temporary:
        patterns(Path(temporary))
    competition(SHARED / "data/pddl")
