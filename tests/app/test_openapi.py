import json
import sys

import jsonschema
import pytest
from covey import covey, covey_json, run, shared, write_agent

# A service that validates each body against its own document, with a validator that is not ours.
SERVER = r"""
import http.server, itertools, json, re, sys, jsonschema
document, fault = json.load(open("api.json")), sys.argv[2]
things, ids = {}, itertools.count(1)
class Handler(http.server.BaseHTTPRequestHandler):
    def log_message(self, *_): pass
    def answer(self):
        raw = self.rfile.read(int(self.headers.get("content-length", 0)))
        status, reply = self.decide(self.path.split("?")[0].removeprefix("/v1"), json.loads(raw or "null"))
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode() if status != 204 else b"")
    def decide(self, path, body):
        if self.headers.get("authorization") != "Bearer sesame": return 401, None
        if body is not None:
            schema = {"$ref": "#/components/schemas/" + ("Pet" if "pets" in path else "Owner"), **document}
            validator = jsonschema.Draft202012Validator(schema, format_checker=jsonschema.FormatChecker())
            if not validator.is_valid(body): return 400, body
        if re.search("(owners|pets)$", path):
            if "pets" in path and path.removesuffix("/pets") not in things: return 404, None
            if self.command == "GET":
                return 200, [thing for key, thing in things.items() if key.rpartition("/")[0] == path]
            thing = {**body, "id": next(ids)}
            things[f"{path}/{thing['id']}"] = thing
            return 201, thing
        if path not in things: return 404, None
        if self.command == "PUT": things[path] = {**body, "id": things[path]["id"]}
        if self.command == "PUT" and fault == "loses": return 200, things.pop(path)
        if self.command != "DELETE": return 200, things[path]
        for key in [key for key in things if (key + "/").startswith(path + "/") and fault != "keeps"]: del things[key]
        return 204, None
    do_GET = do_POST = do_PUT = do_DELETE = answer
http.server.HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
"""


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def operation(name, status, reply=None, body=None):
    content = {"content": {"application/json": {"schema": reply}}} if reply else {}
    return {
        "operationId": name,
        "responses": {status: {"description": "", **content}, "404": {"description": ""}},
        **({"requestBody": {"content": {"application/json": {"schema": body}}}} if body else {}),
    }


def crud(noun, path):
    schema = ref(noun)
    return {
        path: {
            "get": operation(f"list{noun}s", "200", {"type": "array", "items": schema}),
            "post": operation(f"add{noun}", "201", schema, schema),
        },
        f"{path}/{{{noun.lower()}Id}}": {
            "get": operation(f"get{noun}", "200", schema),
            "delete": operation(f"delete{noun}", "204"),
            "put": operation(f"update{noun}", "200", schema, schema),
        },
    }


OWNER = {
    "id": {"type": "integer", "readOnly": True},
    "it's": {"type": "string", "pattern": r"^[A-Z]{2}-\d+(x|yz)?$", "minLength": 6},
    "email": {"type": "string", "format": "email"},
    "born": {"type": ["null", "string"], "format": "date"},
    "share": {"type": "number", "exclusiveMinimum": 3.25, "exclusiveMaximum": 3.5},
    "age": {"type": "integer", "minimum": -7, "exclusiveMaximum": 20, "multipleOf": 5},
    "boss": ref("Owner"),
    "tags": {"type": "array", "minItems": 2, "maxItems": 3, "uniqueItems": True, "items": {"type": "integer"}},
}
DOCUMENT = {
    "openapi": "3.1.0",
    "info": {"title": "Kennel", "version": "1"},
    "servers": [{"url": "https://kennel.invalid/v1"}],
    "security": [{"token": []}],
    "paths": crud("Owner", "/owners") | crud("Pet", "/owners/{ownerId}/pets"),
    "components": {
        "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        "schemas": {
            "Owner": {
                "type": "object",
                "required": ["it's", "share"],
                "properties": OWNER,
                "additionalProperties": False,
            },
            "Pet": {
                "allOf": [
                    {
                        "required": ["name"],
                        "properties": {"id": OWNER["id"], "name": {"type": "string", "maxLength": 2}},
                    }
                ],
                "oneOf": [
                    {"required": ["kind"], "properties": {"kind": {"const": "cat"}}},
                    {
                        "required": ["kind", "size"],
                        "properties": {"kind": {"const": "dog"}, "size": {"enum": [1, "big"]}},
                    },
                ],
            },
        },
    },
}


def draft(folder, document, *arguments):
    return covey("new", "--openapi", document, "-o", folder / "api.agent.json", *arguments), folder / "api.agent.json"


@pytest.mark.parametrize(
    "fault, steps", [("none", None), ("keeps", ["addOwner", "deleteOwner"]), ("loses", ["addOwner", "updateOwner"])]
)
def test_a_drafted_agent_runs_against_its_server(tmp_path, monkeypatch, fault, steps):
    (tmp_path / "api.json").write_text(json.dumps(DOCUMENT))
    (tmp_path / "server.py").write_text(SERVER)
    done, agent = draft(tmp_path, tmp_path / "api.json", "--start", f"{sys.executable} server.py ${{port}} {fault}")
    assert done.returncode == 0 and "TOKEN" in done.stderr + done.stdout
    monkeypatch.setenv("TOKEN", "sesame")
    status, report = run(agent, "--steps", 400, "--require-goal")
    if steps is None:
        assert status == 0, report["failure"] or report["goals"]
        assert json.loads(agent.read_text())["constants"]["body_of_add_owner"]["additionalProperties"] is False
    else:
        found = [step["command"].replace("Pet", "Owner") for step in report["failure"]["steps"]]
        assert found[-3:-1] == steps and len(found) <= 4


@pytest.mark.parametrize(
    "pattern, shortest, longest",
    [
        (r"^[A-Z]{2}-\d+(x|yz)?$", 6, 9),
        (r"^(ab|c[0-9])+$", 5, 8),
        (r"^[^a-z0-9]\s.+\.(?:png|jpe?g)$", 0, 12),
        (r"^\w{3,}@[à-å]*?$", 20, 22),
        (r"^(yes|no|)$", 0, 3),
        (r"^((\d\d){2}-){2}\S\W$", 0, 40),
    ],
)
def test_a_parameter_is_drawn_to_match_its_pattern(tmp_path, pattern, shortest, longest):
    schema = {"type": "string", "pattern": pattern, "minLength": shortest, "maxLength": longest}
    get = {
        "parameters": [{"name": "code", "in": "query", "required": True, "schema": schema}],
        "responses": {"200": {}},
    }
    (tmp_path / "api.json").write_text(json.dumps({"openapi": "3.1.0", "paths": {"/find": {"get": get}}}))
    act = json.loads(draft(tmp_path, tmp_path / "api.json")[1].read_text())["commands"][0]["act"]
    draw = act.split("'code': ")[1].removesuffix("}})")
    checks = ["text.matches(pattern)", f"size(text) >= {shortest} && size(text) <= {longest}"]
    agent = write_agent(
        tmp_path,
        constants={"pattern": pattern},
        commands=[{"name": "draw", "arrange": f"text = {draw}", "assert": checks}],
    )
    status, report = run(agent, "--steps", 500)
    assert (status, report["steps"]) == (0, 500), report


@pytest.mark.parametrize("name", ["Owner", "Pet"])
def test_a_form_is_drawn_to_meet_its_schema(tmp_path, name):
    post = {"requestBody": {"content": {"application/x-www-form-urlencoded": {"schema": ref(name)}}},
            "responses": {"201": {}}}
    (tmp_path / "api.json").write_text(json.dumps({**DOCUMENT, "paths": {"/forms": {"post": post}}}))
    drafted = json.loads(draft(tmp_path, tmp_path / "api.json")[1].read_text())
    (tmp_path / "log.py").write_text(
        "import json\ndef write(body):\n    with open('bodies', 'a') as file: print(json.dumps(body), file=file)\n")
    agent = write_agent(tmp_path, target={"driver": "python", "module": "./log.py"}, constants=drafted["constants"],
                        commands=[{"name": "send", "arrange": drafted["commands"][0]["arrange"],
                                   "act": "sut.write(body)", "assert": "size(body) > 1"}])
    assert run(agent, "--steps", 100)[0] == 0
    bodies = set((tmp_path / "bodies").read_text().splitlines())
    validator = jsonschema.Draft202012Validator({**ref(name), **DOCUMENT}, format_checker=jsonschema.FormatChecker())
    assert len(bodies) > 10 and [error for body in bodies for error in validator.iter_errors(json.loads(body))] == []


@pytest.mark.parametrize("style, separator", [
    ({}, None), ({"explode": False}, ","), ({"style": "pipeDelimited"}, "|"), ({"style": "spaceDelimited"}, " "),
    ({"in": "Query", "explode": False}, ",")])
def test_a_list_in_a_query_is_repeated_or_joined_as_its_style_says(tmp_path, style, separator):
    parameter = {"name": "ids", "in": "query", "schema": {"type": "array", "items": {"type": "integer"}}, **style}
    get = {"parameters": [parameter], "responses": {"200": {}}}
    (tmp_path / "api.json").write_text(json.dumps({"openapi": "3.1.0", "paths": {"/find": {"get": get}}}))
    act = json.loads(draft(tmp_path, tmp_path / "api.json")[1].read_text())["commands"][0]["act"]
    assert f".join('{separator}')" in act if separator else ".join(" not in act


@pytest.mark.parametrize("name, encoding", [("a.json", "utf-16"), ("a.yaml", "utf-16"), ("a.yaml", "utf-8-sig")])
def test_a_document_reads_the_same_in_each_encoding_that_its_mark_names(tmp_path, name, encoding):
    # In UTF-16 one byte of this letter is that of a carriage return.
    text = json.dumps({**DOCUMENT, "info": {"title": "Kočka"}}, indent=1, ensure_ascii=False)
    (tmp_path / "clean.json").write_text(text)
    (tmp_path / name).write_text(("# YAML\n" if name == "a.yaml" else "") + text, encoding, newline="\r\n")
    clean, saved = (draft(tmp_path, tmp_path / one, "--force")[1].read_text() for one in ("clean.json", name))
    assert saved == clean and "Kočka" in clean


def test_a_public_server_is_never_the_default(tmp_path):
    (tmp_path / "api.json").write_text(json.dumps(DOCUMENT))
    assert (
        json.loads(draft(tmp_path, tmp_path / "api.json")[1].read_text())["target"]["base_url"]
        == "http://127.0.0.1:8080/v1"
    )


def test_yaml_of_version_2_with_anchors_and_a_second_file(tmp_path):
    (tmp_path / "user.yaml").write_text(
        "User: {required: [login], properties: {login: {type: string, enum: ['7', yes]}}}"
    )
    (tmp_path / "api.yaml").write_bytes(
        """﻿swagger: 2.0
host: localhost:81
x-ok: &ok {responses: {200: {description: fine}}}
paths:
  /users:
    post: {<<: *ok, parameters: [{in: body, name: user, schema: {$ref: 'user.yaml#/User'}}]}
  /users/{login}/:
    get: *ok
    delete: *ok
""".replace(
            "\n", "\r\n"
        ).encode()
    )
    agent = json.loads(draft(tmp_path, tmp_path / "api.yaml")[1].read_text())
    commands = {command["name"]: command for command in agent["commands"]}
    assert list(commands) == ["post_users", "get_users_login", "get_users_login_after_delete", "delete_users_login"]
    assert commands["post_users"]["arrange"][0] == "body = any.instance(body_of_post_users)"
    assert agent["constants"]["body_of_post_users"]["properties"]["login"]["enum"] == ["7", "yes"]
    assert "body['login']" in commands["post_users"]["arrange"][1]
    assert agent["target"]["base_url"] == "http://localhost:81"


WITH_SCHEMA = """openapi: 3.0.0
paths:
  /things: {post: {responses: {201: {}}, requestBody: {content: {application/json: {schema:
      %s}}}}}
"""


@pytest.mark.parametrize("typed, plain", [
    ("{type: integer, minimum: '500', maximum: +600}", "{type: integer, minimum: 500, maximum: 600}"),
    ("{type: number, minimum: .5, exclusiveMinimum: 'true'}", "{type: number, minimum: 0.5, exclusiveMinimum: true}"),
    ("{type: Array, minItems: '2', uniqueItems: yes}", "{type: array, minItems: 2, uniqueItems: true}"),
    ("{required: a, properties: {a: {maxLength: '3'}}}", "{required: [a], properties: {a: {maxLength: 3}}}"),
    ("{properties: {a: {required: true}}}", "{required: [a], properties: {a: {}}}"),
])
def test_a_constraint_of_another_type_means_what_it_says(tmp_path, typed, plain):
    drafts = []
    for schema in typed, plain, "{}":
        (tmp_path / "a.yaml").write_text(WITH_SCHEMA % schema)
        drafts.append(json.loads(draft(tmp_path, tmp_path / "a.yaml", "--force")[1].read_text()))
    assert drafts[0] == drafts[1] != drafts[2]


@pytest.mark.parametrize("name", ["a~1%7Bb%7D", "a%2F%7Bb%7D", "a%2f{b}"])
def test_a_reference_may_escape_a_slash_either_way(tmp_path, name):
    named = "components: {schemas: {'a/{b}': {enum: [marked]}}}\n"
    (tmp_path / "a.yaml").write_text(WITH_SCHEMA % f"{{$ref: '#/components/schemas/{name}'}}" + named)
    done, agent = draft(tmp_path, tmp_path / "a.yaml")
    assert done.returncode == 0 and "marked" in agent.read_text(), done.stderr


@pytest.mark.parametrize(
    "name, text, words",
    [
        ("a.yaml", "openapi: 3.0.0\npaths:\n  /a: [}\n", "a.yaml:3:"),
        ("a.json", '{"openapi": "3.0.0",\n"paths": {', "a.json:2:"),
        ("a.yaml", "title: something else", "no OpenAPI document"),
        (
            "a.yaml",
            "openapi: 3.0.0\npaths:\n  /a: {$ref: '#/nowhere'}",
            "a.yaml:3:15: the reference '#/nowhere' leads nowhere",
        ),
        ("a.yaml", "openapi: 3.0.0\npaths: {$ref: '#/paths'}", "in a circle"),
        ("a.yaml", "openapi: 3.0.0\npaths: {$ref: 'http://127.0.0.1:1/a'}", "fetches nothing"),
        ("a.yaml", "a: &a [*a]", "nesting"),
        ("a.yaml", "openapi: 3.0.0\ninfo:\n\ttitle: a\n\tversion: b", "here is a tab"),
        ("a.yaml", "openapi:\xa03.0.0\ninfo:\n  title: a", "no-break space"),
        ("a.yaml", "openapi: 3.0.0\rpaths: {}\r", "no operations"),
        ("a.yaml", "openapi: 3.0.0\ninfo: {title: Caf\udce9}", "a.yaml:2:18: the text is not UTF-8"),
        ("a.yaml", WITH_SCHEMA % "{type: integer, minimum: lots}", "a.yaml:4:32: 'minimum' must be a number"),
        ("a.yaml", WITH_SCHEMA % "{allOf: [{maxLength: -1}]}", "a.yaml:4:28: 'maxLength' must be a whole number"),
        ("a.yaml", WITH_SCHEMA % "{enum: red}", "a.yaml:4:14: 'enum' must be a list"),
        ("a.json", '{"swagger": "2.0", "paths": {"/a": {"get": {"parameters": [{"name": "n", "in": "query",\n'
         '"type": "integer", "maximum": [1]}]}}}}', "a.json:2:31: 'maximum' must be a number"),
    ],
)
def test_a_bad_document_is_refused_with_its_place(tmp_path, name, text, words):
    (tmp_path / name).write_text(text, errors="surrogateescape")
    done, agent = draft(tmp_path, tmp_path / name)
    assert done.returncode == 2 and words in done.stderr and not agent.exists()


def test_each_public_document_gives_an_agent_that_passes_check(tmp_path):
    for name, expected in json.loads(shared("data/openapi/expected.json").read_text()).items():
        (tmp_path / name).mkdir()
        done, agent = draft(tmp_path / name, shared("data/openapi") / name)
        assert done.returncode == 0, done.stderr
        assert covey_json("check", agent) == (0, {"problems": []})
        names = [command["name"] for command in json.loads(agent.read_text())["commands"]]
        drafted = [one for one in names if not one.endswith("_after_delete")]
        assert len(drafted) + (done.stdout + done.stderr).count("only on request") == expected["operations"]
