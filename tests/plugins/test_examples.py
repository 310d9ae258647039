import pytest
from covey import EXAMPLES, commands_of, run


@pytest.mark.parametrize("name", ["deque", "ordereddict", "sqlite"])
def test_a_sound_example_meets_its_goals(name):
    status, report = run(EXAMPLES / name / f"{name}.agent.json", "--steps", 20000, "--require-goal")
    assert status == 0, report


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_stacks_fault_is_found_and_shrunk_to_fifteen_steps(seed):
    report = run(EXAMPLES / "stack/stack.agent.json", "--steps", 1000000, seed=seed)[1]
    assert commands_of(report)[:-1] == ["push"] * 9 + ["pop"] * 5 and report["failure"]["reproducible"]
