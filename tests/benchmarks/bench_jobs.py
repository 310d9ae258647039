"""Steps a second with two jobs against one: medians of three rounds, with calls that do little and some work."""
import tempfile
from pathlib import Path
from statistics import median

from covey import run, write_agent

ROUNDS = 3
SECONDS = 2
SUBJECTS = {
    "python": ("s.py", "def work(n): return sum(sorted(range(n), key=lambda x: x * 7919 % 101)[:9])"),
    "node": ("s.cjs", "exports.work = n => Array.from({length: n}, (_, x) => x * 7919 % 101).sort().length;"),
    "native": ("s.c", "int work(int n) { int sum = 0; while (n--) sum += n * 7919 % 101; return sum; }")}


def agent_for(folder, driver, size):
    file, source = SUBJECTS[driver]
    (folder / file).write_text(source)
    settings = {"sources": [file], "functions": ["int work(int n)"]} if driver == "native" else {"module": f"./{file}"}
    command = {"name": "work", "arrange": f"n = any.int(0, {size})", "act": "got = sut.work(n)", "assert": "got >= 0"}
    return write_agent(folder, driver, target={"driver": driver, **settings}, commands=[command])


def rate(agent, jobs):
    report = run(agent, "--time", SECONDS, "--jobs", jobs)[1]
    return report["steps"] / report["seconds"]


if __name__ == "__main__":
    print("| Target | Items a call | One job | Two jobs | Ratio |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as temporary:
        for name in SUBJECTS:
            for items in (2, 200):
                subject = agent_for(Path(temporary), name, items)
                one, two = map(median, zip(*((rate(subject, 1), rate(subject, 2)) for _ in range(ROUNDS))))
                print(f"| {name} | up to {items} | {one:,.0f} | {two:,.0f} | {two / one:.2f} |", flush=True)
