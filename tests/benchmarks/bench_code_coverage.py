"""What measuring code costs a run, and how soon steering by it finds a word that nested conditions guard."""
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from covey import run, write_agent

WORD = "FUZZ!?"
SEEDS = range(1, 12)
CAP = 1_000_000
SOURCES = {
    "lock.c": "int unlock(const char* w)\n{\n"
              + "".join(f"if (w[{at}] == '{letter}')\n" for at, letter in enumerate(WORD))
              + "return 1;\nreturn 0;\n}\n",
    "lock.py": "def unlock(w):\n" + "".join(f" if w[{at}:{at + 1}] != '{letter}':\n  return 0\n"
                                            for at, letter in enumerate(WORD)) + " return 1\n",
    "lock.cjs": "exports.unlock = function unlock(w) {\n"
                + "".join(f"if (w[{at}] !== '{letter}') return 0;\n" for at, letter in enumerate(WORD))
                + "return 1;\n};",
}
TARGETS = {
    "lock.c": {"driver": "native", "library": "./liblock.so", "functions": ["int unlock(const char* w)"]},
    "lock.py": {"driver": "python", "module": "./lock.py", "interpreter": sys.executable},
    "lock.cjs": {"driver": "node", "module": "./lock.cjs"},
}


def agent_for(folder, file, goals):
    return write_agent(folder, target=TARGETS[file], purpose={"goals": goals} if goals else {},
                       commands=[{"name": "try", "arrange": "w = any.string(0, 8)", "act": "sut.unlock(w)"}])


def processor_seconds(*arguments):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    run(*arguments)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def steps_to_word(agent, *arguments):
    reports = [run(agent, "--until-goal", "--steps", CAP, *arguments, seed=seed)[1] for seed in SEEDS]
    found = [report["steps"] for report in reports if report["goal_met"]]
    return f"{len(found)} of {len(SEEDS)}" + (f", median {statistics.median(found):,.0f} steps" if found else "")


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, text in SOURCES.items():
            (folder / file).write_text(text)
        subprocess.run(["cc", "--coverage", "-shared", "-fPIC", "-o", "liblock.so", "lock.c"], cwd=folder, check=True)
        print(f"| Target | Processor time of {CAP:,} steps, measured over unmeasured |\n|---|---|")
        for file in TARGETS:
            plain, measured = (processor_seconds(agent_for(folder, file, []), "--steps", CAP, *more)
                               for more in ([], ["--coverage"]))
            print(f"| {file} | {measured / plain:.1f} |")
        agent = agent_for(folder, "lock.c", [{"cover": "branches", "of": "lock.c"}])
        print(f"\n| Strategy | Finds {WORD!r} in lock.c within {CAP:,} steps |\n|---|---|")
        print(f"| Steered by coverage | {steps_to_word(agent)} |")
        print(f"| Random | {steps_to_word(agent, '--strategy', 'random')} |")


if __name__ == "__main__":
    main()
