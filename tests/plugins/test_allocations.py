"""Leaks at the end of an episode, and allocations that fail."""
import subprocess

import pytest
from covey import commands_of, covey, run, skip_if_sanitized, write_agent

NAMES = """
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
typedef struct { char* name; char* note; } person;
person* person_new(void) { return calloc(1, sizeof(person)); }
void person_free(person* it) { free(it->name); free(it->note); free(it); }
void person_name(person* it, const char* name) { if (!FORGETS) free(it->name); it->name = strdup(name); }
int person_label(person* it)
{
    char* name = malloc(4);
    char* note = malloc(8);
    if (!name || !note) { free(note); if (!FORGETS) free(name); return 0; }
    free(it->name); free(it->note);
    it->name = name; it->note = note;
    return 1;
}
static void* last;
static __thread void* per_thread;
static pthread_key_t key;
static void** early;
__attribute__((constructor)) static void start(void) { early = calloc(1, sizeof *early); pthread_key_create(&key, 0); }
void keep_global(void) { free(last); last = malloc(3); }
void keep_per_thread(void) { free(per_thread); per_thread = malloc(3); }
void keep_by_key(void) { free(pthread_getspecific(key)); pthread_setspecific(key, malloc(3)); }
void keep_in_early(void) { free(*early); *early = malloc(3); }
void keep_in_yours(void** place) { *place = malloc(3); }
char* give_text(void) { return strdup("a"); }
char* give_inside(void) { return strcpy((char*)malloc(20) + 9, "a"); }
uintptr_t give_number(void) { return (uintptr_t)malloc(3); }
static void* idle(void* nothing) { return nothing; }
void join_thread(void) { pthread_t thread; pthread_create(&thread, 0, idle, 0); pthread_join(thread, 0); }
"""
KEEPERS = ["void keep_global()", "void keep_per_thread()", "void keep_by_key()", "void keep_in_early()",
           "void keep_in_yours(out void** place)", "char* give_text()", "char* give_inside()",
           "uintptr_t give_number()", "void join_thread()"]
FUNCTIONS = ["person* person_new()", "void person_free(person* it)", "void person_name(person* it, const char* name)",
             "int person_label(person* it)", *KEEPERS]
NAMING = [{"name": "name", "act": "sut.person_name(it, any.string(0, 3))"}]
LABELLING = [{"name": "label",
              "act": ["sut.fail_allocation(nth)", "done = sut.person_label(it)", "failed = sut.allocation_failed()"],
              "assert": ["(done == 0) == failed", "failed == (nth <= 2)"], "adapt": "nth = failed ? nth + 1 : 1"}]


@pytest.fixture(params=["sources", "library"])
def agent(request, tmp_path):
    def write(commands, forgets, frees=True, **settings):
        (tmp_path / "names.c").write_text(f"#define FORGETS {int(forgets)}\n{NAMES}")
        target = {"sources": ["names.c"]}
        if request.param == "library":
            skip_if_sanitized()
            subprocess.run(["cc", "-g", "-shared", "-fPIC", "names.c", "-o", "libnames.so"], cwd=tmp_path, check=True)
            target = {"library": "./libnames.so", "leaks": "lost"}
        return write_agent(tmp_path, target={"driver": "native", "functions": FUNCTIONS, **target, **settings},
                           state={"it": None, "nth": 1}, reset="it = sut.person_new()", commands=commands,
                           teardown=["sut.person_free(it)"] if frees else [])
    return write


def outcome(path, *arguments):
    return run(path, "--steps", 3000, *arguments)[1]


def test_a_lost_block_is_blamed_on_its_call_and_shrunk_and_replays(agent, tmp_path):
    report = outcome(agent(NAMING, forgets=True), "--trace", tmp_path / "t.json")
    assert (report["failure"]["kind"], commands_of(report)) == ("leak", ["name", "name"])
    assert "1 block of 1 bytes" in report["failure"]["message"] and "person_name" in report["failure"]["message"]
    assert covey("replay", tmp_path / "t.json", "--no-history").returncode == 1
    assert outcome(agent(NAMING, forgets=True, leaks="ignored"))["verdict"] == "passed"
    assert outcome(agent(NAMING, forgets=False))["verdict"] == "passed"


def test_what_the_target_keeps_or_hands_out_is_no_leak(agent):
    commands = [{"name": name, "act": f"sut.{name}()"} for name in (one.split()[1].split("(")[0] for one in KEEPERS)]
    assert outcome(agent(commands + NAMING, forgets=False, frees=False))["verdict"] == "passed"


def test_an_agent_can_ask_that_it_has_freed_all(agent):
    assert outcome(agent(NAMING, forgets=False, leaks="unfreed"))["verdict"] == "passed"
    failure = outcome(agent(NAMING, forgets=False, frees=False, leaks="unfreed"))["failure"]
    assert failure["kind"] == "leak" and "person_new" in failure["message"]


def test_a_library_is_not_checked_unasked(tmp_path):
    (tmp_path / "x.c").write_text("#include <stdlib.h>\nvoid lose(void) { *(volatile char*)malloc(9) = 0; }")
    subprocess.run(["cc", "-fsanitize=address", "-shared", "-fPIC", "x.c", "-o", "libx.so"], cwd=tmp_path, check=True)
    target = {"driver": "native", "library": "./libx.so", "functions": ["void lose()"]}
    commands = [{"name": "lose", "act": "sut.lose()"}]
    assert outcome(write_agent(tmp_path, target=target, commands=commands))["verdict"] == "passed"
    failure = outcome(write_agent(tmp_path, target=target | {"leaks": "lost"}, commands=commands))["failure"]
    assert failure["kind"] == "leak" and "lose" in failure["stack"]


def test_each_allocation_fails_in_turn_and_a_leak_on_that_path_is_found(agent):
    assert outcome(agent(LABELLING, forgets=False, fail_allocations=True))["verdict"] == "passed"
    report = outcome(agent(LABELLING, forgets=True, fail_allocations=True))
    assert (report["failure"]["kind"], commands_of(report)) == ("leak", ["label", "label"])


def test_failing_an_allocation_has_to_be_turned_on(agent):
    report = outcome(agent(LABELLING, forgets=False))
    assert report["verdict"] == "out_of_order" and "fail_allocations" in report["problem"]
