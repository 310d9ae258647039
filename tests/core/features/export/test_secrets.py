"""Secrets and confinement in exported tests."""

import pytest
from exporting import catch2, edit, export, fails_until_mended, one_call, pytest_on
from targets import compile_library


@pytest.mark.parametrize(
    "driver, format, name",
    [
        ("python", "pytest", "test_s.py"),
        ("node", "node-test", "s.test.cjs"),
        ("native", "catch2", "s_test.cpp"),
        ("shell", "shell", "s.sh"),
    ],
)
def test_a_confined_target_gets_a_scratch_folder_and_secrets_are_read_when_the_test_runs(
    tmp_path, monkeypatch, driver, format, name
):
    """The target leaves a file in its folder and its home, and gives both secrets, of which it drops one."""
    file, source = {
        "python": (
            "s.py",
            "import os\ndef f(token):\n    open('litter', 'w'), open(os.path.expanduser('~/litter'), 'w')\n"
            "    return os.environ['API_KEY'] + token[1:]",
        ),
        "node": (
            "s.js",
            "exports.f = token => (['.', process.env.HOME].forEach(at =>"
            " require('fs').writeFileSync(`${at}/litter`, '')),"
            " process.env.API_KEY + token.slice(1));",
        ),
        "native": (
            "s.c",
            "#include <stdio.h>\n#include <stdlib.h>\nchar t[999]; char* f(const char* token) {"
            ' sprintf(t, "%s/litter", getenv("HOME")); fopen(t, "w"); fopen("litter", "w");'
            ' sprintf(t, "%s%s", getenv("API_KEY"), &token[1]); return t; }',
        ),
        "shell": ("s", '#!/bin/bash\ntouch litter ~/litter; printf %s "$API_KEY${1:1}"'),
    }[driver]

    def build(text):
        (tmp_path / file).write_text(text)
        (tmp_path / file).chmod(0o755)
        return driver == "native" and compile_library(tmp_path, text, file)

    library = build(source)
    monkeypatch.setenv("TOKEN", "made-up-token")
    settings = {"native": {"library": library, "functions": ["char* f(const char* token)"]}, "shell": {}}.get(
        driver, {"module": f"./{file}"}
    )
    test = export(
        tmp_path,
        format,
        name,
        target={"driver": driver, "confined": True, "env": {"API_KEY": "made-up-key"}, **settings},
        commands=[
            {
                "name": "call",
                "act": "y = sut.run(['./s', env('TOKEN')]).stdout" if driver == "shell" else "y = sut.f(env('TOKEN'))",
                "assert": ["y.startsWith(env('API_KEY'))", "y == env('API_KEY') + env('TOKEN')"],
            }
        ],
    )
    assert "made-up" not in test.read_text().replace("ade-up-token", "")
    command = {"python": pytest_on(test), "node": ["node", "--test", test], "shell": [test]}.get(driver) or catch2(
        test, tmp_path / library
    )
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("TOKEN", "another-token")
    fails_until_mended(
        command,
        lambda: build(source.replace("[1:]", "").replace("(1)", "(0)").replace("[1]", "[0]").replace("1:1", "1")),
    )
    assert not list(tmp_path.rglob("litter"))


def test_assertions_about_a_secret_are_exported_although_the_replay_hides_it(tmp_path, monkeypatch):
    monkeypatch.setenv("TOKEN", "made-up-token")
    agent = one_call(
        tmp_path,
        "def f(x): return x",
        "size(y) == 13",
        "y.startsWith('mad')",
        "n < 2 || y.endsWith('!')",
        act="y = sut.f(env('TOKEN'))",
    )
    agent["commands"][0]["adapt"] = "n += 1"
    test = export(tmp_path, "pytest", "test_m.py", state={"n": 0}, **agent)
    fails_until_mended(pytest_on(test), edit(tmp_path / "m.py", "return x", "return x[:-1] + '!'"))
