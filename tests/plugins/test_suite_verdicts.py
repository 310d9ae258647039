"""A suite passes only if tests ran, and neither they nor their runner failed."""
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from covey import COVEY, covey, covey_json, write_agent
from targets import eventually

GOOGLE_FIXTURES = """
#include <gtest/gtest.h>
#include <unistd.h>
bool is(std::string fault) { return fault == getenv("FAULT"); }
struct Db : testing::Test {
    static void SetUpTestSuite() { ASSERT_FALSE(is("set-up")) << "no database"; }
    static void TearDownTestSuite() { ASSERT_FALSE(is("tear-down")) << "no database"; }
};
struct World : testing::Environment {
    void SetUp() override { ASSERT_FALSE(is("environment")) << "no database"; if (is("skip")) GTEST_SKIP(); }
};
auto* world = testing::AddGlobalTestEnvironment(new World);
TEST_F(Db, Reads) { if (is("leak")) atexit([] { puts("no database"); fflush(stdout); _exit(23); }); }
"""
GOOGLE_TALKER = """
#include <gtest/gtest.h>
TEST(First, Fails) { FAIL(); }
TEST(Second, Passes) {}
struct Golden : testing::Test { void TestBody() override { FAIL(); } };
int main(int count, char** words) {
    printf("Started up.\\n  all is well\\nLoading... ");
    testing::InitGoogleTest(&count, words);
    testing::RegisterTest("Golden", "two words.txt", nullptr, nullptr, __FILE__, __LINE__, [] { return new Golden; });
    return RUN_ALL_TESTS();
}
"""


def suite(folder, framework, path=".", **settings):
    return write_agent(folder, "unit", target={"driver": "suite", "framework": framework, "path": path,
                                               "interpreter": sys.executable, **settings})


def outcome(agent, *arguments):
    status, report = covey_json("run", agent, "--no-history", *arguments)
    return status, {result["test"]: result["verdict"] for result in report["suite"]["results"]}, report


@pytest.fixture(scope="module")
def google(tmp_path_factory):
    folder = tmp_path_factory.mktemp("google")
    (folder / "tests.cpp").write_text(GOOGLE_FIXTURES)
    subprocess.run("c++ tests.cpp -lgtest -lgtest_main -o tests", shell=True, cwd=folder, check=True)
    return folder


@pytest.mark.parametrize("fault", ["set-up", "tear-down", "environment", "leak"])
def test_googletest_fails_around_a_test(google, fault):
    status, verdicts, report = outcome(suite(google, "gtest", "tests", env={"FAULT": fault}))
    assert (status, verdicts) == (1, {"Db.Reads": "error"})
    assert "no database" in report["suite"]["results"][0]["output"]


@pytest.mark.parametrize("fault, status, verdict", [("none", 0, "passed"), ("skip", 4, "skipped")])
def test_googletest_passes_only_what_it_ran(google, fault, status, verdict):
    assert outcome(suite(google, "gtest", "tests", env={"FAULT": fault}))[:2] == (status, {"Db.Reads": verdict})


def test_no_googletest_is_lost_to_what_its_program_prints_or_to_its_name(tmp_path):
    (tmp_path / "tests.cpp").write_text(GOOGLE_TALKER)
    subprocess.run("c++ tests.cpp -lgtest -o tests && ./tests --gtest_list_tests > list", shell=True, cwd=tmp_path,
                   check=True)
    verdicts = {"First.Fails": "failed", "Second.Passes": "passed", "Golden.two words.txt": "failed"}
    assert outcome(suite(tmp_path, "gtest", "tests"))[:2] == (1, verdicts)
    listed = covey("select", "--tests", "list", "--budget", "100%", "--format", "names", cwd=tmp_path)
    assert set(listed.stdout.splitlines()) == set(verdicts)


def test_googletests_own_report_of_a_broken_environment_is_imported(google, tmp_path):
    subprocess.run([google / "tests", "--gtest_output=xml:r.xml"], cwd=tmp_path, env={"FAULT": "environment"})
    _, counts = covey_json("history", "import", "r.xml", "--history", "h.db", cwd=tmp_path)
    assert (counts["errors"], counts["skipped"], counts["passed"]) == (1, 1, 0)


def test_a_ctest_test_whose_cleanup_fails_has_not_passed(tmp_path):
    (tmp_path / "CTestTestfile.cmake").write_text("""add_test(uses true)\nadd_test(cleans false)
        set_tests_properties(uses PROPERTIES FIXTURES_REQUIRED file)
        set_tests_properties(cleans PROPERTIES FIXTURES_CLEANUP file)""")
    assert outcome(suite(tmp_path, "ctest"), "--test", "uses")[:2] == (1, {"uses": "error"})


@pytest.mark.parametrize("conftest, kind", [
    ("def pytest_sessionfinish(session):\n    session.exitstatus = 1", "exception"),
    ("def pytest_unconfigure():\n    raise OSError('no disk')", "exception"),
    ("import atexit, os\natexit.register(os._exit, 23)", "exception"),
    ("import atexit, os\natexit.register(os.abort)", "crash")], ids=["hook", "raises", "leak", "crash"])
def test_pytest_fails_after_its_last_test(tmp_path, conftest, kind):
    (tmp_path / "test_a.py").write_text("def test_a(): pass\ndef test_b(): pass")
    (tmp_path / "conftest.py").write_text(conftest)
    status, verdicts, report = outcome(suite(tmp_path, "pytest"), "--steps", 1, "--junit", tmp_path / "r.xml")
    assert (status, verdicts) == (1, {"test_a.py::test_a": "passed", "unit (outside its tests)": "error"})
    assert (report["failure"]["kind"], report["suite"]["not_run"]) == (kind, 0)
    assert ElementTree.parse(tmp_path / "r.xml").getroot().get("errors") == "1"


def test_pytests_exit_status_counts_nothing_twice_and_nothing_that_was_not_asked_for(tmp_path):
    (tmp_path / "test_a.py").write_text("def test_a(): pass\ndef test_b(): assert False")
    (tmp_path / "test_broken.py").write_text("import no_such_module")
    agent = suite(tmp_path, "pytest")
    assert list(outcome(agent)[1].values()) == ["error", "passed", "failed"]
    assert outcome(agent, "--test", "test_a.py::test_a")[0] == 0


@pytest.mark.parametrize("conftest, arguments", [("def pytest_runtest_protocol():\n    return True", []),
                                                 ("", ["--setup-only"])], ids=["swallowed", "set up only"])
def test_a_test_that_never_reports_is_an_error(tmp_path, conftest, arguments):
    (tmp_path / "test_a.py").write_text("def test_a(): pass")
    (tmp_path / "conftest.py").write_text(conftest)
    assert outcome(suite(tmp_path, "pytest", arguments=arguments))[:2] == (1, {"test_a.py::test_a": "error"})


@pytest.mark.parametrize("tests, arguments, words", [
    ("", [], "no tests"),
    ("import pytest\npytest.importorskip('no_such_module')\ndef test_a(): pass", [], "no tests"),
    ("import pytest\ndef test_a(): pytest.skip()", [], "every test was skipped"),
    ("def test_a(): pass", ["--steps", 0], "no test ran"),
    ("def test_a(): pass", ["--skip", "test_a.py::test_a"], "no test ran"),
    ("def test_a(): pass", ["--test", "test_a.py::test_a", "--test", "gone"], "lacks 1")], ids=range(6))
def test_a_suite_that_checked_too_little_is_inconclusive(tmp_path, tests, arguments, words):
    (tmp_path / "test_a.py").write_text(tests)
    status, _, report = outcome(suite(tmp_path, "pytest"), *arguments)
    assert (status, report["verdict"]) == (4, "inconclusive") and words in report["why"]


@pytest.mark.parametrize("command", [["run", "unit.agent.json"], ["select", "--budget", "100%", "--run"]])
def test_an_interrupted_suite_is_stopped(tmp_path, command):
    (tmp_path / "CTestTestfile.cmake").write_text("add_test(a true)\nadd_test(b sh -c [[touch begun; sleep 60]])")
    suite(tmp_path, "ctest", timeout_s=600)
    with subprocess.Popen([COVEY, *command, "--junit", "r.xml"], cwd=tmp_path) as running:
        assert eventually((tmp_path / "begun").exists)
        running.send_signal(signal.SIGTERM)
    assert running.returncode == 128 + signal.SIGTERM
    assert [error.get("type") for error in ElementTree.parse(tmp_path / "r.xml").iter("error")] == ["stopped"]
    assert "b," not in covey("history", "export", "--as", "results", cwd=tmp_path).stdout


def test_a_build_that_failed_outside_its_tests_stays_red_until_it_is_mended(tmp_path):
    tests = "import atexit, os, time\n" + "".join(f"def test_{index}(): pass\n" for index in range(9))
    tests += "def test_slow():\n    time.sleep(0.3)\n    if os.path.exists('leaks'): atexit.register(os._exit, 23)\n"
    (tmp_path / "test_a.py").write_text(tests)
    (tmp_path / "leaks").touch()
    suite(tmp_path, "pytest")

    def build():
        status, report = covey_json("select", "--budget", "10%", "--run", cwd=tmp_path)
        return status, "test_a.py::test_slow" in [case["test"] for case in report["selected"]]

    assert [build(), build()] == [(1, True)] * 2
    (tmp_path / "leaks").unlink()
    assert [build(), build()] == [(0, True), (0, False)]


def test_a_selection_keeps_the_tests_of_a_python_file_together_and_in_order(tmp_path):
    for name in "ab":
        (tmp_path / f"test_{name}.py").write_text("""import pytest, time
@pytest.fixture(scope="module")
def seen(): return []
@pytest.mark.parametrize("step", range(5))
def test_next(seen, step):
    time.sleep(step % 3 / 100)
    assert len(seen) == step
    seen.append(step)""")
    suite(tmp_path, "pytest")
    assert [covey("select", "--budget", "100%", "--run", cwd=tmp_path).returncode for _ in range(3)] == [0, 0, 0]
