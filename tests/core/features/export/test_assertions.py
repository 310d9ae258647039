"""What an exported test checks."""
import json
import random
import subprocess

import pytest
from covey import covey
from exporting import catch2, edit, export, fails_until_mended, one_call, pytest_on, trace_of
from targets import compile_library


def test_a_test_fails_on_any_result_that_breaks_the_assertion_and_on_the_lines_after_it(tmp_path):
    test = export(
        tmp_path,
        "pytest",
        "test_m.py",
        **one_call(tmp_path, "def f(): return ['a', 'a']", "size(y.distinct()) == 2", "y[0] == 'a'"),
    )
    for other in ("['b', 'b']", "['b', 'a']"):
        (tmp_path / "m.py").write_text(f"def f(): return {other}")
        assert subprocess.run(pytest_on(test), capture_output=True).returncode == 1
    fails_until_mended(pytest_on(test), edit(tmp_path / "m.py", "['b', 'a']", "['a', 'cc']"))


def test_an_assertion_that_cannot_be_said_is_refused_if_it_failed_and_else_left_out(tmp_path):
    source = "def f(): return '2020-01-01T00:00:00Z'"
    trace = trace_of(tmp_path, **one_call(tmp_path, source, "timestamp(y).getFullYear() == 2021"))
    refused = covey("export", trace, "-o", tmp_path / "test_m.py")
    assert refused.returncode == 2 and "there is no 'timestamp' there" in refused.stderr
    assert not (tmp_path / "test_m.py").exists()
    test = export(
        tmp_path, "pytest", "test_m.py", **one_call(tmp_path, source, "timestamp(y).getFullYear() == 2020", "y == ''")
    )
    assert "# Not checked, since there is no 'timestamp' there" in test.read_text()


@pytest.mark.parametrize(
    "driver, format, name",
    [
        ("python", "pytest", "test_b.py"),
        ("node", "node-test", "b.test.js"),
        ("native", "catch2", "b_test.cpp"),
        ("shell", "shell", "b.sh"),
    ],
)
def test_a_model_that_depends_on_results_follows_the_mended_target(tmp_path, driver, format, name):
    """The faulty box takes a third item, and the mended one refuses it."""
    file, source = {
        "python": ("box.py", "def put(held): return held < 3"),
        "node": ("box.cjs", "exports.put = held => held < 3;"),
        "native": ("box.c", "_Bool put(int held) { return held < 3; }"),
        "shell": ("box", "#!/bin/bash\n(($1 < 3))"),
    }[driver]
    (tmp_path / "package.json").write_text('{"type": "module"}')

    def build(text):
        (tmp_path / file).write_text(text)
        (tmp_path / file).chmod(0o755)
        return driver == "native" and compile_library(tmp_path, text, file)

    library = build(source)
    settings = {"native": {"library": library, "functions": ["bool put(int x)"]}, "shell": {}}.get(
        driver, {"module": f"./{file}"}
    )
    test = export(
        tmp_path,
        format,
        name,
        target={"driver": driver, **settings},
        state={"model": []},
        invariants=["size(model) <= 2"],
        commands=[
            {
                "name": "put",
                "act": "ok = sut.run(['./box', size(model)]).code == 0"
                if driver == "shell"
                else "ok = sut.put(size(model))",
                "adapt": "if ok: model += ['x']",
            }
        ],
    )
    command = {"python": pytest_on(test), "node": ["node", "--test", test], "shell": [test]}.get(driver)
    fails_until_mended(command or catch2(test, tmp_path / library), lambda: build(source.replace("< 3", "< 2")))


def random_claim(rng, depth):
    """A test of `a`, `items` and `text`, which the target gives."""

    def number(depth):
        forms = ["a", "size(items)", "items[1]", "items.last()", "size(text)", "items.sum()", str(rng.randint(-3, 3))]
        if depth:
            x, y = number(depth - 1), number(depth - 1)
            forms += [f"({x} {sign} {y})" for sign in "+-*"] + [
                f"({x} / 2)",
                f"({x} % 3)",
                f"math.least({x}, {y})",
                f"({random_claim(rng, depth - 1)} ? {x} : {y})",
                f"size(items.filter(i, i > {x}))",
                f"items.fold(sum, {x}, i, sum + i)",
                f"[{x}, {y}].sort()[0]",
            ]
        return rng.choice(forms)

    forms = [
        f"{number(depth)} {rng.choice(['==', '!=', '<', '>='])} {number(depth)}",
        f"{number(depth)} in items",
        f"items.exists(i, i == {number(depth)})",
        f"text.contains(string({number(depth)}))",
        f"items.map(i, i + 1).reverse() == [{number(0)}, 0, 4]",
    ]
    if depth:
        x, y = random_claim(rng, depth - 1), random_claim(rng, depth - 1)
        forms += [f"({x}) && ({y})", f"({x}) || ({y})", f"!({x})"]
    return f"({rng.choice(forms)})"


@pytest.mark.parametrize(
    "driver, format, name", [("python", "pytest", "test_a.py"), ("node", "node-test", "a.test.mjs")]
)
def test_any_assertion_that_holds_in_covey_holds_in_the_test(tmp_path, driver, format, name):
    rng = random.Random(1)
    claims = [random_claim(rng, 2) for _ in range(150)]
    known = "cel.bind(a, -7, cel.bind(items, [3, -1, 2], cel.bind(text, 'é-1😀', [%s])))" % ", ".join(claims)
    truths = json.loads(covey("eval", known).stdout)
    module = tmp_path / ("given.py" if driver == "python" else "given.js")
    module.write_text(("given = " if driver == "python" else "exports.given = ") + "[-7, [3, -1, 2], 'é-1😀', 'faulty']")
    test = export(
        tmp_path,
        format,
        name,
        target={"driver": driver, "module": f"./{module.name}"},
        commands=[
            {
                "name": "look",
                "act": ["a = sut.given[0]", "items = sut.given[1]", "text = sut.given[2]"],
                "assert": [
                    *(claim if truth else f"!{claim}" for claim, truth in zip(claims, truths)),
                    "sut.given[3] == 'fine'",
                ],
            }
        ],
    )
    assert test.read_text().count("assert" if driver == "python" else "check(") > 75
    command = pytest_on(test) if driver == "python" else ["node", "--test", test]
    fails_until_mended(command, edit(module, "faulty", "fine"))


def test_statements_that_start_at_a_call_or_call_a_definition_are_exported(tmp_path):
    source = "class Box: level = 0\nthe = Box()\ndef box(): return the\ndef f(): return the.level - 1"
    agent = one_call(tmp_path, source, "y == two() + 3",
                     act=["sut.box().level = two()", "if true: sut.box().level += 3", "y = sut.f()"])
    test = export(tmp_path, "pytest", "test_m.py", definitions={"two": "2"}, **agent)
    fails_until_mended(pytest_on(test), edit(tmp_path / "m.py", " - 1", ""))
