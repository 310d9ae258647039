"""How often each agent of known cost gets its verdict, while another process keeps a core busy."""
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from covey import EXAMPLES, SHARED, run

SOURCE = SHARED / "data" / "timing"


def is_right(agent, known, seed):
    status, report = run(agent, *known["args"], seed=seed)
    verdict = next(row["verdict"] for row in report["timing"] if row["command"] == known["command"])
    return (status, (report["failure"] or {}).get("kind"), verdict) == (known["exit"], known["kind"], known["timing"])


def measure(folder):
    for file in SOURCE.glob("*.json"):
        shutil.copyfile(file, folder / file.name)
    subprocess.run(["cc", "-shared", "-fPIC", "-O1", "-o", folder / "libtiming.so", SOURCE / "timing.c"], check=True)
    print("| Agent | Expected | Right |\n|---|---|---|")
    for name, known in json.loads((SOURCE / "expected.json").read_text()).items():
        runs = 20 if known["exit"] else 100
        right = sum(is_right(folder / f"{name}.agent.json", known, seed) for seed in range(1, runs + 1))
        print(f"| {name} | {known['timing']} | {right} of {runs} |", flush=True)
    for name, slow, cause in (("pop-front", "list_pop", "length"), ("sqlite-index", "without_index", "rows")):
        reports = (run(EXAMPLES / name / f"{name}.agent.json", "--steps", 10000, seed=seed)[1] for seed in range(10))
        right = sum((slow, cause) in ((row["command"], row["follows"]) for row in each["timing"]) for each in reports)
        print(f"| {name} | follows {cause} | {right} of 10 |", flush=True)
    print(f"\nLoad average: {os.getloadavg()[0]:.1f}")


if not SOURCE.exists():
    print("Skipped: there is no ../shared/data/timing")
    sys.exit()
with tempfile.TemporaryDirectory() as name, subprocess.Popen([sys.executable, "-c", "while True: pass"]) as busy:
    try:
        measure(Path(name))
    finally:
        busy.kill()
