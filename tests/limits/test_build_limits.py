import json
import os
import subprocess

from capped import MB, limit, report_of
from covey import COVEY, skip_if_sanitized
from sources import answer_agent, answers, cached, endless_source, new_project, write


@limit("Compiling a target's sources")
def test_a_compiler_that_never_ends(tmp_path, monkeypatch):
    project = new_project(tmp_path, monkeypatch)
    endless_source(project)
    report = report_of(answer_agent(project), "--steps", 1, clock_speed=1000)
    assert report["verdict"] == "out_of_order" and "within 30 minutes" in json.dumps(report)


@limit("Cache of builds")
def test_the_oldest_builds_go_unless_they_are_in_use(tmp_path, monkeypatch):
    skip_if_sanitized()
    project = new_project(tmp_path, monkeypatch)
    os.mkfifo(project / "gate")
    write(project, {"a.c": "int answer(void) { return N; }",
                    "wait.c": '#include <stdio.h>\nint answer(void) { return fgetc(fopen("gate", "r")) + 1; }'})
    waiting = answer_agent(project, ["wait.c"], name="waiting", timeout_s=600)
    running = subprocess.Popen([COVEY, "run", waiting, "--no-history", "--steps", "1"], stdout=subprocess.DEVNULL)
    with open(project / "gate", "w"):
        in_use = set(cached("seal"))
        assert answers(answer_agent(project, cflags=["-DN=1"]), 1)
        old = set(cached("seal")) - in_use
        for seal in old:
            with open(seal.with_name("ballast"), "w") as ballast:
                ballast.truncate(2049 * MB)
        assert answers(answer_agent(project, cflags=["-DN=2"]), 2)
        left = set(cached("seal"))
    assert running.wait(60) == 0
    assert len(in_use) == len(old) == 2 and in_use < left and not old & left and len(left) == 4


@limit("Classes that a draft takes unasked")
def test_a_header_with_many_classes_has_them_listed(tmp_path):
    write(tmp_path, {"many.hpp": "".join(f"struct C{n} {{ int get() {{ return 1; }} }};\n" for n in range(9))})
    done = subprocess.run([COVEY, "new", "--header", "many.hpp", "--list"], cwd=tmp_path, capture_output=True,
                          text=True)
    assert done.returncode == 2 and "at most 8" in done.stderr and "C0; C1" in done.stderr
