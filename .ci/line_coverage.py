#!/usr/bin/env python3
"""Usage: line_coverage.py BUILD_FOLDER

Reads what the tests left in a build of the coverage preset, and prints the share of each layer's lines that ran.
Lists the lines that never did in BUILD_FOLDER/missed.txt, and fails if a layer is below its floor.
"""
import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FLOORS = {"core/model": 90, "core/engine": 90, "core": 80}


def lines_that_ran(build: Path) -> dict[str, dict[int, bool]]:
    """By file and line. A header's line ran if it did in any batch."""
    ran: dict[str, dict[int, bool]] = defaultdict(dict)
    for notes in (build / "core").rglob("*.gcno"):
        report = subprocess.run(["gcov", "--json-format", "--stdout", notes], check=True, capture_output=True).stdout
        for file in json.loads(report)["files"]:
            # -ffile-prefix-map and ccache each make the path relative in their own way.
            name = file["file"].removeprefix(str(ROOT)).lstrip("./")
            if name.startswith("core/"):
                for line in file["lines"]:
                    ran[name][line["line_number"]] = ran[name].get(line["line_number"], False) or line["count"] > 0
    return ran


def main(build: Path) -> int:
    ran = lines_that_ran(build)
    missed = {name: sorted(number for number, hit in lines.items() if not hit) for name, lines in sorted(ran.items())}
    (build / "missed.txt").write_text("".join(f"{name}: {len(numbers)} of {len(ran[name])}: {numbers}\n"
                                              for name, numbers in missed.items() if numbers))
    status = 0
    for folder in [*sorted({"/".join(name.split("/")[:2]) for name in ran}), "core"]:
        hits = [hit for name, lines in ran.items() if name.startswith(folder + "/") for hit in lines.values()]
        share = 100 * sum(hits) / len(hits)
        print(f"{folder:<14} {share:5.1f}% of {len(hits):,} lines")
        if share < FLOORS.get(folder, 0):
            print(f"{folder} is below its floor of {FLOORS[folder]}%", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
