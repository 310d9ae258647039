import json
import os
import shutil
import sys

import pytest
from covey import ROOT, covey_json, run, write_agent
from targets import failure_of, holds, mistake_in

PROGRAM = """
import json, os, sys, time
with open(os.environ["COVEY_REQUESTS"]) as requests, open(os.environ["COVEY_REPLIES"], "w") as replies:
    for request in map(json.loads, requests):
        print('{"id": 0, "value": "only output"}', flush=True)
        name, reply = request.get("name"), {"value": request}
        if name == "echo": reply = {"value": request["args"][0]}
        if name == "reply": reply = json.loads(request["args"][0])
        if name == "die": sys.exit(4)
        if name == "stall": time.sleep(60)
        print("{oops" if name == "babble" else json.dumps({"id": request["id"], **reply}), file=replies, flush=True)
"""


@pytest.fixture
def program(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    return tmp_path, {"driver": "process", "command": [sys.executable, "program.py"]}


def test_every_value_goes_there_and_back(program):
    holds(*program, "v = [null, 1, 18446744073709551615u, 1.0, 1.0 / 0.0, 'a\\nb', b'\\xff', {1: 2}, {'$bytes': 'x'}]",
          "sut.echo(v) == v", "type(sut.echo(1.0)) == double", "math.isNaN(sut.echo(0.0 / 0.0))",
          "sut.echo(sut) == sut", "big = lists.range(100000)", "sut.echo(big) == big")


def test_requests_have_the_documented_form(program):
    holds(
        *program, "h = sut.reply('{\"value\": {\"$handle\": 7, \"type\": \"Box\"}}')",
        "h.f(1, kwargs({'k': 2})).without('id')"
        " == {'op': 'call', 'on': 7, 'name': 'f', 'args': [1], 'kwargs': {'k': 2}}",
        "[h(1).op, h.f.op, h[1].op, data(h).op, global('g').op] == ['invoke', 'get', 'get_item', 'data', 'global']")


def test_errors_are_the_targets_and_refusals_the_agents(program):
    holds(*program, "r = attempt(sut.reply('{\"error\": {\"type\": \"Full\", \"message\": \"no room\"}}'))",
          "[r.error, r.message] == ['Full', 'no room']")
    assert "no such thing" in mistake_in(*program, "attempt(sut.reply('{\"refused\": \"no such thing\"}')).ok")


@pytest.mark.parametrize("call, kind, words", [("die()", "crash", "status 4"), ("stall()", "hang", "within 1 s"),
                                               ("babble()", "exception", "not JSON"),
                                               ("reply('{\"id\": 99}')", "exception", '"id"')])
def test_a_program_that_misbehaves_fails(program, call, kind, words):
    failure = failure_of(program[0], {**program[1], "timeout_s": 1}, f"attempt(sut.{call}).ok")
    assert failure["kind"] == kind and words in failure["message"]


def test_a_program_that_does_not_start_is_explained(tmp_path):
    assert "status 2" in mistake_in(tmp_path, {"driver": "process", "command": ["sh", "-c", "exit 2"]}, "true")


def test_the_java_example_passes():
    status, report = run(ROOT / "docs/examples/java/treeset.agent.json", "--steps", 2000, "--require-goal")
    assert (status, report["steps"]) == (0, 2000), report


@pytest.fixture
def plugged(tmp_path):
    shutil.copytree(ROOT / "docs/examples/plugin", tmp_path, dirs_exist_ok=True)
    shutil.move(tmp_path / "sql", tmp_path / "data/covey/plugins/sql")
    return tmp_path / "library.agent.json", {**os.environ, "XDG_DATA_HOME": str(tmp_path / "data")}


def test_the_example_plugin_works_from_the_users_folder_and_gets_its_settings(plugged):
    agent, environment = plugged
    assert covey_json("check", agent)[0] == 2
    assert run(agent, "--steps", 500, env=environment)[0] == 0
    agent.write_text(agent.read_text().replace('"schema"', '"foreign_keys": false, "schema"'))
    assert len(run(agent, "--steps", 500, env=environment)[1]["failure"]["steps"]) == 3


@pytest.mark.parametrize("target, words", [
    ({"driver": "sql"}, "needs the setting 'schema'"),
    ({"driver": "sql", "schema": "a", "foreign_keys": "no"}, "must be true or false"),
    ({"driver": "sql", "shema": "a"}, "did you mean 'schema'"),
    ({"driver": "sq"}, "did you mean 'sql'"),
    ({"driver": "http", "base_url": "x", "restart": "episod"}, "did you mean 'episode'"),
    ({"driver": "process", "command": []}, "cannot be empty"),
    ({"driver": "shell", "env": {"A": 1}}, "'A' must be a string"),
])
def test_settings_are_checked_against_the_manifest(plugged, target, words):
    status, report = covey_json("check", write_agent(plugged[0].parent, target=target, commands=[{"name": "a"}]),
                                env=plugged[1])
    assert status == 2 and len(report["problems"]) == 1 and words in report["problems"][0]["message"]


def test_a_broken_manifest_is_named_with_its_place(plugged):
    manifest = plugged[0].parent / "data/covey/plugins/sql/plugin.json"
    manifest.write_text(json.dumps({"covey_plugin": 1, "name": "sql", "command": "python3"}, indent=1))
    assert "plugin.json:4:" in covey_json("check", plugged[0], env=plugged[1])[1]["problems"][0]["message"]
