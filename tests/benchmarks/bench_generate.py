"""`covey generate`: the searches against random generation, time against size, and the public schemas."""
import json
import resource
import statistics
import tempfile
from pathlib import Path

from covey import EXAMPLES, SHARED
from metamodels import count_values, generate, load_all, write_json

SEEDS = range(1, 21)
CAP = 2000
ROBOT = EXAMPLES / "cleaning-robot"


def timed(*arguments, **options):
    """CPU seconds, and the report."""
    def spent():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    before = spent()
    report = generate(*arguments, **options)[1]
    return spent() - before, report


def compare_searches(scratch):
    # The example's own transformation would help the searches, and not random generation.
    wishes = json.loads((ROBOT / "airport.spec.json").read_text())
    del wishes["transformations"]
    specification = write_json(scratch / "spec.json", wishes)
    print(f"| Search | Met all within {CAP:,} | Evaluations: median | mean | Mean against random | CPU seconds |")
    print("|---" * 6 + "|")
    baseline = None
    for search in ("random", "hill", "annealing", "tabu", "genetic", "evolution", "swarm", "nsga2"):
        runs = [timed(ROBOT / "airport.ecore", scratch / "out", "--spec", specification, "--search", search,
                      "--evaluations", CAP, seed=seed) for seed in SEEDS]
        complete = sum(all(one["met_at"] for one in report["specifications"]) for _, report in runs)
        counts = [report["evaluations"] for _, report in runs]
        mean = statistics.mean(counts)
        baseline = baseline or mean
        print(f"| {search} | {complete} of {len(runs)} | {statistics.median(counts):,.0f} | {mean:,.0f} "
              f"| 1/{baseline / mean:.0f} | {statistics.mean(seconds for seconds, _ in runs):.2f} |", flush=True)


def compare_sizes(scratch):
    print("\n| Metamodel | 10,000 objects, CPU seconds | 100,000 | Ratio |\n|---|---|---|---|")
    for metamodel in sorted((SHARED / "data" / "ecore").glob("*.ecore")):
        small, large = (min(timed(metamodel, scratch / "out", "--count", 1, "--objects", objects)[0] for _ in range(3))
                        for objects in (10000, 100000))
        print(f"| {metamodel.stem} | {small:.3f} | {large:.2f} | {large / small:.1f} |", flush=True)


def compare_schemas(scratch):
    import jsonschema
    folder = SHARED / "data" / "schemas"
    print("\n| Schema | Valid of 50 | Different | Median values | json-schema-faker: valid | median | CPU seconds |")
    print("|---" * 7 + "|")
    for name, peers in json.loads((folder / "reference.json").read_text())["schemas"].items():
        schema = json.loads((folder / name).read_text())
        seconds, report = timed(folder / name, scratch / "out", "--count", 50)
        documents = load_all(report["files"])
        valid = sum(map(jsonschema.validators.validator_for(schema)(schema).is_valid, documents))
        different = len({json.dumps(one, sort_keys=True) for one in documents})
        print(f"| {name.removesuffix('.schema.json')} | {valid} | {different} "
              f"| {statistics.median(map(count_values, documents))} | {peers['0.6.4']['valid']} "
              f"| {peers['0.6.4']['median_values_in_valid']} | {seconds:.2f} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        compare_searches(Path(name))
        if (SHARED / "data").exists():
            compare_sizes(Path(name))
            compare_schemas(Path(name))
