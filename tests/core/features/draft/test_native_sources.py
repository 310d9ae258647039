"""`covey new --header` on source files: what it finds unasked, and what it makes of them."""
import json
import shlex
import subprocess

import pytest
from c_drafts import draft_of, passes
from covey import commands_of, covey, run
from exporting import catch2_libraries, edit
from sources import write

TABLE_HEADER = """#include <stddef.h>
typedef struct table table;
table* table_new(void);
void table_destroy(table** it);
int table_put(table* it, char* key, const char* value);
int table_putf(table* it, const char* format, ...);
size_t table_size(const table* it);
static inline int table_is_empty(const table* it) { return table_size(it) == 0; }
"""
TABLE_SOURCE = """#include "lib/table.h"
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
struct table { char* value; size_t puts; };
table* table_new(void) { return calloc(1, sizeof(table)); }
void table_destroy(table** it) { free((*it)->value); free(*it); *it = 0; }
size_t table_size(const table* it) { return it->puts; }
int table_put(table* it, char* key, const char* value)
{
    char* copy = malloc(strlen(value) + 1);
    if (!copy) return -1;
    free(it->value);
    it->value = strcpy(copy, value);
    return ++it->puts;
}
int table_putf(table* it, const char* format, ...)
{
    char text[99]; va_list more; va_start(more, format); vsnprintf(text, sizeof text, format, more); va_end(more);
    return table_put(it, "key", text);
}
"""


def table(folder, sound="", faulty=""):
    assert sound in TABLE_SOURCE
    write(folder, {"include/lib/table.h": TABLE_HEADER, "src/table.c": TABLE_SOURCE.replace(sound, faulty, 1)})
    return "--header", "include/lib/table.h"


def names_in(path):
    return {command["name"] for command in json.loads(path.read_text())["commands"]}


def test_a_header_finds_its_source_and_its_folder_and_inline_functions_are_called(tmp_path):
    path, report = draft_of(tmp_path, *table(tmp_path))
    assert not report["skipped"] and {"table_is_empty", "table_putf", "table_destroy"} <= names_in(path)
    passes(path)


@pytest.mark.parametrize("sound, faulty, kind, more", [
    ("strlen(value) + 1", "strlen(value)", "crash", []),
    ("    free(it->value);\n    it->", "    it->", "leak", []),
    ("if (!copy) return -1;", "", "crash", ["--fail-allocations"])])
def test_a_fault_of_ones_own_code_is_kept_however_often_it_shows(tmp_path, sound, faulty, kind, more):
    path, _ = draft_of(tmp_path, *table(tmp_path, sound, faulty), *more)
    assert run(path, "--steps", 5000, "--shrink-time", 2)[1]["failure"]["kind"] == kind


def test_sound_code_passes_when_allocations_fail(tmp_path):
    passes(draft_of(tmp_path, *table(tmp_path), "--fail-allocations")[0])


def test_a_source_without_a_header_gets_the_flags_of_its_build(tmp_path):
    write(tmp_path, {"deps/unit.h": "typedef int unit;",
                     "twice.c": "#include <unit.h>\nstatic unit by(void) { return BY; }\n"
                                "unit twice(unit n) { return by() * n; }\nint main(void) { return 0; }",
                     "build/compile_commands.json": json.dumps(
                         [{"directory": str(tmp_path), "file": "twice.c", "command": "cc -Ideps -DBY=2 -c twice.c"}])})
    path, _ = draft_of(tmp_path, "--header", "twice.c")
    assert names_in(path) == {"twice"} and not list(tmp_path.glob("*.binding.*"))
    passes(path)


@pytest.mark.parametrize("function, blamed", [
    ("void bag_add(bag* it, int item) { assert(it->count <= it->room); it->count += item != 0; }", "bag_add"),
    ("void bag_show(bag* it, char* out, size_t size) { sprintf(out, \"bag of %d\", it->count); }", "bag_show")])
def test_a_broken_bound_and_an_ignored_size_are_findings(tmp_path, function, blamed):
    write(tmp_path, {"bag.c": "#include <assert.h>\n#include <stdio.h>\ntypedef struct { int count, room; } bag;\n"
                              "void bag_init(bag* it) { it->count = 0; it->room = 1; }\n"
                              + function})
    path, _ = draft_of(tmp_path, "--header", "bag.c")
    assert run(path, "--steps", 5000, "--shrink-time", 1)[1]["failure"]["command"] == blamed


def test_a_run_that_passes_says_what_was_kept_clear_of(tmp_path):
    write(tmp_path, {"bag.c": """typedef struct { int count; void* last; } bag;
typedef void* BagValue;
void bag_init(bag* it) { it->count = 0; }
void bag_add(bag* it, BagValue value) { it->last = value; ++it->count; }
int bag_size(const bag* it) { return it->count; }
int bag_share(const bag* it) { return 100 / it->count; }
"""})
    path, _ = draft_of(tmp_path, "--header", "bag.c")
    assert "bag_add" in names_in(path)
    assert "of bag_share unless bag_size(it) != 0" in covey("run", path, "--steps", 500, "--no-history").stdout


def test_a_call_that_may_come_only_once_does(tmp_path):
    write(tmp_path, {"pipe.c": """#include <assert.h>
typedef struct { int is_open, sent; } pipe_t;
void pipe_init(pipe_t* it) { it->is_open = it->sent = 0; }
void pipe_begin(pipe_t* it)
{
    assert(!it->is_open);
    it->is_open = it->sent >= 0;
}
"""})
    path, report = draft_of(tmp_path, "--header", "pipe.c", "--without", "pipe_init")
    assert "pipe_begin" not in names_in(path) or "called once" in report["notes"][0]["message"]
    passes(path)


SHOP = """#include <cassert>
#include <cstdlib>
#include <functional>
#include <map>
#include <optional>
#include <span>
namespace shop {
struct Item { int id; int price; };
class Basket {
    std::map<int, Item> m_items;
public:
    Basket() = default;
    Basket(const Basket&) = default;
    Basket& operator=(const Basket& other) { m_items = other.m_items; return *this; }
    bool add(const Item& item) { return m_items.emplace(item.id, item).second; }
    std::optional<Item> cheapest() const
    { return m_items.empty() ? std::nullopt : std::optional(m_items.begin()->second); }
    std::size_t count() const { return m_items.size(); }
    void onChange(std::function<void(int)> tell) { tell(1); }
    int total(std::span<const int> prices) const { return prices.size(); }
    void archive() { log(); }
private:
    void log() { std::system("true"); }
};
template <typename T, int N, typename Unused = void> struct Shelf { int room() const { return N; } };
int discount(int price) { return price / 2; }
}
int main() {}
"""


def test_a_cpp_file_needs_no_class_named_and_what_acts_on_the_system_is_on_request(tmp_path):
    write(tmp_path, {"shop.cpp": SHOP})
    path, report = draft_of(tmp_path, "--header", "shop.cpp")
    assert {"Basket.add", "Basket.cheapest", "Basket.onChange", "Shelf.room", "discount"} <= names_in(path)
    assert "through system" in {one["name"]: one["why"] for one in report["skipped"]}["Basket.archive"]
    assert run(path, "--steps", 5000)[1]["verdict"] == "passed"


def test_an_exported_test_calls_the_class_itself_and_passes_once_that_is_mended(tmp_path):
    write(tmp_path, {"bag.hpp": """#include <vector>
struct Data { int unrelated; };
class Bag {
    std::vector<int> m_items;
public:
    using value_type = int;
    auto begin() const { return m_items.begin(); }
    auto end() const { return m_items.end(); }
    void push_back(int item) { m_items.push_back(item); }
    void pop_back();
};""", "bag.cpp": '#include "bag.hpp"\nvoid Bag::pop_back() { m_items.erase(m_items.begin()); }'})
    path, _ = draft_of(tmp_path, "--header", "bag.hpp", "--class", "Bag")
    assert commands_of(run(path, "--trace", tmp_path / "t.json")[1])[-1] == "Bag.pop_back"
    (tmp_path / "tests").mkdir()
    assert covey("export", tmp_path / "t.json", "-o", tmp_path / "tests/bag_test.cpp").returncode == 0
    text = (tmp_path / "tests/bag_test.cpp").read_text()
    assert "self.pop_back()" in text and "<covey/" not in text
    (tmp_path / "Bag.binding.cpp").unlink()
    edit(tmp_path / "bag.cpp", "erase(m_items.begin())", "pop_back()")()
    version = 2 if catch2_libraries() == ["-lCatch2WithMain"] else 3
    for line in text.splitlines():
        if line.startswith(("// Build the target: ", f"// Build, with Catch2 {version}: ")):
            subprocess.run(shlex.split(line.split(": ", 1)[1]), cwd=tmp_path / "tests", check=True)
    assert subprocess.run(["./a.out"], cwd=tmp_path / "tests", capture_output=True).returncode == 0


def test_an_iterator_that_a_list_should_have_left_valid_is_found(tmp_path):
    write(tmp_path, {"list.hpp": """#include <list>
class LinkedList {
    std::list<int> m_items;
public:
    using value_type = int;
    auto begin() { return m_items.begin(); }
    auto end() { return m_items.end(); }
    void push_back(int item) { m_items.push_back(item); }
    void pop_front() { m_items = std::list<int>(++begin(), end()); }
};"""})
    report = run(draft_of(tmp_path, "--header", "list.hpp")[0], "--shrink-time", 2)[1]
    assert commands_of(report)[-1] == "LinkedList.pop_front" and "place_of" in report["failure"]["message"]


def test_leveldb_is_drafted_from_its_factory_on_and_leaves_no_files(tmp_path):
    if subprocess.run(["c++", "-E", "-include", "leveldb/db.h", "-xc++", "/dev/null"], capture_output=True).returncode:
        pytest.skip("LevelDB is not installed")
    path, report = draft_of(tmp_path, "--header", "leveldb/db.h", "--class", "leveldb::DB", "--library", "leveldb")
    assert report["subjects"][0]["kind"] == "a map" and {"DB.Put", "DB.Get", "DB.Delete"} <= names_in(path)
    assert run(path, "--steps", 1000)[1]["verdict"] == "passed"
    assert {file.name for file in tmp_path.iterdir()} == {"a.agent.json", "DB.binding.cpp"}
