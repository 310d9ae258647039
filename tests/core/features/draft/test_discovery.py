"""`covey new --python` and `--header`, against real modules and libraries."""
import json
import subprocess

import pytest
from covey import commands_of, covey, covey_json, run

SHOP = '''
import enum
from dataclasses import dataclass
from typing import Dict, List, Optional, Tuple
print("loading prints")

class Size(enum.Enum):
    SMALL = 1
    LARGE = 2

@dataclass
class Item:
    name: str
    price: int

class Cart:
    def __init__(self, capacity: int):
        assert capacity > 0
        self.items = []

    def add(self, item: Item, size: Size, *, note: Optional[str] = None) -> bool:
        assert isinstance(item, Item) and isinstance(size, Size) and isinstance(note, (str, type(None)))
        self.items.append(item)
        return True

    def take(self):
        if not self.items:
            raise LookupError("empty")
        return self.items.pop()

    @property
    def count(self) -> int:
        return len(self.items)

def label(prices: Dict[str, List[float]], pair: Tuple[int, bytes], type: bool) -> str:
    assert isinstance(pair, tuple) and all(isinstance(one, float) for many in prices.values() for one in many)
    return "x"

def mean(values: List[int]) -> float:
    return sum(values) / len(values)

def attach(stream: memoryview): ...
async def fetch(): ...
def save(path: str): open(path, "w")
'''
RING_HEADER = '''
#include <stdbool.h>
#include <stddef.h>
typedef struct ring ring;
typedef struct { int total; char tag[4]; } tally;
typedef enum { UP = 3, DOWN = 5 } way;
/** Makes a ring. */
ring* ring_new(size_t capacity);
void ring_free(ring* self);
bool ring_push(ring* self, int value);
int ring_peek(const ring* self, int* value);
void tally_init(tally* self);
void tally_add(tally* self, const int* values, size_t count, way which);
int ring_log(const char* format, ...);
int ring_missing(void);
'''
RING_SOURCE = '''
#include "ring.h"
#include <assert.h>
#include <stdlib.h>
struct ring { int size, last; };
ring* ring_new(size_t capacity) { assert(capacity > 0); return calloc(1, sizeof(ring)); }
void ring_free(ring* self) { self->size = 0; free(self); }
bool ring_push(ring* self, int value) { self->last = value; assert(++self->size < DEPTH); return true; }
int ring_peek(const ring* self, int* value) { *value = self->last; return self->size; }
void tally_init(tally* self) { self->tag[3] = 'x'; }
void tally_add(tally* self, const int* values, size_t count, way which)
{ assert(self->tag[3] == 'x' && (which == UP || which == DOWN)); while (count--) self->total += values[count]; }
int ring_log(const char* format, ...) { return 0; }
'''


def draft(folder, *arguments):
    status, report = covey_json("new", *arguments, "-o", "new.agent.json", "--force", cwd=folder)
    assert status == 0, report
    assert covey_json("check", "new.agent.json", cwd=folder) == (0, {"problems": []})
    return folder / "new.agent.json", {one["name"]: one["why"] for one in report["skipped"]}


def names_in(path):
    return [command["name"] for command in json.loads(path.read_text())["commands"]]


def runs_whole(path, steps=3000):
    _, report = run(path, "--steps", steps)
    assert report["verdict"] == "passed", report
    assert report["coverage"]["commands"]["covered"] == len(names_in(path))


def build_ring(folder, depth):
    (folder / "ring.h").write_text(RING_HEADER)
    (folder / "ring.c").write_text(RING_SOURCE)
    subprocess.run(["cc", "-shared", "-fPIC", f"-DDEPTH={depth}", "-o", "libring.so", "ring.c"], cwd=folder, check=True)
    return "--header", "ring.h", "--library", "libring.so"


@pytest.mark.parametrize("module", ["heapq", "bisect", "textwrap", "base64"])
def test_a_standard_module_gives_an_agent_that_runs(module, tmp_path):
    runs_whole(draft(tmp_path, "--python", module)[0], 500)


def test_heapq_works_on_one_heap(tmp_path):
    path, _ = draft(tmp_path, "--python", "heapq", "--only", "heappush")
    path.write_text(json.dumps({**json.loads(path.read_text()), "invariants": ["size(heap) < 3"]}))
    assert commands_of(run(path)[1]) == ["heappush"] * 3


def test_draws_fit_annotations_and_what_cannot_be_called_is_named(tmp_path):
    (tmp_path / "shop.py").write_text(SHOP)
    path, skipped = draft(tmp_path, "--python", "shop.py", "--without", "mean")
    assert {"Cart.add", "Cart.count", "Cart.take", "fetch", "label"} <= set(names_in(path))
    assert skipped.keys() == {"attach", "save"} and "memoryview" in skipped["attach"]
    runs_whole(path)


def test_an_undeclared_exception_is_a_shrunk_failure_at_once(tmp_path):
    (tmp_path / "shop.py").write_text(SHOP)
    failure = run(draft(tmp_path, "--python", "shop")[0])[1]["failure"]
    assert (failure["command"], failure["steps"][0]["locals"]["values"]) == ("mean", [])
    assert "ZeroDivisionError" in failure["message"] and "sum(values) / len(values)" in failure["stack"]


def test_a_parameter_that_the_module_treats_as_text_is_given_text(tmp_path):
    (tmp_path / "board.py").write_text("""
def _fold(raw): return raw.lower()
class Board:
    def __init__(self, sentinel=object()): self.votes = {}
    def vote(self, topic, amount): self.votes[_fold(topic)] = amount - 1
    def drop(self, topic, fallback=object()): self.votes.pop(topic, None)
""")
    path, _ = draft(tmp_path, "--python", "board.py")
    arranged = {command["name"]: command.get("arrange") for command in json.loads(path.read_text())["commands"]}
    assert "'a'" in arranged["Board.vote"][0] and "any.int" in arranged["Board.vote"][1]
    runs_whole(path)
    assert "drop(topic, fallback=...)" in covey("new", "--python", "board.py", "--list", cwd=tmp_path).stdout


def test_an_exception_that_is_raised_on_purpose_is_no_failure(tmp_path):
    path, _ = draft(tmp_path, "--python", "configparser", "--only", "ConfigParser.add_section")
    runs_whole(path)


def test_paths_start_at_the_agent(tmp_path):
    (tmp_path / "shop.py").write_text(SHOP)
    (tmp_path / "tests").mkdir()
    covey("new", "--python", "shop.py", "--only", "Cart", "-o", "tests/a.agent.json", cwd=tmp_path, check=True)
    assert json.loads((tmp_path / "tests/a.agent.json").read_text())["target"]["module"] == "../shop.py"
    runs_whole(tmp_path / "tests/a.agent.json", 200)


@pytest.mark.parametrize("header, library, function", [("sqlite3.h", "libsqlite3.so.0", "sqlite3_prepare_v2"),
                                                       ("/usr/include/zlib.h", "libz.so.1", "compress")])
def test_a_system_header_gives_an_agent_that_passes_check(header, library, function, tmp_path):
    path, skipped = draft(tmp_path, "--header", header, "--library", library)
    assert function in names_in(path) and len(names_in(path)) > 60
    assert "va_list" in skipped.get("sqlite3_vmprintf", skipped.get("gzvprintf"))


@pytest.mark.parametrize("header, library, patterns", [
    ("sqlite3.h", "libsqlite3.so.0", ["sqlite3_prepare*", "sqlite3_err*", "sqlite3_str_*"]),
    ("zlib.h", "libz.so.1", ["*compress*", "adler32*", "gz*", "deflate*"])])
def test_functions_picked_from_a_system_header_run(header, library, patterns, tmp_path):
    path, _ = draft(tmp_path, "--header", header, "--library", library, *(f"--only={one}" for one in patterns))
    _, report = run(path, "--steps", 1000)
    assert (report["verdict"], report["coverage"]["commands"]["covered"] > 10) == ("passed", True), report["failure"]


def test_handles_structs_arrays_and_enums_get_fitting_values(tmp_path):
    path, skipped = draft(tmp_path, *build_ring(tmp_path, 10 ** 9))
    assert skipped == {"ring_missing": "the library does not export it"}
    runs_whole(path)


def test_one_function_brings_its_constructor_and_finds_a_crash(tmp_path):
    path, _ = draft(tmp_path, *build_ring(tmp_path, 3), "--only", "ring_push")
    assert commands_of(run(path)[1])[-4:] == ["ring_new"] + ["ring_push"] * 3


@pytest.mark.parametrize("arguments, words", [
    (["--python", "no_such_module"], "No module named"), (["--python", "bad.py"], "bad.py:2:1: cannot import"),
    (["--python", "quits.py"], "ended the process"), (["--python", "heapq", "--only", "x"], "nothing is named 'x'"),
    (["--python", "heapq", "--interpreter", "no-such-python"], "cannot start"),
    (["--python", "heapq", "--library", "x"], "does not go with"), ([], "name one source"),
    (["--header", "zlib.h"], "or their --library"), (["--header", "nope.h", "--library", "libz.so.1"], "not found"),
    (["--header", "bad.h", "--library", "libz.so.1"], "bad.h:2:1: unknown type name"),
    (["--header", "zlib.h", "--library", "libnope.so"], "cannot load the library"),
])
def test_bad_input_is_refused_and_nothing_is_written(arguments, words, tmp_path):
    (tmp_path / "bad.py").write_text("\n1 / 0\n")
    (tmp_path / "quits.py").write_text("import os\nos._exit(0)\n")
    (tmp_path / "bad.h").write_text("\nwhat f(void);\n")
    done = covey("new", *arguments, "-o", "a.agent.json", cwd=tmp_path)
    assert (done.returncode, words in done.stderr) == (2, True), done.stderr
    assert not (tmp_path / "a.agent.json").exists()


def test_an_agent_is_not_replaced_unasked(tmp_path):
    (tmp_path / "a.agent.json").write_text("mine")
    assert covey("new", "--python", "heapq", "-o", tmp_path / "a.agent.json").returncode == 2
    assert (tmp_path / "a.agent.json").read_text() == "mine"
