"""Steps to cover every pair and to find deep faults: medians over 11 seeds, with default settings."""
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from covey import BUILD, SHARED, run, write_agent
from peer_programs import PEERS
from workloads import copy_faults, hide_in_target, stack_agent

SEEDS = range(1, 12)
MODEL_SEEDS = (1, 2, 3)
RANDOM_CAP = 200_000


def models(seed):
    """They take a while to make, so the build folder keeps them."""
    folder = BUILD / "benchmarks" / f"models-{seed}"
    if not (folder / "expected.json").exists():
        subprocess.run([sys.executable, "-B", SHARED / "tools/models.py", folder, "--seed", str(seed), "--quick"],
                       check=True)
    return folder, json.loads((folder / "expected.json").read_text())


def steps_to_pairs(agent, pairs, *arguments):
    """A run that does not cover them all counts as its cap."""
    reports = [run(agent, *arguments, seed=seed)[1] for seed in SEEDS]
    return median(report["coverage"]["pairs"]["last_new_at_step"] if report["coverage"]["pairs"]["covered"] == pairs
                  else report["steps"] for report in reports)


def tours():
    print("| Model | Feasible pairs | Greedy tour | Covey | Ratio |\n|---|--:|--:|--:|--:|")
    cases = [("session", PEERS / "session.agent.json", 53, 113)]
    for seed in MODEL_SEEDS:
        folder, expected = models(seed)
        cases += [(f"{name}, seed {seed}", folder / f"{name}.agent.json", known["feasible_pairs"],
                   known["steps_greedy"]) for name, known in expected.items() if "steps_greedy" in known]
    for name, agent, pairs, greedy in cases:
        steps = steps_to_pairs(agent, pairs, "--until-goal")
        print(f"| {name} | {pairs:,} | {greedy:,} | {steps:,} | {steps / greedy:.2f} |", flush=True)


def hidden(scratch):
    print("\n| Model hidden in a target | Random | Adaptive | Ratio |\n|---|--:|--:|--:|")
    for seed in MODEL_SEEDS:
        folder, expected = models(seed)
        agent, pairs = hide_in_target(folder / "random-20.agent.json", scratch), expected["random-20"]["feasible_pairs"]
        adaptive = steps_to_pairs(agent, pairs, "--steps", RANDOM_CAP // 8)
        cap = min(RANDOM_CAP, 4 * expected["random-20"]["steps_random_median"])
        blind = steps_to_pairs(agent, pairs, "--steps", cap, "--strategy", "random")
        print(f"| random-20, seed {seed} | {'over ' * (blind == cap)}{blind:,} | {adaptive:,} "
              f"| {'under ' * (blind == cap)}{adaptive / blind:.2f} |", flush=True)


def deep_fault(name, agent, shortest):
    failures = [run(agent, "--steps", 2_000_000, seed=seed)[1]["failure"] for seed in SEEDS]
    found = [failure["found_at_step"] if failure else float("inf") for failure in failures]
    exact = sum(bool(failure) and len(failure["steps"]) == shortest for failure in failures)
    print(f"| {name} | {shortest:,} | {median(found):,} | {median(found) / shortest:.1f} | {max(found) / shortest:.1f} "
          f"| {exact} of {len(SEEDS)} |", flush=True)


def drained_queue(folder, size):
    """It refuses an item once it has held so many, and has then been emptied one by one."""
    (folder / "worn.py").write_text(f"""
class Queue:
    def __init__(self): self.size = self.most = 0
    def take(self): self.size -= 1
    def clear(self): self.size = self.most = 0
    def add(self):
        self.size += 1
        self.most = max(self.most, self.size)
        return self.size > 1 or self.most < {size}
""")
    return write_agent(folder, "worn", target={"driver": "python", "module": "./worn.py"}, state={"q": None, "n": 0},
                       reset="q = sut.Queue()",
                       commands=[{"name": "add", "assert": "q.add()", "adapt": "n += 1"},
                                 {"name": "take", "condition": "n > 0", "act": "q.take()", "adapt": "n -= 1"},
                                 {"name": "clear", "act": "q.clear()", "adapt": "n = 0"}])


def deep_faults(scratch):
    print("\n| Fault | Shortest trace | Found at step | Ratio | Worst seed | Shrunk to the shortest |")
    print("|---|--:|--:|--:|--:|--:|")
    for size in (32, 128, 1024):
        deep_fault(f"stack, {size:,} deep", stack_agent(scratch, faulty_size=size), size + 1)
    for size in (16, 200):
        deep_fault(f"queue, {size} deep and drained", drained_queue(scratch, size), 2 * size + 1)
    expected = copy_faults(SHARED / "data/faults", scratch / "faults")
    for name in ("ring-guided", "ring-unguided"):
        deep_fault(name, scratch / "faults" / f"{name}.agent.json", expected[name]["shrunk_steps"])
    folder, _ = models(1)
    for name, shortest in (("counter-1000", 1000), ("lock-30", 30)):
        deep_fault(name, folder / f"{name}.agent.json", shortest)


if __name__ == "__main__":
    if not SHARED.exists():
        sys.exit("Skipped: there is no ../shared")
    with tempfile.TemporaryDirectory() as temporary:
        tours()
        hidden(Path(temporary))
        deep_faults(Path(temporary))
