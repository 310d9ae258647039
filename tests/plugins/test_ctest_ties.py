"""What passes under CTest passes under Covey, whichever of its tests are asked for, in whatever order."""
import random

import pytest
from covey import covey_json, write_agent

# `mkdir` and `rmdir` fail if a fixture is set up twice or cleaned up in vain, and `use` takes what `make` left.
TIED = """
add_test(use rm packed)
add_test(pack mv made packed)
add_test(make touch made)
add_test(up mkdir db)
add_test(insert touch db/row)
add_test(query test -f db/row)
add_test(down rm -r db)
set_tests_properties(use PROPERTIES DEPENDS "pack;not_in_this_build")
set_tests_properties(pack PROPERTIES DEPENDS make)
set_tests_properties(up PROPERTIES FIXTURES_SETUP db)
set_tests_properties(down PROPERTIES FIXTURES_CLEANUP db)
set_tests_properties(insert PROPERTIES FIXTURES_REQUIRED db)
set_tests_properties(query PROPERTIES FIXTURES_REQUIRED db DEPENDS insert)
"""
TESTS = ["use", "pack", "make", "up", "insert", "query", "down"]


def suite(folder, text):
    (folder / "CTestTestfile.cmake").write_text(text)
    return write_agent(folder, "unit", target={"driver": "suite", "framework": "ctest", "path": "."})


def results_of(agent, *tests):
    _, report = covey_json("run", agent, "--no-history", *(f"--test={test}" for test in tests))
    return [(result["test"], result["verdict"]) for result in report["suite"]["results"]]


@pytest.mark.parametrize("seed", range(8))
def test_any_choice_of_tied_tests_passes(tmp_path, seed):
    tests = random.Random(seed).sample(TESTS, seed % len(TESTS) + 1)
    assert sorted(results_of(suite(tmp_path, TIED), *tests)) == sorted((test, "passed") for test in tests)
    assert not (tmp_path / "db").exists()


def test_a_test_moves_ahead_of_the_one_that_follows_it_and_runs_once(tmp_path):
    agent = suite(tmp_path, TIED.replace("touch made", "sh -c [[touch made; echo >> count]]"))
    assert [test for test, _ in results_of(agent)] == ["make", "pack", "use", *TESTS[3:]]
    assert (tmp_path / "count").read_text() == "\n"


def test_a_failure_of_a_test_that_was_only_started_for_another_is_not_lost(tmp_path):
    agent = suite(tmp_path, "add_test(a false)\nadd_test(b true)\nset_tests_properties(b PROPERTIES DEPENDS a)")
    assert results_of(agent, "b") == [("b", "error")]
    assert results_of(agent, "b", "a") == [("a", "failed"), ("b", "passed")]


@pytest.mark.parametrize("tie", ["RESOURCE_LOCK port", "RUN_SERIAL ON", "FIXTURES_REQUIRED db"])
def test_a_team_does_not_overlap_tests_that_ctest_would_not_or_that_share_a_fixture(tmp_path, tie):
    tests = "".join(f"add_test({name} sh -c [[mkdir held && sleep 0.2 && rmdir held]])\n" for name in "abc")
    suite(tmp_path, f"{tests}set_tests_properties(a b c PROPERTIES {tie})")
    status, cycle = covey_json("team", ".", "--jobs", 3, cwd=tmp_path)
    assert (status, [member["verdict"] for member in cycle["agents"]]) == (0, ["passed"] * 3)


def test_a_change_to_what_a_test_follows_runs_it_again(tmp_path):
    (tmp_path / "source").write_text("right")
    suite(tmp_path, """add_test(make cp source made)\nadd_test(use grep right made)
        set_tests_properties(use PROPERTIES DEPENDS make)""")
    assert covey_json("team", ".", cwd=tmp_path)[0] == 0
    (tmp_path / "source").write_text("wrong")
    status, cycle = covey_json("team", ".", "--changed", "source", cwd=tmp_path)
    assert (status, [member["verdict"] for member in cycle["agents"]]) == (1, ["passed", "failed"])
