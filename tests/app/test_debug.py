import os
import select
import subprocess

import pytest
from covey import COVEY, covey, run, write_agent
from targets import compile_library


def converse(command, *turns):
    """Types each answer once its prompt has come, and gives all that was printed."""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, bufsize=0,
                          env={**os.environ, "DEBUGINFOD_URLS": ""}) as debugger:
        heard = ""
        try:
            for prompt, answer in turns:
                start = len(heard)
                while prompt not in heard[start:]:
                    assert select.select([debugger.stdout], [], [], 60)[0] and (more :=
                                                                                debugger.stdout.read(65536)), heard
                    heard += more.decode(errors="replace")
                debugger.stdin.write(answer.encode() + b"\n")
            debugger.stdin.close()
            assert debugger.wait(60) == 1
        finally:
            debugger.kill()
    return heard


@pytest.mark.parametrize("driver, file, source, turns", [
    ("native", "count.c", "int count(int n)\n{\n    return n == 3 ? 0 : n;\n}\n", [("(gdb) ", "print n * 111"),
                                                                                   ("= 333", "quit")]),
    ("python", "count.py", "def count(n):\n    return 0 if n == 3 else n\n", [("(Pdb) ", "p n * 111"),
                                                                              ("333", "continue")]),
    ("node", "count.js", "exports.count = n => {\n  return n === 3 ? 0 : n;\n};\n", [("count.js:2", "exec n * 111"),
                                                                                     ("333", ".exit")]),
])
def test_the_debugger_stops_in_the_call_that_fails(tmp_path, driver, file, source, turns):
    (tmp_path / file).write_text(source)
    settings = {"module": f"./{file}"} if driver != "native" else {"library": compile_library(tmp_path, source, file),
                                                                   "functions": ["int count(int n)"]}
    agent = write_agent(
        tmp_path, target={"driver": driver, **settings}, state={"n": 1}, invariants=["sut.count(9) == 9"],
        commands=[{"name": "count", "act": "got = sut.count(n)", "assert": "got == n", "adapt": "n += 1"}])
    assert run(agent, "--trace", tmp_path / "t.json")[0] == 1
    assert file in converse([COVEY, "replay", tmp_path / "t.json", "--debug", "--no-history"], *turns)


def test_a_driver_without_a_debugger_says_so(tmp_path):
    agent = write_agent(tmp_path, target={"driver": "shell"}, commands=[{"name": "a", "assert": "sut.exists('a')"}])
    run(agent, "--trace", tmp_path / "t.json")
    done = covey("replay", tmp_path / "t.json", "--debug", "--no-history")
    assert done.returncode == 2 and "native, python and node" in done.stderr
