"""Steps to cover every pair and to find a deep fault, for Covey and each peer: medians over 11 seeds."""
import math
import os
import tempfile
from pathlib import Path
from statistics import median

from covey import run
from peer_programs import PEERS, fast_check, hypothesis, rapidcheck
from workloads import stack_agent

SEEDS = range(1, 1 + int(os.environ.get("COVEY_SEEDS", 11)))
FEASIBLE_PAIRS = 53
DEPTHS = (8, 32, 128)
LONG = 1000


def cell(steps_by_seed):
    """Takes the seeds lazily: once most have given up, the rest cannot change the median."""
    steps = []
    for found in steps_by_seed:
        steps.append(math.inf if found is None else found)
        if steps.count(math.inf) > len(SEEDS) / 2:
            return "gave up"
    return f"{median(steps):,.0f}"


def peer_cell(peer, task, n, length):
    return cell(result["steps"] if result["done"] else None
                for result in (peer.run(task, seed, n, length) for seed in SEEDS))


def covey_cells(scratch):
    reports = (run(PEERS / "session.agent.json", "--until-goal", seed=seed)[1] for seed in SEEDS)
    yield cell(report["steps"] if report["goal_met"] else None for report in reports)
    for depth in DEPTHS:
        agent = stack_agent(scratch, faulty_size=depth)
        failures = (run(agent, "--steps", 200_000, "--shrink-time", 0, seed=seed)[1]["failure"] for seed in SEEDS)
        yield cell(failure and failure["found_at_step"] for failure in failures)


def print_row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def main(scratch):
    print_row("Steps to", f"All {FEASIBLE_PAIRS} pairs", *(f"A fault {depth} deep" for depth in DEPTHS))
    print("|---|" + "--:|" * (1 + len(DEPTHS)))
    print_row("Covey", *covey_cells(scratch))
    for peer, lengths in ((rapidcheck(), (0, LONG)), (fast_check(), (0, LONG)), (hypothesis(), (0,))):
        for length in lengths:
            print_row(peer.name + (f", sequences of {length:,}" if length else ""),
                      peer_cell(peer, "pairs", FEASIBLE_PAIRS, length),
                      *(peer_cell(peer, "deep", depth, length) for depth in DEPTHS))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
