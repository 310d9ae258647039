"""Agents whose targets Covey compiles, and a compiler that notes what it is asked to do."""
import os
from pathlib import Path

from covey import run, write_agent


def new_project(tmp_path, monkeypatch):
    """An empty folder, with an empty cache whose name needs quoting in a shell, in a makefile and after -Wl."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "a $cache, #1"))
    monkeypatch.delenv("CC", raising=False)
    monkeypatch.delenv("CXX", raising=False)
    folder = tmp_path / "my project"
    folder.mkdir()
    return folder


def cached(pattern):
    return sorted(Path(os.environ["XDG_CACHE_HOME"], "covey", "builds").glob(f"*/*/{pattern}"))


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def answer_agent(folder, sources=("a.c",), check="sut.answer() == expected", name="sample", **settings):
    target = {"driver": "native", "sources": list(sources), "functions": ["int answer(void)"], **settings}
    return write_agent(folder, name, target=target, constants={"expected": 0},
                       commands=[{"name": "ask", "assert": check}])


def answers(agent, expected, *arguments):
    status, report = run(agent, "--steps", 3, "--set", f"expected={expected}", *arguments)
    assert status in (0, 1), report.get("problem")
    return status == 0


class NotingCompiler:
    """Stands in for `cc`, and passes its work on."""

    def __init__(self, folder, monkeypatch):
        self.log = folder / "compiled"
        self.script = folder / "noting-cc"
        self.rewrite()
        monkeypatch.setenv("CC", str(self.script))

    def rewrite(self, flags="", afterwards=""):
        self.script.write_text(f"""#!/bin/sh
for word; do case $word in *.c) basename "$word";; -shared) echo link;; esac; done >>'{self.log}'
cc {flags} "$@" || exit
{afterwards}
""")
        self.script.chmod(0o755)

    def take(self):
        """What it has compiled since this was last called."""
        done = sorted(self.log.read_text().split())
        self.log.write_text("")
        return done


def endless_source(folder):
    """A compiler waits for ever for its header, which is returned."""
    os.mkfifo(folder / "endless.h")
    write(folder, {"a.c": '#include "endless.h"\nint answer(void) { return 0; }'})
    return folder / "endless.h"
