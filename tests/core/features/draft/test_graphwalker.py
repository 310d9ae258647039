"""`covey new --graphwalker`."""
import json
import shutil
import subprocess

import pytest
from covey import covey, covey_json, run, shared

MODELS = ["Login.json", "PetClinic.json", "UC01.json", "Selftest.json", "BlockedElements.json", "DualPathModel.json",
          "SuperLarge.json", "Login.graphml", "ShoppingCart.graphml"]


def convert(source, folder):
    path = folder / "model.agent.json"
    status, report = covey_json("new", "--graphwalker", source, "-o", path, "--force")
    assert status == 0, report
    return path, json.loads(path.read_text()), report


def convert_models(folder, *models):
    (folder / "model.json").write_text(json.dumps({"models": models}))
    return convert(folder / "model.json", folder)


def loop(edges, **fields):
    edges = [{"id": f"e{number}", "sourceVertexId": "a", "targetVertexId": "a", **edge}
             for number, edge in enumerate(edges)]
    return {"startElementId": "a", "vertices": [{"id": "a", "name": "v"}], "edges": edges, **fields}


def reachable(agent):
    """By the arrows alone; every guard in the shared models can be met."""
    modes, commands = {agent["modes"][0]["name"]}, set()
    while new := [one for one in agent["commands"]
                  if one["from"] in modes and one["name"] not in commands and one.get("condition") != "false"]:
        commands |= {one["name"] for one in new}
        modes |= {one["to"] for one in new}
    return commands


@pytest.mark.parametrize("name", MODELS)
def test_a_shared_model_keeps_its_counts_and_is_walked_whole(name, tmp_path):
    expected = json.loads(shared("data/graphwalker/expected.json").read_text())[name]
    path, agent, report = convert(shared("data/graphwalker") / name, tmp_path)
    assert report["counts"] == expected
    assert len(agent["commands"]) == expected["edges"]
    assert sum(one.get("condition", "false") != "false" for one in agent["commands"]) == expected["guards"]
    assert sum("adapt" in one for one in agent["commands"]) == expected["edges_with_actions"]
    assert len(agent["purpose"].get("requirements", [])) == expected["requirements"]
    status, walked = run(path, "--until-goal", "--steps", 2_000_000)
    assert (status, walked["coverage"]["commands"]["covered"]) == (0, len(reachable(agent)))
    assert len(reachable(agent)) == expected["edges"] - (3 if expected["blocked"] else 0)


@pytest.mark.skipif(not shutil.which("node"), reason="there is no node to compare with")
@pytest.mark.parametrize("script", [
    "x = 7 / 2", "x = 1; x += 0.5; x *= 2", "var a = 5, x = a % 3 - -a", "x = 2; x--; ++x; x = x * (x + 1)",
    "x = 'n' + 1 + true", "a = 0; x = !a", "a = 3; x = a > 2 && a !== 4 || false", "a = 1; x = a == true",
    "a = 1; if (a) { a = 0; x = 1 } else { x = 2 }", "a = 0; x = 0; if (a) { if (a) x = 1; else x = 2; }",
    "a = [1]; a.push(4); x = a.length + a[1]", "x = Math.max(1, 2.5) + Math.round(-2.5) + Math.floor(7 / 2)",
    "a = 2; x = a > 1 ? a > 5 ? 1 : 2 : 3", "x = 1 - (2 - 3) // note", "s = \"it's\"; x = s.includes('t')",
    "x = 1 < 2 == true", "type = 2; x = type + 1",
])
def test_an_action_computes_what_javascript_does(script, tmp_path):
    expected = subprocess.check_output(["node", "-e", script + "\nconsole.log(JSON.stringify(x))"], text=True).strip()
    path, agent, report = convert_models(tmp_path, loop([{"name": "e"}], actions=[script]))
    assert report["notes"] == []
    path.write_text(json.dumps({**agent, "invariants": [f"x == {expected}"]}))
    assert run(path, "--steps", 1)[1]["verdict"] == "passed"


def test_what_cannot_be_translated_is_named_and_kept_in_the_agent(tmp_path):
    _, agent, report = convert_models(tmp_path, loop([
        {"name": "asks", "guard": "isReady()"}, {"name": "loops", "actions": ["for (;;) {}"], "dependency": 50},
        {"name": "reads", "guard": "never > 1"}, {"name": "deep", "guard": "(" * 5000}], generator="random(length(9))"))
    notes = " ".join(note["message"] for note in report["notes"])
    assert all(words in notes for words in ["isReady()", "for (;;)", "dependency 50", "'never'", "length(9)", "deeply"])
    assert agent["commands"][0]["condition"] == "false"
    assert "isReady()" in agent["commands"][0]["description"]


def test_repeated_names_get_a_suffix_that_is_free(tmp_path):
    _, agent, _ = convert_models(tmp_path, loop([{"name": "e"}, {"name": "e"}, {"name": "e_2"}, {}]))
    assert [one["name"] for one in agent["commands"]] == ["e", "e_3", "e_2", "v to v"]


def test_edges_without_a_weight_share_what_the_others_leave(tmp_path):
    _, agent, _ = convert_models(tmp_path, loop([{"name": "a", "weight": 0.8}, {"name": "b"}, {"name": "c"}]))
    assert [one["weight"] for one in agent["commands"]] == [2.4, 0.3, 0.3]


def test_models_meet_at_shared_states_and_keep_their_own_variables(tmp_path):
    models = [loop([{"name": name, "actions": ["n++; global.all++"]}], actions=["n = 0; global.all = 0"])
              for name in "ab"]
    for model in models:
        model["vertices"][0]["sharedState"] = "HOME"
    _, agent, _ = convert_models(tmp_path, *models)
    assert len(agent["modes"]) == 1
    assert [one["adapt"] for one in agent["commands"]] == [
        ["n = n + 1", "global_all = global_all + 1"], ["n_2 = n_2 + 1", "global_all = global_all + 1"]]


def test_a_yed_label_holds_all_of_an_element(tmp_path):
    def node(name, label):
        return f'<node id="{name}"><data key="g"><y:ShapeNode><y:NodeLabel>{label}</y:NodeLabel></y:ShapeNode></data>' \
               '</node>'

    def edge(source, target, label):
        return f'<edge source="{source}" target="{target}"><data key="g"><y:PolyLineEdge><y:EdgeLabel>{label}' \
               '</y:EdgeLabel></y:PolyLineEdge></data></edge>'
    (tmp_path / "m.graphml").write_text(
        '<graphml xmlns:y="y"><graph>' + node("s", "START") + node("a", "v_A\nINIT: n=0; l=[1];\nREQTAG=R1, R2")
        + node("b", "v_B BLOCKED") + edge("s", "a", "e_Init") + edge("a", "b", "e_Off")
        + edge("a", "a", "e_Loop [l[0] / 2 &lt; 3]\n/ n = n + l[0];\nweight=0.25") + "</graph></graphml>")
    _, agent, _ = convert(tmp_path / "m.graphml", tmp_path)
    start, off, looping = agent["commands"]
    assert (start["from"], start["requirements"], off["condition"]) == ("Start", ["R1", "R2"], "false")
    assert (looping["name"], looping["adapt"], looping["weight"]) == ("e_Loop", "n = n + l[0]", 0.5)
    assert looping["condition"] == "double(l[0]) / 2.0 < 3"


@pytest.mark.parametrize("text, words", [
    ('{"models": [{"vertices": [],\n"edges": [{"name": "e", "targetVertexId": "x"}]}]}', "m:2:11: the edge 'e' joins"),
    ("<graphml>\n<graph></graphml>", "m:2:1: not valid XML"), ("{}", "not a GraphWalker model"), ("", "empty"),
    ('{"models": [{}]}', "no edges"),
])
def test_a_broken_model_is_refused_with_its_place(text, words, tmp_path):
    (tmp_path / "m").write_text(text)
    done = covey("new", "--graphwalker", "m", "-o", "m.agent.json", cwd=tmp_path)
    assert (done.returncode, words in done.stderr) == (2, True), done.stderr
    assert not (tmp_path / "m.agent.json").exists()
