"""A history under kills, rivals, full disks and files that are not what they should be."""
import itertools
import json
import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from covey import BUILD, COVEY, covey, covey_json
from history_trials import DEQUE, assert_sound, kill_at_random, listed, sql, start_run, write_at_once


@pytest.fixture(scope="module")
def two_runs(tmp_path_factory):
    path = tmp_path_factory.mktemp("original") / "history.db"
    for steps in 100, 20_000:
        assert covey("run", DEQUE, "--steps", steps, "--history", path).returncode == 0
    return path


@pytest.fixture
def history(two_runs, tmp_path):
    return Path(shutil.copy(two_runs, tmp_path))


def test_a_kill_at_any_moment_leaves_a_sound_history(tmp_path):
    assert kill_at_random(tmp_path / "history.db", kills=10, steps=100_000)["kills"] == 10


def test_a_run_is_running_until_it_is_killed_and_then_interrupted_with_its_steps(history):
    process = start_run(history, 10**12)
    try:
        while (newest := listed(history)[0])["id"] != 3 or newest["steps"] == 0:
            assert process.poll() is None
            time.sleep(0.02)
        assert newest["verdict"] == "running"
        assert covey_json("history", "delete", 3, "--history", history)[1] == {"deleted": 0}
        merged = covey_json("history", "merge", history, "--history", history.with_name("all.db"))[1]
        assert (merged["added"], merged["running"]) == (2, 1)
    finally:
        process.kill()
        process.communicate()
    assert [run["id"] for run in listed(history, "--verdict", "interrupted")] == [3]
    assert listed(history, "--verdict", "running") == []
    assert covey_json("history", "show", 3, "--history", history)[1]["verdict"] == "interrupted"
    assert covey_json("history", "show", 3, "--step", newest["steps"], "--history", history)[1]["state"]
    assert_sound(history)
    covey("run", DEQUE, "--steps", 1, "--history", history)
    assert sql(history, "SELECT verdict FROM run_list WHERE id = 3") == [("interrupted",)]


def test_eight_writers_make_one_history_at_once_and_lose_no_run(tmp_path):
    write_at_once(tmp_path / "new" / "history.db", writers=8, runs_each=2, steps=20_000)


def overwrite(path, offset, data):
    with open(path, "r+b") as file:
        file.seek(offset)
        file.write(data)


def make_foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE runs (id, name)")


SPOILERS = {
    "read-only": ("read-only", lambda path: path.chmod(0o444)),
    "newer": ("newer Covey", lambda path: sql(path, "PRAGMA user_version = 99")),
    "foreign": ("not a Covey history", make_foreign),
    "text": ("not a Covey history", lambda path: path.write_text("cycle,test\n" * 100)),
    "cut short": ("damaged", lambda path: os.truncate(path, path.stat().st_size // 2)),
    "header": ("damaged", lambda path: overwrite(path, 0, b"\0" * 20)),
    "schema": ("damaged", lambda path: overwrite(path, 100, b"\xff" * 2000)),
    "steps": ("damaged", lambda path: overwrite(path, path.stat().st_size - 5 * 4096, b"\xff" * 8192)),
}


@pytest.mark.parametrize("kind", SPOILERS)
def test_an_unusable_history_is_named_and_left_alone_and_the_verdict_is_printed(history, kind):
    words, spoil = SPOILERS[kind]
    spoil(history)
    before = history.read_bytes()
    done = covey("run", DEQUE, "--steps", 100, "--history", history, "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["verdict"], report["run_id"]) == (0, "passed", None)
    assert words in done.stderr and str(history) in done.stderr
    refused = covey("history", "prune", "--keep", 0, "--history", history)
    assert refused.returncode == 2 and words in refused.stderr
    checked = covey("history", "check", "--history", history)
    assert (checked.returncode == 0) == (kind == "read-only")
    assert history.read_bytes() == before
    assert not list(history.parent.glob("*-wal"))


def test_check_names_a_damaged_run_and_merge_rescues_the_others(history):
    overwrite(history, history.stat().st_size - 5 * 4096, b"\xff" * 8192)
    status, check = covey_json("history", "check", "--history", history)
    assert status == 1 and any(problem["message"].startswith("run 2:") for problem in check["problems"])
    rescued = history.with_name("rescued.db")
    status, merged = covey_json("history", "merge", history, "--history", rescued)
    assert (status, merged["added"], len(merged["problems"])) == (2, 1, 1)
    assert_sound(rescued)


def test_merge_rescues_all_but_a_damaged_cycle_and_a_damaged_run_of_the_team(tmp_path: Path) -> None:
    history = shutil.copy(Path(__file__).parent / "fixtures" / "format-2-full" / "history.db", tmp_path)
    sql(history, "UPDATE cycles SET results = x'ff' WHERE id = 2")
    sql(history, "UPDATE team_members SET faults = '[' WHERE team_run = 1")
    rescued = tmp_path / "rescued.db"
    status, merged = covey_json("history", "merge", history, "--history", rescued)
    assert status == 2 and [(problem["file"], problem["message"]) for problem in merged["problems"]] == [
        (history, "the results of cycle 2 are damaged"), (history, "a stored run of the team is damaged")]
    tables = "runs", "cycles", "team_runs", "code_subjects", "benchmarks", "test_reports"
    assert [sql(rescued, f"SELECT count(*) FROM {table}")[0][0] for table in tables] == [9, 7, 2, 5, 1, 0]
    assert_sound(rescued)


@pytest.mark.parametrize("statement", [
    "UPDATE blocks SET events = substr(events, 1, 200) || x'00' || substr(events, 202) WHERE run = 2 AND number = 1",
    "DELETE FROM blocks WHERE run = 2 AND number = 1",
    "UPDATE blocks SET outline = x'7f' WHERE run = 2",
    "UPDATE blocks SET steps = steps + 1 WHERE run = 2",
    "UPDATE blocks SET coverage = NULL WHERE run = 2",
    "UPDATE reports SET coverage = x'00' WHERE run = 2",
    "DELETE FROM reports WHERE run = 2",
    "UPDATE agent_versions SET text = replace(text, 'pop', 'top')",
])
def test_check_finds_damage_that_sqlite_cannot_see(history, statement):
    sql(history, statement)
    status, check = covey_json("history", "check", "--history", history)
    assert status == 1 and any(problem["message"].startswith("run 2:") for problem in check["problems"])
    assert covey("history", "show", 2, "--step", 20_000, "--history", history).returncode in (0, 2)


def test_a_disk_that_fills_at_any_write_loses_nothing_that_was_stored(two_runs, tmp_path):
    if "libasan" in subprocess.run(["ldd", COVEY], capture_output=True, text=True).stdout:
        pytest.skip(f"a sanitized build such as {BUILD.name} takes no other preloaded library")
    library = tmp_path / "full_disk.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, Path(__file__).with_name("full_disk.c")], check=True)
    for writes in itertools.count(0, 9):
        (tmp_path / str(writes)).mkdir()
        history = shutil.copy(two_runs, tmp_path / str(writes))
        done = covey("run", DEQUE, "--steps", 2000, "--history", history, "--json",
                     env={**os.environ, "LD_PRELOAD": str(library), "WRITES_UNTIL_FULL": str(writes)})
        report = json.loads(done.stdout)
        assert (done.returncode, report["verdict"]) == (0, "passed")
        assert_sound(history)
        verdicts = [run["verdict"] for run in listed(history)]
        if report["run_id"]:
            assert writes > 0 and verdicts == ["passed"] * 3
            break
        assert "disk is full" in done.stderr
        assert verdicts in (["passed"] * 2, ["interrupted"] + ["passed"] * 2)


def test_a_full_disk_is_a_failed_write_for_the_history_commands(two_runs, tmp_path):
    report = tmp_path / "results.csv"
    report.write_text("cycle,test,duration_s,verdict\n1,a,1,pass\n")
    (tmp_path / "disk").mkdir()
    script = """mount -t tmpfs -o size=64k none "$1" || exit 77
        cd "$1"; cat /dev/zero >filler
        "$2" history import "$3" --history a.db; echo $?
        "$2" history merge "$4" --history b.db; echo $?
        "$2" history export -o c.db --history "$4"; echo $?"""
    done = subprocess.run(["unshare", "-rm", "sh", "-c", script, "sh", tmp_path / "disk", COVEY, report, two_runs],
                          capture_output=True, text=True)
    if done.returncode == 77 or done.stderr.startswith("unshare:"):
        pytest.skip("this system lets us mount no small file system")
    assert done.stdout.split() == ["3", "3", "3"], done.stderr


@pytest.mark.parametrize("room", [0, 300_000])
def test_a_really_full_disk_is_named_and_the_history_can_still_be_read(two_runs, tmp_path, room):
    script = """mount -t tmpfs -o size=1m none "$1" || exit 77
        cd "$1" && cp "$2" h.db && head -c "$3" /dev/zero >spare && { cat /dev/zero >filler 2>/dev/null; rm spare; }
        "$4" run "$5" --steps 200000 --history h.db && "$4" history check --history h.db && "$4" history list \
            --history h.db --verdict passed"""
    done = subprocess.run(["unshare", "-rm", "sh", "-c", script, "sh", tmp_path, two_runs, str(room), COVEY, DEQUE],
                          capture_output=True, text=True)
    if done.returncode == 77 or done.stderr.startswith("unshare:"):
        pytest.skip("this system lets us mount no small file system")
    assert done.returncode == 0 and "disk is full" in done.stderr, done.stderr
    assert "Sound" in done.stdout and "20,000" in done.stdout and done.stdout.count("200,000") == 1
