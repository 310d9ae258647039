"""Steps a second on a stack of eight, beside RapidCheck, Hypothesis and fast-check; and memory in a long run.

Covey's figure counts the CPU time of all its processes, with start-up and the history; a peer's counts its loop alone.
"""
import json
import os
import resource
import shutil
import subprocess
import tempfile
from pathlib import Path
from statistics import median

from covey import BUILD, COVEY
from workloads import STACK, stack_agent

PEERS = Path(__file__).with_name("peers")
INSTALLED = BUILD / "benchmarks" / "peers"
ROUNDS = int(os.environ.get("COVEY_ROUNDS", 3))


def output_of(*command, **environment):
    return subprocess.run(list(map(str, command)), env={**os.environ, **environment}, check=True, text=True,
                          stdout=subprocess.PIPE).stdout.strip()


def rapidcheck():
    program = INSTALLED / "stack_rapidcheck"
    if not program.exists():
        output_of("c++", "-std=c++17", "-O2", PEERS / "stack_rapidcheck.cpp", "-lrapidcheck", "-o", program)
    return "RapidCheck", lambda: max(float(output_of(program, length)) for length in (100, 1000))


def hypothesis():
    """conda-forge's release if micromamba is there to fetch it, or else Debian's older one."""
    python = INSTALLED / "hypothesis" / "bin" / "python"
    if not python.exists() and shutil.which("micromamba"):
        output_of("micromamba", "create", "-qyp", python.parents[1], "-c", "conda-forge", "python=3.11",
                  "hypothesis=6.170")
    python = python if python.exists() else "/usr/bin/python3"
    version = output_of(python, "-c", "import hypothesis; print(hypothesis.__version__)")
    return f"Hypothesis {version}", lambda: float(
        output_of(python, "-B", PEERS / "stack_hypothesis.py", PYTHONPATH=str(STACK)))


def fast_check():
    modules = INSTALLED / "node_modules"
    if not (modules / "fast-check").exists():
        output_of("npm", "install", "--prefix", INSTALLED, "--ignore-scripts", "--silent", "fast-check@4.11.1")
    return "fast-check 4.11.1", lambda: max(
        float(output_of("node", PEERS / "stack_fast_check.cjs", length, NODE_PATH=str(modules)))
        for length in (10, 100, 1000, 4000))


def covey_rate(agent, steps):
    def spent():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    report = json.loads(output_of(COVEY, "run", agent, "--steps", steps, "--json", "--history", agent.parent / "db"))
    return report["steps"] / (spent() - before)


def peak_megabytes(agent, steps):
    """Of the larger of the two processes."""
    child = subprocess.Popen([COVEY, "run", agent, "--steps", str(steps), "--history", agent.parent / "db"],
                             stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    return usage.ru_maxrss / 1024


def main(scratch):
    INSTALLED.mkdir(parents=True, exist_ok=True)
    print("| Target | Covey | Peer | Its steps a second | Ratio |\n|---|--:|---|--:|--:|")
    rows = (("C", "native", rapidcheck), ("Python", "python", hypothesis), ("Node", "node", fast_check))
    for title, driver, peer in rows:
        (name, measure), agent = peer(), stack_agent(scratch, driver, capacity=8)
        ours, theirs = map(median, zip(*((covey_rate(agent, 10_000_000), measure()) for _ in range(ROUNDS))))
        print(f"| {title} | {ours:,.0f} | {name} | {theirs:,.0f} | {ours / theirs:,.1f} |", flush=True)
    print("\n| Peak memory, MB | 10 million steps | 100 million | Ratio |\n|---|--:|--:|--:|")
    for title, capacity in (("C stack of eight", 8), ("C stack without a bound", None)):
        short, long = (peak_megabytes(stack_agent(scratch, capacity=capacity), steps) for steps in (10**7, 10**8))
        print(f"| {title} | {short:.1f} | {long:.1f} | {long / short:.2f} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
