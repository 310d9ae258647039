"""Small targets and one-step agents, for the tests of drivers and of exported tests."""
import subprocess
import time
from pathlib import Path

from covey import ROOT, run, write_agent


def compile_library(folder, source, name="target.c", *flags):
    """Gives the `library` setting."""
    (Path(folder) / name).write_text(source)
    compiler = ["cc"] if name.endswith(".c") else ["c++", "-std=c++17", f"-I{ROOT}/include"]
    library = f"./lib{Path(name).stem}.so"
    subprocess.run([*compiler, "-shared", "-fPIC", "-g", *flags, "-o", library, name], cwd=folder, check=True)
    return library


def one_step(folder, target, *lines, **options):
    """Runs the lines once, as assertions, and gives the report."""
    agent = write_agent(folder, target=target, commands=[{"name": "step", "assert": list(lines)}])
    return run(agent, "--steps", 1, "--shrink-time", 0, **options)[1]


def holds(folder, target, *lines, **options):
    report = one_step(folder, target, *lines, **options)
    assert report["verdict"] == "passed", report["failure"] or report["problem"]


def failure_of(folder, target, *lines, **options):
    report = one_step(folder, target, *lines, **options)
    assert report["verdict"] == "failed", report.get("problem")
    return report["failure"]


def mistake_in(folder, target, *lines, **options):
    """Why the lines put the agent out of order."""
    report = one_step(folder, target, *lines, **options)
    assert report["verdict"] == "out_of_order", report["failure"]
    return str(report["problem"])


def processes_with(text):
    found = []
    for entry in Path("/proc").glob("[0-9]*"):
        try:
            if text.encode() in (entry / "cmdline").read_bytes().replace(b"\0", b" "):
                found.append(int(entry.name))
        except OSError:
            pass
    return found


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()
