"""What the script tests and the benchmarks share: the built programs, and the data beside the checkout."""
import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("COVEY_BUILD", ROOT / "build" / "release"))
COVEY = BUILD / "bin" / "covey"
EXAMPLES = BUILD / "share" / "covey" / "examples"
SHARED = ROOT.parent / "shared"


def is_sanitized():
    return "COVEY_SANITIZERS:STRING=\n" not in (BUILD / "CMakeCache.txt").read_text()


def skip_if_sanitized():
    import pytest
    if is_sanitized():
        pytest.skip("Covey's own sanitizer would catch this fault of the target first")


def shared(relative):
    """A path in the shared folder; skips the test if it is absent."""
    import pytest
    if not (SHARED / relative).exists():
        pytest.skip(f"there is no ../shared/{relative}", allow_module_level=True)
    return SHARED / relative


def covey(*arguments, timeout=300, **options):
    return subprocess.run([COVEY, *map(str, arguments)], capture_output=True, text=True, timeout=timeout, **options)


def covey_json(*arguments, **options):
    """The exit status and the parsed output."""
    done = covey(*arguments, "--json", **options)
    assert done.stdout, done.stderr
    return done.returncode, json.loads(done.stdout)


def run(agent, *arguments, seed=1, **options):
    """A repeatable run that leaves no history."""
    return covey_json("run", agent, "--no-history", "--seed", seed, *arguments, **options)


def write_agent(folder, name="sample", **fields):
    path = Path(folder) / f"{name}.agent.json"
    path.write_text(json.dumps({"covey": 1, "name": name, **fields}, indent=2))
    return path


def commands_of(report):
    return [step["command"] for step in report["failure"]["steps"]]
