"""The limits of coverage reports and of suites."""
import sys

from capped import MB, file_of, limit, refusal, report_of
from covey import write_agent


def importing(folder, text):
    return "history", "import", file_of(folder / "report", text), "--history", folder / "history.db"


@limit("Nesting of a coverage report")
def test_a_coverage_report_that_is_too_deep(tmp_path):
    assert "250" in refusal(*importing(tmp_path, "<coverage>" + "<a>" * 1_000_000))


@limit("Branches on a line of Cobertura or JaCoCo")
def test_a_line_with_too_many_branches(tmp_path):
    report = '<report><sourcefile name="A.java"><line nr="1" mb="4000000000"/></sourcefile></report>'
    assert "10000" in refusal(*importing(tmp_path, report))


@limit("Line of an LCOV file")
def test_an_endless_line_of_lcov(tmp_path):
    assert "report:2:" in refusal(*importing(tmp_path, "TN:\nSF:" + "a" * 8 * MB))


@limit("Output kept of a suite")
def test_tests_that_flood_their_output(tmp_path):
    file_of(tmp_path / "test_loud.py", "import pytest\n@pytest.mark.parametrize('n', range(201))\ndef test(n):\n"
                                       "    print('x' * (1_000_000 if n == 0 else 1))\n    pytest.fail('no', False)\n")
    target = {"driver": "suite", "framework": "pytest", "path": ".", "interpreter": sys.executable}
    results = report_of(write_agent(tmp_path, target=target))["suite"]["results"]
    assert len(results[0]["output"]) == 64 << 10 and results[199]["output"] and not results[200]["output"]
