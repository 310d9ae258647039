"""Model checking beside SPIN, the shared models with known answers, and the paths of the BDI example."""
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from covey import COVEY, EXAMPLES, SHARED, write_agent
from verifying import check_in_spin, philosophers, spin_answer, spin_commands, verify

REPEATS = 3


def measure(commands, folder):
    """The last one's output; the seconds by the clock and on the CPU of them all; the most memory of any."""
    start, cpu, peak = time.perf_counter(), 0, 0
    for command in commands:
        with subprocess.Popen(list(map(str, command)), cwd=folder, stdout=subprocess.PIPE, text=True) as process:
            output = process.stdout.read()
            usage = os.wait4(process.pid, 0)[2]
        cpu, peak = cpu + usage.ru_utime + usage.ru_stime, max(peak, usage.ru_maxrss * 1024)
    return output, time.perf_counter() - start, cpu, peak


def race(agent, model):
    ours = [COVEY, "verify", agent, "--json"]
    contestants = {"covey": [ours], "covey --jobs 1": [[*ours, "--jobs", 1]],
                   "SPIN": spin_commands(model, depth=2_000_000)}
    runs = {name: [] for name in contestants}
    for _ in range(REPEATS):
        for name, commands in contestants.items():
            runs[name].append(measure(commands, model.parent))
    print(f"\n{agent.name}, from file to verdict; the median of {REPEATS}. Load {os.getloadavg()[0]:.1f}.\n")
    print("| Checker | States | Seconds | CPU seconds | Peak bytes a state |\n|---|---|---|---|---|")
    for name, results in runs.items():
        outputs, *figures = zip(*results)
        states = spin_answer(outputs[0])[1] if name == "SPIN" else json.loads(outputs[0])["states"]
        clock, cpu, peak = map(statistics.median, figures)
        print(f"| {name} | {states:,} | {clock:.2f} | {cpu:.2f} | {peak / states:.0f} |", flush=True)


def known_answers(folder):
    expected = json.loads((folder / "expected.json").read_text())
    right = same_in_spin = 0
    for name, known in expected.items():
        status, report = verify(folder / f"{name}.agent.json")
        failure = report["failure"] or {"kind": None, "steps": []}
        found = {**report, "exit": status, "kind": failure["kind"], "shortest_failure": len(failure["steps"])}
        keys = {"exit", "verdict", "states", "transitions", "dead_ends", "depth", "kind", "shortest_failure"}
        right += all(found[key] == known[key] for key in keys & set(known))
        same_in_spin += check_in_spin(folder / f"{name}.agent.json", folder)[0] == known["verdict"]
    print(f"\nOf {len(expected)} shared models, {right} have the known counts, verdict and length of counterexample; "
          f"exported, {same_in_spin} have the known verdict in SPIN.")


def bdi_paths():
    variants = {"No action fails": ["most_mishaps=0"], "Two fail, not handled": ["handles_failure=false"],
                "Two fail, handled": [], "Four fail, handled": ["most_mishaps=4"]}
    print("\nPaths (states) of the BDI example.\n")
    print(f"| Floors | {' | '.join(variants)} |\n|{'---|' * (len(variants) + 1)}")
    for floors in (1, 2, 4, 8):
        reports = [verify(EXAMPLES / "bdi/bdi.agent.json", "--count-paths",
                          *(f"--set={each}" for each in [f"floors={floors}", *settings]))[1]
                   for settings in variants.values()]
        print(f"| {floors} | " + " | ".join(f"{each['paths']:,} ({each['states']:,})" for each in reports) + " |")


def main(folder):
    """COVEY_MODELS may name a folder that the shared models.py has already filled."""
    models = Path(os.environ.get("COVEY_MODELS", folder))
    if models == folder and (SHARED / "tools/models.py").exists():
        subprocess.run([sys.executable, SHARED / "tools/models.py", folder], check=True)
    if (models / "expected.json").exists():
        race(models / "philosophers-13-safe.agent.json", models / "philosophers-13-safe.pml")
        known_answers(models)
    else:
        agent = write_agent(folder, "philosophers-13", **philosophers(13))
        subprocess.check_output([COVEY, "export", agent, "--as", "promela", "-o", folder / "model.pml"])
        race(agent, folder / "model.pml")
    bdi_paths()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
