"""Agents that the tests and the benchmarks of exploring share."""
import json
import shutil
import subprocess

from covey import ROOT, write_agent

STACK = ROOT / "tests" / "benchmarks" / "stack"
PROTOTYPES = ["stack* stack_new(int faulty_size)", "void stack_free(stack* s)", "int stack_push(stack* s, int item)",
              "int stack_peek(stack* s)", "int stack_pop(stack* s)", "int stack_clear(stack* s)"]


def compile_library(source, library):
    subprocess.run(["cc", "-shared", "-fPIC", "-O1", "-o", library, source], check=True)


def stack_agent(folder, driver="native", capacity=None, faulty_size=2**31 - 1):
    """Push, pop, peek and clear against a list, as the peers have it. A bounded stack is also popped empty."""
    if driver == "native":
        compile_library(STACK / "stack.c", folder / "libstack.so")
        fields = {"target": {"driver": driver, "library": "./libstack.so", "functions": PROTOTYPES},
                  "reset": f"s = sut.stack_new({faulty_size})", "teardown": "sut.stack_free(s)"}
        calls = {name: f"sut.stack_{name}(s)" for name in ("pop", "peek", "clear")} | {"push": "sut.stack_push(s, x)"}
        pop_empty = {"act": f"got = {calls['pop']}", "assert": "got == 99"}
    else:
        module = STACK / ("stack.py" if driver == "python" else "stack.cjs")
        fields = {"target": {"driver": driver, "module": str(module)},
                  "reset": "s = sut.Stack()" if driver == "python" else "s = sut.Stack.new()"}
        calls = {name: f"s.{name}()" for name in ("pop", "peek", "clear")} | {"push": "s.push(x)"}
        pop_empty = {"act": "got = attempt(s.pop())", "assert": "!got.ok"}
    commands = [
        {"name": "push", "condition": f"size(model) < {capacity}" if capacity else "", "arrange": "x = any.int(-9, 9)",
         "act": f"n = {calls['push']}", "assert": "n == size(model) + 1", "adapt": "model += [x]"},
        {"name": "pop", "condition": "size(model) > 0", "act": f"got = {calls['pop']}", "assert": "got == model.last()",
         "adapt": "model = model.slice(0, size(model) - 1)"},
        {"name": "peek", "condition": "size(model) > 0", "act": f"got = {calls['peek']}",
         "assert": "got == model.last()"},
        {"name": "clear", "act": f"n = {calls['clear']}", "assert": "n == 0", "adapt": "model = []"},
        *([{"name": "pop_empty", "condition": "size(model) == 0", **pop_empty}] if capacity else [])]
    return write_agent(folder, f"stack-{driver}", state={"s": None, "model": []}, commands=commands, **fields)


def hide_in_target(model_file, folder):
    """An agent whose target holds the pure model's state, and answers each call with the commands now enabled."""
    model = json.loads(model_file.read_text())

    def as_python(code):
        for old, new in (("&&", " and "), ("||", " or "), ("!=", "<>"), ("!", " not "), ("<>", "!="),
                         ("true", "True"), ("false", "False")):
            code = code.replace(old, new)
        return code.strip()

    rules = {c["name"]: (as_python(c.get("condition", "true")), "; ".join(map(as_python, c["adapt"])))
             for c in model["commands"]}
    (folder / "hidden.py").write_text(f"""
RULES = {{name: (compile(guard, '', 'eval'), compile(change, '', 'exec'))
         for name, (guard, change) in {rules!r}.items()}}
class Machine:
    def __init__(self): self.state = {model['state']!r}
    def enabled(self): return [name for name, (guard, _) in RULES.items() if eval(guard, {{}}, self.state)]
    def run(self, name):
        exec(RULES[name][1], {{}}, self.state)
        return self.enabled()
""")
    commands = [{"name": name, "condition": f"'{name}' in enabled", "act": f"now = machine.run('{name}')",
                 "adapt": "enabled = now"} for name in rules]
    return write_agent(folder, "hidden", target={"driver": "python", "module": "./hidden.py"}, commands=commands,
                       state={"machine": None, "enabled": []},
                       reset=["machine = sut.Machine()", "enabled = machine.enabled()"])


def copy_faults(source, folder):
    """The agents of `data/faults`, with their library built."""
    shutil.copytree(source, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)
    folder.chmod(0o755)
    compile_library(folder / "faults.c", folder / "libfaults.so")
    return json.loads((folder / "expected.json").read_text())
