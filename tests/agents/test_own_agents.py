"""Covey tests Covey. To watch one of these agents, run it with LD_LIBRARY_PATH=build/release/test-bin."""
import json
import os
from pathlib import Path

import pytest
from covey import BUILD, COVEY, commands_of, covey, run, write_agent

HERE = Path(__file__).parent
WITH_BINDING = {**os.environ, "LD_LIBRARY_PATH": str(BUILD / "test-bin")}


def explore(name, steps, **constants):
    settings = [word for key, value in constants.items() for word in ("--set", f"{key}={json.dumps(value)}")]
    return run(HERE / f"{name}.agent.json", "--steps", steps, *settings, env=WITH_BINDING)[1]


def assert_passed(report):
    assert report["verdict"] == "passed", json.dumps(report["failure"] or report, indent=1)
    assert report["coverage"]["commands"]["covered"] == report["coverage"]["commands"]["total"]


@pytest.fixture(scope="module")
def pool(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pool")
    agent = write_agent(folder, constants={"most": 99}, state={"n": 0}, commands=[{"name": "up", "adapt": "n += 1"}],
                        invariants=["n < most"])
    for seed in range(1, 6):
        done = covey("run", agent, "--seed", seed, "--steps", 10 * seed, "--history", folder / f"{seed}.db",
                     "--set", f"most={1 if seed == 2 else 99}")
        assert done.returncode == (seed == 2)
    return str(folder)


def test_the_history_holds_what_was_put_in(pool):
    report = explore("history", 600, pool=pool)
    assert_passed(report)
    assert report["goal_met"]


def test_the_history_agent_notices_a_run_that_is_spared_against_its_model(pool):
    assert commands_of(explore("history", 600, pool=pool, failing=0))[0] == "add"


def test_a_document_loses_no_edit():
    assert_passed(explore("document", 1500))


def test_the_command_line_answers_for_the_file_as_it_is():
    report = explore("command-line", 120, covey=str(COVEY))
    assert_passed(report)
    assert report["goal_met"]
