"""A cycle has one verdict, in the terminal, JSON, JUnit, HTML and the history."""
import signal
import subprocess
import sys
import time
from xml.etree import ElementTree

import pytest
from covey import COVEY, covey, covey_json, write_agent
from teams import counter, team

STATUSES = {"passed": 0, "failed": 1, "out_of_order": 3, "inconclusive": 4}


def cases_in(junit):
    """Each case's name, and the tag of what it holds."""
    return {case.get("name"): next((held.tag for held in case), None)
            for case in ElementTree.parse(junit).iter("testcase")}


def judged(folder, *arguments, **options):
    """The verdict, on which all forms must agree; the members'; and JUnit's cases."""
    out = folder / ".covey"
    status, agents, report = team(folder, *arguments, "--junit", out / "r.xml", "--html", out / "r.html", **options)
    verdict, cases = report["verdict"], cases_in(out / "r.xml")
    words = verdict.replace("_", " ")
    assert status == STATUSES[verdict] and words in (out / "r.html").read_text().lower()
    assert f"Team {words}:" in covey("team", folder, "--show", report["team_run_id"]).stdout
    assert (verdict == "passed") == {"failure", "error"}.isdisjoint(cases.values())
    assert verdict != "inconclusive" or report["why"]
    return verdict, {name: agent["verdict"] for name, agent in agents.items()}, cases


def write_suite(folder, tests):
    functions = "".join(f"def test_{name}(): {body}\n" for name, body in tests.items())
    (folder / "test_it.py").write_text("import pytest\n" + functions)
    write_agent(folder, "unit", target={"driver": "suite", "framework": "pytest", "path": ".",
                                        "interpreter": sys.executable})


def test_the_worst_member_decides(tmp_path):
    write_agent(tmp_path, "sound", **counter())
    assert judged(tmp_path)[:2] == ("passed", {"sound": "passed"})
    assert judged(tmp_path, steps=0)[:2] == ("inconclusive", {"sound": "inconclusive"})
    write_agent(tmp_path, "short", **counter(purpose={"goals": [{"reach": "n == 9"}]}))
    (tmp_path / "torn.agent.json").write_text('{"covey": 1, "name": ')
    verdict, members, cases = judged(tmp_path)
    assert (verdict, members["short"], members["torn"]) == ("out_of_order", "passed", "out_of_order")
    assert (cases["sound"], cases["short"], cases["torn"]) == (None, "error", "error")
    write_agent(tmp_path, "wrong", **counter(invariants=["n < 3"]))
    verdict, _, cases = judged(tmp_path)
    assert (verdict, cases["wrong"]) == ("failed", "failure")


def test_running_nothing_passes_only_if_nothing_relevant_has_changed(tmp_path):
    (tmp_path / "CTestTestfile.cmake").write_text("add_test(good true)\n")
    write_agent(tmp_path, "unit", target={"driver": "suite", "framework": "ctest", "path": "."})
    assert judged(tmp_path, "--budget", 0.001)[:2] == ("inconclusive", {"unit/good": None})
    team(tmp_path)
    assert judged(tmp_path, "--changed", "README.md")[:2] == ("passed", {"unit/good": None})
    assert "none had to run" in covey("team", tmp_path, "--changed", "README.md").stdout


def test_a_skipped_test_is_no_pass_and_no_fault(tmp_path):
    write_suite(tmp_path, {"later": "pytest.skip()"})
    assert judged(tmp_path)[0] == "inconclusive"
    write_suite(tmp_path, {"later": "pytest.skip()", "now": "assert True"})
    verdict, members, cases = judged(tmp_path, "--jobs", 1)
    assert (verdict, members["unit/test_it.py::test_later"]) == ("passed", "inconclusive")
    assert cases == {"test_it.py::test_later": "skipped", "test_it.py::test_now": None}


def test_a_runner_that_fails_after_its_tests_fails_the_cycle_until_it_is_mended(tmp_path):
    write_suite(tmp_path, {"a": "assert True", "b": "assert True"})
    (tmp_path / "conftest.py").write_text("def pytest_sessionfinish(session):\n    session.exitstatus = 1\n")
    assert judged(tmp_path, "--jobs", 1)[0] == "failed"
    assert judged(tmp_path, "--jobs", 1, "--changed", "README.md")[0] == "failed"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_cycle_is_stopped_and_is_no_evidence(tmp_path, number):
    started = tmp_path / ".covey/started"
    started.parent.mkdir()
    for name in "ab":
        write_agent(tmp_path, name, target={"driver": "shell"},
                    commands=[{"name": "mark", "act": f"sut.run(['touch', '{started}'])"}])
    with subprocess.Popen([COVEY, "team", tmp_path, "--jobs", "1", "--time", "600", "--junit", tmp_path / "r.xml"],
                          stdout=subprocess.PIPE, text=True) as process:
        while not started.exists() and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(number)
        assert "Team stopped" in process.communicate(timeout=120)[0]
    assert process.returncode == 128 + number and cases_in(tmp_path / "r.xml")["a"] == "error"
    report = covey_json("team", tmp_path, "--show", 1)[1]
    assert report["verdict"] == "stopped" and [agent["verdict"] for agent in report["agents"]] == ["stopped", None]
    assert all(agent["ran"] for agent in team(tmp_path, "--changed", "README.md", steps=3)[1].values())
