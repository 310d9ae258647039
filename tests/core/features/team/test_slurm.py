"""The job array script, on a real Slurm of one node that listens only on loopback."""
import getpass
import os
import shutil
import socket
import sqlite3
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from covey import COVEY, covey_json, write_agent
from teams import SHIPPED, counter

PATH = os.environ["PATH"] + ":/usr/sbin"
if not all(shutil.which(program, path=PATH) for program in ("munged", "slurmctld", "slurmd", "sbatch")):
    pytest.skip("Slurm is not installed (Debian: slurm-wlm)", allow_module_level=True)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def configuration(home):
    host, user = socket.gethostname().split(".")[0], getpass.getuser()
    settings = {
        "ClusterName": "covey", "SlurmctldHost": f"{host}(127.0.0.1)", "SlurmctldPort": free_port(),
        "SlurmdPort": free_port(), "CommunicationParameters": "NoCtldInAddrAny,NoInAddrAny", "SlurmUser": user,
        "SlurmdUser": user, "AuthInfo": f"socket={home}/munge.socket", "ProctrackType": "proctrack/linuxproc",
        "TaskPlugin": "task/none", "MpiDefault": "none", "StateSaveLocation": home, "SlurmdSpoolDir": home / "spool",
        "SlurmctldPidFile": home / "slurmctld.pid", "SlurmdPidFile": home / "slurmd.pid", "MailProg": "/bin/true",
        "SelectType": "select/cons_tres", "SelectTypeParameters": "CR_CPU", "SlurmdParameters": "config_overrides",
        "SchedulerParameters": "batch_sched_delay=0,sched_min_interval=0",
        "NodeName": f"{host} NodeAddr=127.0.0.1 CPUs=3", "PartitionName": f"all Nodes={host} Default=YES State=UP"}
    return "".join(f"{key}={value}\n" for key, value in settings.items())


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


@pytest.fixture
def slurm():
    """The environment in which Slurm's commands reach it."""
    daemons = []
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        environment = {**os.environ, "PATH": PATH, "SLURM_CONF": str(home / "slurm.conf"), "COVEY": str(COVEY)}
        (home / "slurm.conf").write_text(configuration(home))
        (home / "spool").mkdir()
        (home / "munge.key").write_bytes(os.urandom(128))
        (home / "munge.key").chmod(0o600)
        home.chmod(0o755)
        try:
            daemons.append(subprocess.Popen(
                ["munged", "--foreground", f"--socket={home}/munge.socket", f"--key-file={home}/munge.key",
                 f"--pid-file={home}/munge.pid", f"--seed-file={home}/munge.seed"], env=environment))
            wait_for((home / "munge.socket").exists)
            daemons += [subprocess.Popen([daemon, "-D"], env=environment) for daemon in ("slurmctld", "slurmd")]
            wait_for(lambda: subprocess.run(["sinfo", "-ho%T"], env=environment, capture_output=True).stdout
                     == b"idle\n")
            yield environment
        finally:
            for daemon in reversed(daemons):
                daemon.terminate()
                daemon.wait()


def test_the_job_array_runs_every_agent_once(tmp_path, slurm):
    workspace = tmp_path / "a workspace"
    workspace.mkdir()
    names = [f"agent{number}" for number in range(7)]
    for name in names:
        write_agent(workspace, name, **counter(invariants=["n < 3"] if name == "agent5" else []))
    assert covey_json("team", workspace, "--steps", 500)[0] == 1
    done = subprocess.run([SHIPPED / "slurm-array.sh", "3", ".", "--steps", "500"], cwd=workspace, env=slurm,
                          capture_output=True, text=True, timeout=300)
    assert done.returncode == 1 and "agent5 failed" in done.stdout, done.stdout + done.stderr

    runs = covey_json("history", "list", cwd=workspace)[1]["runs"]
    assert sorted(run["agent"] for run in runs) == sorted(names * 2)
    members = sqlite3.connect(workspace / ".covey/history.db").execute(
        "SELECT name, shard FROM team_members JOIN team_runs ON id = team_run WHERE shards = 3").fetchall()
    assert sorted(name for name, _ in members) == names and {shard for _, shard in members} == {1, 2, 3}
    assert not list(workspace.glob(".covey/*.shards-*"))
