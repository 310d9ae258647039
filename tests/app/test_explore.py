"""How well the adaptive strategy covers, how deep it goes, and how short its traces get. Counted in steps."""
import random
import sqlite3
import sys
from contextlib import closing

import pytest
from covey import commands_of, covey_json, run, shared, write_agent
from workloads import copy_faults, hide_in_target, stack_agent

DOORS = {"modes": [{"name": name} for name in ("shut", "open", "locked")], "state": {"knocks": 0}, "view": "knocks",
         "commands": [{"name": "open", "from": "shut", "to": "open", "requirements": ["R1"]},
                      {"name": "close", "from": "open", "to": "shut"},
                      {"name": "lock", "from": "shut", "to": "locked", "requirements": ["R2"]},
                      {"name": "unlock", "from": "locked", "to": "shut", "condition": "knocks == 2",
                       "adapt": "knocks = 0"},
                      {"name": "knock", "from": "locked", "condition": "knocks < 2", "adapt": "knocks += 1"}]}


@pytest.fixture(scope="module")
def models():
    sys.path.insert(0, str(shared("tools")))
    import models
    return models


def guarded_model(models, folder, size, seed):
    model = models.guarded(size, random.Random(f"{seed}/{size}"))
    return write_agent(folder, model.name, state=model.state, commands=model.commands), model.known


@pytest.mark.parametrize("goal, total", [("commands", 5), ("pairs", 8), ("triples", 10), ("states", 5),
                                         ("transitions", 6), ("requirements", 2)])
def test_each_kind_of_goal_is_counted_exactly_and_met(tmp_path, goal, total):
    status, report = run(write_agent(tmp_path, purpose={"goals": [{"cover": goal}]}, **DOORS), "--until-goal")
    assert report["goals"] == [{"cover": goal, "covered": total, "total": total, "met": True}]
    assert status == 0 and report["steps"] <= 3 * total


def test_a_tour_is_as_short_as_the_greedy_one(tmp_path, models, monkeypatch):
    monkeypatch.setattr(models, "WALKS", 1)
    agent, known = guarded_model(models, tmp_path, 20, seed=1)
    for file, pairs, greedy in ((agent, known["feasible_pairs"], known["steps_greedy"]),
                                (shared("peers/session.agent.json"), 53, 113)):
        report = run(file, "--until-goal")[1]
        assert report["coverage"]["pairs"]["covered"] == report["coverage"]["pairs"]["total"] == pairs
        assert report["steps"] <= 1.15 * greedy


def test_a_hidden_model_is_learned_and_the_next_run_starts_warm(tmp_path, models, monkeypatch):
    monkeypatch.setattr(models, "WALKS", 1)
    model, known = guarded_model(models, tmp_path, 20, seed=2)
    agent = hide_in_target(model, tmp_path)

    def steps_to_all_pairs(seed):
        report = covey_json("run", agent, "--steps", 15000, "--seed", seed, "--history", tmp_path / "db")[1]
        with closing(sqlite3.connect(tmp_path / "db")) as history, history:
            history.execute("DELETE FROM corpus")
        pairs = report["coverage"]["pairs"]
        assert pairs["covered"] == known["feasible_pairs"]
        return pairs["last_new_at_step"]

    cold = steps_to_all_pairs(1)
    assert steps_to_all_pairs(1) < cold
    agent.write_text(agent.read_text() + "\n")
    assert steps_to_all_pairs(1) == cold


@pytest.mark.parametrize("size", [32, 1024])
def test_a_deep_fault_of_a_stack_is_found_and_shrunk(tmp_path, size):
    report = run(stack_agent(tmp_path, faulty_size=size), "--steps", 50 * (size + 1))[1]
    assert commands_of(report) == ["push"] * size + ["pop"]


def test_the_faults_of_the_ring_are_found_and_shrunk(tmp_path):
    expected = copy_faults(shared("data/faults"), tmp_path)
    for name in ("ring-guided", "ring-unguided"):
        failure = run(tmp_path / f"{name}.agent.json", "--steps", 50 * 1025)[1]["failure"]
        assert (failure["kind"], len(failure["steps"])) == (expected[name]["kind"], expected[name]["shrunk_steps"])


@pytest.mark.parametrize("reported_by_target", [False, True])
def test_a_combination_lock_is_opened(tmp_path, reported_by_target):
    code = random.Random(5).choices(range(4), k=30)
    (tmp_path / "lock.py").write_text(f"def press(at, key): return at + 1 if {code}[at] == key else 0\n")
    press = "sut.press(at, {0})" if reported_by_target else "code[at] == {0} ? at + 1 : 0"
    agent = write_agent(tmp_path, target={"driver": "python", "module": "./lock.py"}, constants={"code": code},
                        state={"at": 0}, invariants="at < 30",
                        commands=[{"name": str(key), "adapt": "at = " + press.format(key)} for key in range(4)])
    assert commands_of(run(agent, "--steps", 6000 if reported_by_target else 1500)[1]) == list(map(str, code))


def test_a_condition_beyond_the_searched_model_is_climbed_to(tmp_path):
    commands = [{"name": name, "adapt": f"{name} += 1"} for name in "abc"]
    commands += [{"name": "clear", "adapt": ["a = 0", "b = 0", "c = 0"]},
                 {"name": "far", "condition": ["a == 70", "b + c == 150"], "assert": "false"}]
    report = run(write_agent(tmp_path, state=dict.fromkeys("abc", 0), commands=commands), "--steps", 5000)[1]
    assert len(commands_of(report)) == 221


def test_a_detour_is_replaced_by_a_shorter_way(tmp_path):
    commands = [{"name": "walk", "condition": "at < 6", "adapt": "at += 1"},
                {"name": "jump", "condition": "at == 0", "adapt": "at = 3"},
                {"name": "fall", "condition": "at == 6", "assert": "false"}]
    agent = write_agent(tmp_path, state={"at": 0}, commands=commands)
    for seed in range(4):
        assert commands_of(run(agent, "--strategy", "random", seed=seed)[1]) == ["jump", *["walk"] * 3, "fall"]


def test_planning_sets_the_draws_that_a_goal_needs(tmp_path):
    agent = write_agent(tmp_path, purpose={"goals": [{"reach": "dialled == [201, 7]"}]}, state={"dialled": []},
                        commands=[{"name": "dial", "condition": "size(dialled) < 2",
                                   "adapt": "dialled += [any.int(0, 255)]"}])
    report = run(agent, "--until-goal", "--steps", 10)[1]
    assert (report["goal_met"], report["steps"]) == (True, 2)
