"""Exploring steers by the edges and comparisons of the sources that Covey compiles."""
import os
import shutil
import sqlite3

import pytest
from covey import covey, run, skip_if_sanitized, write_agent

WIDE = "any.int(0, 4294967295)"
LETTERS = "any.string(0, 16, 'abcdefghijklmnopqrstuvwxyz=0123456789')"
GATE = """
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
static int depth, opened;
static uint32_t sum;
void start(void) { depth = opened = sum = 0; }
void deepen(uint32_t x) { ++depth; sum = sum * 31 + x; }
void forget(void) { depth = 0; }
void knock(%s x) { if (%s) opened = 1; }
int is_open(void) { return opened; }
"""


def gate(folder, kind, draw, secret, **settings):
    skip_if_sanitized()
    (folder / "gate.c").write_text(GATE % (kind, secret))
    functions = ["void start(void)", "void deepen(uint32_t x)", "void forget(void)", f"void knock({kind} x)",
                 "int is_open(void)"]
    return write_agent(folder, target={"driver": "native", "sources": ["gate.c"], "functions": functions, **settings},
                       reset="sut.start()",
                       commands=[{"name": "deepen", "arrange": f"x = {WIDE}", "act": "sut.deepen(x)"},
                                 {"name": "forget", "act": "sut.forget()"},
                                 {"name": "knock", "arrange": f"x = {draw}", "act": "sut.knock(x)",
                                  "assert": "sut.is_open() == 0"}])


def explore(agent, *more, **options):
    return run(agent, "--steps", 400000, "--shrink-time", 2, *more, **options)[1]


@pytest.mark.parametrize("kind, draw, secret, wanted", [
    ("uint32_t", WIDE, "x == 0xC0FFEE42", 0xC0FFEE42),
    ("int", "any.int(-2000000000, 2000000000)", "x == -123456789", -123456789),
    ("uint32_t", WIDE, "(x ^ sum ^ 0x1234567) == 0x89ABCDEF", None),
    ("uint32_t", WIDE, "x * (depth * 2 + 40503) + 7 == 0x5EC2E7", None),
    ("uint32_t", WIDE, "x >> 16 == 0xBEEF && (x & 0xFFFF) == 0x1234", 0xBEEF1234),
    ("uint32_t", WIDE, "depth > 2 && x == sum && x > 99999", None),
    ("uint32_t", WIDE, "depth > 300 && x == 77777777", 77777777),
    ("double", "any.double(0.0, 1000.0)", "x == 271.828", 271.828),
    ("const char*", LETTERS, '!strcmp(x, "xyzzy42")', "xyzzy42"),
    ("const char*", LETTERS, '!strncasecmp(x, "port=", 5) && atoi(x + 5) == 31337', "port=31337")])
def test_a_secret_of_the_code_is_drawn(tmp_path, kind, draw, secret, wanted):
    failure = explore(gate(tmp_path, kind, draw, secret))["failure"]
    assert failure["command"] == "knock"
    assert wanted is None or failure["steps"][-1]["locals"]["x"] == wanted


def test_without_feedback_it_is_not(tmp_path):
    assert explore(gate(tmp_path, "uint32_t", WIDE, "x == 0xC0FFEE42", feedback=False))["verdict"] == "passed"


@pytest.mark.parametrize("kind, draw, secret", [
    ("uint32_t", "any.int(0, 999999)", "x == 1000000"),
    ("const char*", "any.string(0, 12, 'abc')", '!strcmp(x, "abcd") || strlen(x) == 13')])
def test_an_operand_that_the_draw_cannot_give_is_never_used(tmp_path, kind, draw, secret):
    assert explore(gate(tmp_path, kind, draw, secret))["verdict"] == "passed"


def test_clang_and_optimised_code_give_feedback_too(tmp_path):
    if not shutil.which("clang"):
        pytest.skip("needs clang")
    agent = gate(tmp_path, "const char*", LETTERS, '!strcmp(x, "xyzzy42")', sanitize=False, cflags=["-O2"])
    assert explore(agent, env={**os.environ, "CC": "clang"})["verdict"] == "failed"


def test_a_secret_of_the_environment_is_never_drawn(tmp_path):
    agent = gate(tmp_path, "const char*", LETTERS, '!strcmp(x, getenv("GATE_TOKEN"))')
    agent.write_text(agent.read_text().replace('"sut.start()"', '''["token = env('GATE_TOKEN')", "sut.start()"]'''))
    assert explore(agent, env={**os.environ, "GATE_TOKEN": "hunter2hunter2"})["verdict"] == "passed"


def test_a_seed_repeats_a_run(tmp_path):
    agent = gate(tmp_path, "uint32_t", WIDE, "depth > 40 && x == sum && x > 99999")
    first, second = explore(agent), explore(agent)
    assert first["verdict"] == "failed" and first["steps"] == second["steps"]


def test_the_next_run_starts_from_the_stored_corpus(tmp_path):
    history = tmp_path / "h.db"
    secret = "depth > 300 && x == 77777777 && %s"

    def stored():
        with sqlite3.connect(history) as database:
            return database.execute("SELECT count(*) FROM corpus").fetchone()[0]

    def status_after(agent, steps, *more):
        return covey("run", agent, "--steps", steps, "--seed", 1, "--shrink-time", 0, *more).returncode

    assert status_after(gate(tmp_path, "uint32_t", WIDE, secret % "sum++ * 0"), 400000, "--history", history) == 0
    kept = stored()
    # A run too short to play it loses none of it.
    assert status_after(tmp_path / "sample.agent.json", 1, "--history", history) == 4 and stored() >= kept > 0
    faulty = gate(tmp_path, "uint32_t", WIDE, secret % "1")
    assert status_after(faulty, 2500, "--no-history") == 0
    assert status_after(faulty, 2500, "--history", history) == 1
    assert covey("history", "check", "--history", history).returncode == 0


@pytest.mark.parametrize("flags", [[], ["-O2", "-flto"]])
def test_a_key_of_a_map_is_drawn_and_the_sources_may_wrap_functions_themselves(tmp_path, flags):
    agent = gate(tmp_path, "const char*", LETTERS, "is_word(x)", cflags=flags)
    (tmp_path / "gate.c").write_text("int is_word(const char*);\nint __wrap_strstr(void) { return 0; }\n"
                                     + (tmp_path / "gate.c").read_text())
    (tmp_path / "words.cpp").write_text("""#include <set>
#include <string>
static const std::set<std::string> words{"opensesame"};
extern "C" int is_word(const char* text) { return words.count(text); }
""")
    agent.write_text(agent.read_text().replace('"gate.c"', '"gate.c", "words.cpp"'))
    assert explore(agent)["failure"]["steps"][-1]["locals"]["x"] == "opensesame"
