import shutil
import subprocess

import pytest
from covey import BUILD, ROOT
from targets import compile_library, failure_of, holds, mistake_in

SOURCE = """
#include <covey/target.hpp>
#include <array>
#include <map>
#include <set>
#include <stdexcept>
enum class Level { Low, High };
struct Point { int x; double y; };
struct Named {
    std::string name = "anon";
    virtual ~Named() = default;
    std::string greet() const noexcept { return "hi " + name; }
};
struct Secret { int code; };
struct Full : std::runtime_error { using runtime_error::runtime_error; };
static int alive = 0;
struct Bag : Named {
    explicit Bag(int limit = 2) : limit(limit) { ++alive; }
    Bag(const Bag&) = delete;
    ~Bag() override { --alive; }
    void add(const std::string& key, std::vector<int> values)
    { if (int(size()) == limit) throw Full("no room"); items[key] = values; }
    std::optional<std::vector<int>> find(std::string_view key) const
    { auto it = items.find(std::string(key)); return it == items.end() ? std::nullopt : std::optional(it->second); }
    Point& origin() { return point; }
    size_t size() const { return items.size(); }
    using mapped_type = std::vector<int>;
    auto begin() const { return items.begin(); }
    auto end() const { return items.end(); }
    int limit;
    Point point{1, 2};
    std::map<std::string, std::vector<int>> items;
};
COVEY_TARGET(target)
{
    target.type<Point>("Point").constructor<int, double>().field("x", &Point::x).field("y", &Point::y);
    target.type<Named>("Named").method("greet", &Named::greet).field("name", &Named::name);
    target.type<Bag>("Bag").base<Named>().constructor<>().constructor<int>().method("add", &Bag::add)
        .method("find", &Bag::find).method("origin", &Bag::origin).function("alive", [] { return alive; })
        .method("[]", [](Bag& bag, const std::string& key) { return bag.items.at(key); })
        .method("in", [](Bag& bag, const std::string& key) { return bag.items.count(key) > 0; });
    target.function("show", [](int) { return "int"; }).function("show", [](const std::string&) { return "text"; })
        .function("name_of", [](const Named* named) { return named ? named->name : "nobody"; })
        .function("echo", [](std::map<int, std::pair<bool, std::set<unsigned char>>> map) { return map; })
        .function("triple", [](std::array<float, 2> two) { return std::tuple(two[0], two[1], Level::High); })
        .function("bits", [](std::vector<bool> bits) { return bits; })
        .function("points", [](std::vector<Point> points) { points.push_back({7, 8}); return points; })
        .function("owned", [] { return std::make_unique<Bag>(); })
        .function("shares", [](std::shared_ptr<Bag> bag) { return bag.use_count() > 1; })
        .function("hide", [](int code) { return Secret{code}; })
        .function("reveal", [](const Secret& secret) { return secret.code; })
        .function("odd_throw", []() -> int { throw 5; }).function("crash", [](Point* nowhere) { return nowhere->x; })
        .constant("LIMIT", UINT64_MAX);
}
"""


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cpp")
    return folder, {
        "driver": "native", "library": compile_library(folder, SOURCE, "bag.cpp", "-Wall", "-Wextra", "-Werror")
    }


def test_a_class_has_constructors_methods_fields_and_bases(library):
    holds(*library, "b = sut.Bag.new()", "b.add('k', [1, 2]) == null", "b.find('k') == [1, 2]", "b.find('x') == null",
          "size(b) == 1", "data(b) == {'k': [1, 2]}", "b['k'] == [1, 2]", "'k' in b", "b.name = 'bag'",
          "b.greet() == 'hi bag'", "sut.name_of(b) == 'bag'", "sut.name_of(null) == 'nobody'", "b.origin().x == 1",
          "p = b.origin()", "p.x = 5", "data(b.origin()) == {'x': 5, 'y': 2.0}", "sut.LIMIT == 18446744073709551615u")


def test_standard_containers_cross_by_value(library):
    holds(*library, "sut.echo({1: [true, [3, 2, 3]]}) == {1: [true, [2, 3]]}", "sut.triple([1, 0.5]) == [1.0, 0.5, 1]",
          "sut.bits([true, false]) == [true, false]", "sut.points([sut.Point.new(1, 2)]).map(p, p.x) == [1, 7]",
          "[sut.show(1), sut.show('a')] == ['int', 'text']", "sut.reveal(sut.hide(4)) == 4")


def test_an_object_lives_as_long_as_a_handle_needs_it(library):
    holds(*library, "sut.shares(sut.owned())", "sut.Bag.alive() == 0", "p = sut.Bag.new(1).origin()",
          "sut.Bag.alive() == 1", "p = null", "sut.Bag.alive() == 0")


def test_exceptions_keep_their_type_and_message(library):
    holds(*library, "r = attempt(sut.Bag.new(0).add('a', []))", "[r.error, r.message] == ['Full', 'no room']",
          "attempt(sut.Bag.new()['x']).error == 'std::out_of_range'", "attempt(sut.odd_throw()).error == 'int'")
    assert failure_of(*library, "sut.Bag.new(0).add('a', []) == null")["kind"] == "exception"


def test_a_crash_shows_the_targets_frames_and_not_the_bindings(library):
    stack = failure_of(*library, "sut.crash(null) == 0")["stack"]
    assert "bag.cpp:" in stack and "target.hpp" not in stack


@pytest.mark.parametrize("line, words", [
    ("sut.Bag.new().add(1, []) == null", "1 does not fit 'std::string'"),
    ("sut.Bag.new().ad() == null", "did you mean 'add'"),
    ("sut.Bag.new().find() == null", "takes 1 argument, not 0"),
    ("sut.echo({1: [true, [256]]}) == null", "unsigned char"),
    ("sut.reveal(sut.Point.new(1, 1)) == 0", "does not fit 'Secret'"),
])
def test_a_wrong_call_is_the_agents_mistake(library, line, words):
    assert words in mistake_in(*library, line)


def test_the_cmake_package_builds_a_binding_and_runs_its_agent_under_ctest(tmp_path):
    source, build = tmp_path / "with space", tmp_path / "build"
    shutil.copytree(ROOT / "docs/examples/cpp", source)
    subprocess.run(["cmake", "-S", source, "-B", build, "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={BUILD}"], check=True)

    def ctest():
        subprocess.run(["cmake", "--build", build], check=True)
        return subprocess.run(["ctest", "--output-on-failure", "--no-tests=error"], cwd=build, capture_output=True,
                              text=True)

    assert ctest().returncode == 0
    header = source / "shelf.hpp"
    header.write_text(header.read_text().replace(
        "return m_titles.back();", "int* gone = new int(); delete gone; return m_titles[*gone];"))
    broken = ctest()
    assert broken.returncode != 0 and "AddressSanitizer: heap-use-after-free" in broken.stdout
    assert "shelf.hpp:" in broken.stdout
