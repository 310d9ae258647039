"""A draft of a C header has the compiler's layouts, and gives each pointer what it needs."""
import json
import random

import pytest
from c_drafts import drafted, passes
from covey import run, write_agent

SCALARS = ["char", "short", "int", "long long", "float", "double"]


def random_struct(dice, name):
    """Its text, and the fields that hold one number."""
    packing = dice.choice([None, None, 1, 2, 4])
    fields, numbers = [], []
    for index in range(dice.randint(1, 6)):
        kind, field = dice.choice(SCALARS), f"f{index}"
        form = dice.choice(["{} {};"] * 3 + ["_Alignas(32) {} {};", "{} {} __attribute__((packed));",
                                             "union {{ {} {}; }};", "{} {}[3];", "unsigned {1} : 5;"])
        fields.append(form.format(kind, field))
        numbers += [] if form.endswith(("];", "5;")) else [field]
    after = dice.choice(["", "", "__attribute__((packed))", "__attribute__((aligned(64)))"])
    text = f"typedef struct {{ {' '.join(fields)} }} {after} {name};"
    return (f"#pragma pack(push, {packing})\n{text}\n#pragma pack(pop)" if packing else text), numbers


@pytest.mark.parametrize("seed", range(2))
def test_a_struct_has_the_layout_that_the_compiler_gives_it(tmp_path, seed):
    dice = random.Random(seed)
    header, source, invariants = [], [], []
    for name in (f"s{index}" for index in range(25)):
        text, numbers = random_struct(dice, name)
        header += [text, f"void {name}_init({name}* it);", f"long {name}_bytes(void);"]
        filling = "".join(f"it->{field} = {value};" for value, field in enumerate(numbers, 1))
        source += [f"void {name}_init({name}* it) {{ assert((size_t)it % _Alignof({name}) == 0); {filling} }}",
                   f"long {name}_bytes(void) {{ return sizeof({name}); }}"]
        invariants += [f"the_{name}.{field} == {value}" for value, field in enumerate(numbers, 1)]
        invariants.append(f"size(sut.{name}) == sut.{name}_bytes()")
    path, _ = drafted(tmp_path, "\n".join(header), "\n".join(source))
    path.write_text(json.dumps({**json.loads(path.read_text()), "invariants": invariants}))
    passes(path, 500)


POINTERS = {
    "void identity(double cells[16])": "for (int i = 0; i < 16; i++) cells[i] = 1;",
    "void turn(float m[4][4], const float by[3])": "m[3][3] = by[2];",
    "void digest(const unsigned char key[32], unsigned char out[20])": "out[19] = key[31];",
    "int label(char name[12])": "return strlen(name);",
    "int total(int n, const int items[n])": "int sum = 0; while (n--) sum += items[n]; return sum;",
    "void scale(size_t count, double* values)": "while (count--) values[count] *= 2;",
    "int dot(const int* a, const int* b, size_t n)": "int sum = 0; while (n--) sum += a[n] * b[n]; return sum;",
    "void add(int* dst, const int* a, size_t n)": "while (n--) dst[n] += a[n];",
}


def test_an_array_is_as_long_as_the_header_says(tmp_path):
    path, skipped = drafted(tmp_path, ";".join(POINTERS) + ";",
                            "\n".join(f"{head} {{ {body} }}" for head, body in POINTERS.items()), "-fsanitize=address")
    assert not skipped
    passes(path)


@pytest.mark.parametrize("head, body", [
    ("void sort(int* values, size_t n)", "assert(n < 2 || values[0] <= values[1]);"),
    ("void bump(int* counter)", "assert(*counter != 5);")])
def test_a_pointer_that_is_not_const_is_an_input_too(tmp_path, head, body):
    path, _ = drafted(tmp_path, head + ";", f"{head} {{ {body} }}")
    assert run(path)[1]["failure"]["kind"] == "crash"


def test_a_maker_may_have_an_out_parameter(tmp_path):
    path, _ = drafted(tmp_path, "typedef struct doc doc; doc* doc_parse(const char* text, const char** end);"
                                "void doc_free(doc* it);",
                      "doc* doc_parse(const char* text, const char** end) { *end = text; return malloc(4); }"
                      "void doc_free(doc* it) { free(it); }")
    passes(path)


def test_a_struct_that_the_library_hands_out_is_not_made_up(tmp_path):
    _, skipped = drafted(tmp_path, "typedef struct { int* cells; } row; row* row_of(int n, ...); int first(row* it);"
                                   "int one(void);",
                         "row* row_of(int n, ...) { return 0; } int first(row* it) { return *it->cells; }"
                         "int one(void) { return 1; }")
    assert skipped["first"] == "nothing that the draft calls makes a row"


def test_an_agent_may_write_an_alignment_where_c_has_one(tmp_path):
    def problems(text):
        agent = write_agent(tmp_path, target={"driver": "native", "library": "libc.so.6", "types": [text]}, commands=[
            {"name": "measure", "assert": "size(sut.wide) == 64"}])
        report = run(agent, "--steps", 1)[1]
        return [problem["message"] for problem in report.get("problems", [])] or report["verdict"]

    assert problems("typedef struct { char a; alignas(32) char b; } wide;") == "passed"
    assert "power of two" in problems("typedef struct { alignas(24) char a; } wide;")[0]
    assert "only a struct" in problems("typedef int wide __attribute__((aligned(64)));")[0]
