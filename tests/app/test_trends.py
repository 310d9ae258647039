import json
import random
import sqlite3

import pytest
from covey import covey, covey_json, run, shared, write_agent

SLEEPER = {"driver": "native", "library": "libc.so.6", "functions": ["int usleep(unsigned microseconds)"]}


def stepped(before=40, after=20):
    noise = random.Random(1)
    return [round((1000 if index < before else 1300) + noise.uniform(0, 20), 2) for index in range(before + after)]


def changes_in(path, *arguments):
    status, output = covey_json("trends", "--series", path, *arguments)
    assert status == 0, output
    return output["changes"]


def table(header, cell, end="\n"):
    return header + end + "".join(cell(index, value) + end for index, value in enumerate(stepped()))


@pytest.mark.parametrize("text, encoding", [
    (table("value", lambda _, value: f"{value}"), "utf-8"),
    (table("VALUE", lambda _, value: f" {value} \r\n", "\r\n"), "utf-8-sig"),
    (table("Nightly times\n\nrun,seconds", lambda run, value: f"{run},{value}"), "utf-8"),
    (table("date\tValue\tother", lambda _, value: f"2024-01-01\t{value}\t5"), "utf-16"),
    (table("run;value", lambda run, value: f"{run};{value}".replace(".", ",")), "utf-8"),
    (table("value", lambda _, value: f"{value}".replace(".", ",")), "utf-8"),
    (table("value,", lambda _, value: f'"{value:,}",'), "utf-8"),
    (table("", lambda _, value: f"{value}"), "utf-8"),
    (table("run,time\n,(ms)", lambda run, value: f"{run},{value}"), "utf-8"),
    (table("day,value", lambda run, value: f"d{run},{value}") + "Total,99000\nMean,1\n", "utf-8"),
    (table("value", lambda _, value: f"{value}".replace("1", "１")), "utf-8"),
    (table("time", lambda run, value: f"{value} ms" if run % 2 == 0 else f"{value / 1000}s"), "utf-8"),
    (table('other,"value\n"', lambda run, value: f'1,"{value}\n"'), "utf-8"),
    (table("other,value\u2003", lambda run, value: f"1,\u2009{value}"), "utf-8"),
    (table("value", lambda run, value: f"{value:.70f}"), "utf-8"),
], ids=["plain", "windows", "title", "tabs", "semicolons", "decimal commas", "grouped", "no header", "units", "totals",
        "wide digits", "units in cells", "line breaks in cells", "other spaces", "many decimals"])
def test_a_series_reads_the_same_however_it_was_saved(tmp_path, text, encoding):
    (tmp_path / "series.csv").write_bytes(text.encode(encoding))
    [change] = changes_in(tmp_path / "series.csv")
    assert (change["index"], round(change["before"], -2), round(change["after"], -2)) == (40, 1000, 1300)


@pytest.mark.parametrize("text, before", [
    ("run;value\n" + "1;1,250\n" * 8 + "2;2,500\n" * 8, 1.25),
    ("run;value\n" + "1;1.250\n" * 8 + "2;2.500\n" * 8, 1.25),
    ("run,value\n" + '1,"1,250"\n' * 8 + '2,"2,500"\n' * 8, 1250),
    ("value\n" + "-1.250\n" * 8 + "1.000.000\n" * 8, -1250),
], ids=["semicolons and commas", "semicolons and points", "commas", "points that group elsewhere"])
def test_the_separator_tells_what_a_comma_before_three_digits_means(tmp_path, text, before):
    (tmp_path / "series.csv").write_text(text)
    assert [change["before"] for change in changes_in(tmp_path / "series.csv")] == [before]


@pytest.mark.parametrize("text, words", [
    ("value\n1\n2\nslow\n", "series.csv:4:1: 'slow' is not a number"),
    ("run,value\n1,2\n2,2,5\n", "series.csv:3:1: this row has more numbers than the header"),
    ("value\n2\n- 3\n", "series.csv:3:1: '- 3' is not a number"),
    pytest.param(",".join(["1"] * 600_000), "the columns have no names", id="one long row"),
    ("value\n2\ninf\n", "series.csv:3:1: 'inf' is not a number"),
    ("value\n2 ms\n3\n", "series.csv:3:1: '3' is not written like the first value"),
    ("run,value\n1,n/a\n2,\n", "there are no numbers in the column 'value'"),
    ("a,b\n1,\n2,5\n", "name one with --column: a, b"),
    ("commit,value\nc1,1\ncaf\xe9,2\n", "series.csv:3:4: the text is not UTF-8"),
    ("a,b\n1,2\n", "name one with --column: a, b"),
    ("", "there are no numbers"),
])
def test_a_bad_series_is_refused_with_its_place(tmp_path, text, words):
    (tmp_path / "series.csv").write_text(text, "cp1252")
    done = covey("trends", "--series", tmp_path / "series.csv")
    assert done.returncode == 2 and words in done.stderr


@pytest.mark.parametrize("nothing", ["", "n/a", "NA", "#N/A", "NaN", "-"])
@pytest.mark.parametrize("row", [0, 7, 59])
def test_a_row_without_a_value_is_counted_and_passed_over(tmp_path, nothing, row):
    (tmp_path / "series.csv").write_text(
        table("commit,time", lambda run, value: f"c{run},{nothing if run == row else value}"))
    status, output = covey_json("trends", "--series", tmp_path / "series.csv")
    [change] = output["changes"]
    assert (status, output["points"], output["missing"]) == (0, 59, 1)
    assert (change["index"], change["commit_after"]) == (40, "c40")


def test_a_change_in_a_series_has_its_commits(tmp_path):
    (tmp_path / "series.csv").write_text(table("commit,a,b", lambda run, value: f"c{run},1,{value}"))
    [change] = changes_in(tmp_path / "series.csv", "--column", "B")
    assert (change["commit_before"], change["commit_after"]) == ("c39", "c40")


@pytest.mark.parametrize("spike", [3, 25, 52])
def test_a_spike_hides_no_step(tmp_path, spike):
    (tmp_path / "series.csv").write_text(table("value", lambda run, value: f"{value * (500 if run == spike else 1)}"))
    assert [change["index"] for change in changes_in(tmp_path / "series.csv")] == [40]


def test_the_reported_spike_hides_no_step():
    assert [change["index"] for change in changes_in(shared("data/bug-reports/outlier-hides-step.csv"))] == [60]


@pytest.mark.parametrize("report", [
    {"context": {}, "benchmarks": [{"name": "sort", "real_time": 2, "cpu_time": 2, "time_unit": "ms"}]},
    {"machine_info": {}, "benchmarks": [{"fullname": "sort", "stats": {"median": 0.002}}]},
    {"results": [{"command": "sort", "median": 0.002}]},
], ids=["google benchmark", "pytest-benchmark", "hyperfine"])
def test_a_benchmark_report_imports_in_seconds_and_only_once(tmp_path, report):
    (tmp_path / "a.json").write_text(json.dumps(report))
    for added in (1, 0):
        status, output = covey_json("history", "import", tmp_path / "a.json", "--history", tmp_path / "h.db")
        assert (status, output["added"], output["median_seconds"]) == (0, added, {"sort": pytest.approx(0.002)})


def test_benchmark_reports_import_with_their_medians_and_only_once(tmp_path):
    folder = shared("data/reports")
    reports = {name: known for name, known in json.loads((folder / "expected.json").read_text()).items()
               if "median_seconds" in known}
    assert len(reports) == 4
    for name, known in reports.items():
        for added in (len(known["median_seconds"]), 0):
            status, output = covey_json("history", "import", folder / name, "--history", tmp_path / "h.db")
            assert (status, output["kind"], output["added"]) == (0, known["kind"], added)
            assert output["median_seconds"] == pytest.approx(known["median_seconds"])
            assert output["in_error"] == known.get("in_error", [])


def test_an_imported_benchmark_that_slows_is_a_regression_in_a_merged_history_too(tmp_path):
    for day, time in enumerate(stepped(14, 6), 1):
        (tmp_path / f"{day}.json").write_text(json.dumps({
            "machine_info": {"node": "ci"}, "commit_info": {"id": f"{day:040x}"}, "datetime": f"2024-03-{day:02}T10:00",
            "benchmarks": [{"fullname": "sort", "stats": {"median": time / 1e6}}]}))
    assert covey("history", "import", *tmp_path.glob("*.json"), "--history", tmp_path / "a.db").returncode == 0
    assert covey("history", "merge", tmp_path / "a.db", "--history", tmp_path / "b.db").returncode == 0
    status, output = covey_json("trends", "--history", tmp_path / "b.db")
    [change] = output["changes"]
    assert (status, change["benchmark"], change["index"], change["commit_after"]) == (1, "sort", 14, f"{15:040x}")


@pytest.mark.parametrize("spelling", ["2019-03-{:02} 10:00:00", "2019/03/{:02}-10:00:00", "03/{:02}/19 10:00:00"])
def test_google_benchmark_reports_are_ordered_by_their_dates_in_each_spelling(tmp_path, spelling):
    for day, time in enumerate(stepped(14, 6), 1):
        (tmp_path / f"{30 - day}.json").write_text(json.dumps({
            "context": {"date": spelling.format(day)},
            "benchmarks": [{"name": "sort", "real_time": time, "cpu_time": time, "time_unit": "us"}]}))
    covey("history", "import", *sorted(tmp_path.glob("*.json")), "--history", tmp_path / "a.db", check=True)
    status, output = covey_json("trends", "--history", tmp_path / "a.db")
    assert (status, [change["index"] for change in output["changes"]]) == (1, [14])


def test_a_bad_report_is_refused_and_nothing_is_stored(tmp_path):
    (tmp_path / "good.json").write_text('{"results": [{"command": "a", "median": 1}]}')
    (tmp_path / "bad.json").write_text('{"results": [\n{"command": "a", "median": "fast"}]}')
    done = covey("history", "import", tmp_path / "good.json", tmp_path / "bad.json", "--history", tmp_path / "h.db")
    assert done.returncode == 2 and "bad.json:2:28" in done.stderr
    assert not (tmp_path / "h.db").exists()


def test_a_command_over_its_limit_fails_after_a_second_measurement(tmp_path):
    agent = write_agent(tmp_path, target=SLEEPER, commands=[
        {"name": "nap", "act": "sut.usleep(20000)", "timing": {"limit_ms": 0.1}}])
    status, report = run(agent, "--steps", 3)
    assert (status, report["failure"]["kind"], report["failure"]["command"]) == (1, "timing", "nap")
    assert report["failure"]["reproducible"] and report["timing"][0]["verdict"] == "degraded"


def test_what_is_slow_only_once_does_not_fail(tmp_path):
    # No test can count on a call being quick, so the second target is not asked to work at all.
    (tmp_path / "cold.py").write_text(
        "import os, time\ncold = not os.path.exists('warm')\nopen('warm', 'w').close()\n"
        "def work():\n    time.sleep(0.02)\n")
    agent = write_agent(tmp_path, target={"driver": "python", "module": "./cold.py", "directory": "."},
                        state={"cold": False}, reset="cold = sut.cold", commands=[
        {"name": "work", "condition": "cold", "act": "sut.work()", "timing": {"limit_ms": 0.1}},
        {"name": "rest", "condition": "!cold"}])
    status, report = run(agent, "--steps", 3)
    assert (status, report["timing"][0]["hint"]) == (0, "seemed slow, but was not when measured again")


def test_a_learned_time_is_held_to_earlier_runs_until_a_change_is_accepted(tmp_path):
    history = ("--history", tmp_path / "h.db")
    agent = write_agent(tmp_path, target=SLEEPER, commands=[
        {"name": "nap", "act": "sut.usleep(200)", "timing": {"expect": "learned"}}])

    def verdict():
        return covey_json("run", agent, "--steps", 40, *history)[1]["timing"][0]["verdict"]

    assert [verdict() for _ in range(3)] == ["too_few_samples"] * 3
    with sqlite3.connect(tmp_path / "h.db") as database:
        assert database.execute("SELECT count(*) FROM machine_speeds WHERE reference_ns > 0").fetchone() == (3,)
        database.execute("UPDATE commands SET median_ns = 1000")
    assert verdict() == "degraded"
    assert covey("trends", agent, "--accept", "last", *history).returncode == 0
    assert verdict() == "too_few_samples"


def test_afterwards_sees_every_observation_and_count(tmp_path):
    def verdict_of(*afterwards):
        return run(write_agent(tmp_path, afterwards=afterwards, commands=[
            {"name": "toss", "act": "observe('heads', any.int(0, 1))"}]), "--steps", 10000)

    assert verdict_of("size(observed('heads')) == count('toss')", "size(millis('toss')) == 10000",
                      "stddev(observed('heads')) > 0.1")[0] == 0
    status, report = verdict_of("count('toss') < 5")
    assert (status, report["failure"]["kind"]) == (1, "statistic")
    assert report["failure"]["message"] == "count('toss') < 5: 10000 >= 5"
    status, report = verdict_of("mean(observed('tails')) > 0")
    assert (status, report["verdict"]) == (3, "out_of_order")


def suite_report(folder, slowdown):
    """Eight tests of about a second, over 40 cycles; `slowdown` gives a test's factor in a cycle."""
    noise = random.Random(3)
    (folder / "a.csv").write_text("cycle,test,duration_s,verdict,commit\n" + "".join(
        f"{cycle},t{test},{slowdown(test, cycle) * noise.uniform(1, 1.04)},pass,c{cycle}\n"
        for cycle in range(40) for test in range(8)))
    assert covey("history", "import", folder / "a.csv", "--history", folder / "h.db").returncode == 0
    return covey_json("trends", "--history", folder / "h.db")


def test_an_imported_test_that_slows_has_its_size_and_commits_until_it_is_accepted(tmp_path):
    status, output = suite_report(tmp_path, lambda test, cycle: 1.3 if test == 5 and cycle >= 25 else 1)
    [change] = output["changes"]
    assert (status, change["test"], change["commit_before"], change["commit_after"]) == (1, "t5", "c24", "c25")
    assert change["after"] / change["before"] == pytest.approx(1.3, abs=0.03) and change["confidence"] > 0.999
    assert covey("trends", "--accept", f"cycle:{change['cycle_id']}", "--history", tmp_path / "h.db").returncode == 0


@pytest.mark.parametrize("cycle", ["cycle:99", "cycle:3x", "cycle:"])
def test_a_cycle_that_does_not_exist_is_no_baseline(tmp_path, cycle):
    suite_report(tmp_path, lambda test, cycle: 1)
    done = covey("trends", "--accept", cycle, "--history", tmp_path / "h.db")
    assert done.returncode == 2 and "there is no cycle" in done.stderr


def test_tests_that_all_slow_at_once_are_the_machines_doing(tmp_path):
    status, output = suite_report(tmp_path, lambda test, cycle: 1.3 if cycle >= 25 else 1)
    assert (status, [change["by_machine"] for change in output["changes"]]) == (0, [True] * 8)


def test_a_step_is_flagged_in_a_short_series_whose_ranks_overlap(tmp_path):
    values = [100, 97, 103, 99, 101, 107, 96, 100, 102, 98, 106, 99, 111, 105, 112, 109, 113]
    (tmp_path / "series.csv").write_text("value\n" + "\n".join(map(str, values)))
    assert [change["index"] for change in changes_in(tmp_path / "series.csv")] == [12]
