"""What the tests and the benchmarks of verifying share."""
import re
import subprocess
from pathlib import Path

from covey import covey, covey_json


def verify(agent, *arguments):
    return covey_json("verify", agent, "--no-history", *arguments)


def evolve(agent, *arguments, seed=1):
    return covey_json("evolve", agent, "--no-history", "--seed", seed, *arguments)


def counts(report):
    return report["states"], report["transitions"], report["dead_ends"]


def spin_commands(model, optimisation="-O2", depth=10_000_000):
    """Generate, compile and search, with no partial-order reduction. They run in the model's folder."""
    return [["spin", "-a", "-o2", Path(model).name],
            ["cc", optimisation, "-w", "-DSAFETY", "-DNOREDUCE", "-DVECTORSZ=8192", "-o", "pan", "pan.c"],
            ["./pan", f"-m{depth}"]]


def spin_answer(output):
    """The verdict and the number of states."""
    assert "max search depth too small" not in output
    failed = "errors: 0" not in output
    assert not failed or "assertion violated" in output, output
    return "violated" if failed else "holds", int(float(re.search(r"(\S+) states, stored", output)[1]))


def check_in_spin(agent, folder, *arguments):
    """SPIN's answer for the exported agent."""
    model = Path(folder) / "exported.pml"
    exported = covey("export", agent, "--as", "promela", "-o", model, *arguments)
    assert exported.returncode == 0, exported.stderr
    for command in spin_commands(model, "-O0", 2_000_000):
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
    return spin_answer(done.stdout)


def philosophers(count, all_left_handed=False):
    """The fields of an agent. With one who starts on the right, it has 3 to the power of `count` states."""
    commands = []
    for seat in range(count):
        forks = [seat, (seat + 1) % count]
        first, second = (f"held[{fork}]" for fork in (forks if all_left_handed else sorted(forks)))
        moves = [(first, True), (second, True), (first, False), (second, False)]
        for stage, (fork, takes) in enumerate(moves):
            commands.append({"name": f"move_{seat}_{stage}",
                             "condition": f"stage[{seat}] == {stage}" + f" && !{fork}" * takes,
                             "adapt": [f"{fork} = {str(takes).lower()}", f"stage[{seat}] = {(stage + 1) % 4}"]})
    return {"state": {"stage": [0] * count, "held": [False] * count}, "commands": commands,
            "definitions": {"eats(i)": f"stage[i % {count}] == 2"},
            "invariants": [f"!(eats({seat}) && eats({seat + 1}))" for seat in range(count)]}
