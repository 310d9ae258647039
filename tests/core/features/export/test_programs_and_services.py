"""Shell scripts and pytest, for command-line programs and HTTP services."""
import sys

import pytest
from covey import covey
from exporting import NASTY, edit, export, fails_until_mended, pytest_on, trace_of


@pytest.mark.parametrize(
    "format, name, fault",
    [
        ("shell", "t.sh", 'echo "$(cat notes)"'),
        ("shell", "t.sh", "sleep 20"),
        ("pytest", "test_t.py", 'echo "$(cat notes)"'),
    ],
)
def test_command_line_programs(tmp_path, format, name, fault):
    tool = tmp_path / "tool"
    tool.write_text(
        f'#!/bin/sh\nif [ "$1" = show ]; then {fault}; else printf %s "$2$SUFFIX" | cat - "$3" >>notes; fi\n'
    )
    tool.chmod(0o755)
    target = {"driver": "shell", "env": {"SUFFIX": NASTY}, "timeout_s": 1 if "sleep" in fault else 10}
    test = export(
        tmp_path,
        format,
        name,
        target=target,
        constants={"nasty": NASTY},
        state={"notes": ""},
        reset="sut.write(nasty.replace('/', ''), nasty)",
        commands=[
            {
                "name": "add\ntouch hit",
                "act": "r = sut.run(['./tool', 'add', nasty, nasty.replace('/', '')])",
                "assert": [
                    "r.code == 0 && r.stderr.trim() == ''",
                    "!sut.exists('hit')",
                    "sut.run(['cat'], {'stdin': nasty}).stdout.contains('$(')",
                ],
                "adapt": "notes += nasty + nasty + nasty",
            },
            {
                "name": "show",
                "condition": "notes != ''",
                "act": "r = sut.run(['./tool', 'show'])",
                "assert": ["sut.read('notes') == notes && !sut.exists('hit')", "r.stdout == notes"],
            },
        ],
    )
    fails_until_mended([test] if format == "shell" else pytest_on(test), edit(tool, fault, "cat notes"))


def test_a_service(tmp_path):
    (tmp_path / "server.py").write_text(
        """
import http.server, json, sys
class Handler(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        text = json.loads(self.rfile.read(int(self.headers["content-length"])))["text"]
        self.send_response(201)
        self.end_headers()
        self.wfile.write(json.dumps({"text": text.strip()}).encode())
http.server.HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
"""
    )
    target = {
        "driver": "http",
        "base_url": "http://127.0.0.1:${port}",
        "start": [sys.executable, "server.py", "${port}"],
    }
    test = export(
        tmp_path,
        "pytest",
        "test_service.py",
        target=target,
        constants={"nasty": NASTY},
        commands=[
            {
                "name": "post",
                "act": "r = sut.post('/', {'json': {'text': nasty}})",
                "assert": ["r.status == 201", "r.json.text == nasty"],
            }
        ],
    )
    fails_until_mended(pytest_on(test), edit(tmp_path / "server.py", ".strip()", ""))


def test_a_refusal_names_the_first_thing_that_the_shell_lacks(tmp_path):
    command = {"name": "echo", "act": "r = sut.run(['echo', '-n', '1.5'])", "assert": "double(r.stdout) > 2.0"}
    done = covey("export", trace_of(tmp_path, target={"driver": "shell"}, commands=[command]), cwd=tmp_path)
    assert done.returncode == 2 and "no 'double'" in done.stderr
