import json
import random
import shutil
import subprocess

import pytest
from covey import EXAMPLES, covey, write_agent
from random_models import RandomModel
from verifying import check_in_spin, philosophers, verify

needs_spin = pytest.mark.skipif(not shutil.which("spin"), reason="spin is not installed")


def assert_spin_agrees(agent, folder, *arguments):
    report = verify(agent, *arguments)[1]
    verdict, states = check_in_spin(agent, folder, *arguments)
    assert verdict == report["verdict"]
    assert verdict == "violated" or states == report["states"] + 1


@needs_spin
@pytest.mark.parametrize("seed", range(5))
def test_spin_gives_the_same_verdict_and_states_for_a_random_model(tmp_path, seed):
    assert_spin_agrees(write_agent(tmp_path, **RandomModel(random.Random(seed)).fields()), tmp_path)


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
