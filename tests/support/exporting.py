"""Exports traces as tests, and runs those with their real runners."""
import json
import os
import re
import subprocess
import sys
import tempfile

from covey import covey, run, write_agent

NASTY = 'it\'s "q" \\ `touch hit` $(touch hit) ${HOME} %s ??/ é\n*/ """\n\n'
FILES = {"pytest": "test_steps.py", "node-test": "steps.test.mjs", "catch2": "steps_test.cpp", "shell": "steps_test.sh"}
GUARDS = {
    "pytest": "{0}try:\n{0}    pass\n{2}{0}except BaseException:\n{0}    print('\\nfailed step {1}')\n",
    "node-test": "try {{\n{2}}} catch {{ console.log('failed step {1}'); }}\n",
    "catch2": 'try {{\n{2}}} catch (...) {{ std::puts("\\nfailed step {1}"); }}\n',
    "shell": "(\n:\n{2}) || echo failed step {1}\n",
}


def catch2_libraries():
    has_2 = "/" in subprocess.check_output(["c++", "-print-file-name=libCatch2WithMain.a"], text=True)
    return ["-lCatch2WithMain"] if has_2 else ["-lCatch2Main", "-lCatch2"]


def pytest_on(test, *options):
    return [sys.executable, "-B", "-m", "pytest", "-q", "-p", "no:cacheprovider", *options, test]


def catch2(test, library):
    """Builds the test, and gives its command."""
    program = test.with_suffix("")
    subprocess.run(["c++", "-std=c++17", "-Wall", "-Werror", test, library, *catch2_libraries(), "-o", program],
                   check=True)
    return [program]


def trace_of(folder, **agent):
    status, report = run(write_agent(folder, 'a "name" $(x)', **agent), "--steps", 3000, "--trace", folder / "t.json")
    assert status == 1, report.get("problem")
    return folder / "t.json"


def export(folder, format, name, **agent):
    """Finds the failure, and exports it into a folder of its own."""
    (folder / "tests").mkdir(exist_ok=True)
    done = covey("export", trace_of(folder, **agent), "--as", format, "-o", folder / "tests" / name)
    assert done.returncode == 0 and "run once, and fails" in done.stdout, done.stderr
    return folder / "tests" / name


def fails_until_mended(command, mend):
    def attempt():
        # Python would trust its cache of a file that was mended within the second, and is of the same size.
        with tempfile.TemporaryDirectory() as cache:
            return subprocess.run(command, capture_output=True, text=True, cwd="/", timeout=120,
                                  env=os.environ | {"PYTHONPYCACHEPREFIX": cache})

    faulty = attempt()
    assert faulty.returncode != 0, faulty.stdout
    mend()
    mended = attempt()
    assert mended.returncode == 0, mended.stdout + mended.stderr


def edit(path, old, new):
    assert old in path.read_text()
    return lambda: path.write_text(path.read_text().replace(old, new))


def one_call(folder, source, *assertions, act="y = sut.f()", **settings):
    """The fields of an agent for a Python module."""
    (folder / "m.py").write_text(source)
    return dict(
        target={"driver": "python", "module": "./m.py", **settings},
        commands=[{"name": "call", "act": act, "assert": list(assertions)}],
    )


def write_trace(folder, commands, name="steps"):
    path = folder / f"{name}.trace.json"
    path.write_text(
        json.dumps(
            {
                "covey_trace": 1,
                "agent": "steps",
                "agent_file": "steps.agent.json",
                "steps": [{"command": command} for command in commands],
            }
        )
    )
    return path


class Steps:
    """Many one-step commands, exported as one test, in which each step passes or fails by itself.

    `commands` maps names to an `act` and an `assert`. They must all pass now.
    """

    def __init__(self, folder, format, target, commands):
        self.folder, self.test = folder, folder / FILES[format]
        write_agent(
            folder, "steps", target=target, commands=[{"name": name, **parts} for name, parts in commands.items()]
        )
        # The long file is compiled below, so the export's trial run is given no compiler.
        done = covey("export", write_trace(folder, commands), "--as", format, "-o", self.test, timeout=900,
                     env=os.environ | {"CXX": str(folder / "absent")})
        assert done.returncode == (4 if format == "catch2" else 0), done.stderr
        text = self.test.read_text()
        step = re.compile(r"^( *)(?:#|//) \d+\. (\w+)\n((?:\1(?!\}$).+\n)*)", re.M)
        assert [match[2] for match in step.finditer(text)] == list(commands)
        self.unchecked = {match[2] for match in step.finditer(text) if "Not checked, since" in match[3]}
        indented = (lambda body: re.sub(r"(?m)^(?=.)", "    ", body)) if format == "pytest" else str
        self.test.write_text(
            step.sub(lambda match: GUARDS[format].format(match[1], match[2], indented(match[3])), text)
        )
        self.command = {
            "pytest": pytest_on(self.test, "-s"),
            "node-test": ["node", self.test],
            "shell": ["bash", self.test],
            "catch2": [folder / "steps"],
        }[format]
        if format == "catch2":
            subprocess.run(
                [
                    "c++",
                    "-std=c++17",
                    self.test,
                    folder / target["library"],
                    *catch2_libraries(),
                    "-o",
                    folder / "steps",
                ],
                check=True,
            )

    def failing(self):
        done = subprocess.run(
            self.command, capture_output=True, text=True, errors="replace", cwd=self.folder, timeout=600
        )
        assert re.search(r"passed|pass 1|assertions: ", done.stdout), done.stdout + done.stderr
        return set(re.findall(r"^failed step (\w+)$", done.stdout, re.M))

    def replays(self, *commands):
        """Whether they pass in Covey."""
        done = covey("replay", write_trace(self.folder, commands, commands[0]), "--no-history")
        assert done.returncode in (0, 1, 3), done.stderr
        return done.returncode == 0
