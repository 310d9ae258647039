"""Plans on an agent's model, run against the real target."""
from covey import BUILD, covey, covey_json, write_agent


def deque_agent(folder, **pop):
    return write_agent(
        folder, target={"driver": "python", "module": "collections"}, state={"q": None, "model": []},
        reset="q = sut.deque()", invariants=["data(q) == model"],
        commands=[{"name": "push", "condition": "size(model) < 3",
                   "arrange": ["noise = any.bool()", "x = any.int(-3, 3)"],
                   "act": "q.append(x)", "adapt": "model += [x]"},
                  {"name": "turn", "condition": "size(model) == 3", "act": "got = q.rotate(-1)",
                   "adapt": "model = model.slice(1, 3) + [model[0]]", **pop}])


def reach(agent, goal, *arguments):
    return covey_json("plan", agent, "--reach", goal, "--no-history", *arguments)


def test_the_plan_draws_the_values_runs_on_the_target_and_leaves_a_trace(tmp_path):
    trace = tmp_path / "plan.trace.json"
    status, answer = reach(deque_agent(tmp_path), "model == [3, -2]", "--trace", trace)
    assert (status, answer["plan"], answer["reached"]) == (0, ["push", "push"], True)
    assert covey_json("replay", trace, "--no-history")[1]["steps"] == 2
    assert covey("export", trace, "--as", "pytest", "-o", tmp_path / "test_plan.py").returncode == 0
    assert "-2" in (tmp_path / "test_plan.py").read_text()


def test_a_failure_of_the_target_on_the_way_is_a_finding(tmp_path):
    agent = deque_agent(tmp_path, act="q.clear()", adapt="model = [9]")
    status, answer = reach(agent, "model == [9]")
    assert (status, answer["solved"], answer["reached"]) == (1, True, False)
    assert answer["run"]["failure"]["kind"] == "invariant"


def test_no_plan_names_the_part_that_never_holds(tmp_path):
    status, answer = reach(deque_agent(tmp_path), "size(model) > 0 && size(model) == 4")
    assert (status, answer["outcome"], answer["unreachable"][0]["goals"]) == (1, "unreachable", ["size(model) == 4"])


def test_an_adapt_that_reads_the_target_is_refused_by_name(tmp_path):
    status, answer = reach(deque_agent(tmp_path, adapt="model += [got]"), "size(model) == 1")
    assert status == 2 and "model += [got]" in answer["problems"][0]["message"]


def test_a_model_too_large_to_exhaust_is_planned_on_or_given_up_on_in_time(tmp_path):
    flags = [f"f{index}" for index in range(40)]
    agent = write_agent(tmp_path, state=dict.fromkeys(flags, False),
                        commands=[{"name": flag, "adapt": f"{flag} = !{flag}"} for flag in flags])
    assert sorted(reach(agent, " && ".join(flags))[1]["plan"]) == sorted(flags)
    assert reach(agent, " && ".join(flags), "--optimal", "--time", 0.1)[1]["outcome"] == "time_limit"


def test_a_class_becomes_an_agent_with_the_same_plans(tmp_path):
    uploader, agent = BUILD / "share" / "covey" / "planning" / "Uploader.java", tmp_path / "uploader.agent.json"
    assert covey("plan", uploader, "--to-agent", agent).returncode == 0
    rule = ("--optimal", "--rule", "after write only flush")
    of_class = covey_json("plan", uploader, "--goal", "sent=3,committed,link=CLOSED", *rule)[1]
    of_agent = reach(agent, "sent == 3 && committed && link == 'CLOSED'", *rule)[1]
    assert of_agent["reached"] and of_agent["plan"] == of_class["plan"] and len(of_class["plan"]) == 11
