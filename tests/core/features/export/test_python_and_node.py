"""pytest and node:test, for modules."""

import pytest
from exporting import NASTY, edit, export, fails_until_mended, one_call, pytest_on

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


@pytest.mark.parametrize(
    "start", ["threading.Timer(0.05, fail).start()", "asyncio.get_event_loop().call_later(0.05, fail)"]
)
def test_an_exception_in_the_background(tmp_path, start):
    source = f"import asyncio, threading\ndef fail(): raise KeyError\ndef f(): {start}\n"
    test = export(tmp_path, "pytest", "test_m.py", **one_call(tmp_path, source, "y == null"))
    fails_until_mended(pytest_on(test), edit(tmp_path / "m.py", "raise KeyError", "pass"))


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
