"""Installs the faulty and the mended version of each library in ../shared/data/real-bugs, and tests both."""
import json
import shutil
import statistics
import subprocess
import sys
import time

from covey import BUILD, SHARED, run

CASES = SHARED / "data" / "real-bugs"
SEEDS = range(1, 6)
FIXED_STEPS = 50_000


def installed(bug, version):
    folder = BUILD / "real-bugs" / f"{bug['id']}-{version}"
    if not (folder / "node_modules" / "subject").exists():
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["npm", "install", "--prefix", ".", "--ignore-scripts", "--no-audit", "--no-fund", "--silent",
                        f"subject@npm:{bug['package']}@{version}"], cwd=folder, check=True)
    return shutil.copyfile(CASES / f"{bug['id']}.agent.json", folder / "subject.agent.json")


def measure(bug):
    """A row of the table, and whether all was as it should be."""
    agent = installed(bug, bug["buggy"])
    start = time.monotonic()
    failures = [failure for seed in SEEDS if (failure := run(agent, seed=seed)[1]["failure"])]
    seconds = (time.monotonic() - start) / len(SEEDS)
    fixed = run(installed(bug, bug["fixed"]), "--steps", FIXED_STEPS)[1]
    lengths = sorted({len(failure["steps"]) for failure in failures})
    row = [f"`{bug['id']}`", f"{bug['package']} {bug['buggy']}", f"{len(failures)} of {len(SEEDS)}",
           f"{statistics.median_low(failure['found_at_step'] for failure in failures):,}" if failures else "",
           " to ".join(map(str, lengths[:1] + lengths[1:][-1:])), bug["shortest_steps"], f"{seconds:.1f}",
           f"{bug['fixed']} {fixed['verdict']}"]
    return row, len(failures) == len(SEEDS) and (fixed["verdict"], fixed["steps"]) == ("passed", FIXED_STEPS)


def main():
    if not CASES.exists():
        print("Skipped: there is no ../shared/data/real-bugs")
        return 0
    print(f"| Bug | In | Found | Median step | Shrunk to | Shortest known | Seconds | {FIXED_STEPS:,} steps on |")
    print("|---|---|---|---|---|---|---|---|")
    all_well = True
    for bug in json.loads((CASES / "bugs.json").read_text()):
        row, well = measure(bug)
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
        all_well &= well
    return 0 if all_well else 1


if __name__ == "__main__":
    sys.exit(main())
