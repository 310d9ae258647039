"""Installs the faulty and the mended version of each library in ../shared/data/real-bugs, and tests both."""
import json
import math
import shutil
import statistics
import subprocess
import sys

from covey import BUILD, SHARED, run

CASES = SHARED / "data" / "real-bugs"
SEEDS = range(1, 12)
FIXED_STEPS = 50_000
# Added to both counts of steps, so that a few more or less on a shallow bug do not decide the ratio.
ALLOWANCE = 20


def installed(bug, version):
    folder = BUILD / "real-bugs" / f"{bug['id']}-{version}"
    if not (folder / "node_modules" / "subject").exists():
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["npm", "install", "--prefix", ".", "--ignore-scripts", "--no-audit", "--no-fund", "--silent",
                        f"subject@npm:{bug['package']}@{version}"], cwd=folder, check=True)
    return shutil.copyfile(CASES / f"{bug['id']}.agent.json", folder / "subject.agent.json")


def failures_of(agent, *arguments):
    return [failure for seed in SEEDS if (failure := run(agent, *arguments, seed=seed)[1]["failure"])]


def median_step(failures):
    """A seed that found nothing counts as the worst."""
    return statistics.median([failure["found_at_step"] for failure in failures]
                             + [math.inf] * (len(SEEDS) - len(failures)))


def print_row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def measure(bug):
    """Prints its rows. Gives its steps against the random strategy's, and whether all was as it should be."""
    agent = installed(bug, bug["buggy"])
    failures = failures_of(agent)
    blind = median_step(failures_of(agent, "--strategy", "random", "--shrink-time", 0))
    fixed = run(installed(bug, bug["fixed"]), "--steps", FIXED_STEPS)[1]
    lengths = sorted({len(failure["steps"]) for failure in failures})
    print_row(f"`{bug['id']}`", f"{bug['package']} {bug['buggy']}", f"{len(failures)} of {len(SEEDS)}",
              f"{median_step(failures):,}", f"{blind:,}", " to ".join(map(str, lengths[:1] + lengths[1:][-1:])),
              bug["shortest_steps"], f"{bug['fixed']} {fixed['verdict']}")
    if settings := [f"{name}={value}" for name, value in bug.get("deeper", {}).get("set", {}).items()]:
        deeper = failures_of(agent, "--shrink-time", 0, *(f"--set={setting}" for setting in settings))
        print_row("", f"with `{' '.join(settings)}`", f"{len(deeper)} of {len(SEEDS)}", f"{median_step(deeper):,}",
                  "", "", bug["deeper"]["shortest_steps"], "")
    passed = (fixed["verdict"], fixed["steps"]) == ("passed", FIXED_STEPS)
    return (median_step(failures) + ALLOWANCE) / (blind + ALLOWANCE), passed and len(failures) == len(SEEDS)


def main():
    if not CASES.exists():
        print("Skipped: there is no ../shared/data/real-bugs")
        return 0
    print_row("Bug", "In", "Found", "Median step", "At random", "Shrunk to", "Shortest known",
              f"{FIXED_STEPS:,} steps on")
    print("|---|---|---|--:|--:|---|--:|---|")
    ratios, well = zip(*map(measure, json.loads((CASES / "bugs.json").read_text())))
    print(f"\nAgainst the random strategy's steps, geometric mean: {statistics.geometric_mean(ratios):.2f}; "
          f"worst: {max(ratios):.2f}")
    return 0 if all(well) else 1


if __name__ == "__main__":
    sys.exit(main())
