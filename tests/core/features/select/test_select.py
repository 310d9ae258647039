import json
import lzma
import random
import subprocess
import sys

import pytest
from ci_histories import imported, selection, troubled_rows, write_csv
from covey import COVEY, covey, covey_json, shared, write_agent

SHOP = '''import pytest
def test_total(): pass
def test_total_twice(): pass
class TestTax:
    @pytest.mark.parametrize("rate", ["a b", "$(c)"])
    def test_rate(self, rate): assert rate != "a b"
'''


def history_of(folder, rows):
    imported(folder / "h.db", write_csv(folder / "a.csv", rows))
    return folder / "h.db"


def names(cases):
    return [case["test"] for case in cases]


def orders(table, *arguments):
    out = table.with_suffix(".jsonl")
    status, score = covey_json("select", "--backtest", table, "--orders", out, *arguments)
    assert status == 0, score
    return {line["cycle"]: line["order"] for line in map(json.loads, out.read_text().splitlines())}


def shell(script, folder):
    return subprocess.run(["bash", "-c", f"covey() {{ '{COVEY}' \"$@\"; }}\n{script}"], cwd=folder, text=True,
                          capture_output=True)


def test_each_choice_has_its_reason(tmp_path):
    failing = {"broken": range(18, 21), "moody": range(2, 19, 4), "once": [15]}
    history = history_of(tmp_path, [
        (cycle, name, 1, "fail" if cycle in failing.get(name, []) else "pass")
        for cycle in range(1, 21) for name in [*failing, *(f"steady{number:02}" for number in range(30))]])
    (tmp_path / "list").write_text("\n".join([*failing, "zip", *(f"steady{number:02}" for number in range(30))]))
    chosen = selection(history, "4", "--tests", tmp_path / "list")
    assert {case["test"]: case["why"] for case in chosen["selected"]} == {
        "broken": "failed its last 3 runs", "moody": "is flaky: failed 5 of its last 20 runs",
        "once": "last failed 5 cycles ago", "zip": "is new: it has not run yet"}
    assert chosen["selected"][0]["test"] == "broken" and chosen["seconds"] == 4
    assert len(chosen["skipped"]) == 30 and all("runs within" in case["why"] for case in chosen["skipped"])


def test_a_test_follows_one_that_it_fails_with(tmp_path):
    tests = ["alpha", *(f"middle{number}" for number in range(20)), "omega"]
    rows = [(cycle, test, 1, "fail" if cycle == 2 and test in ("alpha", "omega") else "pass")
            for cycle in range(1, 9) for test in tests]
    chosen = selection(history_of(tmp_path, rows + [(9, "alpha", 1, "fail")]), "2")["selected"]
    assert (chosen[1]["test"], chosen[1]["why"]) == ("omega", "tends to fail with alpha, which is failing")


def test_a_change_picks_the_tests_that_cover_it_or_are_named_after_it(tmp_path):
    tests = ["first", "second", "third", "tests/test_price_list.py::test_sums"]
    history = history_of(tmp_path, [(cycle, test, 1, "pass") for cycle in range(1, 6) for test in tests])
    (tmp_path / "c.info").write_text("".join(
        f"TN:{test}\nSF:/ci/shop/src/{file}\nDA:1,1\nend_of_record\n"
        for test, file in (("first", "cart.c"), ("second", "old/cart.c"), ("third", "tax.c"))))
    imported(history, tmp_path / "c.info")

    def chosen(*arguments):
        [case] = selection(history, "25%", *arguments, cwd=tmp_path)["selected"]
        return case["test"], case["why"]

    assert chosen("--changed", "./src/tax.c", "README.md") == ("third", "covers the changed file tax.c")
    assert chosen("--changed", "old/cart.c")[0] == "second"
    assert chosen("--changed", "tests/test_price_list.py")[1] == "its own file, test_price_list.py, has changed"
    git = "git -c user.name=t -c user.email=t@example.com"
    assert shell(f"git init -q && echo 'h.db*' >.gitignore && git add . && {git} commit -qm a && git tag start && "
                 f"touch PriceList.py && git add . && {git} commit -qm b", tmp_path).returncode == 0
    assert chosen("--since", "start") == (tests[3], "is named after the changed file PriceList.py")
    done = covey("select", "--budget", "1", "--since=--output=x", "--history", history, cwd=tmp_path)
    assert done.returncode == 2 and not (tmp_path / "x").exists()


def test_every_test_runs_within_the_stated_cycles_and_a_removed_one_is_let_go(tmp_path):
    times = {"hog": 500, "gone": 1, **{f"bad{number}": 5 for number in range(30)}, "dull": 30, "drab": 30}
    history = history_of(tmp_path, [(0, test, seconds, "pass") for test, seconds in times.items()])
    last = dict.fromkeys(times.keys() - {"gone"}, 0)
    for cycle in range(1, 19):
        chosen = selection(history, "100", "--within", 6)
        ran = [test for test in names(chosen["selected"]) if test != "gone"]
        last.update(dict.fromkeys(ran, cycle))
        assert cycle - min(last.values()) < chosen["within_cycles"] == 6
        history_of(tmp_path, [(cycle, test, times[test], "fail" if "bad" in test else "pass") for test in ran])
    assert chosen["skipped"][-1]["test"] == "gone" and "taken as removed" in chosen["skipped"][-1]["why"]


def test_pytest_takes_the_arguments_and_its_report_gives_the_same_names(tmp_path):
    (tmp_path / "test_shop.py").write_text(SHOP)
    recipe = f'''pytest="{sys.executable} -B -m pytest -p no:cacheprovider"
        $pytest --collect-only -q | covey select --tests - --budget $budget --format pytest > selected.txt
        xargs -d '\\n' -a selected.txt $pytest --junitxml=report.xml > /dev/null
        covey history import report.xml --json'''
    first = json.loads(shell("budget=100%\n" + recipe, tmp_path).stdout)
    assert (first["tests"], first["failed"]) == (4, 1)
    history = tmp_path / ".covey" / "history.db"
    assert names(selection(history, "100%")["selected"])[0] == "test_shop.py::TestTax::test_rate[a b]"
    assert sorted(names(selection(history, "100%")["selected"])) == sorted(
        (tmp_path / "selected.txt").read_text().splitlines())


def test_ctest_runs_exactly_what_is_selected(tmp_path):
    wanted, others = ["io.read", "a b (c+d) [e]", "it's|$x"], ["io_read", "io.read2", "x"]
    (tmp_path / "CTestTestfile.cmake").write_text("".join(f"add_test([=[{name} ]=] true)\n".replace(" ]=]", "]=]")
                                                          for name in wanted + others))
    history_of(tmp_path, [(1, name, 1, "fail" if name in wanted else "pass") for name in wanted + others])
    done = shell("ctest $(ctest -N | covey select --history h.db --tests - --budget 50% --format ctest) "
                 "--output-junit r.xml >/dev/null && covey history import r.xml --history ran.db", tmp_path)
    assert done.returncode == 0, done.stderr
    assert sorted(names(selection(tmp_path / "ran.db", "100%")["selected"])) == sorted(wanted)


def test_googletest_lists_are_read_and_its_filter_is_written(tmp_path):
    history = history_of(tmp_path, [(1, "Some/Sizes.Small/0", 1, "fail"), (1, "Queue.Pop", 1, "pass")])
    listing = "Running main()\nQueue.\n  Pop\nSome/Sizes.  # TypeParam = int\n  Small/0  # GetParam() = 1\n"
    arguments = ("select", "--tests", "-", "--format", "gtest", "--history", history, "--budget")
    runs = [covey(*arguments, budget, input=listing) for budget in ("100%", "1%")]
    assert [(done.returncode, done.stdout) for done in runs] == [
        (0, "--gtest_filter=Some/Sizes.Small/0:Queue.Pop\n"), (4, "")]
    history_of(tmp_path, [(2, "Some/Sizes.Small/0", 1, "pass")])
    assert covey(*arguments, "1%", "--changed", "NEWS.md", input=listing).stdout == "--gtest_filter=-*\n"


def test_the_selection_is_run_through_its_suite_and_recorded(tmp_path):
    (tmp_path / "test_shop.py").write_text(SHOP)
    suite = write_agent(tmp_path, target={"driver": "suite", "framework": "pytest", "path": ".",
                                          "interpreter": sys.executable})
    status, output = covey_json("select", "--budget", "50%", "--suite", suite, "--run", "--changed", "test_shop.py",
                                cwd=tmp_path)
    assert (status, len(output["selected"]), output["runs"][0]["verdict"]) == (1, 4, "failed")
    status, output = covey_json("select", "--budget", "100%", "--suite", suite, "--run", cwd=tmp_path)
    assert status == 1 and names(output["selected"])[0] == "test_shop.py::TestTax::test_rate[a b]"


def test_agents_count_as_tests(tmp_path):
    for name, claim in (("sound", "true"), ("faulty", "x < 5")):
        agent = write_agent(tmp_path, name, commands=[{"name": "c", "arrange": "x = any.int(0, 9)", "assert": claim}])
        covey("run", agent, "--steps", 100)
    status, output = covey_json("select", "--budget", "100%", "--run", cwd=tmp_path)
    assert [(case["test"], case["agent"]) for case in output["selected"]] == [("faulty", True), ("sound", True)]
    assert (status, [run["verdict"] for run in output["runs"]]) == (1, ["failed", "passed"])


@pytest.mark.parametrize("feedback", ["all", "selected"])
def test_a_backtest_never_sees_a_cycle_before_choosing_for_it(tmp_path, feedback):
    rows, chance = list(troubled_rows(40, 30)), random.Random(2)
    others = [row if row[0] < 20 else (*row[:2], chance.random(), chance.choice(["pass", "fail"])) for row in rows]
    chance.shuffle(others)
    one, other = (orders(write_csv(tmp_path / "a.csv", table), "--budget", "30%", "--feedback", feedback)
                  for table in (rows, others))
    assert [cycle for cycle in one if one[cycle] == other[cycle]] == list(range(1, 21))


def test_a_backtest_of_the_history_is_that_of_its_file(tmp_path):
    history = history_of(tmp_path, troubled_rows(60, 80))
    status, score = covey_json("select", "--backtest", "--budget", "25%", "--history", history)
    assert (status, score) == covey_json("select", "--backtest", tmp_path / "a.csv", "--budget", "25%")
    assert score["failures_caught"] > score["failures"] / 2 and score["seconds"] <= score["total_seconds"] / 3.99


def test_a_new_test_is_not_left_out(tmp_path):
    rows = [(cycle, f"old{test}", 1, "fail" if test == cycle % 3 else "pass")
            for cycle in range(1, 13) for test in range(8)] + [(12, "newcomer", 1, "pass")]
    chosen = orders(write_csv(tmp_path / "a.csv", rows), "--budget", "50%", "--feedback", "selected")
    assert "newcomer" in chosen[12][:4]


def test_the_backtest_scores_its_own_orders_by_the_formula(tmp_path):
    rows = list(troubled_rows(40, 40))
    table = write_csv(tmp_path / "a.csv", rows)
    scores = []
    for cycle, order in orders(table, "--budget", "30%").items():
        seconds = {test: float(taken) for at, test, taken, _ in rows if at == cycle}
        failing = {test for at, test, _, verdict in rows if at == cycle and verdict == "fail"}
        left, ran = 0.3 * sum(seconds.values()), []
        for test in order:
            if seconds[test] <= left:
                left -= seconds[test]
                ran.append(test)
        ranks = [rank for rank, test in enumerate(ran, 1) if test in failing]
        if failing:
            scores.append((len(ranks) * (1 + 0.5 / len(order)) - sum(ranks) / len(order)) / len(failing))
    napfd = covey_json("select", "--backtest", table, "--budget", "30%")[1]["napfd"]
    assert len(scores) > 5 and napfd == pytest.approx(sum(scores) / len(scores))


def test_the_reported_new_test_is_not_left_out(tmp_path):
    (tmp_path / "a.csv").write_bytes(shared("data/bug-reports/new-test-never-runs.csv").read_bytes())
    chosen = orders(tmp_path / "a.csv", "--budget", "50%", "--feedback", "selected")
    assert all("zip_export" in chosen[cycle][:3] for cycle in range(11, 16))


def test_the_backtest_scores_as_the_public_scorer_does(tmp_path):
    table, out = tmp_path / "a.csv", tmp_path / "orders.jsonl"
    table.write_bytes(lzma.decompress(shared("data/histories/iofrol.csv.xz").read_bytes()))
    ours = covey_json("select", "--backtest", table, "--budget", "50%", "--orders", out)[1]
    theirs = json.loads(subprocess.check_output([sys.executable, "-B", shared("tools/napfd.py"), table, out]))
    assert ours["napfd"] == pytest.approx(theirs["napfd"], abs=1e-3) and theirs["napfd"] > 0.43


@pytest.mark.parametrize("budget", ["0", "150%", "soon", "1,000"])
def test_a_bad_budget_is_refused(tmp_path, budget):
    done = covey("select", "--budget", budget, cwd=tmp_path)
    assert done.returncode == 2 and "is not a budget" in done.stderr
