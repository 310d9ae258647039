"""Each exported test is run for real: it must fail on the faulty code and pass on the mended code."""
import json
import os
import random
import subprocess
import sys
import tempfile

import pytest
from covey import covey, run, write_agent
from exporting import catch2_libraries, pytest_on
from targets import compile_library, processes_with

NASTY = 'it\'s "q" \\ `touch hit` $(touch hit) ${HOME} %s ??/ é\n*/ """\n\n'


def trace_of(folder, **agent):
    status, report = run(write_agent(folder, 'a "name" $(x)', **agent), "--steps", 3000, "--trace", folder / "t.json")
    assert status == 1, report.get("problem")
    return folder / "t.json"


def export(folder, format, name, **agent):
    """Finds the failure, and exports it into a folder of its own."""
    (folder / "tests").mkdir(exist_ok=True)
    done = covey("export", trace_of(folder, **agent), "--as", format, "-o", folder / "tests" / name)
    assert done.returncode == 0 and "run once, and fails" in done.stdout, done.stderr
    return folder / "tests" / name


def fails_until_mended(command, mend):
    def attempt():
        # Python would trust its cache of a file that was mended within the second, and is of the same size.
        with tempfile.TemporaryDirectory() as cache:
            return subprocess.run(command, capture_output=True, text=True, cwd="/", timeout=120,
                                  env=os.environ | {"PYTHONPYCACHEPREFIX": cache})

    faulty = attempt()
    assert faulty.returncode != 0, faulty.stdout
    mend()
    mended = attempt()
    assert mended.returncode == 0, mended.stdout + mended.stderr


def edit(path, old, new):
    assert old in path.read_text()
    return lambda: path.write_text(path.read_text().replace(old, new))


# The store hands out ids that differ from run to run, and its third entry goes wrong.
STORE = dict(
    constants={"nasty": NASTY},
    definitions={"ids": "model.map(entry, entry.id)"},
    state={"store": None, "model": []},
    commands=[
        {
            "name": "put\nit",
            "arrange": "class = nasty + string(any.int(0, 9))",
            "act": "id = store.put(class, seen)",
            "assert": ["seen.calls.last() == [class]", "!(id in ids)"],
            "adapt": "model += [{'id': id, 'text': class}]",
        },
        {
            "name": "get",
            "condition": "size(model) > 0",
            "arrange": "entry = any.of(model)",
            "act": "r = attempt(store.get(entry.id))",
            "assert": "r.ok && r.value == [entry.text, null]",
        },
    ],
    invariants=["size(store) == size(model)", "data(store).all(id, id in ids)"],
)
STORE["state"]["seen"] = None
STORES = {
    "python": (
        "store.py",
        "pytest",
        "test_store.py",
        "sut.Store()",
        """
import os, uuid
class Store(dict):
    def put(self, text, notify):
        notify(text)
        self[id := uuid.uuid4().hex] = text
        return id
    async def get(self, id):
        if len(self) == 3: FAULT
        return self[id], None
""",
        {
            "wrong": "return self[id][:-1], None",
            "throw": "raise KeyError(id)",
            "exit": "os._exit(0)",
            "hang": "sum(iter(int, 1))",
        },
        "pass",
    ),
    "node": (
        "store.js",
        "node-test",
        "store.test.mjs",
        "sut.new()",
        """
module.exports = class Store extends Map {
  put(text, notify) { notify(text); const id = `i${Math.random()}`; this.set(id, text); return id; }
  async get(id) { if (this.size === 3) { FAULT; } return [super.get(id), undefined]; }
};
""",
        {
            "wrong": "return [super.get(id).slice(1), null]",
            "throw": "throw null",
            "exit": "process.exit(0)",
            "hang": "await new Promise(() => {})",
        },
        "",
    ),
}


@pytest.mark.parametrize("fault", ["wrong", "throw", "exit", "hang"])
@pytest.mark.parametrize("driver", STORES)
def test_pytest_and_node_test(tmp_path, driver, fault):
    file, format, name, make, source, faults, nothing = STORES[driver]
    (tmp_path / file).write_text(source.replace("FAULT", faults[fault]))
    target = {
        "driver": driver,
        "module": f"./{file}",
        "timeout_s": 0.5 if fault == "hang" else 10,
        "env": {"PYTHONDONTWRITEBYTECODE": "1"},
    }
    test = export(
        tmp_path,
        format,
        name.replace(".mjs", ".js") if fault == "throw" else name,
        target=target,
        reset=[f"store = {make}", "seen = recorder()"],
        **STORE,
    )
    assert "covey" not in test.read_text().lower().split("\n", 1)[1].replace(str(tmp_path).lower(), "")
    fails_until_mended(
        pytest_on(test) if driver == "python" else ["node", "--test", test],
        edit(tmp_path / file, faults[fault], nothing),
    )


def one_call(folder, source, *assertions, act="y = sut.f()", **settings):
    """The fields of an agent for a Python module."""
    (folder / "m.py").write_text(source)
    return dict(
        target={"driver": "python", "module": "./m.py", **settings},
        commands=[{"name": "call", "act": act, "assert": list(assertions)}],
    )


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
def test_a_model_that_depends_on_results_follows_the_mended_target(tmp_path, catch2, driver, format, name):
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


COUNTING = "import os, sys\ndef f():\n    {}\n    return 1\n"


@pytest.mark.parametrize(
    "line, why",
    [
        ("if 'pytest' in sys.modules: return 2", "passes although the trace fails"),
        ("if 'pytest' in sys.modules: raise OSError(os.environ['API_KEY'])", "does not fail where and as"),
    ],
)
def test_a_test_that_does_not_fail_as_the_trace_does_is_not_written(tmp_path, line, why):
    trace = trace_of(tmp_path, **one_call(tmp_path, COUNTING.format(line), "y == 2", env={"API_KEY": "made-up-key"}))
    (tmp_path / "tmp").mkdir()
    before = set(tmp_path.rglob("*"))
    done = covey(
        "export",
        trace,
        "-o",
        tmp_path / "test_m.py",
        "--json",
        env={**os.environ, "TMPDIR": str(tmp_path / "tmp"), "PYTHONDONTWRITEBYTECODE": "1"},
    )
    report = json.loads(done.stdout)
    assert (done.returncode, report["verdict"], report["file"]) == (3, "out_of_order", None) and why in report["why"]
    assert "made-up-key" not in done.stdout + done.stderr and set(tmp_path.rglob("*")) == before


def test_the_test_of_a_trace_that_passes_today_must_pass(tmp_path):
    trace = trace_of(tmp_path, **one_call(tmp_path, "def f(): return 10", "y == 1"))
    (tmp_path / "m.py").write_text(COUNTING.format("assert 'pytest' not in sys.modules"))
    assert covey("export", trace, "-o", tmp_path / "test_m.py").returncode == 3
    (tmp_path / "m.py").write_text("def f(): return 1")
    done = covey("export", trace, "-o", tmp_path / "test_m.py", "--json")
    assert done.returncode == 0 and json.loads(done.stdout)["test"] == "passes" and "no longer fails" in done.stderr


def test_without_its_runner_a_test_is_written_and_said_to_be_unchecked(tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    trace = trace_of(tmp_path, **one_call(tmp_path, "def f(): return 1", "y == 2", interpreter="bare/bin/python"))
    done = covey("export", trace, "-o", tmp_path / "test_m.py")
    assert done.returncode == 4 and "was not run" in done.stderr and "has no pytest" in done.stderr
    assert "run once" not in done.stdout and (tmp_path / "test_m.py").exists()


def test_without_a_compiler_a_test_is_written_and_said_to_be_unchecked(tmp_path):
    target = {
        "driver": "native",
        "library": compile_library(tmp_path, "int f(void) { return 1; }"),
        "functions": ["int f(void)"],
    }
    trace = trace_of(tmp_path, target=target, commands=[{"name": "call", "assert": "sut.f() == 2"}])
    done = covey(
        "export", trace, "-o", tmp_path / "t.cpp", "--json", env={**os.environ, "CXX": str(tmp_path / "absent")}
    )
    assert (
        done.returncode == 4 and json.loads(done.stdout)["verdict"] == "inconclusive" and (tmp_path / "t.cpp").exists()
    )


def test_the_trial_run_leaves_no_process(tmp_path):
    line = f"os.system('setsid sh -c \"sleep 300; : {tmp_path}\" >/dev/null 2>&1 &')"
    export(tmp_path, "pytest", "test_m.py", **one_call(tmp_path, COUNTING.format(line), "y == 2"))
    assert not processes_with(f"sleep 300; : {tmp_path}")


@pytest.mark.parametrize(
    "start", ["threading.Timer(0.05, fail).start()", "asyncio.get_event_loop().call_later(0.05, fail)"]
)
def test_an_exception_in_the_background(tmp_path, start):
    source = f"import asyncio, threading\ndef fail(): raise KeyError\ndef f(): {start}\n"
    test = export(tmp_path, "pytest", "test_m.py", **one_call(tmp_path, source, "y == null"))
    fails_until_mended(pytest_on(test), edit(tmp_path / "m.py", "raise KeyError", "pass"))


@pytest.mark.parametrize(
    "driver, format, name",
    [
        ("python", "pytest", "test_s.py"),
        ("node", "node-test", "s.test.cjs"),
        ("native", "catch2", "s_test.cpp"),
        ("shell", "shell", "s.sh"),
    ],
)
def test_a_confined_target_gets_a_scratch_folder_and_secrets_are_read_when_the_test_runs(
    tmp_path, catch2, monkeypatch, driver, format, name
):
    """The target leaves a file in its folder and its home, and gives both secrets, of which it drops one."""
    file, source = {
        "python": (
            "s.py",
            "import os\ndef f(token):\n    open('litter', 'w'), open(os.path.expanduser('~/litter'), 'w')\n"
            "    return os.environ['API_KEY'] + token[1:]",
        ),
        "node": (
            "s.js",
            "exports.f = token => (['.', process.env.HOME].forEach(at =>"
            " require('fs').writeFileSync(`${at}/litter`, '')),"
            " process.env.API_KEY + token.slice(1));",
        ),
        "native": (
            "s.c",
            "#include <stdio.h>\n#include <stdlib.h>\nchar t[999]; char* f(const char* token) {"
            ' sprintf(t, "%s/litter", getenv("HOME")); fopen(t, "w"); fopen("litter", "w");'
            ' sprintf(t, "%s%s", getenv("API_KEY"), &token[1]); return t; }',
        ),
        "shell": ("s", '#!/bin/bash\ntouch litter ~/litter; printf %s "$API_KEY${1:1}"'),
    }[driver]

    def build(text):
        (tmp_path / file).write_text(text)
        (tmp_path / file).chmod(0o755)
        return driver == "native" and compile_library(tmp_path, text, file)

    library = build(source)
    monkeypatch.setenv("TOKEN", "made-up-token")
    settings = {"native": {"library": library, "functions": ["char* f(const char* token)"]}, "shell": {}}.get(
        driver, {"module": f"./{file}"}
    )
    test = export(
        tmp_path,
        format,
        name,
        target={"driver": driver, "confined": True, "env": {"API_KEY": "made-up-key"}, **settings},
        commands=[
            {
                "name": "call",
                "act": "y = sut.run(['./s', env('TOKEN')]).stdout" if driver == "shell" else "y = sut.f(env('TOKEN'))",
                "assert": ["y.startsWith(env('API_KEY'))", "y == env('API_KEY') + env('TOKEN')"],
            }
        ],
    )
    assert "made-up" not in test.read_text().replace("ade-up-token", "")
    command = {"python": pytest_on(test), "node": ["node", "--test", test], "shell": [test]}.get(driver) or catch2(
        test, tmp_path / library
    )
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("TOKEN", "another-token")
    fails_until_mended(
        command,
        lambda: build(source.replace("[1:]", "").replace("(1)", "(0)").replace("[1]", "[0]").replace("1:1", "1")),
    )
    assert not list(tmp_path.rglob("litter"))


def test_assertions_about_a_secret_are_exported_although_the_replay_hides_it(tmp_path, monkeypatch):
    monkeypatch.setenv("TOKEN", "made-up-token")
    agent = one_call(
        tmp_path,
        "def f(x): return x",
        "size(y) == 13",
        "y.startsWith('mad')",
        "n < 2 || y.endsWith('!')",
        act="y = sut.f(env('TOKEN'))",
    )
    agent["commands"][0]["adapt"] = "n += 1"
    test = export(tmp_path, "pytest", "test_m.py", state={"n": 0}, **agent)
    fails_until_mended(pytest_on(test), edit(tmp_path / "m.py", "return x", "return x[:-1] + '!'"))


C_SOURCE = """
#include <stdlib.h>
#include <string.h>
typedef struct { int count; char last[8]; } stats;
typedef struct book { char text[3][200]; stats stats; } book;
book* book_new(void) { return calloc(1, sizeof(book)); }
void book_add(book* b, const char* text, const int* extra)
{ strcpy(b->text[b->stats.count], text); b->stats.count += extra[1]; }
int book_get(book* b, int i, const char** text, stats* s)
{ *text = b->text[i]; *s = b->stats; if (i == 1) { FAULT; } return 0; }
stats book_stats(const book* b, unsigned char* bytes) { bytes[1] = b->stats.count; return b->stats; }
"""
C_AGENT = dict(
    constants={"nasty": NASTY},
    state={"b": None, "model": []},
    reset="b = sut.book_new()",
    commands=[
        {
            "name": "add",
            "condition": "size(model) < 3",
            "act": "sut.book_add(b, nasty, [0, 1])",
            "adapt": "model += [nasty]",
        },
        {
            "name": "get",
            "condition": "size(model) > 0",
            "arrange": "i = any.int(0, size(model) - 1)",
            "act": "new = sut.book_get(b, i)",
            "assert": ["new.result == 0 && new.s.count + 1 > size(model)", "new.text == model[i]"],
        },
    ],
    invariants=[
        "cel.bind(bytes, buffer(2), data(sut.book_stats(b, bytes)) == {'count': size(model), 'last': ''}"
        " && bytes[1] == size(model))"
    ],
)
CPP_SOURCE = """
#include <covey/target.hpp>
#include <stdexcept>
struct Book {
    std::vector<std::string> texts;
    void add(const std::string& text) { texts.push_back(text); }
    std::string get(size_t i) const { return texts.at(i == 1 ? 0 : i); }
    size_t size() const { return texts.size(); }
};
COVEY_TARGET(target)
{
    target.type<Book>("Book").constructor<>().method("add", &Book::add).method("get", &Book::get)
        .field("texts", &Book::texts);
}
"""


@pytest.fixture(scope="module")
def catch2(tmp_path_factory):
    def build(test, library):
        subprocess.run(
            ["c++", "-std=c++17", "-Wall", "-Werror", test, library, *catch2_libraries(), "-o", test.with_suffix("")],
            check=True,
        )
        return [test.with_suffix("")]

    return build


@pytest.mark.parametrize("fault", ['*text = "other"', "exit(0)"])
def test_catch2_for_c(tmp_path, catch2, fault):
    library = compile_library(tmp_path, C_SOURCE.replace("FAULT", fault))
    target = {
        "driver": "native",
        "library": library,
        "types": "typedef struct { int count; char last[8]; } stats;",
        "functions": [
            "book* book_new(void)",
            "void book_add(book* b, const char* text, const int* extra)",
            "int book_get(book* b, int i, out const char** text, out stats* s)",
            "stats book_stats(const book* b, unsigned char* bytes)",
        ],
    }
    test = export(tmp_path, "catch2", "book_test.cpp", target=target, **C_AGENT)
    fails_until_mended(
        catch2(test, tmp_path / library), lambda: compile_library(tmp_path, C_SOURCE.replace("FAULT", ""))
    )


def test_catch2_for_a_write_past_the_end_of_a_buffer(tmp_path, catch2):
    source = "int need(void) { return 4; } void fill(char* b, int n) { for (int i = 0; i <= n; ++i) b[i] = 1; }"
    target = {
        "driver": "native",
        "library": compile_library(tmp_path, source),
        "functions": ["int need(void)", "void fill(char* b, int n)"],
    }
    test = export(
        tmp_path,
        "catch2",
        "fill_test.cpp",
        target=target,
        commands=[
            {
                "name": "fill",
                "act": ["b = buffer(sut.need())", "sut.fill(b, size(b))"],
                "assert": r"data(b) == b'\x01\x01\x01\x01'",
            }
        ],
    )
    fails_until_mended(
        catch2(test, tmp_path / target["library"]), lambda: compile_library(tmp_path, source.replace("<=", "<"))
    )


def test_catch2_for_a_bound_class(tmp_path, catch2):
    library = compile_library(tmp_path, CPP_SOURCE, "book.cpp")
    test = export(
        tmp_path,
        "catch2",
        "book_test.cpp",
        target={"driver": "native", "library": library},
        constants={"nasty": NASTY},
        state={"b": None, "model": []},
        reset="b = sut.Book.new()",
        commands=[
            {
                "name": "add",
                "arrange": "text = nasty + string(size(model))",
                "act": "b.add(text)",
                "adapt": "model += [text]",
            }
        ],
        invariants=[
            "size(b) == size(model)",
            "b.texts == model",
            "attempt(b.get(9)).error == 'std::out_of_range'",
            "lists.range(size(model)).all(i, b.get(i) == model[i])",
        ],
    )
    fails_until_mended(
        catch2(test, tmp_path / library),
        lambda: compile_library(tmp_path, CPP_SOURCE.replace("i == 1 ? 0 : i", "i"), "book.cpp"),
    )


@pytest.mark.parametrize(
    "format, name, fault",
    [
        ("shell", "t.sh", 'echo "$(cat notes)"'),
        ("shell", "t.sh", "sleep 20"),
        ("pytest", "test_t.py", 'echo "$(cat notes)"'),
    ],
)
def test_command_line_programs(tmp_path, format, name, fault):
    tool = tmp_path / "tool"
    tool.write_text(
        f'#!/bin/sh\nif [ "$1" = show ]; then {fault}; else printf %s "$2$SUFFIX" | cat - "$3" >>notes; fi\n'
    )
    tool.chmod(0o755)
    target = {"driver": "shell", "env": {"SUFFIX": NASTY}, "timeout_s": 1 if "sleep" in fault else 10}
    test = export(
        tmp_path,
        format,
        name,
        target=target,
        constants={"nasty": NASTY},
        state={"notes": ""},
        reset="sut.write(nasty.replace('/', ''), nasty)",
        commands=[
            {
                "name": "add\ntouch hit",
                "act": "r = sut.run(['./tool', 'add', nasty, nasty.replace('/', '')])",
                "assert": [
                    "r.code == 0 && r.stderr.trim() == ''",
                    "!sut.exists('hit')",
                    "sut.run(['cat'], {'stdin': nasty}).stdout.contains('$(')",
                ],
                "adapt": "notes += nasty + nasty + nasty",
            },
            {
                "name": "show",
                "condition": "notes != ''",
                "act": "r = sut.run(['./tool', 'show'])",
                "assert": ["sut.read('notes') == notes && !sut.exists('hit')", "r.stdout == notes"],
            },
        ],
    )
    fails_until_mended([test] if format == "shell" else pytest_on(test), edit(tool, fault, "cat notes"))


def test_a_service(tmp_path):
    (tmp_path / "server.py").write_text(
        """
import http.server, json, sys
class Handler(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        text = json.loads(self.rfile.read(int(self.headers["content-length"])))["text"]
        self.send_response(201)
        self.end_headers()
        self.wfile.write(json.dumps({"text": text.strip()}).encode())
http.server.HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
"""
    )
    target = {
        "driver": "http",
        "base_url": "http://127.0.0.1:${port}",
        "start": [sys.executable, "server.py", "${port}"],
    }
    test = export(
        tmp_path,
        "pytest",
        "test_service.py",
        target=target,
        constants={"nasty": NASTY},
        commands=[
            {
                "name": "post",
                "act": "r = sut.post('/', {'json': {'text': nasty}})",
                "assert": ["r.status == 201", "r.json.text == nasty"],
            }
        ],
    )
    fails_until_mended(pytest_on(test), edit(tmp_path / "server.py", ".strip()", ""))


def test_a_stored_run_is_exported_in_the_format_that_fits_and_no_other(tmp_path):
    agent = write_agent(
        tmp_path,
        target={"driver": "python", "module": "math"},
        commands=[{"name": "root", "assert": "sut.isqrt(any.int(0, 9)) < 3"}],
    )
    assert covey("run", agent, cwd=tmp_path).returncode == 1
    refused = covey("export", "last", "--as", "catch2", cwd=tmp_path)
    assert refused.returncode == 2 and "exported as pytest" in refused.stderr
    assert json.loads(covey("export", "last", "--json", cwd=tmp_path).stdout)["file"] == "test_sample.py"
    assert "assert less(done(sut.isqrt(9)), 3)" in (tmp_path / "test_sample.py").read_text()
    assert covey("export", "last", cwd=tmp_path).returncode == 2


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


def test_a_python_target_sees_neither_pytests_arguments_nor_its_input(tmp_path):
    source = tmp_path / "tool.py"
    source.write_text(
        "import argparse, sys\n"
        "def main():\n    argparse.ArgumentParser().parse_args()\n    return sys.stdin.read() + 'mistaken'\n"
    )
    test = export(
        tmp_path,
        "pytest",
        "test_tool.py",
        target={"driver": "python", "module": "./tool.py"},
        commands=[{"name": "main", "act": "said = sut.main()", "assert": "said == 'right'"}],
    )
    fails_until_mended(pytest_on(test), edit(source, "mistaken", "right"))


def test_a_refusal_names_the_first_thing_that_the_shell_lacks(tmp_path):
    command = {"name": "echo", "act": "r = sut.run(['echo', '-n', '1.5'])", "assert": "double(r.stdout) > 2.0"}
    done = covey("export", trace_of(tmp_path, target={"driver": "shell"}, commands=[command]), cwd=tmp_path)
    assert done.returncode == 2 and "no 'double'" in done.stderr
