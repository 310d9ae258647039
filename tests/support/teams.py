"""Teams for the tests and the benchmarks."""
import json
import shutil
import subprocess

from covey import BUILD, covey_json

SHIPPED = BUILD / "share" / "covey" / "team"


def team(folder, *arguments, steps=2000, **options):
    """One cycle: the exit status, the agents by name, and the whole report."""
    status, report = covey_json("team", folder, "--seed", 1, "--steps", steps, *arguments, cwd=folder, **options)
    assert "agents" in report, report
    return status, {agent["name"]: agent for agent in report["agents"]}, report


def sent(report, kind, form=None):
    """The sender and the receiver of each such message."""
    return [(message["from"], message["to"]) for message in report["messages"]
            if message["kind"] == kind and form in (None, message["form"])]


def build(folder):
    subprocess.run(["sh", folder / "build.sh"], check=True)


def post_office(folder):
    """The shipped example, built, before its change."""
    shutil.copytree(SHIPPED / "example", folder, dirs_exist_ok=True)
    (folder / ".covey").mkdir()
    build(folder)
    return folder


def add_heavy_parcels(folder):
    shutil.copy(folder / "changed" / "postage.c", folder)
    build(folder)


def set_willingness(path, **settings):
    agent = json.loads(path.read_text())
    agent["willingness"] = {**agent.get("willingness", {}), **settings}
    path.write_text(json.dumps(agent, indent=2))


def counter(top=3, **fields):
    """The fields of a pure model that counts up to `top` and down again."""
    return {"state": {"n": 0}, "commands": [{"name": "up", "condition": f"n < {top}", "adapt": "n += 1"},
                                            {"name": "down", "condition": "n > 0", "adapt": "n -= 1"}], **fields}
