"""A failure that needs earlier episodes, or shows only sometimes, shrinks and replays too."""
import json

import pytest
from covey import commands_of, covey, covey_json, run, write_agent

NOISE = [{"name": f"noise{n}", "arrange": "x = any.int(0, 99)"} for n in range(3)]
POOL = """
spoiled = False
class Box:
    def __init__(self): self.is_bad, self.is_marked = spoiled, False
    def mark(self, x): self.is_marked |= x > 50
    def is_good(self): return not self.is_bad
    def close(self):
        global spoiled
        spoiled |= self.is_marked
"""


def agent_for(folder, source, commands, **fields):
    (folder / "subject.py").write_text(source)
    return write_agent(folder, target={"driver": "python", "module": "./subject.py"}, commands=NOISE + commands,
                       **fields)


def pool_agent(folder, source=POOL):
    return agent_for(folder, source, [{"name": "mark", "arrange": "x = any.int(0, 99)", "act": "box.mark(x)"},
                                      {"name": "look", "assert": "box.is_good()"}],
                     state={"box": None}, reset="box = sut.Box()", teardown="box.close()")


def test_a_failure_that_needs_an_earlier_episode_keeps_just_that(tmp_path):
    trace, history = tmp_path / "t.json", ("--history", tmp_path / "h.db")
    report = covey_json("run", pool_agent(tmp_path), "--seed", 1, "--trace", trace, *history)[1]
    assert report["failure"]["reproducible"]
    assert (report["failure"]["earlier_episodes"], commands_of(report)) == ([["mark"]], ["look"])
    assert json.loads(trace.read_text())["earlier"] == [{"steps": [{"command": "mark", "draws": [{"int": 51}]}]}]
    assert covey("history", "check", *history).returncode == 0
    assert covey("replay", "last", *history).returncode == 1
    replayed = covey("replay", trace, "--no-history")
    assert replayed.returncode == 1 and "1 earlier episode" in replayed.stdout and "reset, mark" in replayed.stdout
    assert covey_json("run", pool_agent(tmp_path), *history)[1]["failure"]["found_at_step"] == 2

    refused = covey("export", trace, "-o", tmp_path / "test_box.py")
    assert refused.returncode == 2 and "earlier episodes" in refused.stderr
    pool_agent(tmp_path, POOL.replace("spoiled |= self.is_marked", "pass"))
    assert covey("replay", trace, "--no-history").returncode == 0


def test_what_builds_up_over_episodes_becomes_one_where_it_can(tmp_path):
    agent = agent_for(tmp_path, "import itertools\ntake = itertools.count(1).__next__",
                      [{"name": "take", "assert": "sut.take() < 12"}])
    report = run(agent, "--episode-steps", 5)[1]
    assert (report["failure"]["earlier_episodes"], commands_of(report)) == ([], ["take"] * 12)
    assert report["failure"]["reproducible"]


@pytest.mark.parametrize("chance", [0.3, 0.02])
def test_a_failure_that_shows_only_sometimes_is_shrunk_and_replayed_until_it_does(tmp_path, chance):
    commands = [{"name": "arm", "adapt": "armed = true"},
                {"name": "fire", "condition": "armed", "assert": "sut.works()"}]
    agent = agent_for(tmp_path, f"import random\ndef works(): return random.random() > {chance}", commands,
                      state={"armed": False})
    report = run(agent, "--strategy", "random", "--trace", tmp_path / "t.json")[1]
    assert report["failure"]["repeats"] > 0
    # Three replays in a row can all fail by chance, and the trace then passes for one that repeats.
    if not report["failure"]["reproducible"]:
        assert commands_of(report) == ["arm", "fire"]
        assert covey("replay", tmp_path / "t.json", "--no-history").returncode == 1


def test_shrinking_brings_in_no_command_that_is_skipped(tmp_path):
    agent = write_agent(tmp_path, state={"n": 0}, invariants=["n < 6"],
                        commands=[{"name": "leap", "adapt": "n += 6"}, {"name": "step", "adapt": "n += 1"}])
    assert commands_of(run(agent, "--skip", "leap")[1]) == ["step"] * 6


def test_a_failure_that_needs_a_sum_is_shrunk_by_merging_amounts(tmp_path):
    agent = agent_for(tmp_path, "def is_bad(total): return total == 2507",
                      [{"name": "pay", "arrange": "x = any.int(0, 1000)", "adapt": "total += x"},
                       {"name": "take", "arrange": "x = any.int(0, 1000)", "adapt": "total -= x"}],
                      state={"total": 0}, invariants=["!sut.is_bad(total)"])
    assert all(len(commands_of(run(agent, "--strategy", "random", seed=seed)[1])) <= 5 for seed in range(1, 6))
