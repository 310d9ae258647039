import json
import signal
import subprocess
import time

import pytest
from covey import COVEY, commands_of, covey, covey_json, write_agent
from verifying import verify

METER = """
import os, random
class Meter:
    def __init__(self, fault):
        self.fault, self.value, self.calls = fault, 0, []
    def add(self, amount):
        self.calls.append(amount)
        self.value += amount
        if self.fault == "crash" and self.value == 2:
            os.abort()
        wrong = {"shallow": self.value == 3, "deep": self.value == 15, "needle": self.calls == [2, 2, 1, 2]}
        return self.value + wrong.get(self.fault, 0)
    def read(self):
        self.calls.append(0)
        return self.value + (self.fault == "crash" or self.fault == "hidden" and self.calls[-2:] == [0, 0])
"""


def meter(folder, fault="", **fields):
    (folder / "meter.py").write_text(METER)
    return write_agent(folder, **{
        "target": {"driver": "python", "module": "./meter.py"}, "state": {"meter": None, "total": 0},
        "reset": f"meter = sut.Meter('{fault}')",
        "commands": [{"name": "add", "condition": "total < 20", "arrange": "x = any.int(1, 2)",
                      "act": "got = meter.add(x)", "assert": "got == total + x", "adapt": "total += x"},
                     {"name": "read", "act": "got = meter.read()", "assert": "got == total"}], **fields})


def conclusions(agent, *arguments):
    status, report = verify(agent, "--bridge", "--depth", 4, "--seed", 1, *(arguments or ("--steps", 3000)))
    assert status == (1 if report["issues"] else 0), report["why"]
    return [comparison["conclusion"] for comparison in report["comparisons"]]


def test_on_sound_code_all_four_checks_agree(tmp_path):
    assert conclusions(meter(tmp_path)) == ["agree"] * 3


def test_a_deep_fault_of_the_code_shows_in_the_first_comparison_alone(tmp_path):
    assert conclusions(meter(tmp_path, "deep")) == ["scope_too_small", "agree", "agree"]


def test_a_shallow_fault_of_the_code_shows_in_the_second_alone(tmp_path):
    assert conclusions(meter(tmp_path, "shallow")) == ["agree", "model_and_code_differ", "agree"]


def test_a_deep_flaw_of_the_design_shows_in_the_third_alone(tmp_path):
    assert conclusions(meter(tmp_path, invariants=["total < 21"])) == ["agree", "agree", "scope_misses"]


def test_tests_that_miss_a_shallow_flaw_are_too_weak(tmp_path):
    agent = meter(tmp_path, invariants=["total != 8"])
    assert conclusions(agent, "--steps", 3) == ["tests_too_weak", "agree", "agree"]


def test_without_a_pure_model_the_checks_of_the_code_are_still_made(tmp_path):
    agent = meter(tmp_path, "deep", invariants=["total != 16"], commands=[
        {"name": "add", "condition": "total < 20", "act": "got = meter.add(1)", "adapt": "total = got"}])
    assert conclusions(agent) == ["scope_too_small", "not_compared", "not_compared"]


def test_the_bridge_names_its_conclusions_for_people(tmp_path):
    words = covey("verify", meter(tmp_path, "shallow"), "--bridge", "--steps", 500, "--no-history").stdout
    assert "The model and the code differ" in words and "got == total + x: 4 != 3" in words


@pytest.mark.parametrize("fault, length", [("hidden", 2), ("needle", 4)])
def test_what_the_code_remembers_beyond_the_model_needs_every_sequence(tmp_path, fault, length):
    agent = meter(tmp_path, fault)
    report = verify(agent, "--on", "target")[1]
    assert report["verdict"] == "holds" and "remembers no more" in report["assumption"]
    assert report["assumption"] in covey("verify", agent, "--on", "target", "--no-history").stdout
    for how in (["--depth", 5], ["--every-sequence"]):
        report = verify(agent, "--on", "target", *how)[1]
        assert len(commands_of(report)) == length and report["failure"]["reproducible"]


def test_with_a_depth_every_sequence_runs_and_nothing_is_assumed(tmp_path):
    status, report = verify(meter(tmp_path), "--on", "target", "--depth", 4)
    assert (status, report["verdict"], report["assumption"]) == (0, "bounded", None)
    assert report["transitions"] == 3 + 9 + 27 + 81


def test_the_target_can_see_the_order_of_a_map(tmp_path):
    agent = write_agent(tmp_path, target={"driver": "python", "module": "json"}, state={"m": {}}, commands=[
        {"name": "a", "adapt": "m.a = 1"}, {"name": "b", "adapt": "m.b = 1"},
        {"name": "show", "act": "text = sut.dumps(m)", "assert": "!text.matches('b.*a')"}])
    assert commands_of(verify(agent, "--on", "target")[1]) == ["b", "a", "show"]


def test_the_draws_of_a_teardown_are_tried_too(tmp_path):
    agent = meter(tmp_path, teardown="x = meter.add(any.of([0, 1, 'two']))")
    assert "TypeError" in verify(agent, "--on", "target", "--depth", 1)[1]["failure"]["message"]


@pytest.mark.parametrize("fields, arguments, verdict, words", [
    ({"invariants": ["total < 99"]}, [], "holds", ""),
    ({}, ["--depth", 3], "bounded", ""),
    ({}, [], "inconclusive", "usual scope of 6 steps"),
    ({"commands": [{"name": "add", "act": "got = meter.add(1)", "adapt": "total = got"}]}, ["--depth", 3],
     "inconclusive", "no pure model"),
    ({"commands": [{"name": "add", "act": "got = meter.add(any.double(0.0, 1.0))"}]}, ["--depth", 2],
     "inconclusive", "Narrow the draws"),
    ({"commands": [{"name": "add", "adapt": "total += 1"}]}, ["--time", 1.5], "bounded", "")])
def test_the_bridge_holds_only_if_no_check_fell_short(tmp_path, fields, arguments, verdict, words):
    status, report = verify(meter(tmp_path, **fields), "--bridge", "--steps", 100, *arguments)
    assert (status, report["verdict"]) == (4 if verdict == "inconclusive" else 0, verdict)
    assert words in (report["why"] or "")


@pytest.mark.parametrize("how, number", [(["--on", "target"], signal.SIGINT), (["--bridge"], signal.SIGTERM)])
def test_an_interrupted_search_is_stopped(tmp_path, how, number):
    begun = tmp_path / "begun"
    agent = meter(tmp_path, commands=[{"name": "mark", "adapt": "total += 1",
                                       "act": [f"x = sut.os.makedirs('{begun}', 511, true)", "x = sleep(5)"]}])
    process = subprocess.Popen([COVEY, "verify", agent, "--no-history", "--json", *how], stdout=subprocess.PIPE)
    while process.poll() is None and not begun.exists():
        time.sleep(0.01)
    process.send_signal(number)
    assert json.loads(process.communicate()[0])["verdict"] == "stopped" and process.returncode == 128 + number


def test_a_crash_is_found_and_the_search_can_go_on_without_its_command(tmp_path):
    agent = meter(tmp_path, "crash")
    failure = verify(agent, "--on", "target")[1]["failure"]
    assert (failure["kind"], failure["steps"][0]["locals"]) == ("crash", {"x": 2})
    failures = verify(agent, "--on", "target", "--keep-going")[1]["failures"]
    assert {each["kind"] for each in failures} == {"crash", "assertion"}


def test_a_target_that_does_not_repeat_itself_is_not_said_to_hold(tmp_path):
    agent = meter(tmp_path, reset="total = sut.random.randrange(1000000000)",
                  commands=[{"name": "clear", "adapt": "total = 0"}])
    assert verify(agent, "--on", "target")[1]["bound"] == "unsteady"
    assert [verify(agent, "--on", "target", *depth)[0] for depth in ([], ["--depth", 2])] == [4, 4]


def test_a_counterexample_on_the_code_is_stored_for_replay(tmp_path):
    history = tmp_path / "history.db"
    run = covey_json("verify", meter(tmp_path, "shallow"), "--on", "target", "--history", history)[1]["run_id"]
    assert commands_of(covey_json("replay", run, "--history", history)[1]) == ["add", "add"]
