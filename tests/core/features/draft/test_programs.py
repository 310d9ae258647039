"""Drafts of command-line programs, and agents for existing suites."""
import json
import sys

import pytest
from c_drafts import draft_of
from covey import BUILD, commands_of, covey, covey_json, run
from sources import write

TODO = """
import argparse, json, os
parser = argparse.ArgumentParser()
commands = parser.add_subparsers(dest="command", required=True)
add = commands.add_parser("add", help="add a task")
add.add_argument("text")
add.add_argument("--tag", choices=["home", "work"], required=True)
commands.add_parser("done", help="finish a task").add_argument("number", type=int)
commands.add_parser("sync", help="upload the tasks")
given = parser.parse_args()
tasks = json.load(open("tasks.json")) if os.path.exists("tasks.json") else []
if given.command == "add":
    tasks.append(given.text)
elif tasks and given.number <= len(tasks):
    tasks.pop(given.number)
json.dump(tasks, open("tasks.json", "w"))
"""


def test_a_fault_that_takes_two_subcommands_is_found_and_one_that_reaches_out_is_on_request(tmp_path):
    write(tmp_path, {"todo.py": TODO})
    path, report = draft_of(tmp_path, "--command", f"{sys.executable} -S todo.py")
    assert [one["name"] for one in report["skipped"]] == ["sync"]
    assert commands_of(run(path, "--steps", 400)[1]) == ["add", "done"]
    assert not (tmp_path / "tasks.json").exists()


def script(folder, text):
    write(folder, {"tool": f"#!/bin/sh\ncat <<'END'\n{text}\nEND\nexit 2\n"})
    (folder / "tool").chmod(0o755)
    return "--command", "./tool"


@pytest.mark.parametrize("text", [
    "Usage: tool [OPTIONS] COMMAND [ARGS]...\n\nOptions:\n  --help  Show it.\n\n"
    "Commands:\n  add  Adds.\n  drop  Drops.",
    "Usage:\n  tool [command]\n\nAvailable Commands:\n  add   Adds\n  drop  Drops\n  help  Helps\n\nFlags:\n  -v  Loud",
    "Usage: tool [options] [command]\n\nCommands:\n  add|a [options] <name>  adds\n  drop <id>               drops",
    "Usage:\n  tool add <name> [--force]\n  tool drop <id>\n  tool --version",
    "usage: tool <command>\n\nThese are the commands:\n\nto begin\n   add   Adds\n\n"
    "to end\n   drop  Drops\n\nSee more."])
def test_subcommands_are_read_from_help_in_each_style(tmp_path, text):
    offers = covey_json("new", *script(tmp_path, text), "--list", cwd=tmp_path)[1]["offers"]
    assert [offer["name"] for offer in offers] == ["add", "drop"]


def test_a_program_that_refuses_every_call_has_not_passed(tmp_path):
    path, _ = draft_of(tmp_path, *script(tmp_path, "usage: tool FILE"))
    assert run(path, "--steps", 20)[1]["verdict"] == "inconclusive"


def test_a_suite_is_told_by_its_files(tmp_path):
    write(tmp_path, {"py/unit/test_a.py": "def test_one():\n    assert True",
                     "cpp/build/debug/CTestTestfile.cmake": ""})
    program = next((BUILD / "test-bin").glob("tests_core_*"))
    for given, framework, path in [("cpp", "ctest", "./cpp/build/debug"), (program, "catch2", program.name),
                                   ("py", "pytest", "./py")]:
        target = json.loads(draft_of(tmp_path, "--suite", given)[0].read_text())["target"]
        assert target["framework"] == framework and target["path"].endswith(path)
    agent, _ = draft_of(tmp_path, "--suite", "py", "--interpreter", sys.executable)
    assert covey("run", agent, "--no-history").returncode == 0
    done = covey("new", "--suite", "py/unit/test_b.py", "-o", "b.agent.json", cwd=tmp_path)
    assert done.returncode == 2 and "there is no file" in done.stderr
