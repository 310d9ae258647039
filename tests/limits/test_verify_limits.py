import json

from capped import capped, limit, refusal
from covey import write_agent

GROWING = {"state": {"log": []}, "commands": [{"name": "add", "adapt": "log += [any.int(1, 200)]"}]}


def cut_short(agent, *arguments):
    done = capped("verify", agent, "--no-history", "--json", *arguments)
    assert done.returncode == 4, done.stderr
    return json.loads(done.stdout)


@limit("States of a search")
def test_a_model_without_end_ends_at_its_memory_limit(tmp_path):
    report = cut_short(write_agent(tmp_path, **GROWING), "--memory", 16)
    assert report["bound"] == "memory" and 8 << 20 < report["bytes"] <= 16 << 20


@limit("Values of a draw that is enumerated")
def test_a_wider_draw_is_tried_at_its_boundaries(tmp_path):
    report = cut_short(write_agent(tmp_path, commands=[{"name": "draw", "arrange": "x = any.int(1, 65537)"}]))
    assert (report["bound"], report["transitions"]) == ("draws", 5)


@limit("Combinations of one step's draws")
def test_a_step_with_countless_combinations_ends(tmp_path):
    draws = [f"x{index} = any.int(1, 200)" for index in range(5)]
    report = cut_short(write_agent(tmp_path, commands=[{"name": "draw", "arrange": draws}]))
    assert report["bound"] == "draws" and 1 << 20 <= report["transitions"] <= 1 << 21


@limit("Items of a list or map in Promela")
def test_a_list_that_grows_without_end_is_not_exported(tmp_path):
    assert "grows past 256 items" in refusal("export", write_agent(tmp_path, **GROWING), "--as", "promela")


@limit("States in DOT")
def test_a_large_graph_is_cut(tmp_path):
    done = capped("export", write_agent(tmp_path, **GROWING), "--as", "dot", "--graph", "states")
    assert done.stdout.count('label="log') == 2000 and "only the first 2000 states" in done.stderr.replace(",", "")
