"""The job array script when its tasks do not end well. A stand-in for sbatch runs them, and signals as Slurm does."""
import os
import subprocess
import sys

import pytest
from covey import COVEY, covey_json, write_agent
from teams import SHIPPED, counter

SBATCH = """
import os, pathlib, signal, subprocess, sys, time
options = dict(word.partition("=")[::2] for word in sys.argv[1:sys.argv.index("--task") - 1])
for index in os.environ["TASKS"].split():
    with open(options["--output"].replace("%a", index), "w") as log:
        task = subprocess.Popen(sys.argv[sys.argv.index("--task") - 1:], stdout=log, stderr=log, start_new_session=True,
                                env={**os.environ, "SLURM_ARRAY_TASK_ID": index})
    while task.poll() is None and not os.path.exists("started"):
        time.sleep(0.01)
    processes = [task.pid] if task.poll() is None else []
    for process in processes:
        for children in pathlib.Path(f"/proc/{process}/task").glob("*/children"):
            processes += map(int, children.read_text().split())
    for process in reversed(processes):
        os.kill(process, getattr(signal, os.environ["SIGNAL"]))
    task.wait()
"""


def job_array(folder, shards, *arguments, tasks="1", signal="SIGTERM"):
    sbatch = folder / "bin/sbatch"
    sbatch.parent.mkdir(exist_ok=True)
    sbatch.write_text(f"#!{sys.executable}{SBATCH}")
    sbatch.chmod(0o755)
    environment = {**os.environ, "PATH": f"{sbatch.parent}:{os.environ['PATH']}", "COVEY": str(COVEY),
                   "TASKS": tasks, "SIGNAL": signal, "TMPDIR": str(folder)}
    return subprocess.run([SHIPPED / "slurm-array.sh", str(shards), ".", *map(str, arguments)], cwd=folder,
                          env=environment, capture_output=True, text=True, timeout=120)


def write_endless(folder):
    (folder / "slow.py").write_text("import time\ndef f():\n    open('started', 'w').close()\n    time.sleep(0.05)\n")
    write_agent(folder, "z", target={"driver": "python", "module": "./slow.py"},
                commands=[{"name": "f", "act": "sut.f()"}])


def failed_agents(folder):
    return [cause["agent"] for cause in covey_json("history", "failures", cwd=folder)[1]["causes"]]


@pytest.mark.parametrize("signal, status", [("SIGTERM", 1), ("SIGKILL", 3)])
def test_a_shard_that_is_ended_keeps_its_findings(tmp_path, signal, status):
    write_agent(tmp_path, "a", **counter(invariants=["n < 3"]))
    write_endless(tmp_path)
    done = job_array(tmp_path, 1, "--time", 600, signal=signal)
    assert (done.returncode, failed_agents(tmp_path)) == (status, ["a"]), done.stdout + done.stderr
    assert not list(tmp_path.glob(".covey/*.shards-*"))


def test_a_shard_that_times_out_is_neither_green_nor_a_finding(tmp_path):
    write_endless(tmp_path)
    done = job_array(tmp_path, 1, "--time", 600)
    assert (done.returncode, failed_agents(tmp_path)) == (3, []) and "Shard 1 did not finish" in done.stderr


@pytest.mark.parametrize("tasks, steps, status", [("1 2", 50, 0), ("2", 50, 3), ("", 50, 3), ("1 2", 0, 4)])
def test_only_shards_that_all_passed_are_green_and_each_has_its_report(tmp_path, tasks, steps, status):
    for name in "ab":
        write_agent(tmp_path, name, **counter())
    assert job_array(tmp_path, 2, "--steps", steps, "--junit", "./out.xml", tasks=tasks).returncode == status
    assert sorted(path.name for path in tmp_path.glob("*.xml")) == [f"out-{index}.xml" for index in tasks.split()]
