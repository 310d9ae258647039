"""The JSON Schema for editors agrees with `covey check` on an agent's structure."""
import copy
import json

import jsonschema
import pytest
from covey import BUILD, ROOT, covey_json, shared

SCHEMA = json.loads((BUILD / "share/covey/schema/agent.schema.json").read_text())
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
WHOLE = {
    "$schema": "agent.schema.json", "covey": 1, "name": "whole",
    "purpose": {"summary": "s", "description": "d", "requirements": ["R1"],
                "goals": [{"cover": "pairs", "at_least": 0.5}, {"cover": "lines", "of": "a.c"}, {"reach": "n > 1"},
                          {"maximize": "n", "fail_beyond": 9}]},
    "target": {"driver": "python", "module": "heapq", "timeout_s": 2, "env": {"A": "b"}},
    "constants": {"most": 3}, "definitions": {"full": "true"}, "state": {"n": 0},
    "modes": [{"name": "on", "description": "d", "assert": "true", "at": [1, 2]}],
    "reset": "n = 1", "teardown": ["1"],
    "commands": [{"name": "c", "description": "d", "from": ["on"], "to": "on", "weight": 2, "requirements": ["R1"],
                  "condition": "true", "arrange": "1", "act": "2", "assert": "true", "adapt": "n += 1",
                  "timing": {"expect": "proportional", "to": "n", "limit_ms": 5}}],
    "invariants": ["true"], "view": "n", "afterwards": "true",
    "commitments": [{"name": "k", "when": "true", "then": "true", "within": 2, "unless": "false"}],
    "willingness": {"ask": 0.1, "give": 1, "urgency": 0, "dedication": 0.5, "ask_when": "true", "give_when": "true",
                    "reports_to": "boss"},
}


def load(path):
    return json.loads(path.read_text(encoding="utf-8-sig"))


def paths_in(value, path=()):
    for step in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield path + (step,)
        yield from paths_in(value[step], path + (step,))


def mutations():
    for path in paths_in(WHOLE):
        for change in ("remove", True, {"surprise": 1}, -1):
            agent = around = copy.deepcopy(WHOLE)
            for step in path[:-1]:
                around = around[step]
            if change != "remove":
                around[path[-1]] = change
            elif path[0] not in ("state", "modes") or len(path) > 2:
                del around[path[-1]]
            # `check` does not look at "$schema", and code needs the state that it names.
            if path not in (("$schema",), ("state",)):
                yield f"{path} {change}", agent


def test_it_is_a_schema_that_takes_every_field():
    jsonschema.Draft7Validator.check_schema(SCHEMA)
    VALIDATOR.validate(WHOLE)


def test_it_agrees_with_check_on_each_wrong_or_missing_field(tmp_path):
    agents = {}
    for number, (change, agent) in enumerate(mutations()):
        (tmp_path / f"{number}.json").write_text(json.dumps(agent))
        agents[f"{number}.json"] = change, agent
    _, report = covey_json("check", *agents, cwd=tmp_path)
    refused = {problem["file"] for problem in report["problems"] if problem["severity"] == "error"}
    assert 100 < len(refused) < len(agents)
    assert [change for file, (change, agent) in agents.items() if VALIDATOR.is_valid(agent) == (file in refused)] == []


def test_it_takes_the_examples():
    examples = list((ROOT / "resources").rglob("*.agent.json"))
    assert examples
    for path in examples:
        VALIDATOR.validate(load(path))


def test_it_takes_every_good_shared_agent():
    good = [path for path in shared("data").rglob("*.agent.json")
            if path.parent.name != "bad-agents" or path.name.startswith("fine-")]
    assert len(good) > 30
    assert [path.name for path in good if not VALIDATOR.is_valid(load(path))] == []


@pytest.mark.parametrize("name", ["unknown-field", "unknown-command-field", "wrong-type", "missing-commands",
                                  "future-version", "willingness-range"])
def test_it_refuses_the_structurally_bad_ones(name):
    assert not VALIDATOR.is_valid(load(shared("data/bad-agents") / f"{name}.agent.json"))
