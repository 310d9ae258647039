"""What real runners list and report is read as they mean it."""
import random
import subprocess
import sys

import pytest
from ci_histories import imported, junit_report, selection, stored, write_csv
from covey import covey
from exporting import catch2_libraries

CATCH_TESTS = """
#if __has_include(<catch2/catch.hpp>)
#include <catch2/catch.hpp>
#else
#include <catch2/catch_test_macros.hpp>
#endif
#include <stdexcept>
#include <unistd.h>
TEST_CASE("io/queue") {
    SECTION("empty") { CHECK(true); SECTION("twice") { usleep(100'000); CHECK(true); } }
    SECTION("full") { usleep(50'000); CHECK(false); }
}
TEST_CASE("io/queue/size") { CHECK(true); }
TEST_CASE("known", "[!mayfail]") { CHECK(false); }
"""


def run_pytest(folder, *arguments):
    return subprocess.run([sys.executable, "-B", "-m", "pytest", "-p", "no:cacheprovider", *arguments], cwd=folder,
                          capture_output=True, text=True).stdout


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def verdicts(history):
    return {test: verdict for _, test, _, verdict in stored(history)}


def cases_for(history, tests):
    return {case["test"]: case for case in selection(history, "100%", "--tests", "-", input=tests)["selected"]}


def test_catch2s_sections_count_for_their_test_and_an_allowed_failure_is_none(tmp_path):
    (tmp_path / "tests.cpp").write_text(CATCH_TESTS)
    subprocess.run(["c++", "tests.cpp", *catch2_libraries(), "-o", "tests"], cwd=tmp_path, check=True)
    subprocess.run(["./tests", "-r", "junit", "-o", "r.xml"], cwd=tmp_path)
    history = tmp_path / "h.db"
    imported(history, tmp_path / "r.xml")
    assert verdicts(history)["known"] == "skip"
    cases = cases_for(history, "io/queue\nio/queue/size\nknown")
    times = {test: seconds for _, test, seconds, _ in stored(history)}
    assert cases["io/queue"]["why"] == "failed its last run" != cases["io/queue/size"]["why"]
    assert cases["io/queue"]["seconds"] == pytest.approx(times["io/queue/empty"] + times["io/queue/full"], rel=1e-4)
    listing = subprocess.run(["./tests", "--list-tests"], cwd=tmp_path, capture_output=True, text=True).stdout
    assert covey("select", "--budget", "1", "--tests", "-", input=listing, cwd=tmp_path).returncode == 2


def test_what_ctest_could_not_start_is_an_error_and_what_it_skipped_is_not(tmp_path):
    (tmp_path / "CTestTestfile.cmake").write_text("""
        add_test(missing ./nowhere)\nadd_test(prepares false)\nadd_test(needs true)\nadd_test(reads true)
        add_test(skips false)\nadd_test(says echo later)\nadd_test(off false)
        set_tests_properties(prepares PROPERTIES FIXTURES_SETUP file)
        set_tests_properties(needs PROPERTIES FIXTURES_REQUIRED file)
        set_tests_properties(reads PROPERTIES REQUIRED_FILES nowhere)
        set_tests_properties(skips PROPERTIES SKIP_RETURN_CODE 1)
        set_tests_properties(says PROPERTIES SKIP_REGULAR_EXPRESSION later)
        set_tests_properties(off PROPERTIES DISABLED ON)""")
    subprocess.run(["ctest", "--output-junit", "r.xml"], cwd=tmp_path, capture_output=True)
    imported(tmp_path / "h.db", tmp_path / "r.xml")
    assert verdicts(tmp_path / "h.db") == {"missing": "error", "prepares": "fail", "needs": "error", "reads": "error",
                                           "skips": "skip", "says": "skip", "off": "skip"}


@pytest.mark.parametrize("family", ["xunit1", "xunit2"])
def test_any_pytest_project_is_imported_under_its_own_ids(tmp_path, family):
    chance, files = random.Random(1), {"docs/a.b.rst": ">>> 1\n1", "v.2/test_notes.txt": ">>> 1\n1"}
    for number in range(30):
        folders = chance.choices(["tests", "v1.2", "Unit", "test_api", "a.b", "e2e_test"], k=chance.randrange(4))
        body = chance.choice(["def test_a(): pass", "class test_low(unittest.TestCase):\n def test_a(self): pass",
                              "class TestA:\n class TestB:\n  def test_a(self): pass", "'''\n>>> 1\n1\n'''",
                              "@pytest.mark.parametrize('a', ['x.y/z::w'])\ndef test_a(a): pass"])
        imports = "" if ">>>" in body else "import pytest, unittest\n"
        files["/".join([*folders, f"test_m{number}.py"])] = imports + body
    write_files(tmp_path, {**files, "pytest.ini": "[pytest]\naddopts = --doctest-modules --doctest-glob=*.rst "
                                                  f"--doctest-glob=*.txt\njunit_family = {family}"})
    listing = run_pytest(tmp_path, "--collect-only", "-q")
    write_files(tmp_path, {"v1.2/test_broken.py": "import no_such_module"})
    run_pytest(tmp_path, "--junitxml=out/r.xml", "--continue-on-collection-errors")
    imported(tmp_path / "h.db", tmp_path / "out/r.xml")
    ids = listing.partition("\n\n")[0].splitlines()
    assert len(ids) == 32 and set(verdicts(tmp_path / "h.db")) == {*ids, "v1.2/test_broken.py"}


def test_pytest_ids_are_guessed_without_the_files_and_a_wrong_guess_still_counts_for_the_test(tmp_path):
    imported(tmp_path / "h.db", junit_report(tmp_path / "r.xml", """
        <testcase classname="docs.guide.rst" name="guide.rst"/><testcase classname="t.v1.2.test_v" name="test_v"/>
        <testcase classname="t.test_p.test_cart" name="test_l" time="3"><failure/></testcase>""", 'name="pytest"'))
    assert list(verdicts(tmp_path / "h.db"))[:2] == ["docs/guide.rst::guide.rst", "t/v1.2/test_v.py::test_v"]
    imported(tmp_path / "h.db", write_csv(tmp_path / "old.csv", [(2, "t/v3/4/test_v.py::test_v", 2, "fail")]))
    cases = cases_for(tmp_path / "h.db", "t/test_p.py::test_cart::test_l\nt/v3.4/test_v.py::test_v")
    assert sorted((case["seconds"], case["why"]) for case in cases.values()) == [
        (2, "failed its last run"), (3, "failed its last run")]


@pytest.mark.parametrize("options, words", [
    ("", None), ("--color=yes -W always", None), ("-k 'not other'", None), ("-v", "--verbosity=-1"),
    ("-vv", "--verbosity=-1"), ("-q", "--verbosity=-1"), ("test_a.py broken.py", "collecting broken.py"),
    ("test_a.py broken.py --no-summary --continue-on-collection-errors", "1 error")])
def test_pytests_listing_gives_the_real_tests_or_is_refused(tmp_path, options, words):
    write_files(tmp_path, {"pytest.ini": f"[pytest]\naddopts = {options}", "broken.py": "import no_such_module",
                           "test_a.py": "import warnings\nwarnings.warn('a::b')\ndef test_a(): pass"})
    done = covey("select", "--budget", "100%", "--tests", "-", "--format", "pytest", cwd=tmp_path,
                 input=run_pytest(tmp_path, "--collect-only", "-q"))
    assert (done.returncode, done.stdout) == ((2, "") if words else (0, "test_a.py::test_a\n"))
    assert words is None or words in done.stderr
    if words == "--verbosity=-1":
        assert run_pytest(tmp_path, "--collect-only", words).startswith("test_a.py::test_a\n")


def test_tests_of_one_name_in_different_files_stay_apart_and_a_moved_one_stays_itself(tmp_path):
    def add(*files):
        cases = "".join(f'<testcase classname="forms" name="shows" file="{at}" time="{len(at)}"/>' for at in files)
        imported(tmp_path / "h.db", junit_report(tmp_path / "r.xml", cases))
        rows = stored(tmp_path / "h.db")
        return {test: seconds for cycle, test, seconds, _ in rows if cycle == rows[-1][0]}

    assert add("a.js", "bb.js") == add("bb.js", "a.js") == {"forms.shows": 4, "bb.js::forms.shows": 5}
    assert add("bb.js") == {"bb.js::forms.shows": 5}
    assert add("moved.js") == {"forms.shows": 8}


def test_failures_that_have_no_failure_element_in_a_test_are_failures(tmp_path):
    (tmp_path / "r.xml").write_text("""<testsuites>
        <testsuite name="db"><error message="no database"/><testcase name="a" status="passed"/></testsuite>
        <testsuite name="unloaded" tests="0" errors="1"/>
        <testsuite name="rest"><testcase name="b" status="failed"/><testcase name="c" status="ERROR"/>
            <testcase name="d" result="Failure"/><testcase name="e" status="untested"/></testsuite></testsuites>""")
    imported(tmp_path / "h.db", tmp_path / "r.xml")
    assert verdicts(tmp_path / "h.db") == {"db (outside its tests)": "error", "unloaded (outside its tests)": "error",
                                           "a": "pass", "b": "fail", "c": "error", "d": "fail", "e": "skip"}


@pytest.mark.parametrize("time", ["NaN", "-nan", "-0.5", "-1e-3", "Infinity", "inf"])
def test_a_time_that_cannot_be_is_not_known(tmp_path, time):
    history = tmp_path / "h.db"
    imported(history, write_csv(tmp_path / "a.csv", [(1, "old", 8, "pass")]))
    cases = f'<testcase name="old" time="{time}"><failure/></testcase><testcase name="b" time="{time}"/>'
    output = imported(history, junit_report(tmp_path / "r.xml", cases))
    assert (output["failed"], output["untimed"], output["seconds"]) == (1, 2, None)
    assert [row[2] for row in stored(history)] == [8, None, None]
    assert [case["seconds"] for case in selection(history, "100%")["selected"]] == [8, 8]
    assert covey("history", "check", "--history", history).returncode == 0


def test_a_time_may_have_its_unit(tmp_path):
    cases = '<testcase name="a" time="0.25 s"/><testcase name="b" time="500ms"/><testcase name="c" time="2s"/>'
    imported(tmp_path / "h.db", junit_report(tmp_path / "r.xml", cases))
    assert [row[2] for row in stored(tmp_path / "h.db")] == [0.25, 0.5, 2]


def test_a_todo_of_node_may_fail(tmp_path):
    (tmp_path / "a.test.js").write_text("""const test = require('node:test');
        test('later', {todo: true}, () => { throw new Error('not yet'); });
        test('now', () => { throw new Error('wrong'); });""")
    done = subprocess.run(["node", "--test", "--test-reporter=junit"], cwd=tmp_path, capture_output=True, text=True)
    if "<testsuites" not in done.stdout:
        pytest.skip("this Node has no JUnit reporter")
    (tmp_path / "r.xml").write_text(done.stdout)
    counts = imported(tmp_path / "h.db", tmp_path / "r.xml")
    assert (counts["failed"], counts["skipped"]) == (1, 1)
