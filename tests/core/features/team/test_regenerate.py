"""An agent whose target has changed under it proposes the edit that mends it."""
import json

from covey import covey, write_agent
from teams import build, counter, post_office, team


def proposals_of(agent):
    return [(proposal["kind"], proposal["subject"], proposal["value"] if proposal["kind"] != "add_command" else "")
            for proposal in agent["proposals"]]


def accept(path, number):
    done = covey("team", path, "--accept", number)
    assert done.returncode == 0, done.stderr


def test_a_renamed_c_function_is_renamed_in_prototypes_code_and_goals(tmp_path):
    post_office(tmp_path)
    for name in ("post.h", "postage.c"):
        (tmp_path / name).write_text((tmp_path / name).read_text().replace("int postage(", "int postage_due("))
    build(tmp_path)
    status, agents, _ = team(tmp_path)
    assert (status, agents["addresses"]["verdict"], agents["letters"]["state"]) == (3, "passed", "out_of_order")
    assert proposals_of(agents["letters"]) == [("rename_function", "postage", "postage_due"),
                                               ("remove_function", "postage", ""), ("add_command", "postage_due", "")]
    letters = tmp_path / "letters.agent.json"
    before = letters.read_text()
    accept(letters, 1)
    assert letters.read_text() == before.replace("postage(", "postage_due(").replace(":postage", ":postage_due")
    assert "no longer fits" in covey("team", letters, "--accept", 1).stderr
    accept(tmp_path / "freight.agent.json", 3)
    accept(tmp_path / "freight.agent.json", 2)
    status, agents, _ = team(tmp_path)
    assert status == 0 and agents["letters"]["goal_met"]
    assert [command["name"] for command in json.loads((tmp_path / "freight.agent.json").read_text())["commands"]] \
        == ["postage_due"]


def test_a_renamed_python_function_and_a_moved_module_are_found(tmp_path):
    (tmp_path / "shapes_v2.py").write_text("def square_area(side: int):\n    return side * side\n\n\n"
                                           "def unrelated():\n    pass\n")
    agent = write_agent(tmp_path, target={"driver": "python", "module": "./shapes.py"},
                        commands=[{"name": "area", "act": "a = sut.area_of_square(3)", "assert": "a == 9"}])
    assert proposals_of(team(tmp_path)[1]["sample"]) == [("set_target", "module", "./shapes_v2.py")]
    accept(agent, 1)
    assert proposals_of(team(tmp_path)[1]["sample"])[0] == ("rename_function", "area_of_square", "square_area")
    accept(agent, 1)
    assert team(tmp_path)[0] == 0


def test_a_goal_that_nobody_can_reach_is_dropped(tmp_path):
    agent = write_agent(tmp_path, **counter(purpose={"summary": "Counts.", "goals": [{"reach": "n == 9"}]}))
    status, agents, _ = team(tmp_path)
    assert (status, agents["sample"]["verdict"], agents["sample"]["state"]) == (3, "passed", "out_of_order")
    assert covey("team", agent, "--accept", 2).returncode == 2
    accept(agent, 1)
    assert json.loads(agent.read_text())["purpose"] == {"summary": "Counts."}
    assert team(tmp_path)[0] == 0


def test_a_python_function_is_probed_for_a_command_that_fits_the_agent(tmp_path):
    (tmp_path / "shapes.py").write_text("import os\n\n\ndef square_area(side: int):\n    return side * side\n\n\n"
                                        "def squares_area():\n    os._exit(1)\n")
    agent = write_agent(tmp_path, target={"driver": "python", "module": "./shapes.py"},
                        state={"side": "mine", "r": "mine"}, invariants="side == r",
                        commands=[{"name": "area", "act": "a = sut.area_of_square(3)"}])
    proposals = proposals_of(team(tmp_path)[1]["sample"])
    assert ("rename_function", "area_of_square", "squares_area") in proposals
    assert proposals[2:] == [("remove_function", "area_of_square", ""), ("add_command", "square_area", "")]
    accept(agent, 4)
    accept(agent, 3)
    edited = json.loads(agent.read_text())
    assert [command["name"] for command in edited["commands"]] == ["square_area"] and edited["target"]["confined"]
    assert team(tmp_path)[1]["sample"]["verdict"] == "passed"
