"""A target's settings against the JSON Schema in its plugin's manifest."""
import json

import pytest
from covey import covey_json, write_agent

SETTINGS = {"type": "object", "required": ["host"], "properties": {
    "host": {"type": "string", "minLength": 2, "maxLength": 4, "pattern": "not checked"},
    "port": {"type": "integer", "minimum": 1, "exclusiveMaximum": 100},
    "share": {"type": ["null", "number"], "minimum": 0, "exclusiveMinimum": 0.5, "maximum": 1},
    "colour": {"enum": ["red", "green", 7]},
    "names": {"type": "array", "items": {"type": "string"}, "minItems": 1},
    "login": {"type": "object", "properties": {"user": {"type": "string"}}}}}


def problems_with(folder, monkeypatch, settings, schema=SETTINGS):
    """Each message, after the text at its place."""
    (folder / "toy").mkdir()
    (folder / "toy" / "plugin.json").write_text(
        json.dumps({"covey_plugin": 1, "name": "toy", "command": ["true"], "settings": schema}))
    monkeypatch.setenv("COVEY_PLUGIN_PATH", str(folder))
    agent = write_agent(folder, target={"driver": "toy", **settings},
                        commands=[{"name": "go", "act": "n = sut.go()", "assert": "n > 0"}])
    lines = agent.read_text().splitlines()
    return [(lines[one["line"] - 1][one["column"] - 1:], one["message"])
            for one in covey_json("check", agent)[1]["problems"]]


@pytest.mark.parametrize("settings, place, message", [
    ({"port": 1.0}, "1.0", "'port' must be an integer, not 1.0"),
    ({"port": 0}, "0", "'port' must be at least 1, not 0"),
    ({"port": 100}, "100", "'port' must be less than 100, not 100"),
    ({"share": 0.5}, "0.5", "'share' must be more than 0.5, not 0.5"),
    ({"share": 2}, "2", "'share' must be at most 1, not 2"),
    ({"share": "all"}, '"all"', "'share' must be null or a number, not \"all\""),
    ({"host": "é"}, '"', "'host' needs a length of at least 2"),
    ({"host": "abcde"}, '"abcde"', "'host' needs a length of at most 4"),
    ({"colour": "gren"}, '"gren"', "'colour' cannot be \"gren\"; did you mean 'green'?"),
    ({"colour": 8}, "8", "'colour' cannot be 8; use one of: red, green, 7"),
    ({"names": []}, "[]", "'names' cannot be empty"),
    ({"names": ["a", 5]}, "5", "'names[1]' must be a string, not 5"),
    ({"login": {"password": ""}}, '"password"', "unknown setting 'password'; 'login' takes: user"),
])
def test_a_wrong_setting_is_named_at_its_place(tmp_path, monkeypatch, settings, place, message):
    [(text, said)] = problems_with(tmp_path, monkeypatch, {"host": "ab", **settings})
    assert said == message and text.startswith(place)


@pytest.mark.parametrize("settings, messages", [
    ({"host": "ab", "port": 99, "share": None, "colour": 7, "env": {"A": "b"}}, []),
    ({"hots": "ab"}, ["unknown setting 'hots'; did you mean 'host'?"]),
    ({"port": "1"}, ["'toy' needs the setting 'host'", "'port' must be an integer, not \"1\""]),
])
def test_each_mistake_is_reported_once(tmp_path, monkeypatch, settings, messages):
    assert [said for _, said in problems_with(tmp_path, monkeypatch, settings)] == messages


def test_a_manifest_with_a_broken_schema_is_named(tmp_path, monkeypatch):
    [(_, said)] = problems_with(tmp_path, monkeypatch, {}, {"properties": {"port": {"minimum": "1"}}})
    assert said == "the plugin 'toy' cannot be used: 'minimum' takes a number"
