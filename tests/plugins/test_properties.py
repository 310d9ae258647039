"""Seeded random cases, each held to an answer that is not ours: the C compiler's, or a value's own."""
import random
import sys

import pytest
from covey import run, write_agent
from targets import compile_library, holds

INTEGERS = {"signed char": 8, "unsigned char": 8, "short": 16, "int": 32, "unsigned": 32, "long": 64}


def random_struct(rng, earlier):
    """Its definition, and the numbers in it as paths."""
    fields, paths = [], []
    for name in "abcde"[:rng.randint(1, 5)]:
        kind, shape = rng.choice([*INTEGERS, "float", "double"]), rng.random()
        if shape < 0.2 and earlier:
            inner = rng.choice(list(earlier))
            fields.append(f"{inner} {name};")
            paths += [f"{name}.{path}" for path in earlier[inner]]
        elif shape < 0.35:
            fields.append(f"{kind} {name}[{rng.randint(1, 3)}];")
        else:
            width = f" : {rng.randint(7, INTEGERS[kind])}" if shape < 0.55 and kind in INTEGERS else ""
            fields.append(f"{kind} {name}{width};")
            paths.append(name)
    is_union = rng.random() < 0.2
    return f"{'union' if is_union else 'struct'} {{ {' '.join(fields)} }}", paths[:1] if is_union else paths


def test_any_struct_is_laid_out_and_passed_as_the_compiler_does(tmp_path):
    rng, structs, types, functions, lines = random.Random(1), {}, [], {}, []
    for index in range(150):
        name = f"t{index}"
        definition, paths = random_struct(rng, dict(list(structs.items())[:10]))
        structs[name] = paths
        types.append(f"typedef {definition} {name};")
        functions[f"long size_{name}(void)"] = f"return sizeof({name});"
        functions[f"{name} bump_{name}(int by, {name} s)"] = "".join(f"s.{at} += by; " for at in paths) + "return s;"
        lines += [f"size(sut.{name}) == sut.size_{name}()", f"s = sut.{name}.new()",
                  *(f"s.{path} = {at}" for at, path in enumerate(paths)), f"s = sut.bump_{name}(3, s)",
                  *(f"s.{path} == {at + 3}" for at, path in enumerate(paths))]
    source = "\n".join(types + [f"{head} {{ {body} }}" for head, body in functions.items()])
    holds(tmp_path, {"driver": "native", "library": compile_library(tmp_path, source), "types": types,
                     "functions": list(functions)}, *lines)


ECHO_PROGRAM = """
import json, os
with open(os.environ["COVEY_REQUESTS"]) as requests, open(os.environ["COVEY_REPLIES"], "w") as replies:
    for request in map(json.loads, requests):
        print(json.dumps({"id": request["id"], "value": (request.get("args") or [0])[0]}), file=replies, flush=True)
"""


@pytest.mark.parametrize("file, source, target", [
    ("echo.py", "def echo(value): return value", {"driver": "python", "module": "./echo.py"}),
    ("echo.js", "exports.echo = value => value;", {"driver": "node", "module": "./echo.js"}),
    ("echo.py", ECHO_PROGRAM, {"driver": "process", "command": [sys.executable, "echo.py"]}),
])
def test_any_plain_value_comes_back_as_it_went(tmp_path, file, source, target):
    (tmp_path / file).write_text(source)
    scalar = ("any.of([null, any.bool(), any.int(-9223372036854775807, 9223372036854775807), any.int(-3, 3), "
              "any.double(-1e300, 1e300), any.string(0, 40), any.string(0, 2, 'aé😀')])")
    agent = write_agent(tmp_path, target=target, definitions={"scalar": scalar}, commands=[
        {"name": "scalar", "arrange": "v = scalar", "assert": "sut.echo(v) == v"},
        {"name": "nested", "arrange": "v = any.list(0, 6, {any.string(0, 3): any.list(0, 3, scalar), 'four': scalar})",
         "assert": "sut.echo(v) == v"}])
    report = run(agent, "--steps", 3000)[1]
    assert report["verdict"] == "passed", report["failure"] or report["problem"]
