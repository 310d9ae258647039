"""A draft finds its target wherever it is saved, and from wherever it is run."""
import json
import subprocess

import pytest
from covey import covey, run

FILES = {"lib/twice.h": "#include <number.h>\nnumber twice(number x);", "include/number.h": "typedef int number;",
         "lib/twice.c": "int twice(int x) { return 2 * x; }", "lib/twice.py": "def twice(x: int): return 2 * x",
         "shop/__init__.py": "", "shop/cart.py": "def twice(x: int): return 2 * x",
         "lib/twice.js": "exports.twice = x => 2 * x;", "node_modules/@shop/cart/index.js": "exports.twice = x => x;"}


@pytest.mark.parametrize("folder", [".", "agents", "../elsewhere", "link"])
@pytest.mark.parametrize("arguments", [
    "--header lib/twice.h --library lib/libtwice.so --cflags=-Iinclude",
    "--header {}/lib/twice.h --library {}/lib/libtwice.so --cflags=-Iinclude",
    "--python lib/twice.py", "--python shop.cart", "--node lib/twice.js", "--node @shop/cart"])
def test_a_draft_runs_wherever_it_is_saved(tmp_path, arguments, folder):
    project = tmp_path / "project"
    for name, text in FILES.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text)
    (project / "agents").mkdir()
    (tmp_path / "elsewhere/deep").mkdir(parents=True)
    (project / "link").symlink_to(tmp_path / "elsewhere/deep")
    if "--header" in arguments:
        subprocess.run(["cc", "-shared", "-fPIC", "lib/twice.c", "-o", "lib/libtwice.so"], cwd=project, check=True)
    agent = project / folder / "a.agent.json"
    done = covey("new", *(word.format(project, project) for word in arguments.split()), "-o", f"{folder}/a.agent.json",
                 cwd=project)
    assert done.returncode == 0, done.stderr
    assert folder == "link" or str(tmp_path) not in json.dumps(json.loads(agent.read_text())["target"])
    assert run(agent, "--steps", 10, cwd="/")[1]["verdict"] == "passed"
