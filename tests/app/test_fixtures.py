"""What each released format version stored must open in every later one. A release that changes a format adds a
folder under `fixtures`; the folders that are there never change.

`format-2-full` has rows in every table. `format-2-packed` has the facts that format 2 came to pack into other columns.
"""
import itertools
import json
import os
import shutil
import struct
import subprocess
from pathlib import Path

import pytest
from covey import commands_of, covey, covey_json, is_sanitized
from history_trials import assert_sound, listed, sql

FIXTURES = Path(__file__).parent / "fixtures"
UNKNOWN_TIME = struct.pack("<f", -0.0)


@pytest.fixture(params=sorted(FIXTURES.iterdir()), ids=lambda path: path.name)
def folder(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "copy")


def narrowed(actual, expected):
    """Later versions may add keys."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        return {key: narrowed(actual[key], value) for key, value in expected.items() if key in actual}
    if isinstance(expected, list) and isinstance(actual, list) and len(actual) == len(expected):
        return list(map(narrowed, actual, expected))
    return actual


def assert_reads_as_released(folder, history):
    assert_sound(history)
    for question, expected in json.loads((folder / "expected.json").read_text()).items():
        words = question.split()
        answer = covey_json(*["history"] * (words[0] not in ("coverage", "select", "team", "trends")), *words,
                            "--history", history, cwd=folder)[1]
        assert narrowed(answer, expected) == expected, question


def test_the_history_reads_whole_and_is_not_changed_by_that(folder):
    history = folder / "history.db"
    before = history.read_bytes()
    assert_reads_as_released(folder, history)
    assert history.read_bytes() == before


def test_the_history_can_be_merged_from_and_added_to(folder):
    history, merged = folder / "history.db", folder / "merged.db"
    assert covey("history", "merge", history, "--history", merged).returncode == 0
    assert_reads_as_released(folder, merged)
    runs = len(listed(history))
    status, report = covey_json("run", folder / "shelf.agent.json", "--set", "most=3", "--history", history)
    assert (status, report["run_id"], report["failure"]["found_at_step"]) == (1, runs + 1, 3)
    assert_sound(history)


def test_the_trace_still_fails(folder):
    status, report = covey_json("replay", folder / "shelf.trace.json", "--no-history")
    assert (status, commands_of(report)) == (1, ["put", "put", "put"])


def rows_by_table(history: Path) -> dict[str, list[dict]]:
    tables = {}
    for name, in sql(history, "SELECT name FROM sqlite_schema WHERE type = 'table'"):
        columns = [column for column, in sql(history, "SELECT name FROM pragma_table_info(?)", name)]
        tables[name] = [dict(zip(columns, row)) for row in sql(history, f"SELECT * FROM {name}")]
    return tables


def unpacked(tables: dict[str, list[dict]]) -> dict[str, list[dict]]:
    """What format 3 must make of the rows of an older one."""
    for run in tables["runs"]:
        options = json.loads(run["options"])
        kind, command, cause = options.pop("failure", [None] * 3)
        run.update(hardware=options.pop("hardware", None), instruments=options.pop("instruments", None),
                   replayed_kind=kind, replayed_command=command, replayed_cause=cause, options=options)
    inconclusive = {run["id"] for run in tables["runs"] if run["verdict"] == "inconclusive"}
    for report in tables["reports"]:
        if report["run"] in inconclusive:
            report.update(why=report["problem"], problem=None)
    for benchmark in tables["benchmarks"]:
        host, hardware, megahertz = (benchmark["host"].split("\t") + ["", ""])[:3]
        benchmark.update(host=host, hardware=hardware, megahertz=float(megahertz or 0))
    for cycle in tables.get("cycles", []):
        # No fixture skips so many tests that a result takes more than six bytes.
        results = [cycle["results"][at:at + 6] for at in range(0, len(cycle["results"]), 6)]
        bits = sum(1 << index for index, result in enumerate(results) if result.endswith(UNKNOWN_TIME))
        zeroed = [result[:2] + result[2:].replace(UNKNOWN_TIME, bytes(4)) for result in results]
        cycle.update(results=b"".join(zeroed), untimed=bits.to_bytes((bits.bit_length() + 7) // 8, "little"))
    for member in tables.get("team_members", []):
        member["touches"] = touches = json.loads(member["touches"] or "null")
        if touches and isinstance(touches[-1], dict):
            opened = touches.pop()
            member["inputs"] = opened["inputs"]
            if "list" in opened:
                next(run for run in tables["team_runs"] if run["id"] == member["team_run"])["inputs"] = opened["list"]
    return tables


def assert_migrated(history: Path, expected: dict[str, list[dict]]) -> None:
    assert sql(history, "PRAGMA user_version") == [(3,)]
    tables = rows_by_table(history)
    for row in itertools.chain(*tables.values()):
        for column in row.keys() & {"options", "touches", "inputs"}:
            row[column] = json.loads(row[column] or "null")
    for name, rows in expected.items():
        assert len(tables[name]) == len(rows), name
        for row, wanted in zip(tables[name], rows):
            assert row == {**dict.fromkeys(row), **wanted}, name


def migrate(history: Path, **options) -> subprocess.CompletedProcess:
    """Opens it for writing, and changes nothing."""
    return covey("history", "tag", 1, "absent", "--remove", "--history", history, **options)


def test_migrating_keeps_every_row_and_gives_packed_facts_their_own_columns(folder: Path) -> None:
    history = folder / "history.db"
    expected = unpacked(rows_by_table(history))
    assert migrate(history).returncode == 0
    assert_migrated(history, expected)
    assert_reads_as_released(folder, history)


def test_the_fixtures_leave_no_table_and_no_packed_fact_untried(tmp_path: Path) -> None:
    full = rows_by_table(Path(shutil.copy(FIXTURES / "format-2-full" / "history.db", tmp_path / "full.db")))
    assert [name for name, rows in full.items() if not rows] == []
    packed = unpacked(rows_by_table(Path(shutil.copy(FIXTURES / "format-2-packed" / "history.db", tmp_path))))
    for table, column in [("runs", "hardware"), ("runs", "replayed_cause"), ("reports", "why"), ("cycles", "untimed"),
                          ("benchmarks", "megahertz"), ("team_runs", "inputs"), ("team_members", "inputs")]:
        assert any(row.get(column) for row in packed[table]), column


def test_the_new_columns_are_merged_and_exported(tmp_path: Path) -> None:
    history = Path(shutil.copy(FIXTURES / "format-2-packed" / "history.db", tmp_path))
    expected = unpacked(rows_by_table(history))
    assert covey("history", "merge", history, "--history", tmp_path / "merged.db").returncode == 0
    assert covey("history", "export", "-o", tmp_path / "exported.db", "--history", history).returncode == 0
    changed = "runs", "reports", "benchmarks", "cycles", "team_runs", "team_members"
    for copy in "merged.db", "exported.db":
        assert_migrated(tmp_path / copy, {name: expected[name] for name in changed})


def test_a_damaged_value_does_not_stop_the_migration(tmp_path: Path) -> None:
    history = Path(shutil.copy(FIXTURES / "format-2-packed" / "history.db", tmp_path))
    sql(history, "UPDATE runs SET options = substr(options, 2) WHERE id = 1")
    sql(history, "UPDATE team_members SET touches = substr(touches, 2)")
    sql(history, "UPDATE cycles SET results = substr(results, 2) WHERE id = 2")
    assert migrate(history).returncode == 0
    problems = {problem["message"] for problem in covey_json("history", "check", "--history", history)[1]["problems"]}
    assert problems == {"the results of cycle 2 are damaged", "a stored run of the team is damaged"}


@pytest.mark.parametrize("ending", [{}, {"DIES_INSTEAD": "1"}], ids=["full disk", "killed"])
def test_a_migration_that_ends_at_any_write_loses_nothing(tmp_path: Path, ending: dict[str, str]) -> None:
    if is_sanitized():
        pytest.skip("a sanitized build takes no other preloaded library")
    library = tmp_path / "full_disk.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, Path(__file__).with_name("full_disk.c")], check=True)
    original = shutil.copy(FIXTURES / "format-2-packed" / "history.db", tmp_path / "original.db")
    before, after = rows_by_table(original), unpacked(rows_by_table(original))
    undone = 0
    for writes in itertools.count(0, 7):
        (tmp_path / str(writes)).mkdir()
        history = shutil.copy(original, tmp_path / str(writes) / "history.db")
        faults = {"LD_PRELOAD": str(library), "WRITES_UNTIL_FULL": str(writes), **ending}
        done = migrate(history, env={**os.environ, **faults})
        if sql(history, "PRAGMA user_version") == [(2,)]:
            undone += 1
            assert done.returncode != 0 and rows_by_table(history) == before
            assert migrate(history).returncode == 0
        assert_migrated(history, after)
        if done.returncode == 0:
            break
    assert undone > 3


def test_a_trace_with_lanes_is_refused_and_one_with_attachments_is_played(tmp_path: Path) -> None:
    folder = shutil.copytree(FIXTURES / "format-2", tmp_path / "copy")
    path = folder / "shelf.trace.json"
    trace = {**json.loads(path.read_text()), "covey_trace": 2, "worker": 2}
    trace["steps"][0]["attachments"] = [{"name": "page", "type": "image/png", "bytes": "iVBORw=="}]
    path.write_text(json.dumps(trace))
    assert covey("replay", path, "--no-history").returncode == 1
    trace["steps"][1]["lane"] = 1
    path.write_text(json.dumps(trace))
    for command in ("replay", path, "--no-history"), ("export", path, "-o", folder / "test_shelf.py"):
        done = covey(*command)
        assert done.returncode == 2 and "steps that overlap" in done.stderr
    assert not (folder / "test_shelf.py").exists()
