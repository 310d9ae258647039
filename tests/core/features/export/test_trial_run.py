"""The choice of format, and the trial run of an exported test."""
import json
import os
import subprocess
import sys

import pytest
from covey import covey, write_agent
from exporting import export, one_call, trace_of
from targets import compile_library, processes_with

COUNTING = "import os, sys\ndef f():\n    {}\n    return 1\n"


def test_a_stored_run_is_exported_in_the_format_that_fits_and_no_other(tmp_path):
    agent = write_agent(
        tmp_path,
        target={"driver": "python", "module": "math"},
        commands=[{"name": "root", "assert": "sut.isqrt(any.int(0, 9)) < 3"}],
    )
    assert covey("run", agent, cwd=tmp_path).returncode == 1
    refused = covey("export", "last", "--as", "catch2", cwd=tmp_path)
    assert refused.returncode == 2 and "exported as pytest" in refused.stderr
    assert json.loads(covey("export", "last", "--json", cwd=tmp_path).stdout)["file"] == "test_sample.py"
    assert "assert less(done(sut.isqrt(9)), 3)" in (tmp_path / "test_sample.py").read_text()
    assert covey("export", "last", cwd=tmp_path).returncode == 2


@pytest.mark.parametrize(
    "line, why",
    [
        ("if 'pytest' in sys.modules: return 2", "passes although the trace fails"),
        ("if 'pytest' in sys.modules: raise OSError(os.environ['API_KEY'])", "does not fail where and as"),
    ],
)
def test_a_test_that_does_not_fail_as_the_trace_does_is_not_written(tmp_path, line, why):
    trace = trace_of(tmp_path, **one_call(tmp_path, COUNTING.format(line), "y == 2", env={"API_KEY": "made-up-key"}))
    (tmp_path / "tmp").mkdir()
    before = set(tmp_path.rglob("*"))
    done = covey(
        "export",
        trace,
        "-o",
        tmp_path / "test_m.py",
        "--json",
        env={**os.environ, "TMPDIR": str(tmp_path / "tmp"), "PYTHONDONTWRITEBYTECODE": "1"},
    )
    report = json.loads(done.stdout)
    assert (done.returncode, report["verdict"], report["file"]) == (3, "out_of_order", None) and why in report["why"]
    assert "made-up-key" not in done.stdout + done.stderr and set(tmp_path.rglob("*")) == before


def test_the_test_of_a_trace_that_passes_today_must_pass(tmp_path):
    trace = trace_of(tmp_path, **one_call(tmp_path, "def f(): return 10", "y == 1"))
    (tmp_path / "m.py").write_text(COUNTING.format("assert 'pytest' not in sys.modules"))
    assert covey("export", trace, "-o", tmp_path / "test_m.py").returncode == 3
    (tmp_path / "m.py").write_text("def f(): return 1")
    done = covey("export", trace, "-o", tmp_path / "test_m.py", "--json")
    assert done.returncode == 0 and json.loads(done.stdout)["test"] == "passes" and "no longer fails" in done.stderr


def test_without_its_runner_a_test_is_written_and_said_to_be_unchecked(tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    trace = trace_of(tmp_path, **one_call(tmp_path, "def f(): return 1", "y == 2", interpreter="bare/bin/python"))
    done = covey("export", trace, "-o", tmp_path / "test_m.py")
    assert done.returncode == 4 and "was not run" in done.stderr and "has no pytest" in done.stderr
    assert "run once" not in done.stdout and (tmp_path / "test_m.py").exists()


def test_without_a_compiler_a_test_is_written_and_said_to_be_unchecked(tmp_path):
    target = {
        "driver": "native",
        "library": compile_library(tmp_path, "int f(void) { return 1; }"),
        "functions": ["int f(void)"],
    }
    trace = trace_of(tmp_path, target=target, commands=[{"name": "call", "assert": "sut.f() == 2"}])
    done = covey(
        "export", trace, "-o", tmp_path / "t.cpp", "--json", env={**os.environ, "CXX": str(tmp_path / "absent")}
    )
    assert (
        done.returncode == 4 and json.loads(done.stdout)["verdict"] == "inconclusive" and (tmp_path / "t.cpp").exists()
    )


def test_the_trial_run_leaves_no_process(tmp_path):
    line = f"os.system('setsid sh -c \"sleep 300; : {tmp_path}\" >/dev/null 2>&1 &')"
    export(tmp_path, "pytest", "test_m.py", **one_call(tmp_path, COUNTING.format(line), "y == 2"))
    assert not processes_with(f"sleep 300; : {tmp_path}")
