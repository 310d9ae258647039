"""What each released format version stored must open in every later one. A release that changes a format adds a
folder under `fixtures`; the folders that are there never change."""
import json
import shutil
from pathlib import Path

import pytest
from covey import commands_of, covey, covey_json
from history_trials import assert_sound, listed


@pytest.fixture(params=sorted((Path(__file__).parent / "fixtures").iterdir()), ids=lambda path: path.name)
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
