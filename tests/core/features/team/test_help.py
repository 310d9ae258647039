"""Agents help each other on real C code, measured by gcov."""
import json

import pytest
from covey import covey, covey_json, write_agent
from teams import add_heavy_parcels, build, counter, post_office, sent, set_willingness, team


@pytest.fixture
def changed(tmp_path):
    """The example after one cycle in which all met their goals, and after a change that letters cannot reach."""
    status, agents, report = team(post_office(tmp_path))
    assert status == 0 and all(agent["goal_met"] for agent in agents.values()) and not sent(report, "request")
    add_heavy_parcels(tmp_path)
    return tmp_path


def test_the_agent_that_can_help_covers_the_lost_branch_and_the_other_discards(changed):
    status, agents, report = team(changed, "--changed", "postage.c", "--evidence", changed / "evidence")
    assert status == 0
    assert sorted(sent(report, "request")) == [("letters", "addresses"), ("letters", "freight")]
    assert sent(report, "discard") == [("addresses", "letters")]
    assert sent(report, "accept") == sent(report, "evidence") == [("freight", "letters")]
    assert {form for form in ("time", "coverage") if sent(report, "broadcast", form)} == {"time", "coverage"}
    letters = agents["letters"]
    assert (letters["state"], letters["goal_met"], letters["missed"]) == ("idle", True, ["postage.c:12#1"])
    assert not agents["addresses"]["ran"] and "nothing that has changed" in agents["addresses"]["why"]

    trace, = (changed / "evidence").iterdir()
    status, replayed = covey_json("replay", trace, "--no-history")
    assert (status, replayed["agent"]) == (0, "freight")
    assert any(sum(draw["int"] for draw in step["draws"]) > 20000 for step in json.loads(trace.read_text())["steps"])

    assert covey_json("team", changed, "--show", report["team_run_id"])[1]["messages"] == report["messages"]
    again = team(changed, "--changed", "postage.c")[2]
    assert sent(again, "request") == sent(again, "request", "delegation") == [("letters", "freight")]


@pytest.mark.parametrize("name, setting, proposed", [("freight", {"give": 0}, "advice"),
                                                     ("letters", {"ask": 0}, "raise_ask"),
                                                     ("freight", {"give_when": "team.peer != 'letters'"}, "advice")])
def test_with_no_help_the_agent_ends_out_of_order_with_proposals(changed, name, setting, proposed):
    set_willingness(changed / f"{name}.agent.json", **setting)
    status, agents, report = team(changed, "--changed", "postage.c")
    letters = agents["letters"]
    assert (status, letters["state"], letters["goal_met"]) == (3, "out_of_order", False)
    assert not sent(report, "accept") and bool(sent(report, "request")) == (name == "freight")
    assert [proposal["kind"] for proposal in letters["proposals"]] == [proposed, "lower_goal", "drop_goal"]

    assert covey("team", changed / "letters.agent.json", "--accept", 2).returncode == 0
    status, agents, report = team(changed, "--changed", "postage.c")
    assert (status, agents["letters"]["goal_met"]) == (0, True)
    assert [move["state"] for move in report["decisions"]
            if (move["agent"], move["decision"]) == ("letters", "move")][:3] == ["regenerate", "idle", "execute"]


def test_under_a_budget_help_is_a_short_errand(changed):
    team(changed, "--alone", steps=20_000)
    status, agents, report = team(changed, "--changed", "letters.agent.json", "--budget", 1000,
                                  steps=20_000)
    assert status == 0 and sent(report, "evidence") == [("freight", "letters")]
    assert agents["freight"]["why"] == "It ran to help letters."
    runs = covey_json("history", "list", cwd=changed)[1]["runs"]
    assert [run["agent"] for run in runs[:2]] == ["freight", "letters"] and runs[0]["steps"] < runs[1]["steps"] / 2


def test_help_needs_no_history(changed):
    status, agents, report = team(changed, "--no-history", "--jobs", 1)
    assert status == 0 and sent(report, "evidence") == [("freight", "letters")] and report["team_run_id"] is None


def test_a_helper_that_meets_a_fault_in_the_new_branch_reports_it(changed):
    source = changed / "postage.c"
    source.write_text(source.read_text().replace("cents += 1500", "cents -= 1500"))
    build(changed)
    status, agents, report = team(changed, "--changed", "postage.c")
    assert (status, agents["freight"]["verdict"], agents["letters"]["state"]) == (1, "failed", "idle")
    assert sent(report, "broadcast", "faults") == [("freight", None)]


def test_a_request_escalates_to_one_who_would_not_otherwise_give(changed):
    set_willingness(changed / "freight.agent.json", give=0.15, reports_to="addresses")
    set_willingness(changed / "letters.agent.json", reports_to="addresses", urgency=0.4)
    set_willingness(changed / "addresses.agent.json", reports_to="letters")
    status, agents, report = team(changed, "--changed", "postage.c")
    assert sent(report, "request", "chain") == [("letters", "freight"), ("freight", "addresses")]
    assert sent(report, "request", "escalation") == [("letters", "addresses"), ("addresses", "freight")]
    assert status == 0 and agents["letters"]["goal_met"]


def test_what_if_shows_the_cost_of_unwillingness(changed):
    for _ in range(3):
        team(changed, "--changed", "postage.c")
    status, forecast = covey_json("team", changed, "--what-if", "freight.give=0", "--cycles", 100)
    present, other = forecast["present"][-1], forecast["what_if"][-1]
    assert status == 0 and len(forecast["what_if"]) == 100
    assert other["out_of_order"] > present["out_of_order"] and other["faults_seeded"] == present["faults_seeded"]
    same = covey_json("team", changed, "--what-if", "give=0.5")[1]
    assert same["present"] == same["what_if"]
    assert "'nobody' is not in the team" in covey("team", changed, "--what-if", "nobody.ask=1").stderr


def test_requirements_and_reach_goals_are_delegated_too(tmp_path):
    goals = [{"cover": "requirements"}, {"reach": "n == 5"}]
    write_agent(tmp_path, "low", **counter(2, purpose={"requirements": ["R7"], "goals": goals}))
    high = counter(6, purpose={"goals": goals[1:]})
    high["commands"][1]["requirements"] = ["R7"]
    write_agent(tmp_path, "high", **high)
    status, agents, report = team(tmp_path)
    assert status == 0 and agents["low"]["missed"] == ["requirement R7", "'n == 5'"] and agents["low"]["goal_met"]
    evidence, = [message["evidence"] for message in report["messages"] if message["kind"] == "evidence"]
    last = {piece["closes"][0]: piece["trace"]["steps"][-1]["command"] for piece in evidence}
    assert last == {"requirement R7": "down", "'n == 5'": "up"}
