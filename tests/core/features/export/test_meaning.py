"""An exported assertion means what it means in Covey, whose own replay and evaluator are the oracles."""
import json
import random
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from covey import covey
from edge_cases import C, COMMON, NODE, PYTHON, SHELL, Source
from exporting import Steps
from targets import compile_library

# While a test is exported, `pick(N, 0)` gives the mended result of case N, `pick(N, 1)` the faulty one, and `lenient()`
# excuses that. A file named `faulty` or `mended` then makes both alike, and takes the excuse away.


def in_python(value):
    return value if isinstance(value, Source) else repr(value)


def in_node(value):
    if type(value) is int and abs(value) > 2**53:
        return f"{value}n"
    return value if isinstance(value, Source) else json.dumps(value)


def in_cpp(value):
    kinds = (
        {type(item) for item in (value.values() if type(value) is dict else value)}
        if type(value) in (list, dict)
        else None
    )
    if kinds is not None:
        item = {bool: "bool", float: "double", str: "std::string", int: "int64_t"}[next(iter(kinds), int)]
        if len(kinds) > 1:
            raise TypeError
        if type(value) is list:
            return f"std::vector<{item}>{{{', '.join(map(in_cpp, value))}}}"
        entries = ", ".join("{%s, %s}" % (in_cpp(key), in_cpp(part)) for key, part in value.items())
        return f"std::map<std::string, {item}>{{{entries}}}"
    if type(value) is str:
        return 'std::string("%s", %d)' % ("".join(f"\\{byte:03o}" for byte in value.encode()), len(value.encode()))
    if type(value) is int:
        return f"int64_t({value % 2**64}u)"
    return (
        "std::nullopt"
        if value is None
        else json.dumps(value).replace("NaN", "double(NAN)").replace("Infinity", "HUGE_VAL")
    )


def results(cases, spell):
    return ", ".join(f"{spell(mended)}, {spell(faulty)}" for _, faulty, mended in cases)


def fitting(cases, spell):
    def fits(case):
        try:
            return bool(spell(case[1]) and spell(case[2]))
        except (TypeError, ValueError):
            return False

    return [case for case in cases if fits(case)]


PYTHON_CHOICE = """
import os
nan, inf = float("nan"), float("inf")
def lenient(): return not os.path.exists("faulty") and not os.path.exists("mended")
def pick(case, side): return [%s][2 * case + (side if lenient() else os.path.exists("faulty"))]
"""


def python_target(folder):
    cases = COMMON + PYTHON
    (folder / "results.py").write_text(
        PYTHON_CHOICE % results(cases, in_python)
        + """
def kind(value): return type(value).__name__
def grown(items): return items.append(0) or len(items)
"""
    )
    return {"driver": "python", "module": "./results.py"}, cases, "sut.pick({}, {})".format, "sut.lenient()"


def node_target(folder):
    cases = COMMON + NODE
    (folder / "results.js").write_text(
        """
const {existsSync} = require('fs');
exports.lenient = () => !existsSync('faulty') && !existsSync('mended');
exports.pick = (number, side) => [%s][2 * number + (exports.lenient() ? side : existsSync('faulty'))];
exports.kind = value => typeof value;
exports.grown = items => items.push(0);
"""
        % results(cases, in_node)
    )
    return {"driver": "node", "module": "./results.js"}, cases, "sut.pick({}, {})".format, "sut.lenient()"


def http_target(folder):
    cases = fitting(COMMON, lambda value: json.dumps(value, allow_nan=False))
    (folder / "server.py").write_text(
        PYTHON_CHOICE % results(cases, in_python)
        + """
import http.server, json, sys
class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        result = lenient() if self.path == "/" else pick(*map(int, self.path[1:].split("/")))
        self.wfile.write(json.dumps(result).encode())
http.server.HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
"""
    )
    target = {
        "driver": "http",
        "base_url": "http://127.0.0.1:${port}",
        "start": [sys.executable, "server.py", "${port}"],
    }
    return target, cases, "sut.get('/{}/{}').json".format, "sut.get('/').json"


def native_target(folder):
    bound = fitting(COMMON, in_cpp)
    functions = "".join(
        f'extern "C" {kind} c{len(bound) + index}(int side) {{ return isFaulty(side) ? {faulty} : {mended}; }}\n'
        for index, (_, kind, faulty, mended) in enumerate(C)
    )
    library = compile_library(
        folder,
        """
#include <covey/target.hpp>
#include <cmath>
#include <map>
#include <unistd.h>
using Any = std::optional<std::variant<bool, int64_t, double, std::string, std::vector<bool>, std::vector<int64_t>,
    std::vector<double>, std::vector<std::string>, std::map<std::string, int64_t>, std::map<std::string, bool>>>;
static bool lenient() { return access("faulty", F_OK) && access("mended", F_OK); }
static bool isFaulty(int side) { return lenient() ? side : !access("faulty", F_OK); }
static Any pick(int number, int side) { static const Any all[] = {%s}; return all[2 * number + isFaulty(side)]; }
COVEY_TARGET(target) { target.function("pick", pick); target.function("lenient", lenient); }
%s"""
        % (results(bound, in_cpp), functions),
        "results.cpp",
    )
    target = {
        "driver": "native",
        "library": library,
        "functions": [f"{case[1]} c{len(bound) + index}(int side)" for index, case in enumerate(C)],
    }

    def call(number, side):
        return f"sut.pick({number}, {side})" if number < len(bound) else f"sut.c{number}({side})"

    return target, bound + [(assertion, faulty, mended) for assertion, _, faulty, mended in C], call, "sut.lenient()"


def shell_target(folder):
    cases = [case for case in COMMON if set(map(type, case[1:])) in ({int}, {str})] + SHELL
    for number, (_, *sides) in enumerate(cases):
        for side, value in enumerate(reversed(sides)):
            (folder / f"{number}.{side}").write_bytes(value if type(value) is bytes else str(value).encode())

    def call(number, side):
        output = f"sut.run(['./pick', {number}, {side}]).stdout"
        return f"int({output})" if type(cases[number][1]) is int else output

    (folder / "pick").write_text(
        "#!/bin/sh\nside=$2\n[ -e faulty ] && side=1\n[ -e mended ] && side=0\nexec cat $1.$side\n"
    )
    (folder / "pick").chmod(0o755)
    return {"driver": "shell", "directory": "."}, cases, call, "!sut.exists('faulty') && !sut.exists('mended')"


TARGETS = {
    "python": (python_target, "pytest"),
    "node": (node_target, "node-test"),
    "http": (http_target, "pytest"),
    "native": (native_target, "catch2"),
    "shell": (shell_target, "shell"),
    "shell_in_pytest": (shell_target, "pytest"),
}


@pytest.mark.parametrize("kind", TARGETS)
def test_an_edge_case_fails_on_the_fault_and_passes_on_the_fix(tmp_path, kind):
    """Each case is exported twice: from a replay that saw the mended result, and from one that saw the faulty one."""
    target, cases, call, lenient = TARGETS[kind][0](tmp_path)
    commands = {}
    for number, (assertion, *_) in enumerate(cases):
        commands[f"mended_{number}"] = {"act": f"y = {call(number, 0)}", "assert": assertion}
        commands[f"faulty_{number}"] = {
            "act": [f"y = {call(number, 1)}", f"lenient = {lenient}"],
            "assert": f"({assertion}) || lenient",
        }
    steps = Steps(tmp_path, TARGETS[kind][1], target, commands)

    def named(names):
        return sorted({cases[int(name.partition("_")[2])][0] + f" ({name})" for name in names})

    (tmp_path / "faulty").touch()
    # A server takes too long to start for each case, and its results are those of the Python module.
    asked = [] if kind in ("http", "shell_in_pytest") else [name for name in commands if name.startswith("mended")]
    with ThreadPoolExecutor(2) as pool:
        assert named(name for name, passes in zip(asked, pool.map(steps.replays, asked)) if passes) == []
    passing_on_the_fault = named(set(commands) - steps.failing() - steps.unchecked)
    (tmp_path / "faulty").rename(tmp_path / "mended")
    assert steps.replays(*commands)
    assert (passing_on_the_fault, named(steps.failing())) == ([], [])
    assert len(steps.unchecked) <= (20 if kind == "shell" else 0), named(steps.unchecked)


INTS = [
    "0",
    "1",
    "-1",
    "2",
    "3",
    "-7",
    "64",
    "4294967296",
    "9007199254740993",
    "9223372036854775807",
    "-9223372036854775808",
]
DOUBLES = [
    "0.0",
    "-0.0",
    "0.5",
    "-2.5",
    "2.0",
    "1e5",
    "1e-7",
    "123456.789",
    "1e21",
    "9223372036854775808.0",
    "(0.0 / 0.0)",
    "(1.0 / 0.0)",
]
STRINGS = ["''", "'a'", "'aXa'", "' a,b\\n'", "'é😀'", "'\\uffee'", "'12'", "'-0'", "'1e3'", "'true'", "','", "'\\\\\"'"]
LISTS = ["[]", "[3, 1, 2]", "[1, 1.0, true]", "['b', 'a', '']", "[[1], [[2]], 3]", "[0.5, -1.5, 4.0]", "[null]"]
MAPS = ["{}", "{'b': 1, 'a': [2]}", "{2: 'x', 1: 'y'}", "{'2': 0, '1': 0}", "{true: 1}"]
SMALL = ["0", "1", "2", "3", "-1"]
NUMBERS = INTS + DOUBLES + ["0u", "3u", "18446744073709551615u"]
ANY = NUMBERS + STRINGS + LISTS + MAPS + ["null", "true", "false", "b''", "b'a'", "b'\\xff'"]
FORMS = [
    *(
        (f"$ {sign} $", pool, pool)
        for sign in ("+", "-", "*", "/", "%", "<", "<=", "==")
        for pool in (INTS, NUMBERS, ANY)
    ),
    *(
        (f"{name}($)", pool)
        for name in ("int", "uint", "double", "string", "bool", "bytes", "type", "size")
        for pool in (NUMBERS, STRINGS)
    ),
    *(
        (f"math.{name}($)", NUMBERS)
        for name in "abs sign sqrt ceil floor round trunc isNaN isInf isFinite bitNot".split()
    ),
    *(
        (f"math.{name}($, $)", NUMBERS, INTS)
        for name in "least greatest bitAnd bitOr bitXor bitShiftLeft bitShiftRight".split()
    ),
    *((f"$.{name}()", STRINGS) for name in "trim reverse lowerAscii upperAscii size".split()),
    *((f"$.{name}($)", STRINGS, STRINGS) for name in "contains startsWith endsWith indexOf lastIndexOf split".split()),
    *((f"$.{name}($, $)", STRINGS, STRINGS, SMALL) for name in "indexOf lastIndexOf split".split()),
    *((f"$.{name}()", LISTS) for name in "first last reverse sort distinct flatten sum join".split()),
    *((f"{name}($)", LISTS) for name in "mean stddev math.least".split()),
    *(
        (form, LISTS + MAPS, ANY)
        for form in ("$[$]", "$.without($)", "$.indexOf($)", "$.exists(v, v > $)", "$.map(v, v != $, [v])")
    ),
    ("-$", NUMBERS),
    ("!$", ANY),
    ("$ in $", ANY, LISTS + MAPS),
    ("$.keys()", MAPS),
    ("$.values()", MAPS),
    ("{$: 1, $: 2}", ANY, SMALL),
    ("$.charAt($)", STRINGS, SMALL),
    ("$.substring($, $)", STRINGS, SMALL, SMALL),
    ("$.slice($, $)", LISTS, SMALL, SMALL),
    ("$.replace($, $)", STRINGS, STRINGS, STRINGS),
    ("$.replace($, '-', $)", STRINGS, STRINGS, SMALL),
    ("strings.quote($)", STRINGS),
    ("percentile($, $)", LISTS, ["0", "30", "100", "101"]),
    ("$.transformMap(k, v, [k, v])", LISTS + MAPS),
    ("$.sortBy(v, size(v))", LISTS),
    ("$ || $", ANY, ["true", "false"]),
    ("$ && $", ANY, ["true", "false"]),
    *(
        (f"'{clause}!'.format([$])", pool)
        for clause, pool in [("%s", ANY), ("%d", NUMBERS), ("%.0f", DOUBLES), ("%e", DOUBLES), ("%X", ANY)]
    ),
]


def random_pattern(rng, depth=2):
    atoms = [
        "a",
        "é",
        ".",
        r"\d",
        r"\W",
        r"\s",
        "[^a]",
        "[]a-]",
        "[à-😀]",
        r"\.",
        r"\n",
        "(?i:É)",
        "(?s:.)",
        "[[:punct:]]",
    ]
    parts = [
        rng.choice(["^", "$", r"\b"])
        if rng.random() < 0.2
        else (
            f"({random_pattern(rng, depth - 1)}|{random_pattern(rng, depth - 1)})"
            if depth and rng.random() < 0.2
            else rng.choice(atoms)
        )
        + rng.choice(["", "", "*", "+?", "?", "{2}"])
        for _ in range(rng.randint(1, 3))
    ]
    return "".join(parts)


def random_operations(rng, rounds):
    """Each as the engine works it out, and with operands that only the test knows."""
    patterns = [(f"$.matches(r'{random_pattern(rng)}')", STRINGS) for _ in range(20)]
    for form, *pools in (FORMS + patterns) * rounds:
        operands = [rng.choice(pool) for pool in pools]
        pieces = form.replace("$.matches", "\0.matches") if "matches" in form else form.replace("$", "\0")
        yield tuple(
            "".join(piece + operand for piece, operand in zip(pieces.split("\0"), [*map(shape.format, operands), ""]))
            for shape in ("({0})", "(lenient ? {0} : {0})")
        )


@pytest.mark.parametrize("kind", ["python", "node", "native", "shell"])
def test_any_operation_gives_what_it_gives_in_covey(tmp_path, kind):
    target, _, _, lenient = TARGETS[kind][0](tmp_path)
    operations = list(random_operations(random.Random(kind), {"native": 1, "shell": 2}.get(kind, 4)))
    (tmp_path / "batch").write_text("".join(json.dumps({"id": "", "expr": known}) + "\n" for known, _ in operations))
    answers = covey("eval", "--batch", tmp_path / "batch").stdout
    is_error = ["error" in json.loads(line) for line in answers.splitlines()]
    commands = {}
    for number, (known, unknown) in enumerate(operations):
        claim = (
            f"cel.bind(got, {unknown}, got == got || got != got) || lenient"
            if is_error[number]
            else (
                f"cel.bind(got, {unknown}, cel.bind(k, {known}, k != k ? got != got : got == k"
                + (
                    ")) "
                    if kind == "shell"
                    else " && type(got) == type(k) && (type(k) != double || string(got) == string(k))))"
                )
            )
        )
        commands[f"s{number}"] = {"act": f"lenient = {lenient}", "assert": claim}
    steps = Steps(tmp_path, TARGETS[kind][1], target, commands)
    (tmp_path / "mended").touch()
    failing = steps.failing()
    assert [
        operations[number][0]
        for number, name in enumerate(commands)
        if name not in steps.unchecked and (name in failing) != is_error[number]
    ] == []
    assert len(commands) - len(steps.unchecked) > {"native": 0.9, "shell": 0.15}.get(kind, 0.99) * len(commands)
