"""`--against` a git revision: each driver, the user's working copy, and no comparison of the code with itself."""
import os
import shutil
import subprocess
import sys

import pytest

from covey import ROOT, covey, run, write_agent
from targets import compile_library

SERVER = """
import http.server, json, sys, uuid
import logic
rows = {}
class Handler(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        key = str(uuid.uuid4())
        rows[key] = logic.f()
        self.answer({"id": key, "url": f"http://{self.headers['host']}/{key}"})
    def do_GET(self):
        self.answer({"value": rows[self.path[1:]]})
    def answer(self, body):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())
    def log_message(self, *_): pass
http.server.HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
"""
PROGRAM = """
import json, os
import logic
with open(os.environ["COVEY_REQUESTS"]) as requests, open(os.environ["COVEY_REPLIES"], "w") as replies:
    for line in requests:
        print(json.dumps({"id": json.loads(line)["id"], "value": logic.f()}), file=replies, flush=True)
"""
OLD, NEW = "def f(): return 'old'\n", "def f(): return 'newer'\n"


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "protocol.file.allow=always"]
    return subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True, text=True).stdout


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def commit(folder, files):
    write(folder, files)
    git(folder, "init", "-b", "main")
    git(folder, "add", *files)
    git(folder, "commit", "-m", "Add files")


@pytest.fixture
def repo(tmp_path):
    (tmp_path / "my repo").mkdir()
    return tmp_path / "my repo"


def agent_in(folder, target, *lines):
    folder.mkdir(exist_ok=True)
    return write_agent(folder, target=target, commands=[{"name": "step", "act": list(lines or ["sut.f()"])}])


def against_main(agent, **options):
    return run(agent, "--against", "main", "--steps", 12, "--shrink-time", 0, **options)[1]


def tells_old_from_new(report):
    assert report["verdict"] == "failed", report["problem"] or report["why"]
    new, old = report["failure"]["message"].split("but in 'main'")
    assert "newer" in new and "old" in old


def passes(report):
    assert report["verdict"] == "passed", report["failure"] or report["problem"] or report["why"]


def test_the_working_copy_is_untouched_and_the_export_is_removed(repo, tmp_path):
    commit(repo, {"src/shop/__init__.py": "from .logic import f", "src/shop/logic.py": OLD, "notes": "a"})
    write(repo, {"notes": "b"})
    git(repo, "stash")
    write(repo, {"src/shop/logic.py": NEW, "notes": "c"})
    git(repo, "add", "notes")
    agent = agent_in(repo / "agents", {"driver": "python", "module": "../src/shop"})
    (tmp_path / "tmp").mkdir()

    def files():
        return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in repo.rglob("*") if path.is_file()}

    before = files()
    environment = {**os.environ, "TMPDIR": str(tmp_path / "tmp"), "PYTHONDONTWRITEBYTECODE": "1"}
    tells_old_from_new(against_main(agent, env=environment))
    assert files() == before and not list((tmp_path / "tmp").iterdir())


def test_a_refactoring_passes_whatever_its_paths(repo):
    commit(repo, {"logic.py": "import os\ndef f(): return [__file__, 'in ' + os.getcwd()]\n"})
    agent = agent_in(repo, {"driver": "python", "module": "logic"})
    assert against_main(agent)["warnings"] == ["'main' is the same code as the target"]
    write(repo, {"logic.py": "from os import getcwd\ndef f(): return [__file__, f'in {getcwd()}']\n"})
    report = against_main(agent)
    passes(report)
    assert report["warnings"] == []


@pytest.mark.parametrize("way", ["PYTHONPATH", "env", "absolute", "editable", "confined"])
def test_python_finds_the_revisions_code_and_not_the_working_copys(repo, way):
    commit(repo, {"src/shop.py": "from logic import f", "src/logic.py": OLD})
    write(repo, {"src/logic.py": NEW})
    target, environment = {"driver": "python", "module": "shop"}, dict(os.environ)
    if way == "PYTHONPATH":
        environment["PYTHONPATH"] = str(repo / "src")
    elif way == "absolute":
        target["module"] = str(repo / "src/shop.py")
    elif way == "editable":
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", repo / ".venv"], check=True)
        write(next(repo.glob(".venv/lib/*/site-packages")), {"shop.pth": str(repo / "src")})
        target["interpreter"] = ".venv/bin/python"
    else:
        target.update(env={"PYTHONPATH": "src"}, confined=way == "confined")
    tells_old_from_new(against_main(agent_in(repo, target), env=environment))


def test_node_finds_its_packages_and_the_revisions_workspaces(repo):
    commit(repo, {"app/index.js": "exports.f = () => require('@shop/logic') + require('helper')",
                  "logic/index.js": "module.exports = 'old'"})
    write(repo, {"logic/index.js": "module.exports = 'newer'", "node_modules/helper/index.js": "module.exports = '!'"})
    (repo / "node_modules/@shop").mkdir()
    (repo / "node_modules/@shop/logic").symlink_to("../../logic")
    tells_old_from_new(against_main(agent_in(repo, {"driver": "node", "module": "./app"})))
    assert (repo / "node_modules/helper/index.js").exists()


def test_a_submodule_is_as_the_revision_had_it(repo, tmp_path):
    commit(tmp_path / "library", {"logic.py": OLD})
    commit(repo, {"shop.py": "from library.logic import f"})
    git(repo, "submodule", "add", "../library")
    git(repo, "commit", "-m", "Add the library")
    write(repo, {"library/logic.py": NEW})
    tells_old_from_new(against_main(agent_in(repo, {"driver": "python", "module": "./shop.py"})))


@pytest.mark.parametrize("target, lines", [
    ({"driver": "process", "command": [sys.executable, "program.py"]}, []),
    ({"driver": "shell"}, ["sut.write('a', 'b')", "sut.run(['cat', sut.folder + '/a'])", "sut.run(['pwd'])",
                           f"sut.run(['{sys.executable}', sut.agent_folder + '/tool.py'])"]),
    ({"driver": "http", "base_url": "http://127.0.0.1:${port}", "start": [sys.executable, "server.py", "${port}"]},
     ["made = sut.post('/')", "sut.get('/' + made.json.id)", "sut.get(made.json.url)"]),
], ids=["process", "shell", "http"])
def test_programs(repo, tmp_path, target, lines):
    commit(repo, {"logic.py": OLD, "program.py": PROGRAM, "server.py": SERVER,
                  "tool.py": "import logic; print(logic.f())"})
    agent = agent_in(repo, target, *lines)
    passes(against_main(agent))
    shutil.copytree(repo, tmp_path / "checkout")
    write(repo, {"logic.py": NEW})
    tells_old_from_new(against_main(agent))
    assert run(agent, "--against", tmp_path / "checkout", "--steps", 1)[1]["failure"]["kind"] == "difference"


def test_a_plugin(repo):
    examples = ROOT / "docs/examples/plugin"
    commit(repo, {"library.sql": "CREATE TABLE t (a DEFAULT 'old');"})
    write(repo, {"library.sql": "CREATE TABLE t (a DEFAULT 'newer');"})
    agent = agent_in(repo, {"driver": "sql", "schema": "library.sql"},
                     "sut.sql('INSERT INTO t DEFAULT VALUES RETURNING a')")
    tells_old_from_new(against_main(agent, env={**os.environ, "COVEY_PLUGIN_PATH": str(examples)}))


def test_a_target_that_the_revision_does_not_hold_is_refused(repo):
    commit(repo, {"target.c": "int f(void) { return 1; }"})
    write(repo, {"fresh.py": NEW, "node_modules/helper/index.js": "exports.f = () => 1"})
    library = compile_library(repo, "int f(void) { return 2; }")
    for target in [{"driver": "native", "library": library, "functions": ["int f(void)"]},
                   {"driver": "python", "module": "json"}, {"driver": "python", "module": "fresh"},
                   {"driver": "node", "module": "helper"}]:
        refused = covey("run", agent_in(repo, target), "--against", "main", "--no-history")
        assert refused.returncode == 2 and "the revision 'main' does not hold" in refused.stderr, target


def test_a_name_that_is_both_a_path_and_a_revision_is_refused(repo):
    commit(repo, {"logic.py": OLD})
    write(repo, {"main/__init__.py": NEW})
    agent = agent_in(repo, {"driver": "python", "module": "./logic.py"})
    refused = covey("run", agent, "--against", "main", cwd=repo)
    assert refused.returncode == 2 and "'./main'" in refused.stderr and "'main~0'" in refused.stderr
    assert [run(agent, "--against", name, "--steps", 3, cwd=repo)[0] for name in ["./main", "main~0"]] == [1, 0]


def test_a_comparison_of_the_code_with_itself_is_inconclusive(repo):
    commit(repo, {"shop.py": f"import sys\nsys.path.insert(0, {str(repo / 'lib')!r})\nfrom logic import f",
                  "lib/logic.py": OLD})
    write(repo, {"lib/logic.py": NEW})
    report = against_main(agent_in(repo, {"driver": "python", "module": "./shop.py"}))
    assert report["verdict"] == "inconclusive" and "from the working copy" in report["why"]
    report = against_main(agent_in(repo, {"driver": "shell"}, "sut.run(['echo', 'installed'])"))
    assert report["verdict"] == "inconclusive" and "read no file of 'main'" in report["why"]
