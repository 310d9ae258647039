"""Agents' code coverage, from real builds with gcov, real coverage.py and real V8."""
import importlib.util
import json
import random
import shutil
import subprocess
import sys

import pytest
from covey import covey, covey_json, run, write_agent

GRADE_C = """\
int grade(int score)
{
    if (score > 100)
        return -1;
    if (score >= 50)
        return 1;
    return 0;
}

int unused(int x)
{
    return x > 0 && x < 9;
}

int unlock(const char* word)
{
    if (word[0] == 'F')
        if (word[1] == 'U')
            if (word[2] == 'Z')
                if (word[3] == '!')
                    return 1;
    return 0;
}

int fall(int score)
{
    if (score == 7)
        *(volatile int*)0 = 1;
    return 0;
}
"""
GRADE_PY = """\
def grade(score):
    if score > 100:
        return -1
    if (score >=
            50):
        return 1
    return 0


class Book:
    def unused(self, x):
        return x
"""
GRADE_JS = """\
// Marks: 😀 takes two units of V8's offsets.
function grade(score) {
  if (score > 100) {
    return -1;
  }
  /* A pass,
     or not. */
  return score >= 50 ? 1 : 0;
}

function unused(x) {
  return x;
}
"""
PROTOTYPES = ["int grade(int score)", "int unlock(const char* word)", "int fall(int score)"]
NATIVE = {"driver": "native", "library": "./libgrade.so", "functions": PROTOTYPES}
needs_coverage_py = pytest.mark.skipif(not importlib.util.find_spec("coverage"), reason="there is no coverage.py")


def build(folder, compiler="cc", flags=("--coverage",), source=GRADE_C):
    (folder / "grade.c").write_text(source)
    subprocess.run([compiler, *flags, "-shared", "-fPIC", "-o", "libgrade.so", "grade.c"], cwd=folder, check=True)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gräde 100%")
    build(folder)
    return folder


def grader(folder, highest, goals=(), target=NATIVE, name="sample", function="grade"):
    return write_agent(folder, name, target=target, purpose={"goals": list(goals)} if goals else {},
                       commands=[{"name": "grade", "arrange": f"n = any.int(0, {highest})",
                                  "act": f"sut.{function}(n)"}])


def goal(kind, of, **more):
    return {"cover": kind, "of": of, **more}


def test_a_goal_names_what_was_never_reached(built):
    agent = grader(built, 100, [goal("branches", "grade.c:grade"), goal("lines", "grade.c:grade", at_least=0.8)])
    status, report = run(agent, "--steps", 500, "--require-goal")
    assert (status, report["verdict"], report["goal_met"], report["warnings"]) == (1, "passed", False, [])
    assert report["goals"] == [
        {"cover": "branches", "of": "grade.c:grade", "covered": 3, "total": 4, "met": False,
         "missing": ["grade.c:3 → 4"]},
        {"cover": "lines", "of": "grade.c:grade", "covered": 5, "total": 6, "met": True, "missing": ["grade.c:4"]}]
    [file] = report["code"]["files"]
    assert file["missing_branches"][0] == {"line": 3, "branch": 1, "to": 4, "function": "grade"}
    assert "never reached: grade.c:3 → 4" in covey("run", agent, "--no-history", "--steps", 500).stdout
    assert not list(built.glob("*.gcda"))


def test_a_run_ends_at_the_step_that_meets_its_goal_and_a_seed_repeats_it(built):
    agent = grader(built, 200, [goal("branches", "grade.c:grade")])
    (status, report), (_, again) = (run(agent, "--until-goal", "--require-goal", "--steps", 9999) for _ in range(2))
    assert (status, report["goal_met"], again["steps"]) == (0, True, report["steps"])
    assert not run(agent, "--steps", report["steps"] - 1)[1]["goal_met"]


def test_new_coverage_leads_to_a_word_that_chance_does_not_find(built):
    agent = write_agent(built, target=NATIVE, purpose={"goals": [goal("branches", "grade.c:unlock")]},
                        commands=[{"name": "try", "arrange": "w = any.string(0, 8)", "act": "sut.unlock(w)"}])
    for seed in (1, 2, 3):
        assert run(agent, "--until-goal", "--steps", 300_000, seed=seed)[1]["goal_met"]
    assert not run(agent, "--until-goal", "--steps", 300_000, "--strategy", "random")[1]["goal_met"]


def test_a_crash_keeps_what_was_covered_before_it(built):
    _, report = run(grader(built, 1000, [goal("branches", "grade.c:fall")], function="fall"), "--steps", 100_000)
    assert (report["failure"]["kind"], report["goals"][0]["covered"], report["goals"][0]["total"]) == ("crash", 1, 2)


@pytest.mark.parametrize("of, hint", [("grade.c:grde", "'grade.c:grade'"), ("grde.c", "'grade.c'")])
def test_a_goal_of_unknown_code_is_unmet_and_says_so(built, of, hint):
    _, report = run(grader(built, 200, [goal("lines", of)]), "--steps", 50)
    assert not report["goal_met"] and f"did you mean {hint}" in report["warnings"][0]


def test_a_build_without_counters_is_named_as_the_cause(tmp_path):
    build(tmp_path, flags=())
    _, report = run(grader(tmp_path, 200, [goal("lines", "grade.c")]), "--steps", 50)
    assert not report["goal_met"] and "--coverage" in report["warnings"][0]


@pytest.mark.parametrize("damage", [lambda notes: notes[:len(notes) // 2 + 1], lambda notes: b"junk" + notes])
def test_damaged_notes_are_named(tmp_path, damage):
    build(tmp_path)
    [notes] = tmp_path.glob("*.gcno")
    notes.write_bytes(damage(notes.read_bytes()))
    status, report = run(grader(tmp_path, 200), "--coverage", "--steps", 50)
    assert status == 0 and notes.name in report["warnings"][0]


def test_clang_builds_are_measured_too(tmp_path):
    if not shutil.which("clang") or subprocess.run(["clang", "--coverage", "-xc", "-shared", "/dev/null"], cwd=tmp_path,
                                                   capture_output=True).returncode:
        pytest.skip("there is no Clang with its coverage library")
    build(tmp_path, "clang")
    _, report = run(grader(tmp_path, 100, [goal("branches", "grade.c:grade")]), "--steps", 500)
    assert (report["goals"][0]["covered"], report["goals"][0]["total"]) == (3, 4)


def random_statements(chance, depth):
    for _ in range(chance.randint(1, 3)):
        test = chance.choice([f"x % {chance.randint(2, 5)} == 1", f"x > {chance.randint(0, 30)} && y % 2",
                              f"y < {chance.randint(0, 9)} || x == 3"])
        kind = chance.choice(["if", "else", "for", "switch", "return", "plain"] if depth else ["plain"])
        if kind == "plain":
            yield f"y = next(y + {chance.randint(1, 9)});"
        elif kind == "return":
            yield from (f"if ({test})", "return y;")
        elif kind == "switch":
            yield from ("switch (y % 4) {", "case 0:", "y++;", "case 2: {", *random_statements(chance, depth - 1),
                        "break; }", "default:", "y--;", "}")
        else:
            yield "for (int i = 0; i < x % 3; i++) {" if kind == "for" else f"if ({test}) {{"
            yield from random_statements(chance, depth - 1)
            yield from ("} else {", *random_statements(chance, depth - 1), "}") if kind == "else" else ("}",)


@pytest.mark.parametrize("seed, level", [(1, "-O0"), (2, "-O0"), (3, "-O2")])
def test_counts_of_random_programs_are_those_of_gcov(tmp_path, seed, level):
    chance = random.Random(seed)
    source = ["__attribute__((noinline)) int next(int y)", "{", "return y * 7 % 11;", "}"]
    for number in range(12):
        source += [f"int f{number}(int x)", "{", "int y = x;", *random_statements(chance, 3), "return y;", "}"]
    build(tmp_path, flags=("--coverage", level), source="\n".join(source) + "\n")
    agent = write_agent(tmp_path, target={**NATIVE, "functions": [f"int f{n}(int x)" for n in range(12)]},
                        commands=[{"name": f"f{n}", "arrange": "x = any.int(0, 30)", "act": f"sut.f{n}(x)"}
                                  for n in range(12)])
    arguments = ("--steps", 150, "--strategy", "random")
    run(agent, *arguments, "--lcov", tmp_path / "ours.info")
    # The same steps, unmeasured, leave the counters where gcov looks for them.
    run(agent, *arguments)
    [theirs] = json.loads(subprocess.run(["gcov", "-b", "--json-format", "--stdout", *tmp_path.glob("*.gcda")],
                                         cwd=tmp_path, capture_output=True, check=True).stdout)["files"]
    ours = [line.split(":")[0:1] + line.split(":")[-1].split(",")
            for line in (tmp_path / "ours.info").read_text().splitlines()]
    lines = sorted(theirs["lines"], key=lambda line: line["line_number"])
    assert [(int(row[1]), int(row[3]), int(row[4])) for row in ours if row[0] == "BRDA"] == [
        (line["line_number"], number, branch["count"]) for line in lines
        for number, branch in enumerate(line["branches"])]
    # Optimised code scatters a line over blocks, and then only whether it ran means much.
    exact = int if level == "-O0" else lambda count: int(count) > 0
    assert {int(row[1]): exact(row[2]) for row in ours if row[0] == "DA"} == {
        line["line_number"]: exact(line["count"]) for line in lines}


def test_cpp_functions_go_by_their_plain_names_and_calls_that_may_throw_are_no_branches(tmp_path):
    build(tmp_path, "c++", source="""#include <string>
namespace shop { struct Cart {
    template <typename T> T clamp(T x) const
    {
        std::string a = "text", b = a + a;
        return x > 9 ? T(b.size()) : x;
    }
}; }
extern "C" int grade(int x) { return shop::Cart().clamp(x) + int(shop::Cart().clamp(0.5)); }
""")
    goals = [goal("branches", "grade.c:Cart::clamp"), goal("lines", "grade.c:shop::Cart::clamp")]
    _, report = run(grader(tmp_path, 20, goals, {**NATIVE, "functions": PROTOTYPES[:1]}), "--steps", 200)
    assert (report["goal_met"], report["goals"][0]["total"], len(report["code"]["files"])) == (True, 2, 1)


def test_programs_that_the_shell_driver_starts_are_measured(tmp_path):
    (tmp_path / "grade.c").write_text(GRADE_C + "int atoi(const char*);\n"
                                      "int main(int n, char** words) { return grade(atoi(words[1])); }\n")
    subprocess.run(["cc", "--coverage", "-o", "grade", "grade.c"], cwd=tmp_path, check=True)
    agent = write_agent(tmp_path, target={"driver": "shell"}, purpose={"goals": [goal("branches", "grade.c:grade")]},
                        commands=[{"name": "grade", "arrange": "n = any.int(0, 150)",
                                   "act": f"sut.run(['{tmp_path}/grade', string(n)])"}])
    _, report = run(agent, "--until-goal", "--steps", 300)
    assert report["goal_met"] and report["steps"] < 300


@needs_coverage_py
def test_python_is_measured_by_coverage_py(tmp_path):
    (tmp_path / "grade.py").write_text(GRADE_PY)
    target = {"driver": "python", "module": "./grade.py", "interpreter": sys.executable}
    goals = [goal("branches", "grade.py:grade"), goal("lines", "grade.py:Book.unused")]
    _, report = run(grader(tmp_path, 100, goals, target), "--steps", 300)
    assert [(each["covered"], each["total"], each["missing"]) for each in report["goals"]] == [
        (3, 4, ["grade.py:2 → 3"]), (1, 2, ["grade.py:12"])]
    assert [file["file"] for file in report["code"]["files"]] == ["grade.py"] and report["warnings"] == []
    _, report = run(grader(tmp_path, 200, goals[:1], target), "--until-goal", "--steps", 9999)
    assert report["goal_met"] and report["steps"] < 999


@needs_coverage_py
def test_an_installed_python_module_is_measured_when_it_is_the_target(tmp_path):
    agent = write_agent(tmp_path, target={"driver": "python", "module": "colorsys", "interpreter": sys.executable},
                        purpose={"goals": [goal("branches", "colorsys.py:rgb_to_hsv")]},
                        commands=[{"name": "convert", "arrange": "c = any.list(3, 3, any.int(0, 3))",
                                   "act": "sut.rgb_to_hsv(c[0], c[1], c[2])"}])
    _, report = run(agent, "--until-goal", "--steps", 5000)
    assert report["goal_met"] and len(report["code"]["files"]) == 1


@pytest.mark.parametrize("name, exports",
                         [("grade.cjs", "module.exports = {grade};"), ("grade.mjs", "export {grade};")])
def test_javascript_is_measured_by_v8(tmp_path, name, exports):
    folder = tmp_path / "a b%é"
    folder.mkdir()
    (folder / name).write_text(GRADE_JS + exports)
    target = {"driver": "node", "module": f"./{name}"}
    _, report = run(grader(folder, 100, [goal("branches", f"{name}:grade")], target), "--steps", 300)
    [file] = report["code"]["files"]
    assert (file["missing_lines"], file["lines_found"], report["goal_met"]) == ([4, 11, 12], 7, False)
    assert [branch["line"] for branch in file["missing_branches"]] == [3, 11]
    _, report = run(grader(folder, 200, [goal("branches", f"{name}:grade")], target), "--until-goal", "--steps", 9999)
    assert report["goal_met"] and report["steps"] < 999


def test_the_history_keeps_a_runs_code_and_says_who_covers_what(tmp_path):
    home = tmp_path / "home"
    (home / ".covey").mkdir(parents=True)
    build(home)
    _, first = covey_json("run", grader(home, 100, [goal("branches", "grade.c:grade")], name="low"), "--steps", 300)
    covey("run", grader(home, 5, name="other", function="fall"), "--steps", 30, "--coverage")
    moved = home.rename(tmp_path / "moved")
    assert covey("history", "merge", moved / ".covey/history.db", "--history", tmp_path / "all.db").returncode == 0
    for history in (moved / ".covey/history.db", tmp_path / "all.db"):
        _, shown = covey_json("history", "show", first["run_id"], "--history", history)
        assert (shown["goals"], shown["code"]) == (first["goals"], first["code"])
        _, whole = covey_json("coverage", "grade.c", "--history", history, cwd=moved)
        _, part = covey_json("coverage", "grade.c:fall", "--history", history, cwd=moved)
        assert [[each["name"] for each in it["covered_by"]] for it in (whole, part)] == [["low", "other"], ["other"]]
        assert (whole["files"][0]["file"], whole["lines_hit"]) == ("grade.c", 8)
        assert covey("history", "check", "--history", history).returncode == 0
    assert covey("coverage", "nothing.c", cwd=moved).returncode == 2
