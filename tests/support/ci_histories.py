"""Made-up CI histories, and the commands that take them."""
import csv
import io
import random

from covey import covey, covey_json

HEADER = "cycle,test,duration_s,verdict"


def write_csv(path, rows):
    with open(path, "w") as file:
        file.write(HEADER + "\n")
        file.writelines(f"{cycle},{test},{seconds},{verdict}\n" for cycle, test, seconds, verdict in rows)
    return path


def troubled_rows(tests, cycles, seed=1):
    """Faults break a few tests of one module until they are fixed, and one test in fifty is flaky."""
    chance = random.Random(seed)
    names = [f"tests/test_part{index // 20}.py::test_case{index}" for index in range(tests)]
    usual = [chance.lognormvariate(-1, 1.2) for _ in names]
    flaky = [chance.random() < 0.02 for _ in names]
    fragile = [chance.paretovariate(1) for _ in range(0, tests, 20)]
    broken = {}
    for cycle in range(1, cycles + 1):
        if chance.random() < 0.3:
            [module] = chance.choices(range(len(fragile)), fragile)
            fixed = cycle + 1 + int(chance.expovariate(0.5))
            broken.update((20 * module + place, fixed) for place in chance.sample(range(20), chance.randint(1, 4)))
        for index, name in enumerate(names):
            failed = broken.get(index, 0) > cycle or (flaky[index] and chance.random() < 0.1)
            yield cycle, name, round(usual[index] * (0.9 + 0.2 * chance.random()), 4), "fail" if failed else "pass"


def stored(history):
    rows = list(csv.reader(io.StringIO(covey("history", "export", "--as", "results", "--history", history).stdout)))
    return [(cycle, test, float(seconds) if seconds else None, verdict)
            for cycle, test, seconds, verdict, _ in rows[1:]]


def junit_report(path, cases, suite='name="unit"'):
    path.write_text(f"<testsuites><testsuite {suite}>\n{cases}\n</testsuite></testsuites>")
    return path


def imported(history, *arguments, **options):
    status, output = covey_json("history", "import", *arguments, "--history", history, **options)
    assert status == 0, output
    return output


def selection(history, budget, *arguments, **options):
    status, output = covey_json("select", "--budget", budget, "--history", history, *arguments, **options)
    assert status == 0, output
    return output
