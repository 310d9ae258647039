"""Lets Covey drive pytest: names the tests on descriptor 3, then runs each one that it is asked for there."""
from __future__ import annotations

import json
import os
import socket
import sys
from typing import Any

PASSED, FAILED, ERROR, SKIPPED = range(4)
KEPT_OUTPUT = 64 << 10
HERE = os.path.dirname(os.path.abspath(__file__))

line = socket.socket(fileno=3)
line.set_inheritable(False)
code_folder = os.environ.get("COVEY_CODE_FOLDER")
# The reports of the test that is running, and those of files that could not be collected.
reports: list[Any] = []
broken_files: dict[str, Any] = {}

# As `python -m pytest` has it, and without what brought this plugin here.
sys.path[:] = dict.fromkeys([os.getcwd(), *(folder for folder in sys.path if os.path.abspath(folder) != HERE)])
os.environ["PYTHONPATH"] = os.environ["PYTHONPATH"].partition(os.pathsep)[2]


def start_meter() -> Any:
    sys.path.insert(0, os.path.join(os.path.dirname(HERE), "python"))
    from covey_meter import make_meter
    del sys.path[0]
    if made := make_meter():
        made.start()
    return made


meter = start_meter() if code_folder else None


def say(words: object) -> None:
    line.sendall(json.dumps(words, ensure_ascii=False).encode(errors="replace") + b"\n")


def reason_of(report: Any) -> str:
    if isinstance(report.longrepr, tuple):
        return str(report.longrepr[-1])
    crash = getattr(report.longrepr, "reprcrash", None)
    return str(crash.message if crash else report.longreprtext.strip().rpartition("\n")[2].removeprefix("E").strip())


def result_of(name: str, phases: list[Any]) -> list[object]:
    """The verdict, the seconds, the message, the file and the output."""
    seconds = sum(getattr(report, "duration", 0) for report in phases)
    file = name.partition("::")[0]
    if failed := next((report for report in phases if report.failed), None):
        output = "\n".join([*(text for _, text in phases[-1].sections), failed.longreprtext])
        return [FAILED if failed.when == "call" else ERROR, seconds, reason_of(failed), file, output[-KEPT_OUTPUT:]]
    if skipped := next((report for report in phases if report.skipped), None):
        return [SKIPPED, seconds, reason_of(skipped), file, ""]
    if not any(report.when == "call" and report.passed for report in phases):
        return [ERROR, seconds, "pytest did not run it, and gave no reason", file, ""]
    return [PASSED, seconds, "", file, ""]


def pytest_configure(config: Any) -> None:
    """Covey decides what runs, where, and when to stop."""
    config.option.maxfail = 0
    config.option.dist = "no"


def pytest_collectreport(report: Any) -> None:
    if report.failed:
        broken_files[report.nodeid or "."] = report


def pytest_runtest_logreport(report: Any) -> None:
    reports.append(report)


def pytest_runtestloop(session: Any) -> bool:
    # Tests can share a name, as those of files outside the root folder do.
    items: dict[str, list[Any]] = {}
    for item in session.items:
        items.setdefault(item.nodeid, []).append(item)
    # A broken file counts in pytest's exit status once it is asked for.
    session.testsfailed -= min(session.testsfailed, len(broken_files))
    loaded = meter.take() if meter else {}
    if meter:
        meter.write(code_folder, loaded)
    say([list(broken_files), list(items)])
    for request in line.makefile(encoding="utf-8"):
        name, following = json.loads(request)
        reports[:] = [broken_files[name]] if name in broken_files else []
        session.testsfailed += len(reports)
        namesakes = items.get(name, [])
        for item, after in zip(namesakes, [*namesakes[1:], items.get(following, [None])[0]]):
            session.config.hook.pytest_runtest_protocol(item=item, nextitem=after)
        if meter:
            # What importing a file ran counts for each test that goes on to use the file.
            meter.write(code_folder, {path: arcs | loaded.get(path, set()) for path, arcs in meter.take().items()})
        say(result_of(name, reports))
    return True
