"""A generated C library, agents for it, and a series of changes that each seed one fault.

Eight modules of three functions call downward into each other. Each module has an owner, whose goal is all of its
branches and who draws ordinary inputs. Eight more agents each call a few functions anywhere, with ordinary inputs and
with those of a range of their own. An agent's oracle is a copy of the library without the fault.
"""
import copy
import random
import subprocess

from covey import write_agent

MODULES, FUNCTIONS, SCENARIOS = 8, 3, 8


class Library:
    def __init__(self, folder, seed):
        self.folder, self.random = folder, random.Random(seed)
        self.names = [[f"m{module}_f{index}" for index in range(FUNCTIONS)] for module in range(MODULES)]
        self.bodies = {name: self.body(module) for module, names in enumerate(self.names) for name in names}
        self.scenarios = [self.random.sample(sorted(self.bodies), 3) for _ in range(SCENARIOS)]
        self.written = {}
        self.faulty_module = None

    def arithmetic(self):
        return f"sum = (sum * {self.random.randint(2, 9)} + y + {self.random.randint(1, 99)}) % 9973"

    def body(self, module):
        """Pairs of a condition and a statement."""
        body = []
        for _ in range(self.random.randint(3, 5)):
            low = self.random.randrange(0, 800)
            body.append([f"x % 1000 >= {low} && x % 1000 < {low + self.random.randint(50, 190)}", self.arithmetic()])
        for _ in range(2 if module > 0 else 0):
            callee = self.random.choice(self.names[self.random.randrange(module)])
            body.append([f"y % 3 == {self.random.randrange(3)}", f"sum += @{callee}(x, y / 3)"])
        return body

    def reaches(self, caller, function):
        callees = [statement.split("@")[1].split("(")[0] for _, statement in self.bodies[caller] if "@" in statement]
        return caller == function or any(self.reaches(callee, function) for callee in callees)

    def source(self, bodies, names, prefix):
        text = "".join(f"int {prefix}{name}(int x, int y);\n" for name in bodies)
        for name in names:
            text += f"\nint {prefix}{name}(int x, int y)\n{{\n    int sum = x;\n"
            text += "".join(f"    if ({condition}) {{\n        {statement};\n    }}\n"
                            for condition, statement in bodies[name]).replace("@", prefix)
            text += "    return sum;\n}\n"
        return text

    def build(self, bodies=None):
        sources = {f"m{module}": self.source(bodies or self.bodies, names, "")
                   for module, names in enumerate(self.names)}
        sources["oracle"] = self.source(self.bodies, self.bodies, "true_")
        for stem, text in sources.items():
            if self.written.get(stem) != text:
                self.written[stem] = text
                (self.folder / f"{stem}.c").write_text(text)
                subprocess.run(["cc", "-c", "-fPIC", *(["--coverage"] if stem != "oracle" else []), f"{stem}.c"],
                               cwd=self.folder, check=True)
        subprocess.run(["cc", "--coverage", "-shared", "-o", "libm8.so", *(f"{stem}.o" for stem in sources)],
                       cwd=self.folder, check=True)

    def write_agent(self, name, functions, x, **fields):
        prototypes = [f"int {prefix}{function}(int x, int y)" for function in functions for prefix in ("", "true_")]
        write_agent(self.folder, name, target={"driver": "native", "library": "./libm8.so", "functions": prototypes},
                    commands=[{"name": function, "arrange": [f"x = {x}", "y = any.int(0, 9999)"],
                               "act": f"got = sut.{function}(x, y)", "assert": f"got == sut.true_{function}(x, y)"}
                              for function in functions], **fields)

    def write_agents(self):
        for module, names in enumerate(self.names):
            self.write_agent(f"owner{module}", names, "any.int(0, 999)",
                             purpose={"goals": [{"cover": "branches", "of": f"m{module}.c"}]})
        for index, functions in enumerate(self.scenarios):
            self.write_agent(f"scenario{index}", functions, f"any.int(0, 999) + any.int(0, 1) * {1000 * (index + 1)}")

    def edit(self, module):
        """Rewrites a statement, or adds a special case for some agent's inputs. Gives the function and the position."""
        function = self.random.choice(self.names[module])
        body = self.bodies[function]
        users = [index for index, called in enumerate(self.scenarios)
                 if any(self.reaches(caller, function) for caller in called)]
        if users and self.random.random() < 0.5:
            position = self.random.randint(0, len(body))
            body.insert(position, [f"x / 1000 == {self.random.choice(users) + 1}", self.arithmetic()])
        else:
            position = self.random.choice([index for index, line in enumerate(body) if "@" not in line[1]])
            body[position][1] = self.arithmetic()
        return function, position

    def change(self):
        """Edits one or two modules, gets one of the edits wrong, and mends the last fault. Gives the changed files."""
        modules = self.random.sample(range(MODULES), self.random.randint(1, 2))
        function, position = [self.edit(module) for module in modules][0]
        bodies = copy.deepcopy(self.bodies)
        bodies[function][position][1] = bodies[function][position][1].replace("+ y", "- y")
        self.build(bodies)
        changed = {*modules, self.faulty_module} - {None}
        self.faulty_module = modules[0]
        return [f"m{module}.c" for module in sorted(changed)]
