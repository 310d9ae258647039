"""Files are written whole or not at all, each failure is told, and no output replaces what must not be lost."""
import itertools
import json
import os
import resource
import subprocess
from pathlib import Path

import pytest
from covey import COVEY, covey, covey_json, skip_if_sanitized, write_agent

QUICK = ["--steps", "20", "--seed", "1"]
SCHEMA = '{"type": "integer"}'


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A passing agent, and a failing one with a stored run and a trace."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COVEY_HISTORY", str(tmp_path / "history.db"))
    Path("helper.py").write_text("ONE = 1\n")
    Path("shop.py").write_text("from helper import ONE\ndef one() -> int:\n    return ONE\n")
    Path("s.schema.json").write_text(SCHEMA)
    Path("settings.txt").write_text("precious")
    target = {"driver": "python", "module": "./shop.py", "env": {"SETTINGS": "settings.txt"}}
    for name, wanted in (("good", 1), ("bad", 2)):
        write_agent(tmp_path, name, target=target,
                    commands=[{"name": "call", "act": "y = sut.one()", "assert": f"y == {wanted}"}])
    write_agent(tmp_path, "model", state={"n": 0},
                commands=[{"name": "up", "condition": "n < 3", "adapt": "n += 1"}], invariants=["n < 9"])
    assert covey("run", "bad.agent.json", *QUICK, "--trace", "bug.json").returncode == 1
    return tmp_path


@pytest.fixture(scope="module")
def failing_writes(tmp_path_factory):
    library = tmp_path_factory.mktemp("preload") / "failing_writes.so"
    subprocess.run(["cc", "-shared", "-fPIC", Path(__file__).with_name("failing_writes.c"), "-o", library], check=True)
    return library


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("name, arguments", [
    ("a.agent.json", ["new", "--python", "./shop.py", "--force", "-o"]),
    ("t.json", ["run", "model.agent.json", *QUICK, "--no-history", "--trace"]),
    ("r.xml", ["run", "model.agent.json", *QUICK, "--no-history", "--junit"]),
    ("r.html", ["run", "model.agent.json", "model.agent.json", *QUICK, "--no-history", "--html"]),
    ("t.json", ["plan", "model.agent.json", "--reach", "n == 2", "--no-history", "--trace"]),
    ("m.pml", ["export", "model.agent.json", "--as", "promela", "-o"]),
    ("t.json", ["history", "export", "1", "--as", "trace", "-o"]),
    ("runs.csv", ["history", "export", "-o"]),
])
def test_each_write_fails_in_turn(project, failing_writes, name, arguments):
    skip_if_sanitized()
    out, mark = project / "out", project / "mark"
    out.mkdir()
    (out / name).write_text("old")
    for call in itertools.count():
        mark.unlink(missing_ok=True)
        done = covey(*arguments, out / name, env=os.environ | {
            "LD_PRELOAD": str(failing_writes), "FAILING_FOLDER": str(out), "FAILING_CALL": str(call),
            "FAILING_MARK": str(mark)})
        if not mark.exists():
            break
        assert (done.returncode, contents(out)) == (3, {name: b"old"}), call
        assert f"{name}: cannot write the file: No space left on device" in done.stderr
    # Creating, two writes, syncing, closing and renaming.
    assert (call, done.returncode) == (6, 0), done.stderr
    assert list(contents(out)) == [name] and len(contents(out)[name]) > 50


def test_generated_data_is_whole_or_absent(project, failing_writes):
    skip_if_sanitized()
    arguments = ["generate", "s.schema.json", "--seed", "1", "--count", "2", "-o"]
    assert covey(*arguments, "whole").returncode == 0
    for call in range(8):
        out = project / f"out{call}"
        done = covey(*arguments, out, env=os.environ | {
            "LD_PRELOAD": str(failing_writes), "FAILING_FOLDER": str(out), "FAILING_CALL": str(call),
            "FAILING_STAYS": "1", "FAILING_MARK": str(project / "mark")})
        assert done.returncode == 3, call
        assert contents(out).items() < contents(project / "whole").items()


def test_a_failed_write_is_the_verdict_in_every_other_output(project):
    status, report = covey_json("run", "good.agent.json", *QUICK, "--trace", "/dev/full", "--junit", "r.xml")
    assert (status, report["verdict"]) == (3, "out_of_order")
    assert "No space left" in report["problem"] and "No space left" in Path("r.xml").read_text()


def test_a_limit_on_file_sizes_is_a_failed_write(project):
    done = covey("run", "model.agent.json", *QUICK, "--no-history", "--html", "/dev/null")
    assert done.returncode == 0
    done = covey("export", "model.agent.json", "--as", "promela", "-o", "m.pml",
                 preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20)))
    assert done.returncode == 3 and not list(project.glob(".covey-*")) and not Path("m.pml").exists()


@pytest.mark.parametrize("arguments", [
    ["--help"], ["--version"], ["eval", "1"], ["check", "good.agent.json", "--json"], ["history", "list"],
    ["run", "good.agent.json", *QUICK], ["history", "export", "--as", "csv"],
    ["export", "model.agent.json", "--as", "dot"], ["verify", "model.agent.json"],
])
def test_standard_output_that_is_full_or_closed(project, arguments):
    with open("/dev/full", "w") as full:
        done = subprocess.run([COVEY, *arguments], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 3 and "cannot write to standard output" in done.stderr
    assert subprocess.run([COVEY, *arguments], preexec_fn=lambda: os.close(1)).returncode == 3


def test_reports_are_written_although_the_reader_has_left(project):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([COVEY, "run", ".", *QUICK, "--junit", "r.xml"], stdout=writing)
    os.close(writing)
    assert done.returncode == 1 and Path("r.xml").read_text().count("<testsuite ") == 3


def test_a_file_keeps_its_links_and_permissions_and_a_report_gets_its_folder(project):
    Path("real.xml").write_text("old")
    Path("real.xml").chmod(0o640)
    Path("link.xml").symlink_to("real.xml")
    assert covey("run", "good.agent.json", *QUICK, "--junit", "link.xml", "--html", "a/b/r.html").returncode == 0
    assert Path("link.xml").is_symlink() and Path("real.xml").stat().st_mode & 0o777 == 0o640
    assert "<testsuite " in Path("real.xml").read_text()
    assert Path("a/b/r.html").exists()


def test_standard_output_by_name_is_written_into(project):
    with open("log.txt", "w") as log:
        print("before", file=log, flush=True)
        subprocess.run([COVEY, "run", "good.agent.json", *QUICK, "--junit", "/dev/stdout"], stdout=log, check=True)
    text = Path("log.txt").read_text()
    assert text.startswith("before\n<?xml") and "</testsuites>\ngood passed" in text


@pytest.mark.parametrize("path", [
    "history.db", "history.db-wal", "good.agent.json", "bad.agent.json", "shop.py", "helper.py", "./x/../shop.py",
    "linked", "hard", "settings.txt",
])
def test_no_output_replaces_the_history_an_agent_or_the_target(project, path):
    Path("x").mkdir()
    Path("linked").symlink_to("helper.py")
    os.link("bad.agent.json", "hard")
    before = contents(project)
    for arguments in (["run", "good.agent.json", "--trace"], ["run", ".", "--junit"], ["replay", "bug.json", "--html"],
                      ["run", "good.agent.json", "--lcov"], ["verify", "good.agent.json", "--trace"],
                      ["export", "bug.json", "--as", "pytest", "-o"]):
        done = covey(*arguments, path)
        assert done.returncode == 2 and "the output would replace" in done.stderr, arguments
    assert contents(project) == before


def test_other_ways_to_replace_an_input(project):
    Path("api.json").write_text(json.dumps({"openapi": "3.0.0", "paths": {}}))
    before = {name: text for name, text in contents(project).items() if "history.db-" not in name}
    for arguments in (["export", "bug.json", "--as", "pytest", "-o", "bug.json"],
                      ["new", "--python", "shop", "--force", "-o", "shop.py"],
                      ["new", "--openapi", "api.json", "--force", "-o", "api.json"],
                      ["history", "export", "1", "--as", "trace", "-o", "history.db"],
                      ["history", "export", "--as", "json", "-o", "good.agent.json"],
                      ["run", "good.agent.json", "--history", "new.db", "--junit", "new.db"],
                      ["run", "good.agent.json", "--junit", "both", "--html", "./both"]):
        assert covey(*arguments).returncode == 2, arguments
    assert {name: text for name, text in contents(project).items() if "history.db-" not in name} == before


def test_a_stored_run_knows_the_files_of_its_target(project):
    for arguments in (["history", "export", "1", "--as", "trace"], ["export", "1", "--as", "pytest"]):
        assert covey(*arguments, "-o", "settings.txt").returncode == 2
    assert Path("settings.txt").read_text() == "precious"


def test_what_covey_wrote_is_replaced(project):
    for _ in range(2):
        assert covey("export", "bug.json", "--as", "pytest", "-o", "test_bug.py").returncode == 0
        assert covey("run", "good.agent.json", *QUICK, "--trace", "t.json", "--html", "r.html").returncode == 0
