"""Random pure models, each written twice: as an agent, and as Python that a plain search goes through."""
import copy
import json
import re
from types import SimpleNamespace

STATE = {"n": 0, "flag": False, "grid": [0, 0, 0], "queue": [], "stock": {}, "door": {"colour": "red", "log": []},
         "owner": None}


def put(container, key, value):
    container[key] = value


# Its condition, arrange and adapt; then the condition, the draws and the change in Python.
MOVES = [
    ("n < 2", [], ["n += 1"], lambda s: s.n < 2, lambda s: [0], lambda s, x: put(vars(s), "n", s.n + 1)),
    ("n > 0", [], ["old = n", "n = 0", "flag = old == 2"], lambda s: s.n > 0, lambda s: [0],
     lambda s, x: vars(s).update(n=0, flag=s.n == 2)),
    ("true", ["x = any.int(0, n)"], ["grid[x] = 1 - grid[x]"], lambda s: True, lambda s: range(s.n + 1),
     lambda s, x: put(s.grid, x, 1 - s.grid[x])),
    ("lit(0)", [], ["grid[0] = 0", "if !flag: grid[2] = 1"], lambda s: s.grid[0] == 1, lambda s: [0],
     lambda s, x: vars(s).update(grid=[0, s.grid[1], s.grid[2] if s.flag else 1])),
    ("!lit(1)", [], ["grid = grid.reverse()", "grid[1] = 1"], lambda s: s.grid[1] == 0, lambda s: [0],
     lambda s, x: vars(s).update(grid=[s.grid[2], 1, s.grid[0]])),
    ("size(queue) < 2", ["x = any.of([3, 5])"], ["queue += [x]"], lambda s: len(s.queue) < 2, lambda s: [3, 5],
     lambda s, x: s.queue.append(x)),
    ("queue != []", [], ["flag = queue.first() == 3", "queue = queue.slice(1, size(queue))"], lambda s: s.queue,
     lambda s: [0], lambda s, x: vars(s).update(flag=s.queue[0] == 3, queue=s.queue[1:])),
    ("5 in queue", [], ["queue = queue.filter(q, q != 5)"], lambda s: 5 in s.queue, lambda s: [0],
     lambda s, x: vars(s).update(queue=[q for q in s.queue if q != 5])),
    ("true", ["x = any.of(['a', 'b'])"], ["stock[x] = flag"], lambda s: True, lambda s: "ab",
     lambda s, x: put(s.stock, x, s.flag)),
    ("size(stock) > 0", ["x = any.of(stock.keys())"], ["stock = stock.without(x)"], lambda s: s.stock,
     lambda s: list(s.stock), lambda s, x: s.stock.pop(x)),
    ("true", ["x = any.bool()"], ["door.colour = x ? 'green' : 'red'"], lambda s: True, lambda s: ["red", "green"],
     lambda s, x: put(s.door, "colour", x)),
    ("size(door.log) == 0", [], ["door.log += [n]"], lambda s: not s.door["log"], lambda s: [0],
     lambda s, x: s.door["log"].append(s.n)),
    ("true", [], ["owner = owner == null ? n : null"], lambda s: True, lambda s: [0],
     lambda s, x: put(vars(s), "owner", s.n if s.owner is None else None)),
]

INVARIANTS = [
    ("grid.sum() < 3", lambda s: sum(s.grid) < 3),
    ("!(flag && size(stock) == 2)", lambda s: not (s.flag and len(s.stock) == 2)),
    ("queue != [5, 3] || n < 2", lambda s: s.queue != [5, 3] or s.n < 2),
    ("grid.all(cell, cell <= 1)", lambda s: max(s.grid) <= 1),
    ("owner != 2 || door.colour == 'red'", lambda s: s.owner != 2 or s.door["colour"] == "red"),
]


class RandomModel:
    def __init__(self, rng):
        self.moves = [MOVES[0], *rng.sample(MOVES[1:], 6)]
        self.invariants = rng.sample(INVARIANTS, 1)
        self.within = rng.choice([None, None, 2, 40])
        # The mode that each command needs, and the one that it leads to.
        self.modes = [(None, None)] + [(rng.choice([None, None, "day", "night"]), rng.choice([None, "day", "night"]))
                                       for _ in self.moves[1:]]

    def fields(self):
        commands = [{"name": f"c{index}", "condition": move[0], "arrange": move[1], "adapt": move[2],
                     **{key: mode for key, mode in zip(("from", "to"), modes) if mode}}
                    for index, (move, modes) in enumerate(zip(self.moves, self.modes))]
        promise = {"name": "calms", "when": "n == 2", "then": "n == 0", "unless": "mode == 'day'",
                   "within": self.within}
        return {"state": STATE, "definitions": {"lit(i)": "grid[i] == 1"}, "commands": commands,
                "modes": [{"name": "day"}, {"name": "night"}], "invariants": [text for text, _ in self.invariants],
                "commitments": [promise] if self.within else []}

    def successors(self, state):
        for (*_, enabled, draws, change), (needs, leads) in zip(self.moves, self.modes):
            for drawn in draws(state) if needs in (None, state.mode) and enabled(state) else []:
                after = copy.deepcopy(state)
                change(after, drawn)
                after.mode = leads or state.mode
                owes = self.within and (state.clock or after.n == 2) and after.n != 0 and after.mode != "day"
                after.clock = state.clock + 1 if owes else 0
                yield after

    def search(self):
        """("violated", the length of the shortest failure) or ("holds", (states, transitions, dead ends))."""
        level = [SimpleNamespace(**copy.deepcopy(STATE), mode="day", clock=0)]
        seen = {json.dumps(vars(level[0]), sort_keys=True)}
        transitions = dead_ends = depth = 0
        while level:
            following = []
            for state in level:
                nexts = list(self.successors(state))
                late = state.clock and (state.clock > self.within or not nexts)
                if late or not all(holds(state) for _, holds in self.invariants):
                    return "violated", depth
                transitions += len(nexts)
                dead_ends += not nexts
                for after in nexts:
                    if (key := json.dumps(vars(after), sort_keys=True)) not in seen:
                        seen.add(key)
                        following.append(after)
            level, depth = following, depth + 1
        return "holds", (len(seen), transitions, dead_ends)


# Each keeps n, the items of f and g, and all keys from 0 to 2. In them, # stands for any such number.
NUMBERS = ["0", "1", "2", "n", "f[#]", "g[# % 2][# % 2]", "(# + #) % 3", "size(q)", "size(m) % 3", "(? ? # : #)",
           "math.abs(# - #)", "math.least(#, #)", "math.greatest(f)", "(q.indexOf(#) + 1)", "f.sum() % 3",
           "(q == [] ? 0 : q.last())", "f.fold(sum, 0, v, (sum * 2 + v) % 3)", "f.transformMap(i, v, (i + v) % 3)[#]",
           "cel.bind(v, #, v * v % 3)"]
TESTS = ["on", "# < #", "# == #", "# in q", "# in m", "!(?)", "(? && ?)", "(? || ?)", "q.exists(v, v == #)",
         "m.all(k, m[k] >= #)", "f.exists_one(v, v == #)", "q == [#]", "(q[n] == # && n < size(q))",
         "(2 / n == 1 || n == 0)", "(q.last() == # || q == [])", "(m[n] == # && n in m)"]
STATEMENTS = [
    ["n = #"], ["on = ?"], ["f[#] = #"], ["f[f[#]] = #"], ["g[any.int(0, 1)][# % 2] = #"], ["f = f.reverse()"],
    ["f[any.int(0, 2)] += 3", "f = f.map(v, v > 2 ? (v + 1) % 3 : v)"], ["if ?: f[(f[0] + 1) % 3] = #"],
    ["q += [#]", "if size(q) > 2: q = q.slice(1, 3)"], ["q = q.without(#)"], ["q = any.list(0, 2, any.of([#, 1]))"],
    ["m[#] = #", "m = m.without(#)"], ["m[any.int(0, 2)] = 1", "m = m.without(2)"], ["if ?: m = {}"],
    ["m.extra = 1", "n = size(m) % 3", "m = m.without('extra')"],
    ["t = {}", "t[#] = 1", "t[#] = 2", "n = size(t)"], ["t = m", "t[#] = #", "m = t.without(#)"],
    ["if ?: x = #", "n = x == null ? 2 : x"], ["if n < size(q): y = q[n]", "on = y == null"],
    ["old = f", "f[#] = #", "on = old == f"], ["n += 40000", "on = n > 40001", "n -= 40000"]]


def random_statements(rng):
    """The fields of a small agent whose statements are put together at random."""
    def fill(pattern, depth=0):
        def part(hole):
            choices = NUMBERS if hole[0] == "#" else TESTS
            return fill(rng.choice(choices if depth < 2 else [each for each in choices if "#" not in each
                                                              and "?" not in each]), depth + 1)
        # A question mark that is followed by a space and a hole or a number is the operator.
        return re.sub(r"#|\?(?! [#\d(])", part, pattern)

    commands = [{"name": f"c{index}", "condition": fill("?") if index % 3 == 2 else "true",
                 "adapt": [fill(line) for line in lines]} for index, lines in enumerate(rng.sample(STATEMENTS, 6))]
    return {"state": {"n": 0, "on": False, "f": [0, 1, 0], "g": [[0, 1], [2, 0]], "q": [], "m": {}},
            "commands": commands, "invariants": [fill("? || ? || ?")] if rng.random() < 0.3 else []}
