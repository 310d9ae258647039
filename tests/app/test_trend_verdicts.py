"""What `covey trends` concludes from a history, and which times it compares."""
import json
import random
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest
from covey import COVEY, covey, covey_json, write_agent

FOUR_CPUS = {"num_cpus": 4, "mhz_per_cpu": 2800}


def judged(folder, *arguments):
    status, output = covey_json("trends", *arguments, "--history", folder / "h.db")
    assert status == {"passed": 0, "failed": 1, "inconclusive": 4}[output["verdict"]]
    assert bool(output["why"]) == (status == 4)
    return output


def benchmarked(folder, times, context=lambda day: {"host_name": "ci"}):
    noise = random.Random(1)
    for day, time in enumerate(times):
        (folder / f"{day:03}.json").write_text(json.dumps({
            "context": {"date": f"2024-01-01T10:{day:02}:00Z", **context(day)},
            "benchmarks": [{"name": "sort", "real_time": time * noise.gauss(1, 0.02)}]}))
    covey("history", "import", *sorted(folder.glob("0*.json")), "--history", folder / "h.db", check=True)
    return judged(folder)


def execute(folder, sql):
    with closing(sqlite3.connect(folder / "h.db")) as history:
        history.executescript(sql)


@pytest.mark.parametrize("times, verdict", [
    ([100] * 6, "passed"),
    ([100] * 4, "inconclusive"),
    ([100 + 6 * day for day in range(20)], "failed"),
    ([100] * 40 + [100 + 8 * day for day in range(12)], "failed"),
    ([200 - 5 * day for day in range(20)], "passed"),
    ([100 + 5 * day for day in range(20)] + [100] * 8, "passed"),
    ([100] * 4 + [10000] * 2, "failed"),
    ([100] * 2 + [200] * 20, "failed"),
    ([100] * 3 + [10000], "failed"),
    ([100] * 20 + [300], "inconclusive"),
    ([100] * 20 + [300, 100], "passed"),
    ([100] * 20 + [300, 300], "failed"),
    ([100, 100, 300, 100] * 8 + [300], "passed"),
    ([500] + [100] * 10, "passed"),
    ([5] + [100] * 30 + [5] + [100] * 20, "passed"),
], ids=["steady", "too few", "creep", "late creep", "gain", "creep mended", "jump", "early jump", "last alone",
        "last in doubt", "spike", "confirmed", "usual spike", "cold start",
        "usual dip"])
def test_the_verdict_follows_the_shape(tmp_path, times, verdict):
    assert benchmarked(tmp_path, times)["verdict"] == verdict


def test_with_no_times_nothing_passes(tmp_path):
    assert covey_json("trends", cwd=tmp_path)[0] == 4
    benchmarked(tmp_path, [100] * 6)
    assert "no times of 'srot'" in judged(tmp_path, "srot")["why"]
    (tmp_path / "short.csv").write_text("value\n1\n2\n")
    status, output = covey_json("trends", "--series", tmp_path / "short.csv")
    assert (status, output["verdict"]) == (4, "inconclusive")


def test_a_creep_has_its_size_and_its_span(tmp_path):
    times = [100 + 6 * day for day in range(20)]
    [change] = benchmarked(tmp_path, times)["changes"]
    assert (change["index"], change["last_index"]) == (1, 19)
    assert change["after"] / change["before"] == pytest.approx(2, abs=0.15)
    (tmp_path / "a.csv").write_text("value\n" + "\n".join(map(str, times)))
    [creep] = covey_json("trends", "--series", tmp_path / "a.csv")[1]["creeps"]
    assert (creep["before"], creep["after"]) == (106, 208)


@pytest.mark.parametrize("context, series, verdict", [
    (lambda day: {"host_name": f"r{day}", **FOUR_CPUS, "mhz_per_cpu": 2780 + day * 7 % 40}, 1, "failed"),
    (lambda day: {"host_name": f"r{day // 5}", **FOUR_CPUS}, 1, "failed"),
    (lambda day: {"host_name": "ci", **FOUR_CPUS, "mhz_per_cpu": 800 + 150 * day}, 1, "failed"),
    (lambda day: {"host_name": "ci", **(FOUR_CPUS if day >= 10 else {})}, 1, "failed"),
    (lambda day: {"host_name": f"r{day % 2}", **FOUR_CPUS}, 2, "failed"),
    (lambda day: {"host_name": f"r{day}", **FOUR_CPUS, "num_cpus": 4 if day < 10 else 2}, 2, "passed"),
    (lambda day: {"host_name": f"r{day}", **FOUR_CPUS, "mhz_per_cpu": 2800 if day < 10 else 1400}, 2, "passed"),
    (lambda day: {"host_name": "ci", **FOUR_CPUS, "num_cpus": 4 if day < 10 else 2}, 2, "passed"),
    (lambda day: {"host_name": "ci", **FOUR_CPUS, "num_cpus": day // 10 + day // 18 + 1}, 3, "inconclusive"),
    (lambda day: {"host_name": f"r{day}"}, 20, "inconclusive"),
], ids=["new names", "names that last a while", "a clock that scales", "hardware known later", "side by side",
        "other CPUs", "other clocks", "one name", "just moved", "no hardware"])
def test_like_machines_share_a_series_and_others_do_not(tmp_path, context, series, verdict):
    output = benchmarked(tmp_path, [100] * 10 + [200] * 10, context)
    assert (output["series"], output["verdict"]) == (series, verdict)


def test_reports_of_one_moment_keep_the_order_of_their_import(tmp_path):
    output = benchmarked(tmp_path, [100] * 10 + [200] * 10, lambda day: {"date": "2024-01-01"})
    assert [change["index"] for change in output["changes"]] == [10]


@pytest.mark.parametrize("date, time, place", [
    ('"last Monday"', "1", "1:22"), ("1700000000", "1", "1:22"), ('"2024-02-30T10:00"', "1", "1:22"),
    ('"2024-02-03"', "NaN", "2:43"), ('"2024-02-03"', "Infinity", "2:43"), ('"2024-02-03"', "-1", "2:43")])
def test_a_date_or_a_time_that_cannot_be_read_refuses_the_report(tmp_path, date, time, place):
    (tmp_path / "a.json").write_text(
        f'{{"context": {{"date": {date}}},\n"benchmarks": [{{"name": "b", "real_time": {time},\n"rate": NaN\n}}]}}')
    done = covey("history", "import", "a.json", cwd=tmp_path)
    assert done.returncode == 2 and f"a.json:{place}:" in done.stderr


def ran(folder, agent, count, *arguments):
    return [covey_json("run", agent, "--steps", 40, "--history", folder / "h.db", *arguments)[1] for _ in range(count)]


def judged_with(folder, median):
    execute(folder, f"UPDATE commands SET median_ns = {median}; DELETE FROM machine_speeds")
    return judged(folder)


def test_runs_are_followed_across_hosts_above_the_noise_and_from_a_baseline(tmp_path):
    ran(tmp_path, write_agent(tmp_path, commands=[{"name": "op", "act": "1"}]), 14)
    execute(tmp_path, "UPDATE runs SET host = 'runner-' || id")
    quiet = judged_with(tmp_path, "iif(run > 7, 32, 20)")
    assert (quiet["verdict"], quiet["changes"]) == ("passed", [])
    assert judged_with(tmp_path, "1000 + 100 * run")["verdict"] == "failed"
    assert judged(tmp_path, "--accept", 7)["verdict"] == "failed"
    assert judged(tmp_path, "--accept", "last")["verdict"] == "passed"


@pytest.mark.parametrize("other", ["coverage", "address", "undefined", "constants", "debugger"])
def test_runs_taken_otherwise_are_not_blamed(tmp_path, other):
    def build(*flags):
        subprocess.run(["cc", "-shared", "-fPIC", *flags, "-o", "libwork.so", "work.c"], cwd=tmp_path, check=True)

    (tmp_path / "work.c").write_text("int work(int n) { return n + 1; }")
    build("--coverage")
    agent = write_agent(tmp_path, constants={"n": 1}, target={
        "driver": "native", "library": "./libwork.so", "functions": ["int work(int n)"]}, commands=[
        {"name": "work", "act": "sut.work(n)", "timing": {"expect": "learned"}}])
    ran(tmp_path, agent, 5)
    execute(tmp_path, "UPDATE runs SET verdict = 'passed'")  # A busy machine may have failed one.
    if other in ("address", "undefined"):
        build(f"-fsanitize={other}")
    if other == "debugger":
        if not shutil.which("strace"):
            pytest.skip("strace is not installed")
        done = subprocess.run(["strace", "-f", "-o", "trace", COVEY, "run", agent, "--steps",
                               "40", "--history", "h.db", "--json"], cwd=tmp_path, capture_output=True, check=True)
        report = json.loads(done.stdout)
    else:
        [report] = ran(tmp_path, agent, 1, *{"coverage": ["--coverage"], "constants": ["--set", "n=2"]}.get(other, []))
    assert report["timing"][0]["verdict"] == "too_few_samples"
    output = judged_with(tmp_path, "iif(run > 5, 100000, 1000)")
    assert (output["verdict"], output["series"], output["too_short"]) == ("passed", 2, 1)
