"""The limits on imported reports of tests."""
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
