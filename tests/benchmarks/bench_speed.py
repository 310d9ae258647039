"""Steps a second on a stack of eight, beside RapidCheck, Hypothesis and fast-check; and memory in a long run.

Covey's figure counts the CPU time of all its processes, with start-up and the history; a peer's counts its loop alone.
"""
import os
import subprocess
import tempfile
from pathlib import Path
from statistics import median

from covey import COVEY
from peer_programs import covey_rate, fast_check, hypothesis, rapidcheck
from workloads import stack_agent

ROUNDS = int(os.environ.get("COVEY_ROUNDS", 3))
# Each peer with the sequence lengths to try; 0 is its default.
ROWS = (("C", "native", rapidcheck, (0, 1000)), ("Python", "python", hypothesis, (0,)),
        ("Node", "node", fast_check, (0, 100, 1000, 4000)))


def peak_megabytes(agent, steps):
    """Of the larger of the two processes."""
    child = subprocess.Popen([COVEY, "run", agent, "--steps", str(steps), "--history", agent.parent / "db"],
                             stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    return usage.ru_maxrss / 1024


def main(scratch):
    print("| Target | Covey | Peer | Its steps a second | Ratio |\n|---|--:|---|--:|--:|")
    for title, driver, install, lengths in ROWS:
        peer, agent = install(), stack_agent(scratch, driver, capacity=8)
        ours, theirs = map(median, zip(*((covey_rate(agent, 10_000_000), peer.rate(lengths)) for _ in range(ROUNDS))))
        print(f"| {title} | {ours:,.0f} | {peer.name} | {theirs:,.0f} | {ours / theirs:,.2f} |", flush=True)
    print("\n| Peak memory, MB | 10 million steps | 100 million | Ratio |\n|---|--:|--:|--:|")
    for title, capacity in (("C stack of eight", 8), ("C stack without a bound", None)):
        short, long = (peak_megabytes(stack_agent(scratch, capacity=capacity), steps) for steps in (10**7, 10**8))
        print(f"| {title} | {short:.1f} | {long:.1f} | {long / short:.2f} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
