"""Drafts of C++ classes: they pass on sound code, find planted faults, and say what they cannot bind."""
import json
import subprocess
from pathlib import Path

import pytest
from covey import commands_of, covey, covey_json, run

# A fixed capacity, pointers for iterators, a base class, and an assertion for each precondition.
SMALL = '''
#include <cassert>
#include <cstddef>
#include <utility>
template <typename T> struct Storage {
    std::size_t size() const { return count; }
    bool empty() const { return count == 0; }
    void clear() { count = 0; }
protected:
    std::size_t count = 0;
};
template <typename T, std::size_t N> class Small : public Storage<T> {
    using Storage<T>::count;
    T items[N] = {};
public:
    using value_type = T;
    Small() = default;
    Small(const Small&) = default;
    Small& operator=(const Small& other) {
        if (this != &other) { count = 0; for (const T& item : other) if (count < N) push_back(item); }
        return *this;
    }
    T* begin() { return items; }
    T* end() { return items + count; }
    const T* begin() const { return items; }
    const T* end() const { return items + count; }
    std::size_t max_size() const { return N; }
    void push_back(const T& item) { assert(count < N); items[count++] = item; }
    void pop_back() { assert(count > 0); --count; }
    T& front() { assert(count > 0); return items[0]; }
    T& operator[](std::size_t index) { assert(index < count); return items[index]; }
    T* erase(const T* first, const T* last) {
        assert(begin() <= first && first <= last && last <= end());
        T* to = items + (first - items);
        if (first == last) return to;
        for (T* from = items + (last - items), *next = to; from != end(); ++from) *next++ = std::move(*from);
        count -= last - first;
        return to;
    }
    void resize(std::size_t n, const T& item = T()) { while (count < n) push_back(item); count = n; }
    T product() const { return items[0] * items[1]; }
    T square() const { return product(); }
};
'''
ACCOUNT = '''
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>
namespace bank {
struct Auditor;
enum class Tier { Plain = 3, Gold = 7 };
class Named {
public:
    std::string name() const { return "a"; }
};
class Account final : public Named {
    int m_balance = 0;
    Account() = default;
    void deposit(double) {}
public:
    static std::unique_ptr<Account> open() { return std::unique_ptr<Account>(new Account); }
    void deposit(int amount, int times = 1) { m_balance += amount * times; }
    void withdraw(int amount) {
        if (amount > m_balance) throw std::runtime_error("too little");
        m_balance -= amount;
    }
    int balance() const { return m_balance; }
    bool owed(int* amount) const { *amount = m_balance; return m_balance > 0; }
    int rate(Tier tier) const { return int(tier); }
    bool operator==(const Account& other) const { return m_balance == other.m_balance; }
    void audit(Auditor& auditor) { (void)auditor; }
    void close();
};
}
'''


def draft(folder, header, *classes, more=()):
    named = [word for one in classes for word in ("--class", one)]
    return covey_json("new", "--header", header, *named, *more, "-o", "a.agent.json", "--force", cwd=folder)


def draft_text(folder, text, *classes, more=()):
    (folder / "subject.hpp").write_text(text)
    status, report = draft(folder, "subject.hpp", *classes, more=more)
    assert status == 0, report
    return report


def explore(folder):
    return run(folder / "a.agent.json", "--steps", 20000)[1]


def command_names(folder):
    return {command["name"] for command in json.loads((folder / "a.agent.json").read_text())["commands"]}


def reasons(report):
    return {offer["name"]: offer["why"] for offer in report["skipped"]}


@pytest.mark.parametrize("header, name, kind, wanted", [
    ("deque", "std::deque<int>", "a sequence", {"deque.erase_range", "deque.insert_at_all", "deque.pop_front"}),
    ("map", "std::map<int, std::string>", "a sorted map", {"map.lower_bound", "map.erase_range", "map.try_emplace"}),
    ("unordered_set", "std::unordered_multiset<int>", "a bag", {"unordered_multiset.erase_range"}),
    ("stack", "std::stack<int>", "a stack", {"stack.pop", "stack.top"})])
def test_a_standard_container_passes_with_the_checks_of_its_library_on(tmp_path, header, name, kind, wanted):
    status, report = draft(tmp_path, header, name, more=["--cflags=-D_GLIBCXX_ASSERTIONS"])
    assert (status, [subject["kind"] for subject in report["subjects"]]) == (0, [kind])
    assert wanted <= command_names(tmp_path)
    assert explore(tmp_path)["verdict"] == "passed"


def test_no_precondition_is_broken_and_what_does_not_compile_sinks_nothing_else(tmp_path):
    report = draft_text(tmp_path, SMALL, "Small<std::string, 4>")
    assert {"Small.front", "Small.get", "Small.set", "Small.clear", "Small.resize"} <= command_names(tmp_path)
    assert all("does not compile" in reasons(report)[name] for name in ("Small.product", "Small.square"))
    assert explore(tmp_path)["verdict"] == "passed"


@pytest.mark.parametrize("sound, faulty, blamed", [
    ("if (first == last) return to;", "", "Small.erase"),
    ("{ count = 0; for (const", "{ for (const", ("Small.move", "Small.copy_assign", "Small.move_assign"))])
def test_a_contract_is_kept_however_often_the_class_breaks_it(tmp_path, sound, faulty, blamed):
    assert sound in SMALL
    draft_text(tmp_path, SMALL.replace(sound, faulty), "Small<std::string, 8>")
    assert commands_of(explore(tmp_path))[-1].startswith(blamed)


def test_a_range_that_leaves_a_key_listed_but_lost_is_found_in_a_real_hash_map(tmp_path):
    header = Path("/usr/include/tsl/robin_hash.h")
    if not header.exists() or "TSL_RH_VERSION" in header.with_name("robin_growth_policy.h").read_text():
        pytest.skip("robin-map 1.2 is not installed")
    assert draft(tmp_path, "tsl/robin_map.h", "tsl::robin_map<int, int>")[0] == 0
    assert "robin_map.erase_range" in commands_of(run(tmp_path / "a.agent.json", "--steps", 200000)[1])


def test_an_ordinary_class_is_bound_with_its_factory_base_defaults_and_out_pointers(tmp_path):
    report = draft_text(tmp_path, ACCOUNT, "bank::Account")
    assert "name that with --class too" in reasons(report)["Account.audit"]
    assert "nothing defines it" in reasons(report)["Account.close"]
    assert {"Account.name", "Account.withdraw", "Account.rate"} <= command_names(tmp_path)
    assert explore(tmp_path)["verdict"] == "passed"
    agent = json.loads((tmp_path / "a.agent.json").read_text())
    agent = {"covey": 1, "name": "by hand", "target": agent["target"], "commands": [{
        "name": "use", "act": ["a = sut.Account.open()", "none = a.owed()", "a.deposit(2)", "a.deposit(3, 4)"],
        "assert": ["none == null && a.owed() == 14", "attempt(a.withdraw(15)).error == 'std::runtime_error'"]}]}
    (tmp_path / "a.agent.json").write_text(json.dumps(agent))
    assert explore(tmp_path)["verdict"] == "passed"


def test_members_that_a_library_defines_are_linked_and_a_pointer_to_a_pointer_makes_the_object(tmp_path):
    header = """#include <string>
struct Store {
    static bool open(const std::string& name, Store** made);
    virtual ~Store();
    virtual int count() const = 0;
    virtual void touch() = 0;
};"""
    (tmp_path / "store.cpp").write_text(header + """
struct Real : Store { int n = 0; int count() const override { return n; } void touch() override { ++n; } };
Store::~Store() = default;
bool Store::open(const std::string& name, Store** made) { return !name.empty() && (*made = new Real); }""")
    subprocess.run(["c++", "-shared", "-fPIC", "store.cpp", "-o", "libstore.so"], cwd=tmp_path, check=True)
    draft_text(tmp_path, header, "Store", more=["--library", "libstore.so"])
    assert {name for name in command_names(tmp_path) if "." in name} == {"Store.count", "Store.touch"}
    assert explore(tmp_path)["verdict"] == "passed"


def test_bits_beyond_a_bit_set_are_found_in_what_an_operator_gives(tmp_path):
    bits = """#include <cstddef>
class Bits {
    unsigned char word = 0;
public:
    void set(std::size_t index) { word |= 1 << index; }
    bool test(std::size_t index) const { return word >> index & 1; }
    std::size_t size() const { return 6; }
    int count() const { return __builtin_popcount(word); }
    Bits operator~() const { Bits other; other.word = ~word & MASK; return other; }
};"""
    draft_text(tmp_path, bits.replace("MASK", "63"), "Bits")
    assert explore(tmp_path)["verdict"] == "passed"
    draft_text(tmp_path, bits.replace("MASK", "255"), "Bits")
    assert commands_of(explore(tmp_path))[-1] == "Bits.invert"


def test_a_binding_replaces_no_file_and_listing_writes_none(tmp_path):
    (tmp_path / "subject.hpp").write_text("struct Tally { int n = 0; void add(int k) { n += k; } };")
    assert covey("new", "--header", "subject.hpp", "--class", "Tally", "--list", cwd=tmp_path).returncode == 0
    assert not list(tmp_path.glob("*.cpp"))
    (tmp_path / "Tally.binding.cpp").write_text("// mine")
    for _ in range(2):
        assert draft(tmp_path, "subject.hpp", "Tally")[0] == 0
    assert (tmp_path / "Tally.binding.cpp").read_text() == "// mine"
    assert json.loads((tmp_path / "a.agent.json").read_text())["target"]["sources"] == ["./Tally_2.binding.cpp"]


def test_paths_are_spelled_from_the_agent_and_several_classes_share_a_binding(tmp_path):
    for folder in ("include", "agents"):
        (tmp_path / folder).mkdir()
    (tmp_path / "include" / "step.hpp").write_text("struct Step { int by() const { return 2; } };")
    (tmp_path / "walk.hpp").write_text(
        "#include <step.hpp>\nstruct Walk { int at = 0; void take(const Step& step) { at += step.by(); } "
        "Step next() const { return {}; } };")
    done = covey("new", "--header", "walk.hpp", "--class", "Walk", "--class", "Step", "--cflags=-Iinclude",
                 "-o", "agents/a.agent.json", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert {"Walk.take", "Step.by"} <= command_names(tmp_path / "agents")
    assert explore(tmp_path / "agents")["verdict"] == "passed"


@pytest.mark.parametrize("text, name, said", [
    ("struct A {};", "B", "has no class 'B'"),
    ("template <typename T> struct A {};", "A", "has no class 'A'"),
    ("using A = int;", "A", "not the name of a class"),
    ("struct A {};", "A; int x", "not the name of a class"),
    ("struct A {};\nMissing x;", "A", "subject.hpp:2:1"),
    ("struct A {};\nnamespace open {", "A", "subject.hpp:2:16")])
def test_bad_input_is_refused_with_its_reason(tmp_path, text, name, said):
    (tmp_path / "subject.hpp").write_text(text)
    done = covey("new", "--header", "subject.hpp", "--class", name, "-o", "a.agent.json", cwd=tmp_path)
    assert done.returncode == 2 and said in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["subject.hpp"]


OWNERS = """
#include <algorithm>
struct Pile {
    Pile() = default;
    Pile(const Pile& other) : room(other.room), count(other.count) { std::copy_n(other.items, count, items); }
    Pile& operator=(const Pile& other) { Pile kept(other); std::swap(items, kept.items); room = kept.room;
                                         count = kept.count; return *this; }
    ~Pile() { delete[] items; }
    void push(int item) {
        if (count == room) { int* more = new int[room *= 2](); std::copy_n(items, count, more); delete[] items;
                             items = more; }
        items[count++] = item;
    }
    int pop() { if (count == 0) throw 1; return items[--count]; }
    int size() const { return count; }
private:
    int room = 4, count = 0;
    int* items = new int[room];
};
struct Badge {
    ~Badge() { delete[] text; }
    void mark(int n) { text[0] = n & 7; }
private:
    char* text = new char[8]();
};
"""


@pytest.mark.parametrize("name, sound, faulty, kind", [
    ("Pile", "", "", None),
    ("Pile", "std::copy_n(items, count, more)", "std::copy_n(items, count - 1, more)", "assertion"),
    ("Pile", "{ Pile kept(other);", "{ count = 0; Pile kept(other);", "invariant"),
    ("Badge", "", "", "crash")])
def test_faults_of_growing_and_copying_are_found_in_a_class_that_cannot_be_listed(tmp_path, name, sound, faulty, kind):
    assert sound in OWNERS
    draft_text(tmp_path, OWNERS.replace(sound, faulty), name)
    assert (explore(tmp_path).get("failure") or {}).get("kind") == kind
    assert {f"{name}.copy", f"{name}.mark" if name == "Badge" else "Pile.copy_assign"} <= command_names(tmp_path)
