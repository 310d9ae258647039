"""A draft runs in a scratch folder and home, and where the kernel has Landlock it changes nothing elsewhere."""
import ctypes
import json
import os
import pathlib
import subprocess
import sys
import tempfile

import pytest
from covey import covey, covey_json, run, skip_if_sanitized, write_agent

LANDLOCK = ctypes.CDLL(None).syscall(444, 0, 0, 1)
needs_landlock = pytest.mark.skipif(LANDLOCK < 3, reason="the kernel's Landlock does not guard truncation")

SOURCES = {
    "python": ("store.py", """
import os
def save(n: int):
    for folder in ('.', os.path.expanduser('~'), os.environ['XDG_CACHE_HOME']):
        os.makedirs(folder, exist_ok=True)
        with open(os.path.join(folder, 'results'), 'w') as file, open(os.devnull, 'w'):
            file.write(str(n))
"""),
    "node": ("store.js", """
const fs = require('fs'), os = require('os');
exports.save = n => { for (const folder of ['.', os.homedir()]) fs.writeFileSync(folder + '/results', `${n}`); };
"""),
    "native": ("store.c", """
#include <stdio.h>
int save(int n) { FILE* file = fopen("results", "w"); fprintf(file, "%d", n); return fclose(file); }
"""),
}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def project(tmp_path):
    for folder in ("project", "home"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "results").write_text("a year of work")
    return tmp_path / "project"


def draft(project, driver, source=None, flags=(), options=(), env=None):
    file, usual = SOURCES[driver]
    (project / file).write_text(source or usual)
    arguments = [f"--{driver}", file]
    if driver == "native":
        (project / "store.h").write_text("int save(int n);")
        subprocess.run(["cc", "-shared", "-fPIC", *flags, file, "-o", "libstore.so"], cwd=project, check=True)
        arguments = ["--header", "store.h", "--library", "libstore.so"]
    covey("new", *arguments, *options, "-o", "store.agent.json", cwd=project, check=True, env=env)
    return project / "store.agent.json"


def edit(path, change):
    agent = json.loads(path.read_text())
    change(agent)
    path.write_text(json.dumps(agent))


@pytest.mark.parametrize("has_setting", [True, False], ids=["new", "stored"])
@pytest.mark.parametrize("driver", SOURCES)
def test_no_command_lets_a_draft_write_in_the_project_or_the_home(project, driver, has_setting, tmp_path_factory):
    agent = draft(project, driver)
    assert json.loads(agent.read_text())["target"]["confined"] is True
    if not has_setting:
        edit(agent, lambda draft: draft["target"].pop("confined"))
        # As the release worded it.
        agent.write_text(agent.read_text().replace("crash, hang or leak.", "crash or hang."))
    out = tmp_path_factory.mktemp("out")
    home = project.parent / "home"
    options = {"cwd": project, "env": {**os.environ, "HOME": str(home), "XDG_CACHE_HOME": str(home),
                                       "COVEY_HISTORY": str(out / "h.db")}}
    before = contents(project.parent)
    assert run(agent, "--steps", 50, **options)[1]["verdict"] == "passed"
    assert contents(project.parent) == before

    edit(agent, lambda draft: draft["commands"][0].update({"assert": "n < 2"}))
    before = contents(project.parent)
    assert run(agent, "--trace", out / "t.json", **options)[0] == 1
    assert covey("replay", out / "t.json", **options).returncode == 1
    assert covey("verify", agent, "--on", "target", "--depth", 2, **options).returncode == 1
    if driver == "python":
        assert "The trace failed" in covey("replay", out / "t.json", "--debug", input="c\n", **options).stderr
    assert contents(project.parent) == before


def test_a_hand_written_agent_and_an_unconfined_draft_keep_their_folder(project):
    options = {"env": {**os.environ, "HOME": str(project.parent), "XDG_CACHE_HOME": str(project.parent)}}
    drafted = draft(project, "python", options=["--unconfined"], **options)
    written = write_agent(project, target={"driver": "python", "module": "./store.py"},
                          commands=[{"name": "save", "act": "sut.save(1)"}])
    for agent in (drafted, written):
        (project / "results").unlink()
        assert run(agent, "--steps", 3, **options)[0] == 0 and (project / "results").exists()


@needs_landlock
@pytest.mark.parametrize("change", ["open(KEPT, 'w')", "open(KEPT, 'a').write('x')", "os.remove(KEPT)",
                                    "os.rename(KEPT, 'mine')", "os.truncate(KEPT, 0)", "os.mkdir(KEPT + '2')",
                                    "os.link(KEPT, 'mine'); open('mine', 'w')",
                                    "os.symlink(KEPT, 'mine'); open('mine', 'w')"])
def test_a_refused_change_is_explained_and_not_blamed_on_the_target(project, change):
    source = f"import os\nKEPT = {str(project / 'results')!r}\ndef save(x):\n    {change}\n"
    agent = draft(project, "python", source, options=["--only", "save"])
    before = contents(project)
    status, report = run(agent)
    assert (status, report["failure"], contents(project)) == (3, None, before)
    assert '"confined": false' in report["problem"]


@pytest.mark.parametrize("driver, source", [
    ("python", "def read(n: int): return open('%s').read()"),
    ("node", "/** @param {number} n */\nexports.read = n => require('fs').readFileSync('%s');")])
def test_a_file_that_the_scratch_folder_lacks_is_not_blamed_on_the_target(project, driver, source):
    agent = draft(project, driver, source % "results")
    status, report = run(agent)
    assert (status, report["failure"]) == (3, None) and '"directory": "."' in report["problem"]
    edit(agent, lambda draft: draft["target"].update(directory="."))
    assert run(agent, "--steps", 5)[0] == 0
    assert run(draft(project, driver, source % "nowhere", options=["--force"]))[0] == 1


def test_semaphores_and_shared_memory_work_unless_the_user_keeps_a_folder_beside_them(project):
    if any(entry.is_dir() for entry in os.scandir("/dev/shm")):
        pytest.skip("/dev/shm holds a folder")
    source = ("import multiprocessing\nLOCK = multiprocessing.Lock()\n"
              "def save(n: int):\n    with LOCK: return multiprocessing.Value('i', 1).value\n")
    assert run(draft(project, "python", source), "--steps", 5)[0] == 0
    if LANDLOCK >= 3:
        with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
            kept = pathlib.Path(folder, "results")
            kept.write_text("a year of work")
            agent = draft(kept.parent, "python", f"def save(n: int): open({str(kept)!r}, 'w')")
            assert (run(agent)[0], kept.read_text()) == (3, "a year of work")


@pytest.mark.parametrize("flags", [[], ["-D_FILE_OFFSET_BITS=64"]])
def test_c_can_make_a_temporary_file(project, flags):
    source = SOURCES["native"][1].replace('fopen("results", "w")', "tmpfile()")
    assert run(draft(project, "native", source, flags), "--steps", 5)[0] == 0


@needs_landlock
def test_a_crash_after_a_refused_write_names_the_confinement(project):
    skip_if_sanitized()
    agent = draft(project, "native", SOURCES["native"][1].replace("results", str(project / "results")))
    status, report = run(agent)
    assert status == 1 and "confined" in report["warnings"][0]
    assert (project / "results").read_text() == "a year of work"


@pytest.mark.skipif(LANDLOCK < 6, reason="the kernel's Landlock does not guard signals")
def test_a_draft_signals_its_own_processes_and_no_other(project):
    with subprocess.Popen(["sleep", "60"]) as bystander:
        source = ("import os, subprocess\ndef own():\n    subprocess.Popen(['sleep', '9']).kill()\n"
                  f"def other():\n    os.kill({bystander.pid}, 15)\n")
        statuses = [run(draft(project, "python", source, options=["--force", "--only", name]), "--steps", 2)[0]
                    for name in ("own", "other")]
        lives = bystander.poll() is None
        bystander.kill()
    assert (statuses, lives) == ([0, 3], True)


@needs_landlock
@pytest.mark.parametrize("driver, relative, absolute", [
    ("python", "open('results', 'w')\n", "open(__file__.replace('store.py', 'results'), 'w')\n"),
    ("node", "require('fs').writeFileSync('results', '');", "require('fs').rmSync(__dirname + '/results');")])
def test_loading_a_module_to_draft_it_is_confined_too(project, driver, relative, absolute):
    file, source = SOURCES[driver]
    draft(project, driver, relative + source)
    (project / file).write_text(absolute + source)
    status, report = covey_json("new", f"--{driver}", file, "--list", cwd=project)
    assert status == 2 and "--unconfined" in json.dumps(report)
    assert (project / "results").read_text() == "a year of work"


@pytest.mark.parametrize("driver", SOURCES)
def test_coverage_is_measured_in_confinement(project, driver):
    options = ["--interpreter", sys.executable] * (driver == "python")
    agent = draft(project, driver, flags=["--coverage"], options=options)
    edit(agent, lambda draft: draft["purpose"].update(goals=[{"cover": "lines", "of": SOURCES[driver][0]}]))
    _, report = run(agent, "--steps", 20)
    assert (report["verdict"], report["goals"][0]["met"], report["warnings"]) == ("passed", True, [])


def test_a_sanitizer_reports_in_confinement(project):
    skip_if_sanitized()
    agent = draft(project, "native", "int save(int n) { int few[2] = {0}, *at = few; return at[n]; }")
    subprocess.run("cc -shared -fPIC -g -fsanitize=address store.c -o libstore.so".split(), cwd=project, check=True)
    assert "stack-buffer-overflow" in run(agent, "--shrink-time", 0)[1]["failure"]["message"]


def test_what_was_found_from_the_project_or_the_home_is_still_found(project):
    (project / "src").mkdir()
    (project / "src/helper.py").write_text("")
    environment = {**os.environ, "HOME": str(project.parent / "home"), "PYTHONPATH": "src"}
    site = subprocess.run(["python3", "-m", "site", "--user-site"], env=environment, capture_output=True, text=True)
    if site.returncode != 0:
        pytest.skip("this Python has no packages of the user's")
    os.makedirs(site.stdout.strip())
    open(site.stdout.strip() + "/installed.py", "w").close()
    (project / "store.py").write_text("import helper, installed\ndef save(n: int): ...")
    covey("new", "--python", "store", "-o", "a.agent.json", cwd=project, env=environment, check=True)
    assert run(project / "a.agent.json", "--steps", 5, env=environment)[0] == 0
