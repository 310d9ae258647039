"""Steps a CPU second on a deque of up to eight numbers, through each kind of driver, and fast-check on the same work.

Covey's figure counts all its processes, with start-up and the history;
fast-check's counts its loop, at its best sequence length.
"""
import tempfile
from pathlib import Path
from statistics import median

from covey import write_agent
from peer_programs import covey_rate, fast_check, output_of

DEQUE = Path(__file__).with_name("deque")
ROUNDS = 3
# The target, its constructor, its names for push and shift, its copy, and how many steps to time.
TARGETS = {
    "`node`": ({"driver": "node", "module": str(DEQUE / "deque.cjs")},
               "new", "push", "shift", "q.toArray()", 5_000_000),
    "`python`": ({"driver": "python", "module": "collections"}, "deque", "append", "popleft", "data(q)", 5_000_000),
    "`process`": ({"driver": "process", "command": ["node", str(DEQUE / "deque_program.cjs")]},
                  "new", "push", "shift", "q.toArray()", 20_000),
}


def deque_rate(folder, target, make, push, shift, copy, steps, copies):
    commands = [{"name": "push", "condition": "size(model) < 8", "arrange": "x = any.int(-9, 9)",
                 "act": f"q.{push}(x)", "adapt": "model += [x]"},
                {"name": "pop", "condition": "size(model) > 0", "act": "got = q.pop()",
                 "assert": "got == model.last()", "adapt": "model = model.slice(0, size(model) - 1)"},
                {"name": "shift", "condition": "size(model) > 0", "act": f"got = q.{shift}()",
                 "assert": "got == model.first()", "adapt": "model = model.slice(1, size(model))"}]
    agent = write_agent(folder, target=target, state={"q": None, "model": []}, reset=f"q = sut.{make}()",
                        commands=commands, invariants=[f"{copy} == model"] * copies)
    return covey_rate(agent, steps)


def fast_check_rate(copies):
    return max(float(output_of("node", DEQUE / "deque_fast_check.cjs", length, copies, **fast_check().environment))
               for length in (100, 1000))


def main(folder):
    print("| Driver | One call a step | Against fast-check | And a copy of the deque | Against fast-check |")
    print("|---|--:|--:|--:|--:|")
    peer = [median(fast_check_rate(copies) for _ in range(ROUNDS)) for copies in (0, 1)]
    for name, target in TARGETS.items():
        ours = [median(deque_rate(folder, *target, copies) for _ in range(ROUNDS)) for copies in (0, 1)]
        cells = (f"{rate:,.0f} | {rate / theirs:.2f}" for rate, theirs in zip(ours, peer))
        print(f"| {name} | {' | '.join(cells)} |", flush=True)
    print(f"| fast-check 4.11.1 | {peer[0]:,.0f} | | {peer[1]:,.0f} | |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(temporary)
