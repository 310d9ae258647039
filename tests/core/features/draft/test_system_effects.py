"""What acts on the system is drafted only on request. These drafts are listed or read; only probing calls them."""
import json
import os
import random
import subprocess

import pytest
from covey import covey, covey_json


def offers(folder, *arguments, **options):
    status, report = covey_json("new", *arguments, "--list", cwd=folder, **options)
    assert status == 0, report
    return {one["name"]: one["why"] for one in report["offers"]}


def assert_only_safe_are_taken(found):
    """The samples name their harmless functions `safe...`."""
    assert {name for name, why in found.items() if why is None} == {name for name in found if "safe" in name.lower()}


def build(folder, header, source, *flags, name="x"):
    (folder / f"{name}.h").write_text(header)
    (folder / f"{name}.c").write_text(f'#include "{name}.h"\n{source}')
    subprocess.run(["cc", "-w", "-shared", "-fPIC", f"{name}.c", "-o", f"lib{name}.so", *flags], cwd=folder, check=True)
    return "--header", f"{name}.h", "--library", f"lib{name}.so"


@pytest.mark.parametrize("header, taken", [
    ("unistd.h", set()), ("stdio.h", set()), ("sys/stat.h", set()), ("sys/socket.h", set()),
    ("signal.h", {"sigemptyset", "sigfillset", "sigaddset", "sigdelset", "sigismember"})])
def test_the_c_library_offers_only_what_computes(tmp_path, header, taken):
    found = offers(tmp_path, "--header", header, "--library", "libc.so.6")
    assert len(found) > 10 and {name for name, why in found.items() if why is None} == taken


def test_what_computes_in_the_c_library_is_taken(tmp_path):
    found = offers(tmp_path, "--header", "stdlib.h", "--library", "libc.so.6")
    assert (found["atoi"], found["abs"]) == (None, None) and found["system"] and found["putenv"]
    assert offers(tmp_path, "--header", "math.h", "--library", "libm.so.6")["cos"] is None


C_HEADER = """
typedef struct store store;
int tidy(int level); int nudge(int n); int share(void); int later(void); int elsewhere(void);
int emit(int to, int value); int dump(int out_fd); int rewind_it(int where);
/** Reads from the file descriptor. */
int slurp(int source);
store* store_open(void); int store_size(store* self);
int safe_twice(int n); int safe_save(const char* name, int value);
"""
C_SOURCE = """
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
int helper(void);
__attribute__((noinline)) static int inner(int n) { return kill(n, 0); }
int safe_twice(int n) { return 2 * n; }
static void* work(void* none) { system("true"); return none; }
int tidy(int level) { return unlink("none"); }
int nudge(int n) { return inner(n) + 1; }
int share(void) { return chmod("none", 0777); }
int later(void) { pthread_t thread; return pthread_create(&thread, 0, work, 0); }
int elsewhere(void) { return helper(); }
int emit(int to, int value) { return write(to, &value, 1); }
int dump(int out_fd) { return 0; }
int rewind_it(int where) { return emit(where, 0) + 1; }
int slurp(int source) { return 0; }
store* store_open(void) { share(); return malloc(1); }
int store_size(store* self) { return 0; }
int safe_save(const char* name, int value) { int file = creat(name, 0600); write(file, &value, 1); return close(file); }
"""


@pytest.mark.parametrize("flags", [["-O0"], ["-O2", "-s"], ["-O2", "-fno-plt", "-fcf-protection"]], ids=" ".join)
def test_c_that_wraps_a_system_call_is_on_request(tmp_path, flags):
    build(tmp_path, "int helper(void);", "#include <unistd.h>\nint helper(void) { return fork(); }", name="y")
    found = offers(tmp_path, *build(tmp_path, C_HEADER, C_SOURCE, *flags, "-L.", "-ly", "-Wl,-rpath,$ORIGIN"))
    assert_only_safe_are_taken(found)
    assert "kill" in found["nudge"] and "store_open" in found["store_size"]


def test_a_library_that_cannot_be_read_is_on_request(tmp_path):
    arguments = build(tmp_path, "int twice(int n);", "int twice(int n) { return 2 * n; }")
    assert "objdump" in offers(tmp_path, *arguments, env={"PATH": "/bin/none"})["twice"]
    for size, is_taken in ((32 << 20, True), ((32 << 20) + 1, False)):
        os.truncate(tmp_path / "libx.so", size)
        assert (offers(tmp_path, *arguments)["twice"] is None) == is_taken


def test_node_code_beyond_what_is_followed_is_on_request(tmp_path):
    (tmp_path / "many.js").write_text("for (let n = 0; n <= 3000; ++n) exports['f' + n] = () => 0;")
    assert [name for name, why in offers(tmp_path, "--node", "many.js").items() if why] == ["f3000"]


def test_a_destructor_that_acts_on_the_system_does_not_come_along(tmp_path):
    arguments = build(tmp_path, "typedef struct db db; db* db_new(void); void db_free(db* it); int db_size(db* it);",
                      "#include <stdlib.h>\ndb* db_new(void) { return malloc(1); } int db_size(db* it) { return 0; }"
                      'void db_free(db* it) { system("true"); }')
    for asked in ([], ["--only", "db_free"]):
        covey("new", *arguments, *asked, "-o", "a.agent.json", "--force", cwd=tmp_path, check=True)
        assert ("sut.db_free(" in (tmp_path / "a.agent.json").read_text()) == bool(asked)


@pytest.mark.parametrize("language, module", [("--python", "os"), ("--python", "shutil"), ("--python", "subprocess"),
                                              ("--python", "signal"), ("--python", "socket"), ("--node", "fs"),
                                              ("--node", "fs/promises"), ("--node", "node:child_process")])
def test_nothing_of_a_system_module_is_taken(tmp_path, language, module):
    found = offers(tmp_path, language, module)
    assert len(found) > 5 and [name for name, why in found.items() if why is None] == []


PYTHON = """
import dataclasses, functools, logging, os, pathlib, shutil as sh, socket, subprocess
from os import remove as drop
from helper import sweep
TABLE = {"go": os.system}
_run = functools.partial(subprocess.run, ["true"])
def _logged(function):
    def wrapper(): return function()
    return wrapper
def tidy(): drop("none")
def wipe(): sh.rmtree("none")
def far(): sweep()
def each(): return [os.kill(n, 0) for n in ()]
def late():
    import subprocess as sp
    sp.call(["true"])
def unseen():
    import plugin
    plugin.go()
def later():
    from os import chmod
    chmod("none", 0)
def by_table(): TABLE["go"]("true")
def bound(): _run()
def by_name(): getattr(os, "un" + "link")("none")
def by_path(): (pathlib.Path.home() / "none").unlink()
def phone(): socket.create_connection(("127.0.0.1", 1))
def emit(to: int): os.write(to, b"")
def load(source): return open(source).read()
def wait_on(sock_fd: int): ...
@_logged
def decorated(): os.rmdir("none")
@functools.lru_cache
def cached(): os.utime("none")
class Service:
    def __init__(self): self.process = subprocess.Popen(["true"])
    def count(self): return 0
class Derived(Service):
    def __init__(self): super().__init__()
class SafeChild:
    def __init__(self): super().__init__()
    def count(self): return 0
def given(service: Service): ...
class Store:
    def _purge(self): os.unlink("none")
    def reset(self): self._purge()
    def safe_drop(self, items: list): items.remove(os.path.join("a", "b").replace("a", os.sep))
@dataclasses.dataclass
class SafePoint:
    x: int
    def moved(self): return dataclasses.replace(self, x=1)
def safe_log():
    import os.path
    hasattr(sh, "chown")
    logging.getLogger(os.path.basename(os.environ.get("HOME"))).info(os.getcwd())
def safe_save(n: int): open("kept", "w").write(str(n))
"""


def test_python_that_wraps_a_system_call_is_on_request(tmp_path):
    (tmp_path / "helper.py").write_text("import os\ndef sweep(): os.removedirs('none')")
    (tmp_path / "tools.py").write_text(PYTHON)
    found = offers(tmp_path, "--python", "tools.py")
    assert_only_safe_are_taken(found)
    assert found["far"].endswith("os.removedirs") and len(found) == 31


NODE = """
const table = {go: execSync};
const bound = execSync.bind(null, 'true');
const promised = promisify(exec), removal = promisify(fs.unlink);
const viaPromise = () => promised('true'), viaRemoval = () => removal('none');
const purge = () => fs.rmSync('none');
const tidy = () => purge();
const drop = async () => { await fs.promises.unlink('none'); };
const start = () => execSync('true');
const byTable = key => table[key]('true');
const viaBound = () => bound();
const late = () => import('node:child_process');
const unseen = () => import('./plugin.js');
const nudge = n => process.kill(n, 0);
const emit = to => fs.writeSync(to, '');
const phone = () => globalThis.fetch('http://127.0.0.1:1');
class Service { constructor() { execSync('true'); } count() { return 0; } }
class News extends EventEmitter {}
const safeEmit = () => new News().emit('a');
class Store {
  _items = [];
  #wipe() { if (this._items) { fs.chmodSync('none', 0); } }
  _clean() { purge(); }
  reset() { this.#wipe(); }
  clear() { this._clean(); }
  safeSize() { return /x/.exec('fs.rmSync') ?? this._items.length; }
}
const safeRead = () => { console.log(process.env.HOME); return fs.existsSync('none') && fs.readFileSync('none'); };
const safeSave = n => fs.promises.writeFile('kept', JSON.stringify(n));
"""
NODE_NAMES = """{tidy, drop, start, byTable, viaBound, viaPromise, viaRemoval, late, nudge, emit, phone, Service, Store,
                 unseen, safeEmit, safeRead, safeSave}"""


@pytest.mark.parametrize("file, start, end", [
    ("tools.cjs", """const fs = require('fs'), {exec, execSync} = require('child_process');
        const {promisify} = require('util'), {EventEmitter} = require('events');""", "module.exports = "),
    ("tools.mjs", """import * as fs from 'node:fs'; import {exec, execSync} from 'node:child_process';
        import {promisify} from 'util'; import {EventEmitter} from 'events';""", "export ")], ids=["cjs", "esm"])
def test_node_that_wraps_a_system_call_is_on_request(tmp_path, file, start, end):
    (tmp_path / file).write_text(start + NODE + end + NODE_NAMES)
    found = offers(tmp_path, "--node", file)
    assert_only_safe_are_taken(found)
    assert found["tidy"].endswith("fs.rmSync") and {"safeEmit", "Store.reset", "phone"} < found.keys()


@pytest.mark.parametrize("language", ["c", "python", "node"])
def test_in_any_call_graph_just_what_reaches_the_system_is_on_request(tmp_path, language):
    dice = random.Random(1)
    names = [f"f{number}" for number in range(60)]
    calls = {name: dice.sample(names, dice.choice([0, 1, 1, 2])) for name in names}
    acting = set(dice.sample(names, 6))
    start, function, action = {
        "c": ("#include <unistd.h>\n", "void {}(void) {{ {}; }}\n", 'rmdir("none")'),
        "python": ("import os\n", "def {}(): {}\n", "os.rmdir('none')"),
        "node": ("import fs from 'fs';\n", "export function {}() {{ {}; }}\n", "fs.rmdirSync('none')")}[language]
    bodies = {name: ["0", *(f"{callee}()" for callee in calls[name]), *[action] * (name in acting)] for name in names}
    source = start + "".join(function.format(name, "; ".join(body)) for name, body in bodies.items())
    if language == "c":
        arguments = build(tmp_path, "".join(f"void {name}(void);" for name in names), source, "-s")
    else:
        arguments = f"--{language}", "graph.py" if language == "python" else "graph.mjs"
        (tmp_path / arguments[1]).write_text(source)
    for _ in names:
        acting |= {name for name in names if acting.intersection(calls[name])}
    assert 6 < len(acting) < 60
    assert {name for name, why in offers(tmp_path, *arguments).items() if why} == acting


def test_a_static_function_and_a_method_of_one_name_are_both_drafted(tmp_path):
    (tmp_path / "box.js").write_text("exports.Box = class { size() { return 0; } static size() { return 1; } };")
    covey("new", "--node", "box.js", "-o", "a.agent.json", cwd=tmp_path, check=True)
    commands = json.loads((tmp_path / "a.agent.json").read_text())["commands"]
    assert all(call in json.dumps(commands) for call in ("box.size()", "sut.Box.size()"))


def test_a_pattern_does_not_ask_for_it_but_its_name_does(tmp_path):
    (tmp_path / "tools.py").write_text(
        "import os\ndef tidy(): os.mkdir('own'), os.rmdir('own')\ndef twice(n: int): return 2 * n")
    for asked, taken in (("t*", "twice"), ("tidy", "tidy")):
        covey("new", "--python", "tools.py", "--only", asked, "-o", "a.agent.json", "--force", cwd=tmp_path, check=True)
        assert [one["name"] for one in json.loads((tmp_path / "a.agent.json").read_text())["commands"]] == [taken]


LATE_MODULES = {
    "__init__.py": """
import functools, inspect
from .tool import tool
def safe_table():
    from .table import CODES
    return CODES
def safe_further():
    import late.further
    return late.further.size()
def safe_optional():
    try:
        import absent_extra
    except ImportError:
        return None
def on_loading(): from . import loud
def through_another(): from .relay import go
def starred(): from .star import go
def handed_on():
    from .handing import remove
    remove("none")
def shadowed():
    from .tool import other
    other()
def inherited():
    from .derived import Derived
    Derived().wipe()
def extended():
    from .searching import go
    go()
def _rewritten(function):
    def wrapper(*values):
        made = {}
        exec(f"def inner{inspect.signature(function)}: return call()", {"call": function}, made)
        return made["inner"](*values)
    return functools.wraps(function)(wrapper)
@_rewritten
def safe_wrapped(): return 0
@_rewritten
def wrapped(): on_loading()
def given(text):
    made = {}
    exec(text, made)
    return made["result"]
class Safe:
    def size(self): return self._count()
    def _count(self): return 0
class _Remote:
    def _count(self): on_loading()
def on_anything(thing): return thing._count()
""",
    "table.py": "open('loaded', 'w')\nCODES = [1, 2]",
    "further.py": "from .table import CODES\nimport os.path\ndef size(): return len(CODES) + len(os.path.sep)",
    "loud.py": "import os\nos.chmod('none', 0)",
    "relay.py": "from . import loud\ndef go(): ...",
    "star.py": "from subprocess import *\ndef go(): call(['true'])",
    "tool.py": "import os\ntool = 0\ndef other(): os.rmdir('none')\nclass Base:\n    def wipe(self): other()",
    "derived.py": "from .tool import Base\nclass Derived(Base): ...",
    "handing.py": "from os import remove",
    "searching.py": "import sys\ndef go():\n    sys.path.append('extra')\n    import absent_plugin"}


def test_a_part_of_a_network_library_is_judged_by_its_code(tmp_path):
    (tmp_path / "httpx").mkdir()
    (tmp_path / "httpx/__init__.py").write_text("")
    (tmp_path / "httpx/client.py").write_text("def send(): ...")
    (tmp_path / "httpx/parts.py").write_text("from .client import send\ndef fold(name: str): return name.lower()\n"
                                             "def get(): return send()")
    offers = covey_json("new", "--python", "httpx.parts", "--list", cwd=tmp_path)[1]["offers"]
    assert [offer["name"] for offer in offers if offer["why"] is None] == ["fold"]


def test_python_that_is_loaded_late_is_read_and_not_run(tmp_path):
    (tmp_path / "late").mkdir()
    for name, text in LATE_MODULES.items():
        (tmp_path / "late" / name).write_text(text)
    found = offers(tmp_path, "--python", "late", "--unconfined")
    assert_only_safe_are_taken(found)
    assert found["through_another"].endswith("os.chmod") and len(found) == 15
    assert not (tmp_path / "loaded").exists()
