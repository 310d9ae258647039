"""A run in which no call got through to the target's logic has checked nothing, unless it demanded the refusals."""
import sys

import pytest
from covey import covey, covey_json, run, write_agent

SHAPES = """
class Box:
    def __init__(self, side: int): self._side = side
    def area(self, other): return other.hieght
def volume(box): return box.depth
def fine(): return 1
"""
SERVER = """
import http.server, sys
class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(int(self.path[1:])); self.send_header("Content-Length", "0"); self.end_headers()
http.server.HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
"""
RAISES = "r = attempt(sut.volume(sut.Box(1)))"


def verdict_of(folder, target, commands, **fields):
    commands = [{"name": f"c{index}", **command} for index, command in enumerate(commands)]
    status, report = run(write_agent(folder, target=target, commands=commands, **fields), "--steps", 30)
    assert status == {"passed": 0, "inconclusive": 4}.get(report["verdict"]), report
    return report["verdict"]


@pytest.mark.parametrize("language, file, source, error", [
    ("--python", "shapes.py", SHAPES.replace("def fine", "def _fine"), "AttributeError"),
    ("--node", "shapes.js", "exports.area = shape => shape.size.width;", "TypeError")])
def test_a_draft_whose_every_call_raised_says_so(tmp_path, language, file, source, error):
    (tmp_path / file).write_text(source)
    covey("new", language, file, "-o", "a.agent.json", cwd=tmp_path, check=True)
    status, report = run(tmp_path / "a.agent.json", "--steps", 200)
    assert (status, report["verdict"]) == (4, "inconclusive") and error in report["why"]
    status, report = covey_json("verify", tmp_path / "a.agent.json", "--on", "target", "--depth", 1)
    assert status == 4 and error in report["why"]


@pytest.mark.parametrize("commands, verdict", [
    ([{"act": RAISES}], "inconclusive"),
    ([{"act": "attempt(sut.volume(1))"}], "inconclusive"),
    ([{"act": RAISES, "assert": ["r.ok || r.error == 'AttributeError'", "if r.ok: r.value > 0"]}], "inconclusive"),
    ([{"arrange": "box = sut.Box(1)", "act": "r = attempt(box.area(1))", "assert": "r.error != 'X'"}], "inconclusive"),
    ([{"act": RAISES}, {"act": "sut.fine()"}], "passed"),
    ([{"act": ["sut.fine()", RAISES]}], "passed"),
    ([{"act": RAISES, "assert": "!r.ok"}], "passed"),
    ([{"act": RAISES, "assert": "r.error == 'AttributeError'"}], "passed"),
    ([{"act": RAISES, "assert": "r.message.contains('depth')"}], "passed"),
    ([{"act": RAISES, "assert": "r.ok == (n > 0)"}], "passed"),
    ([{"act": RAISES, "adapt": "n += r.ok ? 1 : 0"}], "passed"),
    ([{"act": "error = attempt(sut.volume(1)).error", "assert": "error == 'AttributeError'"}], "passed"),
    ([{"assert": "!attempt(sut.volume(1)).ok"}], "passed"),
])
def test_refusals_check_something_only_if_they_are_demanded(tmp_path, commands, verdict):
    (tmp_path / "shapes.py").write_text(SHAPES)
    assert verdict_of(tmp_path, {"driver": "python", "module": "shapes"}, commands, state={"n": 0},
                      reset="sut.fine()", invariants=["n == 0"]) == verdict


@pytest.mark.parametrize("requests, verdict", [
    ([(401, "r.status < 500")], "inconclusive"),
    ([(403, "r.status in [201, 403]"), (401, "r.status / 100 == 4")], "inconclusive"),
    ([(401, ["r.status in [200, 401]", "if r.status == 200: has(r.json.id)"])], "inconclusive"),
    ([(401, "r.status < 500"), (404, "r.status < 500")], "passed"),
    ([(401, "r.status == 401"), (403, "r.status >= 400")], "passed"),
])
def test_a_server_that_lets_no_request_in_was_not_tested(tmp_path, requests, verdict):
    target = {"driver": "http", "base_url": "http://127.0.0.1:${port}",
              "start": [sys.executable, "-c", SERVER, "${port}"]}
    commands = [{"act": f"r = sut.get('/{status}')", "assert": claim} for status, claim in requests]
    assert verdict_of(tmp_path, target, commands) == verdict
