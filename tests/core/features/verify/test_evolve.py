import pytest
from covey import EXAMPLES, commands_of, covey, covey_json, run, write_agent
from verifying import evolve

SEARCHES = ["hill", "annealing", "tabu", "genetic", "evolution", "swarm", "nsga2"]


def darts(folder, **limit):
    """The quality depends on the environment alone: how far four numbers are from their marks."""
    return write_agent(folder, state={"miss": None}, commands=[{"name": "rest"}],
                       purpose={"goals": [{"minimize": "miss", **limit}]},
                       reset=["x = any.list(4, 4, any.int(0, 1000))",
                              "miss = lists.range(4).map(i, math.abs(x[i] - [137, 802, 455, 311][i])).sum()"])


def ladder(folder, **limit):
    """The quality depends on the sequence: only the right foot on the right rung gets higher."""
    return write_agent(folder, state={"height": 0}, purpose={"goals": [{"maximize": "height", **limit}]}, commands=[
        {"name": "climb", "arrange": "foot = any.int(0, 2)", "adapt": "height = foot == height % 3 ? height + 1 : 0"},
        {"name": "slip", "adapt": "height = 0"}])


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize("make, sign", [(darts, -1), (ladder, 1)])
def test_each_search_goes_further_than_chance(tmp_path, make, sign, search):
    def score(name):
        reports = [evolve(make(tmp_path), "--search", name, "--evaluations", 1500, "--episode-steps", 40, seed=seed)[1]
                   for seed in (1, 2, 3)]
        assert {report["evaluations"] for report in reports} == {1500}
        return sign * sum(report["best"]["value"] for report in reports)
    assert score(search) > score("random")


def test_a_seed_repeats_a_search_and_the_best_test_replays_to_its_value(tmp_path):
    trace = tmp_path / "best.trace.json"
    first, second = (evolve(ladder(tmp_path), "--evaluations", 400, "--trace", trace)[1] for _ in range(2))
    assert first["best"] == second["best"] and len(first["generations"]) == 20
    records = [each["best"][0] for each in first["generations"]]
    assert records == sorted(records) and records[-1] == first["best"]["value"]
    ladder(tmp_path, fail_beyond=first["best"]["value"] - 1)
    assert len(commands_of(covey_json("replay", trace, "--no-history")[1])) == len(first["best"]["steps"])


@pytest.mark.parametrize("command", ["evolve", "run"])
def test_going_beyond_the_limit_is_a_finding_that_is_shrunk(tmp_path, command):
    agent = ladder(tmp_path, fail_beyond=11)
    status, report = evolve(agent, "--evaluations", 20000) if command == "evolve" else run(agent, "--steps", 500000)
    failure = report["failure"]
    assert (status, failure["kind"], failure["reproducible"], report["goal_met"]) == (1, "quality", True, False)
    assert [step["locals"]["foot"] for step in failure["steps"]] == [0, 1, 2] * 4


def test_a_plain_run_drives_a_quality_and_says_how_far(tmp_path):
    adaptive, blind = (run(darts(tmp_path), "--steps", 200000, "--strategy", name)[1]
                       for name in ("adaptive", "random"))
    assert adaptive["best"]["value"] < 10 < blind["best"]["value"]
    assert adaptive["goal_met"] and not adaptive["warnings"]


def test_several_goals_give_a_front_in_which_none_beats_another(tmp_path):
    agent = write_agent(tmp_path, state={"x": 0, "y": 0}, commands=[{"name": "rest"}],
                        reset=["x = any.int(0, 30)", "y = x * x + any.int(0, 500)"],
                        purpose={"goals": [{"maximize": "x"}, {"minimize": "y"}]})
    report = evolve(agent, "--evaluations", 2000, "--episode-steps", 1)[1]
    front = [each["values"] for each in report["front"]]
    assert report["search"] == "nsga2" and len(front) > 20
    assert all(a[0] > b[0] and a[1] > b[1] for a, b in zip(front, front[1:]))
    assert evolve(agent, "--goal", 2)[1]["best"]["value"] == 0


def test_a_quality_that_is_no_number_puts_the_agent_out_of_order(tmp_path):
    agent = write_agent(tmp_path, purpose={"goals": [{"maximize": "'high'"}]}, commands=[{"name": "a"}])
    status, report = evolve(agent)
    assert status == 3 and "expected a number" in report["problem"]


def test_what_cannot_be_evolved_is_refused(tmp_path):
    assert "'maximize' or 'minimize'" in covey("evolve", EXAMPLES / "deque/deque.agent.json").stderr
    done = covey("evolve", ladder(tmp_path), "--search", "ants")
    assert done.returncode == 2 and "annealing" in done.stderr


def test_evolution_strands_the_cleaning_robot():
    status, report = evolve(EXAMPLES / "cleaning-robot/cleaning-robot.agent.json", "--goal", 1, "--shrink-time", 0,
                            "--evaluations", 20000)
    assert (status, report["failure"]["kind"], report["failure"]["reproducible"]) == (1, "quality", True)
