"""The suite driver, with real GoogleTest, Catch2, CTest and pytest."""
import importlib.util
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from covey import COVEY, covey, covey_json, write_agent
from exporting import catch2_libraries
from targets import eventually, processes_with

GOOGLE_TESTS = """
#include <gtest/gtest.h>
#include <unistd.h>
extern "C" int twice(int), half(int);
TEST(Sums, Crashes) { puts("last words"); fflush(stdout); abort(); }
TEST(Sums, Hangs) { pause(); }
TEST(Sums, Exits) { exit(0); }
TEST(Sums, Fails) { EXPECT_EQ(twice(2), 5); }
TEST(Sums, Skips) { GTEST_SKIP(); }
TEST(Sums, DISABLED_Off) { FAIL(); }
TEST(Sums, Twice) { EXPECT_EQ(twice(2), 4); }
struct Halves : testing::TestWithParam<int> {};
TEST_P(Halves, Half) { EXPECT_EQ(half(GetParam()), 2); }
INSTANTIATE_TEST_SUITE_P(Few, Halves, testing::Values(4));
"""
SUMS_C = "int twice(int x)\n{\n    return 2 * x;\n}\nint half(int x)\n{\n    return x / 2;\n}\n"
CATCH_NAMES = ["a, b [c]", "-x ~y *", "Case", "#hash", 'say "hi" \\ $(touch x)', "exclude:me", "<größe>"]
CATCH_TESTS = """
#if __has_include(<catch2/catch.hpp>)
#include <catch2/catch.hpp>
#else
#include <catch2/catch_test_macros.hpp>
#endif
#include <stdexcept>
#include <unistd.h>
TEST_CASE("crashes") { abort(); }
TEST_CASE("hangs") { pause(); }
TEST_CASE("case") { int two = 2; CHECK(two == 3); }
TEST_CASE("throws") { throw std::runtime_error("no such thing"); }
""" + "".join(f'TEST_CASE(R"~({name})~") {{ CHECK(true); }}\n' for name in CATCH_NAMES)
CTEST_TESTS = """
add_test(crashes sh -c [[kill -SEGV $$]])
add_test(hangs sleep 7654)
add_test(fails sh -c [[echo the reason; exit 1]])
add_test(missing ./nowhere)
add_test(skips sh -c [[exit 4]])
add_test(off false)
add_test([[a.b (c|d)+ $HOME]] true)
add_test([[aXb]] false)
add_test(prepares touch ready)
add_test(needs rm ready)
set_tests_properties(skips PROPERTIES SKIP_RETURN_CODE 4)
set_tests_properties(off PROPERTIES DISABLED ON)
set_tests_properties(hangs PROPERTIES TIMEOUT 0.3)
set_tests_properties(aXb PROPERTIES WILL_FAIL ON)
set_tests_properties(prepares PROPERTIES FIXTURES_SETUP file)
set_tests_properties(needs PROPERTIES FIXTURES_REQUIRED file)
"""
PYTHON_TESTS = """
import os, time, pytest
def test_crashes(): os.abort()
def test_hangs(): time.sleep(7654)
def test_fails():
    print("the output")
    assert 1 + 1 == 3
@pytest.fixture
def broken(): raise OSError("no disk")
def test_errs(broken): pass
@pytest.mark.skip(reason="not today")
def test_skips(): pass
@pytest.mark.xfail
def test_known(): assert False
class TestNames:
    @pytest.mark.parametrize("text", ["a::b [c]", "-k 'x'"])
    def test_stay(self, text): pass
"""


def suite(folder, framework, path, goals=(), **settings):
    return write_agent(folder, "tests", target={"driver": "suite", "framework": framework, "path": path, **settings},
                       **({"purpose": {"goals": list(goals)}} if goals else {}))


def results_of(agent, *arguments):
    status, report = covey_json("run", agent, "--no-history", *arguments)
    return status, {result["test"]: result for result in report["suite"]["results"]}, report


def verdicts(results):
    return {test: result["verdict"] for test, result in results.items()}


def kinds(report):
    return {failure["command"]: failure["kind"] for failure in report["failures"]}


@pytest.fixture(scope="module")
def google(tmp_path_factory):
    folder = tmp_path_factory.mktemp("google")
    (folder / "sums.c").write_text(SUMS_C)
    (folder / "tests.cpp").write_text(GOOGLE_TESTS)
    subprocess.run("cc --coverage -c sums.c && c++ tests.cpp sums.o -lgtest -lgtest_main -lgcov -o tests", shell=True,
                   cwd=folder, check=True)
    return folder


def test_googletest_goes_on_after_a_crash_a_hang_and_an_exit(google):
    status, results, report = results_of(suite(google, "gtest", "tests", timeout_s=2))
    assert (status, verdicts(results)) == (1, {
        "Sums.Crashes": "error", "Sums.Hangs": "error", "Sums.Exits": "error", "Sums.Fails": "failed",
        "Sums.Skips": "skipped", "Sums.DISABLED_Off": "skipped", "Sums.Twice": "passed", "Few/Halves.Half/0": "passed"})
    assert list(kinds(report).values()) == ["crash", "hang", "crash", "assertion"]
    assert "SIGABRT" in results["Sums.Crashes"]["message"] and "last words" in results["Sums.Crashes"]["output"]
    assert "twice(2)" in results["Sums.Fails"]["message"] and results["Sums.Hangs"]["seconds"] >= 2


def test_chosen_tests_run_in_the_given_order_and_can_stop_at_a_failure(google, tmp_path):
    agent = suite(google, "gtest", "tests")
    chosen = ["--test", "Sums.Twice", "--test", "Gone.Test", "--test", "Sums.Fails", "--test", "Sums.Skips"]
    _, results, report = results_of(agent, *chosen, "--fail-fast", "--junit", tmp_path / "out.xml")
    assert (list(results), report["suite"]["not_run"]) == (["Sums.Twice", "Sums.Fails"], 1)
    assert "Gone.Test" in report["warnings"][0]
    cases = ElementTree.parse(tmp_path / "out.xml").iter("testcase")
    assert [(case.get("name"), [child.tag for child in case]) for case in cases] == [
        ("Sums.Twice", []), ("Sums.Fails", ["failure"])]
    assert "3 tests: 1 passed, 1 failed, 1 skipped" in covey("run", agent, "--no-history", *chosen).stdout
    assert results_of(agent, "--test", "Gone.Test")[0] == 3


def test_each_tests_coverage_and_result_is_stored(google, tmp_path):
    history = ("--history", tmp_path / "history.db")
    agent = suite(google, "gtest", "tests", [{"cover": "lines", "of": "sums.c"}])
    status, report = covey_json("run", agent, "--test", "Sums.Twice", "--test", "Few/Halves.Half/0", "--require-goal",
                                *history)
    assert (status, report["goal_met"], report["suite"]["cycle"]) == (0, True, 1)
    for function, test in (("twice", "Sums.Twice"), ("half", "Few/Halves.Half/0")):
        _, found = covey_json("coverage", f"sums.c:{function}", *history)
        assert [each["name"] for each in found["covered_by"]] == [test]
    assert covey("run", agent, "--test", "Sums.Twice", "--require-goal", *history).returncode == 1
    _, selection = covey_json("select", "--budget", "100%", *history)
    assert {each["test"] for each in selection["selected"]} == {"Sums.Twice", "Few/Halves.Half/0"}


def test_catch2_names_stay_text(tmp_path):
    (tmp_path / "tests.cpp").write_text(CATCH_TESTS)
    subprocess.run(["c++", "tests.cpp", *catch2_libraries(), "-o", "tests"], cwd=tmp_path, check=True)
    agent = suite(tmp_path, "catch2", "./tests", timeout_s=2)
    _, results, report = results_of(agent)
    assert kinds(report) == {"crashes": "crash", "hangs": "hang", "case": "assertion", "throws": "exception"}
    assert [test for test, verdict in verdicts(results).items() if verdict == "passed"] == CATCH_NAMES
    assert results["case"]["message"].endswith("CHECK(two == 3): 2 == 3")
    assert "no such thing" in results["throws"]["message"]
    assert covey_json("run", agent, "--list") == (0, {"tests": list(results)})


def test_ctest_keeps_its_properties_and_fixtures(tmp_path):
    (tmp_path / "CTestTestfile.cmake").write_text(CTEST_TESTS)
    agent = suite(tmp_path, "ctest", ".")
    _, results, report = results_of(agent)
    assert kinds(report) == {"crashes": "crash", "hangs": "hang", "fails": "assertion", "missing": "exception"}
    assert list(verdicts(results).items())[4:] == [
        ("skips", "skipped"), ("off", "skipped"), ("a.b (c|d)+ $HOME", "passed"), ("aXb", "passed"),
        ("prepares", "passed"), ("needs", "passed")]
    assert results["fails"]["output"].strip() == "the reason"
    assert verdicts(results_of(agent, "--test", "needs")[1]) == {"needs": "passed"}


def test_pytest_starts_again_after_a_crash_and_a_hang(tmp_path):
    (tmp_path / "test_all.py").write_text(PYTHON_TESTS)
    (tmp_path / "test_unreadable.py").write_text("import no_such_module")
    (tmp_path / "pytest.ini").write_text("[pytest]\naddopts = -x")
    _, results, report = results_of(suite(tmp_path, "pytest", ".", interpreter=sys.executable, timeout_s=2))
    assert {test.removeprefix("test_all.py::"): verdict for test, verdict in verdicts(results).items()} == {
        "test_unreadable.py": "error", "test_crashes": "error", "test_hangs": "error", "test_fails": "failed",
        "test_errs": "error", "test_skips": "skipped", "test_known": "skipped",
        "TestNames::test_stay[a::b [c]]": "passed", "TestNames::test_stay[-k 'x']": "passed"}
    assert list(kinds(report).values()) == ["exception", "crash", "hang", "assertion", "exception"]
    assert "no_such_module" in results["test_unreadable.py"]["message"]
    assert "the output" in results["test_all.py::test_fails"]["output"]


@pytest.mark.skipif(not importlib.util.find_spec("coverage"), reason="there is no coverage.py")
def test_pytest_measures_each_test_and_ends_its_fixtures(tmp_path):
    (tmp_path / ".covey").mkdir()
    (tmp_path / "sums.py").write_text("def twice(x):\n    return 2 * x\n\n\ndef half(x):\n    return x // 2\n")
    (tmp_path / "test_sums.py").write_text("""
import pathlib, pytest, sums
@pytest.fixture(scope="session", autouse=True)
def server():
    yield
    pathlib.Path("stopped").touch()
def test_twice(): assert sums.twice(2) == 4
def test_nothing(): pass
def test_left_out(): sums.half(2)
""")
    agent = suite(tmp_path, "pytest", "test_sums.py", interpreter=sys.executable)
    _, report = covey_json("run", agent, "--coverage", "--steps", 2)
    assert {file["file"]: file["missing_lines"] for file in report["code"]["files"]}["sums.py"] == [6]
    _, found = covey_json("coverage", "sums.py", cwd=tmp_path)
    assert [each["name"] for each in found["covered_by"]] == ["test_sums.py::test_twice"]
    assert (tmp_path / "stopped").exists()


def test_node_programs_under_ctest_are_measured_and_their_branches_add_up(tmp_path):
    (tmp_path / "sign.js").write_text("if (process.argv[2] > 0) {\n  console.log(1);\n} else {\n  console.log(0);\n}")
    (tmp_path / "CTestTestfile.cmake").write_text("add_test(plus node sign.js 1)\nadd_test(minus node sign.js 0)")
    agent = suite(tmp_path, "ctest", ".", [{"cover": "branches", "of": "sign.js"}])
    assert results_of(agent)[2]["goal_met"]
    assert results_of(agent, "--skip", "minus")[2]["code"]["files"][0]["missing_lines"] == [4]


@pytest.mark.parametrize("framework, path, words", [
    ("gtest", "absent", "cannot start"), ("gtest", "/bin/false", "cannot be listed"), ("catch2", "/bin/true", "Catch2"),
    ("pytest", "absent", "cannot be listed")])
def test_a_suite_that_cannot_be_listed_is_out_of_order(tmp_path, framework, path, words):
    status, _, report = results_of(suite(tmp_path, framework, path, interpreter=sys.executable))
    assert status == 3 and words in report["problem"] and "tests.agent.json:4:" in report["problem"]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_ending_covey_ends_the_test_that_runs(tmp_path, how):
    marker = f"sleep 8765.{how.value}"
    (tmp_path / "CTestTestfile.cmake").write_text(f"add_test(long {marker})")
    with subprocess.Popen([COVEY, "run", suite(tmp_path, "ctest", ".", timeout_s=600), "--no-history"]) as running:
        assert eventually(lambda: processes_with(marker))
        running.send_signal(how)
    assert eventually(lambda: not processes_with(marker))


def test_a_large_ctest_suite_gets_the_same_results_from_far_fewer_starts(tmp_path):
    counting = f"file(APPEND {tmp_path}/starts x)\n"
    padding = "".join(f"add_test(pad{number} true)\n" for number in range(400))
    (tmp_path / "CTestTestfile.cmake").write_text(CTEST_TESTS)
    agent = suite(tmp_path, "ctest", ".")
    _, alone, alone_report = results_of(agent)
    (tmp_path / "CTestTestfile.cmake").write_text(counting + CTEST_TESTS + padding)
    _, together, report = results_of(agent)
    assert kinds(report) == kinds(alone_report) and report["suite"]["passed"] == 404
    assert all(together[test][key] == alone[test][key] for test in alone for key in ("verdict", "message"))
    assert together["fails"]["output"] == "the reason" and len((tmp_path / "starts").read_text()) < 60


def test_a_secret_that_a_test_prints_is_hidden(tmp_path):
    (tmp_path / "CTestTestfile.cmake").write_text("add_test(tells sh -c [[echo $API_TOKEN; exit 1]])")
    _, results, report = results_of(suite(tmp_path, "ctest", ".", env={"API_TOKEN": "k9Zr27-hunter"}))
    assert results["tells"]["output"] == "${API_TOKEN}" and "hunter" not in str(report)
