"""Passed means checked, in the terminal, JSON, JUnit, HTML and the history alike."""
import json
import signal
import subprocess
import time
from pathlib import Path
from xml.etree import ElementTree

import pytest
from covey import COVEY, covey, covey_json, run, write_agent

COUNTER = {"state": {"n": 0}, "commands": [{"name": "up", "assert": "n >= 0", "adapt": "n += 1"}]}
PYTHON = {"driver": "python", "module": "./code_under_test.py"}


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COVEY_HISTORY", str(tmp_path / "history.db"))


def junit_problems(path="r.xml"):
    root = ElementTree.parse(path).getroot()
    found = [(case.get("classname"), child.get("type")) for case in root.iter("testcase") for child in case
             if child.tag in ("error", "failure")]
    assert int(root.get("errors")) + int(root.get("failures")) == len(found)
    return found


def check_everywhere(verdict, report):
    assert report["verdict"] == verdict
    assert junit_problems() == [("sample", verdict)]
    assert f"<title>sample: {verdict}</title>" in Path("r.html").read_text()
    assert [each["id"] for each in covey_json("history", "list", "--verdict", verdict)[1]["runs"]] == [report["run_id"]]
    stored = covey_json("history", "show", "last")[1]
    assert (stored["verdict"], stored["why"]) == (verdict, report["why"])
    assert covey("history", "check").returncode == 0


@pytest.mark.parametrize("cap", ["--steps", "--time"])
def test_a_run_of_no_steps_is_inconclusive(tmp_path, cap):
    status, report = covey_json("run", write_agent(tmp_path, **COUNTER), cap, 0, "--junit", "r.xml", "--html", "r.html")
    assert status == 4 and "no step ran" in report["why"]
    check_everywhere("inconclusive", report)


def interrupt(number, *arguments):
    Path("code_under_test.py").write_text("def call():\n    open('under-way', 'w').close()\n")
    process = subprocess.Popen([COVEY, *arguments, "--time", "200", "--junit", "r.xml", "--html", "r.html", "--json"],
                               stdout=subprocess.PIPE, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL))
    while not Path("under-way").exists() and process.poll() is None:
        time.sleep(0.02)
    process.send_signal(number)
    report = json.loads(process.communicate(timeout=60)[0])
    assert process.returncode == 128 + number
    return report


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interrupted_run_is_stopped(tmp_path, number):
    agent = write_agent(tmp_path, target=PYTHON, commands=[{"name": "call", "act": "sut.call()"}])
    check_everywhere("stopped", interrupt(number, "run", agent))


def test_a_folder_that_is_interrupted_starts_no_more_agents(tmp_path):
    for name in "ab":
        write_agent(tmp_path, name, target=PYTHON, commands=[{"name": "call", "act": "sut.call()"}])
    report = interrupt(signal.SIGTERM, "run", ".")
    assert (report["verdict"], len(report["runs"])) == ("stopped", 1) and "1 agent yet to run" in report["why"]


def test_a_run_that_skipped_every_assertion_is_inconclusive(tmp_path):
    agent = write_agent(tmp_path, commands=[{"name": "idle"}, {"name": "look", "assert": "true"}])
    assert run(agent, "--steps", 50)[0] == 0
    status, report = run(agent, "--steps", 50, "--skip", "look")
    assert status == 4 and "no check was reached" in report["why"]
    assert run(write_agent(tmp_path, commands=[{"name": "idle"}]), "--steps", 50)[0] == 0


def counter(check=None, **fields):
    """It counts to 3. `check` has the fields of a second command."""
    commands = [{"name": "up", "condition": "n < 3", "adapt": "n += 1"}]
    if check:
        commands.append({"name": "look", **check})
    return {"state": {"n": 0}, "commands": commands, **fields}


@pytest.mark.parametrize("fields", [
    lambda n: counter({"assert": f"if n == {n}: n > 0"}),
    lambda n: counter({"assert": ["m = n", f"if m > 0: if m == {n}: n > 0"]}),
    lambda n: counter({"condition": f"n == {n}", "assert": "n > 0"}),
    lambda n: counter({"condition": f"n == {n}", "to": "B"}, modes=[{"name": "A"}, {"name": "B", "assert": "n > 0"}]),
    lambda n: counter(commitments=[{"name": "c", "when": f"n == {n}", "then": "n == 3", "within": 1}]),
    lambda n: counter(purpose={"goals": [{"maximize": f"n == {n} ? n : null", "fail_beyond": 5}]}),
], ids=["guard", "two guards", "condition", "mode", "commitment", "quality"])
def test_a_check_counts_only_if_it_is_reached(tmp_path, fields):
    for count, expected in ((2, 0), (9, 4)):
        agent = write_agent(tmp_path, **fields(count))
        assert run(agent, "--steps", 200)[0] == expected
        for subject in ("model", "target"):
            assert covey("verify", agent, "--on", subject).returncode == expected


def test_an_assertion_of_false_checks_the_way_to_it(tmp_path):
    for check in ({"assert": "if n > 3: false"}, {"condition": "n > 3", "assert": "false"}):
        agent = write_agent(tmp_path, **counter(check))
        assert (run(agent, "--steps", 50)[0], covey("verify", agent).returncode) == (0, 0)


def test_a_search_does_not_check_what_comes_afterwards(tmp_path):
    agent = write_agent(tmp_path, **counter(afterwards=["count('up') > 0"]))
    assert (run(agent, "--steps", 50)[0], covey("verify", agent).returncode) == (0, 4)


@pytest.mark.parametrize("fields, is_mistake", [
    ({"adapt": "n == n + 1"}, True), ({"adapt": "if n > 0: n == 0"}, True), ({"act": ["y = 1", "y == n"]}, True),
    ({"act": "size([]) < 2"}, True), ({"arrange": "n != 1"}, True),
    ({"act": "n < n"}, False), ({"act": "y = n == 1", "assert": "y"}, False), ({"arrange": "require(n == 0)"}, False),
])
def test_a_comparison_that_goes_nowhere_is_refused(tmp_path, fields, is_mistake):
    done = covey("check", write_agent(tmp_path, **counter(fields)))
    assert (done.returncode, "this compares" in done.stderr + done.stdout) == (2 * is_mistake, is_mistake)


@pytest.mark.parametrize("assertions, is_mistake", [
    (["y = 2"], True), (["y = n"], True), (["y += 1"], True), (["if n > 0: y = 2"], True), (["typo = 2"], True),
    (["y = 2", "n >= 0"], True), (["y = 2", "y > 0"], True), (["y = size(r)"], True), (["r.status = 200"], True),
    (["r['status'] = 200", "r.body == ''"], True),
    (["wanted = n + 1", "wanted > n"], False), (["r = r.body", "r == ''"], False), (["ignored = size(r)"], False),
    (["if y == null: y = 1", "y == 1"], False), (["r.status = 0", "r.status == 0"], False),
])
def test_an_assignment_in_place_of_a_comparison_is_refused(tmp_path, assertions, is_mistake):
    agent = write_agent(tmp_path, state={"n": 0}, commands=[
        {"name": "a", "act": ["y = 1", "r = {'status': 500, 'body': ''}"], "assert": assertions, "adapt": "n = y"}])
    done = covey("check", agent)
    assert (done.returncode, "write == to compare" in done.stderr + done.stdout) == (2 * is_mistake, is_mistake)


def test_that_holds_for_a_mode_too(tmp_path):
    assert covey("check", write_agent(tmp_path, modes=[{"name": "A", "assert": "x = 1"}], **COUNTER)).returncode == 2


@pytest.mark.parametrize("goal, value, expected", [
    ({"maximize": "q", "fail_beyond": 3}, "0.0 / 0.0", 1), ({"minimize": "q", "fail_beyond": 0}, "0.0 / 0.0", 1),
    ({"maximize": "q"}, "0.0 / 0.0", 4), ({"maximize": "q", "fail_beyond": 3}, "null", 4),
    ({"maximize": "q", "fail_beyond": 3}, "1.0", 0),
])
def test_a_quality_that_is_no_number_does_not_pass(tmp_path, goal, value, expected):
    agent = write_agent(tmp_path, purpose={"goals": [goal]}, state={"q": None},
                        commands=[{"name": "a", "adapt": f"q = {value}"}])
    assert run(agent, "--steps", 50)[0] == expected
    assert covey("evolve", agent, "--no-history", "--evaluations", 20).returncode == expected


def test_a_replay_in_which_every_call_raises_is_inconclusive(tmp_path):
    Path("code_under_test.py").write_text("def call():\n    raise ValueError()\n")
    agent = write_agent(tmp_path, target=PYTHON, commands=[{"name": "call", "act": "r = attempt(sut.call())"}])
    assert covey("run", agent, "--steps", 30, "--episode-steps", 10, "--trace", "t.json").returncode == 4
    assert (covey("replay", "t.json").returncode, covey("replay", 1).returncode) == (4, 4)
    assert "no call reached" in covey("history", "list").stdout


@pytest.mark.parametrize("excuse, expected", [("mode == 'A'", 4), ("n == 0", 4), ("mode == 'B'", 0), ("n == 1", 0)])
def test_whether_a_refusal_was_demanded_is_judged_in_the_state_before_the_step(tmp_path: Path, excuse: str,
                                                                               expected: int) -> None:
    Path("code_under_test.py").write_text("def call():\n    raise ValueError()\n")
    agent = write_agent(tmp_path, target=PYTHON, state={"n": 0}, modes=[{"name": "A"}, {"name": "B"}], commands=[
        {"name": "call", "from": "A", "to": "B", "act": "r = attempt(sut.call())", "assert": f"{excuse} || !r.ok",
         "adapt": "n = 1"}])
    assert run(agent, "--steps", 10)[0] == expected
    assert covey("verify", agent, "--on", "target", "--no-history").returncode == expected


def has_passed_since():
    return [cause["passed_since"] for cause in covey_json("history", "failures")[1]["causes"]]


def test_a_failure_that_spans_episodes_replays_until_it_is_mended(tmp_path):
    source = "import itertools\ncalls = itertools.count()\ndef call():\n    return next(calls) != LAST\n"
    Path("code_under_test.py").write_text(source.replace("LAST", "95"))
    agent = write_agent(tmp_path, target=PYTHON, commands=[{"name": "call", "act": "y = sut.call()", "assert": "y"}])
    assert covey("run", agent, "--steps", 200, "--episode-steps", 10, "--seed", 1, "--trace", "t.json",
                 "--shrink-time", 0).returncode == 1
    assert covey("replay", 1).returncode == 1
    for source_of_test in ("t.json", 1):
        assert covey("export", source_of_test, "--as", "pytest", "-o", "test_it.py").returncode == 3
    assert not Path("test_it.py").exists()
    assert has_passed_since() == [False]
    Path("code_under_test.py").write_text(source.replace("LAST", "-100"))
    status, report = covey_json("replay", "t.json")
    assert status == 4 and "did not always show the failure" in report["why"]
    assert covey("replay", 1).returncode == 0
    assert has_passed_since() == [True]


def test_only_a_run_that_could_have_failed_shows_a_failure_to_be_mended(tmp_path):
    Path("code_under_test.py").write_text("def call():\n    return False\n")
    agent = write_agent(tmp_path, target=PYTHON, commands=[
        {"name": "call", "act": "y = sut.call()", "assert": "y"}, {"name": "idle", "assert": "true"}])
    assert covey("run", agent, "--steps", 50).returncode == 1
    assert covey("run", agent, "--steps", 50, "--skip", "call", "--trace", "other.json").returncode == 0
    assert covey("replay", "other.json").returncode == 0
    assert has_passed_since() == [False]
    Path("code_under_test.py").write_text("def call():\n    return 1 == 1\n")
    assert covey("replay", 1).returncode == 0
    assert has_passed_since() == [True]


def test_a_folder_has_the_worst_verdict_of_its_agents(tmp_path):
    (tmp_path / "deeper").mkdir()
    write_agent(tmp_path, "one", **COUNTER)
    write_agent(tmp_path / "deeper", "two", constants={"most": 1000}, invariants=["n < most"], **COUNTER)
    arguments = ["run", ".", "one.agent.json", "--steps", 100, "--junit", "r.xml", "--html", "r.html"]
    status, report = covey_json(*arguments)
    assert (status, report["verdict"], [each["agent"] for each in report["runs"]]) == (0, "passed", ["two", "one"])
    assert junit_problems() == []

    assert covey(*arguments, "--set", "nobodys=1").returncode == 2
    done = covey(*arguments, "--set", "most=3")
    assert done.returncode == 1 and "2 agents ran: failed" in done.stdout
    assert junit_problems() == [("two", "invariant")]
    assert Path("r.html").read_text().count("<article") == 2

    Path("broken.agent.json").write_text("{")
    status, report = covey_json(*arguments)
    assert (status, len(report["runs"]), len(report["problems"])) == (2, 2, 1)
    assert junit_problems() == [("covey", "out_of_order")]


def test_a_folder_without_agents_is_inconclusive(tmp_path):
    status, report = covey_json("run", tmp_path, "--junit", "r.xml")
    assert (status, report["verdict"], junit_problems()) == (4, "inconclusive", [("covey", "inconclusive")])


def test_an_agent_that_is_refused_leaves_no_green_report_of_an_earlier_run(tmp_path):
    agent = write_agent(tmp_path, **COUNTER)
    assert covey("run", agent, "--steps", 5, "--junit", "r.xml").returncode == 0
    agent.write_text("{")
    assert covey("run", agent, "--steps", 5, "--junit", "r.xml").returncode == 2
    assert junit_problems() == [("covey", "out_of_order")]
