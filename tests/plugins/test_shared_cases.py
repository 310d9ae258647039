"""Cases with known answers, from beside the checkout."""
import json
import shutil
import subprocess

import pytest
from covey import commands_of, covey, run, shared
from targets import eventually, processes_with

EXPECTED = json.loads(shared("data/faults/expected.json").read_text())


@pytest.fixture(scope="module")
def faults(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    for file in shared("data/faults").glob("*.*"):
        shutil.copyfile(file, folder / file.name)
    subprocess.run("cc -shared -fPIC -O1 -o libfaults.so faults.c".split(), cwd=folder, check=True)
    return folder


@pytest.mark.parametrize("name", [name for name in EXPECTED if not name.startswith("ring-")])
def test_a_fault_gives_what_is_expected(faults, name):
    expected = EXPECTED[name]
    done = covey("run", faults / f"{name}.agent.json", *expected["args"], "--seed", 1, "--no-history", "--json")
    report = json.loads(done.stdout)
    got = {"exit": done.returncode, "verdict": report["verdict"]}
    if failure := report["failure"]:
        got |= {"kind": failure["kind"], "shrunk_steps": len(failure["steps"]), "commands": commands_of(report),
                "reproducible": failure["reproducible"]}
    assert got == {key: value if expected.get(key) is None else expected[key] for key, value in got.items()}
    assert expected.get("output_holds", "") in done.stdout + done.stderr
    if "no_process_left" in expected:
        assert eventually(lambda: not processes_with(expected["no_process_left"]), 2)


@pytest.mark.parametrize("name, steps", [("sqlite", 100000), ("ordereddict", 100000), ("git", 200)])
def test_an_agent_for_real_software_passes(name, steps):
    status, report = run(shared(f"data/agents/{name}.agent.json"), "--steps", steps)
    assert (status, report["steps"]) == (0, steps), report


def test_the_agent_for_json_server_passes(tmp_path):
    for file in shared("data/agents").glob("json-server.*"):
        shutil.copyfile(file, tmp_path / file.name)
    subprocess.run("npm install --prefix . --prefer-offline --ignore-scripts --no-audit json-server@0.17.4".split(),
                   cwd=tmp_path, check=True)
    status, report = run(tmp_path / "json-server.agent.json", "--steps", 300)
    assert (status, report["steps"]) == (0, 300), report
