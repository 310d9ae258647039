"""Native targets that Covey compiles: what it makes of them, and each way to run one."""
import json
import os
import re
import select
import shlex
import shutil
import signal
import subprocess

import pytest
from covey import BUILD, COVEY, ROOT, covey, covey_json, run, skip_if_sanitized, write_agent
from sources import answer_agent, answers, cached, endless_source, new_project, write
from teams import team

OVERFLOW = "#include <stdlib.h>\nint answer(void) {\n  int* p = calloc(2, 4);\n  int v = p[2];\n  return v - v;\n}\n"
SIGN = "int sign(int n) {\n  if (n < 0)\n    return -1;\n  return 8 / (n + 1) << 1;\n}\n"


@pytest.fixture
def project(tmp_path, monkeypatch):
    skip_if_sanitized()
    return new_project(tmp_path, monkeypatch)


@pytest.fixture(params=["gcc", "clang"])
def each_compiler(request, project, monkeypatch):
    if not shutil.which(request.param):
        pytest.skip(f"there is no {request.param}")
    monkeypatch.setenv("CC", request.param)
    monkeypatch.setenv("CXX", {"gcc": "g++", "clang": "clang++"}[request.param])


def problem_of(agent):
    done = covey("run", agent, "--no-history", "--steps", 1)
    assert done.returncode == 3, done.stdout + done.stderr
    return done.stdout + done.stderr


def test_c_and_a_binding_make_one_target_and_leave_nothing_in_the_project(project, each_compiler):
    shutil.copy(ROOT / "docs/examples/cpp/shelf.hpp", project)
    shutil.copy(ROOT / "docs/examples/cpp/binding.cpp", project)
    write(project, {"a.c": "int answer(void) { int class = ROOM; return class; }"})
    agent = answer_agent(project, ["a.c", "binding.cpp"], "size(sut.Shelf.new(1)) == 0 && sut.answer() == expected",
                         cflags=["-DROOM=4", "-std=c++17", "-std=c11"], confined=True)
    before = sorted(project.iterdir())
    assert answers(agent, 4) and not answers(agent, 5)
    assert sorted(project.iterdir()) == before


@pytest.mark.parametrize("source, words", [
    (OVERFLOW, "heap-buffer-overflow"),
    ("\n\nint big = 2147483647;\nint answer(void) { int more = big + 1; return more - more; }", "integer overflow")],
    ids=["address", "undefined"])
def test_sanitizers_are_on_unless_turned_off(project, each_compiler, source, words):
    write(project, {"a.c": source})
    status, report = run(answer_agent(project), "--steps", 3)
    assert status == 1 and words in report["failure"]["message"] and "a.c:4" in json.dumps(report["failure"])
    assert answers(answer_agent(project, sanitize=False), 0)


def test_coverage_counts_the_branches_of_the_source_and_of_its_headers(project, each_compiler):
    write(project, {"include/sign.h": SIGN, "a.c": "#include <sign.h>\n"})
    target = {"driver": "native", "sources": ["a.c"], "cflags": ["-Iinclude"], "functions": ["int sign(int)"]}
    agent = write_agent(project, target=target, commands=[{"name": "ask", "act": "sut.sign(3)"}])
    assert run(agent, "--steps", 5, "--lcov", project / "out.info")[0] == 0
    lcov = (project / "out.info").read_text()
    assert f"SF:{project}/include/sign.h" in lcov and "DA:3,0" in lcov and "BRF:2\nBRH:1" in lcov


def test_a_failure_in_a_measured_run_is_shrunk_in_the_same_build(project):
    write(project, {"a.c": "int answer(void) { return 1; }"})
    assert not answers(answer_agent(project), 0, "--coverage")
    assert len(cached("*.so")) == 1 and cached("*.gcno") and not cached("*.gcda")


@pytest.mark.parametrize("files, place", [
    ({"a.c": '#warning first\n#include "b.h"', "b.h": "\nint x = missing;"}, r"b\.h:2:9: 'a\.c' does not compile"),
    ({"a.c": '\n#include "absent.h"'}, r"a\.c:2:10: 'a\.c' does not compile"),
    ({"a.c": "int missing(void);\n\nint answer(void) { return missing(); }"}, r"a\.c:3:1: the sources do not link")])
def test_an_error_is_out_of_order_at_its_place(project, each_compiler, files, place):
    write(project, files)
    said = problem_of(answer_agent(project))
    assert re.search(place, said) and re.search("missing|absent", said)


def test_mistakes_in_the_settings_are_placed_in_the_agent(project, monkeypatch):
    write(project, {"a.c": "int other;", "a.h": ""})
    assert re.search(r"agent\.json:8:7: there is no file 'b\.c'", problem_of(answer_agent(project, ["a.c", "b.c"])))
    assert "'a.h' is no C or C++ source" in problem_of(answer_agent(project, ["a.h"]))
    assert "has no 'answer'" in problem_of(answer_agent(project))
    both = covey("check", answer_agent(project, library="./liba.so"))
    assert both.returncode == 2 and "give 'sources' or 'library', not both" in both.stdout + both.stderr
    neither = covey("check", write_agent(project, target={"driver": "native"}, commands=[{"name": "idle"}]))
    assert neither.returncode == 2 and "'library' or 'sources'" in neither.stdout + neither.stderr
    monkeypatch.setenv("CC", "no-such-compiler")
    assert "name one in CC" in problem_of(answer_agent(project))
    monkeypatch.setenv("XDG_CACHE_HOME", str(project / "a.c"))
    assert "cannot keep the build in" in problem_of(answer_agent(project))


def test_a_function_with_a_name_of_the_c_librarys_is_the_targets_own(project):
    write(project, {"a.c": "int getuid(void) { return -7; }\nint answer(void) { return getuid(); }"})
    assert answers(answer_agent(project), -7)


@pytest.mark.parametrize("libs", [["-Llib", "-lpart"], ["lib/libpart.so"]])
def test_a_shared_library_is_found_from_a_confined_target(project, libs):
    write(project, {"lib/part.c": "int part(void) { return 6; }",
                    "a.c": "int part(void);\nint answer(void) { return part(); }"})
    subprocess.run(["cc", "-shared", "-fPIC", "part.c", "-o", "libpart.so"], cwd=project / "lib", check=True)
    assert answers(answer_agent(project, libs=libs, confined=True), 6)


def cmake_project(project, base=40):
    write(project, {
        "CMakeLists.txt": "project(p C)\nadd_library(p src/a.c)\ntarget_include_directories(p PRIVATE include)\n"
                          'target_compile_definitions(p PRIVATE "WORD=\\"a b\\"")\n'
                          "target_compile_options(p PRIVATE -fvisibility=hidden -Wall -Werror -flto)\n",
        "include/base.h": f"#define BASE {base}",
        "src/a.c": "#include <base.h>\nint part(void);\n"
                   "int answer(void) { int unused; return BASE + sizeof WORD + part(); }",
        "tests/extra.c": "#include <base.h>\nint part(void) { return sizeof WORD; }"})
    subprocess.run(["cmake", "-B", "build", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"], cwd=project, check=True,
                   capture_output=True)
    return answer_agent(project / "tests", ["../src/a.c", "extra.c"])


def test_flags_come_from_the_projects_compile_commands(project):
    assert answers(cmake_project(project), 48)
    sources = ["../src/a.c", "extra.c"]
    assert answers(answer_agent(project / "tests", sources, cflags=["-UWORD", '-DWORD=""']), 42)
    assert "base.h" in problem_of(answer_agent(project / "tests", sources, compile_commands=""))
    write(project, {"build/compile_commands.json": '[\n {"file": "a.c"}]'})
    assert "compile_commands.json:2:2: expected" in problem_of(answer_agent(project / "tests", sources))


def commit_all(project):
    write(project, {".gitignore": "build\n"})
    for command in ("init -q", "add .", "-c user.name=test -c user.email=test@example.invalid commit -qm first"):
        subprocess.run(["git", *command.split()], cwd=project, check=True)


def test_a_revision_is_built_from_its_own_files(project):
    cmake_project(project)
    agent = answer_agent(project / "tests", ["../src/a.c", "extra.c"], "sut.answer() > 0")
    commit_all(project)
    assert run(agent, "--steps", 5, "--against", "HEAD")[0] == 0
    write(project, {"include/base.h": "#define BASE 41"})
    status, report = run(agent, "--steps", 5, "--against", "HEAD")
    assert status == 1 and report["failure"]["kind"] == "difference"


def test_the_other_target_may_be_a_library(project):
    write(project, {"a.c": "int answer(void) { return N; }"})
    agent = answer_agent(project, check="sut.answer() > 0", cflags=["-DN=1"])
    for number, status in ((1, 0), (2, 1)):
        subprocess.run(["cc", "-shared", "-fPIC", f"-DN={number}", "a.c", "-o", "other.so"], cwd=project, check=True)
        assert run(agent, "--steps", 5, "--against", project / "other.so")[0] == status


def test_replay_verify_and_an_exported_test_show_the_failure(project):
    write(project, {"a.c": '#include "b.h"\n', "include/b.h": OVERFLOW, "tests/empty": ""})
    agent, trace, test = answer_agent(project, cflags=["-Iinclude"]), project / "t.json", project / "tests/t.cpp"
    assert run(agent, "--trace", trace)[0] == 1
    assert covey("replay", trace).returncode == 1
    assert covey_json("verify", agent, "--on", "target", "--depth", 2)[1]["verdict"] == "violated"
    done = covey("export", trace, "--as", "catch2", "-o", test)
    assert done.returncode == 0 and "run once, and fails" in done.stdout, done.stderr

    moved = project.rename(project.with_name("moved"))
    commands = re.findall(r"// Build the target: (.*)", (moved / "tests/t.cpp").read_text())
    for command in commands:
        subprocess.run(shlex.split(command), cwd=moved / "tests", check=True)
    assert len(commands) == 2 and (moved / "tests/libt.so").exists()


@pytest.mark.parametrize("is_cached", [False, True])
def test_a_team_runs_again_just_the_agents_whose_headers_changed(project, is_cached):
    for name in "ab":
        write(project, {f"{name}.c": f'#include "{name}.h"\nint answer(void) {{ return N; }}',
                        f"{name}.h": "#define N 0"})
        agent = answer_agent(project, [f"{name}.c"], name=name)
        assert not is_cached or answers(agent, 0, "--coverage") and answers(agent, 0)
    (project / ".covey").mkdir()
    assert team(project, steps=10)[0] == 0
    write(project, {"a.h": "#define N 1"})
    status, agents, _ = team(project, "--changed", "a.h", steps=10)
    assert status == 1 and agents["a"]["ran"] and not agents["b"]["ran"], agents


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_the_compiler_ends_with_the_run(project, stop):
    header = endless_source(project)
    running = subprocess.Popen([COVEY, "run", answer_agent(project), "--no-history"], stdout=subprocess.DEVNULL)
    # Opening waits for the compiler, and the pipe has an error once that has gone.
    pipe = os.open(header, os.O_WRONLY)
    running.send_signal(stop)
    assert running.wait(60) == (128 + stop if stop == signal.SIGINT else -stop)
    watch = select.poll()
    watch.register(pipe, select.POLLERR)
    assert watch.poll(60_000)
    os.close(pipe)


@pytest.mark.parametrize("more", ["", "LIBRARIES part", "LIBRARIES part ARGS --lcov out.info"])
def test_cmake_builds_an_agents_sources_with_sanitizers(project, each_compiler, more):
    call = "#ifdef PART\nint part(void);\nint unused(void) { return part(); }\n#endif\n"
    write(project, {"a+.c": OVERFLOW + call, "part.c": "int part(void) { return 0; }", "CMakeLists.txt": f"""
cmake_minimum_required(VERSION 3.19)
project(p C)
enable_testing()
find_package(Covey REQUIRED)
add_library(part STATIC part.c)
target_compile_definitions(part PUBLIC PART)
covey_add_agent(sample {more})"""})
    answer_agent(project, ["a+.c"], functions=["int answer(void)", *(["int unused(void)"] if more else [])])
    for command in (["-B", "build", f"-DCMAKE_PREFIX_PATH={BUILD}"], ["--build", "build"]):
        subprocess.run(["cmake", *command], cwd=project, check=True)
    done = subprocess.run(["ctest", "--output-on-failure"], cwd=project / "build", capture_output=True, text=True)
    assert done.returncode != 0 and "heap-buffer-overflow" in done.stdout
    assert bool(list((project / "build").rglob("*.gcno"))) == ("--lcov" in more)
