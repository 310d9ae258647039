"""Seeds faults in Covey's own source, and counts those that a selection of its own tests catches.

Needs a spare checkout, which it edits and restores, with a build of it that has -DCMAKE_CXX_FLAGS=--coverage.

A fault negates the condition of one `if` that some test executes. A seed alone picks the files and the lines, before
any selection is made. A fault that the whole suite lets pass says nothing of selection, and the next takes its place.
"""
import argparse
import itertools
import json
import random
import re
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from covey import covey_json, write_agent

CONDITION = re.compile(r"^(\s*(?:\} else )?if \()([^;]+)(\) \{)$")
SOURCES = ("app/", "core/", "plugins/", "widgets/")
A_DAY = 24 * 3600


class Trial:
    def __init__(self, source, build, work):
        self.source, self.build, self.work = source.resolve(), build.resolve(), work.resolve()
        self.work.mkdir(parents=True, exist_ok=True)
        self.history = self.work / "history.db"
        self.locks = {}
        baseline = self.remembered("baseline", lambda: self.ask("run", self.agent(self.work), "--coverage"))
        results = baseline["suite"]["results"]
        self.seconds = {result["test"]: result["seconds"] for result in results if result["verdict"] == "passed"}
        self.left_out = [result["test"] for result in results if result["test"] not in self.seconds]
        (self.work / "tests.txt").write_text("\n".join(self.seconds))

    def remembered(self, name, make):
        """So that a trial that was interrupted goes on where it was."""
        path = self.work / f"{name.replace('/', '-')}.json"
        with self.locks.setdefault(name, threading.Lock()):
            if not path.exists():
                path.write_text(json.dumps(make()))
            return json.loads(path.read_text())

    def ask(self, *arguments):
        return covey_json(*arguments, "--history", self.history, cwd=self.source, timeout=A_DAY)[1]

    def agent(self, folder, **settings):
        target = {"driver": "suite", "framework": "ctest", "path": str(self.build), **settings}
        return write_agent(folder, target=target)

    def faults(self, seed):
        """A file and a line; no file twice."""
        self.ask("coverage", "--lcov", self.work / "all.info")
        reached = self.lines_run(self.work / "all.info")
        chance = random.Random(seed)
        files = sorted(file for file in reached if file.startswith(SOURCES) and file.endswith(".cpp"))
        chance.shuffle(files)
        for file in files:
            text = (self.source / file).read_text().split("\n")
            if lines := [line for line in sorted(reached[file]) if CONDITION.match(text[line - 1])]:
                line = chance.choice(lines)
                # A declaration cannot be negated.
                if " = " not in text[line - 1]:
                    yield file, line

    def lines_run(self, lcov):
        reached = {}
        for record in lcov.read_text().split("end_of_record\n")[:-1]:
            file = Path(re.search(r"^SF:(.*)", record, re.M)[1])
            if file.is_relative_to(self.source):
                lines = re.findall(r"^DA:(\d+),[1-9]", record, re.M)
                reached[str(file.relative_to(self.source))] = set(map(int, lines))
        return reached

    def executes(self, test, file, line):
        found = self.ask("coverage", file, "--of", test).get("files")
        return bool(found) and line not in found[0]["missing_lines"]

    def suspects(self, file, line):
        """Only a test that executes the line can catch a fault in it. The shortest come first."""
        covering = {each["name"] for each in self.ask("coverage", file)["covered_by"]} & self.seconds.keys()
        return [test for test in sorted(covering, key=self.seconds.get) if self.executes(test, file, line)]

    def select(self, file, budget):
        selection = self.ask("select", "--budget", budget, "--changed", file, "--tests", self.work / "tests.txt")
        return [each["test"] for each in selection["selected"]]

    @contextmanager
    def seeded(self, faults):
        """Builds them all in, each behind a variable of its own."""
        sound = {self.source / file: (self.source / file).read_text() for file, _ in faults}
        try:
            for (file, line), text in zip(faults, sound.values()):
                lines = text.split("\n")
                switch = f'(std::getenv("{variable_of(file)}") != nullptr)'
                lines[line - 1] = CONDITION.sub(rf"\1static_cast<bool>(\2) != {switch}\3", lines[line - 1])
                (self.source / file).write_text("#include <cstdlib>\n" + "\n".join(lines))
            subprocess.run(["cmake", "--build", self.build], check=True, stdout=sys.stderr)
            yield
        finally:
            for path, text in sound.items():
                path.write_text(text)

    def fails(self, test, file):
        """A test that takes far longer than it did has failed too."""
        with tempfile.TemporaryDirectory() as folder:
            environment = {variable_of(file): "1", "GCOV_PREFIX": folder, "PYTEST_ADDOPTS": "--exitfirst"}
            agent = self.agent(folder, timeout_s=30 + 4 * self.seconds[test], env=environment)
            [result] = covey_json("run", agent, "--test", test, "--no-history", timeout=A_DAY)[1]["suite"]["results"]
        return result["verdict"] != "passed"

    def first_failure(self, file, line, tests):
        """A test that fails with no fault too, as some do on a busy machine, catches nothing."""
        return next((test for test in tests
                     if self.remembered(f"{file}:{line}:{test}", lambda: self.fails(test, file))
                     and not self.remembered(f"sound:{test}", lambda: self.fails(test, "none"))), None)

    def judge(self, file, line, budget):
        """The selection, the test of it that catches the fault, and failing that, any other test that does."""
        suspects, selected = self.suspects(file, line), self.select(file, budget)
        caught = self.first_failure(file, line, [test for test in suspects if test in selected])
        others = [] if caught else [test for test in suspects if test not in selected]
        return selected, caught, self.first_failure(file, line, others)


def variable_of(file):
    return "SEEDED_FAULT_" + re.sub(r"\W", "_", file)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("source", type=Path, nargs="?")
    parser.add_argument("build", type=Path, nargs="?")
    parser.add_argument("--work", type=Path, help="keeps the history and the outcomes; by default BUILD/seeded-faults")
    parser.add_argument("--faults", type=int, default=20)
    parser.add_argument("--budget", default="25%")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if not options.build:
        print("Skipped: it needs a spare checkout and a build of it with --coverage. See its --help.")
        return 0
    trial = Trial(options.source, options.build, options.work or options.build / "seeded-faults")
    faults = list(itertools.islice(trial.faults(options.seed), options.faults * 3 // 2))
    caught = counted = unnoticed = 0
    with trial.seeded(faults):
        pool = ThreadPoolExecutor(options.jobs)
        print("| Fault | Selected tests | Share of the time | Caught by |\n|---|---|---|---|", flush=True)
        for (file, line), (selected, catcher, other) in zip(
                faults, pool.map(lambda fault: trial.judge(*fault, options.budget), faults)):
            if not catcher and not other:
                unnoticed += 1
                continue
            counted += 1
            caught += bool(catcher)
            share = sum(map(trial.seconds.get, selected)) / sum(trial.seconds.values())
            print(f"| `{file}:{line}` | {len(selected)} | {share:.0%} | {catcher or f'**none**; {other} would'} |",
                  flush=True)
            if counted == options.faults:
                break
        pool.shutdown(cancel_futures=True)
    print(f"\nCaught {caught} of {counted}, choosing from {len(trial.seconds)} tests that take "
          f"{sum(trial.seconds.values()):.0f} s. Faults passed over, as no test notices them: {unnoticed}. "
          f"Left out, as they do not pass in this build: {', '.join(trial.left_out) or 'none'}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
