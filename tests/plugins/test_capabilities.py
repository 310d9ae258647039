"""A copy of one of our plugins does under another name all that ours does."""
import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

import pytest
from covey import BUILD, covey, covey_json, run, write_agent

SOURCES = {
    "python": ("count.py", "def count(n: int) -> int:\n    return 0 if n == 3 else n\n"),
    "node": ("count.js", "exports.count = n => {\n  return n === 3 ? 0 : n;\n};\n"),
    "native": ("count.c", "int count(int n)\n{\n    return n == 3 ? 0 : n;\n}\n"),
}


@pytest.fixture(autouse=True)
def plugin_home(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("COVEY_PLUGIN_PATH", str(tmp_path / "plugins"))
    monkeypatch.setenv("DEBUGINFOD_URLS", "")
    monkeypatch.chdir(tmp_path)


def copy_plugin(original: str, name: str = "mine", **changes: Any) -> None:
    """A change to None removes the field."""
    folder = shutil.copytree(BUILD / "lib/covey/plugins" / original, Path("plugins", name), copy_function=os.symlink)
    manifest = json.loads((folder / "plugin.json").read_text()) | {"name": name} | changes
    (folder / "plugin.json").unlink()
    (folder / "plugin.json").write_text(json.dumps({key: it for key, it in manifest.items() if it is not None}))


def write_target(original: str) -> dict[str, Any]:
    file, source = SOURCES[original]
    Path(file).write_text(source)
    if original != "native":
        return {"module": f"./{file}"}
    Path("count.h").write_text("int count(int n);\n")
    subprocess.run(["cc", "-g", "--coverage", "-shared", "-fPIC", file, "-o", "libcount.so"], check=True)
    return {"library": "./libcount.so", "functions": ["int count(int n)"]}


def write_failing_trace(original: str, driver: str = "mine") -> None:
    agent = write_agent(".", target={"driver": driver, **write_target(original)}, state={"n": 1}, commands=[
        {"name": "count", "act": "got = sut.count(n)", "assert": "got == n", "adapt": "n += 1"}])
    assert run(agent, "--trace", "t.json")[0] == 1


@pytest.mark.parametrize("original, options", [
    ("python", ["--python", "count.py"]),
    ("node", ["--node", "./count.js"]),
    ("native", ["--header", "count.h", "--library", "./libcount.so"]),
])
def test_a_copy_drafts_as_the_original(original: str, options: list[str]) -> None:
    copy_plugin(original)
    write_target(original)
    assert covey("new", *options, "--name", "a", "-o", "ours.json").returncode == 0
    assert covey("new", *options, "--name", "a", "-o", "mine.json", "--driver", "mine").returncode == 0
    expected = json.loads(Path("ours.json").read_text())
    expected["target"]["driver"] = "mine"
    assert json.loads(Path("mine.json").read_text()) == expected
    assert run("mine.json", "--steps", 20)[0] == 0


def test_a_driver_is_not_drafted_from_another_kind_of_source() -> None:
    copy_plugin("node")
    write_target("python")
    done = covey("new", "--python", "count.py", "--driver", "mine", "-o", "a.json")
    assert done.returncode == 2 and "no driver named 'mine' can be drafted with --python" in done.stderr


@pytest.mark.parametrize("original, test, words", [("python", "test_it.py", "def test_sample"),
                                                   ("node", "it.test.mjs", "node:test")])
def test_a_copy_exports_a_test_that_fails_as_the_trace_does(original: str, test: str, words: str) -> None:
    copy_plugin(original)
    write_failing_trace(original)
    done = covey("export", "t.json", "-o", test)
    assert done.returncode == 0, done.stderr
    assert words in Path(test).read_text()


@pytest.mark.parametrize("original, question", [("python", "p n * 111"), ("native", "print n * 111")])
def test_a_copy_debugs(original: str, question: str) -> None:
    copy_plugin(original)
    write_failing_trace(original)
    assert "333" in covey("replay", "t.json", "--debug", "--no-history", input=question + "\n").stdout


def test_a_copy_sees_coverage_during_the_run() -> None:
    copy_plugin("native")
    agent = write_agent(".", target={"driver": "mine", **write_target("native")},
                        purpose={"goals": [{"cover": "lines", "of": "count.c"}]},
                        commands=[{"name": "count", "act": "sut.count(1)"}])
    report = run(agent, "--until-goal", "--steps", 20_000)[1]
    assert (report["goal_met"], report["steps"]) == (True, 1)


@pytest.mark.parametrize("changes, advice", [({}, "the package 'coverage'"), ({"capabilities": {}}, "--coverage")])
def test_the_advice_for_no_coverage_follows_the_capability(changes: dict[str, Any], advice: str) -> None:
    copy_plugin("python", **changes)
    agent = write_agent(".", target={"driver": "mine", "module": "math"},
                        purpose={"goals": [{"cover": "lines", "of": "math.py"}]},
                        commands=[{"name": "floor", "act": "sut.floor(1.5)"}])
    assert advice in run(agent, "--steps", 5)[1]["warnings"][0]


def test_a_copy_has_its_prototypes_checked() -> None:
    copy_plugin("native")
    agent = write_agent(".", target={"driver": "mine", "library": "libc.so.6", "functions": ["int abs(int"]},
                        commands=[{"name": "a"}])
    assert covey_json("check", agent)[0] == 2


@pytest.mark.parametrize("name, exports", [("python", True), ("mine", False)])
def test_a_manifest_without_capabilities_has_those_of_the_plugin_that_it_replaces(name: str, exports: bool) -> None:
    copy_plugin("python", name, capabilities=None)
    write_failing_trace("python", name)
    assert covey("export", "t.json", "-o", "test_it.py").returncode == (0 if exports else 2)


def test_a_wrong_capability_is_named_with_its_place() -> None:
    copy_plugin("shell", capabilities={"debug": "lldb"})
    done = covey("check", write_agent(".", target={"driver": "mine"}, commands=[{"name": "a"}]))
    assert done.returncode == 2 and "plugin.json:1:" in done.stderr and "node-inspect" in done.stderr
