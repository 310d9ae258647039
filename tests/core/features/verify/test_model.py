import random

import pytest
from covey import EXAMPLES, commands_of, covey, covey_json, write_agent
from random_models import RandomModel
from verifying import counts, philosophers, verify

COUNTER = {"state": {"n": 0}, "commands": [{"name": "up", "adapt": "n += 1"}]}
BDI = EXAMPLES / "bdi/bdi.agent.json"


def answer(report):
    failure = report["failure"]
    return report["verdict"], len(failure["steps"]) if failure else counts(report)


@pytest.mark.parametrize("seed", range(10))
def test_both_searches_agree_with_a_plain_one(tmp_path, seed):
    model = RandomModel(random.Random(seed))
    agent = write_agent(tmp_path, **model.fields())
    expected = model.search()
    assert answer(verify(agent, "--on", "model")[1]) == expected
    assert answer(verify(agent, "--on", "target")[1]) == expected


@pytest.mark.parametrize("broken, kind", [
    ({"assert": "x != 2777"}, "assertion"),
    ({"adapt": "n = x == 2777 ? 2 : 0", "to": "night"}, "commitment"),
    ({"adapt": "n = x == 2777 ? 1 : 0"}, "quality")])
def test_what_a_run_finds_verifying_finds(tmp_path, broken, kind):
    """The quality is NaN, which is within no limit."""
    agent = write_agent(
        tmp_path, state={"n": 0}, modes=[{"name": "day"}, {"name": "night"}],
        commands=[{"name": "draw", "condition": "n != 2", "arrange": "x = any.int(0, 3000)", **broken}],
        commitments=[{"when": "n == 2 && mode == 'night'", "then": "n == 0", "within": 3}],
        purpose={"goals": [{"maximize": "0.0 / double(n - 1)", "fail_beyond": 4}]})
    found = covey_json("run", agent, "--seed", 1, "--steps", 200_000, "--no-history")[1]["failure"]
    assert (found["kind"], len(found["steps"])) == (kind, 1)
    for on in ("model", "target"):
        verified = verify(agent, "--on", on)[1]["failure"]
        assert (verified["message"], len(verified["steps"])) == (found["message"], 1)


def test_the_answer_is_the_same_on_any_number_of_threads(tmp_path):
    fields = philosophers(10)
    assert {counts(verify(write_agent(tmp_path, **fields), "--jobs", jobs)[1])[0] for jobs in (1, 2, 5)} == {3 ** 10}
    fields["invariants"].append("stage.sum() < 20")
    failures = [verify(write_agent(tmp_path, **fields), "--jobs", jobs)[1]["failure"] for jobs in (1, 2, 5)]
    assert len(failures[0]["steps"]) == 20 and failures[0] == failures[1] == failures[2]


def test_a_state_may_be_wider_than_a_word(tmp_path):
    agent = write_agent(tmp_path, state={"lamps": [0] * 150, "at": 0, "odd": False}, commands=[
        {"name": "light", "condition": "at < 150", "adapt": ["lamps[at] = 1", "at += 1"]},
        {"name": "flip", "condition": "lamps[0] == lamps[149]", "adapt": "odd = !odd"}])
    assert counts(verify(agent)[1]) == (302, 304, 0)


def test_a_failing_state_is_preferred_to_a_failing_step_that_was_met_first(tmp_path):
    agent = write_agent(tmp_path, state={"n": 0}, invariants=["n != 2"], commands=[
        {"name": "one", "condition": "n == 0", "adapt": "n = 1"},
        {"name": "two", "condition": "n == 0", "adapt": "n = 2"},
        {"name": "break", "condition": "n == 1", "assert": "n == 0"}])
    assert commands_of(verify(agent)[1]) == ["two"]
    assert [each["kind"] for each in verify(agent, "--keep-going")[1]["failures"]] == ["invariant", "assertion"]


@pytest.mark.parametrize("draw, transitions", [
    ("any.int(0, 1000)", 1001), ("any.int(1, 65536)", 65536), ("any.string(0, 2, 'abc')", 13),
    ("any.string(2, 4, 'a')", 3), ("any.bytes(1, 1)", 256), ("any.list(0, 2, any.bool())", 7),
    ("any.int(0, any.int(0, 2))", 6), ("any.of(lists.range(300))", 300)])
def test_every_value_of_a_draw_is_tried(tmp_path, draw, transitions):
    status, report = verify(write_agent(tmp_path, commands=[{"name": "draw", "arrange": f"x = {draw}"}]))
    assert (status, report["transitions"], report["verdict"], report["bound"]) == (0, transitions, "holds", None)


def test_every_text_of_a_draw_is_another(tmp_path):
    agent = write_agent(tmp_path, state={"word": ""}, reset="word = any.string(2, 6, 'aéc')",
                        invariants=["word.matches('^[aéc]{2,6}$')"], commands=[{"name": "rest"}])
    assert answer(verify(agent)[1]) == ("holds", (sum(3 ** size for size in range(2, 7)),) * 2 + (0,))


@pytest.mark.parametrize("on", ["model", "target"])
def test_one_value_in_a_thousand_is_found(tmp_path, on):
    agent = write_agent(tmp_path, commands=[{"name": "draw", "arrange": "x = any.int(0, 1000)", "assert": "x != 777"}])
    status, report = verify(agent, "--on", on)
    assert (status, report["failure"]["steps"][0]["locals"]) == (1, {"x": 777})


@pytest.mark.parametrize("on", ["model", "target"])
@pytest.mark.parametrize("draw", ["any.double(0.0, 1.0)", "any.string(0, 1)", "any.int(0, 1000000000)"])
def test_a_draw_that_was_sampled_is_inconclusive_whatever_the_depth(tmp_path, on, draw):
    agent = write_agent(tmp_path, state={"n": 0}, commands=[
        {"name": "up", "arrange": f"x = {draw}", "adapt": "n += 1"}])
    status, report = verify(agent, "--on", on, "--depth", 2)
    assert (status, report["verdict"]) == (4, "inconclusive") and "Narrow the draws" in report["why"]


@pytest.mark.parametrize("how", [["--on", "model"], ["--on", "target"], ["--bridge"]])
def test_a_search_of_no_step_is_inconclusive(tmp_path, how):
    status, report = verify(write_agent(tmp_path, **philosophers(2)), *how, "--depth", 0)
    assert (status, report["verdict"]) == (4, "inconclusive") and "No step ran" in report["why"]


CALL = {"name": "call", "act": "y = sut.sqrt(4.0)"}


@pytest.mark.parametrize("fields, verdict", [
    ({"commands": [{**CALL, "assert": "y == 3.0"}]}, "inconclusive"),
    ({"commands": [{**CALL, "assert": "sut.sqrt(double(any.int(1, 2))) == 3.0"}]}, "inconclusive"),
    ({"commands": [CALL], "invariants": ["sut.pi == 3.0"]}, "inconclusive"),
    ({"commands": [CALL], "modes": [{"name": "on", "assert": "sut.pi == 3.0"}]}, "inconclusive"),
    ({"commands": [{**CALL, "assert": "y == 3.0"}], "purpose": {"goals": [{"reach": "n == 0"}]}}, "inconclusive"),
    ({"commands": [{**CALL, "assert": "y == 3.0"}], "invariants": ["n == 0"]}, "holds"),
    ({"commands": [CALL]}, "holds")])
def test_a_model_does_not_hold_if_every_assertion_was_skipped(tmp_path, fields, verdict):
    agent = write_agent(tmp_path, target={"driver": "python", "module": "math"}, state={"n": 0}, **fields)
    status, report = verify(agent)
    assert (status, report["verdict"]) == (0 if verdict == "holds" else 4, verdict)
    assert ("none was checked" in covey("verify", agent, "--no-history").stdout) == (verdict == "inconclusive")


@pytest.mark.parametrize("on", ["model", "target"])
@pytest.mark.parametrize("limit, bound", [(["--depth", 7], "depth"), (["--time", 0.2], "time")])
def test_a_search_that_is_cut_short_names_its_bound(tmp_path, on, limit, bound):
    status, report = verify(write_agent(tmp_path, **COUNTER), "--on", on, *limit)
    assert (status, report["verdict"], report["bound"]) == (0, "bounded", bound)
    assert bound != "depth" or counts(report) == (8, 7, 0)


@pytest.mark.parametrize("on", ["model", "target"])
def test_at_its_memory_limit_it_is_inconclusive(tmp_path, on):
    status, report = verify(write_agent(tmp_path, **philosophers(13)), "--on", on, "--memory", 1)
    assert (status, report["verdict"], report["bound"]) == (4, "inconclusive", "memory")
    assert 1 << 18 < report["bytes"] <= 1 << 20


def test_the_order_of_a_map_counts_only_where_the_agent_can_see_it(tmp_path):
    fields = {"state": {"m": {}}, "commands": [{"name": "put", "adapt": "m[any.of(['a', 'b'])] = 1"}]}
    assert verify(write_agent(tmp_path, **fields))[1]["states"] == 4
    report = verify(write_agent(tmp_path, **fields, invariants=["m.keys() != ['b', 'a']"]))[1]
    assert answer(report) == ("violated", 2)


def test_goals_dead_ends_and_idle_commands_are_reported_and_can_be_demanded(tmp_path):
    goals = [{"reach": "n == 2"}, {"reach": "n == 9"}]
    agent = write_agent(tmp_path, purpose={"goals": goals}, state={"n": 0}, commands=[
        {"name": "up", "condition": "n < 3", "adapt": "n += 1"}, {"name": "never", "condition": "n > 3"}])
    for on in ("model", "target"):
        status, report = verify(agent, "--on", on)
        assert [(goal["reachable"], goal["way"]) for goal in report["goals"]] == [(True, ["up"] * 2), (False, None)]
        assert (status, report["way_to_dead_end"], report["never_enabled"]) == (0, ["up"] * 3, ["never"])
    assert verify(agent, "--depth", 1)[1]["goals"][0]["reachable"] is None
    assert [verify(agent, demand)[0] for demand in ("--require-goal", "--forbid-dead-ends")] == [1, 1]


def test_a_limit_on_a_quality_is_checked(tmp_path):
    agent = write_agent(tmp_path, **COUNTER, purpose={"goals": [{"maximize": "n", "fail_beyond": 4}]})
    failure = verify(agent)[1]["failure"]
    assert (failure["kind"], len(failure["steps"])) == ("quality", 5)


@pytest.mark.parametrize("on", ["model", "target"])
@pytest.mark.parametrize("command, words", [({"adapt": ["n += 1", "n = 4 / (2 - n)"]}, "zero"),
                                            ({"condition": "n > 0"}, "no command is enabled")])
def test_a_mistake_of_the_agent_puts_it_out_of_order(tmp_path, on, command, words):
    status, report = verify(write_agent(tmp_path, state={"n": 1 if "adapt" in command else 0},
                                        commands=[{"name": "go", **command}]), "--on", on)
    assert (status, report["verdict"], report["failure"]) == (3, "out_of_order", None) and words in report["problem"]


def test_what_needs_the_target_is_skipped_but_its_draws_stay_in_the_counterexample(tmp_path):
    push = {"name": "push", "act": "q.append(any.int(7, 9))", "assert": "size(q) > 0", "adapt": "top = any.int(0, 2)"}
    agent = write_agent(tmp_path, target={"driver": "python", "module": "collections"}, state={"q": None, "top": 0},
                        reset="q = sut.deque()", invariants=["size(q) >= 0", "top != 2"], commands=[push])
    status, report = verify(agent, "--trace", tmp_path / "way.trace.json")
    assert (status, [line["source"] for line in report["skipped"]]) == (1, ["size(q) >= 0", "size(q) > 0"])
    assert report["transitions"] >= 9
    assert covey_json("replay", tmp_path / "way.trace.json", "--no-history")[1]["failure"]["kind"] == "invariant"


def test_an_agent_without_a_pure_model_is_refused_with_the_statement():
    done = covey("verify", EXAMPLES / "cleaning-robot/cleaning-robot.agent.json", "--on", "model")
    assert done.returncode == 2 and "lowest_battery = now.lowest_battery" in done.stderr


def test_paths_are_counted_to_their_end_or_to_the_depth(tmp_path):
    agent = write_agent(tmp_path, state={"n": 0}, commands=[
        {"name": f"add_{size}", "condition": f"n + {size} <= 10", "adapt": f"n += {size}"} for size in (1, 2)])
    assert verify(agent, "--count-paths")[1]["paths"] == 89
    assert verify(agent, "--count-paths", "--depth", 4)[1]["paths"] == 16
    assert verify(write_agent(tmp_path, **philosophers(3)), "--count-paths")[1]["paths"] == "Infinity"


@pytest.mark.parametrize("on", ["model", "target"])
def test_the_bdi_agent_is_right_and_its_faulty_version_breaks_both_properties(on):
    report = verify(BDI, "--on", on)[1]
    assert report["verdict"] == "holds" and counts(report) == counts(verify(BDI)[1])
    lift, escape = verify(BDI, "--on", on, "--set", "faulty=true", "--keep-going")[1]["failures"]
    assert [step["command"] for step in lift["steps"]] == ["call_lift", "alarm_on", "enter_lift"]
    assert (escape["kind"], escape["reproducible"]) == ("commitment", True)


@pytest.mark.parametrize("arguments",
                         [["--memory", 0], ["--jobs", 0], ["--bridge", "--on", "model"], ["--every-sequence"]])
def test_options_that_make_no_sense_are_refused(arguments):
    done = covey("verify", BDI, *arguments)
    assert done.returncode == 2 and arguments[0] in done.stderr
