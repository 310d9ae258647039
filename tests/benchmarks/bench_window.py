"""Frames a second during a run of 100 commands, what watching costs that run, and a chart of a million points."""
import json
import os
import random
import subprocess
import tempfile
from statistics import median

from covey import BUILD, write_agent

ROUNDS = int(os.environ.get("COVEY_ROUNDS", 5))
SECONDS = 4


def hundred_commands(folder):
    choose = random.Random(1)
    names = "abcd"
    commands = [{"name": f"command{index}",
                 "condition": f"{choose.choice(names)} != {choose.randrange(4)}",
                 "arrange": "x = any.int(0, 99)",
                 "adapt": f"{choose.choice(names)} = {choose.randrange(4)}"} for index in range(100)]
    return write_agent(folder, "hundred", state=dict.fromkeys(names, 0), commands=commands)


def measure(mode):
    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, "XDG_CONFIG_HOME": folder, "XDG_DATA_HOME": folder, "XDG_RUNTIME_DIR": folder,
                       "COVEY_HISTORY": f"{folder}/history.db", "QT_QPA_PLATFORM": "xcb"}
        command = ["xvfb-run", "-a", "-s", "-screen 0 1440x900x24", BUILD / "test-bin" / "window_benchmark", mode,
                   hundred_commands(folder), str(SECONDS)]
        done = subprocess.run(command, env=environment, check=True, capture_output=True, text=True)
        return json.loads(done.stdout.splitlines()[-1])


def frames(name, rounds, speed):
    rate, usual, slow = (median(each[key] for each in rounds) for key in ("frames_per_second", "median_ms", "p99_ms"))
    print(f"| {name} | {rate:.0f} | {usual:.1f} ms | {slow:.1f} ms | {speed} |")


pairs = [(measure("watched"), measure("unwatched")) for _ in range(ROUNDS)]
kept = median(watched["steps_per_second"] / alone["steps_per_second"] for watched, alone in pairs)
print("| View | Frames a second | Processor time a frame | At the 99th percentile | Speed that the run keeps |")
print("|---|---|---|---|---|")
frames("Explore, 100 commands at full speed", [watched for watched, _ in pairs], f"{kept:.0%}")
frames("A chart of a million points, panned and zoomed", [measure("chart") for _ in range(3)], "")
print(f"\nMedians of {ROUNDS} rounds. Load average: {os.getloadavg()[0]:.1f}")
