import json
import os
import signal
import socket
import subprocess
import sys
import uuid

import pytest
from covey import COVEY, commands_of, covey, covey_json, run, write_agent
from targets import eventually, processes_with

# Notes where it is and what it listens on, starts a child that ignores SIGTERM, and serves until it is killed.
LINGERER = """
import http.server, os, signal, subprocess, sys, tempfile
def linger(mark, notes, port=0):
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    subprocess.Popen(["sh", "-c", "sleep 600; :", mark])
    server = http.server.HTTPServer(("127.0.0.1", int(port)), http.server.BaseHTTPRequestHandler)
    with open(notes + ".new", "w") as file:
        print(server.server_port, tempfile.mkdtemp(), file=file)
    os.rename(notes + ".new", notes)
    server.serve_forever()
if __name__ == "__main__":
    linger(*sys.argv[1:])
"""


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL], ids=["interrupted", "killed"])
@pytest.mark.parametrize("driver", ["python", "shell", "http", "process"])
def test_no_process_port_or_folder_outlives_a_run(tmp_path, driver, ending):
    mark, notes = str(uuid.uuid4()), tmp_path / "notes"
    (tmp_path / "lingerer.py").write_text(LINGERER)
    (tmp_path / "tmp").mkdir()
    command = [sys.executable, str(tmp_path / "lingerer.py"), mark, str(notes)]
    settings, act = {"python": ({"module": "lingerer"}, f"sut.linger('{mark}', '{notes}')"),
                     "shell": ({}, f"sut.run({command})"),
                     "http": ({"base_url": "http://127.0.0.1:${port}", "start": [*command, "${port}"]}, "sut.get('/')"),
                     "process": ({"command": command}, "sut.f()")}[driver]
    agent = write_agent(tmp_path, target={"driver": driver, "timeout_s": 100, **settings},
                        commands=[{"name": "a", "act": act}])
    with subprocess.Popen([COVEY, "run", agent, "--no-history", "--time", "100"],
                          env={**os.environ, "TMPDIR": str(tmp_path / "tmp")}) as running:
        assert eventually(notes.exists) and eventually(lambda: processes_with(f"; : {mark}"))
        running.send_signal(ending)
        running.wait(30)
    port, folder = notes.read_text().split()
    assert eventually(
        lambda: not processes_with(mark) and not os.path.exists(folder) and not os.listdir(tmp_path / "tmp"), 10)
    with socket.socket() as probe:
        assert eventually(lambda: probe.connect_ex(("127.0.0.1", int(port))) != 0, 5)


@pytest.mark.parametrize("driver, file, source", [
    ("python", "talk.py", "def say(n): print('said', n, end='')"),
    ("node", "talk.js", "exports.say = n => void process.stdout.write(`said ${n}`);"),
])
def test_output_is_shown_with_the_step_that_wrote_it(tmp_path, driver, file, source):
    (tmp_path / file).write_text(source)
    agent = write_agent(tmp_path, target={"driver": driver, "module": f"./{file}"}, state={"n": 1},
                        commands=[{"name": "say", "act": "sut.say(n)", "assert": "n < 3", "adapt": "n += 1"}])
    assert [step["output"] for step in run(agent)[1]["failure"]["steps"]] == ["said 1", "said 2", "said 3"]


def test_a_failure_that_does_not_repeat_says_how_often_it_did(tmp_path):
    (tmp_path / "once.py"
     ).write_text("import os\ndef fresh():\n    return not os.path.exists('mark') and not open('mark', 'w').close()")
    agent = write_agent(tmp_path, target={"driver": "python", "module": "once"},
                        commands=[{"name": "a", "assert": "!sut.fresh()"}])
    done = covey("run", agent, "--no-history")
    assert done.returncode == 1 and "0 of 3" in done.stdout and "not reproducible" in done.stdout


def test_the_next_run_tries_a_known_failure_first(tmp_path):
    agent = write_agent(tmp_path, state={"typed": []}, invariants=["typed != [3, 1, 4]"],
                        commands=[{"name": "type", "arrange": "digit = any.int(0, 9)",
                                   "adapt": "typed = (typed + [digit]).slice(size(typed) / 3, size(typed) + 1)"}])
    first, second = (covey_json("run", agent, "--seed", seed, "--history", tmp_path / "h.db")[1] for seed in (1, 2))
    assert first["failure"]["found_at_step"] > 3 and second["failure"]["found_at_step"] == len(commands_of(second)) == 3
    agent.write_text(json.dumps({**json.loads(agent.read_text()), "invariants": []}))
    assert covey_json("run", agent, "--steps", 10, "--history", tmp_path / "h.db")[0] == 0
