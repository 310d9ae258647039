import json
import random
import shutil
import subprocess

import pytest
from covey import EXAMPLES, covey, write_agent
from random_models import RandomModel, random_statements
from verifying import check_in_spin, philosophers, verify

needs_spin = pytest.mark.skipif(not shutil.which("spin"), reason="spin is not installed")


def assert_spin_agrees(agent, folder, *arguments):
    report = verify(agent, *arguments)[1]
    verdict, states = check_in_spin(agent, folder, *arguments)
    assert verdict == ("holds" if report["skipped"] and report["verdict"] == "inconclusive" else report["verdict"])
    assert verdict == "violated" or states == report["states"] + 1


@needs_spin
@pytest.mark.parametrize("seed", range(5))
def test_spin_gives_the_same_verdict_and_states_for_a_random_model(tmp_path, seed):
    assert_spin_agrees(write_agent(tmp_path, **RandomModel(random.Random(seed)).fields()), tmp_path)


@needs_spin
@pytest.mark.parametrize("seed", range(4))
def test_spin_agrees_on_random_statements(tmp_path, seed):
    assert_spin_agrees(write_agent(tmp_path, **random_statements(random.Random(seed))), tmp_path)


@needs_spin
@pytest.mark.parametrize("invariant, verdict", [("f[1] == 0", "holds"), ("f[0] == 0 || size(m) == 0", "violated")])
def test_an_index_into_its_own_list_and_what_lasts_only_within_a_step(tmp_path, invariant, verdict):
    agent = write_agent(tmp_path, state={"f": [0, 0, 0], "m": {}, "q": [], "n": 0}, invariants=[invariant], commands=[
        {"name": "own", "condition": "f[0] == 0", "adapt": "f[f[0]] = 1"},
        {"name": "key", "adapt": ["m[any.int(0, 1)] = 1", "m = m.without(1)"]},
        {"name": "item", "adapt": ["q += [5, 6]", "n = q.sum()", "q = []"]}])
    assert verify(agent)[1]["verdict"] == verdict
    assert_spin_agrees(agent, tmp_path)


@needs_spin
def test_room_is_made_for_what_happens_late(tmp_path):
    assert_spin_agrees(write_agent(tmp_path, state={"n": 0, "log": []}, commands=[
        {"name": "up", "condition": "n < 2000", "adapt": ["n += 1", "if n == 1999: log += [1]"]}]), tmp_path)


@needs_spin
def test_a_step_may_write_more_cells_than_spin_takes_at_once(tmp_path):
    rows = {name: [0] * 220 for name in "abcde"}
    assert_spin_agrees(write_agent(tmp_path, state=rows, commands=[
        {"name": "fill", "adapt": [f"{name} = {name}.map(v, 1 - v)" for name in rows]},
        {"name": "draw", "adapt": ["a = b", "a[0] = any.int(0, 1)"]}]), tmp_path)


@pytest.mark.parametrize("state, adapt, invariant, words", [
    ({"n": 1}, "n = (n * 1103515245 + 12345) % 64", "true", "more than 32 bits"),
    ({"n": 1}, "if n < 5000000000: n += n", "true", "more than 32 bits"),
    ({"n": 0}, "n = n == 0 ? false : 0", "true", "values of several shapes"),
    ({"m": {"a": 1, "b": 2}}, "m = {'b': 2, 'a': 1}", "m.keys()[0] == 'a'", "order in which a map was filled"),
    ({"m": {"a": 1}, "n": 0}, "n = m[any.of(['a', 'b'])]", "true", "an error after 1 step")])
def test_what_would_mean_something_else_in_spin_is_refused(tmp_path, state, adapt, invariant, words):
    agent = write_agent(tmp_path, state=state, invariants=[invariant], commands=[{"name": "go", "adapt": adapt}])
    done = covey("export", agent, "--as", "promela")
    assert done.returncode == 2 and words in done.stderr, done.stderr


@needs_spin
@pytest.mark.parametrize("example, setting", [("bdi", "faulty=false"), ("bdi", "faulty=true"), ("deque", "capacity=2")])
def test_spin_agrees_on_the_model_of_an_agent_with_a_target(tmp_path, example, setting):
    assert_spin_agrees(EXAMPLES / example / f"{example}.agent.json", tmp_path, "--set", setting)


@needs_spin
def test_names_stay_names_in_promela(tmp_path):
    assert_spin_agrees(write_agent(tmp_path, state={"len": 0, "timeout": "é */"}, commands=[
        {"name": "*/ od \\", "condition": "len < 2", "adapt": ["len += 1", "timeout = 'é /*'"]}]), tmp_path)


def test_what_promela_cannot_say_is_refused_with_its_place(tmp_path):
    agent = write_agent(tmp_path, state={"word": "a"}, commands=[{"name": "grow", "adapt": "word = word.upperAscii()"}])
    done = covey("export", agent, "--as", "promela")
    assert done.returncode == 2 and "sample.agent.json:10:" in done.stderr and "upperAscii" in done.stderr


def drawn(agent, *arguments):
    """The labels of the nodes, and the number of arrows between them, as Graphviz reads them."""
    text = covey("export", agent, "--as", "dot", *arguments).stdout
    graph = json.loads(subprocess.check_output(["dot", "-Tdot_json"], input=text, text=True))
    return [node["label"] for node in graph["objects"][1:]], len(graph["edges"]) - 1


def test_dot_has_every_state_and_transition_of_a_small_model(tmp_path):
    agent = write_agent(tmp_path, **philosophers(3))
    report = verify(agent)[1]
    labels, arrows = drawn(agent)
    assert (len(set(labels)), arrows) == (report["states"], report["transitions"])


def test_dot_has_the_abstract_states_of_a_large_model():
    assert len(drawn(EXAMPLES / "stack/stack.agent.json")[0]) == 3


def test_dot_has_the_modes_as_they_are_drawn_and_keeps_names_as_text(tmp_path):
    agent = write_agent(tmp_path, modes=[{"name": 'a "b" \\'}, {"name": "c"}], commands=[{"name": '"]; x', "to": "c"}])
    assert drawn(agent) == (['a "b" \\\\', "c"], 2)
