"""How often each search strands the cleaning robot, given the same number of evaluations."""
import os

from covey import EXAMPLES
from verifying import evolve

SEEDS = range(1, 21)
BUDGETS = (250, 500, 1000)
SEARCHES = os.environ.get("COVEY_SEARCHES", "random nsga2 genetic hill annealing tabu evolution swarm").split()


def evaluations_to_failure(search, seed):
    """A search does not depend on its budget, so one run answers for all the smaller ones."""
    report = evolve(EXAMPLES / "cleaning-robot/cleaning-robot.agent.json", "--search", search,
                    "--evaluations", max(BUDGETS), "--shrink-time", 0, seed=seed)[1]
    return report["evaluations"] if report["verdict"] == "failed" else float("inf")


print(f"Of {len(SEEDS)} seeds, those in which the battery ran flat within so many evaluations.\n")
print(f"| Search | {' | '.join(map(str, BUDGETS))} |\n|{'---|' * (len(BUDGETS) + 1)}")
for name in SEARCHES:
    needed = [evaluations_to_failure(name, seed) for seed in SEEDS]
    failed = [str(sum(each <= budget for each in needed)) for budget in BUDGETS]
    print(f"| `{name}` | {' | '.join(failed)} |", flush=True)
