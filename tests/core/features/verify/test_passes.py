"""A search that is too large to end still finds the faults that a narrower one can reach."""
import pytest
from covey import covey, write_agent
from verifying import counts, verify

WIDE = {"state": {"seen": []}, "commands": [
    {"name": name, "arrange": "x = any.int(0, 1000)", "adapt": "seen += [x]"} for name in "abc"]}
DEEP_FAULT = "seen != [1000, 0, 500, 1]"


def drawn(failure):
    return [step["locals"]["x"] for step in failure["steps"]]


@pytest.mark.parametrize("arguments", [
    ["--memory", 4], ["--time", 8], ["--on", "target"], ["--on", "target", "--depth", 4],
])
def test_a_deep_fault_at_the_boundaries_of_wide_draws_is_found(tmp_path, arguments):
    agent = write_agent(tmp_path, **WIDE, invariants=[DEEP_FAULT])
    status, report = verify(agent, *arguments, "--trace", tmp_path / "t.json")
    assert (status, drawn(report["failure"])) == (1, [1000, 0, 500, 1])
    assert covey("replay", tmp_path / "t.json", "--no-history").returncode == 1


def test_faults_between_the_boundaries_are_kept_beside_those_at_them(tmp_path):
    commands = [WIDE["commands"][0] | {"assert": "x != 437"}]
    agent = write_agent(tmp_path, **WIDE | {"commands": commands}, invariants=[DEEP_FAULT],
                        purpose={"goals": [{"reach": "seen == [1, 1, 999]"}]})
    assert drawn(verify(agent)[1]["failure"]) == [437]
    report = verify(agent, "--keep-going", "--memory", 4)[1]
    assert [drawn(failure) for failure in report["failures"]] == [[437], [1000, 0, 500, 1]]
    assert report["goals"][0]["reachable"] is True


def test_a_pass_at_the_boundaries_that_finds_nothing_proves_nothing(tmp_path):
    status, report = verify(write_agent(tmp_path, **WIDE, invariants=["size(seen) >= 0"]), "--memory", 4, "--depth", 3)
    assert (status, report["bound"]) == (4, "memory")


def test_a_depth_is_claimed_only_once_its_states_are_checked(tmp_path):
    report = verify(write_agent(tmp_path, **WIDE, invariants=["seen != [937]"]), "--memory", 4)[1]
    assert (report["verdict"], report["depth"]) == ("inconclusive", 0)


def test_the_whole_search_is_taken_up_again(tmp_path):
    (tmp_path / "slow.py").write_text("import time\ndef wait():\n    time.sleep(0.005)\n")
    agent = write_agent(tmp_path, target={"driver": "python", "module": "./slow.py"}, commands=[
        {"name": "a", "arrange": "x = any.int(1, 300)", "act": "sut.wait()", "assert": "x > 0"}])
    status, report = verify(agent, "--on", "target")
    assert (status, report["verdict"], counts(report)) == (0, "holds", (1, 300, 0))


def test_a_fault_too_deep_for_every_sequence_is_found_by_merging_states(tmp_path):
    agent = write_agent(tmp_path, state={"n": 0}, invariants=["n < 30"], commands=[
        {"name": "stay"}, {"name": "down", "adapt": "n -= 1"}, {"name": "up", "adapt": "n += 1"}])
    status, report = verify(agent, "--on", "target", "--depth", 40)
    assert (status, len(report["failure"]["steps"])) == (1, 30)
