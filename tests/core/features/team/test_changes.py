"""`covey team --changed` runs each member that a change can affect, and skips those that it cannot."""
import http.server
import os
import select
import shutil
import socket
import subprocess
import sys
import threading
import time

import pytest
from covey import COVEY, covey_json, skip_if_sanitized, write_agent
from teams import counter, set_willingness, team

PYTHON = {"driver": "python", "module": "./m.py", "interpreter": sys.executable}
PYTEST = {"driver": "suite", "framework": "pytest", "path": "tests", "interpreter": sys.executable}


@pytest.fixture(autouse=True)
def with_bytecode(monkeypatch):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)


class Project:
    def __init__(self, folder, files, build=None):
        self.folder, self.build = folder, build
        self.write({"README.md": "Words.\n", "other/unused.txt": "", **files})

    def write(self, files):
        """None deletes a file."""
        for name, text in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink() if text is None else path.write_text(text)
        if self.build:
            subprocess.run(self.build, shell=True, cwd=self.folder, check=True)

    def agent(self, name, target, call, expected=1):
        write_agent(self.folder, name, target=target,
                    commands=[{"name": "call", "act": f"got = {call}", "assert": f"got == {expected!r}"}])

    def cycle(self, *arguments, steps=3):
        """The verdicts of those that ran."""
        status, agents, _ = team(self.folder, "--jobs", 1, *arguments, steps=steps)
        verdicts = {name.rpartition("::")[2]: agent["verdict"] for name, agent in agents.items() if agent["ran"]}
        assert status == ("failed" in verdicts.values()), agents
        return verdicts

    def change(self, files):
        self.write(files)
        return self.cycle("--changed", *files)

    def settle(self):
        """Runs all, and shows that a change elsewhere then runs none."""
        assert set(self.cycle().values()) == {"passed"}
        self.build, build = None, self.build
        assert self.change({"README.md": "More words.\n", "other/unused.txt": "x"}) == {}
        self.build = build


PYTHON_CASES = {
    "constants": ({"m.py": "from rates import RATE\ndef f(): return RATE\n", "rates.py": "RATE = 1\n"},
                  {"rates.py": "RATE = 22\n"}),
    "data": ({"m.py": "def f(): return int(open('data/n.txt').read())\n", "data/n.txt": "1"}, {"data/n.txt": "2"}),
    "prose": ({"m.py": "def f(): return len(open('notes.md').read())\n", "notes.md": "1"}, {"notes.md": "22"}),
    "grandchild": ({"m.py": "import os\ndef f(): return int(os.popen('env -i sh a.sh').read())\n",
                    "a.sh": "cd data && cat ../data/n.txt", "data/n.txt": "1"}, {"data/n.txt": "2"}),
    "missing": ({"m.py": "import os\ndef f(): return 1 + os.path.exists('data/local.ini')\n", "data/x": ""},
                {"data/local.ini": ""}),
    "deleted": ({"m.py": "import os\ndef f(): return int(os.path.exists('data/x'))\n", "data/x": ""}, {"data/x": None}),
    "listed": ({"m.py": "import os\ndef f(): return len(os.listdir('data'))\n", "data/x": ""}, {"data/y": ""}),
    "shadowed": ({"m.py": "import colorsys\ndef f(): return round(3 * colorsys.ONE_THIRD)\n"},
                 {"colorsys.py": "ONE_THIRD = 1\n"}),
}


@pytest.mark.parametrize("files, change", PYTHON_CASES.values(), ids=PYTHON_CASES)
def test_whatever_a_target_reached_for_counts(tmp_path, files, change):
    project = Project(tmp_path, files)
    project.agent("a", PYTHON, "sut.f()")
    project.agent("b", {"driver": "shell"}, "sut.run(['echo', '1']).stdout", "1\n")
    # The evidence is then from a run that finds cached bytecode, and opens no source.
    project.cycle()
    project.settle()
    assert project.change(change) == {"a": "failed"}


SHELL_CASES = {
    "static program": ({"tool.c": '#include <stdio.h>\nint main(int n, char** a) { putchar(getc(fopen(a[1], "r"))); }'},
                       "cc -static tool.c -o tool", "$0/tool $0/n.txt"),
    "node": ({"tool.js": "process.stdout.write(require('fs').readFileSync(__dirname + '/n.txt'))"}, None,
             "node $0/tool.js"),
    "link from its scratch folder": ({}, None, "ln -sf $0 here && cat here/n.txt; rm here"),
    "link in the project": ({}, "ln -sf n.txt current", "cat $0/current"),
}


@pytest.mark.parametrize("files, build, script", SHELL_CASES.values(), ids=SHELL_CASES)
def test_programs_of_any_kind_are_seen(tmp_path, files, build, script):
    project = Project(tmp_path, {"n.txt": "1", **files}, build)
    project.build = None
    project.agent("a", {"driver": "shell"}, f"sut.run(['bash', '-c', '{script}', sut.agent_folder]).stdout", "1")
    project.settle()
    assert project.change({"n.txt": "2"}) == {"a": "failed"}


C_FILES = {"price.c": '#include "tax.h"\nextern const int rate, fee;\nextern int base;\n'
                      "int price(void) { return rate * fee * base * TAX * EXTRA; }\n",
           "tax.h": "#define TAX 1\n", "rate.c": "const int rate = 1;\n", "flags.txt": "-DEXTRA=1",
           "mixed.c": "const int fee = 1;\nint unused(void) { return 1; }\n",
           "start.c": "int base;\nint first(void);\n"
                      "__attribute__((constructor)) void start(void) { base = first(); }\n",
           "first.c": "int first(void) { return 1; }\n", "weight.c": "int weight(void) { return 1; }\n"}


@pytest.fixture
def library(tmp_path):
    project = Project(tmp_path, C_FILES, "cc --coverage -shared -fPIC $(cat flags.txt) *.c -o libshop.so")
    for name in "price", "weight":
        project.agent(name, {"driver": "native", "library": "./libshop.so", "functions": [f"int {name}(void)"]},
                      f"sut.{name}()")
    project.settle()
    return project


def doubled(*names):
    return {name: C_FILES[name].replace("1", "2", 1) for name in names}


@pytest.mark.parametrize("name", ["tax.h", "rate.c", "mixed.c", "flags.txt", "first.c"])
def test_what_lies_behind_a_library_counts_though_no_step_runs_a_line_of_it(library, name):
    assert library.change(doubled(name))["price"] == "failed"


def test_a_library_that_differs_only_in_functions_that_a_member_never_runs_does_not_affect_it(library):
    assert library.change({"mixed.c": C_FILES["mixed.c"].replace("return 1", "return 2")}) == {}
    assert library.change(doubled("weight.c")) == {"weight": "failed"}


@pytest.mark.parametrize("earlier", ["rate.c", "tax.h", "price.c"])
def test_a_change_that_no_cycle_was_told_of_still_counts(library, earlier):
    library.write({earlier: C_FILES[earlier].replace("1", "2").replace("* EXTRA", "* 2")})
    assert library.change({"weight.c": "int weight(void) { return 2 - 1; }\n"})["price"] == "failed"


def test_a_run_of_a_library_that_was_not_yet_rebuilt_does_not_speak_for_its_sources(library):
    (library.folder / "rate.c").write_text(doubled("rate.c")["rate.c"])
    library.cycle()
    assert library.change({"weight.c": "int weight(void) { return 2 - 1; }\n"})["price"] == "failed"


SUITE_FILES = {"rates.py": "RATE = 1\n", "n.txt": "1", "left.py": "def one():\n    return 1\n",
               "shop.py": "import functools\nimport rates\n@functools.cache\n"
                          "def price():\n    return rates.RATE * int(open('n.txt').read())\n",
               "tests/test_shop.py": "import shop\ndef test_a():\n    shop.price()\n"
                                     "def test_b():\n    assert shop.price() == 1\n",
               "tests/test_other.py": "import left\ndef test_c():\n    assert left.one() == 1\n"}
SUITE_CASES = {
    "constants": ({"rates.py": "RATE = 22\n"}, {"test_a": "passed", "test_b": "failed"}),
    "function": ({"left.py": "def one():\n    return 22\n"}, {"test_c": "failed"}),
    "cached data": ({"n.txt": "2"}, {"test_a": "passed", "test_b": "failed", "test_c": "passed"}),
    "effect of an import": ({"left.py": SUITE_FILES["left.py"] + "import rates\nrates.RATE = 2\n"},
                            {"test_a": "passed", "test_b": "failed", "test_c": "passed"}),
    "new conftest": ({"tests/conftest.py": "import rates\nrates.RATE = 2\n"},
                     {"test_a": "passed", "test_b": "failed", "test_c": "passed"}),
}


@pytest.mark.parametrize("change, verdicts", SUITE_CASES.values(), ids=SUITE_CASES)
def test_tests_that_share_a_process_share_what_it_has_read(tmp_path, change, verdicts):
    project = Project(tmp_path, SUITE_FILES)
    write_agent(tmp_path, "unit", target=PYTEST)
    project.settle()
    assert project.change(change) == verdicts


def test_tests_with_a_process_each_have_inputs_of_their_own(tmp_path):
    tests = "".join(f"add_test({name} grep -q 1 {name}.txt)\n" for name in "abc")
    project = Project(tmp_path, {"CTestTestfile.cmake": tests, **{f"{name}.txt": "1" for name in "abc"}})
    write_agent(tmp_path, "unit", target={"driver": "suite", "framework": "ctest", "path": "."})
    project.settle()
    # The first test's row holds the list of inputs, which the others need after it has run again.
    assert project.change({"a.txt": "11"}) == {"unit/a": "passed"}
    assert project.change({"b.txt": "2"}) == {"unit/b": "failed"}


def test_a_server_that_covey_starts_is_seen_and_anothers_is_not(tmp_path):
    project = Project(tmp_path, {"site/n.txt": "1"})

    class Handler(http.server.SimpleHTTPRequestHandler):
        def __init__(self, *arguments):
            super().__init__(*arguments, directory=tmp_path / "site")

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            start = [sys.executable, "-m", "http.server", "-b", "127.0.0.1", "-d", "site", "${port}"]
            for name, target in {"own": {"base_url": "http://127.0.0.1:${port}", "start": start},
                                 "foreign": {"base_url": f"http://127.0.0.1:{server.server_port}"}}.items():
                project.agent(name, {"driver": "http", **target}, "sut.get('/n.txt').status", 200)
            project.cycle()
            assert project.change({"other/unused.txt": "x"}) == {"foreign": "passed"}
            assert project.change({"site/n.txt": None}) == {"foreign": "failed", "own": "failed"}
        finally:
            server.shutdown()


def test_a_server_behind_a_socket_file_is_no_evidence_either(tmp_path):
    project = Project(tmp_path, {"m.py": "from socket import *\ndef f(): return socket(AF_UNIX).connect_ex('s')"})
    project.agent("a", PYTHON, "sut.f()", 0)
    with socket.socket(socket.AF_UNIX) as server:
        server.bind(str(tmp_path / "s"))
        server.listen(16)
        project.cycle()
        assert project.change({"other/unused.txt": "x"}) == {"a": "passed"}


@pytest.fixture
def reader(tmp_path):
    project = Project(tmp_path / "project", {"n.txt": "1"})
    project.agent("a", {"driver": "shell"}, "sut.run(['cat', sut.agent_folder + '/n.txt']).stdout", "1")
    return project


def test_an_edit_of_the_agent_counts_until_it_has_run(reader):
    reader.settle()
    reader.agent("a", {"driver": "shell"}, "1", 2)
    write_agent(reader.folder, "first", **counter(willingness={"urgency": 1}))
    set_willingness(reader.folder / "a.agent.json", urgency=0)
    assert not team(reader.folder, "--budget", "0.000001")[1]["a"]["ran"]
    (reader.folder / "first.agent.json").unlink()
    assert reader.cycle("--changed", "README.md") == {"a": "failed"}


def test_the_schema_that_an_agent_draws_from_counts(tmp_path):
    project = Project(tmp_path, {"n.schema.json": '{"const": 1}'})
    write_agent(tmp_path, "a", commands=[{"name": "draw", "arrange": "n = any.instance('n.schema.json')",
                                          "assert": "n == 1"}])
    project.settle()
    assert project.change({"n.schema.json": '{"const": 2}'}) == {"a": "failed"}


def test_an_agent_whose_inputs_are_as_they_were_runs_unwatched_and_keeps_them(tmp_path):
    project = Project(tmp_path, {"n.txt": "1"})
    filters = tmp_path / ".covey/filters"
    script = f"grep Seccomp_filters /proc/self/status >>{filters}; cat $0/n.txt"
    project.agent("a", {"driver": "shell"}, f"sut.run(['sh', '-c', '{script}', sut.agent_folder]).stdout", "1")
    project.cycle()
    project.settle()
    counts = [int(line.split()[1]) for line in filters.read_text().splitlines()]
    assert counts[0] == counts[-1] + 1
    assert project.change({"n.txt": "2"}) == {"a": "failed"}


def test_a_shorter_or_unwatched_run_is_no_evidence(reader):
    reader.settle()
    assert reader.cycle("--changed", "README.md", steps=4) == {"a": "passed"}
    assert reader.cycle("--changed", "README.md", steps=3) == {}
    reader.cycle("--no-coverage")
    assert reader.cycle("--changed", "README.md") == {"a": "passed"}


def test_a_file_that_changes_during_the_cycle_is_not_taken_as_tested(reader):
    reader.agent("z", {"driver": "shell"}, "sut.run(['sh', '-c', 'printf 2 >$0/n.txt', sut.agent_folder]).stdout", "")
    assert reader.cycle() == {"a": "passed", "z": "passed"}
    assert reader.cycle("--changed", "README.md")["a"] == "failed"


def test_evidence_survives_a_merge_and_since_knows_that_nothing_has_changed(reader, tmp_path):
    for command in "init -q", "add .", "-c user.name=n -c user.email=n@example.org commit -qm first":
        subprocess.run(["git", *command.split()], cwd=reader.folder, check=True)
    reader.cycle("--history", tmp_path / "first.db")
    assert covey_json("history", "merge", tmp_path / "first.db", cwd=reader.folder)[0] == 0
    assert reader.cycle("--since", "HEAD") == {}
    reader.write({"n.txt": "2"})
    assert reader.cycle("--since", "HEAD") == {"a": "failed"}


def test_a_failure_that_the_watch_may_have_caused_is_tried_without_it(tmp_path):
    skip_if_sanitized()
    source = """#include <signal.h>
#include <sys/time.h>
#include <unistd.h>
static void tick(int number) {}
int main(void)
{
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = tick}, 0);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 50}, {0, 50}}, 0);
    for (int count = 0; count < 20000; ++count) {
        if (access("/", F_OK) != 0) return 1;
    }
}"""
    project = Project(tmp_path, {"tick.c": source}, "cc tick.c -o tick")
    project.agent("a", {"driver": "shell"}, "sut.run([sut.agent_folder + '/tick']).code", 0)
    assert project.cycle(steps=1) == {"a": "passed"}


def test_no_privilege_is_needed(reader):
    if os.geteuid() == 0 and not shutil.which("setpriv"):
        pytest.skip("root needs setpriv to give up its capabilities")
    plain = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] if os.geteuid() == 0 else []
    said = [subprocess.run([*plain, COVEY, "team", ".", "--steps", "3", "--changed", "README.md"], cwd=reader.folder,
                           capture_output=True, text=True, check=True).stdout for _ in range(2)]
    assert "1 of 1 ran" in said[0] and "0 of 1 ran" in said[1]


def test_a_watched_daemon_ends_when_covey_is_killed(tmp_path):
    pid = tmp_path / "pid"
    script = f"setsid sleep 600 >/dev/null 2>&1 & sleep 0.2; echo $! >{pid}; sleep 600"
    write_agent(tmp_path, target={"driver": "shell", "timeout_s": 600},
                commands=[{"name": "start", "act": f"sut.run(['sh', '-c', '{script}'])"}])
    with subprocess.Popen([COVEY, "team", tmp_path, "--time", "600"]) as process:
        while process.poll() is None and not (pid.exists() and pid.read_text()):
            time.sleep(0.01)
        daemon = os.pidfd_open(int(pid.read_text()))
        process.kill()
    assert select.select([daemon], [], [], 60)[0]
