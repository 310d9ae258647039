"""The planners, against a plain breadth-first search; and the PDDL reader."""
import itertools
import json
import os
import random
import subprocess
import sys

import pytest
from covey import covey, covey_json, shared

FERRY = """(define (domain Ferry) (:requirements :typing :negative-preconditions :equality :action-costs)
  (:types car van - vehicle port)
  (:constants home - port)
  (:predicates (at ?v - vehicle ?p - port) (ferry ?p - port) (aboard ?v - vehicle) (full) (closed ?p - port))
  (:functions (total-cost) - number (fare ?a ?b - port) - number)
  (:action sail :parameters (?a ?b - port)
    :precondition (and (ferry ?a) (not (= ?a ?b)) (not (closed ?b)))
    :effect (and (not (ferry ?a)) (ferry ?b) (increase (total-cost) (fare ?a ?b))))
  (:action board :parameters (?v - (either car van) ?p - port)
    :precondition (and (ferry ?p) (at ?v ?p) (not (full)))
    :effect (and (not (at ?v ?p)) (aboard ?v) (full) (increase (total-cost) 0.5)))
  (:action land :parameters (?v - vehicle ?p - port)
    :precondition (and (ferry ?p) (aboard ?v))
    :effect (and (at ?v ?p) (not (aboard ?v)) (not (full)))))
"""


def crossing(goal):
    return f"""(define (problem crossing) (:domain ferry) (:objects mini - car bus - van isle reef fort - port)
  (:init (ferry home) (at mini home) (at bus home) (closed fort) (= (total-cost) 0) (= (fare home fort) 1)
    (= (fare home isle) 10) (= (fare home reef) 2) (= (fare reef isle) 3) (= (fare isle home) 1))
  (:goal {goal}) (:metric minimize (total-cost)))"""


def files(folder, domain, problem):
    (folder / "domain.pddl").write_text(domain)
    (folder / "problem.pddl").write_text(problem)
    return "plan", "--pddl", folder / "domain.pddl", folder / "problem.pddl"


def conjunction(literals):
    return "(and " + " ".join(f"({fact})" if value else f"(not ({fact}))" for fact, value in literals.items()) + ")"


class RandomTask:
    def __init__(self, seed, facts, actions):
        rng = random.Random(seed)
        self.facts = [f"p{index}" for index in range(facts)]

        def literals(least, most):
            return {fact: rng.random() < 0.6 for fact in rng.sample(self.facts, rng.randint(least, most))}

        self.actions = {f"a{index}": (literals(1, 3), literals(1, 3)) for index in range(actions)}
        self.start = frozenset(rng.sample(self.facts, facts // 3))
        self.goal = literals(facts // 2, facts // 2)

    def write(self, folder):
        actions = "".join(f"(:action {name} :precondition {conjunction(before)} :effect {conjunction(after)})\n"
                          for name, (before, after) in self.actions.items())
        domain = f"(define (domain d) (:predicates {' '.join(f'({fact})' for fact in self.facts)})\n{actions})"
        start = " ".join(f"({fact})" for fact in sorted(self.start))
        return files(folder, domain, f"(define (problem p) (:init {start}) (:goal {conjunction(self.goal)}))")

    @staticmethod
    def holds(literals, state):
        return all((fact in state) == value for fact, value in literals.items())

    def after(self, state, action):
        before, effect = self.actions[action]
        if state is None or not self.holds(before, state):
            return None
        return state.difference(effect).union(fact for fact, value in effect.items() if value)

    def accepts(self, plan):
        state = self.start
        for action in plan:
            state = self.after(state, action)
        return state is not None and self.holds(self.goal, state)

    def shortest(self):
        layer, seen = {self.start}, set()
        for depth in itertools.count():
            if any(self.holds(self.goal, state) for state in layer):
                return depth
            seen |= layer
            layer = {self.after(state, action) for state in layer for action in self.actions} - seen - {None}
            if not layer:
                return None


def test_every_planner_agrees_with_breadth_first_search(tmp_path):
    verdicts = set()
    for seed in range(40):
        task = RandomTask(seed, facts=7, actions=14)
        shortest, command = task.shortest(), task.write(tmp_path)
        verdicts.add(shortest is None)
        for planner in ("heuristic", "random", "graphplan", "pop"):
            if planner == "pop" and (shortest is None or shortest > 6):
                continue  # Its search space has no end.
            status, answer = covey_json(*command, "--planner", planner)
            assert (status, answer["solved"]) == ((1, False) if shortest is None else (0, True)), (seed, planner)
            assert task.accepts(answer["plan"]) if answer["solved"] else answer["unreachable"], (seed, planner)
        assert covey_json(*command, "--optimal")[1]["cost"] == shortest, seed
    assert verdicts == {True, False}


def test_a_plan_for_a_task_with_many_states_has_no_needless_step(tmp_path):
    for seed in range(15):
        task = RandomTask(seed, facts=50, actions=260)
        plan = covey_json(*task.write(tmp_path))[1]["plan"]
        assert task.accepts(plan), seed
        assert not any(task.accepts(plan[:index] + plan[index + 1:]) for index in range(len(plan))), seed


def test_optimal_takes_the_cheapest_plan_and_not_the_shortest(tmp_path):
    command = files(tmp_path, FERRY, crossing("(AT mini isle)"))
    status, answer = covey_json(*command, "--optimal", "--plan-file", tmp_path / "plan")
    assert (status, answer["cost"]) == (0, 5.5)
    assert (tmp_path / "plan").read_text().splitlines()[:4] == [
        "(board mini home)", "(sail home reef)", "(sail reef isle)", "(land mini isle)"]


def test_optimal_finds_the_cheapest_plan_among_too_many_states_for_a_blind_search(tmp_path):
    """Each of 24 parts is bought, or else cut and then sanded."""
    rng = random.Random(1)
    costs = [[rng.randint(1, 9) for _ in range(3)] for _ in range(24)]
    actions = "".join(
        f"(:action {name}{part} :precondition {before} :effect (and ({after}{part}) (increase (total-cost) {cost})))"
        for part, three in enumerate(costs)
        for name, before, after, cost in zip(("buy", "cut", "sand"), ("()", "()", f"(rough{part})"),
                                             ("done", "rough", "done"), three))
    facts = "".join(f"(rough{part}) (done{part})" for part in range(24))
    goal = conjunction({f"done{part}": True for part in range(24)})
    command = files(tmp_path, f"(define (domain d) (:predicates {facts}) (:functions (total-cost)) {actions})",
                    f"(define (problem p) (:goal {goal}) (:metric minimize (total-cost)))")
    assert covey_json(*command, "--optimal")[1]["cost"] == sum(min(buy, cut + sand) for buy, cut, sand in costs)


@pytest.mark.parametrize("goal, parts, why", [
    ("(and (at mini isle) (closed isle))", ["(closed isle)"], "no action makes (closed isle) true"),
    ("(at bus fort)", ["(at bus fort)"], "but needs (not (closed fort))"),
    ("(and (aboard mini) (ferry isle) (aboard bus))", ["(aboard mini)", "(aboard bus)"], "never hold at once"),
])
def test_no_plan_names_the_part_of_the_goal_and_the_cause(tmp_path, goal, parts, why):
    status, answer = covey_json(*files(tmp_path, FERRY, crossing(goal)))
    assert (status, answer["solved"], answer["plan"]) == (1, False, [])
    [obstacle] = answer["unreachable"]
    assert sorted(obstacle["goals"]) == sorted(parts) and why in obstacle["why"]


@pytest.mark.parametrize("old, new, line, words", [
    ("(not (closed ?b))", "(or (closed ?b) (full))", 7, "'or' is not supported (disjunctive conditions)"),
    ("(aboard ?v) (full)", "(when (full) (aboard ?v))", 11, "conditional effects"),
    ("(not (closed ?b))", "(forall (?v - car) (aboard ?v))", 7, "universal quantifiers"),
    ("(not (closed ?b))", "(< (fare ?a ?b) 3)", 7, "numeric fluents"),
    ("(:action land", "(:durative-action land", 12, "durative actions"),
    ("(not (closed ?b))", "(not (closde ?b))", 7, "did you mean 'closed'?"),
    ("(not (closed ?b))", "(closed ?a ?b)", 7, "takes 1 argument, not 2"),
    ("van - vehicle", "van – vehicle", 2, "'–' has a word processor's dash"),
    ("car van -", "car\xa0van -", 2, "dash, quote or space"),
    ("(not (closed ?b))", "(" * 300, 7, "nested more than 250"),
])
def test_what_cannot_be_read_is_refused_by_name_and_line(tmp_path, old, new, line, words):
    done = covey(*files(tmp_path, FERRY.replace(old, new), crossing("(full)")))
    assert done.returncode == 2 and f"domain.pddl:{line}:" in done.stderr and words in done.stderr


@pytest.mark.parametrize("limit, outcome", [(("--time", 0.05), "time_limit"), (("--memory", 20), "memory_limit")])
def test_limits_end_even_the_grounding(tmp_path, limit, outcome):
    domain = """(define (domain d) (:predicates (p ?a ?b ?c ?d ?e))
      (:action a :parameters (?a ?b ?c ?d ?e) :effect (p ?a ?b ?c ?d ?e)))"""
    problem = f"(define (problem p) (:objects {' '.join(f'o{n}' for n in range(99))}) (:goal (p o1 o1 o1 o1 o1)))"
    status, answer = covey_json(*files(tmp_path, domain, problem), *limit)
    assert (status, answer["outcome"]) == (1, outcome)


def test_a_plan_is_written_into_a_pipe_and_not_over_it(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        assert covey(*files(tmp_path, FERRY, crossing("(aboard bus)")), "--plan-file", pipe).returncode == 0
        assert pipe.is_fifo() and reader.readline() == "(board bus home)\n"


def test_the_competition_tasks_get_valid_plans(tmp_path):
    folder = shared("data/pddl")
    for task in json.loads((folder / "reference.json").read_text())["ipc"]:
        paths = [folder / task["domain"], folder / task["problem"]]
        assert covey("plan", "--pddl", *paths, "--plan-file", tmp_path / "plan").returncode == 0, task["problem"]
        subprocess.run([sys.executable, shared("tools/validate_plan.py"), *paths, tmp_path / "plan"], check=True)
        if task["astar_lmcut"].get("search_seconds", 1) < 0.2:
            assert covey_json("plan", "--pddl", *paths, "--optimal")[1]["cost"] == task["optimal_cost"]
