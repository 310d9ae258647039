"""A drafted agent against servers that hold other people's records."""
import http.server
import itertools
import json
import sys
import threading
import urllib.parse

import pytest
from covey import covey, run

NAMES = ["ann", "bob", "a/b", "50% off?", "x;y+z", "é #1"]
THEIRS = {"ann": {"id": 1, "name": "ann", "age": 0}, "bob": {"id": 2, "name": "bob", "age": 0}}


class Handler(http.server.BaseHTTPRequestHandler):
    """Keeps records by name. A POST of a name that it has gives that record, or overwrites it."""

    def log_message(self, *_):
        pass

    def decide(self, parts, body):
        records, manner = self.server.records, self.server.manner
        found = [name for name, record in records.items() if [str(record[manner["key"]])] == parts[1:2]]
        if self.command == "GET":
            listing = {"data": {"rows": list(records.values())}}
            return (200, listing) if len(parts) == 1 else (200, records[found[0]]) if found else (404, None)
        if self.command == "POST" and len(parts) == 1:
            if body["name"] not in records:
                records[body["name"]] = {**body, "id": next(self.server.ids)}
                return manner["new"], records[body["name"]]
            records[body["name"]].update(body if manner["key"] == "name" else {})
            return manner["old"], records[body["name"]]
        if len(parts) == 1 or parts[0] != "users":
            records.clear()
        elif self.command == "DELETE":
            self.server.deleted += found
            return (204, records.pop(found[0]) and None) if found else (404, None)
        elif found:
            records[found[0]]["age"] = 99
        elif self.command == "PUT" and manner["key"] == "name":
            records[parts[1]] = {"name": parts[1]}
        else:
            return 404, None
        return 200, {}

    def answer(self):
        body = json.loads(self.rfile.read(int(self.headers.get("content-length", 0))) or "null")
        status, reply = self.decide([urllib.parse.unquote(part) for part in self.path.split("/")[1:]], body)
        self.send_response(status)
        if self.path == "/users" and status == 201 and (location := self.server.manner.get("location")):
            self.send_header("Location", location.format(urllib.parse.quote(reply["name"], safe=""), id=reply["id"]))
            reply = None
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode() if status != 204 else b"")

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = answer


def operation(*statuses, **more):
    return {"responses": {str(status): {} for status in statuses}, **more}


def described(manner, lacking):
    fields = {"name": {"type": "string", "enum": NAMES}, "age": {"type": "integer"}}
    body = {"content": {"application/json": {"schema": {"required": ["name", "age"], "properties": fields}}}}
    reply = {"content": {"application/json": {"schema": {"properties": {"id": {"type": "integer"}, **fields}}}}}
    reply = {} if "location" in manner else reply
    item, kind = "/users/{%s}" % manner["key"], fields["name"] if manner["key"] == "name" else {"enum": [1, 2]}
    parameters = {"parameters": [{"name": manner["key"], "in": "path", "required": True, "schema": kind}]}
    paths = {
        "/users": {"get": operation(200), "put": operation(200), "patch": operation(200), "delete": operation(200),
                   "post": {"requestBody": body, "responses": {str(manner[age]): reply for age in ("new", "old")}}},
        item: {"get": operation(200, 404), "put": operation(200), "patch": operation(200, 404),
               "delete": operation(204, 404), **parameters},
        item + "/payments": {"post": operation(200, 201, 404), **parameters},
        "/settings": {"put": operation(200), "post": operation(200), "delete": operation(200)},
        "/admin/reset": {"post": operation(200, 201)},
        "/doit": {"post": operation(200)},
    }
    for one in lacking:
        method, path = one.split()
        del paths[item if path == "item" else path][method]
    return {"openapi": "3.1.0", "paths": paths}


@pytest.mark.parametrize("key, new, old, lacking, creates", [
    ("id", 201, 200, ["get /users"], True),
    ("id", 201, 201, [], True),
    ("id", 200, 200, ["get /users"], False),
    ("id", 200, 409, ["get /users"], True),
    ("id", 201, 200, ["post /users"], False),
    ("name", 201, 201, ["get /users"], True),
    ("name", 200, 200, ["get item"], True),
    ("name", 200, 200, ["post /users"], True),
    ("name", 201, 201, ["get item", "get /users"], False),
    ("name", 200, 200, ["post /users", "get item"], False),
])
def test_a_draft_changes_and_deletes_only_what_it_created(tmp_path, key, new, old, lacking, creates):
    explore(tmp_path, {"key": key, "new": new, "old": old}, lacking, creates)


@pytest.mark.parametrize("key, location, creates", [
    ("id", "http://127.0.0.1/users/{id}/?fresh", True), ("name", "/users/{}", True), ("id", "/jobs/1", False)])
def test_an_id_is_taken_from_a_location_that_is_the_items(tmp_path, key, location, creates):
    explore(tmp_path, {"key": key, "new": 201, "old": 201, "location": location}, [], creates)


def explore(tmp_path, manner, lacking, creates):
    document = described(manner, lacking)
    document["paths"]["/users/none"] = {"get": operation(404)}
    (tmp_path / "api.json").write_text(json.dumps(document))
    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.records, server.ids = json.loads(json.dumps(THEIRS)), itertools.count(3)
        server.manner, server.deleted = manner, []
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        covey("new", "--openapi", "api.json", "--base-url", f"http://127.0.0.1:{server.server_port}",
              "-o", "a.agent.json", cwd=tmp_path, check=True)
        status, report = run(tmp_path / "a.agent.json", "--steps", 400)
        server.shutdown()
    assert (status, report["steps"]) == (0, 400), report["failure"] or report
    assert {name: server.records.get(name) for name in THEIRS} == THEIRS
    assert set(server.deleted) == (set(NAMES) - set(THEIRS) if creates else set())
    assert not creates or server.records == THEIRS


def test_what_may_touch_other_data_is_drafted_when_it_is_named(tmp_path):
    (tmp_path / "api.json").write_text(json.dumps(described({"key": "id", "new": 201, "old": 201}, [])))
    covey("new", "--openapi", "api.json", "--only", "delete_users", "-o", "a.agent.json", cwd=tmp_path, check=True)
    commands = json.loads((tmp_path / "a.agent.json").read_text())["commands"]
    assert [command["act"] for command in commands] == ["r = sut.delete('/users')"]


def test_a_started_server_keeps_its_folder(tmp_path):
    document = {"openapi": "3.1.0", "paths": {"/api.json": {"get": operation(200)}}}
    (tmp_path / "api.json").write_text(json.dumps(document))
    start = f'sh -c "touch started; exec {sys.executable} -m http.server -b 127.0.0.1 ${{port}}"'
    covey("new", "--openapi", "api.json", "--start", start, "-o", "a.agent.json", cwd=tmp_path, check=True)
    assert run(tmp_path / "a.agent.json", "--steps", 3)[0] == 0 and (tmp_path / "started").exists()
