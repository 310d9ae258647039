"""`select --run` leaves out nothing that it knows nothing of, and has one verdict."""
import json
import os
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from covey import COVEY, ROOT, covey, covey_json, write_agent


def pytest_suite(folder, name="unit", **files):
    folder.mkdir(exist_ok=True)
    (folder / "pytest.ini").write_text("[pytest]\naddopts = -p no:cacheprovider")
    for stem, text in files.items():
        (folder / f"{stem}.py").write_text(text)
    return write_agent(folder, name, target={"driver": "suite", "framework": "pytest", "path": ".",
                                             "interpreter": sys.executable})


def model(folder, name, claim):
    folder.mkdir(exist_ok=True)
    return write_agent(folder, name, commands=[{"name": "c", "arrange": "x = any.int(0, 9)", "assert": claim}])


def select(folder, budget, *arguments):
    return covey_json("select", "--budget", budget, "--run", *arguments, cwd=folder)


def failures(output):
    return [failure["command"] for run in output["runs"] for failure in run["failures"]]


def test_the_manuals_recipe_misses_neither_a_broken_import_nor_a_new_test_among_2000(tmp_path):
    section = (ROOT / "docs/selection.md").read_text().partition("## In CI")[2]
    [recipe] = re.search(r"```sh\n(.*?)```", section, re.DOTALL)[1].splitlines()
    assert "|" not in recipe and "xargs" not in recipe
    (tmp_path / "unit.agent.json").write_text(re.search(r"```json\n(.*?)```", section, re.DOTALL)[1])
    tests = tmp_path / "tests"
    tests.mkdir()
    (tests / "conftest.py").write_text("def pytest_sessionstart():\n    print('started', file=open('starts', 'a'))")
    (tests / "test_stock.py").write_text("import pytest\n@pytest.mark.parametrize('n', range(2000))\n"
                                         "def test_reserves_stock_for_an_order_with_several_lines(n): pass")
    subprocess.run("git init -q && git add . && git -c user.name=t -c user.email=t@example.com commit -qm a && "
                   "git update-ref refs/remotes/origin/main HEAD", shell=True, cwd=tmp_path, check=True)

    def build():
        (tmp_path / "starts").write_text("")
        done = subprocess.run(recipe, shell=True, cwd=tmp_path, capture_output=True,
                              env={**os.environ, "PATH": f"{COVEY.parent}:{os.environ['PATH']}"})
        assert (tmp_path / "starts").read_text() == "started\n", done.stderr
        cases = list(ElementTree.parse(tmp_path / "report.xml").iter("testcase"))
        return done.returncode, len(cases), [case.get("name") for case in cases if len(case)]

    assert build() == (0, 2000, [])
    (tests / "test_cart.py").write_text("from os import no_such_name\ndef test_total(): pass")
    (tests / "test_zone.py").write_text("def test_new(): assert False")
    status, ran, failed = build()
    assert (status, sorted(failed)) == (1, ["tests/test_cart.py", "tests/test_zone.py::test_new"]) and 2 < ran < 2000


def test_what_is_new_broken_or_failing_runs_whatever_the_budget(tmp_path):
    pytest_suite(tmp_path, test_a="def test_old(): pass", test_b="import no_such_module")
    assert failures(select(tmp_path, "100%")[1]) == ["test_b.py"]
    (tmp_path / "test_c.py").write_text("def test_new(): assert False")
    model(tmp_path / "agents", "new", "x < 5")
    status, output = select(tmp_path, "0.000001")
    assert (status, output["verdict"]) == (1, "failed")
    assert sorted(failures(output)) == ["c", "test_b.py", "test_c.py::test_new"]
    assert [case["test"] for case in output["skipped"]] == ["test_a.py::test_old"]
    assert sorted(failures(select(tmp_path, "0.000001")[1])) == sorted(failures(output))


def test_agents_are_taken_as_they_are_now(tmp_path):
    (tmp_path / ".covey").mkdir()
    for name in ("kept", "removed"):
        covey("run", model(tmp_path, name, "true"), "--steps", 10)
    (tmp_path / "removed.agent.json").unlink()
    copy = model(tmp_path / "copy", "kept", "x < 5")
    assert covey("select", "--budget", "1%", "--format", "agents", cwd=tmp_path).stdout.count("kept.agent.json") == 2
    status, output = select(tmp_path, "1%")
    assert (status, sorted(run["verdict"] for run in output["runs"])) == (1, ["failed", "passed"])
    copy.write_text("{")
    status, output = select(tmp_path, "100%")
    assert (status, len(output["runs"])) == (3, 1) and "copy/kept.agent.json:1:" in output["why"]


@pytest.mark.parametrize("second, prefixes", [("web", ["api", "web"]),
                                              ("api", ["a/api.agent.json", "b/api.agent.json"])])
def test_tests_of_one_name_in_two_suites_each_have_their_own_record(tmp_path, second, prefixes):
    pytest_suite(tmp_path / "a", "api", test_app="def test_smoke(): pass")
    pytest_suite(tmp_path / "b", second, test_app="def test_smoke(): assert False")
    sound, broken = (f"{prefix}/test_app.py::test_smoke" for prefix in prefixes)
    assert failures(select(tmp_path, "100%")[1]) == [broken]
    status, output = select(tmp_path, "100%")
    assert (status, [case["test"] for case in output["selected"]]) == (1, [broken, sound])
    assert [run["suite"]["cycle"] for run in output["runs"]] == [2, 2]


@pytest.mark.parametrize("arguments, status, words", [
    ([], 4, "no test fits"), (["--changed", "cart.py"], 4, "no test fits"), (["--changed", "data.txt"], 4, "fits"),
    (["--changed", "README.md", "r.xml"], 0, "nothing that bears on a test has changed")], ids=range(4))
def test_a_selection_that_ran_nothing_passes_only_if_nothing_relevant_changed(tmp_path, arguments, status, words):
    pytest_suite(tmp_path, test_a="def test_a(): pass")
    assert select(tmp_path, "100%")[1]["verdict"] == "passed"
    got, output = select(tmp_path, "1%", "--junit", "r.xml", "--html", "r.html", *arguments)
    assert (got, output["verdict"], output["runs"]) == (status, "inconclusive" if status else "passed", [])
    assert all(words in text for text in (output["why"], *((tmp_path / f).read_text() for f in ("r.xml", "r.html"))))
    assert len(list(ElementTree.parse(tmp_path / "r.xml").iter("error"))) == (status != 0)


def test_a_selection_of_skipped_tests_or_of_nothing_at_all_is_inconclusive(tmp_path):
    assert select(tmp_path, "100%")[0] == 4
    pytest_suite(tmp_path, test_a="def test_a(): pass")
    select(tmp_path, "100%")
    (tmp_path / "test_b.py").write_text("import pytest\ndef test_b(): pytest.skip()")
    status, output = select(tmp_path, "0.000001")
    assert status == 4 and "was skipped" in output["why"]
    assert select(tmp_path, "100%")[0] == 0


def test_a_suite_that_cannot_be_listed_stops_no_other_and_a_listed_test_needs_a_suite(tmp_path):
    pytest_suite(tmp_path / "a", "api", conftest="import no_such_module")
    web = pytest_suite(tmp_path / "b", "web", test_app="def test_smoke(): pass")
    status, output = select(tmp_path, "100%")
    assert (status, [run["verdict"] for run in output["runs"]]) == (3, ["out_of_order", "passed"])
    (tmp_path / "list").write_text("test_app.py::test_smoke\nelsewhere")
    status, output = select(tmp_path, "100%", "--suite", web, "--tests", "list")
    assert status == 4 and "elsewhere" in output["why"]


def test_a_runners_own_failure_fails_the_selection_and_is_no_test_to_ask_for(tmp_path):
    pytest_suite(tmp_path, test_a="def test_a(): pass",
                 conftest="def pytest_sessionfinish(session):\n    session.exitstatus = 1")
    assert failures(select(tmp_path, "100%")[1]) == ["unit (outside its tests)"]
    output = json.loads(covey("select", "--budget", "100%", "--json", cwd=tmp_path).stdout)
    assert [case["test"] for case in output["selected"]] == ["test_a.py::test_a"]
