"""Installs and runs the peers' programs, which all take `TASK SEED N LENGTH` and print one JSON line.

speed  Tests a stack of eight for two CPU seconds.
pairs  Walks the model of session.agent.json until N pairs are covered.
deep   Tests a stack whose pop is wrong from N items on.

LENGTH is the longest sequence, or 0 for the tool's default. The last two give up after 200,000 steps or 10 s.
"""
import json
import os
import resource
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from covey import BUILD, covey_json

PEERS = Path(__file__).with_name("peers")
INSTALLED = BUILD / "benchmarks" / "peers"


def output_of(*command, **environment):
    return subprocess.run(list(map(str, command)), env={**os.environ, **environment}, check=True, text=True,
                          stdout=subprocess.PIPE).stdout.strip()


@dataclass
class Peer:
    name: str
    command: list
    environment: dict = field(default_factory=dict)

    def run(self, task, seed=1, n=0, length=0):
        return json.loads(output_of(*self.command, task, seed, n, length, **self.environment).splitlines()[-1])

    def rate(self, lengths):
        """Steps a CPU second of its loop, at the best of these lengths."""
        return max(result["steps"] / result["cpu_s"] for result in (self.run("speed", length=at) for at in lengths))


def rapidcheck():
    program, source = INSTALLED / "with_rapidcheck", PEERS / "with_rapidcheck.cpp"
    if not program.exists() or program.stat().st_mtime < source.stat().st_mtime:
        INSTALLED.mkdir(parents=True, exist_ok=True)
        output_of("c++", "-std=c++17", "-O2", source, "-lrapidcheck", "-o", program)
    return Peer("RapidCheck", [program])


def hypothesis():
    """conda-forge's release if micromamba is there to fetch it, or else Debian's older one."""
    python = INSTALLED / "hypothesis" / "bin" / "python"
    if not python.exists() and shutil.which("micromamba"):
        output_of("micromamba", "create", "-qyp", python.parents[1], "-c", "conda-forge", "python=3.11",
                  "hypothesis=6.170")
    python = python if python.exists() else "/usr/bin/python3"
    version = output_of(python, "-c", "import hypothesis; print(hypothesis.__version__)")
    return Peer(f"Hypothesis {version}", [python, "-B", PEERS / "with_hypothesis.py"],
                {"HYPOTHESIS_STORAGE_DIRECTORY": str(INSTALLED / "hypothesis-storage")})


def fast_check():
    modules = INSTALLED / "node_modules"
    if not (modules / "fast-check").exists():
        INSTALLED.mkdir(parents=True, exist_ok=True)
        output_of("npm", "install", "--prefix", INSTALLED, "--ignore-scripts", "--silent", "fast-check@4.11.1")
    return Peer("fast-check 4.11.1", ["node", PEERS / "with_fast_check.mjs"], {"NODE_PATH": str(modules)})


def covey_rate(agent, steps):
    """Steps a CPU second of all its processes, with start-up and the history."""
    def spent():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = spent()
    _, report = covey_json("run", agent, "--steps", steps, "--history", agent.parent / "history.db")
    assert report["verdict"] == "passed", report
    return report["steps"] / (spent() - before)
