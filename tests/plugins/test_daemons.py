"""What a target starts ends with it, even if it has left its parent and its session; nothing else is ended."""
import os
import signal
import subprocess
import sys

import pytest
from covey import COVEY, covey, run, write_agent
from targets import eventually

# Leaves a daemon with a child, each in a session of its own, and notes their ids.
DAEMON = """
import http.server, os, sys, time
NOTES = os.path.join(os.path.dirname(os.path.abspath(__file__)), "notes")
def start():
    ready, tell = os.pipe()
    if os.fork() == 0:
        os.setsid()
        if os.fork() == 0:
            os.fork() or os.setsid()
            with open(NOTES, "a") as notes:
                print(os.getpid(), file=notes)
            os.closerange(0, 64)
            time.sleep(60)
        os._exit(0)
    os.close(tell)
    os.read(ready, 1)
def start_and_wait():
    start()
    time.sleep(60)
if __name__ == "__main__":
    start()
    if sys.argv[1:]:
        http.server.HTTPServer(("127.0.0.1", int(sys.argv[1])), http.server.BaseHTTPRequestHandler).serve_forever()
"""


def noted(folder):
    return (folder / "notes").read_text().split() if (folder / "notes").exists() else []


def living(folder):
    return [process for process in noted(folder) if os.path.exists(f"/proc/{process}")]


@pytest.fixture
def starter(tmp_path):
    (tmp_path / "daemon.py").write_text(DAEMON)
    return [sys.executable, str(tmp_path / "daemon.py")]


@pytest.mark.parametrize("ending", [None, signal.SIGKILL], ids=["ended", "killed"])
@pytest.mark.parametrize("driver", ["python", "node", "native", "shell", "http", "suite"])
def test_no_daemon_outlives_a_run(tmp_path, starter, driver, ending):
    (tmp_path / "test_it.py").write_text(f"import daemon\ndef test_it(): daemon.start{'_and_wait' if ending else ''}()")
    line = " ".join(starter)
    settings, act = {
        "python": ({"module": "daemon"}, "sut.start()"),
        "node": ({"module": "child_process"}, f"sut.execSync('{line}')"),
        "native": ({"library": "libc.so.6", "functions": ["int system(const char*)"]}, f"sut.system('{line}')"),
        "shell": ({}, f"sut.run({starter})"),
        "http": ({"base_url": "http://127.0.0.1:${port}", "start": [*starter, "${port}"]}, "sut.get('/')"),
        "suite": ({"framework": "pytest", "path": ".", "interpreter": sys.executable}, None)}[driver]
    steps = {"commands": [{"name": "a", "act": [act, f"sleep({60000 if ending else 0})"]}]} if act else {}
    agent = write_agent(tmp_path, target={"driver": driver, "timeout_s": 100, **settings}, **steps)
    with subprocess.Popen(["sleep", "60"], start_new_session=True) as bystander:
        with subprocess.Popen([COVEY, "run", agent, "--no-history", *["--steps", "1"] * bool(act)]) as running:
            if ending:
                assert eventually(lambda: len(living(tmp_path)) == 2)
                running.send_signal(ending)
        lives = bystander.poll() is None
        bystander.kill()
    assert (running.returncode, len(noted(tmp_path)), lives) == (-ending if ending else 0, 2, True)
    assert eventually(lambda: not living(tmp_path), 10) if ending else not living(tmp_path)


def test_the_daemons_of_a_shell_episode_end_with_it(tmp_path, starter):
    count = ["sh", "-c", f"for id in $(cat {tmp_path}/notes); do ls -d /proc/$id; done | wc -l"]
    agent = write_agent(tmp_path, target={"driver": "shell"}, state={"started": False},
                        commands=[{"name": "start", "condition": "!started", "act": f"sut.run({starter})",
                                   "assert": f"sut.run({count}).stdout == '2\\n'", "adapt": "started = true"}])
    assert run(agent, "--steps", 3)[0] == 0 and len(noted(tmp_path)) == 6


def test_a_daemon_that_loading_a_module_starts_ends_with_the_drafting(tmp_path):
    (tmp_path / "eager.py").write_text(DAEMON + "start()")
    covey("new", "--python", "eager.py", "--list", "--unconfined", cwd=tmp_path, check=True)
    assert len(noted(tmp_path)) == 2 and not living(tmp_path)
