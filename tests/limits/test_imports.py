"""The limits on imported reports of tests, and on what is printed for their runners."""
import bisect
import subprocess

import pytest
from capped import MB, capped, file_of, limit, refusal
from ci_histories import HEADER
from history_trials import sql


def importing(folder, content):
    return "history", "import", file_of(folder / "report", content), "--history", folder / "h.db"


@limit("Name of a test")
def test_name(tmp_path):
    assert capped(*importing(tmp_path, f"{HEADER}\n1,{'a' * 4096},1,pass")).returncode == 0
    assert "1 to 4096 bytes" in refusal(*importing(tmp_path, f"{HEADER}\n1,{'a' * 4097},1,pass"))
    assert "1 to 4096 bytes" in refusal(*importing(tmp_path, f'<testsuite><testcase name="{"a" * 4097}"/></testsuite>'))


@limit("Nesting of JUnit suites")
def test_suites(tmp_path):
    assert "nested 200 deep" in refusal(*importing(tmp_path, "<testsuite>" * 100_000))


@limit("Row of a table of results")
def test_row(tmp_path):
    assert "2:1: this row is longer" in refusal(*importing(tmp_path, f'{HEADER}\n1,"open,1,pass\n' + "more\n" * MB))


@limit("Cycles in a table of results")
def test_cycles(tmp_path):
    rows = "".join(f"\n{cycle},a,1,pass" for cycle in range(250_001))
    assert "at most 250000 cycles" in refusal(*importing(tmp_path, HEADER + rows))


@limit("Tests in a history")
def test_tests(tmp_path):
    assert capped(*importing(tmp_path, f"{HEADER}\n1,a,1,pass")).returncode == 0
    sql(tmp_path / "h.db", "INSERT INTO tests WITH ids (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids LIMIT 999999)"
                           " SELECT id, printf('%07d', id), '' FROM ids")
    assert "at most 1000000 tests" in refusal(*importing(tmp_path, f"{HEADER}\n2,b,1,pass"))


@limit("Arguments printed for a runner")
@pytest.mark.parametrize("runner", ["pytest", "gtest"])
def test_arguments(tmp_path, runner):
    def selecting(tests):
        names = file_of(tmp_path / "list", "".join(f"{number:099}\n" for number in range(tests)))
        return "select", "--budget", "100%", "--format", runner, "--tests", names, "--history", tmp_path / "h.db"

    assert len(capped(*selecting(1249)).stdout) > 124_000
    assert "with a suite agent and --run" in refusal(*selecting(1251))


@limit("Pattern printed for CTest")
@pytest.mark.parametrize("name", ["StorageEngine.HandlesCompaction_", "a b c d ", "[(a)]*'"])
def test_pattern(tmp_path, name):
    def selected(tests):
        names = file_of(tmp_path / "list", "".join(f"{name}{number}\n" for number in range(tests)))
        return capped("select", "--budget", "100%", "--format", "ctest", "--tests", names, "--history", tmp_path / "h")

    most = bisect.bisect(range(1, 4000), 0, key=lambda tests: selected(tests).returncode)
    assert "with a suite agent and --run" in selected(most + 1).stderr
    file_of(tmp_path / "CTestTestfile.cmake", "".join(f"add_test([=[{name}{n}]=] true)\n" for n in range(most + 1)))
    listing = subprocess.check_output(["ctest", "-N", *selected(most).stdout.split()], cwd=tmp_path, text=True)
    assert most > 100 and f"Total Tests: {most}\n" in listing
