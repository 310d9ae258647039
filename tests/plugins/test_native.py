import subprocess

import pytest
from covey import BUILD, covey_json, skip_if_sanitized, write_agent
from targets import compile_library, failure_of, holds, mistake_in

TYPES = """
#define NAME_SIZE (1 << 3)
typedef enum { RED, GREEN = 5, BLUE } colour;
typedef struct { int x, y; } point;
typedef struct shape { char name[NAME_SIZE]; point corner; double scale[2]; colour fill; struct shape* next; } shape;
typedef union { float real; unsigned bits; } pun;
typedef struct { unsigned low : 3; int mid : 5; char tag; long long wide : 40; } flags;
typedef struct __attribute__((packed)) { char a; int b; } tight;
typedef struct { float a, b; double c; } reals;
typedef struct { int (*twice)(int); } table;
"""
FUNCTIONS = {
    "signed char narrow(signed char x)": "return x - 1;",
    "uint64_t widest(uint64_t x)": "return ~x;",
    "bool is_odd(long x)": "return x & 1;",
    "float half(float x)": "return x / 2;",
    "long many(int a, int b, int c, int d, int e, int f, int g, double h)": "return a + b + c + d + e + f + g + h;",
    "const char* pick(const char* a, const char* b)": "return a ? a : b;",
    "int divide(int a, out int* rest, int b)": "*rest = a % b; return a / b;",
    "void bump(inout long* n)": "++*n;",
    "void name_of(out char name[16], colour c)": 'strcpy(name, c == BLUE ? "blue" : "other");',
    "void reverse(inout int items[], size_t n)":
        "for (size_t i = 0; i < n / 2; i++) { int t = items[i]; items[i] = items[n - 1 - i]; items[n - 1 - i] = t; }",
    "double total(const double* items, int n)": "double sum = 0; while (n--) sum += items[n]; return sum;",
    "void fill(void* memory, int n)": "memset(memory, 'x', n);",
    "void scribble(int* items)": "items[0] = 1;",
    "point moved(point p, int by)": "p.x += by; p.y += by; return p;",
    "void grow(shape* s)": "s->scale[1] *= 2; s->corner.x++; s->next = s;",
    "pun same_bits(pun p)": "p.bits += 0; return p;",
    "long long read_flags(flags f)": "return f.low + f.mid + f.tag + (long long)f.wide;",
    "int read_tight(const tight* t)": "return t->b;",
    "reals swapped(reals r)": "return (reals){r.b, r.a, -r.c};",
    "int twice(int x)": "return 2 * x;",
    "int apply(int (*f)(int), int x)": "return f(x);",
    "void keep(const char* text)": "kept = text;",
    "const char* recall(void)": "return kept;",
    "int crash(int* nowhere)": "return *nowhere;",
}


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("native")
    source = "#include <stdbool.h>\n#include <stdint.h>\n#include <string.h>\n#define out\n#define inout\n" + TYPES
    source += "int counter = 7; static const char* kept;\n"
    source += "\n".join(f"{head} {{ {body} }}" for head, body in FUNCTIONS.items())
    return folder, {"driver": "native", "library": compile_library(folder, source), "types": TYPES.splitlines(),
                    "functions": [*FUNCTIONS, "extern int counter"]}


def test_numbers_and_strings_cross_exactly(library):
    holds(*library, "sut.narrow(-127) == -128", "sut.widest(0) == 18446744073709551615u",
          "sut.widest(sut.widest(5)) == 5", "sut.is_odd(3) == true", "sut.half(3) == 1.5",
          "sut.many(1, 2, 3, 4, 5, 6, 7, 8.0) == 36", "sut.pick(null, 'naïve') == 'naïve'",
          "sut.pick(null, null) == null", "sut.pick(b'\\xff', null) == b'\\xff'", "sut.counter == 7", "sut.BLUE == 6",
          "sut.NAME_SIZE == 8")


def test_out_and_inout_parameters_come_back_by_name(library):
    holds(*library, "sut.divide(17, 5) == {'result': 3, 'rest': 2}", "sut.bump(41).n == 42",
          "sut.name_of(sut.BLUE).name == 'blue'", "sut.reverse([1, 2, 3], 3).items == [3, 2, 1]",
          "sut.reverse([], 0).items == []")


def test_buffers_and_arrays(library):
    holds(*library, "b = buffer(4)", "sut.fill(b, 3) == null", "data(b) == b'xxx\\x00'", "size(b) == 4", "b[0] = 65",
          "b[0] == 65", "data(buffer(b'ab')) == b'ab'", "sut.total([1.5, 2], 2) == 3.5", "a = sut.int.new([5, 6])",
          "sut.scribble(a) == null", "data(a) == [1, 6]")


def test_structs_are_laid_out_as_the_compiler_does(library):
    holds(*library, "data(sut.moved({'x': 1, 'y': 2}, 3)) == {'x': 4, 'y': 5}",
          "s = sut.shape.new({'name': 'box', 'scale': [1, 2], 'fill': sut.GREEN})", "s.corner.y = 9", "s.next == null",
          "sut.grow(s) == null",
          "[s.name, s.scale, s.corner.x, s.next.corner.y, s.fill] == ['box', [1.0, 4.0], 1, 9, 5]",
          "sut.same_bits({'real': 1.0}).bits == 0x3f800000",
          "f = sut.flags.new({'low': 7, 'mid': -16, 'tag': 1, 'wide': -549755813888})", "f.mid == -16",
          "sut.read_flags(f) == -549755813896", "sut.read_tight({'a': 1, 'b': 77}) == 77", "size(sut.tight) == 5",
          "data(sut.swapped({'a': 1, 'b': 2, 'c': 3})) == {'a': 2.0, 'b': 1.0, 'c': -3.0}")


def test_functions_can_be_passed_and_called_through_pointers(library):
    holds(*library, "sut.apply(sut.twice, 4) == 8", "t = sut.table.new({'twice': sut.twice})", "t.twice(5) == 10")


def test_a_string_that_the_target_keeps_stays_valid(library):
    holds(*library, "sut.keep('a long enough text' + '!') == null", "sut.pick('other text of that size', null) != ''",
          "sut.recall() == 'a long enough text!'")


def test_a_library_of_the_system_and_variadic_arguments(tmp_path):
    target = {"driver": "native", "library": "libc.so.6",
              "functions": ["int snprintf(out char text[32], size_t size, const char* format, ...);"]}
    holds(tmp_path, target, "sut.snprintf(32, '%d %s %.1f', -4, 'b', 2.5).text == '-4 b 2.5'")


@pytest.mark.parametrize("line, words", [
    ("sut.narrow(128) == 0", "128 does not fit 'signed char'"),
    ("sut.narow(1) == 0", "did you mean 'narrow'"),
    ("sut.divide(1, 2, 3) == 0", "'out' parameters are left out"),
    ("sut.scribble([1]) == null", "mark it const or inout"),
    ("sut.grow(sut.point.new()) == null", "does not fit 'shape*'"),
    ("sut.point.new().z == 0", "has no 'z'"),
    ("buffer(2)[2] == 0", "has no item 2"),
])
def test_a_wrong_call_is_the_agents_mistake(library, line, words):
    assert words in mistake_in(*library, line)


def test_writing_past_a_buffer_is_a_failure(library):
    skip_if_sanitized()
    assert "wrote past the end" in failure_of(*library, "sut.fill(buffer(4), 5) == null")["message"]


def test_a_crash_names_the_function_and_its_line(library):
    failure = failure_of(*library, "sut.crash(null) == 0")
    line = next(number for number, text in enumerate((library[0] / "target.c").open(), 1) if "crash" in text)
    assert failure["kind"] == "crash" and "crash (" in failure["stack"] and f"target.c:{line})" in failure["stack"]


@pytest.mark.parametrize("sanitizer, call, words", [
    ("address", "sut.peek(buffer(4), 4)", "heap-buffer-overflow"),
    ("undefined", "sut.add(2147483647, 1)", "signed integer overflow"),
    ("address,undefined", "sut.add(2147483647, 1)", "signed integer overflow"),
    ("address,undefined", "sut.peek(buffer(4), 4)", "heap-buffer-overflow"),
])
def test_a_sanitizers_report_is_the_message(tmp_path, sanitizer, call, words):
    skip_if_sanitized()
    source = "int peek(char* p, int i) { return p[i]; }\nint add(int a, int b) { return a + b; }\n"
    target = {"driver": "native", "library": compile_library(tmp_path, source, "target.c", f"-fsanitize={sanitizer}"),
              "functions": ["int peek(char* p, int i)", "int add(int a, int b)"]}
    failure = failure_of(tmp_path, target, "sut.add(1, sut.peek(buffer(4), 3)) == 1", f"{call} == 0")
    assert failure["kind"] == "crash" and words in failure["message"] and call in failure["message"]
    assert "target.c:" in failure["stack"]


@pytest.mark.parametrize("settings, at, words", [
    ({"functions": ["int f(sizet n)"]}, "sizet", "did you mean 'size_t'"),
    ({"functions": ["int f(int a int b)"]}, "int b", "expected ')'"),
    ({"functions": ["f(int a)"]}, "f(int", "needs a return type"),
    ({"functions": ["int f(out int a)"]}, "out int", "needs a pointer"),
    ({"functions": ["int f(out char* text)"]}, "text)", "say how long"),
    ({"functions": ["int f(void); int g(void);"]}, "int g", "an item of its own"),
    ({"types": ["struct a { struct a inner; };"]}, "a {", "unknown type 'a'"),
    ({"types": ["enum { A = 1 / 0 };"]}, "/ 0", "cannot be divided"),
    ({"types": "typedef int " + "(*" * 300 + "p" + ")" * 300}, "", "nested"),
])
def test_check_places_mistakes_in_c_text(tmp_path, settings, at, words):
    agent = write_agent(tmp_path, target={"driver": "native", "library": "x", **settings}, commands=[{"name": "a"}])
    status, report = covey_json("check", agent)
    problem = report["problems"][0]
    assert status == 2 and words in problem["message"]
    assert agent.read_text().splitlines()[problem["line"] - 1][problem["column"] - 1:].startswith(at)


def test_the_host_brings_in_nothing_that_a_target_could_bind_to():
    worker = BUILD / "lib/covey/plugins/native/covey-native-worker"
    dynamic = subprocess.check_output(["readelf", "-dW", worker], text=True)
    needed = {line.split("[")[1].split(".so")[0] for line in dynamic.splitlines() if "NEEDED" in line}
    # A newer RE2 needs Abseil, whose names carry its release, so that no other build of it can bind to them.
    assert {name for name in needed if not name.startswith(("ld-", "libabsl_"))
            } <= {"libstdc++", "libm", "libgcc_s", "libc", "libcctz", "libasan", "libubsan"}
    exported = subprocess.check_output(["nm", "-DC", "--defined-only", worker], text=True)
    assert not [line for line in exported.splitlines() if any(word in line for word in ("covey", "re2", "ffi_"))]
